"""Gets a module's strong mutants: from the cache on disk, or else from mutmut in a child process."""

import threading
from contextlib import closing, suppress
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source, write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.measure.instrument import instrument
from collaudo.measure.messages import CodeChange, ModuleToMutate, Patch, PlacedMutant
from collaudo.measure.results import Mutant
from collaudo.sandbox import Child, Limits, current_python, workers

_WORKER = "collaudo.measure.mutation.mutmut_worker"
_PATCH_WORKER = "collaudo.measure.mutation.patch_worker"
CACHE_FORMAT = b"5, mutmut 3.10.0"
_LIMITS = Limits(seconds=300, memory_mb=2048)
_MAX_CACHE_FILES = 200


def mutants_of(module: Path, *, stop: threading.Event | None = None) -> tuple[Mutant, ...]:
    return tuple(placed.patch.mutant for placed in placed_mutants_of(module, stop=stop))


def placed_mutants_of(module: Path, *, stop: threading.Event | None = None) -> list[PlacedMutant]:
    """Each mutant with the goals that a test must hit to reach it. Code excluded from coverage has none."""
    source = read_source(module)
    plan, _ = instrument(source, str(module.resolve()))
    entries = {function.line: function.goal for function in plan.functions}
    placed = []
    for patch in _patches(source, module, stop):
        entry, goals = entries.get(patch.def_line), plan.statements.get(patch.statement_line)
        if entry is None or goals is None:
            continue
        # A change on the `def` line, such as to a default value, is reached by every call.
        is_on_def_line = patch.statement_line == patch.def_line
        placed.append(PlacedMutant(patch, entry, [entry] if is_on_def_line else goals))
    return placed


class MutantMaker:
    """Makes the patches of one module after another, without the cache. Close it after use.

    It keeps its children, since to start one takes as long as to mutate 500 lines where there is no fork.
    """

    def __init__(self, stop: threading.Event | None) -> None:
        self._stop = stop
        self._children: dict[str, Child] = {}

    def patches(self, module: ModuleToMutate, path: Path) -> list[Patch]:
        try:
            return self._ask_mutmut(module)
        except CollaudoError as error:
            self.close()
            raise CollaudoError(
                tr("No mutants could be made of {path}. {cause}", path=path, cause=error)
            ) from error

    def _ask_mutmut(self, module: ModuleToMutate) -> list[Patch]:
        if current_python().has_our_bytecode:
            child = self._ask(_WORKER, "make_mutants", module)
        else:
            warm_up_mutmut()
            child = self._ask(_PATCH_WORKER, "make_mutants", module)
            finder = self._ask(_WORKER, "find_changes", child.receive(ModuleToMutate))
            child.send(finder.receive(list[CodeChange]))
        return list(iter(partial(child.receive, Patch | None), None))

    def _ask(self, worker: str, job: str, module: ModuleToMutate) -> Child:
        if worker in self._children:
            self._children[worker].send(module)
        else:
            pool = workers(worker, own_python=worker == _WORKER)
            self._children[worker] = pool.start(job, module, limits=_LIMITS, stop=self._stop)
        return self._children[worker]

    def close(self) -> None:
        while self._children:
            self._children.popitem()[1].close()


@lru_cache(maxsize=8)
def _read_cache(file: Path) -> list[Patch]:
    return msgspec.msgpack.decode(file.read_bytes(), type=list[Patch])


def _patches(source: str, module: Path, stop: threading.Event | None) -> list[Patch]:
    file = (
        data_folder()
        / "cache"
        / "mutants"
        / sha256(CACHE_FORMAT + (current_python().bytecode + source).encode()).hexdigest()
    )
    with suppress(OSError, ValueError):
        return _read_cache(file)
    with closing(MutantMaker(stop)) as maker:
        patches = maker.patches(ModuleToMutate(source), module)
    with suppress(CollaudoError, OSError):
        write_file(file, msgspec.msgpack.encode(patches))
        for old in sorted(file.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-_MAX_CACHE_FILES]:
            old.unlink()
    return patches


def warm_up_mutmut() -> None:
    """Returns at once."""
    workers(_WORKER, own_python=True).warm()
