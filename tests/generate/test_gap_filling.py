"""Only the tests that a project lacks."""

import json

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


def test_the_command_adds_to_a_projects_tests_until_nothing_is_missed(
    collaudo, module, tmp_path, plain_pytest
):
    module("", "shop/__init__.py")
    module(FEES, "shop/fees.py")
    module("def one():\n    return 1\n", "shop/done.py")
    own = "from shop import done, fees\ndef test_it():\n    assert fees.double(3) == 6 and done.one() == 1\n"
    module(own, "tests/test_fees.py")
    module("", "conftest.py")
    report = json.loads(collaudo("generate", "shop", "--fill-gaps", "--executions", 400, "--json").stdout)
    assert list(report["files"]) == ["shop/fees.py"]
    fills = report["files"]["shop/fees.py"]["fills"]
    assert sorted(line for one in fills for line in one["lines"]) == [2, 3, 4]
    assert "double" not in (tmp_path / "tests/test_fees_gaps.py").read_text()
    plain_pytest(cwd=tmp_path)
    again = collaudo("generate", "shop/fees.py", "--fill-gaps", "--executions", 400)
    assert again.returncode == 0 and "no file was written" in again.stdout
    assert sorted(path.name for path in tmp_path.glob("tests/*.py")) == ["test_fees.py", "test_fees_gaps.py"]


def test_a_comment_is_short_and_shows_where_the_mutant_differs(module):
    source = "def is_cheap(price: int):\n    return price + price + price + price + price + price < 60\n"
    mutants = frozenset(one for one in mutants_of(module(source)) if "<=" in one.after)
    generation = fill_gaps(module(source), Missed(frozenset(), mutants), Options(executions=400))
    assert generation.suite.tests[0].comment == (
        "Catches `…ice + price <= 60` for `…ice + price < 60` on line 2."
    )
