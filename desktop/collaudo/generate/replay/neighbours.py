"""Shuffles the sets of the modules beside the one under test, since their order can show in its results."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, FunctionType

from collaudo.generate.set_order import compile_shuffling

MAX_BYTES = 150_000  # to compile anew on import, and as many again for the modules that tests turn out to run


class Neighbours:
    """The first modules to be imported are shuffled whole. In a large package, so is what the tests run."""

    def __init__(self, folder: Path) -> None:
        self._shuffled: set[str] = set()
        self._left_out: set[str] = set()
        self._room = MAX_BYTES
        get_code = SourceFileLoader.get_code

        def shuffling(loader: SourceFileLoader, name: str) -> CodeType | None:
            if Path(loader.path).is_relative_to(folder) and self._admits(loader.path):
                return compile_shuffling(loader.get_data(loader.path), loader.path)
            return get_code(loader, name)

        SourceFileLoader.get_code = shuffling  # type: ignore[method-assign,assignment]

    def _admits(self, path: str) -> bool:
        if path not in self._shuffled and (size := os.path.getsize(path)) <= self._room:
            self._room -= size
            self._shuffled.add(path)
        if path not in self._shuffled:
            self._left_out.add(path)
        return path in self._shuffled

    @contextmanager
    def shuffling_what_runs(self) -> Iterator[None]:
        """Afterwards, the modules that were left out and whose code ran inside are shuffled too."""
        ran: set[str] = set()

        def note(frame: FrameType, event: str, argument: object) -> None:
            ran.add(frame.f_code.co_filename)

        sys.setprofile(note if self._left_out else None)
        try:
            yield
        finally:
            sys.setprofile(None)
        self._room = MAX_BYTES
        smallest_first = sorted(ran & self._left_out, key=lambda path: (os.path.getsize(path), path))
        if paths := list(filter(self._admits, smallest_first)):
            _replace_code_of(paths)


def _replace_code_of(paths: list[str]) -> None:
    """The modules are loaded already, so each of their functions is given its shuffled twin's code."""
    codes = [compile_shuffling(Path(path).read_bytes(), path) for path in paths]
    for code in codes:
        codes += [inner for inner in code.co_consts if type(inner) is CodeType]
    # Two lambdas on one line cannot be told apart.
    twins = {_place(code): code for code in codes if code.co_name != "<lambda>"}
    for function in gc.get_objects():
        if type(function) is FunctionType and (twin := twins.get(_place(function.__code__))):
            function.__code__ = twin


def _place(code: CodeType) -> object:
    return code.co_filename, code.co_firstlineno, code.co_qualname, code.co_freevars
