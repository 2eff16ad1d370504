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
        ("recursion", "def f():\n    f.calls += 1", None),
        ("%", "x = 7\nx %= 2", True),
        ("in", "for x in (): pass", None),
        ("assignment", "def f(x, y=1): return x == y", None),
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


LOOPING = "def total(n):\n    return sum(k for k in range(n + 1))\n"
RECURSIVE = "def total(n):\n    return n and n + total(n - 1)\n"
HELPERS = "def add(a, b): return a + b\ndef evens(xs): return [x for x in xs if x % 2 == 0]"


@pytest.mark.parametrize(
    ("answer", "score"),
    [
        (LOOPING + "first = total(3)\n" + RECURSIVE, 1),
        (RECURSIVE + LOOPING, 0),
        (LOOPING + "slow = total\ndef total(n): return n and 0 * total(n - 1) + slow(n)", 0),
        ("from mine import *\ndef total(n): return n and add(n, total(n - 1))", 1),
        ("from mine import add, evens\ndef total(n): return n and add(n, total(n - 1))", 1),
        ("import mine\ndef total(n): return n and mine.add(n, total(n - 1))", 1),
        ("from mine import *\ndef total(n): return evens([]) or n and n + total(n - 1)", 0),
        ("import mine as m\ndef total(n): return m.evens([]) or n and n + total(n - 1)", 0),
        (f"import math\n{RECURSIVE[:-1]} + math.floor(0)\nfor n in 1, 2: math.sqrt(total(n))", 1),
    ],
)
def test_a_rule_holds_only_for_the_code_that_the_function_uses(take, write, tmp_path, answer, score):
    write(tmp_path, {"mine.py": HELPERS})
    result, report = take("test total\nrequire recursion\nforbid loop\n? 3 ==> 6", answer)
    assert (result.functions[0].passed, result.score, result.needs_a_look) == (1, score, []), report


def test_two_files_of_which_one_keeps_the_rule_need_a_look(make_set, write, tmp_path):
    work = write(tmp_path / "work", {"a.py": RECURSIVE, "b.py": LOOPING})
    result, _ = take_exam(make_set("test total\nforbid loop\n? 3 ==> 6"), work)
    assert "a.py, b.py" in result.needs_a_look[0]


def test_a_helper_that_the_stub_gives_breaks_no_rule(take):
    helper = "def evens(xs):\n    return [x for x in xs if x % 2 == 0]\n"
    lines, stub = "test count\nforbid loop\n? [1, 2] ==> 1", helper + "def count(xs): pass"
    answer = helper + "def count(xs): return len(evens(xs))"
    assert take(lines, answer, stub=stub).result.score == 1
    assert take(lines, answer.replace("== 0", "!= 1"), stub=stub).result.score == 0


@pytest.mark.parametrize(
    ("construct", "body", "is_run"),
    [
        ("recursion", "return n and n + total(n - 1)", True),
        ("recursion", "return total(-n) if n < 0 else n * (n + 1) // 2", False),
        ("recursion", "try: return n and n + total(n - 1)\n    except: return 6", True),
        ("recursion", "return ping(n)", False),
        ("recursion", "return sum(down(n))", True),
        ("loop", "for _ in (): pass\n    return 6", False),
        ("loop", "return sum([k for k in range(n + 1)])", True),
        ("slicing", "return 6\n    [][1:]", False),
        (".pop", "return [6].pop()", True),
    ],
)
def test_a_required_construct_that_no_case_runs_needs_a_look(take, write, tmp_path, construct, body, is_run):
    helpers = "def ping(n): return pong(n)\ndef pong(n): return ping(n) if n < 0 else 6\n"
    helpers += "def down(n):\n    yield n\n    if n: yield from down(n - 1)"
    write(tmp_path, {"mine.py": helpers})
    answer = f"from __future__ import annotations\nfrom mine import *\ndef total(n):\n    {body}"
    result, report = take(f"test total\nrequire {construct}\n? 3 ==> 6", answer)
    assert result.score == 1 and bool(result.needs_a_look) is not is_run, report


@pytest.mark.parametrize(("model", "needs_a_look"), [("2 * total(n)", False), ("n * (n + 1)", True)])
def test_another_questions_function_is_held_to_its_own_rules(take, model, needs_a_look):
    lines = "test total\n? 3 ==> 6\ntest twice\nforbid loop\n? 3 ==> 12"
    answer = LOOPING + "def twice(n): return 2 * total(n)"
    result, _ = take(lines, answer, solution=f"{LOOPING}def twice(n): return {model}")
    assert (result.score, bool(result.needs_a_look), result.set_problems) == (2, needs_a_look, [])


def test_a_program_must_run_what_is_required_too(write, tmp_path):
    folder = write(tmp_path / "set", {"1.in": "2", "1.out": "4", "config.toml": 'require = ["while"]'})
    for source, is_run in ("n = 0\nwhile n < 4: n += 2\nprint(n)", True), ("print(4)\nwhile 0: pass", False):
        write(tmp_path, {"a.py": source})
        result, report = take_exam(folder, tmp_path / "a.py")
        assert result.score == 1 and bool(result.needs_a_look) is not is_run, report
