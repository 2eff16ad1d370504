"""Runs a file of laws against a module."""

import ast
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.measure.instrument import instrument, require_short
from collaudo.measure.messages import Suite
from collaudo.measure.results import LoadProblem
from collaudo.properties.messages import CheckRequest, Listed
from collaudo.properties.results import LawReport, LawStatus, LawVerdict, Property
from collaudo.sandbox import Breach, Child, Supervisor, Workers, workers

Progress = Callable[[float, float], None]

LOADING_SECONDS = 20
EXAMPLE_SECONDS = 10


def law_workers() -> Workers:
    return workers("collaudo.properties.laws.worker")


def warm_up() -> None:
    """Gets a worker ready, and returns at once."""
    law_workers().warm()


def check_laws(
    module: Path,
    laws: Path | str,
    *,
    stop: threading.Event | None = None,
    progress: Progress = lambda done, total: None,
) -> LawReport:
    """`laws` is a file, or the text of one."""
    done: list[Property] = []

    def note(law: Property, total: int) -> None:
        done.append(law)
        progress(len(done), total)

    run_laws(module, laws, stop, note)
    text = _text(laws)
    return LawReport((*done, *_overlooked(text)), text)


def _overlooked(text: str) -> Iterator[Property]:
    """The laws that pytest passes over without a word."""
    tree = ast.parse(text)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    last = {node.name: node for node in functions}
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in functions:
        if node.name in used or not any("given(" in ast.unparse(one) for one in node.decorator_list):
            continue
        if not node.name.startswith("test"):
            why = tr("Its name must start with test_.")
        elif last[node.name] is not node:
            why = tr("A later law has the same name. Rename one of them.")
        else:
            continue
        yield Property(node.name, node.name, "", (), LawVerdict(LawStatus.SKIPPED, message=why), node.lineno)


def run_laws(
    module: Path, laws: Path | str, stop: threading.Event | None, note: Callable[[Property, int], None]
) -> None:
    """Gives `note` each law as soon as it has been run, with the number of laws."""
    warm_up()
    program = instrument(read_source(module), str(module.resolve()))[1]
    suite = Suite(program, str(laws.resolve()) if isinstance(laws, Path) else None, _text(laws))
    name = str(laws) if isinstance(laws, Path) else tr("Your file of laws")
    require_short(suite.text, name)
    run = _LawsRun(name, note)
    supervisor = Supervisor(
        lambda: law_workers().start("check_file", CheckRequest(suite, run.done), stop=stop)
    )
    supervisor.run(run.follow, run.blame, run.is_done)


class _LawsRun:
    """Takes in the verdicts on a file of laws. One that ends its child fails, and another child goes on."""

    def __init__(self, name: str, note: Callable[[Property, int], None]) -> None:
        self.done = 0
        self._name, self._note = name, note
        self._laws: list[Property] = []

    def is_done(self) -> bool:
        return 0 < len(self._laws) <= self.done

    def follow(self, child: Child) -> None:
        self._laws = _listed(child, self._name)
        while not self.is_done():
            verdict = child.receive(LawVerdict, EXAMPLE_SECONDS)
            self._settle(replace(verdict, message=tr(verdict.message)))

    def blame(self, breach: Breach, child: Child) -> None:
        self._settle(LawVerdict(LawStatus.FAILS, message=str(breach)))

    def _settle(self, verdict: LawVerdict) -> None:
        self.done += 1
        self._note(replace(self._laws[self.done - 1], verdict=verdict), len(self._laws))


def _text(laws: Path | str) -> str:
    return read_source(laws) if isinstance(laws, Path) else laws


def _listed(child: Child, name: str) -> list[Property]:
    try:
        listed = child.receive(Listed, LOADING_SECONDS)
    except Breach as breach:
        listed = Listed([], LoadProblem(str(breach)))
    if (problem := listed.problem) and problem.line:
        raise CollaudoError(
            tr("{name}, line {line}: {cause}", name=name, line=problem.line, cause=problem.message)
        )
    if problem:
        raise CollaudoError(tr("{name} could not be loaded: {cause}", name=name, cause=problem.message))
    if not listed.properties:
        raise CollaudoError(
            tr("{name} has no laws. A law is a function whose name starts with test_.", name=name)
        )
    return listed.properties
