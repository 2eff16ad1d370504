"""Time and memory of `collaudo generate` on a usual module and on one ten times as large.

python benchmarks/generate_scale.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SECONDS = 3
ALLOWANCE = 1.2 * SECONDS + 3
EXECUTIONS_PER_FUNCTION = 40
FUNCTION = """
def above_{n}(values, limit):
    total = 0
    for value in values:
        if value > limit + {n}:
            total += value
    return total if total != {n} else -1
"""


def report(functions: int, bound: str, folder: Path) -> None:
    module = folder / f"sums_{functions}.py"
    module.write_text(source := "".join(FUNCTION.format(n=n) for n in range(functions)))
    command = [sys.executable, "-P", "-m", "collaudo", "generate", str(module), bound, "--force", "--json"]
    started = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=os.environ | {"COLLAUDO_HOME": str(folder)}
    ) as run:
        result = json.load(run.stdout)
        usage = os.wait4(run.pid, 0)[2]
    took, branches = time.perf_counter() - started, result["metrics"]["branch"]
    job = f"{len(source.splitlines()):>6}{functions:>10}  {bound:<20}"
    cost = f"{took:>7.1f} s{usage.ru_maxrss / 1024:>6.0f} MB"
    print(f"{job}{cost}{result['tests']:>7}{branches['covered'] / branches['total']:>10.0%}", flush=True)


def main() -> None:
    print(f"{'lines':>6}{'functions':>10}  {'bound':<20}{'time':>9}{'memory':>9}{'tests':>7}{'branches':>10}")
    with tempfile.TemporaryDirectory() as folder:
        for functions in 30, 300:
            report(functions, f"--seconds={SECONDS}", Path(folder))
            report(functions, f"--executions={EXECUTIONS_PER_FUNCTION * functions}", Path(folder))
    print(f"With --seconds={SECONDS}, the command should end within {ALLOWANCE:.1f} s.")


if __name__ == "__main__":
    main()
