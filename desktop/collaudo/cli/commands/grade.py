"""`collaudo grade`: a whole class against one set."""

import signal
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collaudo.cli.dispatch import INTERRUPTED
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar
from collaudo.exam.grading.layout_names import LayoutName

if TYPE_CHECKING:
    from collaudo.exam.grading.grades import Grades
    from collaudo.exam.outline import SetProblem

app = typer.Typer()

_MOST_LEFT_OVER = 20


@app.command("grade")
def grade(
    folder: Annotated[Path, typer.Argument(metavar="SET", help="The folder with test.dsl or test.sml.")],
    submissions: Annotated[
        Path, typer.Argument(help="A folder or a zip, also as a learning platform gives it.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="The mark book to add to, with grades.csv and the reports.")
    ],
    layout: Annotated[
        LayoutName | None,
        typer.Option(case_sensitive=False, help="Who handed in what, if it was not recognised rightly."),
    ] = None,
    junit: Annotated[bool, typer.Option("--junit", help="Also write junit.xml.")] = False,
    gradescope: Annotated[
        bool, typer.Option("--gradescope", help="Write results.json for one submission, or one each.")
    ] = False,
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="Write grades.csv with semicolons and decimal commas.")
    ] = False,
    json: JsonFlag = False,
) -> None:
    """Grade a class's answers. Ctrl-C stops, and keeps what is done."""
    from collaudo.base.errors import Stopped
    from collaudo.exam.grading import batch
    from collaudo.exam.library import find_set

    said: set[SetProblem] = set()

    def say_problems(problems: "list[SetProblem]") -> None:
        _show_problems([problem for problem in problems if problem not in said], stderr=json)
        said.update(problems)

    stop = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        with progress_bar("Grading") as advance:
            formats = batch.Formats(junit, gradescope, semicolons)
            grades = batch.grade(
                find_set(folder),
                submissions,
                out,
                formats,
                layout=layout,
                stop=stop,
                checked=say_problems,
                progress=advance,
            )
    except Stopped:
        raise typer.Exit(INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGINT, before)
    if json:
        print_json(grades)
        for note in grades.notes:
            console(stderr=True).print(note, soft_wrap=True)
    else:
        say_problems(grades.set_problems)  # some only show when an answer meets them
        _show(grades, out)
    if grades.not_graded:
        raise typer.Exit(INTERRUPTED)


def _show_problems(problems: "list[SetProblem]", *, stderr: bool) -> None:
    from collaudo.exam.reading.structure import located
    from collaudo.exam.report import printable

    if problems:
        screen = console(stderr=stderr)
        screen.print("The set has problems. Mend them before you trust any mark:")
        for problem in problems:
            screen.print(
                printable(f"  {located(problem.file, problem.line, problem.message)}"), soft_wrap=True
            )


def _show(grades: "Grades", out: Path) -> None:
    from collaudo.cli.marks_display import say, show_cases, show_changes, show_rows
    from collaudo.exam.results import points_text

    say(f"Layout: {grades.layout.caption}. If that is wrong, choose another with --layout.")
    show_rows(grades.submissions)
    if grades.left_over:
        say(f"Files left over, in nobody's row: {len(grades.left_over)}.")
    for path in grades.left_over[:_MOST_LEFT_OVER]:
        say(f"  {path}: {grades.left_over_reasons[path]}")
    if len(grades.left_over) > _MOST_LEFT_OVER:
        say("  … --json lists them all.")
    show_changes(grades.changed)
    show_cases(grades.suspect_cases)
    count, mean = len(grades.submissions), points_text(grades.mean)
    say(f"Graded: {count}. Mean score: {mean}. Rows that need a look: {grades.flagged_count}.")
    if grades.not_graded:
        say(f"Stopped. Not graded: {grades.not_graded}. The same command goes on from here.")
    if kept := len(grades.kept_reports):
        say(f'Reports kept, since they may hold your notes: {kept}. The new ones are named "(regraded)".')
    for note in grades.notes:
        say(note)
    say(f"The marks and the reports are in {out}")
