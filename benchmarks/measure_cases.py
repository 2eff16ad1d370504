"""The suites that `measure.py` and `mutation.py` time, and the way in which both time `--watch`."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SUITES = ROOT / "benchmarks" / "measure_suites"
COLLAUDO = [sys.executable, "-m", "collaudo"]
TYPING_SECONDS = 1
"""From an answer to the next save."""

# Each side runs as it does where it is installed alone: without the pytest plugins of this environment.
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"


def own(name):
    return name, (SUITES / f"{name}.py").read_text(), (SUITES / f"test_{name}.py").read_text()


def shipped(name):
    (module,) = (ROOT / "classes").glob(f"*/{name}.py")
    return name, module.read_text(), (ROOT / "tests" / "classes" / f"test_{name}.py").read_text()


def ledgers(classes, tested):
    """A module of so many classes of 45 lines, with 15 tests for each of the first few."""
    _, source, tests = own("ledger")
    tests = tests.replace("from ledger import Ledger\n", "")

    def copies(text, count):
        return "\n\n".join(re.sub(r"Ledger|ledger(?=_)", rf"\g<0>{n}", text) for n in range(count))

    return "ledger", copies(source, classes), "from ledger import *\n" + copies(tests, tested)


def lay_out(case, folder):
    name, source, tests = case
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.py").write_text(source)
    (folder / f"test_{name}.py").write_text(tests)
    return folder / f"{name}.py", folder / f"test_{name}.py"


def edit(tests):
    """What a player does between two runs: change a test, and move all those below it."""
    text = re.sub(
        r"(?m)^( *)def test_.*\n", rf"\g<0>\1    _ = {time.time_ns()}\n", tests.read_text(), count=1
    )
    tests.with_suffix(".new").write_text(text)
    tests.with_suffix(".new").replace(tests)


def seconds_of(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def after_edits(tests, work, repeats):
    times = []
    for _ in range(repeats):
        time.sleep(TYPING_SECONDS)
        edit(tests)
        times.append(seconds_of(work))
    return statistics.median(times)


def watched(module, tests, repeats, *options):
    """The median time from a save to the answer, and the last answer."""
    command = [*COLLAUDO, "measure", module, tests, "--watch", "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as watcher:
        try:
            answers = [watcher.stdout.readline()]
            seconds = after_edits(tests, lambda: answers.append(watcher.stdout.readline()), repeats)
        finally:
            watcher.kill()
    return seconds, json.loads(answers[-1])


def cold(module, tests, repeats, *options):
    """The median time of the command with nothing cached, the largest process's MB, and the answer."""
    times = []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as home:
            start = time.perf_counter()
            command = [*COLLAUDO, "measure", module, tests, "--json", *options]
            environment = os.environ | {"COLLAUDO_HOME": home}
            with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
                answer = json.loads(process.stdout.read())
                usage = os.wait4(process.pid, 0)[2]
            times.append(time.perf_counter() - start)
    return statistics.median(times), usage.ru_maxrss // 1024, answer


def run(folder, *arguments):
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=3000)
