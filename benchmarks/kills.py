"""Kills the real window at random moments while it edits a project, grades a class and records marks.

`--full` makes it 60 kills of each, and a name (`project`, `marks`) picks one part. It needs Linux, and exits
with 1 if anything was lost or left behind.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

from endurance import driven, finish, kill_at_random, launch, main, say

from collaudo.base.files import write_file
from collaudo.base.folders import shipped

SET = shipped("resources") / "exams" / "first-steps"
STUDENTS = 40
EVENTS_BEFORE_A_KILL = 6


# What runs in the window's process.


def keep_editing(folder, *typed_before):
    with driven() as driver:
        driver.open("profile")
        driver.window.open_path(Path(folder))
        tab = driver.window.tab("project")
        driver.wait_until(lambda: tab.folder, "the folder is read")
        file, context = tab.bench.tests.current, driver.context
        driver.settle()
        if file.question.isVisible():
            driver.click(file.question.buttons[0])
        for stamp in typed_before:
            if stamp not in file.editor.text():
                say("fault", f"the line {stamp} was typed, and is lost")
        while True:
            stamp = str(time.time_ns())
            file.editor.append(f"# {stamp}\n")
            if random.random() < 0.5:
                driver.wait_until(
                    lambda s=stamp: s in (context.store.draft(context.profile, f"project/{file.path}") or ""),
                    "the draft is stored",
                )
                say("typed", stamp)
            else:
                driver.finish("the run before")
                driver.click(tab.run_button)
                say("saved", stamp)


def keep_marking(answers):
    with driven() as driver:
        tab = driver.open("exams")
        tab.choose_set(SET)
        driver.wait_until(lambda: tab.folder == SET, "the set is read")
        page = tab.pages.open("grading")
        driver.finish("the page")
        page.submissions.set_path(Path(answers))
        driver.finish("the answers are listed")
        driver.click(page.grade_button)
        say("grading")
        driver.wait_until(lambda: page.session, "the class is graded")
        driver.finish("the mark book")
        for _ in range(random.randint(1, STUDENTS - EVENTS_BEFORE_A_KILL * 2)):
            page.view.table.step(1)
        while True:
            driver.finish("the next student")
            name, points = page.session.grades[page.view.student.key].student, random.randrange(100) / 10
            say("marking", name, points)
            page.view.student.fields.begin()
            driver.type(f"{points}\n")
            driver.finish("the mark")
            say("marked", name, points)


def start_and_close():
    with driven() as driver:
        driver.open("play")
        driver.finish("the lobby")


# What watches it.


def conclude(title, folder, faults, remaining):
    finish(launch(start_and_close, folder))
    left = [path.name for path in (folder / "temporary").iterdir()]
    print(title, f"lost or wrong: {len(faults)}", *faults, sep="\n    ")
    print(f"    processes left: {remaining}; folders left after the next start: {len(left)}", *left)
    return not (faults or remaining or left)


def project(folder, full):
    from collaudo.ui.project.selftest import FILES

    chance, shop, typed, faults, remaining = random.Random(8), folder / "shop", [], set(), 0
    for name, text in FILES.items():
        write_file(shop / name, text)
    for _ in range(count := 60 if full else 6):
        window = launch(keep_editing, folder, shop, *typed[-20:])
        events, alive = kill_at_random(window, chance, EVENTS_BEFORE_A_KILL)
        remaining += alive
        on_disk = (shop / "tests/test_cart.py").read_text("utf-8")
        if not on_disk.startswith(FILES["tests/test_cart.py"]):
            faults.add("the file is damaged")
        for kind, stamp in events:
            if kind == "fault" or (kind == "saved" and stamp not in on_disk):
                faults.add(f"{kind}: {stamp}")
            else:
                typed.append(stamp)
    found = {path.relative_to(shop).as_posix() for path in shop.rglob("*") if path.is_file()}
    faults |= {f"{name} was left in the project" for name in found - FILES.keys()}
    return conclude(f"{count} kills in a project, over {len(typed)} edits", folder, faults, remaining)


def rows_of(*command, home):
    command = [sys.executable, "-m", "collaudo", *command, "--json"]
    variables = os.environ | {"COLLAUDO_HOME": str(home)}
    ran = subprocess.run(command, capture_output=True, env=variables, timeout=300)
    return {row["student"]: row for row in json.loads(ran.stdout)["submissions"]} if ran.stdout else {}


def marks(folder, full):
    from collaudo.ui.exams.selftest import ANSWER

    chance, answers, home = random.Random(8), folder / "class", folder / "checking"
    given, faults, remaining = {}, set(), 0
    texts = ANSWER, (SET / "solution.py").read_text("utf-8"), ANSWER.replace("% 400", "% 40")
    for _ in range(count := 60 if full else 6):
        # Each round's answers differ from the last, so all are graded again.
        for number in range(STUDENTS):
            write_file(answers / f"student {number}.py", f"{texts[number % 3]}\n# {chance.random()}\n")
        events, alive = kill_at_random(launch(keep_marking, folder, answers), chance, EVENTS_BEFORE_A_KILL)
        remaining += alive
        rows = rows_of("marks", folder / "class-marks", home=home)
        for kind, *facts in events:
            if kind == "fault":
                faults.add(facts[0])
            elif kind == "marked" or (kind == "marking" and rows[facts[0]]["score"] == facts[1]):
                given[facts[0]] = facts[1]
        faults |= {f"{name} lost {mark}" for name, mark in given.items() if rows[name]["score"] != mark}
    resumed = rows_of("grade", SET, answers, "--out", folder / "class-marks", home=home)
    for name, row in rows_of("grade", SET, answers, "--out", folder / "clean", home=home).items():
        if resumed[name]["automatic_score"] != row["score"]:
            faults.add(f"{name} has another score than in a clean run")
    known = {path.relative_to(folder / "clean") for path in (folder / "clean").rglob("*")}
    found = {path.relative_to(folder / "class-marks") for path in (folder / "class-marks").rglob("*")}
    strays = {name for name in found - known if not name.match("grades-earlier-*.csv")}
    faults |= {f"{name} was left with the marks" for name in strays}
    return conclude(f"{count} kills in grading, over {len(given)} marks by hand", folder, faults, remaining)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--as"]:
        globals()[sys.argv[2]](*sys.argv[3:])
    else:
        sys.exit(main(sys.argv[1:], (project, marks)))
