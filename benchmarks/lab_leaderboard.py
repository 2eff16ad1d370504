"""The commands that carry profiles, and a teacher's wait for the leaderboard, on a usual and a tenfold input.

python benchmarks/lab_leaderboard.py [STUDENTS]

STUDENTS is the tenfold number, 100 by default. Each has three wins, in a folder of their own.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from collaudo.game.library import load_library
from collaudo.lab.profile_file import export_profile
from collaudo.store.records import Match, MatchOutcome, Work
from collaudo.store.store import Store

WINS_EACH = 3
HERE = Path(__file__).resolve().parent


def timed(title, *command, home="teacher"):
    started, environment = time.perf_counter(), os.environ | {"COLLAUDO_HOME": home}
    process = subprocess.Popen([sys.executable, "-m", *command], env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    took = time.perf_counter() - started
    print(f"{title:44}{took:7.2f} s{usage.ru_utime + usage.ru_stime:7.2f} s{usage.ru_maxrss / 1024:7.0f} MB")
    return took


def carry(matches):
    home = f"pc-{matches}"
    # In a process of its own, since a child inherits the peak of memory.
    filling = [sys.executable, "-c", f"import play_cases; play_cases.fill_history({matches})"]
    subprocess.run(
        filling, cwd=HERE, env=os.environ | {"COLLAUDO_HOME": str(Path(home).absolute())}, check=True
    )
    timed(f"profile, {matches:,} matches", "collaudo", "profile", "Ada", home=home)
    timed("  --json", "collaudo", "profile", "Ada", "--json", home=home)
    timed("  profile-export", "collaudo", "profile-export", "Ada", "--force", home=home)
    for title in "  profile-import", "  and again":
        timed(title, "collaudo", "profile-import", "ada.collaudo-profile", home=f"other-{home}")


def rank(students):
    robots = [(each, robot) for each in load_library().classes[:3] for robot in each.robots]
    store, folder = Store(Path(f"lab-{students}")), Path(f"class-{students}")
    for student in range(students):
        for number in range(WINS_EACH):
            game_class, robot = robots[(student + 7 * number) % len(robots)]
            tests = f"{robot.path.read_text('utf-8')}\n\ndef test_{student}_{students}():\n    assert True\n"
            match = Match(class_name=game_class.name, robot=robot.name, opened=1, outcome=MatchOutcome.WON)
            store.save_match(f"s{student}", match, Work(id=match.id, tests=tests, best_tests=tests))
        export_profile(store, f"s{student}", folder / str(student) / "mine")
    ours = timed(f"leaderboard, {students:,} students", "collaudo", "leaderboard", folder)
    Path(game_class.path.name).write_bytes(game_class.path.read_bytes())
    Path("test_win.py").write_text(tests, "utf-8")
    theirs = timed("  one win under coverage.py and pytest", "coverage", "run", "-m", "pytest", "test_win.py")
    print(f"{'  ratio, for all the wins':44}{theirs * students * WINS_EACH / ours:7.1f}x")


if __name__ == "__main__":
    most = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.chdir(scratch)
        os.environ |= {"COLLAUDO_HOME": "teacher", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        print(f"{'':44}{'took':>9}{'CPU':>9}{'memory':>10}")
        for times in 1, 10:
            carry(1000 * times)
        for times in 1, 10:
            rank(most * times // 10)
