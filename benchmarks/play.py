"""The real window: how long each step of a match takes, its longest stall, and GIOCA against its rivals.

python benchmarks/play.py [usual | tenfold | rivals | stars]

usual: 82 lines, 60 tests, 1,000 stored matches, 20 classes. tenfold: over 2,000, 500, 10,000 and 200.
Without a word it runs these two. A new test is typed before every GIOCA, as a student would.
stars: on every shipped class, with its full suite, how long after the colours the stars are known.
"""

import gc
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from measure_cases import lay_out, run, seconds_of
from play_cases import account_suite, add_addresses, address_suite, fill_history, fill_library
from PySide6.QtCore import QEventLoop, Qt, QTimer

from collaudo.game.library import load_library
from collaudo.ui.display import application
from collaudo.ui.driver import Driver
from collaudo.ui.play.coach import Coach

SUITES = Path(__file__).resolve().parent.parent / "tests" / "classes"
PATIENCE = 900


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


@contextmanager
def step(name):
    """Prints how long the block took, and the longest time in it that the window did not answer."""
    beats = [(time.perf_counter(), time.thread_time())]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append((time.perf_counter(), time.thread_time())))
    timer.start()
    yield
    took = time.perf_counter() - beats[0][0]
    rest(0.2)
    timer.stop()
    stall, busy = (max(b - a for a, b in pairwise(clock)) for clock in zip(*beats, strict=True))
    print(f"{name:28}{took * 1000:7.0f} ms{stall * 1000:13.0f} ms{busy * 1000:11.0f} ms", flush=True)


def open_lobby(driver):
    tab = driver.open("play")
    driver.wait_until(tab.lobby.start_button.isEnabled, "the lobby")
    return tab


def start_match(driver, name):
    driver.tab.lobby.classes.select(name)
    driver.tab.lobby.start_button.click()
    driver.wait_until(lambda: driver.tab.referee, "the match screen")
    return driver.tab.referee


def type_a_test(referee):
    referee.screen.editor.append(f"\n\ndef test_new_{time.time_ns()}():\n    assert 1 >= 0\n")
    rest(0.5)


def gioca(referee):
    loop = QEventLoop()
    referee.played.connect(loop.quit, Qt.ConnectionType.DirectConnection)
    referee.screen.header.gioca.click()
    loop.exec()
    referee.screen.repaint()
    assert referee.screen.shown.result.none_failed and referee.screen.view.lines


def finish(driver):
    driver.tab.referee.screen.header.termina.click()
    driver.wait_until(lambda: driver.tab.debrief and not driver.tab.debrief.reviewing.running, "the debrief")


