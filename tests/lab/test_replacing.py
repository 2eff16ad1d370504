import pytest

from collaudo.lab.course_file import Course, read_course, write_course
from collaudo.lab.profile_file import export_profile, import_profile, read_profile
from collaudo.lab.replacing import FileInTheWay
from collaudo.store.records import Match, Work
from collaudo.store.store import Store


def course(title, *sets, text=b""):
    return Course(title, {("exams", name, "test.dsl"): text for name in sets})


def test_only_an_earlier_edition_of_a_course_is_replaced(tmp_path):
    file = write_course(course("T", "a"), tmp_path / "t")
    write_course(course("T", "a", "b", text=b"edited"), file)
    for other in course("U", "a", "b"), course("T", "b"):
        with pytest.raises(FileInTheWay):
            write_course(other, tmp_path / "t")
    assert read_course(file) == course("T", "a", "b", text=b"edited")
    assert read_course(write_course(course("U", "c"), file, force=True)).title == "U"


def test_a_profile_goes_back_and_forth_in_one_file(tmp_path):
    school, home = Store(tmp_path / "school"), Store(tmp_path / "house")
    file = tmp_path / "ada.collaudo-profile"
    for store, text in (school, "1"), (school, "2"), (home, "3"), (school, "4"):
        if file.exists():
            import_profile(store, file, "Ada")
        store.save_draft("Ada", "answer", text)
        export_profile(store, "Ada", file)
        assert {draft.name: draft.text for draft in read_profile(file).drafts}["answer"] == text


@pytest.mark.parametrize("name", ["Ada", "Bo"])
def test_another_students_file_is_not_replaced(tmp_path, name):
    theirs, ours = Store(tmp_path / "theirs"), Store(tmp_path / "ours")
    theirs.save_draft(name, "answer", "theirs")
    ours.save_draft("Ada", "answer", "ours")
    file = export_profile(theirs, name, tmp_path / "p")
    with pytest.raises(FileInTheWay):
        export_profile(ours, "Ada", file)
    assert read_profile(file).drafts[0].text == "theirs"


def test_work_from_another_pc_is_not_lost(tmp_path):
    school, home = Store(tmp_path / "school"), Store(tmp_path / "house")
    match = Match(class_name="stack", opened=1)
    school.save_match("Ada", match, Work(id=match.id))
    file = export_profile(school, "Ada", tmp_path / "ada")
    import_profile(home, file)
    home.save_draft("Ada", "answer", "written at home")
    export_profile(home, "Ada", file)
    with pytest.raises(FileInTheWay):
        export_profile(school, "Ada", file)
    school.save_draft("Ada", "answer", "written at school")
    export_profile(school, "Ada", file)
    assert {draft.text for draft in read_profile(file).drafts} == {"written at home", "written at school"}


def test_the_commands_advise_force(collaudo, tmp_path):
    Store().save_draft("Ada", "answer", "text")
    for name in "ada.collaudo-profile", "grades.csv":
        (tmp_path / name).write_text("notes")
    for command in ["profile-export", "Ada"], ["leaderboard", ".", "--csv", "grades.csv"]:
        refused = collaudo(*command)
        assert (refused.returncode, "--force" in refused.stderr) == (2, True)
        assert collaudo(*command, "--force").returncode == 0
        assert collaudo(*command).returncode == 0
