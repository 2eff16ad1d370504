import ast
import re
import subprocess
import sys
import threading

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.generate.destination import destination, save
from collaudo.generate.file_head import head
from collaudo.generate.generator import Options, generate
from collaudo.generate.hints import killing, reaching
from collaudo.generate.replay.neighbours import MAX_BYTES
from collaudo.measure.engine import measure
from collaudo.measure.instrument import instrument
from collaudo.measure.results import UnsavedTests
from collaudo.measure.strong import judge_mutants, mutants_of

FEE = """
def fee(age):
    if age < 0:
        raise ValueError("negative age")
    return 5 if age < 18 else 10 + age // 50
"""


def about(generation, target):
    """The text of the tests of one target."""
    names = {test.name for test in generation.suite.tests if test.target == target}
    functions = [node for node in ast.parse(generation.source).body if getattr(node, "name", "") in names]
    return "\n".join(map(ast.unparse, functions))


@pytest.mark.parametrize("name", ["annotated", "unannotated"])
def test_every_branch_is_covered(sample, name):
    generation = sample(name)
    assert str(generation.measurement.metrics["branch"]) == "100%"
    assert generation.skipped == []


@pytest.mark.parametrize("name", ["annotated", "unannotated", "unruly"])
def test_the_file_passes_ruff_and_plain_pytest_in_reverse_order(sample, name, plain_pytest):
    generation = sample(name)
    folder = generation.suite.module.parent
    output = folder / f"test_{name}.py"
    save(generation.suite, output)
    plain_pytest(*(f"{output.name}::{test.name}" for test in generation.suite.tests[::-1]), cwd=folder)
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", output]
    assert subprocess.run(ruff, cwd=folder, capture_output=True, text=True, timeout=60).stdout.startswith(
        "All"
    )
    assert sorted(path.name for path in folder.iterdir()) == sorted([f"{name}.py", output.name])
    for test in generation.suite.tests:
        assert test.checks or "pytest.raises" in test.steps[-1]
    assert "xfail" not in generation.source and "collaudo" not in generation.source.lower()


@pytest.mark.parametrize(
    ("name", "target", "expected"),
    [
        ("annotated", "root", r"math\.isnan"),
        ("annotated", "root", r"pytest\.approx"),
        ("annotated", "countdown", r"list\(countdown\(\d+\)\) == \["),
        ("annotated", "naturals", r"islice\(naturals\(\), 8\)"),
        ("annotated", "fetch", r"asyncio\.run\(fetch"),
        ("annotated", "Colour.opposite", r"is Colour\.GREEN"),
        ("annotated", "greet", r"capsys\.readouterr\(\)\.out == 'Hello"),
        ("annotated", "Stack.push", r"assert len\(stack\) == 1"),
        ("annotated", "Thermostat.is_hot", r"thermostat\.target = 2[56]"),
        ("annotated", "Thermostat.level=", r"def test_\w+_value_more_than_5_raises_value_error"),
        ("annotated", "Basket.add", r"match='\^too cheap \\\\\(under"),
        ("unannotated", "badge", r"SimpleNamespace\(nickname='[\w ]+', years=18\)"),
        ("unannotated", "unlock", r"unlock\(30068, 17723\) == 'open'"),
        ("unannotated", "height", r"node\w*\.left = "),
        ("unannotated", "first_word", r"write_text"),
        ("unruly", "unique", r"sorted\(result\) == "),
        ("unruly", "user", r"user\(\) == 'nobody'"),
        ("unruly", "ticket", r"ticket\(\) == 1"),
        ("unruly", "ask", r"monkeypatch\.setattr\('sys\.stdin'"),
        ("unruly", "note", r"Path\('notes\.txt'\)\.read_text"),
    ],
)
def test_each_kind_of_code_is_tested_as_a_person_would(sample, name, target, expected):
    assert re.search(expected, about(sample(name), target))


@pytest.mark.parametrize(
    "target",
    [
        "roll",
        "rarely",
        "today",
        "stamp",
        "address",
        "seldom",
        "is_december",
        "duration",
        "bucket",
        "either",
        "uptime",
        "hour",
        "beside",
        "processors",
        "level",
    ],
)
def test_of_what_varies_only_the_type_is_asserted(sample, target):
    assertions = re.findall(r"assert (.*)", about(sample("unruly"), target))
    assert assertions and all(one.startswith("isinstance(") for one in assertions)


