"""The main window: a row of tabs, each built when it is first shown."""

import importlib
import importlib.util
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QMainWindow, QScrollArea, QTabWidget, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.base.settings import Settings
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.files import dropped_paths
from collaudo.ui.kit.memory import add_recent_file, recall, remember
from collaudo.ui.kit.task import stop_all_work
from collaudo.ui.kit.theme import icon, look
from collaudo.ui.kit.toasts import Toasts
from collaudo.ui.kit.widgets import MARGIN, column, label
from collaudo.ui.lab.menu import LabMenu
from collaudo.ui.menus import Menus
from collaudo.ui.profile.news import News
from collaudo.ui.tab import Tab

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
        self.context.settings_changed.connect(self._use_theme)
        self.tab_names = available_tabs(self.context.settings)
        self.tabs: dict[str, Tab] = {}
        """Those that have been built."""
        self._pages = QTabWidget()
        self._pages.setObjectName("tabs")
        self._pages.tabBar().setAccessibleName(tr("Sections"))
        self._slots = {name: column() for name in self.tab_names}
        for number, name in enumerate(self.tab_names, 1):
            self._pages.addTab(_scrolling(self._slots[name]), tr(TITLES[name]))
            self._pages.setTabToolTip(number - 1, f"Ctrl+{number}")
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self.show_tab, name))
        self._pages.currentChanged.connect(self._enter_current_tab)
        self._profile = label(self.context.profile, "muted")
        self._profile.setContentsMargins(MARGIN, 0, MARGIN, 8)
        self._profile.setToolTip(tr("The profile in use"))
        self.context.profile_changed.connect(self._profile.setText)
        self._pages.setCornerWidget(self._profile)
        self.setCentralWidget(self._pages)
        self.toasts = Toasts(self)
        self.menus = Menus(self)
        self._news = News(self.context)
        self.lab = LabMenu(self.context)
        # An editor keeps Tab for indenting, so these are the keyboard's way out of it.
        QShortcut(QKeySequence("F6"), self, self.focusNextChild)
        QShortcut(QKeySequence("Shift+F6"), self, self.focusPreviousChild)

    def restore_layout(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(recall("geometry", "").encode())):
            room = self.screen().availableSize()
            self.resize(min(1360, room.width()), min(820, room.height()))
            if room.width() < 1440:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def last_tab_name(self) -> str:
        name = "play" if self._news.has_open_match() else recall("tab", "")
        return name if name in self.tab_names else self.tab_names[0]

    def tab(self, name: str) -> Tab:
        """Built now, if it has not been."""
        if name not in self.tab_names:
            raise CollaudoError(
                tr("The administrator has switched off '{name}' in collaudo.toml.", name=name)
            )
        if name not in self.tabs:
            self.tabs[name] = importlib.import_module(f"collaudo.ui.{name}.tab").create(self.context)
            self._slots[name].addWidget(self.tabs[name])
            self.tabs[name].show()
        return self.tabs[name]

    def show_tab(self, name: str) -> Tab:
        tab = self.tab(name)
        if self.current_tab_name() == name:
            self._enter_current_tab()
        else:
            self._pages.setCurrentIndex(self.tab_names.index(name))
        return tab

    def current_tab_name(self) -> str:
        return self.tab_names[self._pages.currentIndex()]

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
        for tab in list(self.tabs.values()):
            try:
                tab.save()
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
        if all(tab.may_close() for tab in list(self.tabs.values())):
            remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
            stop_all_work()
            event.accept()

    def _enter_current_tab(self) -> None:
        self.tab(self.current_tab_name()).activated()
        remember("tab", self.current_tab_name())

    def _use_theme(self) -> None:
        look().use(self.context.settings.theme)


def available_tabs(settings: Settings) -> list[str]:
    return [name for name in TITLES if name in settings.tabs and _exists(name)]


def _exists(name: str) -> bool:
    return all(importlib.util.find_spec(f"collaudo.ui.{part}") for part in (name, f"{name}.tab"))
