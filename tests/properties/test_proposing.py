import json
import subprocess
import sys
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.properties.answers import forget_answers, keep_answer
from collaudo.properties.checking import check_laws
from collaudo.properties.demos import demo_path
from collaudo.properties.laws.shrinking import complexity, shrink
from collaudo.properties.proposing import propose
from collaudo.properties.results import NO_TIME, Omission

AMPLE = 600


def verdicts(report):
    """Each law with its status, and with its counterexample if it has one."""
    return {
        one.law: (one.verdict.status, *(one.verdict.shrinking and one.verdict.counterexample.arguments))
        for one in report.properties
    }


def laws(module):
    return verdicts(propose(module, AMPLE))


def test_a_sort_is_ordered_with_the_same_elements_and_what_follows_is_left_out():
    report = propose(demo_path("sorting.py"), AMPLE)
    assert verdicts(report) == {
        "sortuj(values) == sorted(sortuj(values))": ("holds",),
        "sorted(sortuj(values)) == sorted(values)": ("holds",),
    }
    first, second = report.properties
    assert first.domain == "any list of integers" and first.kills >= second.kills > 0


def test_what_a_docstring_says_of_the_result_does_not_limit_the_input():
    found = laws(demo_path("unique.py"))
    assert found["len(set(sort_and_unique(values))) == len(sort_and_unique(values))"] == ("holds",)
    assert found["sorted(sort_and_unique(values)) == sorted(values)"] == ("question", "[0, 0]")


def test_a_name_makes_a_failure_of_what_is_otherwise_a_question(write):
    source = (
        demo_path("shrinking.py")
        .read_text("utf-8")
        .replace("):\n", '):\n    """Worst case: a sorted list."""\n', 1)
    )
    first = propose(write(source), AMPLE).properties[0]
    assert (first.verdict.status, first.verdict.counterexample.arguments) == ("fails", ("[0, 0]",))
    assert first.promised and len(first.verdict.shrinking) > 1
    found = laws(write(source.replace("quick_sort", "ordina")))
    assert found["sorted(ordina(values)) == sorted(values)"] == ("question", "[0, 0]")


HEX = """
def {to}(n):
    return format({number}, "x")

def {back}(text):
    total = 0
    for digit in text:
        total = total * {base} + "0123456789abcdef".index(digit)
    return total
"""


def test_a_round_trip_is_never_narrowed_to_hold(write):
    named = {"to": "to_hex", "back": "from_hex"}
    assert laws(write(HEX.format(**named, number="abs(n)", base=10)))["from_hex(to_hex(n)) == n"] == (
        "fails",
        "16",
    )
    assert laws(write(HEX.format(**named, number="abs(n)", base=16)))["from_hex(to_hex(n)) == n"] == (
        "question",
        "-1",
    )
    report = propose(write(HEX.format(to="zapisz", back="czytaj", number="abs(n)", base=10)), AMPLE)
    (trip,) = [one for one in report.questions if one.law == "czytaj(zapisz(n)) == n"]
    assert "from 0 up to 15, but not for n=16" in str(trip.question.words)
    assert trip.verdict.message == "czytaj(zapisz(16)) == 10"


def test_an_exception_that_is_meant_becomes_a_condition_and_the_rest_is_then_promised(write):
    source = HEX.format(to="to_hex", back="from_hex", number="abs(n)", base=16)
    module = write(source)
    keep_answer(module, propose(module, AMPLE).questions[0].question, is_bug=False)
    assert laws(module)["from_hex(to_hex(n)) == n if n >= 0"] == ("holds",)
    write(source.replace("abs(n)", "abs(n) % 256"))
    assert laws(module)["from_hex(to_hex(n)) == n if n >= 0"] == ("fails", "256")
    forget_answers(module)
    assert laws(module)["from_hex(to_hex(n)) == n"][0] == "question"


def test_crashes_and_hangs_are_questions_and_a_refusal_is_none(write):
    module = write(
        """
        def spread(values):
            return sorted(values)[-1] - sorted(values)[0]

        def halvings(n):
            if n < 1:
                raise ValueError
            count = 0
            while n != 1:
                n, count = (n // 2 if n != 7 else 7), count + 1
            return count
        """
    )
    report = propose(module, AMPLE)
    found = verdicts(report)
    assert found["spread(values) does not need: values is not empty"] == ("question", "[]")
    assert found["halvings(n) ends"] == ("question", "7")
    assert not report.failures and not any("ValueError" in law for law in found)
    for question in report.questions:
        keep_answer(module, question.question, is_bug="spread" in question.law)
    found = laws(module)
    assert found["spread(values) does not need: values is not empty"] == ("fails", "[]")
    assert "halvings(n) ends" not in found


