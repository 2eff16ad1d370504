"""Generates a pytest file for a module: starts the search in a child, then checks the tests it gives."""

import math
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import wait
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.error_log import log_text
from collaudo.base.files import full_path, read_source
from collaudo.base.language import tr
from collaudo.generate import children
from collaudo.generate.messages import FoundTests, PossibleBug, SearchProgress, SearchRequest, Skipped
from collaudo.generate.project_examples import examples_around
from collaudo.generate.second_search import SecondSearch
from collaudo.generate.suite import GeneratedSuite
from collaudo.measure import engine
from collaudo.measure.instrument import instrument
from collaudo.measure.messages import PlacedMutant
from collaudo.measure.mutants import placed_mutants_of
from collaudo.measure.results import Line, Measurement, Mutant, Outcome, UnsavedTests
from collaudo.sandbox import thread_pool
from collaudo.search.targets import chosen, targets

DEFAULT_SECONDS = 5.0
MUTANT_WAIT_SECONDS = 0.7


class Options(Struct, frozen=True):
    only: tuple[str, ...] = ()
    seconds: float | None = None
    executions: int | None = None
    """Without `seconds`, the same seed then gives the same file."""
    seed: int = 0
    guided: bool = True
    """False gives feedback-directed random testing, without steering or mutants."""
    scripts: bool = True
    """False refuses a module that asks for input as it is imported."""
    cores: int = 2
    """With 1, there is no second search."""
    known: frozenset[int] = frozenset()
    """The goals that other tests reach already."""
    mutants: frozenset[Mutant] | None = None
    """The only mutants to look for killers of."""


class Progress(Struct, frozen=True):
    seconds: float
    executions: int
    covered: int
    total: int
    """Instructions."""
    lines: dict[int, Line]


class Filling(Struct, frozen=True):
    """What one test adds to a project's own tests."""

    test: str
    lines: tuple[int, ...]
    mutants: tuple[Mutant, ...]


class Generation(Struct, frozen=True):
    suite: GeneratedSuite
    source: str
    """For a place from which the module can be imported; `suite.source(output)` suits any place."""
    skipped: list[Skipped]
    possible_bugs: list[PossibleBug]
    measurement: Measurement
    executions: int
    own_errors: int = 0
    """How many errors of Collaudo's own were logged. Each cost an input or a test."""
    fillings: tuple[Filling, ...] = ()
    """Only from `fill_gaps`."""

    @property
    def tests(self) -> int:
        return len(self.suite.tests)


def warm_up() -> None:
    """Starts a worker process in the background, so that the first generation begins sooner."""
    children.searchers().warm()


def generate(
    module: Path,
    options: Options,
    *,
    stop: threading.Event | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Generation:
    """Searches the module and gives tests that pass. Setting `stop` ends the search, and keeps its finds."""
    started, module = time.monotonic(), full_path(module)
    warm_up()
    names = chosen(module, options.only)
    seconds = DEFAULT_SECONDS if options.seconds is None and options.executions is None else options.seconds
    request = SearchRequest(
        str(module), names, seconds, options.executions, options.seed, options.guided, options.scripts
    )
    if options.guided:
        everything = targets(module)
        is_whole = all(one.private or one.name in names for one in everything)
        private = tuple(one.name for one in everything if one.name not in names) if is_whole else ()
        request = replace(request, private=private, known=options.known, samples=options.mutants is None)
        request = replace(request, examples=examples_around(module, names))
    latest, abandon = Progress(0, 0, 0, 0, {}), threading.Event()
    has_spare_core = options.guided and not options.executions and min(options.cores, os.cpu_count() or 1) > 1

    def heard(beat: SearchProgress) -> None:
        nonlocal latest
        if not latest.seconds:
            children.replayers().warm()
            engine.warm_up()
        elapsed = time.monotonic() - started
        if has_spare_core and not (stop and stop.is_set()):
            second.follow(beat, elapsed)
        latest = replace(latest, seconds=elapsed, executions=beat.executions + second.executions)
        if progress and (beat.hits is not None or not latest.lines):
            plan, hits = instrumented.result()[0], beat.hits or frozenset()
            figure = plan.figures(hits)["instruction"]
            latest = replace(latest, covered=figure.covered, total=figure.total or 0, lines=plan.lines(hits))
        if progress:
            progress(latest)

    def mutants() -> list[PlacedMutant]:
        """Without them the tests are a little weaker, which is no reason to be late or to give none."""
        deadline = started + (seconds or math.inf) + MUTANT_WAIT_SECONDS
        while not trials.done() and time.monotonic() < deadline and not (stop and stop.is_set()):
            wait([trials], 0.05)
        ready = trials.result() if trials.done() and not trials.exception() else []
        return [one for one in ready if options.mutants is None or one.patch.mutant in options.mutants]

    with thread_pool(1) as background, thread_pool(1) as beside:
        second = SecondSearch(request, beside)
        instrumented = background.submit(instrument, read_source(module), str(module))
        trials = background.submit(
            lambda: list(placed_mutants_of(module, stop=abandon) if options.guided else ())
        )
        try:
            found = children.search("generate", request, stop, heard, mutants)
        finally:
            abandon.set()
            second.stop()
        found = second.added_to(found)
    for text in found.own_errors:
        log_text(f"While generating tests for {module}:\n{text}")
    suite, measurement = _verified(module, found)
    bugs = [replace(bug, problem=bug.problem or tr("It does not end.")) for bug in found.bugs]
    skipped = _skipped(found, suite)
    return Generation(
        suite, suite.source(), skipped, bugs, measurement, latest.executions, len(found.own_errors)
    )


def _verified(module: Path, found: FoundTests) -> tuple[GeneratedSuite, Measurement]:
    """Drops the tests that do not repeat or that fail under pytest, and measures the rest."""
    suite = children.replayed(module, found)
    while True:
        measurement = engine.measure(module, UnsavedTests(suite.source()))
        if measurement.problem:
            log_text(f"The tests generated for {module} do not load: {measurement.problem.message}")
        passed = {verdict.name for verdict in measurement.tests if verdict.outcome is Outcome.PASSED}
        if all(test.name in passed for test in suite.tests):
            return suite, measurement
        suite = replace(suite, tests=[test for test in suite.tests if test.name in passed])


def _skipped(found: FoundTests, suite: GeneratedSuite) -> list[Skipped]:
    skipped = [Skipped(gap.name, tr(gap.sentence, detail=gap.detail)) for gap in found.gaps]
    kept = {test.target for test in suite.tests}
    lost = dict.fromkeys(test.target for test in found.tests if test.target not in kept)
    return skipped + [Skipped(name, tr("it does not do the same from one run to the next")) for name in lost]
