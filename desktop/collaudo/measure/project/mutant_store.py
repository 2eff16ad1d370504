"""Keeps a project's mutants on disk by definition, so that only those of what was edited are made again."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import data_folder
from collaudo.measure.messages import ModuleToMutate, Patch
from collaudo.measure.mutants import CACHE_FORMAT, MutantMaker
from collaudo.measure.project.compiling import CompiledFile
from collaudo.measure.project.outline import FileDefinition, digest
from collaudo.sandbox import current_python, thread_pool

_MAX_PROJECTS = 30
_FORMAT = 2
"""Raise it with any change to the patches of code outside functions, which only projects have."""

_Stored = dict[bytes, tuple[int, int, list[Patch]]]
"""For each definition: where it stood, as an offset and a line, and its patches."""


class _Makers:
    """Threads that work on different files hand their makers on, until the last is done."""

    def __init__(self) -> None:
        self._idle: list[MutantMaker] = []
        self._users, self._lock = 0, threading.Lock()

    @contextmanager
    def kept(self) -> Iterator[None]:
        with self._lock:
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                while self._idle and not self._users:
                    self._idle.pop().close()

    def patches(self, module: ModuleToMutate, path: Path, stop: threading.Event) -> list[Patch]:
        with self._lock:
            maker = self._idle.pop() if self._idle else MutantMaker(stop)
        try:
            return maker.patches(module, path)
        finally:
            self._idle.append(maker)


class MutantStore:
    def __init__(self, identity: object) -> None:
        self._folder = data_folder() / "cache" / "projects" / digest(identity).hex()
        self._made: dict[str, tuple[CompiledFile, list[Patch]]] = {}
        self._makers = _Makers()

    def read(self, name: str, kind: Any) -> Any:
        with suppress(OSError, ValueError):
            return msgspec.msgpack.decode((self._folder / name).read_bytes(), type=kind)
        return None

    def write(self, name: str, content: object) -> None:
        with suppress(CollaudoError, OSError):
            is_new = not self._folder.exists()
            write_file(self._folder / name, msgspec.msgpack.encode(content))
            if is_new:
                projects = sorted(self._folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)
                for old in projects[:-_MAX_PROJECTS]:
                    shutil.rmtree(old)

    def patches_of(self, file: CompiledFile, children: int, stop: threading.Event) -> list[Patch]:
        """In the order of the file. So many `children` share the work."""
        path = file.program.path
        if path not in self._made or self._made[path][0] is not file:
            with self._makers.kept():
                self._made[path] = file, self._make(file, children, stop)
        return self._made[path][1]

    def _make(self, file: CompiledFile, children: int, stop: threading.Event) -> list[Patch]:
        source, name = file.program.source, digest(file.program.path).hex()
        script = sorted({line for one in file.plan.regions if not one.function for line in one.parts})
        # A pragma may reach from one definition into the next, and a script's mutants lie between them.
        is_whole = bool(script) or "no mutate" in source
        context = digest(
            _FORMAT,
            CACHE_FORMAT,
            current_python().bytecode,
            file.outline.frame,
            is_whole and (source, script),
        )
        found = self.read(name, tuple[bytes, _Stored])
        stored: _Stored = found[1] if found and found[0] == context else {}
        definitions = file.outline.definitions
        if is_whole:
            definitions = [FileDefinition("", 1, source.count("\n") + 1, 0, (0, 0), b"")]
        if missing := [one for one in definitions if one.digest not in stored]:

            def make(part: list[FileDefinition]) -> None:
                text = _without_bodies(source, [one for one in definitions if one not in part])
                patches = self._makers.patches(ModuleToMutate(text, script), Path(file.program.path), stop)
                for one in part:
                    own = [patch for patch in patches if is_whole or patch.def_line == one.def_line]
                    stored[one.digest] = one.start, one.def_line, own

            count = min(children, len(missing))
            with thread_pool(count) as pool:
                list(pool.map(make, [missing[first::count] for first in range(count)]))
            self.write(name, (context, {one.digest: stored[one.digest] for one in definitions}))
        return [
            _moved(patch, one.start - start, one.def_line - line)
            for one in definitions
            for start, line, own in [stored[one.digest]]
            for patch in own
        ]


def _without_bodies(source: str, definitions: list[FileDefinition]) -> str:
    """Everything else stays at its line and its offset."""
    pieces, done = list[str](), 0
    for start, end in (one.body for one in definitions):
        blank = "\n".join(" " * len(line) for line in source[start + 1 : end].split("\n"))
        pieces += source[done:start], "_", blank
        done = end
    return "".join(pieces) + source[done:]


def _moved(patch: Patch, characters: int, lines: int) -> Patch:
    if not characters and not lines:
        return patch
    old = patch.mutant
    mutant = replace(old, line=old.line + lines, start=old.start + characters, end=old.end + characters)
    numbers = patch.first_line + lines, patch.def_line + lines, patch.statement_line + lines
    return Patch(mutant, *numbers, patch.code, patch.default)
