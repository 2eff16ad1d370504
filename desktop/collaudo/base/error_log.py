"""Reading and writing `errors.log`, which keeps the tracebacks of unexpected exceptions."""

import platform
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import data_folder

LOG_CHARACTERS = 200_000


def log_file() -> Path:
    return data_folder() / "errors.log"


def read_log() -> str:
    try:
        return log_file().read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def log(error: BaseException) -> None:
    log_text("".join(traceback.format_exception(error)))


def log_text(text: str) -> None:
    """The newest entry comes first, and the oldest fall off the end."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Python {platform.python_version()} on {sys.platform}"
    entry = f"{heading}\n{text}\n"
    with suppress(CollaudoError):
        write_file(log_file(), (entry + read_log())[:LOG_CHARACTERS])
