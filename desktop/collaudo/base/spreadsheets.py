"""CSV that Excel opens with its accents intact, and in which users' text stays text."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from collaudo.base.files import write_file

Rows = Iterable[Iterable[str | float]]


def write_csv(path: Path, rows: Rows, *, semicolons: bool = False) -> None:
    write_file(path, csv_bytes(rows, semicolons=semicolons))


def csv_bytes(rows: Rows, *, semicolons: bool = False) -> bytes:
    """With `semicolons`, numbers get decimal commas too, as Excel expects in much of Europe."""

    def cell(value: str | float) -> str:
        if not isinstance(value, str):
            return f"{value:.12g}".replace(".", "," if semicolons else ".")
        is_formula = value.lstrip().startswith(("=", "+", "-", "@")) or value.startswith(("\t", "\r"))
        return f"'{value}" if is_formula else value

    # Excel knows UTF-8 by the byte order mark.
    out = io.StringIO()
    out.write("\ufeff")
    csv.writer(out, delimiter=";" if semicolons else ",").writerows(map(cell, row) for row in rows)
    return out.getvalue().encode(errors="backslashreplace")
