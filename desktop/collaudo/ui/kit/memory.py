"""What the window remembers between runs: layout, last choices and recent files. Losing it loses no work."""

import json
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings

from collaudo.base.folders import data_folder

T = TypeVar("T")

RECENT_FILES = 10

_player_key = ""


def remember(key: str, value: object) -> None:
    """Keep anything that JSON can hold."""
    file, text = _file(), json.dumps(value)
    if file.value(key) != text:  # writing waits for the disk
        file.setValue(key, text)


def recall(key: str, default: T) -> T:
    """What was kept under `key`, if it is of the default's type."""
    try:
        value: T = json.loads(str(_file().value(key, "")))
    except ValueError:
        return default
    return value if default is None or isinstance(value, type(default)) else default


def use_recent_files_of(player: str) -> None:
    """Each player has their own lists, since tabs reopen the last file and show what is in it."""
    global _player_key
    _player_key = player.encode().hex()


def recent_files(key: str) -> list[Path]:
    names: list[object] = recall(_recent_key(key), [])
    return [Path(str(name)) for name in names]


def last_file(key: str) -> Path | None:
    return next((path for path in recent_files(key)[:1] if path.exists()), None)


def add_recent_file(key: str, path: Path) -> None:
    """Put `path` first in the list called `key`, and in the File menu's."""
    path = path.absolute()
    for each in {key, "all"}:
        paths = [path, *(other for other in recent_files(each) if other != path)]
        remember(_recent_key(each), [str(path) for path in paths[:RECENT_FILES]])


def _recent_key(key: str) -> str:
    return f"recent/{_player_key}/{key}"


def _file() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)