def test_what_cannot_be_tested_is_skipped_with_its_reason(sample):
    reasons = {skipped.name: skipped.reason for skipped in sample("unruly").skipped}
    assert reasons.keys() == {"packer", "connect", "vanish"}
    assert "returns a Compress" in reasons["packer"] and "socket" in reasons["connect"]
    assert "exit status 3" in reasons["vanish"]


def test_crashes_and_hangs_are_listed_apart_with_their_smallest_input(sample):
    generation = sample("unruly")
    assert {(bug.call, bug.problem) for bug in generation.possible_bugs} == {
        ("collatz(0)", "It does not end."),
        ("last([])", "IndexError: list index out of range"),
    }
    assert "IndexError" not in generation.source and "assert collatz(" in generation.source


def test_the_same_seed_gives_the_same_file_and_another_seed_another(module):
    path = module("def middle(values):\n    return sorted(set(values))[len(values) // 3 :]\n")
    first, again, other = (generate(path, Options(executions=300, seed=seed)).source for seed in (1, 1, 2))
    assert first == again != other


def test_the_tests_kill_every_mutant_that_can_be_killed(module):
    path = module(FEE)
    mutation = judge_mutants(path, UnsavedTests(generate(path, Options(executions=500)).source))
    assert [judged.mutant.after for judged in mutation.mutants if not judged.caught] == []


def test_stop_keeps_what_was_found(module):
    path, stop, seen = module(FEE + "    return 'never'\n"), threading.Event(), []

    def progress(report):
        seen.append(report)
        if report.executions > 50:
            stop.set()

    generation = generate(path, Options(seconds=600), stop=stop, progress=progress)
    assert generation.tests >= 3 and generation.measurement.none_failed
    assert 0 < seen[-1].covered < seen[-1].total and seen[-1].lines[6].colour == "none"


@pytest.mark.parametrize(
    ("top_level", "message"),
    [
        ("1 / 0", r"line 2\. ZeroDivisionError.*__main__"),
        ("while True:\n try: input()\n except: pass", "does not end.*__main__"),
        ("x = " + "1 + " * 20_000 + "1", "nested too deeply"),
        ("\n" * 50_000, "limit of 50,?000 lines"),
    ],
    ids=["fails", "keeps asking", "deep", "long"],
)
def test_a_module_that_cannot_be_tested_says_why(module, top_level, message):
    with pytest.raises(CollaudoError, match=message):
        generate(module(f"def f(): pass\n{top_level}\n"), Options(executions=10))


def test_a_long_chain_of_operators_is_within_the_limits(module):
    path = module("def f(x):\n    return " + "x + " * 600 + "x\n")
    assert generate(path, Options(executions=20, guided=False)).tests


def test_a_script_is_tested_as_far_as_its_first_question(module, plain_pytest):
    program = """
def taxed(price: int): return price * rate
while True:
    try:
        rate = int(input("Rate? "))
        break
    except Exception:
        print("Again")
def later(): pass
"""
    path = module(FEE + program, "Week 1.py")
    generation = generate(path, Options(executions=100, guided=False))
    assert generation.tests >= 3 and [one.name for one in generation.skipped] == ["later", "taxed"]
    assert not generation.possible_bugs
    save(generation.suite, destination(path))
    plain_pytest(cwd=path.parent)


def test_linked_nodes_are_shared_and_cyclic(module):
    source = """
def loops(node):
    seen = set()
    while node is not None:
        if node in seen:
            return True
        seen.add(node)
        node = node.next
    return False
"""
    generation = generate(module(source), Options(executions=500))
    assert "class StandIn" in generation.source and "is True" in generation.source


def test_a_hint_reaches_its_goal(module):
    path = module(FEE)
    goal = next(region.goal for region in instrument(FEE, str(path))[0].regions if "raise" in region.code)
    hint = reaching(path, goal, seconds=60)
    assert "fee(-1)" in hint and goal in measure(path, UnsavedTests(hint)).goals


