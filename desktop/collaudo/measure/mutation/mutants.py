"""A module's strong mutants, made once for each source and then kept on disk."""

import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import read_source, write_file
from collaudo.base.language import tr
from collaudo.measure.instrument import instrument
from collaudo.measure.messages import Patch, Trial
from collaudo.measure.results import Mutant
from collaudo.measure.starting import mutant_workers, mutants_file
from collaudo.sandbox import Limits

_LIMITS = Limits(seconds=300, memory_mb=2048)
_KEPT_FILES = 200
_REMEMBERED_FILES = 8
_remembered: dict[Path, list[Patch]] = {}


def mutants_of(module: Path, *, stop: threading.Event | None = None) -> tuple[Mutant, ...]:
    return tuple(trial.patch.mutant for trial in trials_of(module, stop=stop))


def trials_of(module: Path, *, stop: threading.Event | None = None) -> list[Trial]:
    """Each mutant of the code that counts, with the goals that a test has to hit to reach it."""
    source = read_source(module)
    plan, _ = instrument(source, str(module.resolve()))
    entries = {function.line: function.goal for function in plan.functions}
    return [
        Trial(patch, entry, [entry] if patch.statement_line == patch.def_line else goals)
        for patch in _patches(source, module, stop)
        if (entry := entries.get(patch.def_line)) is not None
        and (goals := plan.statements.get(patch.statement_line)) is not None
    ]


def make_ahead(module: Path, stop: threading.Event | None) -> threading.Thread:
    """Has the mutants made meanwhile. Join the thread before asking for them, which reports any fault."""

    def make() -> None:
        with suppress(CollaudoError, Stopped):
            _patches(read_source(module), module, stop)

    (thread := threading.Thread(target=make, daemon=True)).start()
    return thread


def _patches(source: str, module: Path, stop: threading.Event | None) -> list[Patch]:
    file = mutants_file(source)
    if (patches := _remembered.get(file)) is None:
        try:
            patches = msgspec.msgpack.decode(file.read_bytes(), type=list[Patch])
        except (OSError, ValueError):
            patches = _make(source, module, file, stop)
        if len(_remembered) >= _REMEMBERED_FILES:
            _remembered.clear()
        _remembered[file] = patches
    return patches


def _make(source: str, module: Path, file: Path, stop: threading.Event | None) -> list[Patch]:
    try:
        with mutant_workers().start("make_mutants", source, limits=_LIMITS, stop=stop) as child:
            patches = list(child.stream(Patch))
    except CollaudoError as error:
        raise CollaudoError(
            tr("No mutants could be made of {path}. {cause}", path=module, cause=error)
        ) from error
    with suppress(CollaudoError, OSError):
        write_file(file, msgspec.msgpack.encode(patches))
        for old in sorted(file.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT_FILES]:
            old.unlink()
    return patches
