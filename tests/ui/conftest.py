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
