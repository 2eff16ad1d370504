"""Grading a class, against running pytest once for each answer on the same cores.

    python benchmarks/grading.py [--answers N] [--full] [--no-fork]

Pytest is timed on every twentieth answer of each kind and scaled up, unless --full is given. It is ended
after the set's time limit, once for the whole answer, which is the cheapest way to deal with one that hangs.
With --no-fork, workers start as on Windows.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psutil

SECONDS = 5
SAMPLE = 20

# For each function: two right ways to write it, and then wrong ones.
WAYS = {
    "digit_sum": [
        "def digit_sum(n):\n    return sum(int(d) for d in str(n))",
        (
            "def digit_sum(n):\n    total = 0\n    while n > 0:\n        total += n % 10\n"
            "        n //= 10\n    return total"
        ),
        "def digit_sum(n):\n    return n % 10 + n // 10",
        "def digit_sum(n):\n    print(sum(map(int, str(n))))",
    ],
    "unique": [
        "def unique(xs):\n    return list(dict.fromkeys(xs))",
        "def unique(xs):\n    return [x for i, x in enumerate(xs) if x not in xs[:i]]",
        "def unique(xs):\n    return sorted(set(xs))",
        "def unique(xs):\n    return [xs[i] for i in range(len(xs)) if xs[i] != xs[i + 1]]",
    ],
    "gcd": [
        "def gcd(a, b):\n    while b:\n        a, b = b, a % b\n    return a",
        "def gcd(a, b):\n    return gcd(b, a % b) if b else a",
        "def gcd(a, b):\n    return max(d for d in range(1, min(a, b)) if a % d == b % d == 0)",
        "def GCD(a, b):\n    return 1",
    ],
    "caesar": [
        "def caesar(s, k):\n    return ''.join(chr((ord(c) - 97 + k) % 26 + 97) for c in s)",
        (
            "import string\ndef caesar(s, k):\n    a = string.ascii_lowercase\n"
            "    return ''.join((a * 2)[a.find(c) + k] for c in s)"
        ),
        "def caesar(s, k):\n    return ''.join(chr(ord(c) + k) for c in s)",
        "def caesar(s, k):\n    pass",
    ],
}
HANGS = [
    "def digit_sum(n):\n    total = 0\n    while n > 0:\n        total += n % 10\n    return total",
    (
        "def gcd(a, b):\n    while a != b:\n        if a > b:\n            a -= b\n        else:\n"
        "            b -= a\n    return a"
    ),
    (
        "def unique(xs):\n    out, i = [], 0\n    while i < len(xs):\n        if xs[i] not in "
        "out:\n            out.append(xs[i])\n            i += 1\n    return out"
    ),
    "def caesar(s, k):\n    while True:\n        pass",
]
# This one is not proved endless, so it costs its whole time limit.
UNPROVED = "def digit_sum(n):\n    k = 1\n    while k % 10 != n and n == 0:\n        k += 2\n    return n % 9"
AROUND = ["", "", "", "print(gcd(4, 6))", "if __name__ == '__main__':\n    print(input())", "import math"]


def cases(count, chance):
    right = {}
    exec("\n".join(ways[0] for ways in WAYS.values()), right)
    draws = {
        "digit_sum": lambda n: (chance.randrange(10**6) * bool(n),),
        "unique": lambda n: ([chance.randrange(9) for _ in range(n % 9)],),
        "gcd": lambda n: (chance.randrange(1, 500), chance.randrange(1, 500) * bool(n)),
        "caesar": lambda n: ("".join(chance.choices("abcmnxyz", k=n % 12)), chance.randrange(26)),
    }
    drawn = {name: [draw(n) for n in range(count // len(draws))] for name, draw in draws.items()}
    return {name: [(given, right[name](*given)) for given in inputs] for name, inputs in drawn.items()}


def write_set(folder, table):
    folder.mkdir()
    dsl, tests = ['exam "Bench" is', 'task "1" "All"'], ["import importlib, os, pytest"]
    tests.append("answer = importlib.import_module(os.environ['ANSWER'])")
    for name, rows in table.items():
        dsl += [f"test {name}", *(f"? {' & '.join(map(repr, given))} ==> {want!r}" for given, want in rows)]
        tests.append(f"@pytest.mark.parametrize('given, want', {rows!r})")
        tests.append(f"def test_{name}(given, want):\n    assert answer.{name}(*given) == want")
    (folder / "test.dsl").write_text("\n".join([*dsl, "end", "endexam"]))
    (folder / "test_answer.py").write_text("\n".join(tests))
    return folder


def write_answers(folder, count, chance):
    """Returns those that end and those that hang."""
    folder.mkdir()
    kinds = [], []
    for number in range(count):
        parts = [chance.choices(ways, [4, 4, 1, 1])[0] for ways in WAYS.values()]
        hangs = number % 33 == 7
        parts += [chance.choice(AROUND), [*HANGS, UNPROVED][number // 33 % 5] * hangs]
        kinds[hangs].append(folder / f"student{number}.py")
        kinds[hangs][-1].write_text(f"# {number}\n" + "\n\n".join(parts) + "\n")
    return kinds


def pytest_on(exam, answers, seconds=SECONDS):
    def run(answer):
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "--tb=line",
            "-p",
            "no:cacheprovider",
            "test_answer.py",
        ]
        settings = {
            "ANSWER": answer.stem,
            "PYTHONPATH": str(answer.parent),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(command, cwd=exam, env=os.environ | settings, capture_output=True, timeout=seconds)

    began = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(run, answers))
    return time.perf_counter() - began


def collaudo(*arguments):
    """Seconds, the most memory that the main process held, and the JSON document."""
    began, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as out:
        command = [sys.executable, "-m", "collaudo", *map(str, arguments), "--json"]
        process = psutil.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
        seconds = time.perf_counter() - began
        out.seek(0)
        return seconds, peak / 2**20, json.load(out)


def in_the_window(exam, answer, scratch):
    """Seconds from F5 to the score: the first time, and the best of the next five."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from collaudo.ui.driver import Driver

    _application = QApplication([])
    with closing(Driver(scratch)) as driver:
        tab, times = driver.open("exams"), []
        tab.choose_set(exam)
        driver.wait_until(lambda: tab.folder == exam, "the set")
        tab.practice.editor.append(answer.read_text())
        for _ in range(6):
            began, tab.practice.result = time.perf_counter(), None
            driver.press("F5")
            driver.wait_until(lambda: tab.practice.result, "the score")
            times.append(time.perf_counter() - began)
    return times[0], min(times[1:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=1000)
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--no-fork", action="store_true")
    options, chance = parser.parse_args(), random.Random(0)
    if options.no_fork:
        os.environ["COLLAUDO_NO_FORK"] = "1"
    print(f"{'':34}{'pytest':>10}{'collaudo':>10}{'ratio':>8}{'memory':>10}")

    def show(title, theirs, ours, memory=0):
        held = f"{memory:7.0f} MB" if memory else ""
        print(f"{title:34}{theirs:9.2f}s{ours:9.2f}s{theirs / ours:7.1f}x{held}", flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        os.environ["COLLAUDO_HOME"] = str(root / "home")
        (answer := root / "right.py").write_text("\n".join(ways[1] for ways in WAYS.values()))
        for count in 300, 5000:
            exam = write_set(root / f"set{count}", cases(count, chance))
            runs = 3 if count == 300 else 1
            ours, memory, result = min(
                (collaudo("exam", exam, answer) for _ in range(runs)), key=lambda r: r[0]
            )
            assert result["score"] == result["max_score"] == len(WAYS)
            theirs = min(pytest_on(exam, [answer], 60) for _ in range(runs))
            show(f"1 answer, {count} cases", theirs, ours, memory)
            if count == 300:
                first, again = in_the_window(exam, answer, root)
                show("  F5 in the window, first", theirs, first)
                show("  F5 in the window, again", theirs, again)

        exam = write_set(root / "set", cases(40, chance))
        for count in options.answers // 5, options.answers:
            kinds = write_answers(root / f"class{count}", count, chance)
            ours, memory, result = collaudo(
                "grade", exam, root / f"class{count}", "--out", root / f"out{count}"
            )
            assert len(result["submissions"]) == count
            theirs = 0
            for kind in filter(None, kinds):
                sample = kind if options.full else kind[: max(len(kind) // SAMPLE, os.cpu_count())]
                theirs += pytest_on(exam, sample) * len(kind) / len(sample)
            show(f"{count} answers, {len(kinds[1])} hang, 40 cases", theirs, ours, memory)


if __name__ == "__main__":
    main()
