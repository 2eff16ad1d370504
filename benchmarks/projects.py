"""Holds `collaudo measure` against pytest and coverage.py on real projects: outcomes, lines and time.

    python benchmarks/projects.py FOLDER PYTHON [NAME…] [--edits N] [--mutants]

FOLDER holds unpacked source distributions, and PYTHON has pytest, coverage.py and what their tests need.
"""

import argparse
import ast
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from collaudo.measure.project.session import ProjectSession
from collaudo.sandbox.environments import use_python
from collaudo.sandbox.interpreters import interpreter_at

OUTCOMES_PLUGIN = Path(__file__).resolve().with_name("projects_outcomes.py")
MOST_LISTED = 6
TYPING_SECONDS = 1


def timed(work):
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def run(*command, path=()):
    # With Collaudo's hash seed, tests that are made from a set get the same names on both sides.
    variables = os.environ | ({"PYTHONPATH": os.pathsep.join(path), "PYTHONHASHSEED": "0"} if path else {})
    return subprocess.run(command, capture_output=True, text=True, env=variables, stdin=subprocess.DEVNULL)


def find_source(name):
    """By the distribution's name, or a part of it, as `dotenv` in `python-dotenv`."""
    parts = name.replace(".", "_").replace("-", "_").split("_")
    words = [name, "_".join(parts[1:]), *parts]
    places = [f"{top}{word}{end}" for word in words if word for top in ("src/", "") for end in ("", ".py")]
    return next(filter(os.path.exists, [*places, "src"]))


def run_rival(source, python):
    """The time that coverage.py takes, its report by file, and pytest's outcome for each test."""
    os.mkdir("../plugin")
    shutil.copy(OUTCOMES_PLUGIN, "../plugin")
    path = [os.path.abspath("src"), os.path.abspath("../plugin")]
    pytest = "-m", "pytest", "-p", OUTCOMES_PLUGIN.stem, "--continue-on-collection-errors", "--maxfail=0"
    if run(python, "-c", "import pytest_cov").returncode == 0:
        pytest += ("--no-cov",)  # it would take over from `coverage run`
    measured = f"--source={source}" if os.path.isdir(source) else f"--include={source}"
    seconds, done = timed(lambda: run(python, "-m", "coverage", "run", measured, *pytest, path=path))
    if not os.path.exists("outcomes.json"):
        raise RuntimeError(f"pytest did not run:\n{done.stdout}{done.stderr}")
    if not os.path.exists(".coverage"):  # the project's settings ask for a file from each process
        seconds += timed(lambda: run(python, "-m", "coverage", "combine", path=path))[0]
    seconds += timed(lambda: run(python, "-m", "coverage", "json", "-o", "coverage.json", path=path))[0]
    files = json.loads(Path("coverage.json").read_text())["files"]
    return seconds, files, json.loads(Path("outcomes.json").read_text())


def differing_outcomes(ours, theirs):
    tests = {test["name"]: test for test in ours}
    for name in sorted(tests.keys() | theirs.keys()):
        test = tests.get(name, {"outcome": None, "message": ""})
        if test["outcome"] != theirs.get(name):
            yield f"{name}: {test['outcome']}, and {theirs.get(name)} under pytest {test['message'][:200]!r}"


def differing_lines(ours, theirs):
    """Only in the files that both list. coverage.py overlooks some that are never imported."""
    for path in sorted(ours.keys() & theirs.keys()):
        for key in "executed_lines", "missing_lines":
            here, there = set(ours[path][key]), set(theirs[path][key]) - set(theirs[path]["excluded_lines"])
            yield from (f"{path}:{line} is in our {key} only" for line in sorted(here - there))
        counted = {*ours[path]["executed_lines"], *ours[path]["missing_lines"]}
        yield from (f"{path}:{n} is not counted" for n in theirs[path]["missing_lines"] if n not in counted)
    for path in sorted(theirs.keys() - ours.keys()):
        if theirs[path]["summary"]["num_statements"] and "test" not in path:
            yield f"{path} is not measured"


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
        lines.insert(last.end_lineno, lines[last.lineno - 1][: last.col_offset] + "pass")
    path.write_text("\n".join(lines) + "\n" * (last.lineno == line), encoding="utf-8")