def test_doctests_and_plain_statements_are_promises(write):
    source = '''
    def squeeze(text):
        """It is idempotent."""
        return text.replace("  ", " ")

    def shift(text):
        """It is not idempotent."""
        return text[1:]

    def grown(items):
        """
        >>> items = []
        >>> items.append(1)  # doctest: +ELLIPSIS
        >>> grown(items)
        [1, 0]
        """
        return [*items, 0]

    def triple(n):
        """
        >>> triple(0)
        0
        >>> triple(2)
        6
        """
        return n * n

    class Wallet:
        """The balance is never negative."""

        def __init__(self):
            self.balance = 0

        def spend(self, amount):
            if amount <= self.balance + 1:
                self.balance -= amount
    '''
    found = laws(write(source))
    assert {law: rest for law, (status, *rest) in found.items() if status == "fails"} == {
        "squeeze(squeeze(text)) == squeeze(text)": ["'   '"],
        "triple(2) == 6": ["2"],
        "wallet.balance >= 0": ["[('spend', 1)]"],
    }


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (
            """
            def turn(node):
                done = None
                while node:
                    node.next, done, node = done, node, node.next
                return done
            """,
            "node.next, done, node = done, node, node.next",
            "node.next, done, node = None, node, node.next",
        ),
        (
            """
            def reach(graph, start):
                found = [start]
                for node in found:
                    found += [one for one in dict.fromkeys(graph[node]) if one not in found]
                return found
            """,
            "fromkeys(graph[node])",
            "fromkeys(graph[node][:2])",
        ),
        (
            """
            def ways(n):
                a, b = 1, 1
                for _ in range(n):
                    a, b = b, a + b
                return a
            """,
            "a + b",
            "a + b + (a > 50)",
        ),
        (
            """
            class Line:
                def __init__(self):
                    self._in, self._out = [], []

                def join(self, who):
                    self._in.append(who)

                def serve(self):
                    if not self._out:
                        self._out, self._in = self._in[::-1], []
                    return self._out.pop()
            """,
            "self._in[::-1]",
            "self._in[:]",
        ),
    ],
    ids=["linked list", "graph", "recurrence", "class"],
)
def test_the_written_laws_pass_on_right_code_and_catch_a_slip(write, source, right, wrong):
    report = propose(module := write(source), AMPLE)
    assert not report.failures and not check_laws(module, report.source).failures
    assert check_laws(write(source.replace(right, wrong)), report.source).failures


@pytest.mark.parametrize(
    ("source", "law"),
    [
        ("def f(c): return c * 9 / 5 + 32", "f(c) == 1.8 * c + 32"),
        (
            "def f(y): return y % 4 == 0 and y % 100 != 0 or y % 400 == 0",
            "f(y) == (y % 4 == 0 if y % 100 != 0 else y % 400 == 0)",
        ),
        (
            "def f(xs): return [x * x + 1 for x in xs]",
            "all(f(xs)[at] == xs[at] * xs[at] + 1 for at in range(len(f(xs))))",
        ),
        ("def f(xs): return sum(xs[::2]) - sum(xs[1::2])", "f(xs) == xs[0] - f(xs[1:]) if len(xs) > 1"),
        ("def f(xs): print('La somma è', sum(xs))", "f(xs) == sum(xs)"),
        (
            "def f(t): return 0 if t is None else 1 + max(f(t.left), f(t.right))",
            "f(t) == max(f([each for each in t if each > t[0]]) + 1,"
            " f([each for each in t if each < t[0]]) + 1) if len(t) > 0",
        ),
    ],
    ids=["scaled", "by cases", "item by item", "recurrence", "printed", "tree"],
)
def test_an_equation_is_found_for_what_no_name_or_table_tells(write, source, law):
    found = laws(write(source + "\n"))
    assert found[law] == ("holds",) and {status for status, *_ in found.values()} == {"holds"}


