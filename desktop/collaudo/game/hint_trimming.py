"""Cutting a test down to the statements that a hint needs."""

import ast
import threading
from pathlib import Path

from collaudo.measure.empty_checks import loose_tests
from collaudo.measure.engine import measure
from collaudo.measure.results import Gap, Mutant, Outcome, UnsavedTests
from collaudo.measure.strong import judge_mutants


def trimmed(test: str, module: Path, aim: Gap | Mutant, stop: threading.Event | None) -> str:
    """`test` is a file that ends in one test. What is left passes, checks something and achieves `aim`."""
    function = ast.parse(test).body[-1]
    assert isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
    lines = test.splitlines(keepends=True)
    head = "".join(lines[: function.body[0].lineno - 1])
    statements = ["".join(lines[node.lineno - 1 : node.end_lineno]) for node in function.body]

    def is_enough(kept: list[str]) -> bool:
        tests = UnsavedTests(head + "".join(kept))
        result = measure(module, tests, stop=stop)
        if not any(each.outcome is Outcome.PASSED and not each.asserts_nothing for each in result.tests):
            return False
        if isinstance(aim, Gap):
            return aim.goal in result.goals
        verdicts = judge_mutants(module, tests, only=[aim], measurement=result, stop=stop).mutants
        return any(each.caught and (each.by_check or not loose_tests(tests.text)) for each in verdicts)

    # The end goes first, since a late check may hold only because of the calls before it.
    count = next((n for n in range(1, len(statements)) if is_enough(statements[:n])), len(statements))
    kept = statements[:count]
    for place in reversed(range(count - 1)):
        if is_enough(fewer := kept[:place] + kept[place + 1 :]):
            kept = fewer
    return head + "".join(kept)
