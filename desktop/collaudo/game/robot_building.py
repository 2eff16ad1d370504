"""Robots for a class: the generator's tests, trimmed to a row of levels that can all be beaten."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import read_source, write_file
from collaudo.base.language import phrase, tr
from collaudo.game.library import ROBOT_CARD, GameClass, RobotCard, card_text
from collaudo.game.robot_trimming import Pool
from collaudo.game.rules import Score, score_of
from collaudo.generate.generator import Options, Progress, generate
from collaudo.generate.writing.suite import Suite
from collaudo.measure.engine import measure
from collaudo.measure.instrument import instrument
from collaudo.measure.results import Draft, Measurement, Outcome

RANDOM, EVOLVE = "random", "evolve"
LEVELS = (RANDOM, RANDOM, EVOLVE, EVOLVE, EVOLVE)
DESCRIPTIONS = {
    RANDOM: phrase("Calls methods at random, and keeps the calls that reach something new."),
    EVOLVE: phrase("Steers its inputs towards the branches and boundaries that it has not reached."),
}

QUICK = {RANDOM: Options(seconds=1.5, guided=False), EVOLVE: Options(seconds=5)}
REPRODUCIBLE = {
    RANDOM: Options(executions=3_000, seed=1, guided=False),
    EVOLVE: Options(executions=30_000, seed=1),
}

LEAST_STEP = 0.03
"""Levels closer than this share of the best coverage would feel the same."""
MUTANTS_SPARED = 0.02
"""A player need not find every mutant that the generator did."""


class BuiltRobot(NamedTuple):
    name: str
    family: str
    source: str
    result: Measurement


class _Found(NamedTuple):
    suite: Suite
    goals: dict[str, frozenset[int]]

    def source(self, names: list[str]) -> str:
        return replace(self.suite, tests=[test for test in self.suite.tests if test.name in names]).source()


def build_robots(
    module: Path,
    effort: dict[str, Options] = QUICK,
    *,
    beaten_by: Path | None = None,
    stop: threading.Event | None = None,
    progress: Callable[[float, float], object] = lambda done, total: None,
) -> list[BuiltRobot]:
    """Weakest first. Each stays below the tests in `beaten_by`, or else below all that was found."""
    plan = instrument(read_source(module), str(module))[0]
    if not plan.regions:
        raise CollaudoError(
            tr("{path} has no function or method, so there is nothing to test.", path=module.name)
        )
    with ThreadPoolExecutor() as threads:
        unguided = threads.submit(_search, module, effort[RANDOM], stop, lambda done, total: None)
        suites = {EVOLVE: _search(module, effort[EVOLVE], stop, progress), RANDOM: unguided.result()}
    pools = {family: Pool(plan, suite.goals) for family, suite in suites.items()}
    if beaten_by:
        best = score_of(measure(module, beaten_by, stop=stop))
    else:
        reached = [goals for suite in suites.values() for goals in suite.goals.values()]
        best = Pool(plan, {"everything": frozenset[int]().union(*reached)}).score()
    if best.instructions == 0:
        raise CollaudoError(
            tr(
                "No test could be written for {path}. Open it in the Generator to see why.",
                path=module.name,
            )
        )

    robots: list[BuiltRobot] = []
    numbers = Counter[str]()
    for family, names in _levels(pools, best):
        source = suites[family].source(names)
        result = measure(module, Draft(source), stop=stop)
        # Tests that share state can reach more together than apart: the real figures have the last word.
        floor = score_of(robots[-1].result).instructions if robots else 0
        score = score_of(result)
        if result.all_well and floor < score.instructions and _can_be_beaten(score, best):
            numbers[family] += 1
            robots.append(BuiltRobot(f"{family}-{numbers[family]}", family, source, result))
    return robots or [_idle_robot(module, stop)]


def save_robots(robots: Sequence[BuiltRobot], module: Path, folder: Path) -> None:
    """Put them in `folder` in place of those built earlier. Tests that people put there stay."""
    for level, robot in enumerate(robots, 1):
        card = RobotCard(family=robot.family, level=level, description=DESCRIPTIONS[robot.family])
        write_file(folder / robot.name / ROBOT_CARD, card_text(card))
        write_file(folder / robot.name / f"test_{module.stem}.py", robot.source)
    for family in DESCRIPTIONS:
        for card_file in folder.glob(f"{family}-[0-9]/{ROBOT_CARD}"):
            if card_file.parent.name not in {robot.name for robot in robots}:
                with suppress(OSError):
                    card_file.with_name(f"test_{module.stem}.py").unlink()
                    card_file.unlink()
                    card_file.parent.rmdir()


def rebuild_robots(game_class: GameClass, library: Path) -> list[BuiltRobot]:
    """The same robots every time, kept below the class's suite in `tests/classes/` if it has one."""
    suite = library / "tests" / "classes" / f"test_{game_class.path.name}"
    robots = build_robots(game_class.path, REPRODUCIBLE, beaten_by=suite if suite.is_file() else None)
    save_robots(robots, game_class.path, library / "robots" / game_class.name)
    return robots


def _search(
    module: Path, options: Options, stop: threading.Event | None, progress: Callable[[float, float], object]
) -> _Found:
    def report(state: Progress) -> None:
        progress(
            *(
                (state.executions, options.executions)
                if options.executions
                else (state.seconds, options.seconds or 0)
            )
        )

    found = generate(module, options, stop=stop, progress=report)
    if stop and stop.is_set():
        raise Stopped
    result = measure(module, Draft(found.source), stop=stop, complete_goals=True)
    return _Found(
        found.suite, {test.name: test.goals for test in result.tests if test.outcome is Outcome.PASSED}
    )


def _levels(pools: dict[str, Pool], best: Score) -> list[tuple[str, list[str]]]:
    """The family and the tests of each level, spaced evenly from half of `best` to just below it."""
    mutants = max(0, best.weak_mutants - max(1, round(best.weak_mutants * MUTANTS_SPARED)))

    def choose(family: str, instructions: int) -> tuple[int, str, list[str]]:
        names = pools[family].closest_below(Score(instructions, mutants), hunt_mutants=family == EVOLVE)
        return pools[family].score(names).instructions, family, names

    top = max(
        (choose(family, best.instructions - 1) for family in (EVOLVE, RANDOM)), key=lambda level: level[0]
    )
    step = max(1, round(best.instructions * LEAST_STEP))
    levels, below = [], 0
    for place, family in enumerate(LEVELS[:-1]):
        target = below + (top[0] - below) // (len(LEVELS) - place) if below else best.instructions // 2
        # Whole tests come in coarse steps, so a level that cannot be made at its target is made above it.
        for instructions in range(min(max(target, below + step), top[0] - step), top[0] - step + 1, step):
            options = (choose(each, instructions) for each in dict.fromkeys((family, EVOLVE)))
            if level := next((level for level in options if level[0] >= below + step), None):
                below = level[0]
                levels.append(level)
                break
    return [(family, names) for _, family, names in [*levels, top] if names]


def _can_be_beaten(robot: Score, best: Score) -> bool:
    return robot.instructions < best.instructions and robot.weak_mutants < max(1, best.weak_mutants)


def _idle_robot(module: Path, stop: threading.Event | None) -> BuiltRobot:
    """For a class that any one test covers: the only robot that can be beaten is one that calls nothing."""
    source = f"import {module.stem}\n\n\ndef test_the_module_loads():\n    assert {module.stem}.__name__\n"
    return BuiltRobot(f"{RANDOM}-1", RANDOM, source, measure(module, Draft(source), stop=stop))
