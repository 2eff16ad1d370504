"""The menu bar: files, the user's preferences, and help."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import pick_file, pick_folder, tell
from collaudo.ui.kit.memory import recent_files
from collaudo.ui.kit.task import in_background
from collaudo.ui.kit.widgets import plain_caption
from collaudo.ui.python_menu import PythonMenu

if TYPE_CHECKING:
    from collaudo.ui.manual import Manual


def _add(menu: QMenu, title: str, slot: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(title, lambda: slot())
    action.setShortcut(keys)
    return action


class Menus(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._window = window = context.window
        self._context = context
        self.manual: Manual | None = None
        bar = window.menuBar()
        bar.setAccessibleName(tr("Menu"))

        self._file = bar.addMenu(tr("&File"))
        _add(self._file, tr("Open…"), self._open, "Ctrl+O")
        if "project" in context.settings.tabs:
            _add(self._file, tr("Open folder…"), self._open_folder, "Ctrl+Shift+O")
        self._recent = self._file.addMenu(tr("Recent files"))
        self._file.aboutToShow.connect(self._list_recent)
        self._file.addSeparator()
        _add(self._file, tr("Run a Python file…"), self._run_file)
        self._end_of_extras = self._file.addSeparator()
        self._quit = _add(self._file, tr("Quit"), window.close, "Ctrl+Q")

        settings = bar.addMenu(tr("&Settings"))
        system = {"system": tr("As the system")}
        self._add_choice(settings, tr("Theme"), "theme", system | {"light": tr("Light"), "dark": tr("Dark")})
        languages = {"en": "English", "it": "Italiano", "da": "Dansk"}
        self._add_choice(settings, tr("Language"), "language", system | languages)
        self.python_menu = PythonMenu(context)
        settings.addMenu(self.python_menu)
        penalty = _add(
            settings,
            tr("A lost match costs 1 XP"),
            lambda: self._context.prefer("penalty", penalty.isChecked()),
        )
        penalty.setCheckable(True)
        penalty.setChecked(self._context.settings.penalty)
        penalty.setEnabled("penalty" not in self._context.settings.locked)

        help_menu = bar.addMenu(tr("&Help"))
        _add(help_menu, tr("Manual"), self.show_manual, "F1")
        _add(help_menu, tr("Error log"), self._show_log)
        _add(help_menu, tr("About Collaudo"), self._show_about)

    def add_to_file_menu(self, title: str, slot: Callable[[], object]) -> None:
        self._file.insertAction(self._end_of_extras, _add(self._file, title, slot))

    def enable_file_menu(self, enabled: bool) -> None:
        """Every entry but Quit reads or changes a player's work."""
        for action in self._file.actions():
            action.setEnabled(enabled or action is self._quit)

    def show_manual(self) -> None:
        in_background(self, partial(import_module, "markdown_it"), lambda _: self._open_manual())

    def _open_manual(self) -> None:
        from collaudo.ui.manual import Manual

        self.manual = self.manual or Manual(self._window)
        tab = self._window.current_tab_name()
        self.manual.show_page({"profile": "play", "project": "projects"}.get(tab, tab))

    def _add_choice(self, parent: QMenu, title: str, setting: str, options: Mapping[str, str]) -> None:
        menu = parent.addMenu(title)
        menu.setEnabled(setting not in self._context.settings.locked)
        group = QActionGroup(menu)
        for value, text in options.items():
            action = group.addAction(_add(menu, text, partial(self._choose, setting, value)))
            action.setCheckable(True)
            action.setChecked(value == getattr(self._context.settings, setting))

    def _choose(self, setting: str, value: str) -> None:
        self._context.prefer(setting, value)
        if setting == "language":
            self._context.toast(tr("The language changes when you next open Collaudo."))

    def _open(self) -> None:
        if path := pick_file(self._window, tr("Open a file")):
            self._window.open_path(path)

    def _open_folder(self) -> None:
        if folder := pick_folder(self._window, tr("Open a folder")):
            self._window.open_project(folder)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_files("all"):
            _add(self._recent, plain_caption(str(path)), partial(self._window.open_path, path))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _run_file(self) -> None:
        from collaudo.ui.stepper.console_window import choose_and_run

        choose_and_run(self._window)

    def _show_log(self) -> None:
        from collaudo.ui.faults import show_log

        show_log(self._window)

    def _show_about(self) -> None:
        from importlib.metadata import version

        from collaudo.base.folders import data_folder

        about = tr(
            "Collaudo {version}\nLearn to test Python code and practise for programming exams.\n\n"
            "Free software under the MIT licence. It uses Qt and PySide under the LGPL, version 3.\n\n"
            "Your work is kept in {folder}.",
            version=version("collaudo"),
            folder=data_folder(),
        )
        tell(self._window, about)
