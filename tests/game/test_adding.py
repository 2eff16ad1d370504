import json
import shutil
import threading
from pathlib import Path

import pytest

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.game import opening, robot_building
from collaudo.game.adding import NameTaken, add_class, remove_class
from collaudo.game.library import load_library, starter_tests
from collaudo.game.rules import score_of
from collaudo.game.setup import class_setup
from collaudo.game.standings import ranked_robots
from collaudo.generate.generator import Options
from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests
from collaudo.store.records import Mode
from collaudo.store.store import Store

TINY = "def double(n: int) -> int:\n    return n * 2\n"
GRADES = '''"""Marks and what they mean."""
from limits import PASS

def grade(mark: int, late: bool = False) -> str:
    if mark < 0:
        raise ValueError("negative")
    if late:
        mark -= 2
    if mark < PASS:
        return "fail"
    if mark == 30:
        return "top"
    return "good" if mark > 26 else "pass"
'''


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setitem(robot_building.QUICK, "random", Options(executions=200, guided=False))
    monkeypatch.setitem(robot_building.QUICK, "evolve", Options(executions=400))


@pytest.fixture
def put(tmp_path):
    def write(name, text):
        path = tmp_path / "lesson è" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
        return path

    return write


def test_the_command_adds_a_class_that_outlives_its_original(collaudo, put):
    put("limits.py", "PASS = 18\n")
    module = put("grades.py", GRADES)
    done = collaudo("classes", "add", module, "--json")
    assert done.returncode == 0, done.stderr
    assert sorted(path.name for path in module.parent.iterdir()) == ["grades.py", "limits.py"]
    again = collaudo("classes", "add", module)
    assert (again.returncode, "--replace" in again.stderr) == (2, True)
    shutil.rmtree(module.parent)

    (added,) = json.loads(done.stdout)["classes"]
    assert (added["name"], added["description"]) == ("grades", "Marks and what they mean.")
    covered = [robot["metrics"]["instruction"]["covered"] for robot in added["robots"]]
    assert len(covered) >= 4 and covered == sorted(set(covered))
    tests = """from grades import grade
import pytest
def test_all():
    for mark in 0, 1, 17, 18, 19, 26, 27, 30, 31:
        assert grade(mark) and grade(mark, True)
    with pytest.raises(ValueError):
        grade(-1)
"""
    player = measure(Path(added["path"]), UnsavedTests(tests)).metrics
    for key in "instruction", "weak_mutation":
        assert all(player[key].covered > robot["metrics"][key]["covered"] for robot in added["robots"])


def test_a_class_that_any_test_covers_gets_one_robot_that_can_be_beaten(put):
    ((robot, result),) = ranked_robots(add_class(put("tiny.py", TINY)))
    assert (robot.name, score_of(result)) == ("random-1", (0, 0))


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("Lab 3 (1).PY", "lab-3-1"),
        ("bowling.py", "bowling-2"),
        ("shop/till.py", "till"),
        ("shop/__init__.py", "shop"),
    ],
)
def test_a_player_can_import_whatever_was_added(put, file, name):
    put("shop/__init__.py", "")
    added = add_class(put(file, TINY))
    assert added.name == name
    assert measure(added.path, UnsavedTests(starter_tests(added.path))).none_failed


def test_replacing_drops_old_levels_and_keeps_peoples_robots(put, home):
    put("limits.py", "PASS = 18\n")
    assert len(add_class(put("grades.py", GRADES)).robots) > 1
    (home / "robots/grades/test_ada.py").write_text("def test_it(): pass")
    with pytest.raises(NameTaken):
        add_class(put("tiny.py", TINY), name="Grades")
    replaced = add_class(put("tiny.py", TINY), name="Grades", replace=True)
    assert [(robot.name, robot.path.name) for robot in replaced.robots] == [
        ("random-1", "test_tiny.py"),
        ("ada", "test_ada.py"),
    ]


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("def broken(:\n", {}, "line 1"),
        ("LIMIT = 3\n", {}, "nothing to test"),
        ("import not_installed\n" + TINY, {}, "not_installed"),
        (TINY, {"name": "bank-account", "replace": True}, "Choose another name"),
        (TINY, {"name": "../.."}, "cannot name a class"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(put, home, source, options, cause):
    with pytest.raises(CollaudoError, match=cause) as refusal:
        add_class(put("lamp.py", source), **options)
    assert "collaudo-scratch-" not in str(refusal.value)
    assert not (home / "classes").exists() and not (home / "robots").exists()


def test_stop_stores_nothing(put, home):
    stop = threading.Event()
    with pytest.raises(Stopped):
        add_class(put("tiny.py", TINY), stop=stop, progress=lambda *_: stop.set())
    assert not (home / "classes").exists()


def test_rebuilding_gives_the_same_robots_each_time(tmp_path, monkeypatch):
    monkeypatch.setattr(robot_building, "REPRODUCIBLE", robot_building.QUICK)
    shutil.copytree(load_library().find("ticket-price").folder, tmp_path / "classes/tickets")

    def rebuilt():
        robot_building.rebuild_robots(load_library([tmp_path]).find("tickets"), tmp_path)
        return {path: path.read_text() for path in tmp_path.glob("robots/*/*/*")}

    first = rebuilt()
    assert len(first) >= 8
    assert rebuilt() == first


def test_rebuild_wants_a_library(collaudo):
    done = collaudo("classes", "rebuild", ".")
    assert (done.returncode, "is not a library" in done.stderr) == (2, True)


def test_a_removed_class_leaves_only_what_people_wrote(collaudo, tmp_path):
    (module := tmp_path / "tiny.py").write_text(TINY)
    robots = add_class(module).robots[0].path.parent.parent
    (robots / "test_ada.py").write_text("def test_nothing(): pass")
    assert collaudo("classes", "remove", "Tiny").returncode == 0
    assert "tiny" not in [each.name for each in load_library().classes]
    assert [file.name for file in robots.iterdir()] == ["test_ada.py"] and module.read_text() == TINY
    with pytest.raises(CollaudoError, match="not a class that you added"):
        remove_class("bank-account")


def test_a_package_is_played_on_its_module_and_earns_stars(put):
    package = put("shop/__init__.py", "").parent
    put("shop/limits.py", "PASS = 18\n")
    put("shop/grades.py", GRADES.replace("from limits", "from .limits"))
    added = add_class(package)
    session = opening.start(Store(), "Ada", class_setup(Mode.MATCH, added, added.robots[0], None), 0)
    assert "from shop.grades import grade" in session.work.tests
    checks = "grade(17), grade(18), grade(26), grade(27), grade(30), grade(19, True)"
    tests = f"from shop.grades import grade\ndef test_all():\n    assert ({checks}) == "
    tests += "('fail', 'pass', 'pass', 'good', 'top', 'fail')\n"
    assert session.judge(session.measure(tests, None), None).stars == ((added.robots[0].name, 3),)
    put("shop/twice.py", TINY)
    with pytest.raises(CollaudoError, match="Choose one of: shop/grades.py, shop/twice.py"):
        add_class(package)
