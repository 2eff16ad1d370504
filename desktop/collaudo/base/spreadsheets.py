"""CSV files: writing them so that Excel keeps accents and text stays text, and reading them however saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text, read_bytes, write_file
from collaudo.base.language import tr

Rows = Iterable[Iterable[str | float]]

MAX_CSV_MB = 64
_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")


class CsvSheet(NamedTuple):
    rows: list[list[str]]
    delimiter: str
    has_bom: bool


def write_csv(path: Path, rows: Rows, *, semicolons: bool = False) -> None:
    write_file(path, csv_bytes(rows, semicolons=semicolons))


def csv_bytes(rows: Rows, *, semicolons: bool = False) -> bytes:
    """With `semicolons`, numbers get decimal commas too, as Excel expects in much of Europe."""

    def cell(value: str | float) -> str:
        if not isinstance(value, str):
            return f"{value:.12g}".replace(".", "," if semicolons else ".")
        return f"'{value}" if looks_like_formula(value) else value

    # Excel knows UTF-8 by the byte order mark.
    out = io.StringIO()
    out.write("\ufeff")
    csv.writer(out, delimiter=";" if semicolons else ",").writerows(map(cell, row) for row in rows)
    return out.getvalue().encode(errors="backslashreplace")


def looks_like_formula(text: str) -> bool:
    return bool(_FORMULA.match(text))


def text_in(cell: str) -> str:
    """The text that `csv_bytes` was given for this cell."""
    return cell[1:] if cell.startswith("'") and looks_like_formula(cell[1:]) else cell


def number_in(cell: str) -> float | None:
    """With a decimal point or a decimal comma. None for anything else."""
    is_number = re.fullmatch(r"-?\d{1,15}([.,]\d+)?", cell.strip())
    return float(cell.replace(",", ".")) if is_number else None


def read_csv(path: Path) -> CsvSheet:
    """The delimiter is a comma, a semicolon or a tab. Empty rows are left out."""
    data = read_bytes(path, MAX_CSV_MB)
    if data.startswith(b"PK\x03\x04"):
        raise CollaudoError(tr("{path} is a workbook or a zip. Save it as CSV.", path=path))
    text = re.sub(r"\Asep=.\n", "", plain_text(data, str(path)).removeprefix("\ufeff"))
    csv.field_size_limit(MAX_CSV_MB * 2**20)  # a cell may hold a student's whole online text

    def rows(delimiter: str) -> Iterator[list[str]]:
        return (row for row in csv.reader(io.StringIO(text), delimiter=delimiter) if "".join(row).strip())

    def usual_width(delimiter: str) -> int:
        """The median over the first rows. `csv.Sniffer` is misled by the commas in dates and names."""
        widths = sorted(map(len, islice(rows(delimiter), 20)))
        return widths[(len(widths) - 1) // 2] if widths else 0

    delimiter = max(",;\t", key=usual_width)
    return CsvSheet(list(rows(delimiter)), delimiter, data.startswith(codecs.BOM_UTF8))
