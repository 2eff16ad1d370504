import pytest

from collaudo.base.errors import CollaudoError
from collaudo.game.library import Difficulty, load_library, starter_tests
from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests


def put(path, content="def test_it():\n    pass\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def test_a_shipped_class_is_found_whatever_the_letter_case():
    found = load_library().find("Bank-Account")
    assert (found.path.name, found.difficulty) == ("account.py", Difficulty.EASY)


def test_a_folder_with_one_module_is_a_class(home):
    module = put(home / "classes/lamp/lamp.py", "class Lamp: ...")
    assert load_library().find("lamp").path == module


def test_a_card_saved_by_notepad_is_read(home):
    put(home / "classes/lamp/lamp.py")
    put(
        home / "classes/lamp/class.toml", 'title = "Lampada è"\r\ndifficulty = "Hard"\r\n'.encode("utf-8-sig")
    )
    found = load_library().find("lamp")
    assert (found.title, found.difficulty) == ("Lampada è", Difficulty.HARD)


def test_any_pytest_file_in_a_robots_folder_is_a_robot(home):
    put(home / "classes/lamp/lamp.py")
    for name in "ada/prove.py", "test_bob.py", "prof/test_lamp.py", "prof/test_extra.py", "prof/conftest.py":
        put(home / "robots/lamp" / name)
    put(home / "robots/lamp/zeta/test_lamp.py")
    put(home / "robots/lamp/zeta/robot.toml", "level = 1")
    names = [robot.name for robot in load_library().find("lamp").robots]
    assert names == ["zeta", "ada", "bob", "prof", "prof-extra"]


def test_a_robot_in_the_data_folder_plays_a_shipped_class(home):
    tests = put(home / "robots/bank-account/teacher/test_account.py")
    assert load_library().find("bank-account").robot("teacher").path == tests


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ("title = ", "cannot be read"),
        ("format = 2", "newer"),
        ("x = " + "[" * 3000, "cannot be read"),
        (f'module = "{"x" * 999}"', "which Python file"),
        ('module = "gone.py"', "which Python file"),
    ],
    ids=range(5),
)
def test_a_bad_class_is_explained_and_hides_no_other(home, card, cause):
    put(home / "classes/lamp/lamp.py")
    put(home / "classes/lamp/class.toml", card)
    library = load_library()
    assert library.find("bank-account")
    with pytest.raises(CollaudoError, match=cause):
        library.find("lamp")


def test_an_unknown_name_is_answered_with_the_known_ones():
    with pytest.raises(CollaudoError, match="bank-account"):
        load_library().find("bank")


def test_the_starter_imports_what_is_public(tmp_path):
    module = put(tmp_path / "lamp.py", "class Lamp: ...\ndef _wire(): ...\ndef watts(): ...\n")
    starter = starter_tests(module)
    assert "from lamp import Lamp, watts\n" in starter
    compile(starter, "test_lamp.py", "exec")


@pytest.mark.parametrize("name", ["my file.py", "opgave-1.py", "class.py", "shop/till.py"])
@pytest.mark.parametrize("source", ["def watts(): ...", "def _hidden(): ..."])
def test_the_starter_runs_whatever_the_file_is_called(tmp_path, name, source):
    put(tmp_path / "shop/__init__.py", "")
    module = put(tmp_path / name, source)
    result = measure(module, UnsavedTests(starter_tests(module)))
    assert result.tests and result.none_failed
