"""The real window: GIOCA to colours against coverage.py, to judged mutants against mutmut, and its stalls.

The profile holds 10,000 matches throughout. A new test is typed before every GIOCA, as a student would.
"""

import os
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from measure_cases import lay_out, run, seconds_of
from PySide6.QtCore import QEventLoop, Qt, QTimer

from collaudo.game.library import load_library
from collaudo.store.records import Dump, Match, Outcome, Work
from collaudo.store.store import Store
from collaudo.ui.display import application
from collaudo.ui.driver import Driver
from collaudo.ui.play.coach import Coach

ROUNDS = 7
MATCHES = 10_000
SUITES = Path(__file__).resolve().parent.parent / "tests" / "classes"


def account_suite(count):
    tests = (
        f"def test_{n}():\n"
        f"    account = Account('Ada', {40 * n}, {n % 4 * 50})\n"
        f"    assert account.deposit({n + 1}) == {41 * n + 1}\n"
        f"    assert account.withdraw({n % 7 + 1}) == {41 * n - n % 7}\n"
        f"    assert account.close_month() >= 0\n"
        f"    with pytest.raises(InsufficientFunds):\n"
        f"        account.withdraw(10_000)\n"
        for n in range(1, count + 1)
    )
    return "\n\n".join(["import pytest\nfrom account import Account, InsufficientFunds\n", *tests])


def fill_history(library):
    duels = [(each.name, robot.name) for each in library.classes for robot in each.robots]
    matches = [
        Match(
            class_name=duels[n % len(duels)][0],
            robot=duels[n % len(duels)][1],
            opened=1e9 + n,
            ended=1e9 + n,
            outcome=Outcome.WON,
            xp=1,
            plays=3,
            instructions=n % 100,
            total_instructions=100,
        )
        for n in range(MATCHES)
    ]
    tests = account_suite(10)
    Store().merge(Dump(name="Ada", matches=matches, works=[Work(id=m.id, tests=tests) for m in matches]))
    Store().use_profile("Ada")


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


@contextmanager
def watching(name, phases):
    """Notes how long the block took, and the longest time in it that the window did not answer."""
    beats = [(time.perf_counter(), time.thread_time())]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append((time.perf_counter(), time.thread_time())))
    timer.start()
    yield
    took = time.perf_counter() - beats[0][0]
    rest(0.5)
    timer.stop()
    phases.append(
        (name, took, *(max(b - a for a, b in pairwise(clock)) for clock in zip(*beats, strict=True)))
    )


def time_gioca(driver, number):
    """The seconds until the colours are painted, and until the mutants are judged."""
    referee = driver.tab.referee
    coach = referee.findChild(Coach)
    referee.screen.editor.append(f"\n\ndef test_new_{number}():\n    assert {number} >= 0\n")
    rest(1)
    loop, earlier = QEventLoop(), coach.mutation
    referee.played.connect(loop.quit, Qt.ConnectionType.DirectConnection)
    began = time.perf_counter()
    referee.screen.header.gioca.click()
    loop.exec()
    referee.screen.repaint()
    painted = time.perf_counter() - began
    driver.wait_until(lambda: coach.mutation is not earlier, "the mutants")
    assert (
        referee.screen.shown.result.all_well and referee.screen.view.lines and coach.mutation.figure.covered
    )
    return painted, time.perf_counter() - began


def time_rivals(game_class, tests):
    """coverage.py with pytest after each of several edits, and one `mutmut run`."""
    with tempfile.TemporaryDirectory() as folder:
        case = game_class.path.stem, game_class.path.read_text(encoding="utf-8"), tests
        module, suite = lay_out(case, Path(folder))

        def coverage():
            for step in ["run", "-m", "pytest", "-q"], ["json", "-q"]:
                run(folder, "coverage", *step).check_returncode()

        times = []
        for number in range(ROUNDS):
            suite.write_text(tests + "\n" * number, encoding="utf-8")
            times.append(seconds_of(coverage))
        Path(folder, "setup.cfg").write_text(
            f"[mutmut]\nsource_paths={module.name}\nalso_copy={suite.name}\n"
        )
        return statistics.median(times), seconds_of(lambda: run(folder, "mutmut", "run").check_returncode())


def play(driver, game_class, tests, phases):
    tab = driver.tab
    with watching(f"choose {game_class.name}", phases):
        tab.lobby.classes.select(game_class.name)
        driver.wait_until(lambda: not tab.lobby.robots.measuring.running, "the robots' figures")
    with watching("start the match", phases):
        tab.lobby.start_button.click()
        driver.wait_until(lambda: tab.referee, "the match screen")
    tab.referee.screen.editor.set_text(tests)
    with watching(f"{ROUNDS} GIOCAs, with mutants", phases):
        times = [time_gioca(driver, number) for number in range(ROUNDS)]
        rest(1)
    with watching("TERMINA", phases):
        tab.referee.screen.header.termina.click()
        driver.wait_until(lambda: tab.debrief and not tab.debrief.reviewing.running, "the debrief")
    with watching("back to the lobby", phases):
        tab.debrief.back.click()
    return times


def main(folder):
    os.environ["COLLAUDO_HOME"] = folder
    application()
    library = load_library()
    fill_history(library)
    suites = [
        (15, library.find("car-park"), (SUITES / "test_car_park.py").read_text(encoding="utf-8")),
        (60, library.find("bank-account"), account_suite(60)),
    ]
    phases = []
    with closing(Driver(Path(folder))) as driver:
        driver.open("play")
        driver.wait_until(lambda: driver.tab.shelf, "the lobby")
        rest(1)
        ours = [play(driver, game_class, tests, phases) for _, game_class, tests in suites]
        with watching(f"Profile, {MATCHES:,} matches", phases):
            profile = driver.window.show_tab("profile")
            driver.wait_until(lambda: profile.history, "the profile")
        for page in 1, 2:
            with watching(profile.pages.tabText(page), phases):
                profile.pages.setCurrentIndex(page)
        with watching("search the history", phases):
            profile.past.search.setText("bank")
    theirs = [time_rivals(game_class, tests) for _, game_class, tests in suites]
    for part, (title, rival) in enumerate([("colours", "coverage.py"), ("mutants", "mutmut")]):
        print(f"\nGIOCA to {title:19}{'Collaudo':>10}{'first':>10}{rival:>13}{'ratio':>8}")
        for (count, game_class, _), rounds, rivals in zip(suites, ours, theirs, strict=True):
            times = [1000 * each[part] for each in rounds]
            we, they, name = (
                statistics.median(times),
                1000 * rivals[part],
                f"{game_class.name}, {count} tests",
            )
            print(f"{name:28}{we:7.0f} ms{times[0]:7.0f} ms{they:10.0f} ms{they / we:7.1f}x")
    print(f"\n{'In the window':28}{'took':>10}{'longest stall':>16}{'in CPU time':>14}")
    for name, took, stall, busy in phases:
        print(f"{name:28}{took * 1000:7.0f} ms{stall * 1000:13.0f} ms{busy * 1000:11.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(scratch)
