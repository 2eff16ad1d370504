"""The table of a project's source files with their figures, the weakest first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker

from collaudo.base.language import tr
from collaudo.measure.metrics import METRICS
from collaudo.measure.results import Figure
from collaudo.ui.kit.table import Cell, TableView

Figures = Mapping[str, Figure]

_SHOWN = "line", "strong_mutation"


class FileTable(TableView):
    def __init__(self) -> None:
        headers = [tr("File"), tr("Lines"), tr("Bugs caught")]
        super().__init__(tr("Source files"), headers, tr("There is no Python file here, apart from tests."))
        self.weakest_first: list[Path] = []

    def show_files(
        self, files: Sequence[Path], figures: Mapping[Path, Figures], current: Path | None
    ) -> None:
        names = Counter(path.name for path in files)

        def cells(path: Path) -> list[object]:
            own = figures.get(path, {})
            tip = "\n".join([str(path), *(f"{tr(METRICS[key].title)}: {one}" for key, one in own.items())])
            # The name comes first, since a narrow column cuts off the end.
            name = path.name if names[path.name] == 1 else f"{path.name} ({path.parent.name})"
            return [Cell(name, tip=tip), *(_cell(own.get(key)) for key in _SHOWN)]

        scrolled = self.verticalScrollBar().value()
        ordered = sorted(files, key=lambda path: _strength(figures.get(path, {})))
        self.weakest_first = ordered
        self.set_items(ordered, cells)
        self.turn_to(current)
        self.verticalScrollBar().setValue(scrolled)

    def turn_to(self, path: Path | None) -> None:
        with QSignalBlocker(self):
            self.select(path)


def _strength(figures: Figures) -> float:
    """The lower of the shares that are shown. A file with nothing to cover comes last."""
    shown = [figures[key] for key in _SHOWN if key in figures]
    return min((figure.share for figure in shown if figure.total), default=2)


def _cell(figure: Figure | None) -> Cell | None:
    if figure is None:
        return None
    if not figure.total:
        return Cell(str(figure), sort=2, role="muted")
    role = "success" if figure.covered == figure.total else "" if figure.covered else "error"
    tip = f"{figure.covered}/{figure.total}"
    return Cell(str(figure), sort=figure.share, role=role, tip=tip)
