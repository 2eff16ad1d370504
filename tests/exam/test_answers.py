"""Answers as students write them."""

import threading

import pytest

from collaudo.exam.marking import answer_process
from collaudo.exam.taking import take_exam

DOUBLE = "test double\n? 2 ==> 4\n? 0 ==> 0"
RIGHT = "def double(n):\n    return sum([n, n])\n"


@pytest.mark.parametrize(
    ("around", "mention"),
    [
        ("name = input('Name? ')", "input()"),
        ("print(double(1))", "print"),
        ("quit()", "Ended"),
        ("import os; os._exit(3)", "Ended"),
        ("import math, no_such_module", "ModuleNotFoundError"),
        ("int('x')", "ValueError"),
        ("while True:\n    pass", "Never ends"),
        ("while True:\n    print('1. Add  2. Quit')\n    choice = input()", "input()"),
        ("while True:\n    try:\n        n = int(input())\n    except:\n        print('Again')", "input()"),
        ("for n in range(10**9):\n    print(n)", "Printed too much"),
        ("big = [0] * 10**10", "MemoryError"),
        ("sum = 0", "'sum' was overwritten"),
    ],
)
def test_code_around_a_function_is_mentioned_and_costs_nothing(take, around, mention):
    result, report = take(DOUBLE, f"{around}\n{RIGHT}{around}\n")
    assert result.score == 1 and result.is_flawless
    assert mention in report and result.notes[0].line == 1


def test_a_module_survives_a_variable_of_its_name_but_a_table_replaces_its_maker(take):
    answer = """
        import math
        def table(): return {2: 2, 0: 0}
        def double(n): return math.prod([2, table[n]])
        table = table()
        math = 12
    """
    assert take(DOUBLE, answer).result.score == 1


def test_a_main_guard_does_not_run_and_a_function_survives_its_own_result(take):
    result, _ = take(DOUBLE, RIGHT + "if __name__ == '__main__':\n    del double\ndouble = double(4)\n")
    assert result.score == 1


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffdef f():\r\n\treturn 'é'\r\n".encode(),
        "# coding: latin-1\ndef f():\n    return 'é'".encode("latin-1"),
    ],
)
def test_the_way_a_file_is_saved_makes_no_difference(make_set, tmp_path, content):
    path = tmp_path / "Søren's svar (1).py"
    path.write_bytes(content)
    assert take_exam(make_set("test f\n? () ==> 'é'"), path).result.score == 1


def test_a_syntax_error_has_file_line_and_caret(take):
    result, report = take(DOUBLE, RIGHT + "def triple(n)\n    return 3 * n\n")
    assert (
        result.error == "svar.py, line 3: Syntax error: expected ':'\n    def triple(n)\n                 ^"
    )
    assert result.error in report and (result.score, result.max_score) == (0, 1)


STUB = '''
def is_prime(n: int) -> bool:
    """Fill in."""
    return False
def total(xs: list[int]) -> int:
    raise NotImplementedError
'''
TWO = "test is_prime\n? 4 ==> False\ntest total\n? [1] ==> 1\n? [2] ==> 2"


@pytest.mark.parametrize(
    ("answer", "statuses", "hint"),
    [
        (STUB, ["omitted", "omitted"], ""),
        ("from stub import *\ntotal = sum", ["omitted", "ok"], ""),
        ("def Is_prime(n): return False\ndef total(xs): pass", ["omitted", "omitted"], "has 'Is_prime'"),
        ("def main():\n    def is_prime(n): return n == 2", ["omitted", "omitted"], "line 2"),
        ("def is_prime(): return 1\ndef total(xs, acc=0): return xs[0]", ["wrong_type", "ok"], "1 argument"),
        ("is_prime = 3\ndef total(xs: List[str]): return xs[0]", ["wrong_type", "ok"], "not a function"),
        (
            "def is_prime(n): return 0\ndef total(xs: list): return str(xs)",
            ["wrong_type", "wrong_type"],
            "type int",
        ),
        (
            "def total(xs) -> float:\n    if xs == [1]: return 1.0",
            ["omitted", "wrong_type"],
            "type. Showing 1 of 1",
        ),
        ("def is_prime(n): return n > 0\ndef total(xs): return 1.5", ["failed", "failed"], "1.5"),
    ],
)
def test_the_type_stage_judges_each_function_alone(take, answer, statuses, hint):
    result, report = take(TWO, answer, stub=STUB)
    assert [function.status for function in result.functions] == statuses
    assert hint in report


