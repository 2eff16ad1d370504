"""From starting the program to a painted tab, beside an empty PySide6 window. The goal is at most 3x.

The user is one who comes back: each tab reopens the set or the module of last time. "Painted" is when the
tab answers, which is after the store has loaded; "filled" is when that material has been read, on other
threads. Both sides run offscreen, in turns, and the best of several rounds counts.
"""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

ROUNDS = 7

EMPTY = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1360, 700)
window.show()
window.grab()
print("painted", flush=True)
os._exit(0)
"""

EARLIER_USE = """
from collaudo.properties.demos import demo_path
from collaudo.ui.kit.memory import add_recent_file, use_recent_files_of
from collaudo.store.names import login_name, name_key
use_recent_files_of(name_key(login_name()))
for key in "generator", "laws":
    add_recent_file(key, demo_path("stack.py"))
"""

COLLAUDO = """
import os, sys
from collaudo.ui.launch import open_window

FILLED = {
    "exams": lambda tab: tab.folder,
    "generator": lambda tab: tab.module,
    "project": lambda tab: True,  # it opens with no folder
    "properties": lambda tab: tab.pages.get("laws").module,
}

def wait(tab):
    from PySide6.QtCore import QTimer
    if not FILLED.get(sys.argv[1], lambda tab: tab.history)(tab):
        return QTimer.singleShot(2, lambda: wait(tab))
    print("filled", flush=True)
    os._exit(0)

def painted(tab):
    tab.window().grab()
    print("painted", flush=True)
    wait(tab)

open_window(sys.argv[1], painted)
"""


def seconds_until_each_line(code, tab, home):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "COLLAUDO_HOME": home, "TMPDIR": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    started = time.perf_counter()
    command = [sys.executable, "-c", code, tab]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        return [time.perf_counter() - started for _ in process.stdout]


def main():
    from collaudo.base.lab_file import TABS

    print(f"{'opens on':<12}{'empty':>9}{'painted':>16}{'filled':>16}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        seconds_until_each_line(EARLIER_USE, "", home)
        for tab in sys.argv[1:] or TABS:
            rounds = [
                seconds_until_each_line(EMPTY, tab, home) + seconds_until_each_line(COLLAUDO, tab, home)
                for _ in range(ROUNDS)
            ]
            empty, *ours = map(min, zip(*rounds, strict=True))
            figures = "".join(f"{each * 1000:7.0f} ms{each / empty:5.1f}x" for each in ours)
            print(f"{tab:<12}{empty * 1000:6.0f} ms{figures}", flush=True)


if __name__ == "__main__":
    main()
