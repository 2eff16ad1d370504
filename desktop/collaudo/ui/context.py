"""What the tabs share, and all that they know of the window."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from collaudo.base.errors import CollaudoError
from collaudo.base.settings import Settings, prefer, settings
from collaudo.store.names import login_name
from collaudo.store.store import Store
from collaudo.ui.drafts import Drafts
from collaudo.ui.tab import Tab

if TYPE_CHECKING:
    from collaudo.ui.window import MainWindow


class Context(QObject):
    profile_changed = Signal(str)
    store_changed = Signal()
    """Emitted by whoever has written to the store something that other tabs may show."""
    settings_changed = Signal()

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.window = window
        self.settings: Settings = settings()
        self.openers: dict[str, Callable[[Path], object]] = {}
        """By suffix, what opens the files that belong to no tab."""

    @cached_property
    def store(self) -> Store:
        return Store()

    @cached_property
    def drafts(self) -> Drafts:
        drafts = Drafts(self, self.store)
        drafts.failed.connect(self.warn)
        return drafts

    @cached_property
    def profile(self) -> str:
        """Whose work this is: at first, the profile that was used last."""
        try:
            return self.store.last_profile()
        except CollaudoError:
            return login_name()  # the first tab to use the store will meet the same fault, and show it

    def set_profile(self, name: str) -> None:
        """Tell the tabs. `store.use_profile` is what makes the choice last."""
        if name != self.profile:
            self.profile = name
            self.profile_changed.emit(name)

    def prefer(self, name: str, value: object) -> None:
        prefer(name, value)
        self.settings = settings()
        self.settings_changed.emit()

    def toast(self, text: str, kind: str = "info") -> None:
        """A short message that interrupts nothing: info, success, warning or error."""
        self.window.toasts.show(text, kind)

    def warn(self, fault: CollaudoError | str) -> None:
        self.toast(str(fault), "error")

    def show_tab(self, name: str) -> Tab:
        return self.window.show_tab(name)

    def add_action(self, title: str, slot: Callable[[], object]) -> None:
        """A new entry in the File menu."""
        self.window.menus.add_to_file_menu(title, slot)
