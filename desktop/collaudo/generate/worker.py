"""The worker that searches: it loads the module with probes, explores it, and writes tests."""

import math
import mmap
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.language import phrase
from collaudo.generate.messages import (
    HUNTING,
    MARKER,
    Directions,
    FoundTests,
    GeneratedTest,
    PossibleBug,
    SearchProgress,
    SearchRequest,
    Untested,
    WantsMutants,
)
from collaudo.generate.mutant_killing import MutantKiller
from collaudo.generate.writing.case_writer import CaseWriter
from collaudo.hosting.host import InterruptingHost
from collaudo.measure.instrument import instrument
from collaudo.measure.messages import PlacedMutant
from collaudo.measure.probes import Probes
from collaudo.sandbox import Heartbeat
from collaudo.sandbox.link import Link
from collaudo.search.broad_catalog import BroadCatalog
from collaudo.search.building import Unbuildable
from collaudo.search.errors import Ending
from collaudo.search.execution import Run, Runner
from collaudo.search.explorer import Explorer
from collaudo.search.faults import possible_bugs
from collaudo.search.loading import IMPORT_STEPS
from collaudo.search.selection import ChosenCase, Quality, Selector
from collaudo.search.shapes import Operation

MARKER_BYTES = 256
PATIENCE = 60  # cases for each mutant, and more with a longer budget
THOROUGH_PATIENCE = 3000
MANY_TESTS = 100
SECONDS_PER_CASE = 0.004
RUNS_PER_CASE = 6
SPARE_SECONDS = 0.7
EXTRA_HUNT = 5000  # executions, but at most five for each one of the search
SLOW_SECONDS = 0.02  # for an execution, which is some fifty times the usual
SPARE_DELAY = 5  # seconds that a stage without a clock may lose to executions slower than that
IDLE_EXECUTIONS = 8000  # with all code covered, the search ends after so many that find nothing


def warm_up() -> None:
    instrument("pass", "<rehearsal>")  # it imports what it needs only when it is first used


def generate(request: SearchRequest, link: Link) -> None:
    job = _SearchJob(request, link, 0.95)
    job.explorer.explore(job.searching)
    job.allow(0.1, 0.5)
    with job.own_errors.contained():
        job.selector.select()
    job.allow(0.03, 0.2)
    bugs: list[PossibleBug] = []
    with job.own_errors.contained():
        bugs += map(job.described, possible_bugs(job.explorer, job.has_time))
    if request.guided and job.may_hunt:
        link.send(WantsMutants())
        mutants = link.receive(list[PlacedMutant])
        job.finish_by(1.05, 0.8)
        job.hunt(mutants, PATIENCE + int(10 * (request.seconds or 0)), Quality.GOOD)
    job.finish_by(1.2, 0.6)
    found = job.found()
    if found.own_errors and not found.tests:
        # A function that takes nothing is called for what it changes, as `install()` and `patch()` are.
        found.suspects = tuple(one.name for one in job.explorer.operations if not one.parameters)
    link.send(replace(found, gaps=list(job.gaps(found.tests)), bugs=bugs))


def complement(request: SearchRequest, link: Link) -> None:
    """A second search, beside `generate`: it gives tests only for code beyond the known goals."""
    job = _SearchJob(request, link, 1)
    job.explorer.explore(job.searching)
    job.allow(0, 0.4)
    job.selector.select_beyond(frozenset(job.known))
    link.send(job.found())


def kill(request: SearchRequest, link: Link) -> None:
    job = _SearchJob(request, link, 0.3)
    job.explorer.explore(job.searching)
    job.finish_by(1, 0)
    survivors = job.hunt(request.mutants, THOROUGH_PATIENCE, Quality.CRASH) if job.may_hunt else {}
    link.send(replace(job.found(), survivors=survivors))


def reach(request: SearchRequest, link: Link) -> None:
    job, goal = _SearchJob(request, link, 1), request.goal or 0
    job.explorer.explore(lambda: goal not in job.explorer.archive.well_covered and job.searching())
    job.allow(0.1, 1)
    job.selector.take_one(goal)
    link.send(job.found())


