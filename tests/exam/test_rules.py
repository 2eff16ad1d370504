"""What a set forbids and requires."""

import ast

import pytest

from collaudo.exam.constructs import StudentCode
from collaudo.exam.taking import take_exam


@pytest.mark.parametrize(
    ("construct", "source", "seen"),
    [
        ("sorted", "def f(x): return sorted(x)", True),
        ("sorted", "order = sorted", True),
        ("sorted", "import builtins as b\nb.sorted([])", True),
        ("sorted", "def f(x, sorted=sorted): return sorted(x)", True),
        ("sorted", "# sorted\nx = 'sorted'", None),
        ("sorted", "eval('sor' + 'ted')", False),
        ("sum", "def f(x):\n    sum = 0\n    return sum", None),
        ("sum", "sum = sum([1])", True),
        ("max", "def max(x): pass\nmax([])", None),
        (".sort", "x = []\nx.sort()", True),
        ("sort", "x = []\nx.sort()", True),
        ("math.sqrt", "from math import sqrt as root\nroot(4)", True),
        ("math.sqrt", "from math import *\nsqrt(4)", True),
        ("import os", "from os.path import join", True),
        ("import os", "import ossify", None),
        ("loop", "[x for x in ()]", True),
        ("while", "for x in (): pass", None),
        ("recursion", "def f(n): return g(n)\ndef g(n): return f(n)", True),
        ("recursion", "def f(n): return g(n)\ndef g(n): return n", None),
        ("recursion", "def total(x):\n    total = 0\n    return total", None),
        ("recursion", "class T:\n    def size(self): return self.left.size()", True),
        ("recursion", "class T:\n    def pop(self): return self.items.pop()", False),
    ],
)
def test_a_construct_is_seen_for_certain_or_perhaps_or_not(construct, source, seen):
    tree = ast.parse(source)
    found = StudentCode(tree, tree.body).sightings(construct)
    assert (found[0].is_certain if found else None) is seen


def test_a_rule_covers_a_function_and_its_helpers_and_names_the_line(take, write, tmp_path):
    write(tmp_path, {"mine.py": "\ndef order(x): return sorted(x)"})
    lines = "test a\nforbid sorted\n? [1] ==> [1]\ntest b\nforbyd sorted, løkke\n? [1] ==> [1]"
    lines += "\ntest c\nrequire recursion\n? 1 ==> 1"
    answer = "from mine import order\ndef a(x): return order(x)\ndef b(x): return x\ndef c(x): return x"
    result, report = take(lines, answer)
    assert [each.score for each in result.functions] == [0, 1, 0] and result.score == 1
    assert "mine.py, line 2: 'sorted' is not allowed here." in report and "requires 'recursion'" in report


def test_the_reference_must_keep_the_rules_and_a_rule_must_make_sense(take):
    lines = "test a\nforbid sorted\nrequire 1 + 1\n? [1] ==> [1]"
    result, _ = take(lines, "def a(x): return x", solution="def a(x): return sorted(x)")
    assert [problem.line for problem in result.set_problems] == [3, 5]


def test_the_settings_give_rules_to_a_folder_of_cases(write, tmp_path):
    folder = write(tmp_path / "set", {"1.in": "", "1.out": "2", "config.toml": 'forbid = ["import math"]'})
    write(tmp_path, {"a.py": "import math\nprint(math.isqrt(4))"})
    result, report = take_exam(folder, tmp_path / "a.py")
    assert result.score == 0 and "a.py, line 1" in report
