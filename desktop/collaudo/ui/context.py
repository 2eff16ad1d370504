"""What every tab is given: the player, the store, the settings, and signals for changes to them."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.settings import Settings, prefer, settings
from collaudo.store.names import login_name, name_key
from collaudo.store.store import Store
from collaudo.ui.drafts import Drafts
from collaudo.ui.kit.memory import use_recent_files_of
from collaudo.ui.window_base import WindowBase

if TYPE_CHECKING:
    from collaudo.sandbox.interpreters import Interpreter


class OpenProject(NamedTuple):
    folder: Path
    sources: tuple[Path, ...]
    source: Path | None
    """The one in front in the Project tab."""
    python: "Interpreter"


class Context(QObject):
    profile_changed = Signal(str)
    """The profile's name is known, or is another, or is spelt differently."""
    player_switched = Signal()
    """Another person is playing, so nothing of the last one's may stay in the window."""
    store_changed = Signal()
    """Emitted by whoever has written to the store something that other tabs may show."""
    settings_changed = Signal()
    project_changed = Signal()

    def __init__(self, window: WindowBase) -> None:
        super().__init__(window)
        self.window = window
        self.profile = ""
        """Whose work this is. It is empty only until the store is loaded, when there are no tabs yet."""
        self.settings: Settings = settings()
        self.project: OpenProject | None = None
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

    def use_last_profile(self) -> None:
        try:
            name = self.store.last_profile()
        except CollaudoError:
            name = login_name()  # the first tab to use the store will meet the same fault, and show it
        self.set_profile(name)

    def set_profile(self, name: str) -> bool:
        """Makes `name` the window's player, unless the current one cancels that to keep unsaved work.

        Returns whether it did. `store.use_profile` is what keeps the choice for the next start.
        """
        if name == self.profile:
            return True
        is_switch = bool(self.profile) and name_key(name) != name_key(self.profile)
        if is_switch and not self.window.may_switch_player():
            return False
        self.profile = name
        use_recent_files_of(name_key(name))
        if is_switch:
            self.set_project(None)
            self.player_switched.emit()
        self.profile_changed.emit(name)
        return True

    def set_project(self, project: OpenProject | None) -> None:
        if project != self.project:
            self.project = project
            self.project_changed.emit()

    def prefer(self, name: str, value: object) -> None:
        prefer(name, value)
        self.settings = settings()
        self.settings_changed.emit()

    def toast(self, text: str, kind: str = "info") -> None:
        """A short message that interrupts nothing: info, success, warning or error."""
        self.window.toasts.show(text, kind)

    def warn(self, fault: CollaudoError | str) -> None:
        self.toast(str(fault), "error")

    def show_tab(self, name: str) -> QWidget:
        return self.window.show_tab(name)

    def add_action(self, title: str, slot: Callable[[], object]) -> None:
        """A new entry in the File menu."""
        self.window.add_to_file_menu(title, slot)
