"""The list in the course dialog that shows which files go in and which stay, with ticks to change it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from collaudo.base.language import tr
from collaudo.lab.file_roles import FileRole, ListedFile
from collaudo.ui.kit.theme import colours
from collaudo.ui.kit.widgets import plain_tip

_WORTH_A_LOOK = (FileRole.PDF, FileRole.NEEDED_SOLUTION, FileRole.ONLY_NAMED)


class CourseFilesView(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Files in the course"))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHeaderLabels([tr("File"), tr("Goes in"), tr("Why")])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.files: list[ListedFile] = []
        self._choices: dict[Path, bool] = {}  # The teacher's ticks, which outlast a change of the list.
        self.itemChanged.connect(self._take_tick)

    def show_files(self, files: list[ListedFile]) -> None:
        """Those that the teacher should look at come first, so that a long list cannot hide them."""
        files = sorted(files, key=lambda file: (file.role not in _WORTH_A_LOOK, file.role.is_required))
        self.files = [replace(file, goes_in=self._choices.get(file.path, file.goes_in)) for file in files]
        self.clear()
        for file in self.files:
            self._fill(QTreeWidgetItem(self), file)

    def _fill(self, item: QTreeWidgetItem, file: ListedFile) -> None:
        with QSignalBlocker(self):
            item.setText(0, file.name)
            item.setToolTip(0, plain_tip(str(file.path)))
            item.setText(1, tr("Yes") if file.goes_in else tr("No"))
            item.setText(2, file.reason)
            if not file.role.is_required:
                item.setCheckState(1, Qt.CheckState.Checked if file.goes_in else Qt.CheckState.Unchecked)
            if file.role in _WORTH_A_LOOK:
                item.setForeground(2, QColor(colours().warning))

    def _take_tick(self, item: QTreeWidgetItem) -> None:
        index = self.indexOfTopLevelItem(item)
        file = replace(self.files[index], goes_in=item.checkState(1) == Qt.CheckState.Checked)
        self.files[index] = file
        self._choices[file.path] = file.goes_in
        self._fill(item, file)
