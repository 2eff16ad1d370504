"""How long the stepper takes from the click to its first picture, with a warm worker.

Each shipped class's largest robot gives a test. Three made-up runs stand for the hard cases.
"""

import os
import re
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["COLLAUDO_HOME"] = tempfile.mkdtemp()

from collaudo.base.folders import shipped
from collaudo.measure.results import UnsavedTests
from collaudo.stepping.runs import record_snippet, record_test
from collaudo.ui.display import application
from collaudo.ui.driver import Driver
from collaudo.ui.stepper.button import StepButton

HARD = {
    "100,000 steps": "total = 0\nfor n in range(50_000):\n    total += n\nassert total == 0",
    "endless loop": "n = 0\nwhile True:\n    n += 1",
    "endless recursion": "def down(n):\n    return down(n - 1)\ndown(0)",
}


def seconds_to_open(driver, record):
    button = StepButton(warm_up=None)
    button.setParent(driver.window)
    began = time.perf_counter()
    button.open("run", lambda stop: record(stop=stop))
    driver.finish("the recording")
    button.stepper.grab()
    seconds = time.perf_counter() - began
    driver.check(button.stepper.view.isVisible(), "the run is shown")
    button.stepper.close()
    return seconds


def main():
    application()
    driver = Driver(Path(os.environ["COLLAUDO_HOME"]))
    (empty := driver.folder / "empty.py").touch()
    record_snippet(empty, "pass")
    times = []
    for folder in sorted(path.parent for path in shipped("classes").glob("*/class.toml")):
        module = next(path for path in folder.glob("*.py") if not path.name.startswith("test"))
        tests = max((shipped("robots") / folder.name).rglob("*.py"), key=lambda path: path.stat().st_size)
        name = re.findall(r"^def (test\w+)\(\)", tests.read_text("utf-8"), re.MULTILINE)[-1]
        unsaved = UnsavedTests(tests.read_text("utf-8"))
        times.append(seconds_to_open(driver, partial(record_test, module, unsaved, name)))
    print(f"{len(times)} tests: median {statistics.median(times):.3f} s, slowest {max(times):.3f} s")
    for name, snippet in HARD.items():
        record = partial(record_snippet, empty, snippet, is_endless=name == "endless loop")
        print(f"{name}: {seconds_to_open(driver, record):.3f} s")
    driver.close()


if __name__ == "__main__":
    main()
