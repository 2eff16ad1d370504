import json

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
