"""Finding answers that are the same but for names, comments and layout. The code is read, never run."""

import ast
import threading
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.kept_files import KeptFiles, checksum
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.book.records import BookRow
from collaudo.exam.grading.file_kinds import answer_text, may_be_answer
from collaudo.exam.reading.folder import read_set
from collaudo.exam.set_plan import starter_of

MAX_COMPARED_KB = 200  # of one file
_ROWS_AT_ONCE = 20
_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
_NOT_COMPARED = {"ctx", "annotation", "returns", "type_comment", "kind"}
# The fields of a syntax tree's nodes that hold a name.
_NAME_FIELDS = {"id", "name", "arg", "attr", "asname", "names", "rest"}


class CodeUnit(NamedTuple):
    """A function, a class, or all the other statements of a file."""

    form: str  # a checksum that names, comments and layout do not change
    text: str


class SimilarAnswers(NamedTuple):
    rows: list[BookRow]
    forms: list[str]  # of the units that they share, and that neither the stub nor most of the class has
    lines: int


def similar_answers(
    book: MarkBook, contents: BookContents, stop: threading.Event | None = None
) -> list[SimilarAnswers]:
    """Small groups and long code come first, since those are the least likely to be chance."""
    rows = [row for row in contents.students() if not row.is_imported]
    sizes: dict[str, dict[str, int]] = {}  # the lines of each form, by the answer's checksum
    distinct = list({row.answer: row for row in rows}.values())
    for start in range(0, len(distinct), _ROWS_AT_ONCE):
        if stop and stop.is_set():
            raise Stopped
        some = distinct[start : start + _ROWS_AT_ONCE]
        files = book.files_of(row.key for row in some)
        for row in some:
            sizes[row.answer] = {
                unit.form: unit.text.count("\n") + 1 for unit in units_in(files.get(row.key, {}))
            }

    authors = Counter(form for row in rows for form in sizes[row.answer])
    # Two are never "most of the class", however small it is.
    common = {form for form, count in authors.items() if count > 2 and 2 * count > len(rows)}
    common |= {unit.form for unit in _stub_units(contents)}
    groups = defaultdict(list)
    for row in rows:
        if own := frozenset(sizes[row.answer].keys() - common):
            groups[own].append(row)
    found = []
    for own, members in groups.items():
        shared = {form: lines for form, lines in sizes[members[0].answer].items() if form in own}
        if len(members) > 1:
            found.append(SimilarAnswers(members, list(shared), sum(shared.values())))
    return sorted(found, key=lambda group: (len(group.rows), -group.lines))


def shared_code(files: KeptFiles, group: SimilarAnswers) -> str:
    """One member's own spelling of what the group shares, in the same order for all."""
    texts = {unit.form: unit.text for unit in units_in(files)}
    return "\n\n\n".join(texts[form] for form in group.forms if form in texts) + "\n"


def _stub_units(contents: BookContents) -> list[CodeUnit]:
    with suppress(CollaudoError):  # the set has been moved. A stub that most have kept is left out anyway
        if contents.set.folder:
            return list(_units(starter_of(read_set(Path(contents.set.folder))).text))
    return []


def units_in(files: KeptFiles) -> Iterator[CodeUnit]:
    for path, data in sorted(files.items()):
        if data and may_be_answer(path) and len(data) <= MAX_COMPARED_KB * 1024:
            with suppress(CollaudoError):
                yield from _units(answer_text(path, data))


def _units(source: str) -> list[CodeUnit]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_parsed_units(ast.parse(source), source.split("\n")))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # It is not Python, or is broken: only the layout can be disregarded.
        return [CodeUnit(checksum("".join(source.split()).encode()), source.strip("\n"))]


def _parsed_units(tree: ast.Module, lines: list[str]) -> Iterator[CodeUnit]:
    own = set(_own_names(tree))
    statements = [node for node in tree.body if not _is_remark(node)]
    loose = [node for node in statements if not isinstance(node, (*_DEFINITIONS, ast.Import, ast.ImportFrom))]
    definitions: list[list[ast.stmt]] = [[node] for node in statements if isinstance(node, _DEFINITIONS)]
    for nodes in [*definitions, loose]:
        if nodes and not _is_empty(nodes[0]):
            form = checksum(repr(_form(nodes, own, {})).encode())
            yield CodeUnit(form, "\n".join(_lines_of(nodes, lines)))


def _lines_of(nodes: Iterable[ast.stmt], lines: list[str]) -> list[str]:
    numbers = {number for node in nodes for number in range(node.lineno - 1, node.end_lineno or node.lineno)}
    return [lines[number] for number in sorted(numbers)]


def _is_remark(node: object) -> bool:
    """A docstring, `...` or `pass`."""
    return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


def _is_empty(node: ast.stmt) -> bool:
    return isinstance(node, _DEFINITIONS) and all(map(_is_remark, node.body))


def _own_names(tree: ast.Module) -> Iterator[str]:
    """The names that the student chose, unlike `len` or `append`."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
            case ast.arg(arg=name) | ast.alias(asname=str(name)) | ast.ExceptHandler(name=str(name)):
                yield name
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                yield name


def _form(node: object, own: set[str], numbers: dict[str, int], field: str = "") -> object:
    """The tree as nested lists, with each of the `own` names replaced by its order of appearance."""
    if isinstance(node, ast.AST):
        fields = (name for name in node._fields if name not in _NOT_COMPARED)
        return type(node).__name__, [_form(getattr(node, name, None), own, numbers, name) for name in fields]
    if isinstance(node, list):
        return [_form(item, own, numbers, field) for item in node if not _is_remark(item)]
    if field in _NAME_FIELDS and isinstance(node, str) and node in own:
        return numbers.setdefault(node, len(numbers))
    return repr(node)
