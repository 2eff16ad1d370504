"""A teacher's wait for the leaderboard, against running each win under coverage.py and pytest.

python benchmarks/lab_leaderboard.py [STUDENTS]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from collaudo.game.library import load_library
from collaudo.lab.profile_file import export_profile, import_profile
from collaudo.store.records import Match, Outcome, Work
from collaudo.store.store import Store

WINS_EACH = 10


def timed(*command, cwd):
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", *command], cwd=cwd, check=True, capture_output=True, timeout=900)
    return time.perf_counter() - started


def main(students):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["COLLAUDO_HOME"] = str(folder / "teacher")
        robots = [(each, robot) for each in load_library().classes for robot in each.robots]
        store = Store(folder / "lab")
        for student in range(students):
            for number in range(WINS_EACH):
                game_class, robot = robots[(student + 7 * number) % len(robots)]
                tests = f"{robot.path.read_text('utf-8')}\n# {student}\n"
                match = Match(class_name=game_class.name, robot=robot.name, opened=1, outcome=Outcome.WON)
                store.save_match(f"s{student}", match, Work(id=match.id, tests=tests, best_tests=tests))
            file = export_profile(store, f"s{student}", folder / "profiles" / str(student))
        started = time.perf_counter()
        import_profile(Store(folder / "home"), file)
        importing = time.perf_counter() - started

        ours = timed("collaudo", "leaderboard", "profiles", cwd=folder)
        (folder / game_class.path.name).write_bytes(game_class.path.read_bytes())
        (folder / "test_win.py").write_text(tests, "utf-8")
        theirs = min(timed("coverage", "run", "-m", "pytest", "test_win.py", cwd=folder) for _ in range(3))

    wins = students * WINS_EACH
    print(f"{students} students, {wins} wins; importing one profile took {importing * 1000:.0f} ms")
    print(f"{'collaudo leaderboard':42}{ours:7.1f} s")
    print(f"{'coverage.py and pytest (one win, times all)':42}{theirs * wins:7.1f} s")
    print(f"{'ratio':42}{theirs * wins / ours:7.1f}x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
