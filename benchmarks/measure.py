"""From an edit to the figures: coverage.py with pytest, against the engine and `--watch`."""

import tempfile
from functools import partial
from pathlib import Path

from measure_cases import after_edits, lay_out, ledgers, own, run, shipped, watched

from collaudo.measure.engine import measure
from collaudo.measure.results import Draft

CASES = [ledgers(1, 1), own("shapes"), shipped("calculator"), ledgers(4, 4), ledgers(45, 34)]


def rival(tests):
    run(tests.parent, "coverage", "run", "-m", "pytest", tests.name).check_returncode()
    run(tests.parent, "coverage", "json").check_returncode()


def engine(module, tests):
    assert measure(module, Draft(tests.read_text())).all_well


def main():
    print(f"{'module':<12}{'lines':>6}{'tests':>6}{'coverage':>11}{'engine':>16}{'--watch':>16}")
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder:
            module, tests = lay_out(case, Path(folder))
            rival(tests)
            theirs = after_edits(tests, partial(rival, tests), 3)
            engine(module, tests)
            called = after_edits(tests, partial(engine, module, tests), 9)
            saved, answer = watched(module, tests, 9)
        ours = "".join(f"{seconds * 1000:>7.0f} ms{theirs / seconds:>5.1f}x" for seconds in (called, saved))
        print(
            f"{case[0]:<12}{case[1].count(chr(10)):>6}{len(answer['tests']):>6}{theirs * 1000:>8.0f} ms{ours}"
        )


if __name__ == "__main__":
    main()
