import os
from contextlib import closing
from pathlib import Path

import pytest

from collaudo.ui.driver import Driver


@pytest.fixture
def driver(qapp, home, tmp_path):
    """The real window. Set SCREENSHOTS to a folder to keep the pictures that tests take."""
    screenshots = os.environ.get("SCREENSHOTS")
    with closing(Driver(tmp_path, Path(screenshots) if screenshots else None)) as driver:
        yield driver


@pytest.fixture
def show(driver):
    """Lays a widget over the real window, and gives it the focus."""

    def show(widget):
        widget.setParent(driver.window)
        widget.setGeometry(driver.window.rect())
        widget.show()
        widget.setFocus()
        driver.settle()
        return widget

    return show
