"""Each feature of the tabs other than Play and Profile, through the window, on a usual and a large input.

A stall is the longest time for which the window did not answer, from the first click to the painted
result; the limit is 100 ms. "Own" is the processor time of the window's thread in one stall, which a busy
machine does not inflate. Each row runs in a process of its own, whose peak memory is given.

    python benchmarks/window.py [--full] [FEATURE ...]
    python benchmarks/window.py project PYTHON FOLDER ...

`--full` grades 5,000 answers instead of 1,000, and does not press Stop while laws are proposed or after a
minute of a project's bugs. Each FOLDER is a project, of which a copy is used. PYTHON can run its tests.
"""

import gc
import importlib
import inspect
import os
import random
import resource
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

FULL = "--full" in sys.argv
MISTAKES = [("400", "40"), ("<", "<="), ("+ 1", ""), ("raise ValueError", "raise KeyError"), ("def ", "df ")]


def copy_of(driver, module, name="subject"):
    path = driver.folder / f"{name}.py"
    path.write_text(inspect.getsource(importlib.import_module(module)), "utf-8")
    return path


def pause(driver):
    """As long as a person takes to reach for the mouse."""
    driver.finish("the set-up")
    end = time.monotonic() + 0.5
    driver.wait_until(lambda: time.monotonic() > end, "the pause")


def press(driver, keys):
    driver.finish("the input")
    driver.press(keys)
    driver.finish("the result", 600)


# Each feature makes its input, yields, and then works the window.


def show(driver, name):
    driver.open("play")
    yield
    driver.open(name)
    driver.finish("the tab")


def manual(driver, word):
    driver.open("exams")
    yield
    press(driver, "F1")
    driver.window.menus.manual.search.setText(word)


