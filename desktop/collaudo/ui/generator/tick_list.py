"""The functions, classes and methods of a module, each with a box to tick."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from collaudo.base.language import tr

if TYPE_CHECKING:
    from collaudo.search.targets import Target

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_LINE = Qt.ItemDataRole.UserRole


class TickList(QTreeWidget):
    """Ticking a class ticks its methods. Private ones start unticked."""

    line_chosen = Signal(int)
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setUniformRowHeights(True)
        self.setHeaderHidden(True)
        self.setAccessibleName(tr("What to test"))
        self._leaves: dict[str, QTreeWidgetItem] = {}
        self._public: set[str] = set()
        self.currentItemChanged.connect(self._announce)
        # Once, however many boxes one click ticks.
        settled = QTimer(self, singleShot=True)
        settled.timeout.connect(self.changed)
        self.itemChanged.connect(lambda: settled.start())

    def set_targets(self, targets: Sequence["Target"], keep_ticks: bool = False) -> None:
        earlier = {name: item.checkState(0) for name, item in self._leaves.items()} if keep_ticks else {}
        self._leaves = {}
        self.clear()
        self._public = {target.name for target in targets if not target.private}
        items: dict[str, QTreeWidgetItem] = {}
        for target in targets:
            owner, _, name = target.name.rpartition(".")
            parent = items.get(owner)
            item = items[target.name] = QTreeWidgetItem(parent or self, [name if parent else target.name])
            item.setData(0, _LINE, target.line)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            item.setCheckState(0, earlier.get(target.name, _UNTICKED if target.private else _TICKED))
        self._leaves = {name: item for name, item in items.items() if not item.childCount()}
        self.expandAll()

    def ticked(self) -> list[str]:
        return [name for name, item in self._leaves.items() if item.checkState(0) is _TICKED]

    def tick_only(self, names: Collection[str]) -> None:
        for name, item in self._leaves.items():
            item.setCheckState(0, _TICKED if name in names else _UNTICKED)

    def tick_public(self) -> None:
        self.tick_only(self._public)

    def only(self) -> tuple[str, ...]:
        """The ticked names, and each class whose public methods are all ticked, for its constructor."""
        ticked = self.ticked()
        left_out = (self._public & set(self._leaves)) - set(ticked)
        classes = {name.rpartition(".")[0] for name in ticked} - {
            name.rpartition(".")[0] for name in left_out
        }
        return (*sorted(classes - {""}), *ticked)

    def _announce(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self.line_chosen.emit(item.data(0, _LINE))
