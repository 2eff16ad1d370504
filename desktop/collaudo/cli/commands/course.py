"""`collaudo course`: one file with a teacher's classes, robots and exam sets."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli.output import JsonFlag, console, print_json
from collaudo.game.library import load_library
from collaudo.lab.course_file import Course, gather, read_course, write_course
from collaudo.lab.courses import folder_of, install, remove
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
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, named after the title.")
    ] = None,
    with_solutions: Annotated[
        bool,
        typer.Option("--with-solutions", help="Include the reference solutions that a set's tests need."),
    ] = False,
    json: JsonFlag = False,
) -> None:
    """Bundle classes, robots and exam sets into one file for students."""
    library = load_library()
    course, warning = gather(title, [library.find(name) for name in classes or []], sets or [])
    if warning and not with_solutions:
        raise CollaudoError(
            f"Nothing was saved. {warning} Take out the cases that use them, or add --with-solutions."
        )
    path = write_course(course, output or Path(file_name(title)))
    _report(course, f"{course.title} is saved as {path}", [warning] if warning else [], path, json)


@app.command("open")
def open_course(file: Annotated[Path, typer.Argument(help="A course file.")], json: JsonFlag = False) -> None:
    """Add a course's classes, robots and exam sets to this PC."""
    course = read_course(file)
    notes = install(course)
    _report(course, f"{course.title} is added, in {folder_of(course)}", notes, folder_of(course), json)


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


def _report(course: Course, headline: str, notes: list[str], path: Path, json: bool) -> None:
    if json:
        names = {"classes": course.names("classes", "robots"), "sets": course.names("exams")}
        files = ["/".join(parts) for parts in course.files]
        print_json({"title": course.title, "path": path, **names, "files": files, "notes": notes})
    else:
        console().print(headline, str(course), *notes, sep="\n", soft_wrap=True)
