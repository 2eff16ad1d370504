"""Strong mutation: the status of each mutant, and that no mutant affects the next."""

import subprocess
import sys
import threading

import pytest

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.measure.results import UnsavedTests
from collaudo.measure.strong import judge_mutants, mutants_of

STATEFUL = """
import functools, itertools

class Plugin:
    registry = {}
    serials = itertools.count(1)
    def __init_subclass__(cls):
        Plugin.registry[cls.__name__.lower()] = cls
    def __init__(self, log=[]):
        self.serial = next(self.serials)
        log.append(self)
        self.size = len(log)

class Csv(Plugin):
    @property
    def label(self):
        return "#" * self.serial

@functools.cache
def fee(age, base=10):
    match age:
        case 0:
            return 0
        case _:
            return base + 1

def unit():
    return 100
SCALE = unit()

def counted(function):
    calls = 0
    @functools.wraps(function)
    def wrapper():
        nonlocal calls
        calls += 1
        return calls + function()
    return wrapper
tick = counted(int)
"""
STATEFUL_TESTS = """
import unittest
from subject import *

def test_registry(): assert Plugin.registry == {"csv": Csv}
def test_first(): assert Csv().size == 1
class Later(unittest.TestCase):
    def test_second(self): self.assertEqual(Csv().label, "##")
def test_warm(): fee(3)
def test_cached(): assert fee(3) == 11
def test_scale(): assert SCALE == 100
def test_tick(): assert tick() == 1
"""

# Runs the tests in a new namespace each time, which is all the freshness that they need.
SLOW_JUDGE = """
import sys, types, unittest
for source in eval(sys.stdin.read()):
    sys.modules["subject"], tests = types.ModuleType("subject"), {}
    try:
        exec(source, vars(sys.modules["subject"]))
        exec(sys.argv[1], tests)
        for name, test in list(tests.items()):
            if name.startswith("test_"): test()
            if name == "Later": test("test_second").debug()
        print("survived")
    except Exception:
        print("killed")
"""


def statuses(mutation):
    return {(judged.mutant.before, judged.mutant.after): str(judged.status) for judged in mutation.mutants}


def test_every_status(write):
    source = """
        def down(n):
            while n > 0:
                n -= 1
            return n
        def unused():
            return True
        def excluded():  # pragma: no cover
            return 1
    """
    tests = "from subject import *\ndef test_it(): assert down(4) == 0\ndef test_wrong(): assert not unused()"
    seen = []
    mutation = judge_mutants(
        write("subject.py", source), UnsavedTests(tests), progress=lambda *done: seen.append(done)
    )
    assert statuses(mutation) == {
        ("n > 0", "n > 1"): "killed",
        ("n > 0", "n >= 0"): "killed",
        ("n -= 1", "n -= 2"): "survived",
        ("n -= 1", "n = 1"): "timeout",
        ("n -= 1", "n += 1"): "timeout",
        ("return True", "return False"): "not_covered",
    }
    assert (mutation.figure.covered, seen[-1]) == (4, (6, 6))


