"""Imports the module under test with its probes, or says why no test could."""

from types import ModuleType

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.hosting.host import InterruptingHost
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.sandbox import Refusal
from collaudo.search.errors import module_line

IMPORT_STEPS = 20_000_000


def load(probes: Probes, host: InterruptingHost, scripts: bool) -> tuple[ModuleType, bool]:
    """The module, and whether it is a script: one that asks for input as it is imported.

    A script is run as far as its first question, as a test file can also do. Without `scripts` it is refused.
    """
    probes.reset(IMPORT_STEPS)
    probes.mute_all_sensors()  # weak mutants would only slow down the making of a large table
    probes.importer.stops_at_question = scripts
    host.on_endless_questions = lambda: probes.meter.allow(0)
    report = host.call_patiently(probes.load)
    probes.unmute_sensors()
    if report.error:
        raise _explained(probes.program.path, report.error, report.refusal) from report.error
    return report.result, report.questions > 0


def _explained(path: str, error: BaseException, refusal: Refusal | None) -> CollaudoError:
    cause = str(refusal) if refusal else f"{type(error).__name__}: {error}"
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
