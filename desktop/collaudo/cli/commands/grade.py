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

_MOST_ROWS = 60
_MOST_LEFT_OVER = 20


@app.command("grade")
def grade(
    folder: Annotated[Path, typer.Argument(metavar="SET", help="The folder with test.dsl or test.sml.")],
    submissions: Annotated[
        Path, typer.Argument(help="A folder or a zip, also as a learning platform gives it.")
    ],
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where grades.csv and the reports go.")],
    layout: Annotated[
        LayoutName | None,
        typer.Option(case_sensitive=False, help="Who handed in what, if it was not recognised rightly."),
    ] = None,
    junit: Annotated[bool, typer.Option("--junit", help="Also write junit.xml.")] = False,
    gradescope: Annotated[bool, typer.Option("--gradescope", help="Also write a results.json each.")] = False,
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
    from collaudo.exam.report import printable
    from collaudo.exam.results import points_text

    screen = console()

    def say(text: str) -> None:
        screen.print(printable(text), soft_wrap=True)

    say(f"Layout: {grades.layout.caption}. If that is wrong, choose another with --layout.")
    _show_rows(grades)
    if grades.left_over:
        say(f"Files left over, in nobody's row: {len(grades.left_over)}.")
    for path in grades.left_over[:_MOST_LEFT_OVER]:
        say(f"  {path}: {grades.left_over_reasons[path]}")
    if len(grades.left_over) > _MOST_LEFT_OVER:
        say("  … --json lists them all.")
    count, mean = len(grades.submissions), points_text(grades.mean)
    say(f"Graded: {count}. Mean score: {mean}. Rows that need a look: {grades.flagged_count}.")
    if grades.not_graded:
        say(f"Stopped. Not graded: {grades.not_graded}.")
    if kept := len(grades.kept_reports):
        say(f'Reports kept, since they may hold your notes: {kept}. The new ones are named "(regraded)".')
    say(f"The marks and the reports are in {out}")


def _show_rows(grades: "Grades") -> None:
    """Of a large class, only the rows that need a look."""
    from rich.table import Table

    from collaudo.exam.report import printable
    from collaudo.exam.results import points_text

    rows, namesakes = grades.flagged_first, grades.namesakes
    if len(rows) > _MOST_ROWS:
        rows = rows[: min(grades.flagged_count, _MOST_ROWS)]
    table = Table("Student", "File", "Score", "Remark", box=None)
    for row in rows:
        student = f"{row.student} {row.id}" if row.student in namesakes else row.student
        score = f"{points_text(row.score)}/{points_text(row.max_score)}"
        remark = (row.error or "").partition("\n")[0]
        table.add_row(*map(printable, (student, row.file or "", score, remark)))
    if rows:
        console().print(table)
