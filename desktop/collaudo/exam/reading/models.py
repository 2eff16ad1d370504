"""Finds a set's model for a file that students hand in."""

import ast
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.running.statements import fingerprint


def model_named(exam_set: ExamSet, name: str, *, is_sole: bool) -> Path | None:
    """`solution/NAME`, or `solution.py` if there is nothing else that it could answer, or else `NAME`."""
    root = Path(exam_set.folder)
    places = [root / folder / file for folder in Role.SOLUTION.names for file in (name, Path(name).name)]
    if is_sole and not exam_set.is_mixed and (solution := exam_set.modules.get(Role.SOLUTION)):
        places.append(root / solution.file)
    places.append(root / name)
    inside = (path for path in places if path.is_file() and root in path.resolve().parents)
    return next((path for path in inside if not is_stub(path)), None)


def is_stub(path: Path) -> bool:
    """Whether the file holds nothing but imports, comments and empty definitions."""
    try:
        body = ast.parse(read_text(path)).body
    except (CollaudoError, SyntaxError, ValueError, RecursionError):
        return False
    definitions = [node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    if definitions:
        return not any(map(fingerprint, definitions))
    return all(isinstance(node, ast.Import | ast.ImportFrom | ast.Pass) or _is_text(node) for node in body)


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
