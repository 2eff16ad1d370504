"""The paths of the shipped files, the user's data folder and the installed courses."""

import os
from pathlib import Path

from collaudo.base.sorting import natural_key

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(name: str) -> Path:
    """`classes`, `robots`, `resources` or `docs`: at the top of a checkout, or inside the wheel's package."""
    installed = _PACKAGE / "_shipped"
    return (installed if installed.is_dir() else _PACKAGE.parent.parent) / name


def data_folder() -> Path:
    """The folder for everything that users store. It may not exist yet."""
    if home := os.environ.get("COLLAUDO_HOME"):
        return Path(home).absolute()
    from platformdirs import user_data_path

    from collaudo.base.lab_file import lab_choices

    return lab_choices().get("data_folder") or user_data_path("collaudo", appauthor=False, roaming=True)


def courses_folder() -> Path:
    return data_folder() / "courses"


def course_folders() -> list[Path]:
    """One for each course file that has been opened, laid out like the data folder."""
    try:
        folders = [folder for folder in courses_folder().iterdir() if not folder.name.startswith(".")]
        return sorted(folders, key=lambda folder: natural_key(folder.name))
    except OSError:
        return []
