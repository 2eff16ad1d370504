"""Generating a class's robots and writing them to their folders."""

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
from collaudo.game.library import ROBOT_CARD, GameClass, Robot, RobotCard, card_text, import_name
from collaudo.game.robot_trimming import EVOLVE, RANDOM, Candidates, levels
from collaudo.game.rules import Score, score_of
from collaudo.generate.generator import Options, Progress, generate
from collaudo.generate.messages import Skipped
from collaudo.generate.suite import GeneratedSuite
from collaudo.measure.engine import measure
from collaudo.measure.instrument import instrument
from collaudo.measure.results import Measurement, Outcome, UnsavedTests

DESCRIPTIONS = {
    RANDOM: phrase("Calls methods at random, and keeps the calls that reach something new."),
    EVOLVE: phrase("Steers its inputs towards the branches and boundaries that it has not reached."),
}

QUICK = {RANDOM: Options(seconds=2, guided=False), EVOLVE: Options(seconds=4)}
REPRODUCIBLE = {
    RANDOM: Options(executions=3_000, seed=1, guided=False),
    EVOLVE: Options(executions=30_000, seed=1),
}


class BuiltRobot(NamedTuple):
    name: str
    family: str
    source: str
    result: Measurement


class _Found(NamedTuple):
    suite: GeneratedSuite
    goals: dict[str, frozenset[int]]
    skipped: list[Skipped]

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
    """Returns robots, weakest first. The tests in `beaten_by`, or else all generated tests, beat each."""
    plan = instrument(read_source(module), str(module))[0]
    if not plan.regions:
        raise CollaudoError(tr("{path} has no function or method, so there is nothing to test.", path=module))
    with ThreadPoolExecutor() as threads:
        unguided = threads.submit(_search, module, effort[RANDOM], stop, lambda done, total: None)
        suites = {EVOLVE: _search(module, effort[EVOLVE], stop, progress), RANDOM: unguided.result()}
    pools = {family: Candidates(plan, suite.goals) for family, suite in suites.items()}
    if beaten_by:
        best = score_of(measure(module, beaten_by, stop=stop))
    else:
        reached = [goals for suite in suites.values() for goals in suite.goals.values()]
        best = Candidates(plan, {"everything": frozenset[int]().union(*reached)}).score()
    if best.instructions == 0:
        refusal = tr("No test could be written for {path}, so it can have no robots.", path=module)
        reasons = (f"{each.name}: {each.reason}" for each in suites[EVOLVE].skipped[:5])
        raise CollaudoError("\n".join([refusal, *reasons]))

    robots: list[BuiltRobot] = []
    numbers = Counter[str]()
    for family, names, _ in levels(pools, best):
        source = suites[family].source(names)
        result = measure(module, UnsavedTests(source), stop=stop)
        # Tests that share state can reach more together than apart, so the choice is measured again.
        floor = score_of(robots[-1].result).instructions if robots else 0
        score = score_of(result)
        if result.none_failed and floor < score.instructions and _can_be_beaten(score, best):
            numbers[family] += 1
            robots.append(BuiltRobot(f"{family}-{numbers[family]}", family, source, result))
    return robots or [_idle_robot(module, stop)]


def save_robots(robots: Sequence[BuiltRobot], module: Path, folder: Path, earlier: Sequence[Robot]) -> None:
    """Writes the robots into `folder`, and deletes the generated ones in `earlier` that they replace."""
    written = set()
    for level, robot in enumerate(robots, 1):
        card = RobotCard(family=robot.family, level=level, description=DESCRIPTIONS[robot.family])
        write_file(folder / robot.name / ROBOT_CARD, card_text(card))
        write_file(path := folder / robot.name / f"test_{import_name(module)}.py", robot.source)
        written.add(path)
    for old in earlier:
        if old.family in DESCRIPTIONS and old.path.parent.parent == folder and old.path not in written:
            with suppress(OSError):
                old.path.unlink()
                if all(old.name != robot.name for robot in robots):
                    old.path.with_name(ROBOT_CARD).unlink()
                    old.path.parent.rmdir()


def rebuild_robots(game_class: GameClass, library: Path) -> None:
    """The same robots every time, kept below the class's suite in `tests/classes/` if it has one."""
    suite = library / "tests" / "classes" / f"test_{game_class.path.name}"
    robots = build_robots(game_class.path, REPRODUCIBLE, beaten_by=suite if suite.is_file() else None)
    save_robots(robots, game_class.path, library / "robots" / game_class.name, game_class.robots)


def _search(
    module: Path, options: Options, stop: threading.Event | None, progress: Callable[[float, float], object]
) -> _Found:
    def report(state: Progress) -> None:
        progress(state.seconds, options.seconds or 0)

    # A player has to be able to import the class.
    found = generate(module, replace(options, scripts=False), stop=stop, progress=report)
    if stop and stop.is_set():
        raise Stopped
    result = measure(module, UnsavedTests(found.source), stop=stop, complete_goals=True)
    goals = {test.name: test.goals for test in result.tests if test.outcome is Outcome.PASSED}
    return _Found(found.suite, goals, found.skipped)


def _can_be_beaten(robot: Score, best: Score) -> bool:
    return robot.instructions < best.instructions and robot.weak_mutants < max(1, best.weak_mutants)


def _idle_robot(module: Path, stop: threading.Event | None) -> BuiltRobot:
    """For a class that any one test covers: the only robot that can be beaten is one that calls nothing."""
    name = import_name(module)
    source = f"import {name}\n\n\ndef test_the_module_loads():\n    assert {name}.__name__\n"
    return BuiltRobot(f"{RANDOM}-1", RANDOM, source, measure(module, UnsavedTests(source), stop=stop))