class _SearchJob:
    def __init__(self, request: SearchRequest, link: Link, share: float) -> None:
        """`share` is the part of the seconds that the search may take."""
        self._request, self._link = request, link
        self._started = time.monotonic()
        self._budget = request.seconds or math.inf
        self._share = share
        self._deadline = self._started + share * self._budget
        self._kills: defaultdict[ChosenCase, list[int]] = defaultdict(list)
        self._heartbeat = Heartbeat(link, self._report)
        self._reported = self._searched = 0
        self._stopped = False
        self.known = set(request.known)
        with open(MARKER, "w+b") as file:
            file.write(bytes(MARKER_BYTES))
            file.flush()
            self._marker = mmap.mmap(file.fileno(), MARKER_BYTES)
        self.runner = Runner(
            Probes.of(Path(request.path)), InterruptingHost(link), scripts=request.scripts, for_tests=True
        )
        self.runner.announce = self._announce
        self.catalog = self._studied()
        self._delay_before = self._delay()
        self.own_errors = self.catalog.own_errors
        for name in request.banned:
            self.catalog.operations.pop(name, None)
        operations = self._operations(request.targets)
        public = [one for one in operations if not one.last_resort]
        self.explorer = Explorer(self.runner, self.catalog, public, request.seed, request.guided)
        if request.guided:
            self.explorer.start_from(request.examples)
        if request.guided and request.may_broaden:
            private = [one for one in operations if one.last_resort] + self._operations(request.private)
            self.explorer.broaden_when_stuck(private, self.known)
        self.selector = Selector(self.explorer, self.has_time, request.samples)
        self.author = CaseWriter(self.explorer, self.catalog)

    def _studied(self) -> BroadCatalog:
        runner = self.runner
        runner.probes.reset(IMPORT_STEPS)
        report = runner.host.call_patiently(
            BroadCatalog, runner.module, runner.probes.program.source, runner.path
        )
        if report.error:
            raise report.error
        catalog: BroadCatalog = report.result
        return catalog

    def _operations(self, names: tuple[str, ...]) -> list[Operation]:
        """A special method that only Python calls, such as `__get__`, is chosen along with its class."""
        listed = [one for name, one in self.catalog.operations.items() if name.removesuffix("=") in names]
        special = [
            one
            for one in self.catalog.protocols
            if one.name in names or one.name.partition(".__")[0] in names
        ]
        return [one for one in listed + special if one.has_code and one.name not in self._request.banned]

    @property
    def may_hunt(self) -> bool:
        return not self._stopped and HUNTING not in self._request.banned

    def searching(self) -> bool:
        executions, limit, explorer = self.runner.executions, self._request.executions, self.explorer
        self._searched = executions
        if seconds := self._request.seconds:
            # Every case that was kept has yet to be written, replayed and measured, within the same budget.
            for_each = max(SECONDS_PER_CASE, RUNS_PER_CASE * self.runner.seconds / (executions + 1))
            overrun = len(explorer.archive.entries) * for_each - SPARE_SECONDS
            self._budget = min(seconds, max(seconds - overrun, seconds / 2))
            self._deadline = self._started + self._share * self._budget
            explorer.keep_pace((time.monotonic() - self._started) / self._budget)
        if explorer.archive.code <= explorer.archive.covered:
            if executions - explorer.last_progress > max(IDLE_EXECUTIONS, explorer.last_progress):
                return False
            if time.monotonic() - self._started > 0.5 * self._budget:
                return False  # the rest of the time is better spent on mutants
        # However slow the start was, every operation gets a few tries.
        is_starting = executions + 100 * self.runner.interrupted < min(5 * len(explorer.operations), 400)
        in_time = self.has_time() or is_starting
        return in_time and not self._stopped and (limit is None or executions < limit)

    def allow(self, share: float, seconds: float) -> None:
        """Gives the next stage a share of the budget and some seconds more."""
        self._report()
        self._delay_before = self._delay()
        if self._stopped:
            self._deadline = time.monotonic() + seconds
        else:
            self._deadline = max(self._deadline, time.monotonic()) + share * self._budget + seconds

    def finish_by(self, share: float, seconds: float) -> None:
        """Gives the next stage until so long after the start."""
        self._delay_before = self._delay()
        self._deadline = self._started + share * self._budget + seconds

    def hunt(self, mutants: list[PlacedMutant], patience: int, tolerance: Quality) -> dict[int, int]:
        searched = self._request.executions or math.inf
        limit = self.runner.executions + 2 * searched + min(EXTRA_HUNT, 5 * searched)

        def going() -> bool:
            return self.has_time() and not self._stopped and self.runner.executions < limit

        hunter = MutantKiller(self.explorer, self.selector, self.author.observer, going, tolerance)
        self._announce(HUNTING)
        self.runner.announce = lambda name: None
        with self.own_errors.contained():
            hunter.hunt(mutants, patience)
        self.runner.announce = self._announce
        for number, choice in hunter.killers.items():
            self._kills[choice].append(number)
        return hunter.attempts

    def has_time(self) -> bool:
        now, request = self._heartbeat.beat(), self._request
        if not request.seconds and self._delay() - self._delay_before > SPARE_DELAY:
            return False
        return now < self._deadline

    def _delay(self) -> float:
        """It grows only while calls are very slow or hang, so other modules do not depend on the computer."""
        return time.process_time() + self.runner.interrupted / 2 - SLOW_SECONDS * self.runner.executions

    def found(self) -> FoundTests:
        order, chosen = {name: at for at, name in enumerate(self.catalog.operations)}, self.selector.chosen
        chosen.sort(
            key=lambda one: (
                order.get(one.run.case[-1].operation.name, len(order)),
                bool(one.run.error),
                one.realistic,
            )
        )
        self.explorer.archive.watch_mutants(False)
        tests: list[GeneratedTest] = []
        covered: set[int] = set()
        for choice in chosen:
            # Writing and checking a very long file takes seconds: late, only what covers more is added.
            late = not self.has_time() and len(chosen) > MANY_TESTS and not self._kills[choice]
            goals = choice.goals - self.explorer.archive.weak
            if not (late and goals <= covered) and (test := self._written(choice)):
                covered |= goals
                test.kills, test.goals = self._kills[choice], goals & self.explorer.archive.code
                tests.append(test)
        fixture, imports = self.author.fixture(), self.author.names.imports
        return FoundTests(
            tests, imports, fixture, self.runner.is_script, own_errors=self.own_errors.tracebacks
        )

    def _written(self, choice: ChosenCase) -> GeneratedTest | None:
        with self.own_errors.contained(choice.run.case[-1].operation.name):
            return self.author.write(choice)
        return None

    def described(self, run: Run) -> PossibleBug:
        hangs = run.ending is Ending.RAN_AWAY and not isinstance(run.error, RecursionError)
        problem = "" if hangs else _error(run)
        return PossibleBug(run.case[-1].operation.name, problem, run.line, self.author.as_source(run.case))

    def gaps(self, tests: list[GeneratedTest]) -> Iterator[Untested]:
        tested = {test.target for test in tests}
        for name in self._request.targets if self.runner.is_script else ():
            if name not in vars(self.runner.module) and "." not in name:
                yield Untested(name, phrase("it is defined only after the program has asked for input"))
        tried = {entry.run.case[-1].operation.name for entry in self.explorer.archive.entries}
        lost = self.own_errors.operations.intersection(self._request.targets) - tested
        for name in sorted(lost):
            yield Untested(name, phrase("Collaudo made an error of its own on it"))
        for name in dict.fromkeys(one.name for one in self.explorer.operations):
            if name in tested or name in lost or name.removesuffix("=") not in self._request.targets:
                continue
            failure = self.explorer.failures.get(name)
            if kind := self.author.unwritable.get(name):
                yield Untested(name, phrase("returns a {detail}, which cannot be written down"), kind)
            elif isinstance(failure, str):
                yield Untested(name, phrase("needs a {detail}, and no way to prepare one was found"), failure)
            elif failure is None and name in tried:
                yield Untested(name, phrase("it does not do the same from one run to the next"))
            elif failure is None:
                yield Untested(name, phrase("there was no time left to try it"))
            elif failure.refusal:
                yield Untested(name, "{detail}", str(failure.refusal))
            elif failure.ending is Ending.RAN_AWAY:
                yield Untested(name, phrase("it did not end on any input that was tried"))
            elif failure.error and not isinstance(failure.error, Unbuildable):
                yield Untested(name, phrase("no input was found that it accepts ({detail})"), _error(failure))
            elif failure.error:
                yield Untested(name, phrase("no way was found to build its arguments"))
            else:
                yield Untested(name, phrase("it takes too long to be part of a test"))

    def _report(self) -> None:
        """Tells the parent how far the search is, and hears whether the user has stopped it."""
        covered = self.explorer.archive.covered
        hits = frozenset(covered) if len(covered) != self._reported else None
        self._reported = len(covered)
        self._link.send(SearchProgress(self._searched, hits, self.explorer.archive.code <= covered))
        directions = self._link.receive(Directions)
        self._stopped = not directions.go_on
        self.known.update(directions.known)

    def _announce(self, name: str) -> None:
        self._marker[:] = name.encode()[:MARKER_BYTES].ljust(MARKER_BYTES, b"\0")


def _error(run: Run) -> str:
    try:
        return re.sub(r" at 0x\w+", "", f"{type(run.error).__name__}: {run.error}")[:160].removesuffix(": ")
    except Exception:
        return type(run.error).__name__
