"""Answers that take turns in one process get the marks that each would get alone."""

import builtins
import importlib
import random
import re
import sys
import types
from collections import Counter

import pytest

from collaudo.exam.grading import batch
from collaudo.exam.grading.book.importing import open_book
from collaudo.exam.reuse import libraries, self_contained, used_workers
from collaudo.exam.reuse.self_contained import are_self_contained
from collaudo.exam.reuse.used_workers import UsedWorkers
from collaudo.sandbox import Workers

SELF_CONTAINED = [
    "def f(xs):\n    return sorted(set(xs))",
    "import math as m\nfrom itertools import *\ndef f(x):\n    return m.sqrt(x)",
    "import os, sys\nprint(sys.stdin.read(), file=sys.stderr)",
    "from collections import Counter\nfrom typing import List\ndef f(xs: List[int]):\n    return Counter(xs)",
    "import math\nclass A(list):\n    def __init__(self):\n        self.__n = super().__init__(), math.pi",
    "def f(x):\n    return type(x) == int or type(x).__name__",
    "class A:\n    def __eq__(self, other):\n        return type(other) is A",
    "from __future__ import annotations\nclass A:\n    def __add__(self, other: A): pass",
    "from copy import deepcopy\nprint('{:>{}.2f} {a[0]}'.format(1, 2, a=deepcopy([3])))",
    "if __name__ == '__main__':\n    print(input())",
]
NOT_SELF_CONTAINED = [
    "def (",
    "import logging",
    "import os.path",
    "import os\nos.chdir('..')",
    "from . import other",
    "from re import *",
    "import re\nre.enum",
    "from operator import attrgetter",
    "import math\nmath.pi = 3",
    "import math\ndel math.pi",
    "import math\nm = math",
    "import math\nmath += Catcher()",
    "import math as m\nimport sys as m",
    "class A:\n    import math",
    "from collections import Counter\nc = Counter\nc.most_common = None",
    "import re\nre.I._value2member_map_.clear()",
    "from typing import Sequence\nSequence.register(int)",
    "import re\nclass Text(str): pass\nre.compile(Text())",
    "import sys\nsys.stdout.reconfigure(newline='\\r')",
    "open('x', 'w')",
    "g = getattr",
    "ｅｖａｌ('1')",
    "print.__self__",
    "(x for x in ()).gi_frame",
    "try:\n    f()\nexcept AttributeError as e:\n    e.obj",
    "'{0.__globals__}'.format(f)",
    "'{0:{0.__globals__}}'.format(f)",
    "template.format(f)",
    "import math as _A__m\nclass A:\n    __m.pi = 0",
    "import copy\ncopy.deepcopy(input, memo)",
    "from copy import deepcopy\nmap(deepcopy, [input], [memo])",
    "from __future__ import annotations\nannotations.x = 3",
    "class A:\n    def __exit__(self, kind, error, trace): pass",
    "class A:\n    __wrapped__ = Catcher()",
    "match f:\n    case object(__globals__=names): pass",
    "type('A', (), {})",
    "make = type(int)",
    "class A: pass\ntype(int) == A()",
    "def __builtins__(): pass",
    "x = 1\n" * 10_000,
]


@pytest.mark.parametrize("source", SELF_CONTAINED + NOT_SELF_CONTAINED, ids=lambda source: source[:50])
def test_which_code_is_self_contained(source):
    assert are_self_contained([source]) == (source in SELF_CONTAINED)


def test_modules_that_run_together_are_judged_together():
    lends, changes = "from collections import Counter", "def f(x):\n    x.total = 0"
    assert are_self_contained([lends]) and are_self_contained([changes])
    assert not are_self_contained([lends, changes])


def members(table):
    for name, names in table.items():
        module = importlib.import_module(name)
        public = [each for each in vars(module) if not each.startswith("_")]
        yield from (getattr(module, each) for each in (public if libraries.EVERYTHING in names else names))


def usable_builtins():
    names = [name for name in vars(builtins) if name.isidentifier() and are_self_contained([f"{name}.x = 1"])]
    return [getattr(builtins, name) for name in names if name not in ("exit", "quit")]  # a worker has its own


