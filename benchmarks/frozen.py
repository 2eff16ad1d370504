"""The frozen program beside the source. The goal is at most 1.5x. Run `python installer/build.py` first.

Start-up lasts until the first tab is built and in front. GIOCA is timed from outside, as the answer of
`measure --watch` to a save, which takes the same path through the engine.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = [sys.executable, "-P", "-m", "collaudo"], [str(ROOT / "dist" / "collaudo" / "collaudo")]
ROUNDS = 7


@contextmanager
def running(command: list[str], folder: Path) -> Iterator[subprocess.Popen[bytes]]:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "COLLAUDO_HOME": str(folder)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def start_up(program: list[str], folder: Path) -> float:
    started = time.perf_counter()
    with running(program, folder) as process:
        # The window notes there which tab is in front.
        while not (folder / "window.ini").exists():
            assert process.poll() is None, "the window did not open"
            time.sleep(0.002)
        return time.perf_counter() - started


def gioca(program: list[str], folder: Path) -> float:
    copy(ROOT / "classes" / "bank-account" / "account.py", folder)
    tests = Path(copy(ROOT / "tests" / "classes" / "test_account.py", folder))
    times = []
    with running([*program, "measure", "account.py", tests.name, "--watch", "--json"], folder) as process:
        assert process.stdout and process.stdout.readline()
        for number in range(3):
            time.sleep(0.4)
            started = time.perf_counter()
            with tests.open("a") as file:
                file.write(f"\n\ndef test_{number}():\n    pass\n")
            assert process.stdout.readline()
            times.append(time.perf_counter() - started)
    return statistics.median(times)


def main() -> None:
    if not (ROOT / "dist" / "collaudo").is_dir():
        sys.exit("There is no frozen program yet. Run `python installer/build.py` first.")
    print(f"{'':<10}{'source':>9}{'frozen':>10}{'ratio':>7}")
    for name, measure in ("start-up", start_up), ("GIOCA", gioca):
        times: tuple[list[float], list[float]] = [], []
        for _ in range(ROUNDS):
            for program, results in zip(PROGRAMS, times, strict=True):
                with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                    results.append(measure(program, Path(folder)))
        source, frozen = map(statistics.median, times)
        print(f"{name:<10}{source * 1000:6.0f} ms{frozen * 1000:7.0f} ms{frozen / source:6.2f}x")


if __name__ == "__main__":
    main()
