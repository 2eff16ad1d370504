"""Imports the module under test, or says why no test could."""

import io
import sys
from contextlib import suppress
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.generate.search.errors import module_line
from collaudo.measure.importing import Importer
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.sandbox.link import Link
from collaudo.sandbox.messages import Forbidden, Refusal

IMPORT_STEPS = 20_000_000


def load(probes: Probes, link: Link, scripts: bool) -> tuple[ModuleType, bool]:
    """The module, and whether it is a script: one that asks for input as it is imported."""
    path = probes.program.path
    try:
        probes.reset(IMPORT_STEPS)
        module = probes.load()
        if not (scripts and _asked(link.take_refusals())):
            return module, False
    except BaseException as error:
        refusals = link.take_refusals()
        if not (scripts and isinstance(error, EOFError) and _asked(refusals)):
            cause = str(refusals[0]) if refusals else f"{type(error).__name__}: {error}"
            raise _refusal(path, error, cause) from error
    probes.reset(IMPORT_STEPS)
    return load_script(probes.importer), True


def load_script(importer: Importer) -> ModuleType:
    """Runs it up to its first question, as the test file will."""
    spec: Any = importer.find_spec(importer.name)
    module = sys.modules[importer.name] = module_from_spec(spec)
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    with suppress(EOFError):
        spec.loader.exec_module(module)
    sys.stdin = keyboard
    return module


def _asked(refusals: list[Refusal]) -> bool:
    return any(refusal.kind is Forbidden.INPUT for refusal in refusals)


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
