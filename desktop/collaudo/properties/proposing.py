"""Proposes laws for a module, checks them, ranks them, and writes them down."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.generate import destination as tests
from collaudo.generate.targets import targets
from collaudo.measure.messages import Patch
from collaudo.measure.mutation.mutants import trials_of
from collaudo.properties.checking import LOADING_SECONDS, Progress, law_workers, verdicts, warm_up
from collaudo.properties.laws.claims import Finding
from collaudo.properties.laws.rendering import render, sentence_of
from collaudo.properties.messages import Alive, Kills, Mutants, Propose, Studied, Studying, WantsMutants
from collaudo.properties.results import Omission, Property, Report, Status
from collaudo.sandbox import Breach, Child

DEFAULT_SECONDS = 20.0

_SEARCH_SHARE = 0.8
_PATIENCE_SECONDS = 6


def destination(module: Path) -> Path:
    beside_tests = tests.destination(module)
    return beside_tests.with_stem(f"{beside_tests.stem}_properties")


def propose(
    module: Path,
    seconds: float = DEFAULT_SECONDS,
    *,
    output: Path | None = None,
    stop: threading.Event | None = None,
    progress: Progress = lambda done, total: None,
) -> Report:
    """Nothing is written: the report's source is what belongs in `output`."""
    warm_up()
    if not targets(module):
        raise CollaudoError(tr("{path} has no functions or classes to test.", path=module))
    module = module.parent.resolve() / module.name
    deadline = time.monotonic() + seconds
    harvest, abandon = _Harvest(), threading.Event()
    with ThreadPoolExecutor(1) as background:
        mutants = background.submit(lambda: [trial.patch for trial in trials_of(module, stop=abandon)])
        try:
            _search(
                module, _SEARCH_SHARE * seconds, harvest, mutants, stop, lambda share: progress(share, 1.5)
            )
        finally:
            abandon.set()
    findings = _confirmed(
        module, harvest.ranked(), deadline, stop, lambda share: progress(1 + share / 2, 1.5)
    )
    source = render(module, findings, output and output.resolve())
    lines = {
        line[4:].partition("(")[0]: at + 1 for at, line in enumerate(source.split("\n")) if line[:4] == "def "
    }
    properties = [
        Property(
            claim.name,
            claim.formula,
            sentence_of(claim),
            claim.functions,
            replace(finding.verdict, message=tr(finding.verdict.message)),
            lines[claim.name],
            claim.promised,
            harvest.kills.get(claim.name),
        )
        for finding in findings
        for claim in [finding.claim]
    ]
    return Report(tuple(properties), source, tuple(harvest.skipped))


@dataclass
class _Harvest:
    findings: dict[str, Finding] = field(default_factory=dict)
    kills: dict[str, int] = field(default_factory=dict)
    skipped: list[Omission] = field(default_factory=list)
    done: set[str] = field(default_factory=set)
    studying: str | None = None

    def ranked(self) -> list[Finding]:
        """Failures first, and then by the mutants killed."""
        kept = [
            one
            for name, one in self.findings.items()
            if one.claim.promised or not one.claim.slight or self.kills.get(name) != 0
        ]
        return sorted(
            kept, key=lambda one: (one.verdict.status is Status.HOLDS, -self.kills.get(one.claim.name, 0))
        )


def _search(
    module: Path,
    seconds: float,
    harvest: _Harvest,
    mutants: "Future[list[Patch]]",
    stop: threading.Event | None,
    progress: Callable[[float], None],
) -> None:
    """A function that brings its process down is left out, and another process takes the rest."""
    deadline = None
    while True:
        request = Propose(
            str(module),
            deadline - time.monotonic() if deadline else seconds,
            frozenset(harvest.done),
            frozenset(one.name for one in harvest.skipped),
        )
        with law_workers().start("propose", request, stop=stop) as child:
            deadline = deadline or time.monotonic() + seconds
            try:
                return _listen(child, harvest, mutants, deadline, stop, progress)
            except Breach as breach:
                if harvest.studying:
                    harvest.skipped.append(Omission(harvest.studying, str(breach)))
                    harvest.studying = None
                elif harvest.done:
                    return None  # a mutant did it, and only the ranking is cut short
                else:
                    raise CollaudoError(
                        tr("{path} cannot be imported. {cause}", path=module, cause=breach)
                    ) from breach


def _listen(
    child: Child,
    harvest: _Harvest,
    mutants: "Future[list[Patch]]",
    deadline: float,
    stop: threading.Event | None,
    progress: Callable[[float], None],
) -> None:
    child.receive(Alive, LOADING_SECONDS)
    for message in child.stream(Alive | Studying | Studied | WantsMutants | Kills, _PATIENCE_SECONDS):
        match message:
            case Studying(name, left):
                progress(len(harvest.done) / (len(harvest.done) + left))
                harvest.studying = name
                harvest.done.add(name)
            case Studied(findings, omission):
                harvest.studying = None
                harvest.findings |= {one.claim.name: one for one in findings}
                harvest.skipped += [replace(omission, reason=tr(omission.reason))] if omission else []
            case Kills(name, count):
                harvest.kills[name] = count
            case WantsMutants():
                child.send(Mutants(_awaited(mutants, deadline, stop)))


def _awaited(mutants: "Future[list[Patch]]", deadline: float, stop: threading.Event | None) -> list[Patch]:
    """None at all if they cannot be made in time: the laws are then in the catalogue's order."""
    deadline = max(deadline, time.monotonic() + 1)
    while not mutants.done() and time.monotonic() < deadline:
        if (stop or threading.Event()).wait(0.02):
            raise Stopped
    return mutants.result() if mutants.done() and not mutants.exception() else []


def _confirmed(
    module: Path,
    findings: list[Finding],
    deadline: float,
    stop: threading.Event | None,
    progress: Callable[[float], None],
) -> list[Finding]:
    """Runs the written tests themselves, while there is time, since Hypothesis will meet other examples."""
    holding = [one for one in findings if one.verdict.status is Status.HOLDS]
    confirmed: dict[str, Finding | None] = {}
    if holding and time.monotonic() < deadline:
        for finding, (checked, _) in zip(
            holding, verdicts(module, render(module, holding), stop), strict=False
        ):
            new, old = checked.verdict, finding.verdict
            if new.status is Status.HOLDS:
                total = replace(
                    old, examples=old.examples + new.examples, rejected=old.rejected + new.rejected
                )
                confirmed[checked.name] = replace(finding, verdict=total)
            elif (
                finding.claim.promised
                and new.counterexample
                and new.message.startswith(("assert", "AssertionError"))
            ):
                confirmed[checked.name] = replace(finding, verdict=new)
            else:
                confirmed[checked.name] = None
            progress(len(confirmed) / len(holding))
            if time.monotonic() > deadline:
                break
    kept = [one for finding in findings if (one := confirmed.get(finding.claim.name, finding))]
    return sorted(kept, key=lambda one: one.verdict.status is Status.HOLDS)
