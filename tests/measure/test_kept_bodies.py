"""A file that is compiled from its last version equals one that is compiled from nothing."""

import ast
import dis
import marshal
import random
import sysconfig
from pathlib import Path
from types import CodeType

import pytest

from collaudo.adapters.coverage_internals import CoverageRules
from collaudo.measure.project.compiling import FilesToCompile, compile_files
from collaudo.measure.rewriting.kept_bodies import KeptBodies

RULES = CoverageRules(r"pragma: no cover|^\s*pass$|# from(?s:.)*?# to", "pragma: no branch")
ADDED = ["x = a < 1 or b.startswith(c)", "def inner(n: int) -> int: return n + 1", "super()", "\n"]
MARKS = ["x = 1  # pragma: no cover", "x = 1  # from", "x = 1  # to", "while a: f()  # pragma: no branch"]
ODD = '''
import functools
def one_line(a): return a + 1
def text(a: str, b: str) -> bool:
    """Doc."""; c = a or b
    return c.startswith(b)
class Box(Base):
    @property
    def size(self):
        @functools.cache
        def inner(): return [n for n in self.items if n > 0]
        return super().size or inner()
    @size.setter
    def size(self, value):
        self.count += value
    @(
        functools.cache
    )
    async def left_out(self):  # pragma: no cover
        return 1
    def empty(self):
        pass
for n in range(3):
    print(one_line(n) > 1)
'''


def compiled(source, earlier=None):
    return compile_files(FilesToCompile({"m.py": source}, RULES, True, {"m.py": earlier} if earlier else {}))[
        "m.py"
    ]


def instructions(code):
    """What the code does, and on which lines."""
    return [
        (one.opname, one.positions, instructions(one.argval) if type(one.argval) is CodeType else one.argval)
        for one in dis.get_instructions(code)
    ]


def edited(source, chance):
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    last = chance.choice([node.body[-1] for node in functions if node.body[-1].lineno > node.lineno])
    lines = source.split("\n")
    lines.insert(last.end_lineno, " " * last.col_offset + chance.choice(ADDED * 3 + MARKS))
    return "\n".join(lines)


@pytest.mark.parametrize("name", ["", "bisect", "graphlib", "queue"])
def test_kept_bodies_give_the_same_plan_and_code(name, monkeypatch):
    source = Path(sysconfig.get_path("stdlib"), f"{name}.py").read_text() if name else ODD
    kept, add_goals = [], KeptBodies.add_goals
    monkeypatch.setattr(KeptBodies, "add_goals", lambda *given: kept.append(add_goals(*given)))
    chance, file = random.Random(1), compiled(source)
    for _ in range(10 if name else 30):
        source = edited(source, chance)
        file, expected = compiled(source, file), compiled(source)
        assert repr(file.plan) == repr(expected.plan), source
        codes = [instructions(marshal.loads(one.program.code)) for one in (file, expected)]
        assert codes[0] == codes[1], source
    assert kept