def essence(measurement):
    """Without what tests print, which may hold times and addresses."""
    return [(test.name, test.outcome, test.line) for test in measurement.tests], measurement.files


def time_saves(source, edits, with_mutants):
    chance, saves, again = random.Random(1), [], []
    with ProjectSession(Path(source)) as session:
        measuring, measurement = timed(session.measure)
        if with_mutants:
            judging, mutations = timed(session.judge_mutants)
        for _ in range(edits):
            session.get_ready(for_mutants=with_mutants)  # as `--watch` and the window do
            time.sleep(TYPING_SECONDS)
            edit_a_function(measurement, chance)
            seconds, measurement = timed(session.measure)
            saves.append(seconds)
            if with_mutants:
                again.append(seconds + timed(session.judge_mutants)[0])
    with ProjectSession(Path(source), is_single_run=True) as cold:
        note = "" if essence(cold.measure()) == essence(measurement) else "; REUSE DIFFERS from a cold run"
    if not with_mutants:
        return saves, note
    count = sum(mutation.figure.total for mutation in mutations.values())
    after = statistics.median(again)
    return saves, f"{note}; {count} mutants in {measuring + judging:.1f} s, after an edit {after:.2f} s"


def benchmark(name, python, edits, with_mutants):
    source = find_source(name)
    # Collaudo changes nothing in the folder, so the rival also finds it without bytecode.
    cold, done = timed(
        lambda: run(sys.executable, "-m", "collaudo", "measure", source, "--json", "--python", python)
    )
    if not done.stdout:
        raise RuntimeError(f"Collaudo gave no answer: {done.stderr}")
    ours = json.loads(done.stdout)
    rival, files, outcomes = run_rival(source, python)
    if not outcomes and not ours["tests"]:
        raise RuntimeError("neither finds a test")
    tests = list(differing_outcomes(ours["tests"], outcomes))
    lines = list(differing_lines(ours["files"], files))
    size = sum(Path(path).read_bytes().count(b"\n") for path in ours["files"])
    counts = ", ".join(f"{count} {outcome}" for outcome, count in Counter(outcomes.values()).items())
    row = f"{name}: {size} lines, {counts}; {len(tests)} outcomes and {len(lines)} lines differ; "
    row += f"coverage.py {rival:.2f} s, cold {cold:.2f} s ({rival / cold:.1f}x)"
    if edits:
        saves, more = time_saves(source, edits, with_mutants)
        save = statistics.median(saves)
        row += f", save {save:.3f} s ({rival / save:.1f}x), slowest {max(saves):.2f} s{more}"
    print(row, *tests[:MOST_LISTED], *lines[:MOST_LISTED], sep="\n    ", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("python", type=os.path.abspath)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--edits", type=int, default=9, help="how many saves to time")
    parser.add_argument("--mutants", action="store_true")
    options = parser.parse_intermixed_args()
    folder = options.folder.resolve()
    use_python(interpreter_at(Path(options.python)))
    for project in sorted(filter(Path.is_dir, folder.iterdir())):
        if (name := re.sub(r"-\d.*", "", project.name).lower()) in options.names or not options.names:
            with tempfile.TemporaryDirectory() as scratch:
                os.environ["COLLAUDO_HOME"] = f"{scratch}/home"
                ignored = shutil.ignore_patterns("__pycache__")
                os.chdir(shutil.copytree(project, f"{scratch}/{name}", ignore=ignored))
                try:
                    benchmark(name, options.python, options.edits, options.mutants)
                except RuntimeError as error:
                    print(f"{name}: {error}", flush=True)
                os.chdir(folder)


if __name__ == "__main__":
    main()
