"""A module's strong mutants, made once for each source and then kept on disk."""

import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source, write_file
from collaudo.base.language import tr
from collaudo.measure.instrument import instrument
from collaudo.measure.messages import Patch, Trial
from collaudo.measure.results import Mutant
from collaudo.measure.starting import mutant_workers, mutants_file
from collaudo.sandbox import Limits

_LIMITS = Limits(seconds=300, memory_mb=2048)
_KEPT_FILES = 200


def mutants_of(module: Path, *, stop: threading.Event | None = None) -> tuple[Mutant, ...]:
    return tuple(trial.patch.mutant for trial in trials_of(module, stop=stop))


def trials_of(module: Path, *, stop: threading.Event | None = None) -> list[Trial]:
    """Each mutant of the code that counts, with the goals that a test has to hit to reach it."""
    source = read_source(module)
    plan, _ = instrument(source, str(module.resolve()))
    entries = {function.line: function.goal for function in plan.functions}
    trials = []
    for patch in _patches(source, module, stop):
        if patch.def_line in entries and patch.statement_line in plan.statements:
            entry = entries[patch.def_line]
            in_header = patch.statement_line == patch.def_line
            trials.append(
                Trial(patch, entry, [entry] if in_header else plan.statements[patch.statement_line])
            )
    return trials


@lru_cache(maxsize=8)
def _read(file: Path) -> list[Patch]:
    return msgspec.msgpack.decode(file.read_bytes(), type=list[Patch])


def _patches(source: str, module: Path, stop: threading.Event | None) -> list[Patch]:
    file = mutants_file(source)
    with suppress(OSError, ValueError):
        return _read(file)
    try:
        with mutant_workers().start("make_mutants", {"text": source}, limits=_LIMITS, stop=stop) as child:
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
