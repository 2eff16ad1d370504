"""From starting the program to a painted, usable first tab, beside an empty PySide6 window.

The goal is at most 3x. Both run offscreen, in turns.
"""

import os
import statistics
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

ROUNDS = 9

EMPTY = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1360, 700)
window.show()
window.grab()
print(flush=True)
os._exit(0)
"""

COLLAUDO = """
import os, sys
from collaudo.ui.launch import open_window

def ready(tab):
    tab.window().grab()
    print(flush=True)
    os._exit(0)

open_window(sys.argv[1], ready)
"""


def seconds_until_ready(code: str, tab: str, home: str) -> float:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "COLLAUDO_HOME": home, "TMPDIR": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", code, tab], stdout=subprocess.PIPE, env=environment
    ) as process:
        assert process.stdout and process.stdout.readline(), "the window did not open"
        return time.perf_counter() - started


def main() -> None:
    from collaudo.base.settings import Settings
    from collaudo.ui.window import available_tabs

    print(f"{'opens on':<12}{'empty':>9}{'Collaudo':>10}{'ratio':>7}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        for tab in available_tabs(Settings()):
            rounds = [
                [seconds_until_ready(code, tab, home) for code in (EMPTY, COLLAUDO)] for _ in range(ROUNDS)
            ]
            empty, ours = map(statistics.median, zip(*rounds, strict=True))
            print(f"{tab:<12}{empty * 1000:6.0f} ms{ours * 1000:7.0f} ms{ours / empty:6.1f}x")


if __name__ == "__main__":
    main()
