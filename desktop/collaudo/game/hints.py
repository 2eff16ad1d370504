"""Hints in three steps: what is missing, what has to hold, and a call that gets there."""

import ast
import re
import textwrap
import threading
from collections.abc import Iterator

from collaudo.base.files import read_source
from collaudo.base.language import phrase, tr
from collaudo.game.coaching import HintTarget, change
from collaudo.game.conditions import conditions_for, function_at, must_be
from collaudo.game.generator_lock import decline_during_match
from collaudo.game.library import GameClass
from collaudo.game.progress_events import boundary_of
from collaudo.game.setup import Setup
from collaudo.game.standings import ranked_robots, robot_bugs
from collaudo.measure.results import Colour, Gap, GapKind, Measurement, Mutant, MutantStatus, Outcome
from collaudo.store.records import Mode

SHORT_CALL = 160
"""In characters, about four lines. For a longer call, the generator is asked for a better one."""

_LAST_CONDITIONS = {
    GapKind.ENTER: phrase("`{code}` is not empty"),
    GapKind.EXHAUST: phrase("nothing leaves the loop over `{code}` before its end"),
    GapKind.MATCH: phrase("the value matches `case {code}`"),
    GapKind.MISS: phrase("the value does not match `case {code}`"),
}


def what_is_missing(source: str, target: HintTarget, result: Measurement | None, *, secret: bool) -> str:
    """With `secret`, the mutant's change is not given away."""
    line, aim = target
    if isinstance(aim, Gap):
        return tr(
            "In `{function}`, line {line}: {gap}.", function=function_at(source, line)[0], line=line, gap=aim
        )
    if result is None or (line in result.lines and result.lines[line].colour is Colour.NONE):
        return tr("No passing test reaches line {line}, so none can notice a bug there.", line=line)
    if secret:
        return tr("The bug is on line {line}. Your tests run that line, and do not notice.", line=line)
    return tr("With this change, all your tests still pass: `{change}`", change=change(aim))


def what_must_hold(source: str, target: HintTarget) -> str:
    line, aim = target
    function, _ = function_at(source, line)
    conditions = conditions_for(source, line, aim.code if isinstance(aim, Gap) else aim.before)
    conditions += _gap_conditions(aim) if isinstance(aim, Gap) else _mutant_conditions(aim)
    if not conditions:
        return tr("Any call of `{function}` gets there.", function=function)
    listed = "".join(f"\n• {condition}" for condition in dict.fromkeys(conditions))
    return tr("A test has to run `{function}` so that:", function=function) + listed


def ready_test(setup: Setup, target: HintTarget, stop: threading.Event | None) -> str | None:
    """The source of one short test, with its imports: cut from a built robot's, or else a new one."""
    from collaudo.game.hint_trimming import trimmed

    if setup.mode is not Mode.MATCH:  # here it would be free, and could be carried over to the match
        decline_during_match(setup.module)
    aim, found = target.aim, []
    if setup.game_class and (known := list(_robots_tests(setup.game_class, aim, stop))):
        found.append(trimmed(min(known, key=_length), setup.module, aim, stop))
    if all(_length(test) > SHORT_CALL for test in found) and (new := _generated(setup, aim, stop)):
        found.append(trimmed(new, setup.module, aim, stop))
    return min(found, key=_length, default=None)


def _generated(setup: Setup, aim: Gap | Mutant, stop: threading.Event | None) -> str | None:
    from collaudo.generate.hints import killing, reaching

    if isinstance(aim, Gap):
        return reaching(setup.module, aim.goal, stop=stop)
    return killing(setup.module, [aim], stop=stop).killers.get(aim)


def _length(test: str) -> int:
    return len(calls_of(test))


def calls_of(test: str) -> str:
    """The body of the test, which is all that a hint needs to show."""
    function = ast.parse(test).body[-1]
    assert isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
    return textwrap.dedent("\n".join(test.split("\n")[function.body[0].lineno - 1 :])).strip()


def fitted(test: str, tests: str) -> str:
    """`test`, ready to append to `tests`: repeated imports are dropped, and a taken name gets a number."""
    try:
        known = {alias.asname or alias.name for node in _imports(ast.parse(tests)) for alias in node.names}
    except (SyntaxError, ValueError, RecursionError):
        known = set()
    needed = [n for n in _imports(ast.parse(test)) if not {a.asname or a.name for a in n.names} <= known]

    def unused_name(found: re.Match[str]) -> str:
        name, number = found[0], 1
        while re.search(rf"\b{name}\b", tests):
            number += 1
            name = f"{found[0]}_{number}"
        return name

    body = re.sub(r"(?<=def )test_\w*", unused_name, _without_imports(test))
    return "\n\n\n".join(filter(None, ["\n".join(map(ast.unparse, needed)), body])) + "\n"


def _robots_tests(game_class: GameClass, aim: Gap | Mutant, stop: threading.Event | None) -> Iterator[str]:
    built = [(robot, result) for robot, result in ranked_robots(game_class, stop) if robot.level]
    for robot, result in built:
        if isinstance(aim, Gap):
            names = {t.name for t in result.tests if t.outcome is Outcome.PASSED and aim.goal in t.goals}
        else:
            judged = robot_bugs(game_class, robot, stop).mutants
            names = {
                each.killer for each in judged if each.mutant == aim and each.status is MutantStatus.KILLED
            }
        yield from _tests_as_files(read_source(robot.path), names)


def _tests_as_files(suite: str, names: set[str]) -> Iterator[str]:
    """Each of these tests as a file of its own, with what stands above the suite's first test."""
    above, *tests = re.split(r"^(?=def test_)", suite, flags=re.MULTILINE)
    return (f"{above}{test.rstrip()}\n" for test in tests if test[len("def ") : test.index("(")] in names)


def _without_imports(test: str) -> str:
    last = max((node.end_lineno or 0 for node in _imports(ast.parse(test))), default=0)
    return "\n".join(test.split("\n")[last:]).strip()


def _imports(tree: ast.Module) -> list[ast.Import | ast.ImportFrom]:
    return [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]


def _gap_conditions(gap: Gap) -> list[str]:
    if gap.lack in (GapKind.TRUE, GapKind.FALSE):
        return [must_be(gap.code, gap.lack is GapKind.TRUE)]
    return [tr(_LAST_CONDITIONS[gap.lack], code=gap.code)] if gap.lack in _LAST_CONDITIONS else []


def _mutant_conditions(mutant: Mutant) -> list[str]:
    if boundary := boundary_of(mutant):
        differs = tr("`{code}`, the boundary itself", code=boundary)
    else:
        differs = tr("the change makes a difference: `{change}`", change=change(mutant))
    return [differs, tr("an assert checks the result, the state or the exception that this changes")]
