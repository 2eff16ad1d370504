"""The probes against pytest and coverage.py on CPython's own suites, then the two proofs by random programs.

With `--long`, more suites and ten times as many programs.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from collaudo.measure.engine import measure

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.measure.oracles import LIBRARY, copy_cpython_suite, plain_run  # noqa: E402

SUITES = ["textwrap", "shlex", "fractions", "colorsys", "fnmatch", "string", "getopt"]
LONG_SUITES = ["difflib", "pprint", "ipaddress", "configparser", "csv", "optparse", "reprlib", "contextlib"]


def agrees(name, folder):
    module, tests = copy_cpython_suite(name, folder)
    outcomes, covered, total = plain_run(module, tests, folder)
    measurement = measure(module, tests, seconds=120)
    pairs = list(zip(measurement.tests, outcomes, strict=False))
    differing = [(test, outcome) for test, outcome in pairs if test.outcome != outcome]
    line = measurement.metrics["line"]
    counts = (len(pairs) - len(differing), len(outcomes)), (line.covered, line.total), (covered, total)
    print(f"{name:<14}" + "".join(f"{f'{part}/{whole}':>14}" for part, whole in counts))
    for test, outcome in differing:
        print(f"    {test.name}: {outcome} under pytest; {test.outcome}: {test.message[:100]!r}")
    # coverage.py also counts what failing and skipped tests ran.
    return not differing and line.total == total and (line.covered == covered or set(outcomes) != {"passed"})


def main(long):
    print(f"{'module':<14}{'same outcome':>14}{'our lines':>14}{'coverage.py':>14}")
    results = []
    for name in SUITES + LONG_SUITES * long:
        if (LIBRARY / f"{name}.py").exists() and (LIBRARY / "test" / f"test_{name}.py").exists():
            with tempfile.TemporaryDirectory() as folder:
                results.append(agrees(name, Path(folder).resolve()))
    environment = os.environ | {"COLLAUDO_PROOF_EXAMPLES": "3000" if long else "300"}
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--timeout=0",
        "tests/measure/test_proofs.py",
        "-k",
        "not cpython",
    ]
    results.append(subprocess.run(command, cwd=ROOT, env=environment).returncode == 0)
    return not all(results)


if __name__ == "__main__":
    sys.exit(main("--long" in sys.argv))
