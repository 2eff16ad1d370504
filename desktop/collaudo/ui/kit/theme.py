"""The light and the dark look: every colour, in one place."""

import sys
from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from collaudo.base.folders import shipped
from collaudo.base.settings import Theme


class Colours(NamedTuple):
    """The defaults are the light look."""

    window: str = "#f2f4f8"
    surface: str = "#ffffff"
    border: str = "#dadee7"
    outline: str = "#aab1c0"
    text: str = "#1b2130"
    muted: str = "#565f72"
    disabled: str = "#9199a8"
    accent: str = "#3450c8"
    fill: str = "#3450c8"
    fill_hover: str = "#2840a6"
    selection: str = "#dde4fb"
    robot: str = "#c26a1a"
    success: str = "#14692f"
    warning: str = "#805400"
    error: str = "#b3221a"
    # Coverage: pale behind code, strong behind line numbers.
    full: str = "#dcf5e1"
    partial: str = "#fff3bf"
    none: str = "#ffe0dd"
    full_strong: str = "#9fe0b0"
    partial_strong: str = "#fadb62"
    none_strong: str = "#ffa9a1"
    # Syntax.
    keyword: str = "#7a2bb0"
    string: str = "#0f5f70"
    number: str = "#97400a"
    comment: str = "#565f72"
    definition: str = "#2443bd"


LIGHT = Colours()
DARK = Colours(
    window="#15181f",
    surface="#1e222c",
    border="#323847",
    outline="#566075",
    text="#e8ebf2",
    muted="#a9b1c3",
    disabled="#6a7386",
    accent="#93a9ff",
    fill="#4560d8",
    fill_hover="#3a52c0",
    selection="#2f3b66",
    robot="#eda35c",
    success="#72d993",
    warning="#f0c75a",
    error="#ff9c94",
    full="#1b3a28",
    partial="#433a14",
    none="#4b2326",
    full_strong="#21663b",
    partial_strong="#75600c",
    none_strong="#9a3136",
    keyword="#d9adff",
    string="#84d8e6",
    number="#ffb987",
    comment="#a9b1c3",
    definition="#a3b6ff",
)


class Look(QObject):
    """The colours in use. A widget that paints by itself connects to `changed`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self._theme: Theme | None = None
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def use(self, theme: Theme) -> None:
        if theme == self._theme:
            return
        if self._theme is None:
            font = QApplication.font()
            font.setPointSizeF(max(font.pointSizeF(), 10 if sys.platform == "win32" else 9.5))
            QApplication.setFont(font)
        self._theme = theme
        # This makes the title bar and the system's dialogs match.
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        QApplication.styleHints().setColorScheme(schemes.get(theme, Qt.ColorScheme.Unknown))
        self._apply()

    def _apply(self) -> None:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.colours = (
            DARK if self._theme == "dark" or (self._theme == "system" and system_is_dark) else LIGHT
        )
        QApplication.setPalette(_palette(self.colours))
        self.changed.emit()


@cache
def look() -> Look:
    return Look()


def colours() -> Colours:
    return look().colours


@cache
def code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    if sys.platform == "win32":
        font.setFamily("Consolas")
    font.setPointSizeF(QApplication.font().pointSizeF() + 0.5)
    return font


def icon(name: str) -> QIcon:
    return QIcon(str(shipped("resources") / "icons" / f"{name}.svg"))


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.surface), QColor(colours.window))
    role = QPalette.ColorRole
    texts = role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText
    for colour, roles in [
        (colours.text, texts),
        (colours.surface, (role.Base, role.ToolTipBase)),
        (colours.window, (role.AlternateBase,)),
        (colours.selection, (role.Highlight,)),
        (colours.accent, (role.Link, role.LinkVisited, role.Accent)),
        (colours.muted, (role.PlaceholderText,)),
    ]:
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.disabled))
    return palette


def style_sheet() -> str:
    """For the window, not the application: Qt styles a widget anew each time that it or an ancestor gets a
    parent under a style sheet, and this way a tab is styled only once, when it is complete."""
    resources = shipped("resources")
    size = QApplication.font().pointSizeF()
    return Template((resources / "theme.qss").read_text(encoding="utf-8")).substitute(
        colours()._asdict(),
        icons=(resources / "icons").as_posix(),
        title_size=size * 1.6,
        heading_size=size * 1.1,
        code_family=code_font().family(),
    )
