"""Proposes laws for a module, checks them, ranks them, and writes them down.

One child finds the laws, a function at a time, and then counts the mutants that they kill. Meanwhile a
second makes those mutants, and a third runs the written tests, since Hypothesis will meet other examples.
"""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.generate import destination as tests
from collaudo.measure.messages import Patch
from collaudo.measure.mutants import placed_mutants_of
from collaudo.properties.checking import LOADING_SECONDS, Progress, law_workers, run_laws, warm_up
from collaudo.properties.messages import (
    Finding,
    Kills,
    ModuleLoaded,
    Propose,
    Studied,
    Studying,
    WantsPatches,
)
from collaudo.properties.rendering import lines_of_tests, render, sentence_of
from collaudo.properties.results import LawReport, LawStatus, LawVerdict, Omission, Property
from collaudo.sandbox import Breach, Child, Supervisor
from collaudo.search.targets import targets

DEFAULT_SECONDS = 20.0

_WRITING_SECONDS = 0.2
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
) -> LawReport:
    """Nothing is written: the report's source belongs in `output`. `stop` keeps the laws found so far."""
    deadline = time.monotonic() + seconds - _WRITING_SECONDS
    warm_up()
    if not targets(module):
        raise CollaudoError(tr("{path} has no functions or classes to test.", path=module))
    module = module.parent.resolve() / module.name
    proposal = _Proposal(module, deadline, stop or threading.Event(), progress)
    findings = proposal.findings()
    source = render(module, findings, output and output.resolve())
    lines = lines_of_tests(source)
    properties = [
        Property(
            claim.name,
            claim.formula,
            sentence_of(claim),
            claim.functions,
            replace(finding.verdict, message=tr(finding.verdict.message)),
            lines[claim.name],
            claim.promised,
            proposal.kills.get(claim.name),
        )
        for finding in findings
        for claim in [finding.claim]
    ]
    covered = {name for one in properties for name in one.functions}
    skipped = [one for one in proposal.skipped if one.name not in covered]
    return LawReport(tuple(properties), source, tuple(skipped))


class _Cutoff(threading.Event):
    """Also counts as set once the time is up, or the user has stopped."""

    def __init__(self, deadline: float, stop: threading.Event) -> None:
        super().__init__()
        self.deadline, self._stop = deadline, stop

    def is_set(self) -> bool:
        return super().is_set() or self._stop.is_set() or time.monotonic() > self.deadline


class _Proposal:
    def __init__(self, module: Path, deadline: float, stop: threading.Event, progress: Progress) -> None:
        self.kills: dict[str, int] = {}
        self.skipped: list[Omission] = []
        self._module, self._stop, self._progress = module, stop, progress
        self._cutoff, self._no_mutants = _Cutoff(deadline, stop), _Cutoff(deadline, stop)
        self._found: dict[str, Finding] = {}
        self._second_verdicts: dict[str, LawVerdict] = {}
        self._done: list[str] = []
        self._studying: str | None = None
        self._is_searched = False
        self._mutating, self._checking = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._mutants = self._mutating.submit(self._make_mutants)
        self._checks: list[Future[None]] = []

    def findings(self) -> list[Finding]:
        """Failures first, and then by the mutants killed."""
        with self._mutating, self._checking:
            try:
                with suppress(Stopped):
                    self._search()
                self._no_mutants.set()
                for check in self._checks:
                    check.result()
            finally:
                self._no_mutants.set()
                self._cutoff.set()
        if self._stop.is_set() and not self._found:
            raise Stopped
        kept = filter(None, map(self._settled, self._found.values()))
        return sorted(
            kept, key=lambda one: (one.verdict.status is LawStatus.HOLDS, -self.kills.get(one.claim.name, 0))
        )

    def _search(self) -> None:
        """A function that brings its process down is left out, and another process takes the rest."""
        Supervisor(self._start).run(self._listen, self._blame, lambda: self._is_searched)

    def _start(self) -> Child:
        left_out = frozenset(one.name for one in self.skipped)
        request = Propose(str(self._module), self._cutoff.deadline, frozenset(self._done), left_out)
        return law_workers().start("propose", request, stop=self._stop)

    def _blame(self, breach: Breach, child: Child) -> None:
        if self._studying:
            self.skipped.append(Omission(self._studying, str(breach)))
            self._studying = None
        elif self._done:
            self._is_searched = True  # a mutant did it, and only the ranking is cut short
        else:
            raise CollaudoError(
                tr("{path} cannot be imported. {cause}", path=self._module, cause=breach)
            ) from breach

    def _listen(self, child: Child) -> None:
        child.receive(ModuleLoaded, LOADING_SECONDS)
        for message in child.stream(Studying | Studied | WantsPatches | Kills, _PATIENCE_SECONDS):
            match message:
                case Studying(name, left):
                    self._progress(len(self._done), len(self._done) + left + 1)
                    self._studying = name
                    self._done.append(name)
                case Studied(findings, omission):
                    self._studying = None
                    self.skipped += [replace(omission, reason=tr(omission.reason))] if omission else []
                    self._found = self._found | {one.claim.name: one for one in findings}  # `_check` reads it
                    self._checks.append(self._checking.submit(self._check))
                case WantsPatches():
                    child.send(self._mutants.result())
                case Kills(name, count):
                    self.kills[name] = count
        self._is_searched = True

    def _make_mutants(self) -> list[Patch]:
        """None at all if they cannot be made in time: the laws are then in the order found."""
        with suppress(CollaudoError, Stopped):
            return [trial.patch for trial in placed_mutants_of(self._module, stop=self._no_mutants)]
        return []

    def _check(self) -> None:
        """Runs the written tests of the laws that have been found to hold since the last call."""
        batch = [
            one
            for name, one in self._found.items()
            if one.verdict.status is LawStatus.HOLDS and name not in self._second_verdicts
        ]
        if batch and not self._cutoff.is_set():
            with suppress(Stopped):
                run_laws(self._module, render(self._module, batch), self._cutoff, self._note_second_verdict)

    def _note_second_verdict(self, law: Property, total: int) -> None:
        self._second_verdicts[law.name] = law.verdict

    def _settled(self, finding: Finding) -> Finding | None:
        """With what its written test showed. None if it is not worth stating after all."""
        claim, first, second = finding.claim, finding.verdict, self._second_verdicts.get(finding.claim.name)
        if claim.slight and not claim.promised and self.kills.get(claim.name) == 0:
            return None
        if not second:
            return finding
        if second.status is LawStatus.HOLDS:
            examples, rejected = first.examples + second.examples, first.rejected + second.rejected
            return replace(finding, verdict=replace(first, examples=examples, rejected=rejected))
        broken = second.counterexample and second.message.startswith(("assert", "AssertionError"))
        return replace(finding, verdict=second) if claim.promised and broken else None
