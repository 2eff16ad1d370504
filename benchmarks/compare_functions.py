"""How many textbook algorithms `compare` tells from their version with a one-line bug, beside CrossHair.

python benchmarks/compare_functions.py [--all] [--crosshair PROGRAM] [--seconds S]

Without --all, every second algorithm is taken. The last lines time the command on two sizes of module.
PROGRAM is the `crosshair` of a scratch environment with crosshair-tool; it is given one problem in four.
Each difference is pasted into a new Python and checked. Each algorithm is also compared with itself.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import propose_laws
from textbook import problems

from collaudo.properties.comparing import compare
from collaudo.properties.results import Difference, Side

RIVAL_SAMPLE = 4
SELF_SECONDS = 0.3
PASTED = """
import {module}
from collaudo.values import freeze, show
{setup}
arguments = [{arguments}]
try:
    result = {module}.{name}(*arguments)
    print(show(freeze([result, arguments])))
except Exception as error:
    print(type(error).__name__)
"""


def run(command: list[str], folder: Path, seconds: float) -> str | None:
    try:
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=seconds).stdout
    except subprocess.TimeoutExpired:
        return None


def reproduces(difference: Difference, name: str, folder: Path) -> bool:
    fields = {"name": name, "setup": difference.setup, "arguments": ", ".join(difference.arguments)}
    left, right = (
        run([sys.executable, "-c", PASTED.format(module=one, **fields)], folder, 2) for one in "ab"
    )
    return bool(left) and left != right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--crosshair")
    parser.add_argument("--all", action="store_true")
    given = parser.parse_args()
    times, missed, false, rival = [], [], [], []
    for number, problem in list(enumerate(problems()))[:: 1 if given.all else 2]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            correct, buggy = Side(folder / "a.py", problem.name), Side(folder / "b.py", problem.name)
            correct.path.write_text(problem.correct)
            buggy.path.write_text(problem.buggy)
            started = time.perf_counter()
            difference = compare(correct, buggy, given.seconds).difference
            times.append(time.perf_counter() - started)
            if not difference or not reproduces(difference, problem.name, folder):
                missed.append(problem.name)
            if compare(correct, correct, SELF_SECONDS).difference:
                false.append(problem.name)
            if given.crosshair and number % RIVAL_SAMPLE == 0:
                command = [given.crosshair, "diffbehavior", f"a.{problem.name}", f"b.{problem.name}"]
                rival.append(
                    run([*command, f"--per_condition_timeout={given.seconds}"], folder, 3 * given.seconds)
                )
    share = 1 - len(missed) / len(times)
    print(f"{'':<10}{'told apart':>16}{'hung':>6}{'median':>9}{'slowest':>9}")
    found = f"{len(times) - len(missed)} of {len(times)}  {share:.0%}"
    hung = sum(one > 3 * given.seconds for one in times)
    print(f"{'Collaudo':<10}{found:>16}{hung:>6}{statistics.median(times):>8.2f}s{max(times):>8.2f}s")
    if rival:
        told = sum("Given:" in (output or "") for output in rival)
        print(
            f"{'CrossHair':<10}{f'{told} of {len(rival)}  {told / len(rival):.0%}':>16}{rival.count(None):>6}"
        )
    print("missed:", " ".join(missed) or "none")
    print("told apart from itself:", " ".join(false) or "none")
    with tempfile.TemporaryDirectory() as name:
        for copies in 5, 50:
            source = propose_laws.module_of(copies)
            Path(name, "fees.py").write_text(source)
            *_, seconds, megabytes = propose_laws.run(
                Path(name), "collaudo", "compare", "fees.py:fee_4", "fees.py:fee_5"
            )
            print(
                f"the command, on {len(source.splitlines()):>4} lines {seconds:>6.2f} s {megabytes:>4.0f} MB"
            )


if __name__ == "__main__":
    main()
