"""The base class of the Play and Profile tabs: it loads the library and the player's history."""

from typing import Any

from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.history import History, load_history
from collaudo.game.library import Library, load_library
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import EmptyState, column
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import button
from collaudo.ui.tab import Tab


class HistoryTab(Tab):
    """Shows one page at a time. Its `home` page gives way to a message if the store cannot be read."""

    def __init__(self, context: Context, home: QWidget) -> None:
        super().__init__(context)
        self.library = Library((), {})
        self.history: History | None = None
        self.summary: Any = None
        """What `summarise` made of the history."""
        self.fault = EmptyState("", "", button(tr("Try again"), self.reload))
        self.fault.hide()
        self._home = self._page = home
        self._loading = BackgroundTask(self)
        self._pages = column(home, self.fault)
        self.setLayout(self._pages)
        context.store_changed.connect(self.reload)
        context.profile_changed.connect(self.reload)

    def activated(self) -> None:
        self.reload()

    def reload(self) -> None:
        store, profile = self.context.store, self.context.profile

        def load() -> tuple[Library, History, object]:
            library = load_library()
            history = load_history(store, profile, library)
            return library, history, self.summarise(history)

        if self.isVisible() and self._page in (self._home, self.fault):
            self._loading.run(load, self._take, self._fail)

    def summarise(self, history: History) -> object:
        """Is called on another thread, for what takes long on a long history."""
        return None

    def show_history(self, library: Library, history: History) -> None:
        """Fill the home page."""

    def turn_to(self, page: QWidget) -> None:
        """Shows `page`. The one before is deleted, unless it is the home page or the fault page."""
        self._loading.cancel()
        previous, self._page = self._page, page
        if previous is not page:
            previous.hide()
            self._pages.addWidget(page)
            page.show()
            if previous not in (self._home, self.fault):
                previous.deleteLater()

    def _take(self, loaded: tuple[Library, History, object]) -> None:
        self.library, self.history, self.summary = loaded
        self.turn_to(self._home)
        self.show_history(self.library, self.history)

    def _fail(self, error: CollaudoError) -> None:
        self.fault.set_text(tr("Your saved games cannot be opened"), str(error))
        self.turn_to(self.fault)
