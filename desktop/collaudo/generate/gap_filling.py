"""Generates only the tests that a project lacks: those that reach a new line or catch a new mutant."""

import textwrap
import threading
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from collaudo.generate.generator import Filling, Generation, Options, Progress, generate
from collaudo.generate.layout import WIDTH
from collaudo.measure import engine
from collaudo.measure.results import Measurement, Mutant, Mutation, UnsavedTests
from collaudo.measure.strong import judge_mutants

MAX_NAMED_MUTANTS = 3


class Achieved(Struct, frozen=True):
    """What a project's own tests do for one of its modules."""

    goals: frozenset[int]
    lines: frozenset[int]
    """Those that they run."""
    survivors: frozenset[Mutant]
    """The mutants that they do not catch."""

    @classmethod
    def of(cls, measurement: Measurement, mutation: Mutation) -> "Achieved":
        survivors = frozenset(one.mutant for one in mutation.mutants if not one.caught)
        return cls(measurement.goals, frozenset(measurement.executed), survivors)


def fill_gaps(
    module: Path,
    achieved: Achieved,
    options: Options,
    *,
    stop: threading.Event | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Generation:
    """Each test says in a comment what it adds, and `fillings` says the same. There may be no tests."""
    options = replace(options, known=achieved.goals, mutants=achieved.survivors)
    generation = generate(module, options, stop=stop, progress=progress)
    fillings = _fillings(generation, achieved) if generation.tests else {}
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


def _fillings(generation: Generation, achieved: Achieved) -> dict[str, Filling]:
    """By the test's name. A line or a mutant is credited to one test only."""
    module, measurement = generation.suite.module, generation.measurement
    mutation = judge_mutants(
        module, UnsavedTests(generation.source), only=list(achieved.survivors), measurement=measurement
    )
    caught: dict[str, list[Mutant]] = {}
    for judged in mutation.mutants:
        if judged.caught:
            caught.setdefault(judged.killer, []).append(judged.mutant)
    fillings, reached = {}, set(achieved.lines)
    # The tests that catch mutants are kept in any case, so they go first and may make others needless.
    for test in sorted(measurement.tests, key=lambda one: (one.name not in caught, -len(one.covers))):
        lines = sorted(set(test.covers) - reached)
        if lines or test.name in caught:
            reached.update(lines)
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
