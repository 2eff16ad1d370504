"""Proposes laws for a module, checks them, ranks them, and writes them down.

One child finds the laws, a function at a time, while a second makes mutants of the module. The first then
tries its laws on those, and keeps the ones that say most.
"""

import threading
import time
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import full_path
from collaudo.base.language import tr
from collaudo.generate import destination as tests
from collaudo.measure.messages import Patch
from collaudo.measure.mutants import placed_mutants_of
from collaudo.properties.answers import answers_for
from collaudo.properties.checking import LOADING_SECONDS, Progress, law_workers, warm_up
from collaudo.properties.messages import (
    Finding,
    ModuleLoaded,
    Propose,
    Studied,
    Studying,
    WantsPatches,
)
from collaudo.properties.rendering import lines_of_tests, render, replay_script, sentence_of
from collaudo.properties.results import URGENCY, LawReport, Omission, Property
from collaudo.sandbox import Breach, Child, Supervisor, thread_pool
from collaudo.search.targets import targets

DEFAULT_SECONDS = 20.0

_WRITING_SECONDS = 0.2
_PATIENCE_SECONDS = 10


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
    module = full_path(module)
    proposal = _Proposal(module, deadline, stop or threading.Event(), progress)
    findings = proposal.findings()
    source = render(module, findings, output and output.resolve())
    lines = lines_of_tests(source)
    properties = tuple(_property(module, one, lines[one.claim.name]) for one in findings)
    covered = {name for one in properties for name in one.functions}
    skipped = tuple(one for one in proposal.skipped if one.name not in covered)
    return LawReport(properties, source, skipped, bool(proposal.answers))


def _property(module: Path, finding: Finding, line: int) -> Property:
    claim = finding.claim
    return Property(
        claim.name,
        claim.formula,
        sentence_of(claim),
        claim.functions,
        replace(finding.verdict, message=tr(finding.verdict.message)),
        line,
        claim.promised,
        finding.kills,
        "; ".join(map(str, claim.domain)),
        "; ".join(map(str, claim.tried)),
        finding.question,
        finding.answer,
        replay_script(module, finding),
    )


class _Cutoff(threading.Event):
    """Also counts as set once the time is up, or the user has stopped."""

    def __init__(self, deadline: float, stop: threading.Event) -> None:
        super().__init__()
        self.deadline, self._stop = deadline, stop

    def is_set(self) -> bool:
        return super().is_set() or self._stop.is_set() or time.monotonic() > self.deadline


class _Proposal:
    def __init__(self, module: Path, deadline: float, stop: threading.Event, progress: Progress) -> None:
        self.skipped: list[Omission] = []
        self._module, self._stop, self._progress = module, stop, progress
        self.answers = answers_for(module)
        self._cutoff = _Cutoff(deadline, stop)
        self._found: dict[str, list[Finding]] = {}
        self._done: list[str] = []
        self._studying: str | None = None
        self._is_searched = False
        self._mutating = thread_pool(1)
        self._mutants = self._mutating.submit(self._make_mutants)

    def findings(self) -> list[Finding]:
        """Function by function. Those with a failure come first, and then those with a question."""
        with self._mutating:
            try:
                with suppress(Stopped):
                    self._search()
            finally:
                self._cutoff.set()
        groups = list(filter(None, self._found.values()))
        if self._stop.is_set() and not groups:
            raise Stopped
        groups.sort(key=lambda group: URGENCY.index(group[0].verdict.status))
        return [finding for group in groups for finding in group]

    def _search(self) -> None:
        """A function that brings its process down is left out, and another process takes the rest."""
        Supervisor(self._start).run(self._listen, self._blame, lambda: self._is_searched)

    def _start(self) -> Child:
        left_out = frozenset(one.name for one in self.skipped)
        request = Propose(
            str(self._module), self._cutoff.deadline, frozenset(self._done), left_out, self.answers
        )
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
        for message in child.stream(Studying | Studied | WantsPatches, _PATIENCE_SECONDS):
            match message:
                case Studying(name, left):
                    self._progress(len(self._done), len(self._done) + left + 1)
                    self._studying = name
                    self._done.append(name)
                case Studied(name, findings, omission):
                    self._studying = None
                    self._found[name] = findings
                    if omission:
                        self.skipped.append(replace(omission, reason=tr(omission.reason)))
                case WantsPatches():
                    child.send(self._mutants.result())
        self._is_searched = True

    def _make_mutants(self) -> list[Patch]:
        """None at all if they cannot be made in time: the laws are then chosen without them."""
        with suppress(CollaudoError, Stopped):
            return [trial.patch for trial in placed_mutants_of(self._module, stop=self._cutoff)]
        return []