@pytest.mark.parametrize(
    ("trouble", "result"),
    [
        ("while True: pass", "Never ends"),
        ("__import__('time').sleep(60)", "Run interrupted after"),
        ("[__import__('time').sleep(0.05) for _ in range(999)]", "Run interrupted after"),
        ("sum(iter(int, 1))", "Run interrupted after"),
        ("f(n)", "RecursionError"),
        ("[print('x' * 999) for _ in range(10**9)]", "Printed too much"),
        ("bytearray(10**10)", "MemoryError"),
        ("__import__('os')._exit(0)", "Ended the program"),
        ("__import__('os').abort()", "Crashed"),
        ("return __import__('itertools').count()", "[0, 1, 2"),
        ("return __import__('functools').reduce(lambda a, _: [a], range(10**5), [])", "[[[["),
        ("__import__('sys').stdout = None; return 0", "0"),
    ],
)
def test_a_case_in_trouble_fails_alone(take, trouble, result):
    answer = f"def f(n):\n    print(n)\n    if n == 2:\n        {trouble}\n    return n\n"
    (function,) = take(
        "test f\n? 1 ==> 1\n? 2 ==> 2\n? 3 ==> 3", answer, config="seconds = 0.2"
    ).result.functions
    assert (function.passed, function.total) == (2, 3)
    assert function.counterexamples[0].result.startswith(result)


@pytest.mark.parametrize("is_watched", [False, True])
def test_a_slow_case_gets_its_whole_time_however_many_hang_before_it(make_set, write, tmp_path, is_watched):
    answer = """
        import itertools, time
        def f(n):
            for _ in itertools.repeat(0) if n else ():
                pass
            began = time.process_time()
            while time.process_time() < began + 0.1:
                pass
            return 0
    """
    folder = make_set("test f\n" + "? 1 ==> 0\n" * 4 + "? 0 ==> 0\n" * 2, config="seconds = 0.25")
    write(tmp_path, {"svar.py": answer})
    result, _ = take_exam(folder, tmp_path / "svar.py", skip=threading.Event() if is_watched else None)
    assert (result.functions[0].passed, result.functions[0].total) == (2, 6)
    assert {each.remark for each in result.functions[0].counterexamples} == {
        "It reached the time limit of 0.25 s."
    }


def test_cases_that_run_ahead_on_idle_cores_share_state_as_if_they_had_not(passes, monkeypatch):
    monkeypatch.setattr(answer_process, "_CORES", 4)
    answer = (
        "calls = []\ndef f(n):\n    calls.append(n)\n    return sum(iter(lambda: 0, 1)) if n else len(calls)"
    )
    cases = "1 ==> 0", "0 ==> 1", "0 ==> 2", "1 ==> 0", "1 ==> 0", "0 ==> 1", "0 ==> 2"
    verdicts = passes("test f\n" + "".join(f"? {case}\n" for case in cases), answer, config="seconds = 0.1")
    assert verdicts == [case.startswith("0") for case in cases] and not answer_process._running


def test_a_set_can_limit_the_time_outs_of_a_function(take):
    answer = "def f(n): return n and sum(iter(lambda: 0, 1))\ng = f"
    lines = "test f\n? 0 ==> 0\n? 1 ==> 0\n? 0 ==> 0\ntest g\n? 0 ==> 0"
    result, report = take(lines, answer, config="seconds = 0.1\ntimeouts = 1")
    assert [function.passed for function in result.functions] == [1, 1] and "Not run, since 1" in report


ENDLESS = """
import math, string, time
from collections import deque
from dataclasses import dataclass
@dataclass
class Node:
    next: object
    def is_last(self): return self.next is None
def step(n): return 3 * n + 1 if n % 2 else math.floor(n / 2)
def f(kind):
    tally, words, file = {}, ["a"], open("t.txt")
    node, n, count, x, queue = Node(Node(None)), -5, 0, 0, deque([1])
    while kind == 0 and not node.is_last():
        count += 1
    while kind == 1 and n != 1:
        n = step(n)
        count += 1
    while kind == 2 and x != 1.0:
        x += 0.1
    while kind == 3 and queue:
        queue.append(queue.popleft())
    while kind == 5 and n != 0:
        count, x = x, count * 10 + x + n % 10
    while kind == 6 and words[x] in string.ascii_letters:
        tally[words[x]] = tally.get(words[x], 0) + 1
        count = max(count, tally[words[x]])
    while kind == 7 and file.readline() is not None:
        count += 1
    while kind == 4:
        try:
            return int("x")
        except ValueError:
            time.sleep(0.001)
"""


