"""A student's answer as one file, which grading reads under their name."""

import ast
import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.exam.answers import saved_like
from collaudo.exam.grading.names import file_name

_MOST_MODULES = 200


class AnswerToHandIn(NamedTuple):
    name: str  # to save it under
    content: bytes
    files: list[str]  # that it holds


def answer_to_hand_in(student: str, name: str, text: str, folder: Path | None) -> AnswerToHandIn:
    """`Ada Rossi.py`, or `Ada Rossi.zip` if the answer imports modules that lie in its `folder`."""
    suffix = PurePosixPath(name).suffix or ".py"
    files = {name: saved_like(b"", text)}
    waiting = [name]
    while folder and waiting and len(files) < _MOST_MODULES:
        importer = waiting.pop()
        for path in _imported(importer, files[importer]):
            if path not in files and (folder / path).is_file():
                with suppress(CollaudoError):  # grading says that it is missing
                    files[path] = read_bytes(folder / path)
                    waiting.append(path)
    if len(files) == 1:
        return AnswerToHandIn(file_name(student) + suffix, files[name], [name])
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return AnswerToHandIn(f"{file_name(student)}.zip", data.getvalue(), list(files))


def _imported(importer: str, source: bytes) -> Iterator[str]:
    """The paths at which the modules that a file imports would lie, if they are the student's own."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = importer.split("/")[: -node.level] if node.level else []
            package += node.module.split(".") if node.module else []
            modules += [package if alias.name == "*" else [*package, alias.name] for alias in node.names]
    for parts in modules:
        for depth in range(1, len(parts) + 1):
            yield "/".join(parts[:depth]) + ".py"
            yield "/".join([*parts[:depth], "__init__.py"])
