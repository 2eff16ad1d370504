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
from collaudo.properties.messages import Alive, CheckRequest, Listed
from collaudo.properties.results import LawReport, LawStatus, LawVerdict, Property
from collaudo.sandbox import Breach, Child, Workers, workers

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
    done = []
    for law, total in verdicts(module, laws, stop):
        done.append(law)
        progress(len(done), total)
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


def verdicts(module: Path, laws: Path | str, stop: threading.Event | None) -> Iterator[tuple[Property, int]]:
    """Each law as soon as it has been run, with the number of laws."""
    warm_up()
    program = instrument(read_source(module), str(module.resolve()))[1]
    suite = Suite(program, str(laws.resolve()) if isinstance(laws, Path) else None, _text(laws))
    name = str(laws) if isinstance(laws, Path) else tr("Your file of laws")
    require_short(suite.text, name)
    listed: list[Property] = []
    done = 0
    while not listed or done < len(listed):
        with law_workers().start("check_file", CheckRequest(suite, done), stop=stop) as child:
            listed = _listed(child, name)
            for law in listed[done:]:
                done += 1
                try:
                    yield replace(law, verdict=_verdict(child)), len(listed)
                except Breach as breach:
                    yield replace(law, verdict=LawVerdict(LawStatus.FAILS, message=str(breach))), len(listed)
                    break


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


def _verdict(child: Child) -> LawVerdict:
    while not (verdict := child.receive(Alive, EXAMPLE_SECONDS).verdict):
        pass
    return replace(verdict, message=tr(verdict.message))
