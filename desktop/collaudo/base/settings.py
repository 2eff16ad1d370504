"""The settings in force: the defaults, then the user's own preferences, then the administrator's file."""

from pathlib import Path
from typing import Any, Literal

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.folders import data_folder
from collaudo.base.lab_file import TABS, Language, TabName, lab_choices

Theme = Literal["system", "light", "dark"]

_PREFERENCES: dict[str, Any] = {"language": Language, "theme": Theme, "penalty": bool, "python": str}


class Settings(msgspec.Struct, frozen=True):
    language: Language = "system"
    theme: Theme = "system"
    penalty: bool = False
    minutes: tuple[int, ...] = (5, 10, 15, 30, 60)
    hints: bool = True
    class_folders: tuple[Path, ...] = ()
    exam_folders: tuple[Path, ...] = ()
    python: Path | str = ""
    """The Python, or the environment, that runs users' code. Empty for Collaudo's own."""
    tabs: tuple[TabName, ...] = TABS
    locked: frozenset[str] = frozenset()
    """The names of the settings that the administrator has fixed."""


def settings() -> Settings:
    fixed = {key: value for key, value in lab_choices().items() if key in Settings.__struct_fields__}
    stored = _stored_preferences()
    own = {key: stored[key] for key, kind in _PREFERENCES.items() if _fits(stored.get(key), kind)}
    return Settings(**(own | fixed), locked=frozenset(fixed))


def prefer(name: str, value: object) -> None:
    """Store one of the user's own preferences: `language`, `theme`, `penalty` or `python`."""
    preferences = {"version": 1} | _stored_preferences() | {name: msgspec.convert(value, _PREFERENCES[name])}
    write_file(_preferences_file(), msgspec.json.encode(preferences))


def _preferences_file() -> Path:
    return data_folder() / "preferences.json"


def _stored_preferences() -> dict[str, Any]:
    try:
        return msgspec.json.decode(read_bytes(_preferences_file()), type=dict[str, Any])
    except (CollaudoError, ValueError):
        return {}


def _fits(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True
