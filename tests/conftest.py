import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

# Offscreen on Windows, the editor's completion list takes the focus, and Qt crashes as it closes.
os.environ.setdefault("QT_QPA_PLATFORM", "windows" if sys.platform == "win32" else "offscreen")
# The tests start the program hundreds of times, and it need not be compiled anew for each.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "collaudo", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("collaudo")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("COLLAUDO_HOME", str(folder))
    return folder


@pytest.fixture
def collaudo(tmp_path):
    """Runs the real command in `tmp_path`."""

    def run(*arguments, cwd=tmp_path, timeout=200):
        command = [sys.executable, "-P", "-m", "collaudo", *map(str, arguments)]
        return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=timeout)

    return run
