import json
import shutil

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.base.folders import shipped
from collaudo.game.lessons.lesson import lesson_folders, read_lesson
from collaudo.game.lessons.trying import try_lesson

SHIPPED = sorted((shipped("resources") / "lessons").iterdir())


def unmet(result):
    return [goal.text for goal in result.goals if not goal.is_met]


def test_there_are_fourteen_in_three_languages():
    assert [sorted(read_lesson(folder).words) for folder in SHIPPED] == [["da", "en", "it"]] * 14


@pytest.mark.parametrize("folder", SHIPPED, ids=lambda folder: folder.name)
def test_the_model_passes_and_a_lazy_attempt_catches_no_bug(folder):
    lesson = read_lesson(folder)
    assert unmet(try_lesson(lesson, lesson.model, lesson.right)) == []
    lazy = try_lesson(lesson, lesson.start, lesson.given)
    assert not lazy.is_done and not any("is caught" in goal.text for goal in lazy.goals)


def test_mending_needs_both_the_failing_test_and_a_whole_fix():
    lesson = read_lesson(SHIPPED[12])
    one_case = lesson.start + "\ndef test_it():\n    assert sum(Bill(100).split(3)) == 100\n"
    cheat = lesson.given.replace("return [", "return [34, 33, 33] if self.cents == 100 else [")
    fixed = "Your `bill.py` does all that it should."
    assert unmet(try_lesson(lesson, lesson.start, lesson.right)) == [
        "A test fails on the code as it was given."
    ]
    for module in lesson.given, cheat, "def (":
        assert unmet(try_lesson(lesson, one_case, module)) == [fixed]
    assert try_lesson(lesson, one_case, lesson.right).is_done


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('old = "< 120"', 'old = "height"', "just once"),
        ('new = "<= 120"', 'new = "<="', "not valid Python"),
        ('"ride.py"', '"../ride.py"', "give the module a name"),
        ("[words.en]", "[word.en]", "unknown field"),
    ],
)
def test_a_teachers_slip_is_named(tmp_path, old, new, said):
    card = shutil.copytree(SHIPPED[1], tmp_path / "mine") / "lesson.toml"
    card.write_text(card.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(CollaudoError, match=said):
        read_lesson(card.parent)


def test_a_lesson_travels_in_a_course_file_without_its_model(tmp_path, collaudo):
    shutil.copytree(SHIPPED[1], tmp_path / "Week 2")
    assert json.loads(collaudo("lesson", "Week 2", "--json").stdout)["problems"] == []
    collaudo("course", "make", "T", "--lesson", "Week 2", "--output", "t.collaudo-course")
    collaudo("course", "open", "t.collaudo-course")
    arrived = read_lesson(lesson_folders()[-1])
    assert (arrived.name, arrived.model) == ("Week 2", "")
    assert try_lesson(arrived, read_lesson(SHIPPED[1]).model, arrived.given).is_done
