import json
import subprocess
import sys
import threading

import pytest

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.properties.demos import demo_path
from collaudo.properties.proposing import propose
from collaudo.properties.results import NO_TIME, Omission

AMPLE = 600


def laws(module):
    """Each law, with its counterexample if it has one."""
    found = propose(module, AMPLE).properties
    return {one.law: one.verdict.counterexample and one.verdict.counterexample.arguments for one in found}


def test_a_sort_is_ordered_with_the_same_elements_and_what_follows_is_left_out():
    assert laws(demo_path("sorting.py")) == {
        "sortuj(values) == sorted(sortuj(values))": None,
        "sorted(sortuj(values)) == sorted(values)": None,
        "sortuj(values) leaves values unchanged": None,
    }


def test_sort_and_unique_does_not_promise_the_same_elements():
    found = laws(demo_path("unique.py"))
    assert "len(set(sort_and_unique(values))) == len(sort_and_unique(values))" in found
    assert "sort_and_unique(values) == sorted(sort_and_unique(values))" in found
    assert not any(found.values())


def test_a_round_trip_is_promised_in_one_direction():
    assert laws(demo_path("encoding.py")) == {"decode(encode(x)) == x": None}


def test_a_failure_comes_first_and_is_shrunk_step_by_step():
    first = propose(demo_path("shrinking.py"), AMPLE).properties[0]
    assert first.promised
    assert len(first.verdict.shrinking) > 1
    assert first.verdict.counterexample.arguments == ("[0, 0]",)


def test_pop_undoes_push_after_any_calls():
    assert laws(demo_path("stack.py")) == {
        "stack.push(item); stack.pop() == item; len(stack) is as before": None,
        "len(stack) <= stack.capacity": None,
    }


def test_laws_of_arithmetic_are_ranked_by_the_mutants_that_they_kill(write):
    source = """
    def larger(a: int, b: int) -> int:
        return a + b - min(a, b)

    def clamp(x, low, high):
        return max(low, min(x, high))
    """
    found = propose(write(source), AMPLE).properties
    assert {
        "larger(a, b) == max(a, b)",
        "larger(a, b) == larger(b, a)",
        "larger(larger(a, b), c) == larger(a, larger(b, c))",
        "low <= clamp(x, low, high) <= high",
    } <= {one.law for one in found}
    kills = [one.kills for one in found]
    assert kills == sorted(kills, reverse=True) and kills[-1] > 0


def test_correct_code_with_a_limited_domain_raises_no_alarm(write):
    source = """
    import struct

    def counting_sort(a):
        counts = [0] * (max(a, default=0) + 1)
        for x in a:
            counts[x] += 1
        return [x for x, count in enumerate(counts) for _ in range(count)]

    def pack(a: int, b: int) -> bytes:
        return struct.pack(">HH", a, b)

    def unpack(data):
        return struct.unpack(">HH", data)

    def encode(text):
        if any(c.isdigit() for c in text):
            raise ValueError("digits")
        return text + "0"

    def decode(code):
        return code.partition("0")[0]
    """
    found = laws(write(source))
    assert not any(found.values())
    assert {"decode(encode(x)) == x", "sorted(counting_sort(a)) == sorted(a)"} <= found.keys()
    assert "unpack(pack(a, b)) == (a, b)" in found


ENCODINGS = """
def to_clock(minutes):
    return f"{{minutes // 60 % 24}}:{{minutes % 60}}"

def from_clock(text):
    hours, minutes = text.split(":")
    return int(hours) * {hour} + int(minutes)

def pack(high, low):
    return high << 8 | low

def unpack(word):
    return word >> 8 & 255, word & {mask}

def encrypt(text):
    return "".join(chr((ord(c) - 65 + 3) % 26 + 65) for c in text)

def decrypt(text):
    return "".join(chr((ord(c) - 65 - 3) % {letters} + 65) for c in text)

def escape(text):
    return text{escaping}.replace("<", "&l")

def unescape(text):
    return text.replace("&l", "<").replace("&a", "&")
"""


def test_what_an_encoding_loses_even_alone_is_outside_its_domain(write):
    source = ENCODINGS.format(hour=60, mask=255, letters=26, escaping='.replace("&", "&a")')
    report = propose(write(source), AMPLE)
    assert not report.failures
    assert sum(one.promised for one in report.properties) == 4
    for domain in "st.integers(0, 1439)", "low=st.integers(0, 255)", "st.text(string.ascii_uppercase)":
        assert domain in report.source


