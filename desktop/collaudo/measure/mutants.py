"""Gets a module's strong mutants: from the cache on disk, or else from mutmut in a child process."""

import threading
from contextlib import suppress
from functools import lru_cache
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
from collaudo.sandbox import Limits, current_python, workers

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


def make_patches(module: ModuleToMutate, path: Path, stop: threading.Event | None) -> list[Patch]:
    """Without the cache."""
    try:
        return _ask_mutmut(module, stop)
    except CollaudoError as error:
        raise CollaudoError(
            tr("No mutants could be made of {path}. {cause}", path=path, cause=error)
        ) from error


def _ask_mutmut(source: ModuleToMutate, stop: threading.Event | None) -> list[Patch]:
    mutmut = workers(_WORKER, own_python=True)
    if current_python().has_our_bytecode:
        with mutmut.start("make_mutants", source, limits=_LIMITS, stop=stop) as child:
            return list(child.stream(Patch))
    mutmut.warm()
    with workers(_PATCH_WORKER).start("make_mutants", source, limits=_LIMITS, stop=stop) as child:
        shown = child.receive(ModuleToMutate)
        with mutmut.start("find_changes", shown, limits=_LIMITS, stop=stop) as finder:
            child.send(finder.receive(list[CodeChange]))
        return list(child.stream(Patch))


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
    patches = make_patches(ModuleToMutate(source), module, stop)
    with suppress(CollaudoError, OSError):
        write_file(file, msgspec.msgpack.encode(patches))
        for old in sorted(file.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-_MAX_CACHE_FILES]:
            old.unlink()
    return patches


def warm_up_mutmut() -> None:
    """Returns at once."""
    workers(_WORKER, own_python=True).warm()