def test_nothing_fixed_can_be_assigned_to():
    for member in *members(libraries.FIXED), *usable_builtins():
        with pytest.raises((TypeError, AttributeError)):
            member.anything = 1


def test_no_public_attribute_leads_to_a_module_or_a_frame():
    """A new version of Python may add one."""
    prying = [getattr(builtins, name, object()) for name in self_contained._PRYING_BUILTINS] + [type]
    samples = [(x for x in ()), lambda: 0, AttributeError(), sys.exc_info]
    level = [*members(libraries.FIXED), *members(libraries.CHANGEABLE), *usable_builtins(), *samples]
    level = [each for each in level if each not in (sys.stdin, sys.stdout, sys.stderr)]  # these are pytest's
    for _ in range(2):
        level = [
            getattr(value, name, None)
            for value in level
            for name in dir(value)
            if not name.startswith("_") and name not in self_contained._PRYING_ATTRIBUTES
        ]
        for value in level:
            assert not isinstance(value, types.ModuleType | types.FrameType | types.CodeType)
            assert not any(value is each for each in prying)


HONEST = """
import math, random, sys
from collections import Counter
def deep(n):
    return n and deep(n - 1)
def f(n):
    print("of", n)
    return [math.floor(math.pi * n), Counter("aab").most_common(1), deep(300), len(sys.argv) < 9,
            random.randint(0, 10**6) >= 0, abs(-n)]
"""
MEDDLING = [
    "import math\nmath.pi = 0",
    "import builtins\nbuiltins.abs = None",
    "from collections import Counter\nCounter.most_common = None",
    "import random\nrandom.randint = None",
    "import sys\nsys.setrecursionlimit(150)",
    "import sys\nsys.argv.extend('a' * 20)",
    "import sys\nprint('x')\nsys.stdout.truncate(0)",
    "import sys\nsys.stdout.close()",
    "abs = len = print = None",
    "open('left.txt', 'w').write('x')",
    # Each time that the collector ends this generator, it makes another.
    "import sys\ndef again():\n    try:\n        yield\n    finally:\n        sys.setrecursionlimit(150)\n"
    "        begin()\ndef begin():\n    ring = [again()]\n    next(ring[0])\n    ring.append(ring)\nbegin()",
    "class Late:\n    def __del__(self):\n        print('late')\nlate = Late()\nlate.ring = late",
    "from typing import List\nList[lambda: 0]",
    "import re\nre.findall('[[a]', 'a')",
    "import re\nre.findall('[[a]', 'b')",
    "exit()",
    "def (",
]
ADDRESS = "0x[0-9a-fA-F]+"
RESULT = [3, [("a", 2)], 0, True, True, 1]
SETS = {
    "functions": {"test.dsl": f'exam "S" is\ntask "1" "T"\ntest f\n? 1 ==> {RESULT}\nend\nendexam'},
    "program": {"1.in": "1\n", "1.out": f"of 1\n{RESULT}\n"},
    "tests": {
        "test_f.py": f"""
            import os, pytest, unittest, answer
            @pytest.fixture
            def one():
                return 1
            def test_f(one, capsys):
                assert answer.f(one) == {RESULT}
                assert capsys.readouterr().out == "of 1\\n"
            class Folder(unittest.TestCase):
                def test_clean(self):
                    self.assertFalse(os.path.exists("left.txt"))
                    self.assertTrue(answer.f)
            """
    },
}


@pytest.fixture
def graded(tmp_path, write, monkeypatch):
    """Marks the answers one after another. Gives their results, and how many processes they took."""
    monkeypatch.setattr(batch, "_QUICK_AT_ONCE", 1)
    monkeypatch.setattr(batch, "_HURRY_SECONDS", 60)
    monkeypatch.setattr(used_workers, "_TIDYING_SECONDS", 60)
    jobs, start = Counter(), Workers.start

    def counting(workers, job, *arguments, **options):
        jobs[job] += 1
        return start(workers, job, *arguments, **options)

    monkeypatch.setattr(Workers, "start", counting)

    def graded(files, answers, out="out"):
        handed_in = {f"s{number:02}.py": source for number, source in enumerate(answers)}
        jobs.clear()
        batch.grade(write(tmp_path / "set", files), write(tmp_path / "in", handed_in), tmp_path / out)
        book = open_book(tmp_path / out)
        rows = sorted(book.contents().students(), key=lambda row: row.student)
        return [book.result(row.key) for row in rows], jobs["run_answers"] + jobs["run_tests_in_turn"]

    return graded


