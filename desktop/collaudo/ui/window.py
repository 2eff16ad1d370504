"""The main window: a row of tabs, each built when it is first shown."""

import importlib
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QMainWindow, QScrollArea, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.base.settings import Settings
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.files import dropped_paths
from collaudo.ui.kit.layout import GAP, panel, row
from collaudo.ui.kit.memory import add_recent_file, recall, remember
from collaudo.ui.kit.theme import icon, look, style_sheet
from collaudo.ui.kit.toasts import Toasts
from collaudo.ui.kit.widgets import button, plain_caption
from collaudo.ui.lab.menu import LabMenu
from collaudo.ui.menus import Menus
from collaudo.ui.profile.news import News
from collaudo.ui.profile.player import ask_who_plays
from collaudo.ui.tab import Tab, Tabs

TITLES = {
    "play": phrase("Play"),
    "exams": phrase("Exams"),
    "generator": phrase("Generator"),
    "properties": phrase("Properties"),
    "profile": phrase("Profile"),
}


class _Page(QWidget):
    def heightForWidth(self, width: int) -> int:
        """A scroll area takes this for the least height, while Qt's own answer is the preferred one."""
        return self.minimumSizeHint().height()


def _scrolling(content: QLayout) -> QScrollArea:
    """On a screen too small for a tab, it scrolls rather than pushes the window off the edge."""
    page = _Page()
    page.setLayout(content)
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(page)
    return area


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Collaudo")
        self.setWindowIcon(icon("collaudo"))
        self.setAcceptDrops(True)
        self.context = Context(self)
        self._use_theme()
        self._restyle()
        look().changed.connect(self._restyle)
        self.context.settings_changed.connect(self._use_theme)
        self.tab_names = available_tabs(self.context.settings)
        titles = {name: tr(TITLES[name]) for name in self.tab_names}
        self._pages = Tabs(self.context, "tab", "collaudo.ui.{name}.tab:{Name}Tab", titles, _scrolling)
        self._pages.setObjectName("tabs")
        self.tabs = self._pages.built
        for number, name in enumerate(self.tab_names, 1):
            self._pages.setTabToolTip(number - 1, f"Ctrl+{number}")
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self.show_tab, name))
        self._pages.setCornerWidget(self._profile_button())
        self.setCentralWidget(self._pages)
        self.toasts = Toasts(self)
        self.menus = Menus(self)
        self._news = News(self.context)
        self.lab = LabMenu(self.context)
        # An editor keeps Tab for indenting, so these are the keyboard's way out of it.
        QShortcut(QKeySequence("F6"), self, self.focusNextChild)
        QShortcut(QKeySequence("Shift+F6"), self, self.focusPreviousChild)
        # Scintilla takes as long to load as a tab to build, and the two together would be felt.
        QTimer.singleShot(300, self, partial(importlib.import_module, "collaudo.ui.kit.editor"))

    def restore_layout(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(recall("geometry", "").encode())):
            room = self.screen().availableSize()
            self.resize(min(1360, room.width()), min(820, room.height()))
            if room.width() < 1440:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def last_tab_name(self) -> str:
        return "play" if "play" in self.tab_names and self._news.has_open_match() else self.current_tab_name()

    def current_tab_name(self) -> str:
        return self._pages.current_name()

    def tab(self, name: str) -> Tab:
        """Built now, if it has not been."""
        return self._pages.get(name)

    def show_tab(self, name: str) -> Tab:
        return self._pages.open(name)

    def open_path(self, path: Path) -> None:
        """Give a file to whatever opens its kind, or else to the first tab that wants it."""
        if not path.exists():
            raise CollaudoError(tr("{path} is no longer there.", path=path))
        if opener := self.context.openers.get(path.suffix.lower()):
            opener(path)
        else:
            names = dict.fromkeys([self.current_tab_name(), *self.tab_names])
            taker = next((name for name in names if self.tab(name).open_file(path)), None)
            if taker is None:
                self.context.toast(tr("Collaudo has no use for {name}.", name=path.name), "warning")
                return
            self.show_tab(taker)
        add_recent_file("all", path)

    def save_work(self) -> list[Exception]:
        """Every tab saves, whatever happens in the others. Gives what went wrong."""
        faults = []
        for save in self.context.drafts.save, *(tab.save for tab in self.tabs.values()):
            try:
                save()
            except Exception as fault:
                faults.append(fault)
        return faults

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, so that the file manager is not kept waiting while a question is asked.
        for path in dropped_paths(event.mimeData()):
            QTimer.singleShot(0, self, partial(self.open_path, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        if faults := self.save_work():
            question = tr("Your work could not be saved. {cause}", cause=faults[0])
            if not ask(self, question, tr("Close anyway")):
                return
        if self._pages.may_close():
            with suppress(CollaudoError):
                self.context.drafts.save()  # an answer to a tab's question may have discarded one
            remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
            event.accept()

    def _profile_button(self) -> QWidget:
        name = button(
            self.context.profile,
            lambda: ask_who_plays(self.context),
            tip=tr("The profile in use"),
            quiet=True,
        )
        name.setMaximumWidth(240)
        self.context.profile_changed.connect(lambda profile: name.setText(plain_caption(profile)))
        corner = panel(row(name))
        corner.setContentsMargins(0, 0, GAP, 4)
        return corner

    def _use_theme(self) -> None:
        look().use(self.context.settings.theme)

    def _restyle(self) -> None:
        self.setStyleSheet(style_sheet())


def available_tabs(settings: Settings) -> list[str]:
    return [name for name in TITLES if name in settings.tabs]
