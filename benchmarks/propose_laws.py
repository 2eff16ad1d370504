"""Time and memory of `properties` and of `properties --check`, on a usual and a tenfold input.

python benchmarks/propose_laws.py [MODULE.py…]

With modules, it proposes laws for those instead, and checks that plain pytest agrees on each written file.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from collaudo.properties.demos import demo_path

AMPLE = "600"
FUNCTIONS = """
def scale_{n}(values: list[int]) -> list[int]:
    result = []
    for value in values:
        if value > {n}:
            result.append(value - {n})
        else:
            result.append(value)
    return result


def encode_{n}(text):
    codes = []
    for character in text:
        codes.append(str(ord(character) + {n}))
    return " ".join(codes)


def decode_{n}(codes):
    text = ""
    for code in codes.split():
        text += chr(int(code) - {n})
    return text


def fee_{n}(age):
    if age < 0:
        raise ValueError("negative")
    if age < {n}:
        return 0
    if age < {n} + 40:
        return 10
    return 10 + age // 20


def _unused_{n}(a, b):
    total = a + b
    return total * {n}

"""
LAW = """
@given(st.integers(0, 40))
def test_fee_{n}(age):
    assert fee_1(age) <= fee_1(age + {n})
"""
HEAD = "from hypothesis import given, strategies as st\nfrom small import fee_1\n"


def module_of(copies: int) -> str:
    return "".join(FUNCTIONS.format(n=n) for n in range(1, copies + 1))


def run(folder: Path, *command: object) -> tuple[int, str, float, float]:
    """Its status, output, seconds, and the megabytes of its largest process."""
    started = time.perf_counter()
    environment = os.environ | {"COLLAUDO_HOME": str(folder / "home")}
    arguments = [sys.executable, "-B", "-m", *map(str, command)]
    with subprocess.Popen(
        arguments, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), output, time.perf_counter() - started, usage.ru_maxrss / 1024


def report(folder: Path, label: str, *arguments: object) -> int:
    status, output, seconds, megabytes = run(folder, "collaudo", "properties", *arguments, "--json")
    document = json.loads(output)
    laws, failing = document["properties"], sum(one["status"] == "fails" for one in document["properties"])
    left_out = len(document["skipped"])
    print(
        f"{label:<28}{len(laws):>6}{failing:>6}{left_out:>10}{seconds:>8.1f} s{megabytes:>6.0f} MB",
        flush=True,
    )
    return status


def main() -> None:
    print(f"{'input':<28}{'laws':>6}{'fail':>6}{'left out':>10}{'time':>10}{'memory':>9}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        writing = "--output", "test_laws.py", "--force"
        for module in (Path(one).resolve() for one in sys.argv[1:]):
            status = report(folder, module.name, module, "--seconds", AMPLE, *writing)
            if (run(folder, "pytest", "-pno:pytest-qt", "test_laws.py")[0] == 1) != (status == 1):
                print("  plain pytest disagrees")
        if sys.argv[1:]:
            return
        for demo in "sorting.py", "run_length.py", "stack.py":
            report(folder, demo, demo_path(demo), *writing)
        for module, copies in ("small.py", 5), ("large.py", 50):
            source = module_of(copies)
            (folder / module).write_text(source)
            report(folder, f"{len(source.splitlines())} lines", module, *writing)
        report(folder, "the same, --seconds 2", "large.py", "--seconds", 2, *writing)
        for count in 50, 500:
            (folder / "laws.py").write_text(HEAD + "".join(LAW.format(n=n) for n in range(count)))
            report(folder, f"--check, {count} laws", "small.py", "--check", "laws.py")


if __name__ == "__main__":
    main()
