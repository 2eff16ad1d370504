"""The main window: starting up, hiding the tabs until a player is chosen, opening files, and closing."""

import importlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.base.python_files import is_python_file
from collaudo.base.settings import Settings
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.files import dropped_paths
from collaudo.ui.kit.layout import GAP, Pane, panel, row, use_own_viewport
from collaudo.ui.kit.memory import add_recent_file, recall, remember
from collaudo.ui.kit.task import in_background
from collaudo.ui.kit.theme import icon, look, style_sheet
from collaudo.ui.kit.toasts import Toasts
from collaudo.ui.kit.widgets import button, plain_caption
from collaudo.ui.lab.menu import LabMenu
from collaudo.ui.menus import Menus
from collaudo.ui.profile.news import News
from collaudo.ui.profile.player import PlayerDialog, has_open_timed_match, must_ask_who_plays
from collaudo.ui.tab import Tab, Tabs
from collaudo.ui.window_base import WindowBase

TITLES = {
    "play": phrase("Play"),
    "exams": phrase("Exams"),
    "generator": phrase("Generator"),
    "properties": phrase("Properties"),
    "project": phrase("Project"),
    "profile": phrase("Profile"),
}
_TABS_FOR_PROJECT = "generator", "properties"
_UNPAINTED_MS = 1000
"""How long to wait for the first paint, which never comes to a window that starts minimised."""


class _Page(QWidget):
    def heightForWidth(self, width: int) -> int:
        """A scroll area uses this as the minimum height. Qt's default is the larger, preferred height."""
        return self.minimumSizeHint().height()


def _scrolling(content: QLayout) -> QScrollArea:
    """On a screen too small for a tab, it scrolls rather than pushes the window off the edge."""
    page = _Page()
    page.setLayout(content)
    area = QScrollArea(widgetResizable=True)
    use_own_viewport(area)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(page)
    return area


