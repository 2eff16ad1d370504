"""Generates only the tests that a project lacks: those that reach a new line or catch a new mutant."""

import textwrap
import threading
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.files import read_source
from collaudo.generate.generator import Filling, Generation, Options, Progress, generate
from collaudo.generate.layout import WIDTH
from collaudo.measure import engine
from collaudo.measure.instrument import instrument
from collaudo.measure.results import Mutant, UnsavedTests
from collaudo.measure.strong import judge_mutants

MAX_NAMED_MUTANTS = 3


class Missed(Struct, frozen=True):
    """What a project's own tests miss in one of its modules."""

    lines: frozenset[int]
    """Those that they never run."""
    mutants: frozenset[Mutant]
    """Those that they do not catch."""


def fill_gaps(
    module: Path,
    missed: Missed,
    options: Options,
    *,
    stop: threading.Event | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Generation:
    """Each test says in a comment what it adds, and `fillings` says the same. There may be no tests."""
    options = replace(options, known=_finished_goals(module, missed), mutants=missed.mutants)
    generation = generate(module, options, stop=stop, progress=progress)
    fillings = _fillings(generation, missed) if generation.tests else {}
    tests = [
        replace(test, comment=f"{test.comment}\n{_described(fillings[test.name])}".strip())
        for test in generation.suite.tests
        if test.name in fillings
    ]
    suite = replace(generation.suite, tests=tests)
    return replace(
        generation,
        suite=suite,
        source=suite.source(),
        measurement=engine.measure(module, UnsavedTests(suite.source())),
        fillings=tuple(fillings.values()),
    )


def _finished_goals(module: Path, missed: Missed) -> frozenset[int]:
    """The blocks and branches of the functions in which nothing is missed."""
    plan = instrument(read_source(module), str(module.absolute()))[0]
    unfinished = {
        one.function.partition(".<")[0] for one in plan.regions if not missed.lines.isdisjoint(one.parts)
    }
    unfinished |= {mutant.function for mutant in missed.mutants}
    goals = [(one.function, one.goal) for one in plan.regions] + [
        (one.function, one.goal) for one in plan.branches
    ]
    return frozenset(goal for function, goal in goals if function.partition(".<")[0] not in unfinished)


def _fillings(generation: Generation, missed: Missed) -> dict[str, Filling]:
    """By the test's name. A line or a mutant is credited to one test only."""
    module, measurement = generation.suite.module, generation.measurement
    mutation = judge_mutants(
        module, UnsavedTests(generation.source), only=list(missed.mutants), measurement=measurement
    )
    caught: dict[str, list[Mutant]] = {}
    for judged in mutation.mutants:
        if judged.caught:
            caught.setdefault(judged.killer, []).append(judged.mutant)
    fillings, unreached = {}, set(missed.lines)
    # The tests that catch mutants are kept in any case, so they go first and may make others needless.
    for test in sorted(measurement.tests, key=lambda one: (one.name not in caught, -len(one.covers))):
        lines = sorted(unreached.intersection(test.covers))
        if lines or test.name in caught:
            unreached.difference_update(lines)
            fillings[test.name] = Filling(test.name, tuple(lines), tuple(caught.get(test.name, ())))
    return {test.name: fillings[test.name] for test in measurement.tests if test.name in fillings}


def _described(filling: Filling) -> str:
    def brief(code: str) -> str:
        return textwrap.shorten(code, 40, placeholder="…")

    sentences = []
    if filling.lines:
        noun = "line" if len(filling.lines) == 1 else "lines"
        sentences.append(f"Reaches {noun} {', '.join(map(str, filling.lines))}.")
    for mutant in filling.mutants[:MAX_NAMED_MUTANTS]:
        sentences.append(
            f"Catches `{brief(mutant.after)}` for `{brief(mutant.before)}` on line {mutant.line}."
        )
    if more := filling.mutants[MAX_NAMED_MUTANTS:]:
        sentences.append(f"Further mutants that it catches: {len(more)}.")
    return "\n".join(textwrap.fill(sentence, WIDTH - len("    # ")) for sentence in sentences)
