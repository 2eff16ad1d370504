"""The base class of every tab and page, and the tab bar that builds each when it is first shown."""

from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import column, panel
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.task import BackgroundTask


class Tab(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def activated(self) -> None:
        """The tab has come to the front."""

    def save(self) -> None:
        """Store the user's work now: the window is closing, or something unexpected has happened."""

    def may_close(self) -> bool:
        """Ask whatever must be asked before the window closes or the player changes. False is Cancel."""
        return True

    def open_file(self, path: Path) -> bool:
        """Take a file or folder that was dropped or opened, or decline it so that another tab is asked."""
        return False

    def share_files(self) -> bool:
        """Save the files that another tab is about to read. Returns whether any had edits."""
        return False

    def forget_player(self) -> bool:
        """Another person is playing. A tab that returns False is thrown away and built anew for them.

        A tab may instead clear all that it holds of the last player, and return True.
        """
        return False


class Tabs(QTabWidget):
    """The window's tabs, or a tab's pages. Each is built when it is first needed, and the last comes back."""

    made = Signal(object)

    def __init__(
        self,
        context: Context,
        key: str,
        where: str,
        titles: Mapping[str, str],
        frame: Callable[[QLayout], QWidget] = panel,
    ) -> None:
        """`where` gives the class for a name, as in "package.{name}:{Name}Page"."""
        super().__init__()
        self.names = list(titles)
        self.built: dict[str, Tab] = {}
        self._context, self._key, self._where = context, key, where
        self._slots = {name: column() for name in titles}
        for name, title in titles.items():
            self.addTab(frame(self._slots[name]), title)
        self.tabBar().setAccessibleName(tr("Sections"))
        if (last := recall(self._key, "")) in titles:
            self.setCurrentIndex(self.names.index(last))
        self.currentChanged.connect(self.enter)

    def current_name(self) -> str:
        return self.names[self.currentIndex()]

    def get(self, name: str) -> Tab:
        if name not in self.names:
            raise CollaudoError(
                tr("The administrator has switched off '{name}' in collaudo.toml.", name=name)
            )
        if name not in self.built:
            where = self._where.format(name=name, Name=name.title())
            tab = self.built[name] = resolve_name(where)(self._context)
            self._slots[name].addWidget(tab)
            tab.show()
            self.made.emit(tab)
        return self.built[name]

    def open(self, name: str) -> Tab:
        if self.current_name() == name:
            self.enter()
        else:
            self.get(name)  # here, and not in a slot, so that the caller hears if it fails
            self.setCurrentIndex(self.names.index(name))
        return self.built[name]

    def enter(self) -> None:
        self.get(self.current_name()).activated()
        remember(self._key, self.current_name())

    def forget_player(self) -> None:
        for name, tab in list(self.built.items()):
            if not tab.forget_player():
                del self.built[name]
                for task in tab.findChildren(BackgroundTask):
                    task.cancel()
                tab.hide()
                tab.deleteLater()

    def may_close(self) -> bool:
        return all(tab.may_close() for tab in list(self.built.values()))
