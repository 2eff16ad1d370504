"""Grading a class with functions, test files and `.in` and `.out` files, against pytest and against Python.

    python benchmarks/grading_kinds.py [--answers N] [--no-fork] [--own-process]

The figures are CPU seconds of all processes, so a busy machine does not change them much. pytest, and
`python answer.py` for each case, are timed on a sample of the answers and scaled up. Linux and macOS only.
With --no-fork, workers start as on Windows. With --own-process, no answer is self-contained.
"""

import argparse
import os
import random
import resource
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from grading import WAYS, cases, write_set

SAMPLE = 10
NOT_SELF_CONTAINED = "\nread = open\n"
CASES, TESTS, RUNS = 40, 20, 10

PROGRAMS = [
    "n = int(input('How many? '))\nprint(sum(int(input('Next: ')) for _ in range(n)))",
    "import sys\ndef main():\n    print(sum(map(int, sys.stdin.read().split()[1:])))\nmain()",
    "total = 0\nfor _ in range(int(input()) - 1):\n    total += int(input())\nprint(total)",
]


def write(folder, files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def cpu_seconds(command, **options):
    """A process's children count too, since Collaudo waits for its workers as it ends."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def grade(exam, answers):
    for answer in answers.iterdir() if "--own-process" in sys.argv else ():
        answer.write_text(answer.read_text() + NOT_SELF_CONTAINED)
    return cpu_seconds(
        [sys.executable, "-m", "collaudo", "grade", exam, answers, "--out", f"{answers}-marks"]
    )


def functions(root, count, chance):
    exam = write_set(root / "functions", cases(CASES, chance))
    answers = write(root / "answers", {f"s{n}.py": text for n, text in enumerate(modules(count, chance))})
    settings = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(answers)}
    command = [sys.executable, "-m", "pytest", "-q", "--tb=line", "-pno:cacheprovider"]
    theirs = sum(cpu_seconds(command, cwd=exam, env=settings | {"ANSWER": f"s{n}"}) for n in range(SAMPLE))
    return theirs * count / SAMPLE, grade(exam, answers)


def modules(count, chance):
    return [
        f"# {n}\n" + "\n".join(chance.choices(ways, [4, 4, 1, 1])[0] for ways in WAYS.values())
        for n in range(count)
    ]


def plain_tests(name, rows):
    yield f"@pytest.mark.parametrize('given, want', {rows!r})"
    yield f"def test_{name}(given, want):\n    assert answer.{name}(*given) == want"


def tests_with_fixtures(name, rows):
    yield f"@pytest.fixture\ndef {name}():\n    return answer.{name}\nclass Test_{name}:"
    for number, (given, want) in enumerate(rows):
        yield f"    def test_{number}(self, {name}):\n        assert {name}(*{given!r}) == {want!r}"


def test_files(root, count, chance, tests_of=plain_tests):
    lines = ["import pytest", "import answer"]
    for name, rows in cases(TESTS, chance).items():
        lines += tests_of(name, rows)
    exam = write(root / "tests", {"test_week.py": "\n".join(lines)})
    sources = modules(count, chance)
    ours = grade(exam, write(root / "modules", {f"s{n}.py": text for n, text in enumerate(sources)}))
    theirs = 0
    settings = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    for number, source in enumerate(sources[:SAMPLE]):
        own = write(root / f"own{number}", {"answer.py": source, "test_week.py": "\n".join(lines)})
        theirs += cpu_seconds([sys.executable, "-m", "pytest", "-q"], cwd=own, env=settings)
    return theirs * count / SAMPLE, ours


def programs(root, count, chance):
    files = {}
    for number in range(RUNS):
        numbers = [chance.randrange(100) for _ in range(1 + number)]
        files[f"{number}.in"] = "".join(f"{each}\n" for each in (len(numbers), *numbers))
        files[f"{number}.out"] = f"{sum(numbers)}\n"
    exam = write(root / "sum", files)
    sources = {f"s{n}.py": f"# {n}\n{chance.choices(PROGRAMS, [2, 2, 1])[0]}" for n in range(count)}
    ours = grade(exam, answers := write(root / "programs", sources))
    theirs = 0
    for number in range(RUNS):
        with open(exam / f"{number}.in") as typed:
            theirs += cpu_seconds([sys.executable, answers / f"s{number}.py"], stdin=typed)
    return theirs * count, ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=1000)
    parser.add_argument("--no-fork", action="store_true")
    parser.add_argument("--own-process", action="store_true")
    options, chance = parser.parse_args(), random.Random(0)
    count = options.answers
    if options.no_fork:
        os.environ["COLLAUDO_NO_FORK"] = "1"
    print(f"{count} answers{'':16}{'baseline':>10}{'collaudo':>10}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["COLLAUDO_HOME"] = str(Path(scratch, "home"))
        jobs = {
            f"functions, {CASES} cases": functions,
            f"a file of {TESTS} tests": test_files,
            "  in classes, with fixtures": partial(test_files, tests_of=tests_with_fixtures),
            f"a program, {RUNS} cases": programs,
        }
        for title, job in jobs.items():
            theirs, ours = job(Path(tempfile.mkdtemp(dir=scratch)), count, chance)
            print(f"{title:28}{theirs:9.1f}s{ours:9.1f}s{theirs / ours:7.1f}x", flush=True)


if __name__ == "__main__":
    main()
