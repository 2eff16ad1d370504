"""Branch coverage of generated tests, judged by coverage.py under plain pytest, beside Pynguin's.

python benchmarks/generate_coverage.py [FOLDER [TABLE]] [--seconds S] [--pynguin PROGRAM]

FOLDER holds the modules; without it, a few of the standard library's are used. TABLE is tab-separated, with
a `name` column and perhaps `pynguin_3s` and `pynguin_30s`, which are shown when Pynguin itself is not run.
PROGRAM is the `pynguin` of a virtual environment of its own.
"""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from statistics import mean

STANDARD = ("textwrap", "colorsys", "graphlib", "shlex", "fnmatch", "heapq")


def branches(folder: Path, name: str) -> tuple[float, bool]:
    """The share that the folder's tests cover, and whether they all pass."""
    coverage = [sys.executable, "-m", "coverage"]
    tests = [*coverage, "run", "--branch", f"--include={name}.py", "-m", "pytest", "-qp", "no:pytest-qt"]
    try:
        passed = subprocess.run(tests, cwd=folder, capture_output=True, timeout=120).returncode == 0
        subprocess.run([*coverage, "json"], cwd=folder, capture_output=True, timeout=120, check=True)
    except subprocess.SubprocessError:
        return 0, False
    totals = json.loads((folder / "coverage.json").read_text())["totals"]
    return totals["covered_branches"] / totals["num_branches"] if totals["num_branches"] else 1, passed


def trial(module: Path, name: str, command: list[str], seconds: float) -> tuple[float, bool, float]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "project")
        folder.mkdir()
        shutil.copy(module, folder / f"{name}.py")
        environment = os.environ | {"COLLAUDO_HOME": scratch, "PYNGUIN_DANGER_AWARE": "1"}
        started = time.perf_counter()
        try:
            subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, timeout=4 * seconds + 120
            )
        except subprocess.TimeoutExpired:
            return 0, False, time.perf_counter() - started
        took = time.perf_counter() - started
        return *branches(folder, name), took


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("table", nargs="?", type=Path)
    parser.add_argument("--seconds", type=int, default=3)
    parser.add_argument("--pynguin")
    parser.add_argument("--pynguin-seconds", type=int, default=30)
    given = parser.parse_args()
    rows = list(csv.DictReader(given.table.read_text().splitlines(), delimiter="\t")) if given.table else []
    recorded = {row["name"]: row.get(f"pynguin_{given.pynguin_seconds}s") for row in rows}
    if given.folder:
        modules = {
            file.stem: file for file in sorted(given.folder.glob("*.py")) if not rows or file.stem in recorded
        }
    else:
        modules = {f"std_{name}": Path(sysconfig.get_path("stdlib"), f"{name}.py") for name in STANDARD}
    ours, theirs = [], []
    titles = f"{given.seconds} s", f"Pynguin {given.pynguin_seconds} s"
    print(f"{'module':<24}{titles[0]:>8}{'took':>8}{'passes':>8}{titles[1]:>15}")
    for name, module in modules.items():
        command = [sys.executable, "-m", "collaudo", "generate", f"{name}.py", f"--seconds={given.seconds}"]
        share, passed, took = trial(module, name, command, given.seconds)
        ours.append(share)
        rival = float(figure) if (figure := recorded.get(name)) else None
        if given.pynguin:
            command = [
                given.pynguin,
                "--project-path=.",
                "--output-path=.",
                f"--module-name={name}",
                "--seed=1",
            ]
            command.append(f"--maximum-search-time={given.pynguin_seconds}")
            rival = trial(module, name, command, given.pynguin_seconds)[0]
        theirs += [] if rival is None else [rival]
        shown = "–" if rival is None else f"{rival:.0%}"
        print(f"{name:<24}{share:>8.0%}{took:>7.1f}s{'yes' if passed else 'NO':>8}{shown:>15}", flush=True)
    print(f"{'mean':<24}{mean(ours):>8.1%}{f'{mean(theirs):.1%}' if theirs else '–':>31}")
    if theirs and mean(theirs) < 1:
        print(f"missed branches, ours to Pynguin's: {(1 - mean(ours)) / (1 - mean(theirs)):.2f}")


if __name__ == "__main__":
    main()
