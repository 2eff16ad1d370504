"""Breaking the real window: kills at random moments, a long session, a full disk and a read-only one.

`--full` makes it 200 kills and 1,000 GIOCA, and a name (`kills`, `session`, `disks`) picks one part. It needs
Linux; the disks are a small tmpfs, and are skipped unless the user may mount one. Exits 1 on any fault.
"""

import ctypes
import inspect
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from collaudo.game.history import load_history
from collaudo.store.records import Mode
from collaudo.store.store import Store

PR_SET_CHILD_SUBREAPER = 36
EVENTS_IN_A_MATCH = 8
LOOPING_TEST = "\n\ndef test_loops():\n    while True:\n        pass\n"
MOST_GROWTH_MB = 10
MOST_MORE_HANDLES = 10


# What runs in the window's process.


def say(*event):
    print(json.dumps(event), flush=True)


def keep_playing(window):
    """Win match after match, each as a new player, and say what has been stored. Yields what to wait for."""
    from collaudo.ui.play.selftest import FIRST_TESTS, WINNING_TESTS

    store = window.context.store
    if open_matches := store.open_matches(window.context.profile):
        assert window.current_tab_name() == "play", "the clock runs behind another tab"
        yield lambda: window.tabs["play"].referee
        assert window.tabs["play"].referee.screen.editor.text() == stored_tests(window, open_matches[0])
        say("resumed")
    tab = window.show_tab("play")
    while True:
        if not tab.referee:
            yield tab.lobby.start_button.isEnabled
            window.context.set_profile(store.use_profile(f"player {time.time_ns()}"))
            yield lambda: store.last_profile() == window.context.profile and not tab.starting.running
            tab.lobby.start_button.click()
            yield lambda: tab.referee
        referee, session = tab.referee, tab.referee.session
        for tests in FIRST_TESTS + LOOPING_TEST * (random.random() < 0.15), WINNING_TESTS:
            yield lambda r=referee: not r.running.running
            stamp, plays = time.time_ns(), session.match.plays
            referee.screen.editor.set_text("")
            referee.screen.editor.append(f"{tests}# {stamp}")
            yield lambda s=session: s.is_saved
            say("tests", session.profile, session.match.id, stamp)
            referee.screen.header.gioca.click()
            yield lambda s=session, plays=plays: s.match.plays > plays and s.is_saved
            say("badges", session.profile, len(session.badges))
            profile = window.show_tab("profile")
            yield lambda profile=profile: profile.history
            say("looked")
            window.show_tab("play")
        referee.screen.header.termina.click()
        yield lambda: tab.debrief
        say("point", session.profile)
        tab.debrief.back.click()


def stored_tests(window, match):
    return window.context.store.work(window.context.profile, match.id).tests


def be_killed():
    from PySide6.QtCore import QTimer

    from collaudo.ui.launch import open_window

    def begin(tab):
        sys.excepthook = lambda kind, error, trace: say("fault", repr(error))
        steps = keep_playing(tab.context.window)
        waiting = [lambda: True]

        def step():
            if waiting[0]():
                waiting[0] = next(steps)

        timer = QTimer(tab, interval=5)
        timer.timeout.connect(step)
        timer.start()

    open_window(then=begin)


@contextmanager
def driven():
    from collaudo.ui.display import application
    from collaudo.ui.driver import Driver

    application()
    with closing(Driver(Path.cwd())) as driver:
        yield driver


