"""The manual: the pages of `docs/`, in a window of their own."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor, QTextFormat
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QWidget

from collaudo.base.folders import shipped
from collaudo.base.language import tr
from collaudo.ui.kit.table import Table
from collaudo.ui.kit.widgets import MARGIN, column, splitter

_FIRST = ["student", "teacher", "lab"]


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Collaudo's manual"))
        self.resize(parent.size() * 0.85)
        paths = sorted(
            shipped("docs").glob("*.md"), key=lambda path: ([*_FIRST, path.stem].index(path.stem), path)
        )
        self._texts = {path: path.read_text(encoding="utf-8") for path in paths}
        self.search = QLineEdit(placeholderText=tr("Search the manual"))
        self.search.setAccessibleName(tr("Search the manual"))
        self.contents = Table(tr("Contents"), [tr("Contents")], tr("Not found"))
        self.contents.setHeaderHidden(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = QTextBrowser(openExternalLinks=True, searchPaths=[str(shipped("docs"))])
        self.page.setAccessibleName(tr("Manual"))
        self.page.document().setDocumentMargin(2 * MARGIN)
        panes = splitter("manual", column(self.search, self.contents), self.page, shares=(1, 3))
        self.setLayout(column(panes, margin=MARGIN))
        self.page.sourceChanged.connect(self._space_out)
        self.contents.selected.connect(self._show)
        self.search.textChanged.connect(self._list_pages)
        self.search.returnPressed.connect(lambda: self.page.find(self.search.text()))
        QShortcut(QKeySequence("Ctrl+F"), self, self.search.setFocus)
        self._list_pages()

    def show_page_about(self, tab: str) -> None:
        """A tab's page is the one whose name begins like the tab's."""
        for path in self._texts:
            if path.stem[:4] == tab[:4]:
                self.contents.select(path)
                break
        self.show()
        self.raise_()
        self.activateWindow()

    def _list_pages(self) -> None:
        wanted = self.search.text().casefold()
        pages = {path: text for path, text in self._texts.items() if wanted in text.casefold()}
        self.contents.set_rows(
            [[text.partition("\n")[0].lstrip("# ")] for text in pages.values()], keys=pages
        )
        self.contents.select(next(iter(pages), None))

    def _show(self, path: Path) -> None:
        self.page.setSource(QUrl.fromLocalFile(path))
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.page.find(self.search.text())

    def _space_out(self) -> None:
        """Qt sets Markdown's headings tight against the text, and lets lines of code run off the page."""
        block = self.page.document().begin().next()
        while block.isValid():
            style = block.blockFormat()
            if style.headingLevel():
                style.setTopMargin(20)
                style.setBottomMargin(6)
            style.clearProperty(QTextFormat.Property.BlockNonBreakableLines)
            QTextCursor(block).setBlockFormat(style)
            block = block.next()
