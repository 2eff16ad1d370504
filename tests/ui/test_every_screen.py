"""What must hold on every screen that a self-test shows, in the languages whose words are longest."""

import importlib
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from collaudo.base.files import write_file
from collaudo.base.settings import Settings
from collaudo.store.records import Dump, Match, MatchOutcome, Mode
from collaudo.ui.driver import SMALL_SCREEN, Driver
from collaudo.ui.translation import use_language
from collaudo.ui.window import available_tabs

DOUBLED_FULL_HD = 960, 470
"""What is left of 1920x1080 at 200% after a title bar and a task bar."""
NETBOOK = 1024, 529
"""The same of 1024x600."""

CTRL_ALT = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def visible(window, kind):
    return [widget for widget in window.findChildren(kind) if widget.isVisible()]


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else widget.accessibleName()
    return f"{type(widget).__name__} {text[:50]!r} in {type(widget.parent()).__name__}"


def unreachable_or_nameless(window):
    for widget in visible(window, QWidget):
        inner = isinstance(widget.parent(), QAbstractSpinBox | QComboBox | QAbstractItemView)
        if (
            inner
            or widget.focusProxy()
            or isinstance(widget, QScrollArea)
            or widget.objectName().startswith("Scroll")
        ):
            continue
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            if not (
                widget.accessibleName()
                or QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            ):
                yield f"no accessible name: {describe(widget)}"
        elif isinstance(widget, QAbstractButton) and not widget.autoExclusive() and not widget.group():
            yield f"out of the keyboard's reach: {describe(widget)}"


def altgr_shortcuts(window):
    owned = [keys for each in window.findChildren(QShortcut) for keys in each.keys()]  # noqa: SIM118
    owned += [keys for each in window.findChildren(QAction) for keys in each.shortcuts()]
    owned += [each.shortcut() for each in window.findChildren(QAbstractButton)]
    for keys in owned:
        if not keys.isEmpty() and keys[0].keyboardModifiers() & CTRL_ALT == CTRL_ALT:
            yield f"Ctrl+Alt is AltGr: {keys.toString()}"


def clipped(window, size):
    if window.size().toTuple() != size:
        yield f"the window cannot be smaller than {window.size().toTuple()}"
    page = window.findChild(QTabWidget, "tabs").currentWidget()
    if page.horizontalScrollBar().maximum() or page.verticalScrollBar().maximum():
        yield f"the tab needs {page.widget().size().toTuple()} and has {page.viewport().size().toTuple()}"
    for widget in visible(window, QLabel) + visible(window, QAbstractButton):
        if isinstance(widget, QLabel) and widget.wordWrap():
            short = widget.heightForWidth(widget.width()) > widget.height()
        else:
            elastic = widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored
            short = not elastic and widget.minimumSizeHint().width() > widget.width()
        if short and widget.text():
            yield f"clipped: {describe(widget)}"


@pytest.mark.parametrize("language", ["it", "da"])
@pytest.mark.parametrize("name", available_tabs(Settings()))
def test_every_screen_fits_and_can_be_used_by_everyone(qapp, tmp_path, request, name, language):
    faults = {}

    def inspect(screen):
        found = [*unreachable_or_nameless(driver.window), *altgr_shortcuts(driver.window)]
        for size in DOUBLED_FULL_HD, NETBOOK, SMALL_SCREEN:
            driver.window.resize(*size)
            driver.settle()
            found += [f"at {size}, {fault}" for fault in clipped(driver.window, size)]
        faults[screen] = found

    use_language(language)
    request.addfinalizer(lambda: use_language("en"))
    with closing(Driver(tmp_path)) as driver:
        driver.on_screenshot = inspect
        driver.open(name)
        importlib.import_module(f"collaudo.ui.{name}.selftest").run(driver)
    assert faults, "the self-test takes no screenshot"
    listed = [f"{screen}: {fault}" for screen, found in faults.items() for fault in found]
    assert not listed, "\n".join(listed)


def test_a_long_name_of_a_class_pushes_nothing_off_a_small_screen(driver, home):
    title = "BookingsOfTheUniversityLibrary" * 4
    write_file(home / "classes/long/class.toml", f'title = "{title}"')
    write_file(home / "classes/long/long.py", "def f():\n    return 1\n")
    game = Match(class_name="long", mode=Mode.TRAINING, outcome=MatchOutcome.WON, opened=1, ended=2)
    driver.context.store.merge(Dump(name=driver.context.profile, matches=[game]))
    driver.window.resize(*DOUBLED_FULL_HD)
    lobby = driver.open("play").lobby
    driver.wait_until(lambda: title in lobby.goal.text.text(), "the goal")
    lobby.classes.select("long")
    driver.settle()
    assert not list(clipped(driver.window, DOUBLED_FULL_HD))
    assert lobby.goal.text.shown_text().endswith("…")
