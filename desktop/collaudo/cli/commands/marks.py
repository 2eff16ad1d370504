"""`collaudo marks`: the mark book of a graded class, marks by hand, and the files for the platform."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli.force import ForceFlag, advising_force
from collaudo.cli.output import JsonFlag, print_json

if TYPE_CHECKING:
    from collaudo.exam.grading.book.contents import BookContents
    from collaudo.exam.grading.book.mark_book import MarkBook
    from collaudo.exam.grading.book.records import BookEdit
    from collaudo.exam.grading.returning.matching import UploadFile

app = typer.Typer()


def _student(help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="STUDENT", help=help_text)
    return option


@app.command("marks")
def marks(
    folder: Annotated[Path, typer.Argument(help="The folder that `grade --out` wrote.")],
    give: Annotated[
        tuple[str, str] | None, typer.Option(metavar="STUDENT POINTS", help="Give a mark by hand.")
    ] = None,
    comment_on: Annotated[str | None, _student("Give --comment without a mark.")] = None,
    take_back: Annotated[str | None, _student("Take back a mark and its comment.")] = None,
    task: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The task or function that is meant, and not the total."),
    ] = None,
    comment: Annotated[str | None, typer.Option(metavar="TEXT", help="For the student to read.")] = None,
    accept: Annotated[str | None, _student("You have looked, and the mark is right.")] = None,
    remove: Annotated[str | None, _student("Remove a row that is no student's.")] = None,
    drop: Annotated[int | None, typer.Option(metavar="LINE", help="Let a case count for nobody.")] = None,
    restore: Annotated[int | None, typer.Option(metavar="LINE", help="Let a dropped case count.")] = None,
    mistakes: Annotated[bool, typer.Option("--mistakes", help="Group the answers by mistake.")] = False,
    similar: Annotated[bool, typer.Option("--similar", help="List answers that are alike.")] = False,
    moodle: Annotated[
        Path | None, typer.Option(metavar="WORKSHEET.csv", help="Fill in Moodle's grading worksheet.")
    ] = None,
    canvas: Annotated[
        Path | None, typer.Option(metavar="GRADEBOOK.csv", help="Fill in Canvas's gradebook.")
    ] = None,
    assignment: Annotated[str, typer.Option(metavar="NAME", help="Which column of Canvas's gradebook.")] = "",
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where the filled-in sheet goes.")
    ] = None,
    feedback: Annotated[
        Path | None,
        typer.Option(metavar="FILE.zip", help="Write the reports for the platform's bulk upload."),
    ] = None,
    force: ForceFlag = False,
    json: JsonFlag = False,
) -> None:
    """Show a class's marks, change them by hand, and make the files to upload."""
    from collaudo.cli import marks_display
    from collaudo.exam.grading.book import deciding
    from collaudo.exam.grading.book.importing import open_book
    from collaudo.exam.grading.book.publishing import publish
    from collaudo.exam.grading.returning.feedback import feedback_zip

    named = [name for name in (give and give[0], comment_on, take_back) if name is not None]
    if len(named) > 1 or (task is not None and not named and drop is None and restore is None):
        raise typer.BadParameter("Give one of --give, --comment-on and --take-back. --task goes with them.")
    if (comment is None and comment_on) or (comment is not None and not (give or comment_on)):
        raise typer.BadParameter("--comment goes with --give or --comment-on.")
    if (moodle and canvas) or bool(moodle or canvas) != bool(output) or (assignment and not canvas):
        raise typer.BadParameter(
            "Give either --moodle or --canvas, with --output. --assignment is for Canvas."
        )

    book = open_book(folder)
    contents = book.contents()
    edit: BookEdit = {}
    notes = []

    def decide(more: "BookEdit") -> None:
        contents.apply(more)
        edit.update(more)

    if named:
        notes += _mark_by_hand(contents, named[0], task, give and give[1], comment, decide)
    if accept is not None:
        decide(deciding.accepting(contents, contents.find(accept)))
    if remove is not None:
        decide(deciding.removing(contents.find(remove)))
    for line, is_dropped in (drop, True), (restore, False):
        if line is not None:
            functions = deciding.part_named(contents, task).functions
            decide(deciding.dropping(contents, line, functions, is_dropped=is_dropped))

    uploads = {}
    if output:
        uploads["sheet"] = output, _filled_in(contents, moodle, canvas, assignment)
    if feedback:
        uploads["feedback"] = feedback, feedback_zip(book, contents)
    for kind, (path, _) in uploads.items():
        if not force:
            _require_replaceable(book, path, moodle or canvas if kind == "sheet" else None)
    if edit:
        book.save(edit=edit)
    notes += publish(book)
    _save(book, uploads)

    overview = marks_display.overview(book, contents, notes, uploads, mistakes=mistakes, similar=similar)
    if json:
        print_json(overview)
    else:
        marks_display.show_overview(overview, {subject.row for subject in edit})
    if not all(upload.summary.is_complete for _, upload in uploads.values()):
        raise typer.Exit(1)


def _mark_by_hand(
    contents: "BookContents",
    student: str,
    task: str | None,
    points: str | None,
    comment: str | None,
    decide: "Callable[[BookEdit], None]",
) -> list[str]:
    """With neither points nor a comment, both are taken back. Returns what must be said."""
    from collaudo.exam.grading.book import deciding

    row, part = contents.find(student), deciding.part_named(contents, task)
    if points is None and comment is None:
        decide(deciding.giving(row, part, None, ""))
        return []
    number = None if points is None else deciding.points_from(points, part)
    decide(deciding.adding(contents, [row], part, number, comment))
    if number is not None and (wider := deciding.overruling(contents, row, part)):
        return [f"The mark by hand for {wider.name} counts in place of this one, until you take it back."]
    return []


def _filled_in(
    contents: "BookContents", moodle: Path | None, canvas: Path | None, assignment: str
) -> "UploadFile":
    from collaudo.exam.grading.returning.canvas import WhichAssignment, canvas_gradebook
    from collaudo.exam.grading.returning.moodle import moodle_worksheet

    if moodle:
        return moodle_worksheet(contents, moodle)
    assert canvas
    try:
        return canvas_gradebook(contents, canvas, assignment)
    except WhichAssignment as question:
        raise CollaudoError(f"{question} Name it with --assignment.") from None


def _require_replaceable(book: "MarkBook", path: Path, sheet: Path | None) -> None:
    """The sheet itself may be filled in where it lies, since all that it holds stays in it."""
    from collaudo.exam.grading.returning.saving import is_earlier_upload
    from collaudo.lab.replacing import check_replaceable

    with advising_force("--output" if sheet else "--feedback"):
        check_replaceable(path, lambda: bool(sheet and sheet.samefile(path)) or is_earlier_upload(book, path))


def _save(book: "MarkBook", uploads: "dict[str, tuple[Path, UploadFile]]") -> None:
    from collaudo.exam.grading.returning.saving import save_upload

    for path, upload in uploads.values():
        save_upload(book, upload, path)