def play_for_long(rounds):
    """Passing, failing and broken tests in turn; now and then the mutants are left time to be judged."""
    from collaudo.ui.play.coach import Coach
    from collaudo.ui.play.selftest import FIRST_TESTS, WINNING_TESTS, gioca, start

    rounds, me = int(rounds), psutil.Process()
    with driven() as driver:
        driver.open("play")
        start(driver, Mode.TRAINING)
        coach = driver.tab.referee.findChild(Coach)
        for number in range(1, rounds + 1):
            gioca(driver, f"# {number}\n{(WINNING_TESTS, FIRST_TESTS, 'def oops(:')[number % 5 % 3]}")
            if number % 10 == 0:
                driver.wait_until(lambda: not coach.judging.running, "the mutants are judged")
            if number % (rounds // 4) == 0:
                time.sleep(1)  # spare workers are being replaced
                family = me.children(recursive=True)
                theirs = sum(each.memory_info().rss for each in family) >> 20
                handles = me.num_fds() + me.num_threads() + len(family)
                say(number, me.memory_info().rss >> 20, theirs, handles, len(list(Path.cwd().rglob("*"))))


def fill(folder):
    with suppress(OSError), open(folder / "ballast", "wb", buffering=0) as ballast:
        while ballast.write(bytes(4096)):
            pass


def fill_during_a_match():
    from collaudo.ui.play.selftest import WINNING_TESTS, gioca, start, termina

    disk = Path(os.environ["COLLAUDO_HOME"]).parent
    with driven() as driver:
        driver.open("play")
        start(driver, Mode.MATCH)
        screen = driver.tab.referee.screen
        gioca(driver, WINNING_TESTS)
        fill(disk)
        screen.editor.append("# typed on a full disk\n" * 500)
        driver.wait_until(screen.fault.isVisible, "the window says that the tests are not saved")
        with driver.answering("OK"):
            driver.press("F5")
        with driver.answering("OK"):
            driver.press("F8")
        (disk / "ballast").unlink()
        driver.wait_until(lambda: not screen.fault.isVisible(), "the save catches up")
        gioca(driver)
        termina(driver)
        history = load_history(driver.context.store, driver.context.profile)
        driver.check((history.xp, len(history.badges)) == (1, 2), "the point and both badges are stored")
        driver.check("full disk" in stored_tests(driver.window, history.matches[0]), "the tests are stored")
        say(*driver.messages)


def start_without_saving():
    with driven() as driver:
        for name in reversed(driver.window.tab_names):
            driver.open(name)
        driver.wait_until(driver.tab.lobby.start_button.isEnabled, "the classes are listed")
        with driver.answering("OK"):
            driver.click(driver.tab.lobby.start_button)
        driver.check(driver.window.close(), "the window closes")
        say(*driver.messages)


# What watches it.


def launch(job, folder, *arguments, temporary=None):
    """Workers' folders go beside the data folder, where those left behind can be counted."""
    temporary = temporary or folder / "temporary"
    temporary.mkdir(exist_ok=True)
    places = {"COLLAUDO_HOME": str(folder / "home"), "TMPDIR": str(temporary), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, inspect.getfile(job), "--as", job.__name__, *map(str, arguments)]
    window = psutil.Popen(command, env=os.environ | places, cwd=temporary, stdout=subprocess.PIPE, text=True)
    window.watchdog = threading.Timer(900 if job is play_for_long else 60, window.kill)
    window.watchdog.start()
    return window


def finish(window):
    """What it still had to say, and how many of its processes outlive it by five seconds."""
    events = [json.loads(line) for line in window.stdout if line.endswith("\n")]
    window.wait()
    window.watchdog.cancel()
    window.stdout.close()
    _, alive = psutil.wait_procs(psutil.Process().children(recursive=True), timeout=5)
    kill(alive)
    return events, len(alive)


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def kill_at_random(window, chance, most_events):
    """Gives what it had said, and how many of its processes outlive it."""
    wanted = chance.randrange(most_events + 1)
    events = [json.loads(window.stdout.readline() or '["fault", "stuck"]') for _ in range(wanted)]
    time.sleep(chance.uniform(0, 1.5) if not wanted else chance.expovariate(15))
    workers = window.children(recursive=True)
    kill(chance.choice([[window], [window, *workers], [*workers, window]]))
    last, alive = finish(window)
    return events + last, alive


def is_kept(store, kind, *facts):
    match kind, *facts:
        case "tests", profile, match_id, stamp:
            return int(store.work(profile, match_id).tests.rpartition("# ")[2]) >= stamp
        case "badges", profile, count:
            return len(store.badges(profile)) >= count
        case "point", profile:
            return load_history(store, profile).xp == 1
    return kind != "fault"


def kills(folder, full):
    chance, store, told, remaining = random.Random(8), Store(folder / "home"), [], 0
    faults = set()
    for _ in range(count := 200 if full else 10):
        window = launch(be_killed, folder)
        events, alive = kill_at_random(window, chance, EVENTS_IN_A_MATCH)
        told += events
        remaining += alive
        faults |= {tuple(event) for event in events if not is_kept(store, *event)}
    faults |= {tuple(event) for event in told if not is_kept(store, *event)}
    seen = Counter(event[0] for event in told)
    print(f"{count} kills: {seen['tests']} saves of tests, {seen['point']} points, {seen['resumed']} resumed")
    print(f"  lost or wrong: {len(faults)}", *faults, sep="\n    ")
    print(f"  processes left: {remaining}; folders left: {len(list((folder / 'temporary').iterdir()))}")
    return not faults and not remaining


def long_session(folder, full):
    window = launch(play_for_long, folder, 1000 if full else 120)
    rows, alive = finish(window)
    for row in ["GIOCA", "window, MB", "workers, MB", "handles", "files"], *rows:
        print("".join(f"{cell:>13}" for cell in row))
    if window.returncode or alive:
        return False
    _, memory, _, handles, _ = (last - first for first, last in zip(rows[0], rows[-1], strict=True))
    return memory <= MOST_GROWTH_MB and handles <= MOST_MORE_HANDLES


def disks(folder, full):
    disk = folder / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk], timeout=30).returncode:
        print("disks: skipped")
        return True

    def copes(title, job, temporary=None):
        window = launch(job, disk, temporary=temporary)
        messages, alive = finish(window)
        print(f"{title}: {'FAILED' if window.returncode else 'ok'}", *sum(messages, []), sep="\n    ")
        return not window.returncode and not alive

    try:
        well = copes("a disk that fills during a match", fill_during_a_match)
        before = Store(disk / "home").dump(Store(disk / "home").last_profile())
        fill(disk)
        well &= copes("a disk that is full at the start", start_without_saving, folder)
        (disk / "ballast").unlink()
        subprocess.run(["mount", "-o", "remount,ro", disk], check=True, timeout=30)
        well &= copes("a read-only data folder", start_without_saving, folder)
        return well and Store(disk / "home").dump(before.name) == before
    finally:
        subprocess.run(["umount", disk], check=True, timeout=30)


def main(arguments, parts=(kills, long_session, disks)):
    # Orphans become this process's children, so none can slip away unseen.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    well = True
    for part in [each for each in parts if each.__name__ in arguments] or parts:
        with tempfile.TemporaryDirectory() as folder:
            well &= part(Path(folder), "--full" in arguments)
    return int(not well)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--as"]:
        globals()[sys.argv[2]](*sys.argv[3:])
    else:
        sys.exit(main(sys.argv[1:]))