def test_killable_mutants_get_a_test_and_equivalent_ones_are_told_apart(module):
    path = module("def larger(a, b):\n    return a + 1 if a > b else b + 1\n")
    mutants = mutants_of(path)
    hunt = killing(path, mutants, seconds=120)
    assert [mutant.after for mutant in hunt.alike] == ["a >= b"]
    assert hunt.killers.keys() == set(mutants) - hunt.alike
    mutant, source = next(iter(hunt.killers.items()))
    assert judge_mutants(path, UnsavedTests(source), only=[mutant]).mutants[0].caught


def test_no_generated_test_can_write_into_the_real_home_folder(module):
    source = """
from pathlib import Path
SETTINGS = Path.home() / ".settings"
def early(text: str):
    return SETTINGS.write_text(text)
def late(text: str):
    return (Path.home() / ".notes").write_text(text)
"""
    generation = generate(module(source), Options(executions=100, guided=False))
    assert {test.target for test in generation.suite.tests} == {"late"}
    assert 'monkeypatch.setenv("HOME", str(tmp_path))' in generation.source
    assert [(one.name, ".settings" in one.reason) for one in generation.skipped] == [("early", True)]


def test_installed_packages_are_imported_apart_from_the_users_own(module):
    module("", "sibling.py")
    imports = {
        "f": ("", "f"),
        "A": ("sibling", "A"),
        "Struct": ("msgspec", "Struct"),
        "pytest": ("pytest", ""),
    }
    assert head(module(""), imports, None) == [
        "import pytest\nfrom msgspec import Struct",
        "# isort: split\nfrom sibling import A\nfrom subject_module import f",
    ]


def test_methods_of_a_private_base_are_tested_through_its_public_class(module):
    path = module(
        "class _Shape:\n    def is_big(self):\n        return self.side > 10\n\n"
        "class Square(_Shape):\n    def __init__(self, side: int):\n        self.side = side\n"
    )
    generation = generate(path, Options(executions=200))
    assert "_Shape.is_big" in {test.target for test in generation.suite.tests}
    assert "_Shape" not in generation.source


@pytest.mark.parametrize("bulk", [0, MAX_BYTES - 20], ids=["small project", "large project"])
def test_the_order_of_a_set_from_another_module_is_not_asserted(module, bulk):
    module("#" * bulk, "bulk.py")
    module("def sides():\n    return list({'heads', 'tails'})\n", "coin.py")
    path = module("import bulk, coin\n\ndef listed():\n    return coin.sides()\n")
    assert "sorted(result) == " in generate(path, Options(executions=20)).source


@pytest.mark.parametrize("listing", ["os.listdir(HERE)", "[one.name for one in os.scandir(HERE)]"])
def test_the_order_of_a_folder_is_not_asserted(module, listing):
    for name in "a.txt", "b.txt":
        module("", f"pages/{name}")
    source = f"import os\nHERE = os.path.dirname(__file__) + '/pages'\ndef pages():\n    return {listing}\n"
    assert "sorted(result) == " in generate(module(source), Options(executions=20)).source


def test_a_text_that_shows_a_lambda_costs_one_assertion_and_not_the_test(module):
    source = """
class Job:
    def __init__(self, action):
        self.action, self.first = action, action(1)
    def __repr__(self):
        return f"Job {self.action}"
"""
    generation = generate(module(source), Options(executions=100))
    assert "<lambda>" not in generation.source and not generation.skipped


def test_a_path_may_lead_through_a_parent_folder(module, tmp_path):
    module("def twice(n: int):\n    return 2 * n\n", "sums.py")
    (tmp_path / "notes").mkdir()
    assert generate(tmp_path / "notes" / ".." / "sums.py", Options(executions=20)).tests


def test_no_name_is_compared_with_itself(module):
    path = module(
        "class Token:\n    def __contains__(self, other):\n        return 1 if self is other else 0\n"
    )
    source = generate(path, Options(executions=300)).source
    assert " in token" in source and "token in token\n" not in source


def test_only_what_uses_the_modules_variables_is_called_after_other_calls(module):
    source = """
seen = []
def note(name: str):
    seen.append(name)
    return len(seen) > 1
def mean(marks: list[int]):
    return sum(mark for mark in marks) / max(len(marks), 1)
"""
    generation = generate(module(source), Options(executions=400, guided=False))
    assert "note(" not in about(generation, "mean") and "is True" in about(generation, "note")
