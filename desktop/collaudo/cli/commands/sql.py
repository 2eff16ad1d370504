"""`collaudo sql A B`: compares two queries, and prints the tables on which they differ."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar
from collaudo.sql import wording
from collaudo.sql.compare import SqlError, compare_queries
from collaudo.sql.messages import DEFAULT_SECONDS, Dialect, QueryComparison, Request, ShownTable

app = typer.Typer()
SHOWN_ROWS = 20
_QUERY = "A .sql file, or the text of a query or of a WHERE condition."


# A query that begins with a comment looks like an option.
@app.command("sql", context_settings={"ignore_unknown_options": True})
def sql(
    a: Annotated[str, typer.Argument(help=_QUERY)],
    b: Annotated[str, typer.Argument(help=_QUERY)],
    schema: Annotated[
        str, typer.Option(metavar="FILE", help="CREATE TABLE statements. Without them, tables are inferred.")
    ] = "",
    dialect: Annotated[Dialect, typer.Option(case_sensitive=False, help="Whose SQL it is.")] = "postgres",
    seconds: Annotated[float, typer.Option(min=0, help="How long to look.")] = DEFAULT_SECONDS,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Another number tries other tables.")] = 0,
    reference: Annotated[
        bool, typer.Option("--reference", help="A is the reference: if it sorts, B must.")
    ] = False,
    json: JsonFlag = False,
) -> None:
    """Look for data on which two SQL queries differ."""
    given = {"A": a, "B": b, "schema": schema}
    # A lone word can be a condition on a boolean column, but two of them are two names of files.
    two_words = all(re.fullmatch(r"[\w./\\:~-]+", text) for text in (a, b))
    files = {part: text for part, text in given.items() if _names_a_file(text, part, two_words)}
    texts = given | {part: read_text(Path(name)) for part, name in files.items()}
    if "schema" in files and not texts["schema"].strip():
        raise CollaudoError(tr("{path} is empty. Leave out --schema to have one inferred.", path=schema))
    request = Request(texts["A"], texts["B"], texts["schema"], dialect, seconds, seed, reference)
    try:
        with progress_bar("Trying tables") as advance:
            comparison = compare_queries(
                request, progress=lambda progress: advance(progress.seconds, seconds)
            )
    except SqlError as error:
        raise CollaudoError(wording.explanation(error.problem, files.get(error.part, ""))) from None
    if json:
        print_json(_document(comparison))
    else:
        _show(comparison)
    if comparison.counterexample is not None:
        raise typer.Exit(1)


def _names_a_file(text: str, part: str, is_surely_file: bool) -> bool:
    if part == "schema":
        return bool(text) and ("(" not in text or os.path.exists(text))
    return (
        is_surely_file
        or os.path.exists(text)
        or (text.lower().endswith((".sql", ".txt")) and "\n" not in text)
    )


def _document(comparison: QueryComparison) -> dict[str, object]:
    example = comparison.counterexample
    return {
        "verdict": "different" if example else "no_difference_found",
        "trials": comparison.trials,
        "counterexample": example
        and {"script": example.script, "left": example.left.rows, "right": example.right.rows},
        "schema": comparison.schema,
        "queries": [comparison.left_query, comparison.right_query],
        "notes": wording.remarks(comparison),
    }


def _show(comparison: QueryComparison) -> None:
    from rich.columns import Columns
    from rich.table import Table
    from rich.text import Text

    def drawn(shown: ShownTable, title: str) -> Table:
        left_out = len(shown.rows) - SHOWN_ROWS
        caption = None if shown.rows else "no rows"
        if left_out > 0:
            caption = f"and {left_out} more"
        table = Table(title=Text(title), caption=caption, min_width=len(title) + 2)
        for name in shown.columns:
            table.add_column(Text(name), overflow="fold")
        for index, row in enumerate(shown.rows[:SHOWN_ROWS]):
            style = "bold red" if index in shown.unmatched else None
            table.add_row(*(Text(wording.literal(cell)) for cell in row), style=style)
        return table

    out = console()
    example = comparison.counterexample
    if comparison.inferred and comparison.schema:
        out.print(f"Inferred schema (give your own with --schema):\n{comparison.schema}\n", soft_wrap=True)
    out.print(wording.verdict(comparison), style="bold red" if example else "bold green")
    for remark in wording.remarks(comparison):
        out.print(remark)
    if example:
        out.print("", Columns([drawn(table, table.name) for table in example.tables], padding=(0, 3)))
        results = [drawn(example.left, "Result of A"), drawn(example.right, "Result of B")]
        out.print("", Columns(results, padding=(0, 3)))
        out.print(f"\nTo reproduce it:\n{wording.reproduction(comparison)}", soft_wrap=True)