def test_loops_over_objects_helpers_and_floats_are_proved_endless(take):
    (function,) = take(
        'where "t.txt" contains "a"\ntest f\n' + "".join(f"? {n} ==> 0\n" for n in range(8)),
        ENDLESS,
        config="counterexamples = 9",
    ).result.functions
    assert [example.remark for example in function.counterexamples] == ["The loop never ends."] * 8


@pytest.mark.parametrize(
    "done",
    [
        "def done():\n    global n\n    n += 1\n    return n > 300_000",
        "def done(seen=[0]):\n    seen[0] += 1\n    return seen[0] > 300_000",
        "class C:\n n = 0\n def done(self):\n  C.n += 1\n  return C.n > 300_000\ndone = C().done",
        "def make(n=0):\n def g():\n  nonlocal n\n  n += 1\n  return n > 300_000\n return g\ndone = make()",
        "items = (n > 300_000 for n in range(10**6))\ndef done(): return next(items)",
        "from random import random\ndef done(): return random() < 1e-6",
        "def done():\n    import random\n    return random.random() < 5e-6",
    ],
)
def test_a_loop_whose_helper_keeps_the_count_is_left_to_end(passes, done):
    assert passes(
        "test f\n? () ==> 1", f"n = 0\n{done}\ndef f():\n    while not done():\n        pass\n    return 1"
    ) == [True]


def test_an_endless_loop_is_named_with_its_line(take):
    answer = "def f(n):\n    total = 0\n    while n > 0:\n        total += n % 10\n    return total\n"
    (function,) = take(
        "test f\n" + "? 5 ==> 5\n" * 50 + "? 0 ==> 0", answer, config="seconds = 0.2"
    ).result.functions
    assert function.passed == 1
    assert {(example.remark, example.line) for example in function.counterexamples} == {
        ("The loop never ends.", 3)
    }


@pytest.mark.parametrize("step", ["n -= 1", "n = n - 2"])
def test_a_counter_that_has_passed_its_goal_is_endless(take, step):
    answer = (
        f"def f(n):\n    total = 0\n    while n != 0:\n        total += n\n        {step}\n    return 0\n"
    )
    (function,) = take(
        "test f\n? -1 ==> 0\n? -3 ==> 0\n? 200_000 ==> 0", answer, config="seconds = 0.5"
    ).result.functions
    assert [example.remark for example in function.counterexamples] == ["The loop never ends."] * 2


def test_a_loop_that_only_looks_endless_is_left_to_end(passes):
    answer = """
        import random, time
        def f(kind):
            end, items, total, alias = time.time() + 0.05, iter(range(10**6)), 0, []
            same = alias
            while kind == 0 and time.time() < end:
                pass
            while kind == 1 and next(items) < 500_000:
                total += 1
            while kind == 2 and len(same) < 300_000:
                alias.append(0)
            for _ in range(100_000 * (kind == 3)):
                n = 2
                while n:
                    n -= 1
            up, down, goal = 0, 0, -1
            while kind == 5 and up != goal:
                up += 1
                goal = goal - 1 if down < 200_000 else 300_000
                down += 1
            a, b, left = 0, 1, 1
            while kind == 6 and left:
                a, b = b, a + 1
                left = a - 200_000
            one, other = [], []
            mine = one
            while kind == 7 and len(mine) < 100_000:
                one, other = other, one
                one.append(0)
            left = {"n": 200_000}
            while kind == 8 and left.get("n"):
                left["n"] -= 1
            left = [0]
            while kind == 9 and 200_000 not in left:
                left[0] += 1
            def ones():
                while True:
                    yield 1
            return sum(one for one, _ in zip(ones(), range(300_000 * (kind == 4)))) * 0
    """
    assert all(passes("test f\n" + "".join(f"? {n} ==> 0\n" for n in range(10)), answer))


def test_state_lasts_for_one_function_and_arguments_for_one_case(take):
    answer = "calls = []\ndef f(xs):\n    xs.append(0); calls.append(0)\n    return len(calls), xs\ng = f\n"
    result, _ = take("test f\n? [] ==> (1, [0])\n? [5] ==> 0\ntest g\n? [] ==> (1, [0])", answer)
    assert [function.passed for function in result.functions] == [1, 1]
    assert result.functions[0].counterexamples[0].input == "[5]"


def test_an_answer_cannot_read_the_set(take, tmp_path):
    answer = f"""
        def f(way):
            if way == "import":
                import solution
            return bool(open({str(tmp_path / "set" / "test.dsl")!r}).read())
    """
    result, _ = take("test f\n? 'open' ==> True\n? 'import' ==> True", answer, solution="")
    assert [e.result.split(":")[0] for e in result.functions[0].counterexamples] == [
        "PermissionError",
        "ModuleNotFoundError",
    ]


