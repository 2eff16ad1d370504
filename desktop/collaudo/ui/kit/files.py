"""Choosing a file or a folder: from the recent ones, by browsing, or by dropping it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.ui.kit.dialogs import pick_file, pick_folder
from collaudo.ui.kit.memory import add_recent_file, recent_files
from collaudo.ui.kit.widgets import button, drop_down, plain_tip, row


def dropped_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class FileChooser(QWidget):
    """With a `filter` it offers files, with `folders` folders, and with both either."""

    chosen = Signal(object)

    def __init__(self, name: str, key: str, filter: str = "", folders: bool = False) -> None:
        super().__init__(acceptDrops=True)
        self.path: Path | None = None
        self._key = key
        self._recent = drop_down(name, 10, tr("Choose one, or drop it here"))
        self._recent.installEventFilter(self)
        self._recent.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._recent.activated.connect(lambda: self.set_path(Path(self._recent.currentData())))
        self._buttons = []
        if filter or not folders:
            self._buttons.append(
                button(tr("Open…"), lambda: self._take(pick_file(self, name, filter)), tip=name)
            )
        if folders:
            self._buttons.append(button(tr("Folder…"), lambda: self._take(pick_folder(self, name)), tip=name))
        self.setLayout(row(self._recent, *self._buttons, gap=4))
        self._list_recent()

    def set_path(self, path: Path) -> None:
        """Choose `path` as the user would: `chosen` is emitted."""
        add_recent_file(self._key, path)
        self.show_path(path)
        self.chosen.emit(self.path)

    def show_path(self, path: Path | None) -> None:
        """Show `path` as the choice, without a signal."""
        self.path = path.absolute() if path else None
        self._list_recent()

    def browse(self) -> None:
        self._buttons[-1].click()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on a list that has nothing to drop down browses instead."""
        if event.type() == QEvent.Type.MouseButtonRelease and self.isEnabled() and not self._recent.count():
            self.browse()
        return False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(len(dropped_paths(event.mimeData())) == 1)

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, so that the file manager is not kept waiting while a question is asked.
        QTimer.singleShot(0, self, partial(self.set_path, dropped_paths(event.mimeData())[0]))

    def _take(self, path: Path | None) -> None:
        if path:
            self.set_path(path)

    def _list_recent(self) -> None:
        self._recent.clear()
        for index, path in enumerate(dict.fromkeys(filter(None, [self.path, *recent_files(self._key)]))):
            self._recent.addItem(f"{path.name}  ({path.parent.name})", str(path))
            self._recent.setItemData(index, plain_tip(str(path)), Qt.ItemDataRole.ToolTipRole)
        self._recent.setCurrentIndex(0 if self.path else -1)
        self._recent.setToolTip(plain_tip(str(self.path or "")))
