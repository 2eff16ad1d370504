"""Reading `collaudo.toml`, in which a lab's administrator sets what students cannot change."""

import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from platformdirs import site_config_path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.language import phrase, tr

NAME = "collaudo.toml"

TabName = Literal["play", "exams", "generator", "properties", "project", "profile"]
Language = Literal["system", "en", "it", "da"]
TABS: tuple[TabName, ...] = get_args(TabName)

_Folder = Annotated[str, msgspec.Meta(pattern=r"\A[^\x00-\x1f]+\Z")]
_Minutes = Annotated[int, msgspec.Meta(ge=1, le=1440)]
_NotEmpty = msgspec.Meta(min_length=1)

# Each setting's type, what to say when it is wrong, and an example.
_SETTINGS: dict[str, tuple[Any, str, str]] = {
    "data_folder": (_Folder, phrase("'{key}' must be a folder, in single quotes."), r"'H:\Collaudo'"),
    "language": (Language, phrase("'{key}' must be system, en, it or da, in quotes."), '"it"'),
    "minutes": (
        Annotated[tuple[_Minutes, ...], _NotEmpty],
        phrase("'{key}' must be a list of whole numbers from 1 to 1440."),
        "[15, 30]",
    ),
    "penalty": (bool, phrase("'{key}' must be true or false, without quotes."), "true"),
    "hints": (bool, phrase("'{key}' must be true or false, without quotes."), "false"),
    "class_folders": (
        tuple[_Folder, ...],
        phrase("'{key}' must be a list of folders, each in single quotes."),
        r"['S:\classes']",
    ),
    "exam_folders": (
        tuple[_Folder, ...],
        phrase("'{key}' must be a list of folders, each in single quotes."),
        r"['S:\exams']",
    ),
    "python": (
        _Folder,
        phrase("'{key}' must be a Python or the folder of an environment, in single quotes."),
        r"'C:\Python313\python.exe'",
    ),
    "tabs": (
        Annotated[tuple[TabName, ...], _NotEmpty],
        phrase("'{key}' must list one or more of play, exams, generator, properties, project and profile."),
        '["exams", "profile"]',
    ),
}


def lab_files() -> list[Path]:
    """Where the file may be: beside the program, then in the system's folder, which has the last word."""
    return [Path(sys.executable).parent / NAME, site_config_path("collaudo", appauthor=False) / NAME]


@cache
def lab_choices() -> dict[str, Any]:
    return {key: value for path in lab_files() if path.exists() for key, value in read_lab_file(path).items()}


def read_lab_file(path: Path) -> dict[str, Any]:
    import tomllib

    text = read_text(path)
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        cause = str(error).rsplit(" (at ", 1)[0]
        problem = tr(
            "This is not valid TOML ({cause}). Write each setting once, as name = value, "
            "and put Windows folders in single quotes.",
            cause=cause,
        )
        raise _mistake(path, line, problem) from error
    choices = {}
    for key, value in table.items():
        try:
            choices[key] = _checked(key, value, path.parent)
        except CollaudoError as error:
            raise _mistake(path, _line_of(key, text), str(error)) from None
    return choices


def _checked(key: str, value: object, base: Path) -> object:
    if key not in _SETTINGS:
        raise CollaudoError(
            tr("There is no setting '{key}'. The settings are: {names}.", key=key, names=", ".join(_SETTINGS))
        )
    kind, rule, example = _SETTINGS[key]
    try:
        checked = msgspec.convert(value, kind)
    except msgspec.ValidationError:
        advice = tr("{rule} For example: {key} = {example}", rule=tr(rule, key=key), key=key, example=example)
        raise CollaudoError(advice) from None
    if key.endswith("_folder") or key == "python":
        return _folder(checked, base)
    if key.endswith("_folders"):
        return tuple(_folder(name, base) for name in checked)
    return checked


def _folder(name: str, base: Path) -> Path:
    expanded = os.path.expandvars(os.path.expanduser(name))
    # Left as it is, a misspelt variable would give every student the same folder.
    if unknown := re.search(r"%\w+%|\$\{\w+\}|(?<!\w)\$\w+", expanded):
        raise CollaudoError(tr("The variable {name} is not set on this computer.", name=unknown[0]))
    return base / expanded


def _line_of(key: str, text: str) -> int:
    found = re.search(rf"""^[ \t\["']*{re.escape(key)}["' \t]*[=.\]]""", text, re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else 1


def _mistake(path: Path, line: int, problem: str) -> CollaudoError:
    return CollaudoError(tr("{path}, line {line}: {problem}", path=path, line=line, problem=problem))
