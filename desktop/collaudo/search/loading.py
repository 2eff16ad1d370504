"""Imports the module under test, or says why no test could."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any, NoReturn

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.measure.importing import Importer
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.sandbox.link import Link
from collaudo.search.errors import module_line

IMPORT_STEPS = 20_000_000
MAX_QUESTIONS = 20


def load(probes: Probes, link: Link, scripts: bool) -> tuple[ModuleType, bool]:
    """The module, and whether it is a script: one that asks for input as it is imported."""
    questions = 0

    def end_program(*_: object) -> NoReturn:
        nonlocal questions
        questions += 1
        if questions > MAX_QUESTIONS:  # a bare `except` in a loop keeps asking
            probes.meter.allow(0)
        raise SystemExit

    probes.reset(IMPORT_STEPS)
    probes.settle_all()  # weak mutants would only slow down the making of a large table
    try:
        try:
            with _replacing(sys.stdin, "readline", end_program) if scripts else nullcontext():
                module = probes.load()
        except SystemExit:
            if not questions:
                raise
        return (load_script(probes.importer), True) if questions else (module, False)
    except BaseException as error:
        cause = next(map(str, link.take_refusals()), f"{type(error).__name__}: {error}")
        raise _refusal(probes.program.path, error, cause) from error
    finally:
        probes.unsettle()


def load_script(importer: Importer) -> ModuleType:
    """Runs it up to its first question, as the test file will."""
    spec: Any = importer.find_spec(importer.name)
    module = sys.modules[importer.name] = module_from_spec(spec)
    with suppress(SystemExit), _replacing(builtins, "input", sys.exit):
        spec.loader.exec_module(module)
    return module


@contextmanager
def _replacing(holder: object, name: str, value: object) -> Iterator[None]:
    """`unittest.mock` would import asyncio for this."""
    original = getattr(holder, name)
    setattr(holder, name, value)
    try:
        yield
    finally:
        setattr(holder, name, original)


def _refusal(path: str, error: BaseException, cause: str) -> CollaudoError:
    if isinstance(error, ImportError):
        return CollaudoError(tr("{path} cannot be imported. {cause}", path=path, cause=cause))
    if isinstance(error, OutOfSteps):
        cause = tr("Its top-level code does not end.")
    return CollaudoError(
        tr(
            "{path} cannot be imported, because of its line {line}. {cause} Move code that should run "
            'only as a program under `if __name__ == "__main__":`.',
            path=path,
            line=module_line(error, path),
            cause=cause.rstrip(".") + ".",
        )
    )
