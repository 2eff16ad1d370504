"""Drawing a robot's face."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from collaudo.base.folders import shipped
from collaudo.game.personas import persona


def _file(robot_id: str) -> str:
    return str(shipped("resources") / "badges" / "faces" / f"{persona(robot_id).face}.svg")


@cache
def _drawing(robot_id: str) -> QSvgRenderer:
    return QSvgRenderer(_file(robot_id))


@cache
def face_icon(robot_id: str) -> QIcon:
    icon = QIcon(_file(robot_id))
    icon.addFile(_file(robot_id), mode=QIcon.Mode.Selected)  # or Qt would tint it
    return icon


def paint_face(painter: QPainter, area: QRectF, robot_id: str) -> None:
    _drawing(robot_id).render(painter, area)


class Face(QWidget):
    def __init__(self, robot_id: str, size: int) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.set_robot(robot_id)

    def set_robot(self, robot_id: str) -> None:
        self._robot_id = robot_id
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_face(painter, QRectF(self.rect()), self._robot_id)
