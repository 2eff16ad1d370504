import json

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.exam.drafting.draft import draft_set, draw_again
from collaudo.exam.taking import take_exam

SOLUTION = '''
import math
from dataclasses import dataclass
from fractions import Fraction

SECRET = 17


@dataclass
class Point:
    x: int
    y: int


def _square(n):
    return n * n


def length(point: Point) -> float:
    """From the origin."""
    return math.sqrt(_square(point.x) + _square(point.y))


def share(age: int):
    if age < 0:
        raise ValueError("negative")
    return Fraction(1, 2) if age <= SECRET else Fraction(1)


def line_count(path: str) -> int:
    with open(path) as file:
        return sum(1 for line in file)


def pad(numbers: list[int]) -> None:
    numbers.append(0)


class Counter:
    def __init__(self):
        self.count = 0

    def add(self, amount: int) -> int:
        self.count += amount
        return self.count
'''


def test_a_draft_tells_the_solution_from_its_stub_and_from_mistakes(collaudo, tmp_path, write):
    wrong = SOLUTION.replace("<= SECRET", "< SECRET").replace("+= amount", "-= amount")
    wrong = wrong.replace("sum(1", "sum(2").replace("numbers.append(0)", "numbers + [0]")
    write(tmp_path, {"model.py": SOLUTION, "wrong.py": wrong})
    run = collaudo("exam-new", "week 3", "--from", "model.py", "--json")
    assert run.returncode == 0 and json.loads(run.stdout)["without_cases"] == []
    folder = tmp_path / "week 3"
    stub = (folder / "stub.py").read_text()
    assert "From the origin." in stub and "x: int" in stub
    assert not any(word in stub for word in ("SECRET", "_square", "math", "+="))

    def statuses(answer):
        result, report = take_exam(folder, answer)
        assert not result.set_problems, report
        return [function.status for function in result.functions]

    assert statuses(tmp_path / "model.py") == ["ok"] * 5
    assert statuses(folder / "stub.py") == ["omitted"] * 5
    assert statuses(tmp_path / "wrong.py") == ["ok"] + ["failed"] * 4

    again = collaudo("exam-new", "week 3", "--from", "model.py")
    assert again.returncode == 2 and "is a set already" in again.stderr


def test_a_named_tuple_comes_from_the_stub(tmp_path, collaudo):
    (solution := tmp_path / "Lab 3-es.py").write_text(
        'from collections import namedtuple\nP = namedtuple("P", "x y")\n'
        "def add(a: P, b: P) -> P: return P(a.x + b.x, a.y + b.y)\n"
    )
    assert collaudo("exam-new", "points", "--from", solution).returncode == 0
    result = json.loads(collaudo("exam", "points", solution, "--json").stdout)
    assert (result["score"], result["set_problems"]) == (1, [])


@pytest.fixture
def drafted(tmp_path, write):
    """Drafts a set. Gives the draft, and a function for the names that an answer fails."""

    def draft(model, **beside):
        write(tmp_path, {"teacher/model.py": model, **{f"teacher/{n}": text for n, text in beside.items()}})

        def failing(answer):
            write(tmp_path, {"student/answer.py": answer})
            result, report = take_exam(tmp_path / "set", tmp_path / "student/answer.py")
            assert not result.set_problems, report
            return [function.name for function in result.functions if function.status != "ok"]

        return draft_set(tmp_path / "set", tmp_path / "teacher/model.py", "en"), failing

    return draft


TASKS = '''
def by_price(item):
    return item[1]

def cheapest_first(items):
    """
    >>> cheapest_first([("tea", 30), ("jam", 12), ("egg", 25)])
    [('jam', 12), ('egg', 25), ('tea', 30)]
    >>> cheapest_first([("rye", 8), ("oat", 19)])
    []
    """
    return sorted(items, key=by_price)

def letters(word):
    return list(frozenset(word))

def diagonal_is_clear(board: list[list[int]]):
    """The board is 4x4."""
    for i in range(4):
        if board[i][i]:
            return False
    return True

def total(xs):
    print("adding", len(xs))
    return sum(xs)

assert total([1, 2, 3]) == 6
if __name__ == "__main__":
    print(letters("hello"), total([4, 5]))
'''
ANOTHER_WAY = """
def cheapest_first(items): return sorted(items, key=lambda item: -item[1])[::-1]
def letters(word): return sorted(set(word))
def diagonal_is_clear(board): return not any([board[i][i] for i in range(4)])
def total(xs):
    print(f"adding {len(xs)}")
    return sum(reversed(xs))
"""
MISTAKEN = """
def cheapest_first(items): return sorted(items, key=lambda item: item[1]) if items else None
def letters(word): return list(word)
def diagonal_is_clear(board): return not any(board[i][i] for i in range(3))
def total(xs): return sum(xs)
"""


