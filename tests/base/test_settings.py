import sys
from pathlib import Path

import pytest

from collaudo.base import lab_file
from collaudo.base.errors import CollaudoError
from collaudo.base.folders import data_folder
from collaudo.base.settings import Settings, prefer, settings


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """Writes the system's collaudo.toml, for this process and for the commands that it starts."""
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path / "etc"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_COMMON_APPDATA", str(tmp_path / "etc"))
    path = lab_file.lab_files()[-1]
    assert path.is_relative_to(tmp_path)
    path.parent.mkdir(parents=True)

    def write(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        lab_file.lab_choices.cache_clear()
        return path

    yield write
    lab_file.lab_choices.cache_clear()


def test_by_default_everything_is_available_and_there_is_no_penalty():
    assert settings() == Settings()
    assert not settings().penalty and settings().hints and len(settings().tabs) == 6


def test_the_administrator_overrules_the_user(lab):
    prefer("penalty", True)
    prefer("theme", "dark")
    assert settings().penalty
    lab('penalty = false\nminutes = [20]\nhints = false\ntabs = ["exams"]')
    assert settings() == Settings(
        theme="dark",
        minutes=(20,),
        hints=False,
        tabs=("exams",),
        locked=frozenset({"penalty", "minutes", "hints", "tabs"}),
    )


def test_the_systems_file_overrules_the_one_beside_the_program(lab, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "collaudo"))
    (tmp_path / "collaudo.toml").write_text('language = "da"\npenalty = true')
    lab('language = "it"')
    assert (settings().language, settings().penalty) == ("it", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_folders_take_variables_and_are_relative_to_the_file(lab, monkeypatch, encoding):
    monkeypatch.delenv("COLLAUDO_HOME")
    monkeypatch.setenv("PUPIL", "ada")
    path = lab("data_folder = 'attività/${PUPIL}'\r\nexam_folders = ['~/prøver']\r\n", encoding)
    assert data_folder() == path.parent / "attività" / "ada"
    assert settings().exam_folders == (Path.home() / "prøver",)


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ("penality = true", "no setting 'penality'"),
        ("[play]\nminutes = [5]", "no setting 'play'"),
        ('penalty = "yes"', "true or false"),
        ("minutes = [\n 0,\n]", "whole numbers"),
        ("tabs = []", "one or more"),
        ('language = "italiano"', "system, en, it or da"),
        ('data_folder = "C:\\Users\\x"', "single quotes"),
        ('data_folder = "C:\\temp"', "single quotes"),
        ("data_folder = '/srv/$NOBODY_SET_THIS'", "NOBODY_SET_THIS is not set"),
        ("hints = true", "not valid TOML"),
        ("language =", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_with_its_line(lab, mistake, said):
    lab(f"# minutes = penalty\nhints = false\n{mistake}")
    with pytest.raises(CollaudoError, match=f"collaudo.toml, line 3: .*{said}"):
        settings()


@pytest.mark.parametrize("stored", [b"{broken", b"[]", b"\xff", b'{"theme": "sepia", "penalty": 3}'])
def test_unusable_preferences_give_the_defaults(home, stored):
    (home / "preferences.json").write_bytes(stored)
    assert settings() == Settings()


def test_preferences_of_a_later_release_are_kept(home):
    (home / "preferences.json").write_text('{"version":2,"font":"big"}')
    prefer("theme", "dark")
    assert (home / "preferences.json").read_text() == '{"version":2,"font":"big","theme":"dark"}'


def test_the_command_line_obeys(lab, collaudo):
    lab('tabs = ["exams"]')
    refused = collaudo("generate", "fees.py")
    assert refused.returncode == 2 and "switched off 'generate'" in refused.stderr
    lab("\ntabs = 3")
    broken = collaudo("selftest")
    assert broken.returncode == 2 and "line 2" in broken.stderr and "Traceback" not in broken.stderr