class MainWindow(WindowBase):
    _painted = Signal()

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
            QShortcut(QKeySequence(f"Ctrl+{number}"), self._pages, partial(self.show_tab, name))
        self._handed_over: dict[str, Path] = {}
        self._pages.currentChanged.connect(self._hand_over_source)
        self.context.project_changed.connect(self._share_python)
        self._pages.setCornerWidget(self._profile_button())
        self.choose_player_button = button(tr("Choose a player…"), self.ask_who_plays, primary=True)
        self._front = Pane(self._pages, self.choose_player_button)
        self._front.show_content()
        self._is_player_chosen = True
        self.setCentralWidget(self._front)
        self.toasts = Toasts(self)
        self.menus = Menus(self.context)
        self._news = News(self.context)
        self.lab = LabMenu(self.context)
        self.context.player_switched.connect(self._forget_player)
        # An editor keeps Tab for indenting, so these are the keyboard's way out of it.
        QShortcut(QKeySequence("F6"), self, self.focusNextChild)
        QShortcut(QKeySequence("Shift+F6"), self, self.focusPreviousChild)
        # Scintilla takes as long to load as a tab to build, and the two together would be felt.
        QTimer.singleShot(300, self, partial(importlib.import_module, "collaudo.ui.kit.editor"))

    def restore_layout(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(recall("geometry", "").encode())):
            available = self.screen().availableSize()
            self.resize(min(1360, available.width()), min(820, available.height()))
            if available.width() < 1440:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def start(self, tab: str | None = None, then: Callable[[Tab], object] | None = None) -> None:
        """Once the window is painted, loads the store on another thread, and then shows the first tab.

        That is `tab`, or else the last one used. With `then`, which gets the tab, the caller has chosen
        the player, and nobody is asked.
        """
        self._is_player_chosen = False
        self._lock()
        store = self.context.store

        def welcome(profiles_or_fault: object) -> None:
            self._welcome(tab, then)

        def load_store() -> None:
            self._painted.disconnect(loading)
            in_background(self, store.profiles, welcome, welcome)

        delay = QTimer(self, singleShot=True)
        delay.timeout.connect(load_store)
        loading = self._painted.connect(lambda: delay.start(0))
        delay.start(_UNPAINTED_MS)

    def ask_who_plays(self) -> None:
        """The tabs stay hidden until a player is chosen."""
        self._lock()
        self._front.show_notice(tr("Who is playing?"), tr("Choose your profile to see your work."))
        dialog = PlayerDialog(self.context)
        dialog.finished.connect(self._after_question)
        dialog.open()

    def last_tab_name(self) -> str:
        if "play" in self.tab_names and has_open_timed_match(self.context):
            return "play"
        return self.current_tab_name()

    def current_tab_name(self) -> str:
        return self._pages.current_name()

    def tab(self, name: str) -> Tab:
        """Built now, if it has not been."""
        return self._pages.get(name)

    def show_tab(self, name: str) -> Tab:
        return self._pages.open(name)

    def open_path(self, path: Path) -> None:
        """The tab in front is asked first. Another gets only a file whose kind says where it belongs."""
        if not path.exists():
            raise CollaudoError(tr("{path} is no longer there.", path=path))
        if opener := self.context.openers.get(path.suffix.lower()):
            opener(path)
        elif taker := self._offer_to_tabs(path):
            self.show_tab(taker)
        elif is_python_file(path):
            advice = tr("Go to the tab in which you want to use {name}, and open it there.", name=path.name)
            self.context.toast(advice, "warning")
        else:
            self.context.toast(tr("Collaudo has no use for {name}.", name=path.name), "warning")
            return
        add_recent_file("all", path)

    def open_project(self, folder: Path) -> None:
        self.tab("project").open_file(folder)
        self.show_tab("project")

    def save_work(self) -> list[Exception]:
        faults = []
        for save in self.context.drafts.save, *(tab.save for tab in self.tabs.values()):
            try:
                save()
            except Exception as fault:
                faults.append(fault)
        return faults

    def may_switch_player(self) -> bool:
        self.save_work()  # A draft that cannot be stored stays in memory, under its own player's name.
        return self._pages.may_close()

    def add_to_file_menu(self, title: str, slot: Callable[[], object]) -> None:
        self.menus.add_to_file_menu(title, slot)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._painted.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self._is_unlocked() and bool(dropped_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, so that the file manager is not kept waiting while a question is asked.
        for path in dropped_paths(event.mimeData()):
            QTimer.singleShot(0, self, partial(self.open_path, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        if faults := self.save_work():
            question = tr("Your work could not be saved. {cause}", cause=faults[0])
            if not ask(self, question, tr("Close anyway"), risky=True):
                return
        if self._pages.may_close():
            with suppress(CollaudoError):
                self.context.drafts.save()  # an answer to a tab's question may have discarded one
            remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
            event.accept()

    def _offer_to_tabs(self, path: Path) -> str | None:
        """Returns the name of the tab that took the file."""
        names = [self.current_tab_name()]
        # A Python file could be a class, its tests, an answer or laws: only the screen in front can tell.
        if not is_python_file(path):
            names += [name for name in self.tab_names if name not in names]
        if path.is_dir() and "project" in names:
            # On the Exams tab a folder is a set or a class's hand-ins. Elsewhere, only a set says so.
            is_for_exams = names[0] == "exams" or _holds_set_file(path)
            names.insert(0, "exams" if is_for_exams and "exams" in names else "project")
        return next((name for name in names if self.tab(name).open_file(path)), None)

    def _share_python(self) -> None:
        """See `BackgroundTask`. Matches and exams never run on a project's Python."""
        project = self.context.project
        for number, name in enumerate(self.tab_names):
            if name in _TABS_FOR_PROJECT and (page := self._pages.widget(number)):
                page.setProperty("python", project.python if project else None)
        if not project:
            self._handed_over.clear()

    def _hand_over_source(self) -> None:
        """The Generator and Properties take the file that is in front in the Project tab, as it is now."""
        name, project = self.current_tab_name(), self.context.project
        if name in _TABS_FOR_PROJECT and project and project.source:
            was_edited = self.tab("project").share_files()
            if was_edited or self._handed_over.get(name) != project.source:
                self._handed_over[name] = project.source
                self.tab(name).open_file(project.source)

    def _welcome(self, tab: str | None, then: Callable[[Tab], object] | None) -> None:
        self.context.use_last_profile()
        if not then and must_ask_who_plays(self.context):
            self.ask_who_plays()
            return
        self._is_player_chosen = True
        shown = self._unlock(tab)
        if then:
            then(shown)

    def _after_question(self, accepted: int) -> None:
        if accepted and not self._is_player_chosen:
            self._is_player_chosen = True
            self._unlock(None)
        elif self._is_player_chosen:
            self._unlock(self.current_tab_name())

    def _lock(self) -> None:
        """Shuts every way to a player's work: the tabs, their shortcuts, the File menu and dropping."""
        self._pages.setEnabled(False)
        self.menus.enable_file_menu(False)

    def _unlock(self, tab: str | None) -> Tab:
        self._pages.setEnabled(True)
        self.menus.enable_file_menu(True)
        self._front.show_content()
        return self.show_tab(tab or self.last_tab_name())

    def _is_unlocked(self) -> bool:
        return self._pages.isEnabled()

    def _forget_player(self) -> None:
        was_built = self.current_tab_name() in self.tabs
        self._pages.forget_player()
        if was_built and self._is_unlocked():
            self._pages.enter()

    def _profile_button(self) -> QWidget:
        name = button(
            "",
            self.ask_who_plays,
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


def _holds_set_file(folder: Path) -> bool:
    from collaudo.exam.reading.folder import SET_FILES

    return any((folder / name).is_file() for name in SET_FILES)


def available_tabs(settings: Settings) -> list[str]:
    return [name for name in TITLES if name in settings.tabs]