def exam(driver, cases):
    names = [f"f{number}" for number in range(cases // 50)]
    lines = "".join(f"? {n} ==> {n * n}\n" for n in range(50))
    tasks = "".join(f'task "{name}" ""\ntest {name}\n{lines}end\n' for name in names)
    (folder := driver.folder / "squares").mkdir()
    (folder / "test.dsl").write_text(f'exam "Squares" is\n{tasks}endexam\n')
    body = "    total = 0\n" + "    total += 0\n" * 16 + "    return total + n * n % 2000\n"
    tab = driver.open("exams")
    driver.finish("the tab")
    yield
    tab.open_file(folder)
    driver.wait_until(lambda: tab.folder == folder, "the set")
    tab.practice.editor.append("".join(f"def {name}(n):\n{body}\n" for name in names))
    tab.practice.editor.setFocus()
    for letter in "x = 1":
        driver.type(letter)
    press(driver, "F5")
    assert 0 < tab.practice.result.score < tab.practice.result.max_score


def write_class(driver, answers):
    from collaudo.base.folders import shipped

    solution, lot = (
        (shipped("resources") / "exams/first-steps/solution.py").read_text("utf-8"),
        random.Random(1),
    )
    (folder := driver.folder / "class").mkdir()
    for number in range(answers):
        answer = solution.replace(*lot.choice(MISTAKES), lot.randrange(2))
        (folder / f"Student {number}.py").write_text(f"{answer}\nME = {number}\n", "utf-8")
    return folder


def grade(driver, answers):
    folder, tab = write_class(driver, answers), driver.open("exams")
    driver.finish("the tab")
    yield
    tab.open_file(folder)
    press(driver, "F5")
    page = tab.pages.get("grading")
    page.view.table.sortByColumn(1, page.view.table.header().sortIndicatorOrder())
    assert len(page.grades.submissions) == answers


def write_book(driver, students):
    """Fifty answers are graded, and their rows are copied."""
    from msgspec.structs import replace

    from collaudo.exam.grading import batch
    from collaudo.exam.grading.book.mark_book import GradedAnswer, MarkBook
    from collaudo.exam.grading.book.publishing import publish
    from collaudo.exam.library import find_set

    book = MarkBook(driver.folder / "marks")
    batch.grade(find_set(Path("first-steps")), write_class(driver, 50), book.folder)
    copies = []
    for row in book.contents().rows.values():
        parts = book.result(row.key), book.reports([row.key])[row.key], book.files(row.key)
        for name in (f"{row.student}-{number}" for number in range(students // 50 - 1)):
            copies.append(GradedAnswer(replace(row, key=name, student=name, report_name=name), *parts))
    book.save(answers=copies)
    publish(book)
    return book.folder


def book(driver, job):
    folder, tab = write_book(driver, 5000), driver.open("exams")
    page = tab.pages.open("grading")
    if job == "open":
        yield
    tab.open_file(folder)
    driver.wait_until(lambda: page.session, "the book")
    if job == "open":
        return
    yield
    view = page.view
    if job == "mark":
        driver.press("Ctrl+Down")
        for _ in range(20):
            driver.type("1\n")
        view.table.sortByColumn(1, view.table.header().sortIndicatorOrder())
        driver.type("2\n")
    else:
        for each in view.mistakes, view.cases, view.alike:
            view.lists.setCurrentWidget(each)
            driver.finish("the list")
            each.groups.setCurrentIndex(each.groups.model().index(0, 0))
            if each is view.mistakes:
                each.fields.begin()
                driver.type("0\n")
            elif each is view.cases:
                driver.click(each.drop_button)
            driver.finish("the change")
    pause(driver)
    press(driver, "Ctrl+Z")


def generate(driver, module):
    path, tab = copy_of(driver, module), driver.open("generator")
    yield
    tab.open_file(path)
    driver.wait_until(lambda: tab.module, "the module")
    press(driver, "F5")
    assert tab.generation.tests


def laws(driver, module):
    from PySide6.QtCore import QTimer

    path, tab = copy_of(driver, module), driver.open("properties")
    yield
    tab.open_file(path)
    if not FULL:
        QTimer.singleShot(2000, tab.pages.get("laws").task.stop)
    press(driver, "F7")


def compare(driver, function):
    module, name = function.split(".")
    reference, candidate = copy_of(driver, module), copy_of(driver, module, "changed")
    bug = f"\n_right = {name}\ndef {name}(*values):\n    return list(_right(*values))[:2]\n"
    candidate.write_text(candidate.read_text("utf-8") + bug, "utf-8")
    page = driver.open("properties").pages.open("functions")
    driver.settle()
    yield
    for side, path in (page.reference, reference), (page.candidate, candidate):
        side.file.set_path(path)
        driver.wait_until(side.names.count, "the functions")
        side.choose(name)
    press(driver, "F5")
    assert page.script.text(), page.headline.text()


def sql(driver, tables):
    columns = "".join(f",\n  c{number} {('INT', 'TEXT', 'DATE')[number % 3]}" for number in range(12))
    schema = [
        f"CREATE TABLE t{n} (id INT PRIMARY KEY, up INT REFERENCES t{n // 2}{columns});"
        for n in range(tables)
    ]
    joins = "".join(f" JOIN t{n} ON t{n}.up = t{n // 2}.id" for n in range(1, min(tables, 8)))
    page = driver.open("properties").pages.open("sql")
    yield
    page.editors["schema"].append("\n".join(schema))
    for part, counted in ("A", "*"), ("B", "t1.c0"):
        page.editors[part].set_text(f"SELECT t0.c1, COUNT({counted}) FROM t0{joins} GROUP BY t0.c1")
    press(driver, "F5")
    assert page.result.grids, page.result.headline.text()


def project(driver, python, original):
    """Opens it, runs its tests and bugs, looks at its longest file, and adds a test."""
    folder = shutil.copytree(original, driver.folder / "project").resolve()
    driver.context.prefer("python", python)
    tab = driver.open("project")
    bench = tab.bench
    yield
    tab.open_file(folder)
    driver.wait_until(lambda: tab.folder, "the folder")
    driver.click(tab.run_button)
    driver.wait_until(lambda: tab.runner.figures, "the coverage", 3600)
    end = time.monotonic() + (3600 if FULL else 60)
    driver.wait_until(lambda: not tab.runner.task.running or time.monotonic() > end, "the bugs", 4000)
    tab.runner.task.stop()
    bench.files.select(max(tab.contents.sources, key=lambda path: path.stat().st_size))
    for page in bench.gaps, bench.bugs, bench.outcomes:
        driver.settle()
        bench.pages.setCurrentWidget(page)
    earlier = tab.runner.figures
    bench.tests.current.editor.append("\n\ndef test_added():\n    assert 1 >= 0\n")
    driver.click(tab.run_button)
    driver.wait_until(lambda: tab.runner.figures is not earlier, "the new figures", 3600)


FEATURES = {
    show: {f"{name}, the first time": name for name in ("exams", "generator", "properties", "project")},
    manual: {"open it, and search": "mutant"},
    exam: {"300 cases, 120 lines": 300, "5,000 cases, 2,000 lines": 5000},
    grade: {"200 answers": 200} | ({"5,000 answers": 5000} if FULL else {"1,000 answers": 1000}),
    book: {"open 5,000 students": "open", "mark 21, sort, undo": "mark", "groups, drop, alike": "groups"},
    generate: {"quopri, 240 lines": "quopri", "difflib, 2,000 lines": "difflib"},
    laws: {"colorsys, 170 lines": "colorsys", "difflib, 2,000 lines": "difflib"},
    compare: {"fnmatch, 190 lines": "fnmatch.filter", "difflib, 2,000 lines": "difflib.ndiff"},
    sql: {"4 tables": 4, "300 tables": 300},
}


def measure(feature, title, folder, *inputs):
    from PySide6.QtCore import Qt, QTimer

    from collaudo.ui.display import application

    application()
    from collaudo.ui.driver import Driver

    last, stall, own = None, 0, 0

    def beat():
        nonlocal last, stall, own
        now = time.perf_counter(), time.thread_time()
        if last:
            stall, own = max(stall, 1000 * (now[0] - last[0])), max(own, 1000 * (now[1] - last[1]))
        last = now

    with closing(Driver(folder)) as driver:
        gc.freeze()  # as `open_window` does
        steps = feature(driver, *inputs)
        next(steps)
        pause(driver)
        pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        pulse.timeout.connect(beat)
        pulse.start()
        beat()
        started = last[0]
        next(steps, None)
        driver.settle()
        beat()
    seconds, memory = last[0] - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{feature.__name__:<10}{title:<26}{seconds:6.2f} s{stall:6.0f} ms{own:5.0f} ms{memory:6.0f} MB")


def in_own_process(*words):
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "COLLAUDO_HOME": f"{folder}/home"}
        command = [sys.executable, "-P", __file__, "--one", folder, *words, *["--full"] * FULL]
        subprocess.run(command, env=environment, check=False)


def main():
    by_name = {feature.__name__: feature for feature in FEATURES}
    heading = f"{'feature':<10}{'input':<26}{'time':>8}{'stall':>9}{'own':>8}{'memory':>9}"
    match [word for word in sys.argv[1:] if word != "--full"]:
        case ["--one", folder, "project", python, original]:
            measure(project, Path(original).name, Path(folder), python, original)
        case ["--one", folder, name, size]:
            measure(by_name[name], size, Path(folder), FEATURES[by_name[name]][size])
        case ["project", python, *originals]:
            print(heading, flush=True)
            for original in originals:
                in_own_process("project", os.path.abspath(python), original)
        case names:
            print(heading, flush=True)
            for name in names or by_name:
                for size in FEATURES[by_name[name]]:
                    in_own_process(name, size)


if __name__ == "__main__":
    main()
