"""The Profile's card for each class: its stars, the robots that are beaten, and the next one."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QScrollArea, QSizePolicy

from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.history import History
from collaudo.game.library import GameClass, Library
from collaudo.game.next_goal import next_robot
from collaudo.game.personas import persona
from collaudo.game.stars import MOST_STARS
from collaudo.ui.kit.layout import GAP, panel
from collaudo.ui.kit.theme import colours
from collaudo.ui.kit.widgets import plain_tip
from collaudo.ui.profile.faces import paint_face
from collaudo.ui.profile.star_row import paint_star

COLUMNS = 6
SCREENFUL = 4 * COLUMNS
MOST_FACES = 5
_MOST_WORDS = 40


class ClassTile(QPushButton):
    def __init__(self, game_class: GameClass, history: History) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.setAutoDefault(True)  # so that Enter presses it
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._class = game_class
        self.stars = {
            robot.name: history.stars.get((game_class.name, robot.name), 0) for robot in game_class.robots
        }
        self.next = next_robot(game_class, history)
        prizes = {name: wording.prizes(history, (game_class.name, name)) for name in self.stars}
        lines = [
            f"{wording.star_text(n)} {persona(name).name}  {prizes[name]}" for name, n in self.stars.items()
        ]
        self.setAccessibleName(tr(game_class.title))
        self.setAccessibleDescription("; ".join(lines))
        self.setToolTip(plain_tip("\n".join([tr(game_class.title), tr(game_class.description), *lines])))

    def sizeHint(self) -> QSize:
        return QSize(140, 4 * self.fontMetrics().height() + GAP)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, line = colours(), self.fontMetrics().height()
        inset = GAP if self.height() < 7 * line else 1.5 * GAP
        area = QRectF(self.rect()).adjusted(inset, inset - 3, -inset, 2 - inset)
        won, most = sum(self.stars.values()), MOST_STARS * len(self.stars)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            self._write(painter, area, tr(self._class.title), theme.text)
            painter.setFont(self.font())
            area.setTop(area.top() + line + 2)
            if not won or area.height() > 4.5 * line:
                self._write(painter, area, self._class.difficulty.label, theme.muted)
                if won:
                    self._write(painter, area, f"★ {won}/{most}", theme.warning, Qt.AlignmentFlag.AlignRight)
                area.setTop(area.top() + line + 2)
            if won:
                self._draw_robots(painter, area)
            else:
                self._write(painter, area, f"{tr('Start')} ›", theme.accent, Qt.AlignmentFlag.AlignBottom)
                self._describe(painter, area.adjusted(0, 2, 0, -line - 2))

    def _describe(self, painter: QPainter, area: QRectF) -> None:
        """As many words as fit. The tooltip has them all."""
        text, flags = tr(self._class.description), Qt.TextFlag.TextWordWrap
        words = text.split()[:_MOST_WORDS]
        while text and painter.boundingRect(area, flags, text).height() > area.height():
            words = words[:-1]
            text = f"{' '.join(words)}…" if words else ""
        painter.setPen(QColor(colours().text))
        painter.drawText(area, flags, text)

    def _write(
        self,
        painter: QPainter,
        area: QRectF,
        text: str,
        colour: str,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    ) -> None:
        painter.setPen(QColor(colour))
        fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
        painter.drawText(area, align, fitted)

    def _draw_robots(self, painter: QPainter, area: QRectF) -> None:
        """The strongest that are beaten, each over its stars, and then the next as a shadow."""
        shown = [
            name for name, count in self.stars.items() if count or (self.next and name == self.next.name)
        ]
        width = area.width() / MOST_FACES
        star = width / 3.6
        face = min(width - 4, area.height() - star - 2)
        top = area.bottom() - face - star - 2
        for place, name in enumerate(shown[-MOST_FACES:]):
            middle, count = area.left() + (place + 0.5) * width, self.stars[name]
            painter.setOpacity(1 if count else 0.3)
            paint_face(painter, QRectF(middle - face / 2, top, face, face), name)
            for number in range(count):
                left = middle + (number - count / 2) * star
                paint_star(painter, QRectF(left, area.bottom() - star, star, star), lit=True)


class ClassTiles(QScrollArea):
    chosen = Signal(str, str)
    """A class, and the robot of it to play next."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Classes"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tiles: dict[str, ClassTile] = {}

    def show_history(self, library: Library, history: History) -> None:
        self._history, self._waiting, self.tiles = history, list(library.classes), {}
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        for place in range(COLUMNS):
            self._grid.setColumnStretch(place, 1)
        self.setWidget(panel(self._grid))
        self._add_tiles()

    def _add_tiles(self) -> None:
        """A screenful at a time, so that a large library does not stall the window."""
        classes, self._waiting = self._waiting[:SCREENFUL], self._waiting[SCREENFUL:]
        for game_class in classes:
            tile = ClassTile(game_class, self._history)
            duel = game_class.name, tile.next.name if tile.next else ""
            tile.clicked.connect(lambda _=False, duel=duel: self.chosen.emit(*duel))
            self._grid.addWidget(tile, *divmod(len(self.tiles), COLUMNS))
            self.tiles[game_class.name] = tile
        if self._waiting:
            QTimer.singleShot(1, self, self._add_tiles)