def test_odd_conduct_is_asked_about_and_a_bug_gets_a_test_that_passes_once_it_is_fixed(write):
    source = """
    def totale(xs):
        return sum(3 * xs[at] for at in range(len(xs) - 1))

    def aggiungi(x, visti=[]):
        visti.append(x)
        return len(visti) + x

    def cerca(x, xs):
        for at, each in enumerate(xs):
            if x <= each:
                return at

    def dimezza(n: int):
        while n > 1:
            n = n // 2 if n != 3 else 3
        return n
    """
    report = propose(module := write(source), AMPLE)
    odd = {
        "totale(xs) depends on xs[-1]",
        "aggiungi(x) is repeatable",
        "cerca(x, xs) is not None",
        "dimezza(n) ends",
    }
    for one in report.questions:
        keep_answer(module, one.question, is_bug=one.law in odd)
    report = propose(module, AMPLE)
    assert {one.law for one in report.failures} == odd
    tests = module.with_name("test_laws.py")
    tests.write_text(report.source, "utf-8")

    def summary():
        chosen = " or ".join(one.name for one in report.failures)
        command = [sys.executable, "-Bm", "pytest", "-pno:pytest-qt", "-k", chosen, tests.name]
        return subprocess.run(command, cwd=tests.parent, capture_output=True, text=True, timeout=200).stdout

    assert "4 failed" in summary()
    source = source.replace(" - 1))", "))").replace("visti.append(x)", "pass").replace("else 3", "else 1")
    write(source.replace("return at", "return at\n        return len(xs)"))
    assert "4 passed" in summary()


def test_a_function_that_leaves_something_in_a_global_gets_no_law_that_depends_on_it(write):
    source = """
    pila = []

    def bilanciata(testo: str):
        for segno in testo:
            if segno == "(":
                pila.append(segno)
            elif segno == ")" and not (pila and pila.pop()):
                return False
        return not pila
    """
    assert list(laws(write(source))) == [
        "bilanciata(testo) is repeatable",
        "isinstance(bilanciata(testo), bool)",
    ]


def test_a_calculator_is_given_operators_though_many_such_inputs_crash_it(write):
    source = """
    def calcola(tokens):
        stack = []
        for token in tokens:
            if token == "+":
                stack.append(stack.pop() + stack.pop())
            elif token == "-":
                stack.append(-stack.pop() + stack.pop())
            else:
                stack.append(token)
        return stack.pop()
    """
    report = propose(write(source), AMPLE)
    assert check_laws(write(source.replace("-stack.pop() +", "stack.pop() -")), report.source).failures


def test_an_option_is_varied_and_a_length_is_filled_in_but_a_sum_so_far_is_left_alone(write):
    source = """
    def sort(values, downward=False):
        return sorted(set(values), reverse=True) if downward else sorted(values)

    def primi(xs, n):
        return sum(xs[at] for at in range(n))

    def somma(xs, so_far=0):
        return somma(xs[1:], so_far + xs[0]) if xs else so_far
    """
    found = laws(write(source))
    assert found["sorted(sort(values)) == sorted(values)"] == ("holds",)
    assert found["sorted(sort(values, downward)) == sorted(values)"] == ("question", "[0, 0]", "True")
    assert found["primi(xs) == sum(xs)"] == ("holds",)
    assert not any("so_far" in law for law in found)


def test_methods_get_negative_numbers_but_no_promise_is_taken_to_cover_them(write):
    source = """
    class Conto:
        "The saldo is never negative."

        def __init__(self):
            self.saldo = 0

        def versa(self, somma):
            self.saldo += somma
    """
    assert laws(write(source))["conto.saldo >= 0"] == ("question", "[('versa', -1)]")


def test_a_stack_acts_like_a_list_and_keeps_its_promise(write):
    found = laws(demo_path("stack.py"))
    assert (
        found["stack.pop() == model.pop(), after stack.push"] == found["len(stack) <= capacity"] == ("holds",)
    )
    queue = demo_path("stack.py").read_text("utf-8").replace("_items.pop()", "_items.pop(0)")
    assert laws(write(queue))["stack.pop() == model.pop(), after stack.push"][0] == "fails"


def test_a_script_is_read_up_to_its_question_and_what_it_imports_is_not_studied(write):
    write(demo_path("stack.py").read_text("utf-8"), "piles.py")
    found = laws(write("from piles import Stack\ndef negate(n): return -n\nprint(negate(int(input())))\n"))
    assert found and all("negate" in law for law in found)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 1000), min_size=1), st.text(max_size=5))
