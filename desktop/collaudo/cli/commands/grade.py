"""`collaudo grade`: a whole class against one set."""

import signal
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collaudo.cli.dispatch import INTERRUPTED
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar

if TYPE_CHECKING:
    from collaudo.exam.grading.grades import Grades

app = typer.Typer()

_MOST_ROWS = 60


@app.command("grade")
def grade(
    folder: Annotated[Path, typer.Argument(metavar="SET", help="The folder with test.dsl or test.sml.")],
    submissions: Annotated[Path, typer.Argument(help="A folder or a zip, also from Moodle or Canvas.")],
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where grades.csv and the reports go.")],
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

    stop = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        with progress_bar("Grading") as advance:
            formats = batch.Formats(junit, gradescope, semicolons)
            grades = batch.grade(find_set(folder), submissions, out, formats, stop=stop, progress=advance)
    except Stopped:
        raise typer.Exit(INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGINT, before)
    if json:
        print_json(grades)
    else:
        _show(grades, out)
    if grades.not_graded:
        raise typer.Exit(INTERRUPTED)


def _show(grades: "Grades", out: Path) -> None:
    from rich.table import Table

    from collaudo.exam.reading.structure import located
    from collaudo.exam.report import printable
    from collaudo.exam.results import points_text

    rows, screen = grades.submissions, console()
    table = Table("Student", "File", "Score", "Remark", box=None)
    for row in rows if len(rows) <= _MOST_ROWS else [row for row in rows if row.error][:_MOST_ROWS]:
        score = f"{points_text(row.score)}/{points_text(row.max_score)}"
        table.add_row(
            *map(printable, (row.student, row.file or "", score, (row.error or "").partition("\n")[0]))
        )
    if table.rows:
        screen.print(table)
    for problem in grades.set_problems:
        screen.print(located(problem.file, problem.line, problem.message))
    mean = points_text(grades.mean)
    errors = sum(bool(row.error) for row in rows)
    screen.print(f"Graded: {len(rows)}. Mean score: {mean}. Missing, ambiguous or broken: {errors}.")
    if grades.not_graded:
        screen.print(f"Stopped. Not graded: {grades.not_graded}.")
    screen.print(f"The marks and the reports are in {out}", soft_wrap=True)
