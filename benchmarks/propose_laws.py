"""How long laws take to propose, and what they are worth, on the demos and on standard modules.

python benchmarks/propose_laws.py [MODULE.py…]

The standard modules are taken as correct, so a law that fails there is a false alarm. Each written
file is run by plain pytest, which is also the yardstick for `--check`.
"""

import importlib.util
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from collaudo.properties.checking import check_laws
from collaudo.properties.demos import LAW_DEMOS, demo_path
from collaudo.properties.proposing import propose

STANDARD = ("base64", "shlex", "html", "urllib.parse")


def main() -> None:
    standard = [Path(importlib.util.find_spec(name).origin) for name in STANDARD]
    modules = list(map(Path, sys.argv[1:])) or [*map(demo_path, LAW_DEMOS), *standard]
    print(f"{'module':<24}{'hold':>5}{'fail':>5}{'propose':>9}{'check':>8}{'pytest':>8}{'ratio':>7}  agree")
    # One folder, so that under pytest too Hypothesis builds its tables only once.
    with tempfile.TemporaryDirectory() as folder:
        for module in modules:
            output = Path(folder, "test_laws.py")
            started = time.perf_counter()
            report = propose(module, output=output)
            proposing = time.perf_counter() - started
            if not report.properties:
                continue
            output.write_text(report.source, "utf-8")
            started = time.perf_counter()
            check_laws(module, output)
            checking = time.perf_counter() - started
            started = time.perf_counter()
            command = [sys.executable, "-B", "-m", "pytest", "-pno:pytest-qt"]
            status = subprocess.run(command, cwd=folder, capture_output=True, timeout=300).returncode
            plain = time.perf_counter() - started
            name, failing = f"{module.parent.name}/{module.name}", len(report.failures)
            print(
                f"{name:<24}{len(report.properties) - failing:>5}{failing:>5}"
                f"{proposing:>8.1f}s{checking:>7.2f}s{plain:>7.2f}s{plain / checking:>7.1f}"
                f"  {status == bool(failing)}"
            )


if __name__ == "__main__":
    main()
