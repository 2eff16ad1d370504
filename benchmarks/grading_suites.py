"""Grades a class of test suites against the mutants of a shipped class.

    python benchmarks/grading_suites.py [CLASS] [STUDENTS]

Each student hands in another random half of the tests of the class's strongest robot.
"""

import ast
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parent.parent


def half_of_the_tests(source, random):
    tree = ast.parse(source)
    tree.body = [
        node
        for node in tree.body
        if not getattr(node, "name", "").startswith("test") or random.random() < 0.5
    ]
    return ast.unparse(tree)


def write_class(folder, name, students):
    module = next((ROOT / "classes" / name).glob("*.py"))
    tests = max((path.read_text("utf-8") for path in (ROOT / "robots" / name).rglob("test*.py")), key=len)
    files = {
        "set/test.dsl": f'exam "Tests" is\ntask "1" "Suite"\n  suite "{module.name}"\nend\nendexam\n',
        f"set/{module.name}": module.read_text("utf-8"),
        f"set/test_{module.name}": tests,
    }
    for number in range(students):
        files[f"class/student{number}/test_{module.name}"] = half_of_the_tests(tests, Random(number))
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def collaudo(folder, *arguments):
    command = [shutil.which("collaudo"), *arguments, "--json"]
    return json.loads(subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, timeout=900).stdout)


def main(name="stack-machine", students="200"):
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), name, int(students))
        started = time.monotonic()
        rows = collaudo(folder, "grade", "set", "class", "--out", "out")["submissions"]
        seconds = time.monotonic() - started
        own_tests = next(Path(folder, "set").glob("test_*.py"))
        bugs = collaudo(folder, "exam", "set", own_tests)["tasks"][0]["functions"][0]["total"]
    flagged = sum(row["error"] is not None for row in rows)
    print(f"{name}: {len(rows)} suites against {bugs} bugs in {seconds:.1f} s; {flagged} need a look")


if __name__ == "__main__":
    main(*sys.argv[1:])