def test_a_students_own_module_hides_pythons_from_the_students_code_alone(take, tmp_path, write):
    write(tmp_path, {"mine.py": "input()\nfrom queue import twice", "queue.py": "def twice(n): return 2 * n"})
    answer = """
        import queue
        from concurrent.futures import ThreadPoolExecutor  # this needs Python's own queue
        from mine import twice
        def double(n): return ThreadPoolExecutor().submit(twice, n).result() + queue.twice(0)
    """
    assert take(DOUBLE, answer).result.score == 1


@pytest.mark.parametrize(
    "answer",
    [
        "T = []\nprint('Made', T.extend([0, 2, 4]))\ndef double(n): return T[n]",
        "T = [0, 2, 4]\ndef double(n): return T.pop(n)\nprint(double(2))",
        "import functools\ndef memo(f): return functools.wraps(f)(lambda n: f(n, {}))\n"
        "@memo\ndef double(n, seen): return 2 * n",
        "def double(n): pass\nif True:\n    def double(n): return 2 * n",
        "open('two', 'w').write('2')\ndef double(n): return n * int(open('two').read())",
        "def double(n):\n    with open('log', 'a') as log:\n        return log.tell() + log.write('xx') * n",
    ],
)
def test_unusual_right_answers_earn_everything(take, answer):
    assert take(DOUBLE, answer, stub="def double(n): ...").result.score == 1


def test_a_file_left_by_trying_a_function_out_is_not_in_a_cases_way(passes):
    answer = "def log(path):\n    with open(path, 'a') as file: file.write('x')\nlog('out')"
    assert passes("test log\n? 'out' ::: writes 'out' containing 'x'", answer) == [True]


def test_an_exception_comes_with_the_answers_line(take):
    result, report = take(DOUBLE, "def double(n):\n    m = n\n    return 8 // m\n")
    assert result.functions[0].counterexamples[0].line == 3
    assert "svar.py, line 3" in report


def test_wrappers_drive_the_answer_and_are_omitted_with_it(take):
    stub = "class Box:\n    def put(self, x): ...\n    def size(self): ...\n"
    wrappers = "def fill(n):\n    box = Box()\n    for i in range(n): box.put(i)\n    return box.size()\n"
    box = "class Box(list):\n    put = list.append\n    size = list.__len__\n"
    options = {"stub": stub, "wrappers": wrappers, "solution": box}
    lines = "test fill\n? 2 ==> 2\n? 3 ::: reference solution.fill\n? 'x' !!! Exception"
    statuses = [
        take(lines, answer, **options).result.functions[0].status for answer in (box + "range = 3", stub, "")
    ]
    assert statuses == ["ok", "omitted", "omitted"]


def test_a_wrapper_earns_nothing_from_a_class_that_is_missing(take):
    wrappers = "def pop_empty():\n    return [stack.pop() for stack in [svar.Stack()]]"
    answers = "", "Stack = list"
    results = [take("test pop_empty\n? () !!! Exception", each, wrappers=wrappers).result for each in answers]
    assert [result.functions[0].status for result in results] == ["omitted", "ok"]


GUARD = "\nif __name__ == '__main__':\n    "


@pytest.mark.parametrize(
    "answer",
    [
        f"def double(n): return n * TWO{GUARD}ONE = 1\n    TWO = ONE + 1\n    print(double(int(input())))",
        f"def double(n): return operator.mul(n, 2){GUARD}import operator",
        f"def double(n): return T[n]{GUARD}T = {{}}\n    for i in range(9): T[i] = 2 * i",
        f"def setup():\n    global K\n    K = 2\ndef double(n): return K * n{GUARD}setup()",
        f"K = 2\ndef double(n): return K * n{GUARD}K = 3",
        "T = []\ndef load(): T.append(2)\ndef double(n): return T[0] * n\nprint(load())",
        "def load(): return 2\ndef double(n): return k * n\nprint(k := load())",
        "seen = []\ndef double(n):\n    seen.append(n)\n    return 2 * sum(seen)\nprint(double(1))",
    ],
)
def test_code_that_is_passed_over_still_prepares_what_a_function_needs(take, answer):
    result, report = take("test double\n? 4 ==> 8\ntest load\n? () ==> 0", answer)
    assert result.functions[0].status == "ok", report


def test_a_library_that_only_an_earlier_try_needed_is_no_excuse(take):
    earlier = "from no_such_library import twice\ndef double(n): return twice(n)\n"
    assert take(DOUBLE, earlier).result.needs_a_look
    assert not take(DOUBLE, earlier + "def double(n): return 0").result.needs_a_look