@pytest.mark.parametrize("hidden_state", ["", "lines = iter([])\n"])
def test_state_never_leaks_from_one_mutant_to_the_next(write, hidden_state):
    module = write("subject.py", STATEFUL + hidden_state)
    mutation = judge_mutants(module, write("test_subject.py", STATEFUL_TESTS))
    sources = [judged.mutant.applied_to(module.read_text()) for judged in mutation.mutants]
    slow = subprocess.run(
        [sys.executable, "-c", SLOW_JUDGE, STATEFUL_TESTS],
        input=repr(sources),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ["killed" if judged.caught else "survived" for judged in mutation.mutants] == slow.stdout.split()
    assert {"Csv.label", "fee", "unit", "Plugin.__init_subclass__"} <= {
        j.mutant.function for j in mutation.mutants
    }
    assert statuses(mutation)["calls += 1", "calls += 2"] == "killed"


@pytest.mark.parametrize("beside", ["notes.txt", "conftest.py"])
def test_values_that_are_made_as_the_tests_load_come_from_the_mutant(write, beside):
    write(beside)
    tests = """
        import pytest
        from subject import *
        def test_other(): pass
        class TestValues:
            @pytest.mark.parametrize("value", [above(1), above(2)])
            def test_it(self, value): assert value in (2, 3, 4)
    """
    mutation = judge_mutants(write("subject.py", "def above(n): return n + 1"), write("test_it.py", tests))
    assert [(judged.mutant.text, judged.killer) for judged in mutation.mutants] == [
        ("n - 1", "TestValues::test_it[2]"),
        ("2", ""),
    ]


def test_files_that_cannot_be_loaded_twice_do_not_seem_to_catch_every_mutant(write):
    source = "import os\ndef name(): return 'ONCE'\nassert name() not in os.environ\nos.environ[name()] = ''"
    with pytest.raises(CollaudoError, match="second time"):
        judge_mutants(write("subject.py", source), UnsavedTests("import subject\ndef test_it(): pass"))


@pytest.mark.parametrize("at_import", ["", "os.mkdir('data'); lines = iter([])"])
def test_what_a_test_leaves_behind_catches_no_mutant(write, at_import):
    source = (
        f"import os\n{at_import}\ndef log(n):\n    with open('log', 'a') as file: print(n + 1, file=file)"
    )
    tests = """from subject import *
def test_file(): log(1); assert len(open('log').readlines()) == 1
def test_only_once(): log(1); assert 'ONCE' not in os.environ; os.environ['ONCE'] = ''
"""
    mutation = judge_mutants(write("subject.py", source), UnsavedTests(tests))
    caught = {judged.mutant.text: judged.caught for judged in mutation.mutants}
    assert not caught["n - 1"] and caught["print(n + 1, file=None)"]


def test_state_that_the_snapshot_misses_is_undone_by_loading_again(write):
    source = "def tick():\n    tick.n = getattr(tick, 'n', 0) + 1\n    return tick.n"
    tests = UnsavedTests("from subject import tick\ndef test_it(): assert tick() == 1")
    found = statuses(judge_mutants(write("subject.py", source), tests))
    assert set(found.values()) == {"killed", "survived"}


def test_a_mutant_that_kills_the_worker_costs_only_itself(write):
    module = write(
        "subject.py", "import os\ndef f(n):\n    if n > 1:\n        os._exit(n)\n    return n + 0\n"
    )
    mutation = judge_mutants(module, UnsavedTests("from subject import f\ndef test_it(): assert f(1) == 1"))
    assert statuses(mutation)["n > 1", "n >= 1"] == "killed"
    assert statuses(mutation)["return n + 0", "return n - 0"] == "survived"


def test_one_given_mutant_and_stop(write):
    module = write("subject.py", "def minor(age):\n    return age < 18\n")
    (mutant,) = [mutant for mutant in mutants_of(module) if mutant.after == "age <= 18"]
    tests = UnsavedTests(
        "from subject import minor\ndef test_a(): assert minor(3)\ndef test_b(): assert not minor(18)"
    )
    (judged,) = judge_mutants(module, tests, only=[mutant]).mutants
    assert (judged.status, judged.killer) == ("killed", "test_b")
    stop = threading.Event()
    with pytest.raises(Stopped):
        judge_mutants(module, tests, stop=stop, progress=lambda *_: stop.set())


def test_a_function_that_is_too_long_to_mutate_is_refused_with_a_way_out(write):
    body = "\n" * 1000 + "    return 1\n"
    with pytest.raises(CollaudoError, match="over 1,000 lines"):
        mutants_of(write("subject.py", "def f():" + body))
    assert mutants_of(write("subject.py", "def f():  # pragma: no mutate block" + body)) == ()


def test_default_values_are_changed_and_put_back(write):
    source = "def f(a, b=1, c=2, *, d, e='x', g=3):\n    return [a, b, c, d, e, g]\n"
    tests = "from subject import f\ndef test_it(): assert f(0, 7, d=0, g=7) == [0, 7, 2, 0, 'x', 7]"
    assert statuses(judge_mutants(write("subject.py", source), UnsavedTests(tests))) == {
        ("b=1", "b=2"): "survived",
        ("c=2", "c=3"): "killed",
        ("e='x'", "e='XXxXX'"): "killed",
        ("e='x'", "e='X'"): "killed",
        ("g=3", "g=4"): "survived",
    }


def test_a_changed_number_is_quoted_with_what_stands_around_it(write):
    source = """
        def f(a):
            match a is not None:
                case 0:
                    a *= 1000000
    """
    quotes = {(mutant.before, mutant.after) for mutant in mutants_of(write("subject.py", source))}
    assert {("case 0:", "case 1:"), ("a *= 1000000", "a *= 1000001")} <= quotes
    assert ("a is not None", "a is None") in quotes


def test_a_kill_by_a_check_is_told_from_a_crash(tmp_path):
    (tmp_path / "twice.py").write_text("def twice(n):\n    result = 2 * n\n    return result + 0\n")
    tests = UnsavedTests("from twice import twice\ndef test_it():\n    assert twice(1) == 2\n")
    judged = {each.mutant.after: each for each in judge_mutants(tmp_path / "twice.py", tests).mutants}
    assert (judged["3 * n"].caught, judged["3 * n"].by_check) == (True, True)
    assert (judged["result = None"].caught, judged["result = None"].by_check) == (True, False)
