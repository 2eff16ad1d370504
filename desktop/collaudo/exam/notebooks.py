"""Turns a Jupyter notebook into one Python module, and leads from that module's lines back to the cells."""

import ast
import re
import warnings
from bisect import bisect_right

from msgspec import Struct

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text
from collaudo.base.language import tr

MAX_MAGICS = 200  # in one cell

# IPython's own syntax: `%magic`, `!command`, `name = !command`, and `name?` for help.
_MAGIC = re.compile(r"(\s*)(?:[%!?].*|[\w\s,.]+=\s*[%!].*|[\w.*]+\?\??\s*)")
_TIMED = re.compile(r"(\s*)%time\s+(.*)")
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_WRITTEN_FILE = re.compile(r"\s*([\w-][\w.-]*)\s*")
# The cell magics that run their cell as Python, and keep what it defines.
_RUNNING_MAGICS = "time", "capture", "prun"


class BrokenCell(Struct, frozen=True):
    number: int
    line: int
    error: str
    source: str


class Notebook(Struct, frozen=True):
    source: str
    first_lines: list[int]  # in `source`, of each code cell
    numbers: list[int]  # of those cells. All cells count, from 1, as Jupyter's status bar has it.
    broken: list[BrokenCell]
    written: dict[str, str]  # the files of its `%%writefile` cells

    def place_of(self, line: int) -> tuple[int, int]:
        """The cell that holds a line of `source`, and the line in that cell."""
        if not (found := bisect_right(self.first_lines, line)):
            return 0, line
        return self.numbers[found - 1], line - self.first_lines[found - 1] + 1


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def read_notebook(content: bytes, name: str) -> Notebook:
    lines: list[str] = []
    first_lines, numbers, broken, written = [], [], [], {}
    for number, text in _code_cells(content, name):
        cell = re.split(r"\r\n|\r|\n", text)
        top = next((n for n, line in enumerate(cell) if line.strip()), 0)
        if magic := _CELL_MAGIC.fullmatch(cell[top]):
            if magic[1] == "writefile" and (file := _WRITTEN_FILE.fullmatch(magic[2])):
                written[file[1]] = "\n".join(cell[top + 1 :]) + "\n"
            if magic[1] not in _RUNNING_MAGICS:
                continue
            cell[top] = ""
        first_lines.append(len(lines) + 1)
        numbers.append(number)
        try:
            lines += _as_python(cell)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", type(error).__name__)
            broken.append(BrokenCell(number, line, cause, text))
            # As in Jupyter, none of the cell runs, and the error comes when its turn does.
            lines += [*[""] * (line - 1), f"raise SyntaxError({cause!r})"]
    # The first line is no place for a cell's own `# coding:` comment, since the source is kept as UTF-8.
    source = "\n".join(["# coding: utf-8", *lines, ""])
    return Notebook(source, [line + 1 for line in first_lines], numbers, broken, written)


def _code_cells(content: bytes, name: str) -> list[tuple[int, str]]:
    import nbformat  # slow to import

    text = plain_text(content, name)
    try:
        with warnings.catch_warnings(action="ignore"):
            # Not `nbformat.reads`, which complains of the harmless extras that Colab and others save.
            notebook = nbformat.convert(nbformat.reader.reads(text), 4)  # type: ignore[no-untyped-call]
        cells = enumerate(notebook.cells, 1)
        return [
            (n, cell.source.encode(errors="replace").decode())
            for n, cell in cells
            if cell.cell_type == "code"
        ]
    except Exception:  # The library raises whatever a damaged file happens to cause.
        raise CollaudoError(
            tr("{path} is not a notebook that can be read. Save it again from Jupyter.", path=name)
        ) from None


def _as_python(cell: list[str]) -> list[str]:
    """A line is taken for a magic only where Python refuses it, so `% 2` on a line of its own is safe."""
    # IPython takes the first line's indent off the whole cell.
    first = next((line for line in cell if line.strip()), "")
    indent = first.removesuffix(first.lstrip())
    lines = [line.removeprefix(indent) for line in cell]
    for _ in range(MAX_MAGICS):
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(ast.parse("\n".join(lines)), "", "exec", dont_inherit=True)
            return lines
        except SyntaxError as error:
            place = min(error.lineno or 1, len(lines)) - 1
            if timed := _TIMED.fullmatch(lines[place]):
                lines[place] = timed[1] + timed[2]
            elif magic := _MAGIC.fullmatch(lines[place]):
                lines[place] = f"{magic[1]}pass"
            else:
                raise
    raise SyntaxError(f"more than {MAX_MAGICS} magics")
