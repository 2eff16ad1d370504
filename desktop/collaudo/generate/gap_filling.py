"""Generates only the tests that a project lacks: those that reach a new line or catch a new mutant."""

import threading
from collections.abc import Callable, Sequence
from os.path import commonprefix
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.generate.generator import Filling, Generation, Options, Progress, generate
from collaudo.measure import engine
from collaudo.measure.instrument import instrument
from collaudo.measure.plan import Plan
from collaudo.measure.project.session import ProjectSession
from collaudo.measure.results import Mutant, Mutation, Outcome, UnsavedTests
from collaudo.measure.strong import judge_mutants
from collaudo.search.targets import goals_by_function

MAX_NAMED_LINES = 8
MAX_CODE = 26  # characters, so that a comment fits on its line


class Missed(Struct, frozen=True):
    """What a project's own tests miss in one of its modules."""

    lines: frozenset[int]
    """Those that they never run."""
    mutants: frozenset[Mutant]
    """Those that they do not catch."""


def missed_by_project(
    source: Path,
    modules: Sequence[Path],
    *,
    stop: threading.Event | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[Path, Missed]:
    """Runs the project's own tests on `source`, a file or a folder, and then on the mutants of `modules`."""
    paths = {module: module.resolve() for module in modules}
    with ProjectSession(source.resolve()) as session:
        measurement = session.measure(stop=stop, progress=progress)
        mutations = session.judge_mutants(only_files=list(paths.values()), stop=stop, progress=progress)
    if measurement.tests and not any(test.outcome is Outcome.PASSED for test in measurement.tests):
        first = measurement.tests[0]
        raise CollaudoError(
            tr(
                "None of the project's own tests passes, so what they miss is not known. {name}: {cause}",
                name=first.name,
                cause=first.message.partition("\n")[0],
            )
        )
    return {
        module: Missed(
            frozenset(measurement.files[path].missing),
            frozenset(one.mutant for one in mutations.get(path, Mutation(())).mutants if not one.caught),
        )
        for module, path in paths.items()
        if path in measurement.files
    }


def fill_gaps(
    module: Path,
    missed: Missed,
    options: Options,
    *,
    stop: threading.Event | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Generation:
    """Each test says in a comment what it adds, and `fillings` says the same. There may be no tests."""
    plan = instrument(read_source(module), str(module.absolute()))[0]
    unfinished = _unfinished(plan, missed)
    known = frozenset(
        goal for name, goals in goals_by_function(plan).items() if name not in unfinished for goal in goals
    )
    options = replace(options, known=known, mutants=missed.mutants)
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
        skipped=[one for one in generation.skipped if one.name in unfinished],
    )


def _unfinished(plan: Plan, missed: Missed) -> set[str]:
    """The functions in which something is missed."""
    with_lines = {one.function for one in plan.regions if not missed.lines.isdisjoint(one.parts)}
    return {name.partition(".<")[0] for name in with_lines} | {mutant.function for mutant in missed.mutants}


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
    """At most two short lines. The JSON has the whole lists."""
    sentences = []
    if lines := filling.lines:
        others = f" and {len(lines) - MAX_NAMED_LINES} more" if len(lines) > MAX_NAMED_LINES else ""
        noun = "line" if len(lines) == 1 else "lines"
        sentences.append(f"Reaches {noun} {', '.join(map(str, lines[:MAX_NAMED_LINES]))}{others}.")
    if mutants := filling.mutants:
        plainest = min(mutants, key=lambda one: max(len(one.before), len(one.after)))
        before, after = _where_they_differ(plainest.before, plainest.after)
        change = f"`{after}` for `{before}`" if after else f"the removal of `{before}`"
        others = f", and {len(mutants) - 1} more" if mutants[1:] else ""
        sentences.append(f"Catches {change} on line {plainest.line}{others}.")
    return "\n".join(sentences)


def _where_they_differ(before: str, after: str) -> tuple[str, str]:
    """Two pieces of code, each cut to `MAX_CODE` characters from just before their first difference."""
    before, after = " ".join(before.split()), " ".join(after.split())
    is_long = max(len(before), len(after)) > MAX_CODE
    start = max(0, len(commonprefix([before, after])) - MAX_CODE // 2) if is_long else 0

    def cut(code: str) -> str:
        rest = f"…{code[start:]}" if start else code
        return rest if len(rest) <= MAX_CODE else f"{rest[: MAX_CODE - 1]}…"

    return cut(before), cut(after)
