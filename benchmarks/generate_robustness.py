"""Generates tests for hundreds of real modules, and lists what should never happen.

python benchmarks/generate_robustness.py FOLDER [NAME…] [--executions N] [--count N] [--slice START:END:STEP]

That is an error of Collaudo's own, a stall, a test that fails under plain pytest, or no tests without a
reason. The modules are some of the standard library's, and an even sample of the libraries in FOLDER, as
`pip install --target` leaves them. Modules that act on the system or the network are left out.
"""

import argparse
import ast
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter
from pathlib import Path

STANDARD = (
    "base64 bisect calendar cmd codeop colorsys configparser contextlib copy csv dataclasses difflib enum "
    "fnmatch fractions functools getopt gettext graphlib heapq ipaddress netrc numbers operator optparse "
    "plistlib pprint queue quopri random reprlib sched shlex statistics string stringprep textwrap timeit "
    "tokenize types wave weakref"
)
ACTING = {"subprocess", "signal", "shutil", "ctypes", "multiprocessing", "webbrowser", "tkinter"}
ACTING |= {"socket", "ssl", "http", "urllib.request", "requests", "smtplib", "ftplib"}
STALL_SECONDS = 120
MAX_LINES = 2500


def is_suitable(path: Path) -> bool:
    """Whether it defines a function, is no test or program, and imports nothing that acts on the system."""
    if any(part.startswith(("test", "__main__", "conftest")) or part == "bin" for part in path.parts[-3:]):
        return False
    try:
        nodes = list(ast.walk(ast.parse(source := path.read_bytes())))
    except SyntaxError:
        return False
    imported = {one.name for node in nodes if isinstance(node, ast.Import) for one in node.names}
    imported |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    acts = any(name in ACTING or name.partition(".")[0] in ACTING for name in imported)
    return not acts and source.count(b"\n") < MAX_LINES and ast.FunctionDef in map(type, nodes)


def trial(module: Path, scratch: Path, executions: int) -> tuple[str, str]:
    """The verdict on one module, and its details."""
    tests = scratch / "test_generated.py"
    tests.unlink(missing_ok=True)
    command = [sys.executable, "-m", "collaudo", "generate", module, f"--executions={executions}"]
    command += ["--json", "--output", tests]
    try:
        run = subprocess.run(command, capture_output=True, text=True, timeout=STALL_SECONDS)
    except subprocess.TimeoutExpired:
        return "STALLED", ""
    if run.returncode:
        refused = "cannot be imported" in run.stderr or "has no functions" in run.stderr
        return "refused" if refused else "CRASHED", run.stderr.strip()[-220:]
    result = json.loads(run.stdout)
    if result["own_errors"]:
        return "OWN ERROR", "see errors.log"
    if not result["tests"]:
        return "all skipped", "; ".join(one["reason"] for one in result["skipped"][:2])
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(command, cwd=scratch, env=environment, capture_output=True, text=True, timeout=300)
    if run.returncode:
        return "TESTS FAIL", " ".join(run.stdout.splitlines()[-2:])
    lines = result["metrics"]["line"]
    return "fine", f"{result['tests']} tests, {lines['covered']} of {lines['total']} lines"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="parts of the paths to try")
    parser.add_argument("--executions", type=int, default=1000)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--slice", default="::", help="the part of them to try, such as 0:50 or 1::2")
    given = parser.parse_intermixed_args()
    verdicts = Counter[str]()
    with tempfile.TemporaryDirectory() as temporary:
        copies, scratch = Path(temporary, "standard"), Path(temporary, "scratch")
        copies.mkdir()
        scratch.mkdir()
        modules = [
            Path(shutil.copy(Path(sysconfig.get_path("stdlib"), f"{name}.py"), copies / f"std_{name}.py"))
            for name in STANDARD.split()
        ]
        others = list(filter(is_suitable, sorted(given.folder.resolve().rglob("*.py"))))
        named = [one for one in modules + others if any(name in one.as_posix() for name in given.names)]
        room = min(given.count - len(modules), len(others))
        modules += [others[at * len(others) // room] for at in range(room)]
        part = slice(*(int(bound) if bound else None for bound in given.slice.split(":")))
        for module in named or modules[part]:
            verdict, details = trial(module, scratch, given.executions)
            verdicts[verdict] += 1
            print(f"{'/'.join(module.parts[-2:]):<42}{verdict:<12}{details}", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))


if __name__ == "__main__":
    main()
