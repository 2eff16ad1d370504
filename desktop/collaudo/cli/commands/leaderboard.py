"""`collaudo leaderboard FOLDER`: ranks exported profiles, as a table, JSON or CSV."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.spreadsheets import write_csv
from collaudo.cli.force import ForceFlag, advising_force
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar
from collaudo.lab.leaderboard import Leaderboard, headings, rank
from collaudo.lab.replacing import check_replaceable

app = typer.Typer()


@app.command("leaderboard")
def leaderboard(
    folder: Annotated[Path, typer.Argument(help="A folder of exported profiles.")],
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also save it for a spreadsheet.")] = None,
    semicolons: Annotated[bool, typer.Option("--semicolons", help="Write the CSV with semicolons.")] = False,
    force: ForceFlag = False,
    json: JsonFlag = False,
) -> None:
    """Rank students by their stars, running their tests again."""
    if csv and csv.is_file() and csv.suffix.lower() not in (".csv", ".txt", ""):
        raise CollaudoError(f"{csv} exists, and is no CSV file. Choose another name.")
    if csv and not force:
        with advising_force("--csv"):
            check_replaceable(csv, lambda: _is_leaderboard(csv))
    with progress_bar("Measuring the wins") as advance:
        board = rank(folder, progress=advance)
    if csv:
        write_csv(csv, board.table(), semicolons=semicolons)
    if json:
        print_json(_document(board))
    else:
        _show(board)
    if board.unreadable:
        raise typer.Exit(1)


def _is_leaderboard(file: Path) -> bool:
    first_line = read_text(file).partition("\n")[0].replace(";", ",")
    columns = ",".join(map(str, Leaderboard([], []).table()[0]))
    return first_line.endswith((columns, columns.replace("Stars,", "")))  # one from before stars too


def _document(board: Leaderboard) -> dict[str, object]:
    students = [
        {
            "place": student.place,
            "student": student.name,
            "stars": student.stars,
            "robots_beaten": len(student.beaten),
            "wins": [
                {"class": w.class_name, "robot": w.robot, "stars": w.stars, "problem": w.problem or None}
                for w in student.wins
            ],
            "files": student.files,
            "shares_matches_with": student.shares_with,
            "has_namesake": student.has_namesake,
        }
        for student in board.students
    ]
    return {"students": students, "unreadable": board.unreadable}


def _show(board: Leaderboard) -> None:
    from rich.table import Table

    table = Table(*headings())
    for student in board.students:
        table.add_row(*map(str, student.row))
    notes = [f"{student.name}: {student.notes}" for student in board.students if student.notes]
    out = console()
    out.print(table)
    for note in notes + board.unreadable:
        out.print(note, soft_wrap=True)
