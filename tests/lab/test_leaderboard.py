import csv
import json
import threading

import pytest
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import write_file
from collaudo.lab import wins
from collaudo.lab.leaderboard import rank
from collaudo.lab.profile_file import export_profile
from collaudo.store.records import Match, MatchOutcome, Mode, Work
from collaudo.store.store import Store


def suite(condition):
    return f"from signs import sign\ndef test_sign():\n    assert {condition}\n"


HALF, WHOLE = suite("sign(1) == 1"), suite("sign(1) > sign(-1)")


@pytest.fixture
def hand_in(home, tmp_path):
    write_file(
        home / "classes/signs/signs.py", "def sign(x):\n    if x < 0:\n        return -1\n    return 1\n"
    )
    write_file(home / "robots/signs/test_half.py", suite("sign(5) == 1"))
    write_file(home / "robots/signs/test_whole.py", suite("sign(5) == -sign(-5)"))

    def hand_in(name, file, *claims, pc=None, **changes):
        store = Store(tmp_path / "pcs" / (pc or file))
        for robot, tests in claims:
            match = Match(
                class_name="signs", robot=robot, opened=1, outcome=MatchOutcome.WON, xp=1, instructions=99
            )
            match = replace(match, **changes)
            store.save_match(name, match, Work(id=match.id, best_tests=tests))
        export_profile(store, name, tmp_path / "class" / file)

    return hand_in


def test_stars_decide_and_the_csv_is_safe(hand_in, collaudo, tmp_path):
    hand_in("Åse", "lab", ("half", HALF))
    hand_in("åse", "moodle folder/home", ("whole", WHOLE), ("half", WHOLE), pc="lab")
    hand_in("Replayer", "r", *[("half", HALF + f"# {number}") for number in range(9)])
    hand_in("=1+1", "formula", ("half", HALF))
    hand_in("Trainee", "t", ("half", HALF), mode=Mode.TRAINING, outcome=MatchOutcome.CLOSED)
    write_file(tmp_path / "class/broken.collaudo-profile", "{")
    done = collaudo("leaderboard", "class", "--csv", "board.csv", "--json")
    assert done.returncode == 1
    assert "broken.collaudo-profile" in json.loads(done.stdout)["unreadable"][0]
    rows = list(csv.reader((tmp_path / "board.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows[1:]] == [
        ["1", "Åse", "3"],
        ["2", "'=1+1", "2"],
        ["2", "Replayer", "2"],
        ["4", "Trainee", "0"],
    ]
    assert "Replayer" in collaudo("leaderboard", "class").stdout
    assert "no CSV file" in collaudo("leaderboard", "class", "--csv", "class/broken.collaudo-profile").stderr


@pytest.mark.parametrize(
    ("robot", "tests", "words"),
    [
        ("whole", HALF, "The tests cover"),
        ("half", suite("sign(1) == sign(-1)"), "cover 0"),
        ("half", "", "cover 0"),
        ("half", suite("sign(5)  ==  1  # mine"), "copy of a robot"),
        ("whole", "exec(open({robot!r}).read())", "cover 0"),
        ("whole", "exec(open({other!r}).read())", "cover 0"),
        ("home-made", WHOLE, "does not have that robot"),
    ],
)
def test_a_claim_that_the_tests_do_not_bear_out_earns_nothing(hand_in, home, tmp_path, robot, tests, words):
    write_file(other := tmp_path / "class/bo/tests.py", WHOLE)
    hand_in(
        "Ada", "a", (robot, tests.format(robot=str(home / "robots/signs/test_whole.py"), other=str(other)))
    )
    (student,) = rank(tmp_path / "class").students
    assert not student.beaten
    assert words in student.notes


def test_stars_are_measured_again_and_count_for_weaker_robots(hand_in, tmp_path):
    sharp = suite("(sign(-1), sign(0), sign(1)) == (-1, 1, 1)")
    hand_in("Sharp", "a", ("whole", sharp), stars=(("whole", 1),))
    hand_in("Hinted", "b", ("whole", sharp), stars=(("whole", 3),), hints=1)
    hand_in("Junk", "c", ("whole", suite("(sign(1), sign(-1)) or True")), stars=(("whole", 3),))
    hand_in("Hunter", "d", ("", sharp), stars=(("half", 3),), mode=Mode.HUNT, outcome=MatchOutcome.CLOSED)
    ranked = [(student.name, student.stars) for student in rank(tmp_path / "class").students]
    assert ranked == [("Sharp", 6), ("Hinted", 4), ("Hunter", 3), ("Junk", 2)]


def test_one_real_win_is_enough_and_a_copied_profile_is_pointed_out(hand_in, tmp_path):
    hand_in("Ada", "a", ("whole", HALF), ("whole", WHOLE), ("whole", ""))
    hand_in("Bo", "b", ("half", HALF), id="same")
    hand_in("Cy", "c", ("half", HALF), id="same")
    students = rank(tmp_path / "class").students
    assert [(len(each.beaten), each.shares_with) for each in students] == [(1, []), (1, ["Cy"]), (1, ["Bo"])]


def test_students_of_one_name_keep_their_own_rows(hand_in, tmp_path):
    hand_in("student", "ada", ("half", HALF))
    hand_in("Student", "bo", ("whole", WHOLE))
    hand_in("Student", "bo again", ("whole", WHOLE), pc="bo")
    ada, bo = rank(tmp_path / "class").students
    assert [(len(each.files), len(each.beaten)) for each in (ada, bo)] == [(1, 1), (2, 1)]
    assert "same name. This one is from ada" in ada.notes
    assert "counted together" in bo.notes


def test_a_slow_suite_cannot_hold_up_the_class(hand_in, tmp_path, monkeypatch):
    monkeypatch.setattr(wins, "SUITE_SECONDS", 0.2)
    hand_in("Ada", "a", ("half", "def test():\n    while True: pass"))
    assert "took more than" in rank(tmp_path / "class").students[0].notes


def test_an_empty_folder_and_stop(hand_in, tmp_path):
    with pytest.raises(CollaudoError, match="holds no file"):
        rank(tmp_path)
    hand_in("Ada", "a", ("half", HALF))
    stop = threading.Event()
    stop.set()
    with pytest.raises(Stopped):
        rank(tmp_path / "class", stop)