def test_cases_keep_to_what_the_task_settles(drafted, tmp_path):
    draft, failing = drafted(TASKS)
    assert failing(ANOTHER_WAY) == []
    assert failing(MISTAKEN) == ["cheapest_first", "letters", "diagonal_is_clear", "total"]
    assert draft.helpers == ["by_price"] and "by_price" not in (tmp_path / "set/stub.py").read_text()
    assert draft.wrong_examples == ['cheapest_first([("rye", 8), ("oat", 19)])']
    text = (tmp_path / "set/test.dsl").read_text()
    assert "? [('rye', 8), ('oat', 19)] " in text and max(map(len, text.splitlines())) < 400


MONEY = """
class Money:
    def __init__(self, cents: int): self._cents = cents
    def __str__(self): return f"{self._cents} c"
    def __lt__(self, other): return self._cents < other._cents
    def __add__(self, other): return Money(self._cents + other._cents)
"""


def test_a_class_is_tried_through_its_operators_only(drafted):
    _, failing = drafted(MONEY)
    assert failing(MONEY.replace("_cents", "amount")) == []
    for before, after in (" < ", " <= "), (" + ", " - "), ("} c", "} cents"):
        assert failing(MONEY.replace(before, after)) == ["use_Money"]


def test_a_draft_without_cases_is_refused_with_the_reason(drafted, tmp_path):
    with pytest.raises(CollaudoError, match="roll: it does not do the same.* idle: it returns nothing"):
        drafted("import random\ndef roll(): return random.randint(1, 6)\ndef idle(n: int): n + 1\n")
    assert not (tmp_path / "set").exists()


def test_corrected_conditions_decide_the_new_cases(drafted, tmp_path, collaudo):
    model = "from rates import RATE\ndef fee(n: int): return RATE * n\n"
    _, failing = drafted(model, **{"rates.py": "RATE = 3\n"})
    small_only = "def fee(n): return 3 * n if 5 <= n <= 9 and n != 7 else 0"
    assert failing(small_only) == ["fee"]
    file = tmp_path / "set/test.dsl"
    edited = file.read_text().replace("# end drawn cases", "# end drawn cases\n    ? 8 ==> 24  # mine")
    file.write_text(edited.replace("n is at least 0", "n is at leest 5"))
    with pytest.raises(CollaudoError, match="'n is at leest 5'.*'n is at least …'"):
        draw_again(tmp_path / "set")
    file.write_text(
        edited := edited.replace("n is at least 0", "n is at least 5\n#   n is at most 9\n#   n != 7")
    )
    assert 'exam-new "set" --again' in collaudo("exam-check", "set").stdout
    assert draw_again(tmp_path / "set").cases == 4
    assert json.loads(collaudo("exam-check", "set", "--json").stdout)["edited_conditions"] == []
    assert failing(small_only) == [] and "# mine" in file.read_text()
    assert (tmp_path / "set/test.dsl.1.bak").read_text() == edited


EDGES = """
def position(x, seq):
    return sum(item < x for item in seq)

def cost(boxes, price):
    return boxes * price + 4

def days(month):
    return 28 if month == 2 else 30 + (month + month // 8) % 2

print(position(5, (1, 4, 9)), position(7, [2, 8, 10, 15]), position(3, [1, 6]))
print(cost(2, 5), cost(3, 7), cost(9, 4), days(2), days(7), days(11))
"""


def test_mistakes_on_one_edge_are_caught(drafted):
    draft, failing = drafted(EDGES)
    assert "month is at least 1" in draft.conditions["days"]
    for edge in (
        "seq == ()",
        "seq == []",
        "len(seq) > 10",
        "len(seq) == 1 and x == seq[0]",
        "type(seq) is tuple and len(seq) > 2 and x == seq[-1]",
        "len(seq) > 2 and x == seq[0] - 1",
        "any(item > 999 for item in seq)",
    ):
        assert failing(EDGES.replace("return sum", f"return -1 if {edge} else sum")) == ["position"], edge
    assert failing(EDGES.replace("+ 4", "+ (4 if boxes or price else 0)")) == ["cost"]


