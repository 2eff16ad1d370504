"""The table of a project's source files with their figures, the weakest first."""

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
        self.weakest: Path | None = None

    def show_files(
        self, files: Sequence[Path], figures: Mapping[Path, Figures], current: Path | None
    ) -> None:
        # What all the paths begin with tells them apart no better, and takes the room.
        shared = min((len(_shared_parts(path, files[0])) for path in files), default=0)

        def cells(path: Path) -> list[object]:
            own = figures.get(path, {})
            tip = "\n".join([str(path), *(f"{tr(METRICS[key].title)}: {one}" for key, one in own.items())])
            return [Cell("/".join(path.parts[shared:]), tip=tip), *(_cell(own.get(key)) for key in _SHOWN)]

        scrolled = self.verticalScrollBar().value()
        ordered = sorted(files, key=lambda path: _strength(figures.get(path, {})))
        self.weakest = next(iter(ordered), None)
        self.set_items(ordered, cells)
        self.turn_to(current)
        self.verticalScrollBar().setValue(scrolled)

    def turn_to(self, path: Path | None) -> None:
        with QSignalBlocker(self):
            self.select(path)


def _shared_parts(path: Path, other: Path) -> tuple[str, ...]:
    return next((folder.parts for folder in path.parents if folder in other.parents), ())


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
