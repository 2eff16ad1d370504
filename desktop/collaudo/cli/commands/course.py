"""`collaudo course make`, `open` and `remove`: their options, and the list of files that they print."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli.force import ForceFlag, advising_force
from collaudo.cli.output import JsonFlag, console, print_json
from collaudo.game.library import load_library
from collaudo.lab.course_contents import list_course, pack, solutions_warning, with_choice
from collaudo.lab.course_file import Course, read_course, write_course
from collaudo.lab.courses import folder_of, handouts_of, install, remove
from collaudo.lab.file_roles import FileRole, ListedFile
from collaudo.lab.names import file_name

app = typer.Typer(
    name="course", help="Make a course file, add one to this PC, or remove it.", no_args_is_help=True
)


@app.command("make")
def make(
    title: Annotated[str, typer.Argument(help="A later file with the same title replaces this one.")],
    classes: Annotated[
        list[str] | None, typer.Option("--class", metavar="NAME", help="A class, with its robots.")
    ] = None,
    sets: Annotated[list[Path] | None, typer.Option("--set", metavar="FOLDER", help="An exam set.")] = None,
    lessons: Annotated[
        list[Path] | None, typer.Option("--lesson", metavar="FOLDER", help="A lesson.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, named after the title.")
    ] = None,
    with_solutions: Annotated[
        bool,
        typer.Option("--with-solutions", help="Include the reference solutions that a set's tests need."),
    ] = False,
    include: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Put in a file or folder that would stay behind."),
    ] = None,
    exclude: Annotated[list[Path] | None, typer.Option(metavar="PATH", help="Leave out a handout.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the list, and save nothing.")] = False,
    force: ForceFlag = False,
    json: JsonFlag = False,
) -> None:
    """Bundle classes, robots and exam sets into one file for students."""
    library = load_library()
    listed = list_course([library.find(name) for name in classes or []], [*(sets or []), *(lessons or [])])
    for path in include or []:
        listed = with_choice(listed, path, goes_in=True)
    for path in exclude or []:
        listed = with_choice(listed, path, goes_in=False)
    if not json:
        _show_list(listed)

    warning = solutions_warning(listed)
    if warning and not (with_solutions or dry_run):
        raise CollaudoError(
            f"Nothing was saved. {warning} Take out the cases that use them, or add --with-solutions."
        )
    if sys.stdin.isatty() and sys.stdout.isatty() and not (json or dry_run or include or exclude):
        listed = [_confirmed(file) for file in listed]
    course = pack(title, listed)
    saved = None
    if not dry_run:
        with advising_force():
            saved = write_course(course, output or Path(file_name(title)), force=force)

    notes = [note for note in (warning, _pdf_note(listed)) if note]
    if json:
        left_behind = [{"file": file.name, "reason": file.reason} for file in listed if not file.goes_in]
        print_json({**_document(course, saved, notes), "left_behind": left_behind})
    else:
        headline = f"{course.title} is saved as {saved}" if saved else "Nothing was saved."
        console().print(headline, str(course), *notes, sep="\n", soft_wrap=True)


@app.command("open")
def open_course(file: Annotated[Path, typer.Argument(help="A course file.")], json: JsonFlag = False) -> None:
    """Add a course's classes, robots and exam sets to this PC."""
    course = read_course(file)
    notes = install(course)
    folder = folder_of(course)
    handouts = handouts_of(folder)
    if json:
        print_json({**_document(course, folder, notes), "handouts": handouts})
    else:
        lines = [f"{course.title} is added, in {folder}", str(course), *notes]
        lines += [f"Handout: {handout}" for handout in handouts]
        console().print(*lines, sep="\n", soft_wrap=True)


@app.command("remove")
def remove_course(
    title: Annotated[str, typer.Argument(help="The course's title.")], json: JsonFlag = False
) -> None:
    """Take a course off this PC. Games played on its classes stay in the profiles."""
    kept = remove(title)
    if json:
        print_json({"title": title, "path": kept})
    else:
        console().print(f"{title} is removed. Its files are put aside in {kept}", soft_wrap=True)


def _show_list(listed: list[ListedFile]) -> None:
    width = min(max((len(file.name) for file in listed), default=0), 50)
    for goes_in, heading in (True, "Goes in:"), (False, "Stays with you (--include PATH puts one in):"):
        lines = [f"  {file.name:{width}}  {file.reason}" for file in listed if file.goes_in == goes_in]
        if lines:
            console().print(heading, *lines, "", sep="\n", soft_wrap=True)


def _confirmed(file: ListedFile) -> ListedFile:
    """Asks about a PDF, since only the teacher knows what it holds."""
    if file.role is not FileRole.PDF:
        return file
    return replace(file, goes_in=typer.confirm(f"Hand out {file.name}?", default=None))


def _pdf_note(listed: list[ListedFile]) -> str:
    names = [file.name for file in listed if file.goes_in and file.role is FileRole.PDF]
    if not names:
        return ""
    return f"Students can read {', '.join(names)}. If one holds marks or solutions, use --exclude PATH."


def _document(course: Course, path: Path | None, notes: list[str]) -> dict[str, object]:
    return {
        "title": course.title,
        "path": path,
        "classes": course.names("classes", "robots"),
        "sets": course.names("exams"),
        "lessons": course.names("lessons"),
        "files": ["/".join(parts) for parts in course.files],
        "notes": notes,
    }
