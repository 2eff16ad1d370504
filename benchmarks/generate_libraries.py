"""Lines and branches that generated tests cover in real libraries, judged by SlipCover under plain pytest.

python benchmarks/generate_libraries.py FOLDER TABLE [NAME…] [--seconds S | --executions N] [--judge PYTHON]

FOLDER holds the libraries, as `pip install --target` leaves them. TABLE is tab-separated, with a `module`
column and perhaps CoverUp's figure under `coverup`. PYTHON has pytest and slipcover installed.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean


def judged(module: Path, tests: Path, folder: Path, python: str) -> tuple[float, bool, list[int]]:
    """The percentage of lines and branches that the tests cover, whether they pass, and the missed lines."""
    report = tests.with_suffix(".json")
    command = [python, "-m", "slipcover", "--branch", "--json", "--out", report, "--source", module.parent]
    command += ["-m", "pytest", "-q", "-p", "no:cacheprovider", tests]
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(command, cwd=tests.parent, env=environment, capture_output=True, timeout=300)
    for name, file in json.loads(report.read_text())["files"].items():
        if (tests.parent / name).resolve() == module:
            return file["summary"]["percent_covered"], run.returncode == 0, file["missing_lines"]
    return 0, False, []


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("table", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--executions", type=int)
    parser.add_argument("--judge", default=sys.executable)
    parser.add_argument("--keep", type=Path, help="a folder for the tests; the missed lines are shown too")
    given = parser.parse_intermixed_args()
    folder = given.folder.resolve()
    rows = list(csv.DictReader(given.table.read_text().splitlines(), delimiter="\t"))
    rows = [row for row in rows if not given.names or row["module"] in given.names]
    budget = f"--executions={given.executions}" if given.executions else f"--seconds={given.seconds}"
    shares = []
    print(f"{'module':<34}{'covered':>8}{'CoverUp':>8}{'tests':>6}{'inputs':>8}{'took':>7}")
    with tempfile.TemporaryDirectory() as scratch:
        for row in rows:
            module = folder.joinpath(*row["module"].split("."))
            module = module / "__init__.py" if module.is_dir() else module.with_suffix(".py")
            tests = Path(given.keep or scratch, f"test_{row['module'].replace('.', '_')}.py").resolve()
            tests.unlink(missing_ok=True)
            command = [sys.executable, "-m", "collaudo", "generate", module, budget, "--json"]
            started = time.perf_counter()
            run = subprocess.run([*command, "--output", tests], capture_output=True, text=True)
            took = time.perf_counter() - started
            result = json.loads(run.stdout) if run.returncode == 0 else {"tests": 0, "executions": 0}
            share, note = 0.0, run.stderr.strip()[-200:]
            if tests.exists():
                share, passed, missed = judged(module, tests, folder, given.judge)
                note = ("" if passed else "FAILS ") + (" ".join(map(str, missed)) if given.keep else "")
            shares.append(share)
            print(
                f"{row['module']:<34}{share:>8.1f}{row.get('coverup', '–'):>8}{result['tests']:>6}"
                f"{result['executions']:>8}{took:>6.1f}s {note}",
                flush=True,
            )
    print(f"{'mean':<34}{mean(shares):>8.1f}")


if __name__ == "__main__":
    main()
