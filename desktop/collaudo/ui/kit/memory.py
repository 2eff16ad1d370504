"""What the window remembers between runs: layout, last choices and recent files. Losing it loses no work."""

import json
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings

from collaudo.base.folders import data_folder

T = TypeVar("T")

RECENT_FILES = 10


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


def recent_files(key: str) -> list[Path]:
    names: list[object] = recall(f"recent/{key}", [])
    return [Path(str(name)) for name in names]


def last_file(key: str) -> Path | None:
    return next((path for path in recent_files(key)[:1] if path.exists()), None)


def add_recent_file(key: str, path: Path) -> None:
    """Put `path` first in the list called `key`, and in the File menu's."""
    path = path.absolute()
    for each in {key, "all"}:
        paths = [path, *(other for other in recent_files(each) if other != path)]
        remember(f"recent/{each}", [str(path) for path in paths[:RECENT_FILES]])


def _file() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)