COPYING = '''
def without_first(xs: list[int]):
    """Gives a new list."""
    return xs[1:]

def ordered(xs: list[int]):
    return sorted(xs)

def with_one(xs):
    return xs + [1]

numbers = [4, 2]
assert with_one(numbers) == [4, 2, 1]
assert numbers == [4, 2]
'''
CHANGING = """
def without_first(xs): del xs[:1]; return xs
def ordered(xs): xs.sort(); return xs
def with_one(xs): xs.append(1); return xs
"""


def test_arguments_are_checked_only_where_the_task_says_so(drafted, tmp_path):
    _, failing = drafted(COPYING)
    assert failing(CHANGING) == ["without_first", "with_one"]
    file, line = tmp_path / "set/test.dsl", "\n#   the arguments are checked after the call"
    heading = "# inputs of ordered(xs: list[int])"
    file.write_text(file.read_text().replace(line, "").replace(heading, heading + line))
    draw_again(tmp_path / "set")
    assert failing(CHANGING) == ["ordered"]


CLOSURES = """
import asyncio

def counter(start: int):
    def add(step):
        nonlocal start
        start += step
        return start
    return add

def greeter(greeting: str):
    def greet(name: str):
        return f"{greeting} {name}"
    return greet

def compose(f, g):
    return lambda x: f(g(x))

async def double(n: int):
    await asyncio.sleep(60)
    return 2 * n

assert compose(lambda x: x + 1, lambda x: x * 2)(5) == 11
"""


def test_returned_functions_are_called_and_coroutines_are_awaited(drafted):
    draft, failing = drafted(CLOSURES)
    assert draft.without_cases == []
    assert failing(CLOSURES.replace('f"{greeting} {name}"', '" ".join([greeting, name])')) == []
    wrong = CLOSURES.replace("start += step", "return start + step").replace("} {", "}{")
    wrong = wrong.replace("f(g(x))", "g(f(x))").replace("2 * n", "n * n").partition("assert")[0]
    assert failing(wrong) == ["use_counter", "use_greeter", "use_compose", "use_double"]


SHAPES = """
def row_sums(grid):
    return [sum(row) for row in grid]

def best(scores):
    return max(scores, key=scores.get)

def total(xs):
    return sum(x for x in xs)

print(row_sums([[(row + column) % 7 for column in range(6)] for row in range(6)]), row_sums([[1, 2]]))
print(best({"Al": 3, "Bo": 5}), best({"Cy": 8}), total((1, 2)), total((5, 3)), total([4, 4, 1]))
"""


def test_grids_scores_and_pairs_get_the_edges_that_suit_them(drafted):
    draft, failing = drafted(SHAPES)
    assert {"grid is not empty", "grid[*][*] is at most 6"} <= set(draft.conditions["row_sums"])
    wrong = SHAPES.replace("max(scores,", "max(filter(scores.get, scores),")
    assert failing(wrong.replace("x for x in xs)", "xs) if xs != () else None")) == ["best", "total"]


DATES = """
def earlier(d1, m1, d2, m2):
    return (m1, d1) < (m2, d2)

def is_month(month):
    return 1 <= month <= 12

print(earlier(3, 4, 5, 6), earlier(31, 12, 2, 3), earlier(9, 1, 9, 1), is_month(3), is_month(12))
"""


def test_dates_are_real_unless_the_task_is_to_check_them(drafted):
    _, failing = drafted(DATES)
    by_library = DATES.replace("(m1, d1) < (m2, d2)", "date(2023, m1, d1) < date(2023, m2, d2)")
    assert failing(f"from datetime import date\n{by_library}") == []
    assert failing(DATES.replace(" < ", " <= ").replace("<= 12", "<= 13")) == ["earlier", "is_month"]


LEFT_OPEN = '''
def pairs(word):
    """Each two neighbours in a string of different letters.

    >>> sorted(pairs("abc"))
    ['ab', 'bc']
    """
    return [word[at : at + 2] for at in range(len(word) - 1)]

class Code:
    """
    >>> Code(3).shift
    3
    """
    def __init__(self, shift):
        """shift is between 0 and 25."""
        self.shift = shift
    def table(self): return {n: (n + self.shift) % 60 for n in range(60)}
'''


def test_an_order_that_the_examples_leave_open_is_free_and_a_long_getter_is_tried(drafted):
    draft, failing = drafted(LEFT_OPEN)
    assert failing(LEFT_OPEN.replace("range(len(word) - 1)", "reversed(range(len(word) - 1))")) == []
    assert failing(LEFT_OPEN.replace("n + self.shift", "n - self.shift")) == ["use_Code"]
    assert "len(set(word)) == len(word)" in draft.conditions["pairs"]
    assert "shift is at most 25" in draft.conditions["Code"]
