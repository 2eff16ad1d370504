"""Spares a child that runs trials of mutants the work that changes no verdict."""

import os
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from collaudo.measure.project.child.side_effects import is_library


def take_short_cuts() -> None:
    _compile_each_text_once()
    os.fsync = _skip_sync


def _compile_each_text_once() -> None:
    """Test files are imported again for many mutants, and their bytecode may not be kept on disk."""
    compiled: dict[tuple[str, bytes], CodeType] = {}
    usual = SourceFileLoader.source_to_code

    def source_to_code(
        loader: SourceFileLoader, data: Any, path: Any, *more: Any, **options: Any
    ) -> CodeType:
        if type(data) is not bytes or is_library(str(path)):
            return usual(loader, data, path, *more, **options)
        if (path, data) not in compiled:
            compiled[path, data] = usual(loader, data, path, *more, **options)
        return compiled[path, data]

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign, assignment]


def _skip_sync(fd: Any) -> None:
    """`os.fsync`, without the wait for the disk: the copy is thrown away. A wrong argument still raises."""
    os.fstat(fd.fileno() if hasattr(fd, "fileno") else fd)
