"""Only the tests that a project lacks."""

from collaudo.generate.gap_filling import Missed, fill_gaps
from collaudo.generate.generator import Options
from collaudo.measure.strong import mutants_of

FEES = """\
def fee(age: int):
    if age < 0:
        raise ValueError("negative")
    return 5 if age < 18 else 9

def double(n: int):
    return 2 * n
"""


def test_each_test_reaches_a_missed_line_or_catches_a_missed_mutant_and_says_which(module):
    path = module(FEES)
    mutant = next(one for one in mutants_of(path) if one.after == "age <= 18")
    generation = fill_gaps(path, Missed(frozenset({3}), frozenset({mutant})), Options(executions=400))
    assert sorted((one.lines, one.mutants) for one in generation.fillings) == [((), (mutant,)), ((3,), ())]
    assert generation.tests == 2 and "double" not in generation.source and "fee(18) == 9" in generation.source
    assert "# Reaches line 3." in generation.source
    assert "# Catches `age <= 18` for `age < 18` on line 4." in generation.source