def play(driver, name, tests):
    with step("open the lobby"):
        tab = open_lobby(driver)
    with step("choose a class"):
        tab.lobby.classes.select(name)
        driver.wait_until(lambda: not tab.lobby.robots.measuring.running, "the robots' figures")
    with step("start the match"):
        referee = start_match(driver, name)
    screen, coach = referee.screen, referee.findChild(Coach)
    screen.editor.set_text(tests)
    for title in "first GIOCA", "second GIOCA":
        type_a_test(referee)
        with step(title):
            gioca(referee)
    with step("its mutants"):
        driver.wait_until(lambda: coach.mutation, "the mutants", PATIENCE)
    with step("select a test"):
        screen.results.table.select(screen.shown.result.tests[len(screen.shown.result.tests) // 2])
    with step("click a line"):
        screen.view.line_clicked.emit(coach.lines.listed[len(coach.lines.listed) // 2].line)
    with step("three hints"), driver.answering("Show the call"):
        for _ in range(3):
            driver.press("F7")
        driver.wait_until(lambda: not coach.lines.searching.running, "the call")
    with step("type, and pause"):
        screen.editor.setFocus()
        for key in "assert 1":
            driver.type(key)
            rest(0.05)
        rest(1)
    with step("TERMINA"):
        finish(driver)
    with step("back to the lobby"):
        tab.debrief.back.click()
    with step("Profile"):
        profile = driver.window.show_tab("profile")
        driver.wait_until(lambda: profile.history, "the profile")
    for page in 1, 2:
        with step(profile.pages.tabText(page)):
            profile.pages.setCurrentIndex(page)
    with step("search the history"):
        profile.games.search.setText("bank")
    file = driver.folder / "ada.collaudo-profile"
    with step("export"):
        driver.window.lab.export_profile(file)
        driver.wait_until(file.exists, "the file")
    with step("import"), driver.answering("OK"):
        driver.window.lab.import_profile(file)


def time_rivals(game_class, tests):
    """coverage.py with pytest after each of several edits, and one `mutmut run`."""
    with tempfile.TemporaryDirectory() as folder:
        case = game_class.path.stem, game_class.path.read_text(encoding="utf-8"), tests
        module, suite = lay_out(case, Path(folder))

        def coverage():
            for command in ["run", "-m", "pytest", "-q"], ["json", "-q"]:
                run(folder, "coverage", *command).check_returncode()

        times = []
        for number in range(5):
            suite.write_text(tests + "\n" * number, encoding="utf-8")
            times.append(seconds_of(coverage))
        Path(folder, "setup.cfg").write_text(
            f"[mutmut]\nsource_paths={module.name}\nalso_copy={suite.name}\n"
        )
        return statistics.median(times), seconds_of(lambda: run(folder, "mutmut", "run").check_returncode())


def race(driver, name, tests):
    open_lobby(driver)
    referee = start_match(driver, name)
    referee.screen.editor.set_text(tests)
    coach, rounds = referee.findChild(Coach), []
    for _ in range(7):
        type_a_test(referee)
        earlier, began = coach.mutation, time.perf_counter()
        gioca(referee)
        painted = time.perf_counter() - began
        driver.wait_until(lambda earlier=earlier: coach.mutation is not earlier, "the mutants")
        rounds.append((painted, time.perf_counter() - began))
    finish(driver)
    driver.tab.debrief.back.click()
    rivals = time_rivals(load_library().find(name), tests)
    titles = "colours, against coverage.py", "mutants, against mutmut"
    for title, ours, theirs in zip(titles, zip(*rounds, strict=True), rivals, strict=True):
        we = statistics.median(ours)
        times = "".join(f"{1000 * seconds:7.0f} ms" for seconds in (we, ours[0], theirs))
        print(f"{name:14}{title:30}{times}{theirs / we:7.1f}x")


def time_stars(driver):
    print(f"{'class':18}{'colours':>10}{'stars, later by':>18}{'first':>10}{'worst':>10}")
    for game_class in load_library().classes:
        open_lobby(driver).offer((game_class.name, game_class.robots[-1].name))
        referee = start_match(driver, game_class.name)
        referee.screen.editor.set_text((SUITES / f"test_{game_class.path.name}").read_text(encoding="utf-8"))
        # A player spends longer than this on a first test.
        driver.wait_until(lambda r=referee: not r.findChild(Coach).judging_robots.running, "the robots")
        colours, stars = [], []
        for _ in range(5):
            type_a_test(referee)
            earlier, began = referee.session.judged, time.perf_counter()
            gioca(referee)
            colours.append(time.perf_counter() - began)
            driver.wait_until(lambda r=referee, e=earlier: r.session.judged is not e, "the stars")
            stars.append(time.perf_counter() - began - colours[-1])
        assert referee.screen.header.stars.count == 3
        figures = statistics.median(colours), statistics.median(stars), stars[0], max(stars)
        print(
            "{:18}{:7.0f} ms{:15.0f} ms{:7.0f} ms{:7.0f} ms".format(
                game_class.name, *(1000 * s for s in figures)
            )
        )
        finish(driver)
        driver.tab.debrief.back.click()


def main(job, folder):
    os.environ["COLLAUDO_HOME"] = folder
    if job not in ("rivals", "stars"):
        # In a process of its own, so that the peak of memory is the window's.
        subprocess.run([sys.executable, __file__, job, folder], check=True)
    application()
    with closing(Driver(Path(folder))) as driver:
        gc.freeze()  # as `open_window` does
        if job == "stars":
            time_stars(driver)
            return
        if job == "rivals":
            print(f"{'GIOCA to':44}{'Collaudo':>10}{'first':>10}{'rival':>10}{'ratio':>8}")
            race(driver, "car-park", (SUITES / "test_car_park.py").read_text(encoding="utf-8"))
            race(driver, "bank-account", account_suite(60))
            return
        print(f"\n{job:28}{'took':>10}{'longest stall':>16}{'in CPU time':>14}")
        play(
            driver,
            *(("addresses", address_suite(500)) if job == "tenfold" else ("bank-account", account_suite(60))),
        )
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{'peak memory of the window':28}{peak:7.0f} MB")


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            for size in "usual", "tenfold":
                subprocess.run([sys.executable, __file__, size], check=True)
        case [job]:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                main(job, scratch)
        case [job, _]:
            times = 10 if job == "tenfold" else 1
            fill_library(20 * times - 1)
            add_addresses()
            fill_history(1000 * times)
