"""The comparison at the bottom right of the match: three figures as a race, and all the others on request."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolTip, QWidget

from collaudo.base.language import phrase, tr
from collaudo.game.personas import persona
from collaudo.measure.metrics import METRICS
from collaudo.measure.results import Figure
from collaudo.ui.kit.charts import BarPair, PairedBars
from collaudo.ui.kit.layout import GAP, column, row
from collaudo.ui.kit.theme import colours
from collaudo.ui.kit.widgets import button, plain_tip
from collaudo.ui.profile.faces import paint_face

BUGS = "strong_mutation"
_LANES = {
    "instruction": (phrase("Coverage"), phrase("It decides the match and the first badge.")),
    "weak_mutation": (phrase("Weak mutation"), phrase("It decides the second badge.")),
    BUGS: (phrase("Bugs caught"), phrase("It decides the second and the third star.")),
}
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Lane(NamedTuple):
    title: str
    meaning: str
    player: Figure | None
    robot: Figure | None

    @property
    def length(self) -> int:
        return max(1, *(side.total or 0 if side else 0 for side in (self.player, self.robot)))


class RaceTrack(QWidget):
    """In each lane, the player's bar runs towards the robot's face."""

    def __init__(self, robot_id: str) -> None:
        super().__init__()
        self.lanes: list[Lane] = []
        self._robot_id = robot_id
        self._padding = 0
        self.setAccessibleName(tr("Metrics"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_lanes(self, lanes: list[Lane]) -> None:
        self.lanes = lanes
        self.setAccessibleDescription("; ".join(f"{lane.title}: {self._in_words(lane)}" for lane in lanes))
        self.update()

    def set_padding(self, pixels: int) -> None:
        self._padding = pixels
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(300, len(_LANES) * (self.fontMetrics().height() + self._padding))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            lane = self.lanes[min(event.y() * len(_LANES) // self.height(), len(_LANES) - 1)]
            tip = f"{lane.title}: {self._in_words(lane)}\n{lane.meaning}"
            QToolTip.showText(event.globalPos(), plain_tip(tip), self)
            return True
        return super().event(event)

    def _in_words(self, lane: Lane) -> str:
        player, robot = _count(lane.player), _count(lane.robot)
        return tr("you {player}, the robot {robot}", player=player, robot=robot) if self._robot_id else player

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width_of = colours(), self.fontMetrics().horizontalAdvance
        height = self.height() / len(_LANES)
        titles = max(width_of(lane.title) for lane in self.lanes) + GAP
        number = width_of("0" * max(3, *(len(str(lane.length)) for lane in self.lanes))) + 4
        between = f" {tr('vs')} " if self._robot_id else " / "
        length = self.width() - titles - 2 * number - width_of(between) - GAP
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)

            def write(x: float, top: float, width: float, text: str, colour: str, align: int = _LEFT) -> None:
                painter.setPen(QColor(colour))
                painter.drawText(QRectF(x, top, width, height), align, text)

            for place, lane in enumerate(self.lanes):
                top, x = place * height, titles + length + GAP
                has_caught_up = lane.player and lane.robot and lane.player.covered >= lane.robot.covered
                colour = theme.success if has_caught_up else theme.accent
                write(0, top, titles, lane.title, theme.text)
                self._draw_lane(painter, QRectF(titles, top, length, height), lane, colour)
                write(x, top, number, _count(lane.player), colour, _RIGHT)
                write(x + number, top, width_of(between) + 2, between, theme.muted)
                total = str(lane.length) if lane.player else "–"
                other = _count(lane.robot) if self._robot_id else total
                write(x + number + width_of(between), top, number, other, theme.text)

    def _draw_lane(self, painter: QPainter, area: QRectF, lane: Lane, colour: str) -> None:
        face = area.height()
        track = QRectF(area.left(), area.center().y() - face / 4, area.width() - face / 2, face / 2)
        painter.setPen(Qt.PenStyle.NoPen)
        covered = lane.player.covered if lane.player else 0
        for share, fill in (1, colours().border), (covered / lane.length, colour):
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(track.adjusted(0, 0, track.width() * (share - 1), 0), face / 4, face / 4)
        if lane.robot:
            middle = track.left() + track.width() * lane.robot.covered / lane.length
            paint_face(painter, QRectF(middle - face / 2, area.top(), face, face), self._robot_id)


def _count(figure: Figure | None) -> str:
    return str(figure.covered) if figure else "–"


class RacePanel(QFrame):
    def __init__(self, robot_id: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.race = RaceTrack(robot_id)
        self.bars = PairedBars(tr("All metrics"), tr("You"), persona(robot_id).name)
        self.bars.hide()
        self.more = button(tr("More"), quiet=True, tip=tr("All metrics"))
        self.more.setCheckable(True)
        self.more.toggled.connect(self.bars.setVisible)
        layout = column(self.bars, row(self.race, self.more))
        layout.setContentsMargins(GAP, 3, GAP, 3)
        self.setLayout(layout)

    def show_figures(self, player: Mapping[str, Figure], robot: Mapping[str, Figure]) -> None:
        self.race.set_lanes(
            [
                Lane(tr(title), f"{tr(METRICS[key].meaning)} {tr(stake)}", player.get(key), robot.get(key))
                for key, (title, stake) in _LANES.items()
            ]
        )
        self.bars.set_rows(
            [
                BarPair(tr(title), player.get(key), robot.get(key), tr(meaning))
                for key, (title, meaning) in METRICS.items()
                if key != BUGS
            ]
        )
        self.bars.setMinimumHeight(self.bars.minimumSizeHint().height())