def test_a_slip_in_an_encoding_does_not_pass_for_a_limit(write):
    found = laws(write(ENCODINGS.format(hour=6, mask=127, letters=25, escaping="")))
    assert found["from_clock(to_clock(x)) == x"] == ("60",)
    assert found["unpack(pack(high, low)) == (high, low)"] == ("0", "128")
    assert found["decrypt(encrypt(x)) == x"]
    assert found["unescape(escape(x)) == x"] in (("'&l'",), ("'&a'",))


def test_an_encoder_that_checks_its_range_is_held_to_all_of_it(write):
    source = """
    def to_bytes(n):
        if not -32768 <= n <= 32767:
            raise OverflowError(n)
        return [n >> 8 & 255, n & 255]

    def from_bytes(pair):
        n = pair[0] << 8 | pair[1]
        return n - 65536 if n > 32768 else n
    """
    assert laws(write(source))["from_bytes(to_bytes(x)) == x"] == ("-32768",)


def test_a_script_is_read_up_to_its_question_and_what_it_imports_is_not_studied(write):
    write(demo_path("stack.py").read_text("utf-8"), "piles.py")
    found = laws(write("from piles import Stack\ndef negate(n): return -n\nprint(negate(int(input())))\n"))
    assert "negate(negate(n)) == n" in found
    assert all("negate" in law for law in found)


@pytest.mark.parametrize(("name", "failures"), [("TwoStackQueue", 0), ("Stack", 1)])
def test_the_name_of_a_class_says_which_value_comes_out(write, name, failures):
    source = f"""
    class {name}:
        def __init__(self):
            self.items = []

        def push(self, item):
            self.items.append(item)

        def pop(self):
            return self.items.pop(0)
    """
    report = propose(write(source), AMPLE)
    assert len(report.failures) == failures
    assert any("first_in_first_out" in one.name for one in report.properties) == (not failures)


def test_broken_promises_are_found(write):
    source = '''
    def normalise(text):
        return text.replace("  ", " ")

    def factorial(n):
        result = 1
        for factor in range(1, n):
            result *= factor
        return result

    def gnome_sort(a):
        at = 0
        while at < len(a):
            if at == 0 or a[at - 1] < a[at]:
                at += 1
            else:
                a[at - 1], a[at] = a[at], a[at - 1]
                at -= 1

    def initials(name: str) -> str:
        """Raises ValueError for an empty name."""
        if not name:
            raise ValueError
        return "".join(word[0] for word in name.split(" "))

    class Wallet:
        """The balance is never negative."""

        def __init__(self):
            self.balance = 0

        def spend(self, amount):
            if amount <= self.balance + 1:
                self.balance -= amount
    '''
    found = laws(write(source))
    assert found["normalise(normalise(text)) == normalise(text)"] == ("'   '",)
    assert found["factorial(n) == math.factorial(n)"] == ("2",)
    assert found["gnome_sort(a) == sorted(gnome_sort(a))"] == ("[0, 0]",)
    assert found["initials(name) raises only ValueError"] == ("' '",)
    assert found["wallet.balance >= 0"] == ("[('spend', 1)]",)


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
    assert "negate(negate(n)) == n" in [one.law for one in report.properties]


def test_the_command_writes_a_file_that_runs_alone_and_passes_ruff(collaudo, tmp_path):
    output = tmp_path / "elsewhere" / "test_laws.py"
    done = collaudo(
        "properties", demo_path("run_length.py"), "--seconds", AMPLE, "--output", output, "--json"
    )
    (law,) = json.loads(done.stdout)["properties"]
    assert done.returncode == 1
    assert (law["law"], law["functions"]) == ("decode(encode(x)) == x", ["encode", "decode"])
    assert (law["status"], law["counterexample"]) == ("fails", ["'0'"])

    def run(*arguments):
        command = [sys.executable, "-B", "-m", *arguments, str(output)]
        return subprocess.run(command, cwd=output.parent, capture_output=True, text=True, timeout=200)

    assert "collaudo" not in output.read_text().partition("sys.path")[0].lower()
    assert run("ruff", "check", "--isolated").returncode == 0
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
