"""What tabs and menus may ask of the main window. They import this, since `window.py` imports them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMainWindow, QWidget

from collaudo.ui.kit.toasts import Toasts


class WindowBase(QMainWindow):
    """`MainWindow` implements each method. Qt's classes cannot inherit from `abc.ABC` or a `Protocol`."""

    toasts: Toasts

    def current_tab_name(self) -> str:
        raise NotImplementedError

    def show_tab(self, name: str) -> QWidget:
        """Brings the tab to the front, building it if need be, and returns it."""
        raise NotImplementedError

    def open_path(self, path: Path) -> None:
        """Opens a file or folder as File, Open does."""
        raise NotImplementedError

    def open_project(self, folder: Path) -> None:
        raise NotImplementedError

    def add_to_file_menu(self, title: str, slot: Callable[[], object]) -> None:
        raise NotImplementedError

    def save_work(self) -> list[Exception]:
        """Every tab saves, whatever happens in the others. Returns what went wrong."""
        raise NotImplementedError

    def may_switch_player(self) -> bool:
        """Saves the current player's work, and asks what closing the window would ask. False is Cancel."""
        raise NotImplementedError
