"""Choosing a file or a folder: from the recent ones, by browsing, or by dropping it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.ui.kit.dialogs import pick_file, pick_folder
from collaudo.ui.kit.layout import row
from collaudo.ui.kit.memory import add_recent_file, recent_files
from collaudo.ui.kit.widgets import button, plain_tip


def dropped_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class PathBox(QComboBox):
    """A list of paths to drop down, as wide as `letters` however long they are."""

    chosen = Signal(object)
    wanted = Signal()
    """It was opened with nothing to list."""

    def __init__(self, name: str, letters: int, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, minimumContentsLength=letters)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda: self.chosen.emit(Path(self.currentData())))

    def show_paths(self, titles: Mapping[Path, str], current: Path | None) -> None:
        self.clear()
        for index, (path, title) in enumerate(titles.items()):
            self.addItem(title, str(path))
            self.setItemData(index, plain_tip(str(path)), Qt.ItemDataRole.ToolTipRole)
        self.setCurrentIndex(self.findData(str(current)))
        self.setToolTip(plain_tip(str(current or "")))

    def showPopup(self) -> None:
        if self.count():
            super().showPopup()
        else:
            self.wanted.emit()


class FileChooser(QWidget):
    """With a `filter` it offers files, with `folders` folders, and with both either."""

    chosen = Signal(object)

    def __init__(self, name: str, key: str, filter: str = "", folders: bool = False) -> None:
        super().__init__(acceptDrops=True)
        self._key = key
        self._recent = PathBox(name, 10, tr("Choose one, or drop it here"))
        self._recent.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._recent.chosen.connect(self.set_path)
        self._recent.wanted.connect(self.browse)
        buttons = []
        if filter:
            buttons.append(
                button(tr("Open…"), lambda: self.set_path(pick_file(self, name, filter)), tip=name)
            )
        if folders:
            buttons.append(button(tr("Folder…"), lambda: self.set_path(pick_folder(self, name)), tip=name))
        self._browse_button = buttons[-1]
        self.setLayout(row(self._recent, *buttons, gap=4))
        self.show_path(None)

    def set_path(self, path: Path | None) -> None:
        """Choose `path` as the user would: `chosen` is emitted. None is a dialog that was cancelled."""
        if path:
            add_recent_file(self._key, path)
            self.show_path(path)
            self.chosen.emit(self.path)

    def show_path(self, path: Path | None) -> None:
        """Show `path` as the choice, without a signal."""
        self.path = path.absolute() if path else None
        paths = filter(None, [self.path, *recent_files(self._key)])
        self._recent.show_paths({each: f"{each.name}  ({each.parent.name})" for each in paths}, self.path)

    def browse(self) -> None:
        self._browse_button.click()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(len(dropped_paths(event.mimeData())) == 1)

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, so that the file manager is not kept waiting while a question is asked.
        QTimer.singleShot(0, self, partial(self.set_path, dropped_paths(event.mimeData())[0]))
