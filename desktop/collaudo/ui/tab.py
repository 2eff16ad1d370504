"""What the window asks of a tab. A tab is a package here, whose `tab.py` has `create(context) -> Tab`."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from collaudo.ui.context import Context


class Tab(QWidget):
    def __init__(self, context: "Context") -> None:
        super().__init__()
        self.context = context

    def activated(self) -> None:
        """The tab has come to the front."""

    def save(self) -> None:
        """Store the user's work now: the window is closing, or something unexpected has happened."""

    def may_close(self) -> bool:
        """Ask the user whatever must be asked before the window closes. False keeps it open."""
        return True

    def open_file(self, path: Path) -> bool:
        """Take a file or folder that was dropped or opened, or decline it so that another tab is asked."""
        return False
