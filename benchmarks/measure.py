"""From an edit to the figures: coverage.py with pytest, against the engine and `--watch`."""

import tempfile
from functools import partial
from pathlib import Path

from measure_cases import after_edits, cold, lay_out, ledgers, run, shipped, watched

from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests

TIGHT_LOOP = (
    "collatz",
    "def turns(n: int) -> int:\n    count = 0\n    while n > 1:\n"
    "        n = 3 * n + 1 if n % 2 else n // 2\n        count += 1\n    return count\n",
    "from collatz import turns\ndef test_longest():\n    assert max(map(turns, range(1, 5000))) == 237\n",
)
CASES = [ledgers(1, 1), shipped("calculator"), ledgers(4, 4), TIGHT_LOOP, ledgers(45, 34)]


def rival(tests):
    run(tests.parent, "coverage", "run", "-m", "pytest", tests.name).check_returncode()
    run(tests.parent, "coverage", "json").check_returncode()


def engine(module, tests):
    assert measure(module, UnsavedTests(tests.read_text())).none_failed


def main():
    columns = "".join(f"{title:>16}" for title in ("engine", "--watch", "cold command"))
    print(f"{'module':<12}{'lines':>6}{'tests':>6}{'coverage':>11}{columns}{'memory':>9}")
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder:
            module, tests = lay_out(case, Path(folder))
            rival(tests)
            theirs = after_edits(tests, partial(rival, tests), 3)
            engine(module, tests)
            called = after_edits(tests, partial(engine, module, tests), 5)
            saved, answer = watched(module, tests, 5)
            whole, memory, _ = cold(module, tests, 3)
        sizes = f"{case[1].count(chr(10)):>6}{len(answer['tests']):>6}"
        ours = "".join(f"{one * 1000:>7.0f} ms{theirs / one:>5.1f}x" for one in (called, saved, whole))
        print(f"{case[0]:<12}{sizes}{theirs * 1000:>8.0f} ms{ours}{memory:>6} MB")


if __name__ == "__main__":
    main()
