import gc
import os
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from collaudo.base.error_log import read_log
from collaudo.base.errors import CollaudoError
from collaudo.ui.faults import FaultHandler
from collaudo.ui.kit import theme
from collaudo.ui.kit.memory import recent_files
from collaudo.ui.tab import Tab


class Notebook(Tab):
    """A tab that keeps count, put in the place of a real one."""

    saves = 0
    willing = True
    fault = None
    opened = None

    def save(self):
        if self.fault:
            raise self.fault
        self.saves += 1

    def may_close(self):
        return self.willing

    def open_file(self, path):
        self.opened = path
        return path.suffix == ".notes"


@pytest.fixture
def notebook(driver):
    driver.window.tabs["profile"] = Notebook(driver.context)
    return driver.window.tabs["profile"]


def test_a_tab_is_built_when_first_shown_and_the_last_one_comes_back(driver):
    assert driver.window.tabs == {}
    driver.press(f"Ctrl+{len(driver.window.tab_names)}")
    assert list(driver.window.tabs) == ["profile"]
    driver.restart()
    assert driver.window.last_tab_name() == "profile"


def test_a_tab_saves_on_closing_and_may_keep_the_window_open(driver, notebook):
    notebook.willing = False
    assert not driver.window.close()
    assert notebook.saves == 1


def test_the_window_stays_open_if_work_cannot_be_saved(driver, notebook):
    notebook.fault = CollaudoError("The disk is full.")
    with driver.answering("Cancel"):
        assert not driver.window.close()
    assert "The disk is full." in driver.messages[0]


def test_a_dropped_file_goes_to_the_tab_that_wants_it(driver, notebook, tmp_path):
    path = tmp_path / "prøve 1.notes"
    path.touch()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    driver.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    driver.wait_until(lambda: driver.window.current_tab_name() == "profile", "the tab comes forward")
    assert notebook.opened == path and recent_files("all") == [path]


def test_a_bug_saves_the_work_is_logged_and_is_shown_once(driver, notebook):
    handle = FaultHandler(driver.window)
    error = pytest.raises(ZeroDivisionError, lambda: 1 / 0)
    with driver.answering("OK"):
        handle(error.type, error.value, error.tb)
    handle(error.type, error.value, error.tb)
    assert notebook.saves == 2
    assert "Your work is saved" in driver.messages[0] and "ZeroDivision" not in driver.messages[0]
    assert read_log().count("ZeroDivisionError: ") == 1


def test_the_theme_is_chosen_and_kept(driver):
    driver.context.prefer("theme", "dark")
    driver.restart()
    assert theme.colours() is theme.DARK
    assert QApplication.palette().window().color().name() == theme.DARK.window


def test_f1_opens_the_manual_which_can_be_searched(driver):
    driver.press("F1")
    driver.finish("the manual")
    manual = driver.window.menus.manual
    assert manual.isVisible()
    manual.search.setText("UNINSTALL")
    assert manual.page.textCursor().selectedText().lower() == "uninstall"
    manual.page.anchorClicked.emit(QUrl("window.md#the-colours"))
    driver.settle()
    assert manual.contents.current_key() == "window" and manual.page.verticalScrollBar().value() > 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_without_a_display_it_says_so(collaudo, monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)
    ended = collaudo()
    assert ended.returncode == 2 and "no display" in ended.stderr
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    ended = collaudo()
    assert ended.returncode == 2 and "collaudo --help" in ended.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux does Qt need the system's libraries")
@pytest.mark.parametrize("library", ["libGL.so.1", "libxcb-cursor.so.0"])
def test_an_unusable_system_library_is_named(collaudo, monkeypatch, tmp_path, library):
    (tmp_path / library).write_bytes(b"")
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{tmp_path}:{os.environ.get('LD_LIBRARY_PATH', '')}")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    ended = collaudo()
    assert ended.returncode == 2 and "apt install" in ended.stderr and "Traceback" not in ended.stderr


def test_a_large_heap_is_left_out_of_collections_until_the_window_is_not_in_use(driver, monkeypatch):
    class Figures:
        def __init__(self):
            self.parts = [[self] for _ in range(50_000)]

    monkeypatch.setattr("collaudo.ui.garbage._SLOW_SECONDS", -1)
    figures, frozen = Figures(), gc.get_freeze_count()
    driver.wait_until(lambda: gc.get_freeze_count() > frozen + 25_000, "they are frozen")
    remains, figures = weakref.ref(figures), None
    gc.collect()
    assert remains()
    driver.window.hide()
    driver.wait_until(lambda: not remains(), "they are collected")


def test_garbage_is_collected_on_the_windows_thread_only(driver):
    class Cycle:
        pass

    collectors, kept = [], []

    def litter():
        cycle = Cycle()
        cycle.itself = cycle
        weakref.finalize(cycle, lambda: collectors.append(threading.current_thread()))
        del cycle
        kept.extend([] for _ in range(100_000))

    (thread := threading.Thread(target=litter)).start()
    thread.join()
    driver.wait_until(lambda: collectors, "the cycle is collected")
    assert collectors == [threading.main_thread()]


def test_the_store_is_loaded_after_the_first_paint_and_on_another_thread():
    program = """
import os, sys, threading
from collaudo.ui.display import application
from collaudo.ui.launch import open_window
from PySide6.QtCore import QEvent, QObject

class Watcher(QObject):
    painted = False

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False

def note_import(event, arguments):
    if event == "import" and arguments[0] == "sqlite_utils":
        print(watcher.painted, threading.current_thread() is threading.main_thread(), flush=True)

app, watcher = application(), Watcher()
app.installEventFilter(watcher)
sys.addaudithook(note_import)
open_window("exams", lambda tab: os._exit(0))
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=100)
    assert run.stdout == "True False\n", run.stderr


def test_a_python_is_kept_in_the_settings_only_if_it_works(driver, tmp_path):
    menu = driver.window.menus.python_menu
    with driver.answering("OK"):
        menu.choose(tmp_path)
    assert "holds no Python" in driver.messages[-1] and menu.own.isChecked()
    menu.choose(Path(sys.executable))
    driver.finish("the Python is tried")
    assert driver.context.settings.python == sys.executable and menu.chosen.isChecked()
    menu.own.trigger()
    assert driver.context.settings.python == ""