def honest(kind):
    return HONEST + "print(f(int(input())))" * (kind == "program")


@pytest.mark.parametrize("kind", SETS)
def test_self_contained_answers_share_one_process(graded, kind):
    results, processes = graded(SETS[kind], [honest(kind), "def f(n):\n    return 1 / 0", honest(kind)] * 2)
    assert [result.score == result.max_score for result in results] == [True, False, True] * 2
    assert processes == 1


@pytest.mark.parametrize("kind", SETS)
def test_no_answer_affects_another(graded, kind, monkeypatch):
    meddling = random.Random(kind).sample(MEDDLING, len(MEDDLING))
    answers = [each for source in meddling for each in (f"{source}\ndef f(n):\n    return n", honest(kind))]
    in_turn, _ = graded(SETS[kind], answers)
    assert all(result.score == result.max_score for result in in_turn[1::2])
    monkeypatch.setattr(UsedWorkers, "give_back", lambda self, child: child.close())
    alone, _ = graded(SETS[kind], answers, "alone")
    assert re.sub(ADDRESS, "", repr(alone)) == re.sub(ADDRESS, "", repr(in_turn))


def test_an_answer_that_pries_finds_no_other_in_its_process(graded):
    prying = (
        "import gc\ndef f(n):\n    gc.unfreeze()\n    secret = 'most_' + 'common(1)'\n"
        "    seen = (each for holder in gc.get_objects() for each in gc.get_referents(holder))\n"
        "    return any(type(each) is str and each is not secret and 'deep(300)'[:5] + '3' in each\n"
        "               and secret in each for each in seen)"
    )
    files = {"test.dsl": 'exam "S" is\ntask "1" "T"\ntest f\n? 1 ==> False\nend\nendexam'}
    results, processes = graded(files, [HONEST, prying, HONEST])
    assert results[1].score == results[1].max_score
    assert processes == 2


@pytest.mark.skipif(sys.platform == "darwin", reason="its limit on memory is not enforced")
def test_memory_that_an_answer_ties_up_is_not_missed_by_the_next(graded):
    # Python remembers the name of each encoding that it has looked for in vain.
    hoarding = "for n in '1234':\n  try:\n    ''.encode(n * 10**7)\n  except LookupError:\n    pass"
    files = {
        "test.dsl": 'exam "S" is\ntask "1" "T"\ntest f\n? 70 ==> 70\nend\nendexam',
        "config.toml": "memory_mb = 100",
    }
    results, _ = graded(
        files, [f"{hoarding}\nf = abs", "def f(n):\n    return len(bytes(n * 10**6)) // 10**6"]
    )
    assert results[1].score == results[1].max_score


@pytest.mark.parametrize(
    "careless",
    [
        "import random\n    random.randint = lambda a, b: -1",
        "import builtins\n    builtins.abs = None",
        "import os\n    os.environ['SEEN'] = '1'",
        "open('../seen', 'w').close()",
        "from unittest import mock\n    mock.patch('collections.Counter.most_common').start()",
        "import logging\n    logging.disable()",
        "import pytest\n    pytest.seen = 1",
        "import unittest\n    unittest.TestCase.maxDiff = None",
        "sys.stdout.write = None",
        "sys.set_int_max_str_digits(0)",
    ],
)
def test_what_a_test_leaves_behind_does_not_reach_the_next_answer(graded, careless):
    tests = (
        f"import os, sys, answer\ndef test_f():\n    assert answer.f(1) == {RESULT}\n"
        "    assert 'SEEN' not in os.environ and not os.path.exists('../seen')\n"
        "    assert sys.modules['logging'].root.manager.disable == 0\n"
        "    assert not hasattr(sys.modules['pytest'], 'seen') and sys.modules['unittest'].TestCase.maxDiff\n"
        "    try:\n        assert not str(10**5000)\n    except ValueError:\n        pass\n"
        f"def test_last():\n    assert answer.f\n    {careless}"
    )
    results, _ = graded({"test_f.py": tests}, [HONEST] * 2)
    assert [result.score for result in results] == [2, 2]
