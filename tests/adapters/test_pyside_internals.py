import subprocess
import sys

PROGRAM = """
import linecache
from collaudo.adapters.pyside_internals import stop_reading_imported_source
import PySide6.QtCore
import colorsys
stop_reading_imported_source()
import PySide6.QtWidgets
import wave
print(colorsys.__file__ in linecache.cache, wave.__file__ in linecache.cache)
"""


def test_pyside_reads_the_source_of_imported_modules_until_it_is_stopped():
    run = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, timeout=100)
    assert run.stdout == "True False\n", run.stderr
