"""Times `collaudo measure` on real projects against coverage.py, and checks that both find the same lines.

    python benchmarks/projects.py FOLDER PYTHON [--mutants] [NAME…]

FOLDER holds unpacked source distributions, and PYTHON has pytest, pytest-cov and what their tests need.
"""

import ast
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from collaudo.measure.project.session import ProjectSession
from collaudo.sandbox.environments import use_python
from collaudo.sandbox.interpreters import interpreter_at

EDITS = 5


def timed(work):
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def run(*command):
    return subprocess.run(
        command,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": os.environ.get("PYTHONPATH", "") + os.pathsep + "src"},
    )


def edit_a_function(measurement, chance):
    """Puts a statement that changes nothing into a function that tests run."""
    path, file, line = chance.choice(
        [
            (path, file, line)
            for path, file in measurement.files.items()
            for _, line, ran in file.functions
            if ran
        ]
    )
    node = next(
        n
        for n in ast.walk(ast.parse(file.source))
        if getattr(n, "body", 0) and getattr(n, "lineno", 0) == line
    )
    lines, last = file.source.split("\n"), node.body[-1]
    if last.lineno > line:
        lines.insert(last.end_lineno, " " * last.col_offset + "pass")
    path.write_text("\n".join(lines) + "\n" * (last.lineno == line), encoding="utf-8")


def benchmark(name, python, with_mutants):
    source = next(path for path in (f"src/{name}", name, f"{name}.py") if os.path.exists(path))
    cold, done = timed(
        lambda: run(sys.executable, "-m", "collaudo", "measure", source, "--json", "--python", python)
    )
    ours = json.loads(done.stdout)["files"]
    pytest = "-m", "pytest", "--no-cov", "--continue-on-collection-errors"
    rival, _ = timed(
        lambda: (
            run(python, "-m", "coverage", "run", f"--source={source.removesuffix('.py')}", *pytest),
            run(python, "-m", "coverage", "json"),
        )
    )
    theirs = json.loads(Path("coverage.json").read_text())["files"]
    differing = sum(
        len(set(file["missing_lines"]) ^ set(theirs[path]["missing_lines"]))
        for path, file in ours.items()
        if path in theirs
    )
    chance, saves, again = random.Random(1), [], []
    with ProjectSession(Path(source)) as session:
        measuring, measurement = timed(session.measure)
        lines = sum(file.source.count("\n") for file in measurement.files.values())
        if with_mutants:
            judging, mutations = timed(session.judge_mutants)
        for _ in range(EDITS):
            edit_a_function(measurement, chance)
            seconds, measurement = timed(session.measure)
            saves.append(seconds)
            if with_mutants:
                again.append(seconds + timed(session.judge_mutants)[0])
    failed = sum(test.outcome not in ("passed", "skipped") for test in measurement.tests)
    row = f"{name}: {lines} lines, {len(measurement.tests)} tests, {failed} fail, {differing} lines differ; "
    row += f"coverage.py {rival:.2f} s, cold {cold:.2f} s, save {statistics.median(saves):.2f} s"
    if with_mutants:
        count = sum(mutation.figure.total for mutation in mutations.values())
        row += f"; {count} mutants in {measuring + judging:.1f} s"
        row += f", after an edit {statistics.median(again):.2f} s"
    print(row, flush=True)


def main():
    folder, python, *names = (word for word in sys.argv[1:] if word != "--mutants")
    folder, python = Path(folder).resolve(), os.path.abspath(python)
    use_python(interpreter_at(Path(python)))
    for project in sorted(filter(Path.is_dir, folder.iterdir())):
        if (name := project.name.rpartition("-")[0]) in names or not names:
            with tempfile.TemporaryDirectory() as scratch:
                os.environ["COLLAUDO_HOME"] = f"{scratch}/home"
                os.chdir(
                    shutil.copytree(
                        project, f"{scratch}/{name}", ignore=shutil.ignore_patterns("__pycache__")
                    )
                )
                benchmark(name, python, "--mutants" in sys.argv)
                os.chdir(folder)


if __name__ == "__main__":
    main()
