"""Running each tab's own self-test in the real window, in a scratch data folder."""

import importlib
import os
import time
import traceback
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.scratch import Scratch
from collaudo.base.settings import settings
from collaudo.ui.display import application, has_display


@dataclass(frozen=True)
class SelfTestResult:
    name: str
    seconds: float
    problem: str | None


def run_selftests(screenshots: Path | None = None) -> Iterator[SelfTestResult]:
    """First what all tabs share, then each tab that the settings allow."""
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CollaudoError(
                tr("{path} cannot be written: {cause}.", path=screenshots, cause=error.strerror)
            ) from error

    from collaudo.ui.window import available_tabs

    for name in "kit", *available_tabs(settings()), "lab":
        started = time.monotonic()
        problem = _run_one(name, screenshots)
        yield SelfTestResult(name, time.monotonic() - started, problem)


def _run_one(name: str, screenshots: Path | None) -> str | None:
    from collaudo.ui.driver import CheckFailed, Driver

    with (
        Scratch() as scratch,
        mock.patch.dict(os.environ, COLLAUDO_HOME=str(Path(scratch, "data"))),
    ):
        folder = Path(scratch, "files")
        folder.mkdir()
        try:
            with closing(Driver(folder, screenshots)) as driver:
                if name in driver.window.tab_names:
                    driver.open(name)
                importlib.import_module(f"collaudo.ui.{name}.selftest").run(driver)
        except (CheckFailed, CollaudoError) as error:
            return str(error)
        except Exception:
            return traceback.format_exc()
    return None