def test_shrinking_ends_at_the_boundary_by_ever_simpler_failing_steps(numbers, text):
    steps = shrink(
        ([*numbers, 100], text), lambda values: len(values) == 2 and any(n >= 100 for n in values[0])
    )
    assert steps[-1] == ([100], "")
    assert list(map(complexity, steps)) == sorted(set(map(complexity, steps)), reverse=True)


def test_what_touches_files_or_kills_the_process_is_left_out(write):
    source = """
    import os
    from os import _exit as leave

    def tidy(path):
        if os.path.exists(path):
            os.remove(path)
        return path.lower()

    def bye(n):
        leave(3)

    def negate(n):
        return -n
    """
    report = propose(write(source), AMPLE)
    assert [one.name for one in report.skipped] == ["tidy", "bye"]
    assert {one.functions[0] for one in report.properties} == {"negate"}


def test_the_command_asks_keeps_the_answer_and_writes_a_file_that_runs_alone(collaudo, tmp_path):
    output = tmp_path / "elsewhere" / "test_laws.py"

    def proposed(*more):
        done = collaudo(
            "properties", demo_path("run_length.py"), "--seconds", AMPLE, "--output", output, "--json", *more
        )
        return done.returncode, json.loads(done.stdout)["properties"][0]

    def run(*arguments):
        command = [sys.executable, "-B", "-m", *arguments, str(output)]
        return subprocess.run(command, cwd=output.parent, capture_output=True, text=True, timeout=200)

    status, law = proposed()
    assert (law["law"], law["functions"]) == ("decode(encode(text)) == text", ["encode", "decode"])
    assert (status, law["status"], law["counterexample"]) == (0, "question", ["'0'"])
    assert law["domain"] == "any text"
    assert "collaudo" not in output.read_text("utf-8").partition("sys.path")[0].lower()
    assert run("ruff", "check", "--isolated", "--select", "E4,E7,E9,F", "--ignore", "E402").returncode == 0

    status, law = proposed("--bug", law["name"])
    assert (status, law["status"], law["answer"]) == (1, "fails", "bug")
    assert "1 failed" in run("pytest", "-pno:pytest-qt").stdout

    output.write_text("mine")
    again = collaudo("properties", demo_path("run_length.py"), "--output", output)
    assert (again.returncode, output.read_text()) == (2, "mine")


@pytest.mark.parametrize(
    ("source", "cause"),
    [("def f(:\n", "line 1"), ("x = 1\n", "no functions"), ("def f(x): return x\n1 / 0\n", "line 2")],
)
def test_a_module_that_cannot_be_studied_is_explained(write, source, cause):
    with pytest.raises(CollaudoError, match=cause):
        propose(write(source))


def test_stop_keeps_what_was_found(write):
    module = write("def negate(n): return -n\ndef double(n): return 2 * n\ndef third(n): return n // 3\n")
    stop = threading.Event()
    with pytest.raises(Stopped):
        propose(module, AMPLE, stop=stop, progress=lambda done, total: stop.set())
    stop.clear()
    report = propose(module, AMPLE, stop=stop, progress=lambda done, total: done and stop.set())
    assert {one.functions for one in report.properties} == {("negate",)}


def test_what_there_is_no_time_for_is_named(write):
    report = propose(write("def negate(n): return -n\ndef double(n): return 2 * n\n"), 0)
    assert report.skipped[-1] == Omission("double", NO_TIME)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("x = 1\n" * 50_001, "limit of 50000 lines"), ("x = " + "+".join("1" * 3000), "nested too deeply")],
    ids=["long", "deep"],
)
def test_a_module_past_the_limits_is_refused(write, source, cause):
    with pytest.raises(CollaudoError, match=cause):
        propose(write("def f(x): return x\n" + source))


@pytest.mark.parametrize("arguments", [["long.py"], ["short.py", "--check", "long.py"]])
def test_a_file_past_the_limit_is_refused_before_it_is_parsed(tmp_path, collaudo, arguments):
    (tmp_path / "short.py").write_text("x = 1\n")
    (tmp_path / "long.py").write_text("not Python at all\n" * 50_001)
    assert "long.py is longer than the limit" in collaudo("properties", *arguments).stderr
