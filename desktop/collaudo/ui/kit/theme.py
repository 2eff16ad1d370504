"""The light and the dark look: every colour, in one place."""

import sys
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from collaudo.base.folders import shipped
from collaudo.base.settings import Theme


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    border: str
    outline: str
    text: str
    muted: str
    disabled: str
    accent: str
    fill: str
    fill_hover: str
    selection: str
    robot: str
    success: str
    warning: str
    error: str
    # Coverage: pale behind code, strong behind line numbers.
    full: str
    partial: str
    none: str
    full_strong: str
    partial_strong: str
    none_strong: str
    # Syntax.
    keyword: str
    string: str
    number: str
    comment: str
    definition: str


LIGHT = Colours(
    window="#f2f4f8",
    surface="#ffffff",
    border="#dadee7",
    outline="#aab1c0",
    text="#1b2130",
    muted="#565f72",
    disabled="#9199a8",
    accent="#3450c8",
    fill="#3450c8",
    fill_hover="#2840a6",
    selection="#dde4fb",
    robot="#c26a1a",
    success="#14692f",
    warning="#805400",
    error="#b3221a",
    full="#dcf5e1",
    partial="#fff3bf",
    none="#ffe0dd",
    full_strong="#9fe0b0",
    partial_strong="#fadb62",
    none_strong="#ffa9a1",
    keyword="#7a2bb0",
    string="#0f5f70",
    number="#97400a",
    comment="#565f72",
    definition="#2443bd",
)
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
            QApplication.setStyle("Fusion")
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
        asdict(colours()),
        icons=(resources / "icons").as_posix(),
        title_size=size * 1.6,
        heading_size=size * 1.1,
        code_family=code_font().family(),
    )
