"""`Probes` used directly, without pytest: the step budget, listeners and skipped mutants."""

import pytest

from collaudo.measure.probes import OutOfSteps
from tests.measure.oracles import probed


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "return [x for x in iter(int, 1) if x]",
        "while True:\n        try:\n            while True: pass\n        except BaseException: pass",
    ],
)
def test_the_step_budget_ends_an_endless_loop(body):
    probes = probed(f"def f():\n    {body}\n", namespace := {})
    probes.reset(steps=100)
    with pytest.raises(OutOfSteps):
        namespace["f"]()
    assert probes.steps_used == 100


def test_a_listener_gets_the_operands_of_comparisons():
    source = "def f(text):\n    if not text.strip().startswith('a'.upper()) or len(text) < 3: return\n"
    probes, heard = probed(source, namespace := {}), []
    probes.listen(lambda *comparison: heard.append(comparison))
    namespace["f"]("Ab")
    assert [comparison[1:] for comparison in heard] == [("startswith", "Ab", "A"), ("<", 2, 3)]
    assert [branch.site for branch in probes.plan.branches[:2]] == [heard[0][0]] * 2


def test_settled_mutants_leave_the_hits_until_they_are_unsettled():
    probes = probed("def f(a, b): return a < b\n", namespace := {})

    def infected():
        namespace["f"](1, 2)
        return probes.plan.figures(probes.take())["weak_mutation"].covered

    assert infected() == infected() == 3
    probes.mute_sensors(goal for mutant in probes.plan.weak for goal in mutant.goals)
    assert infected() == 0
    probes.unmute_sensors()
    assert infected() == 3
