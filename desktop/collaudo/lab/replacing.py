"""The refusal to save over a file whose content would be lost."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr


class FileInTheWay(CollaudoError):
    """The window then asks whether to replace `path`, and a command advises `--force`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        super().__init__(tr("{path} exists already, and what it holds would be lost.", path=path))


def check_replaceable(path: Path, is_earlier_version: Callable[[], bool]) -> None:
    """Raises FileInTheWay unless `path` is free, empty, or an earlier version of what is to be saved."""
    if not os.path.isfile(path) or os.path.getsize(path) == 0:
        return
    with suppress(CollaudoError):  # A file that cannot be read as that kind is some other file.
        if is_earlier_version():
            return
    raise FileInTheWay(path)
