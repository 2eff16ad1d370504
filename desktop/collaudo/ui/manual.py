"""The manual: the pages of `docs/`, in a window of their own."""

import re

from markdown_it import MarkdownIt
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QWidget

from collaudo.base.folders import shipped
from collaudo.base.language import tr
from collaudo.ui.kit.layout import MARGIN, column, splitter
from collaudo.ui.kit.table import TableView
from collaudo.ui.kit.theme import code_font, colours
from collaudo.ui.kit.widgets import named

_FIRST = ["student", "teacher", "lab"]


def _style_sheet() -> str:
    theme = colours()
    return f"""
        h2, h3 {{ margin-top: 22px; margin-bottom: 4px; }}
        p, li {{ line-height: 120%; }}
        code, pre {{ font-family: "{code_font().family()}"; color: {theme.string}; }}
        pre {{ background: {theme.window}; white-space: pre-wrap; }}
        table {{ border-collapse: collapse; margin-top: 8px; }}
        td, th {{ border: 1px solid {theme.border}; padding: 4px 8px; text-align: left; }}
    """


def _anchored(heading: re.Match[str]) -> str:
    """With the name by which links find it, as on GitHub."""
    name = re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading[2]).lower().replace(" ", "-")
    return f'{heading[1]}<a name="{name}">{heading[2]}</a>'


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Collaudo's manual"))
        self.resize(parent.size() * 0.85)
        texts = {path.stem: path.read_text(encoding="utf-8") for path in shipped("docs").glob("*.md")}
        self._texts = {name: texts[name] for name in [*_FIRST, *sorted(texts)] if name in texts}
        self.search = named(QLineEdit(placeholderText=tr("Search the manual")), tr("Search the manual"))
        self.contents = TableView(tr("Contents"), [tr("Contents")], tr("Not found"))
        self.contents.setHeaderHidden(True)
        self.page = QTextBrowser(openLinks=False, searchPaths=[str(shipped("docs"))])
        self.page.setAccessibleName(tr("Manual"))
        self.page.document().setDocumentMargin(2 * MARGIN)
        panes = splitter("manual", column(self.search, self.contents), self.page, shares=(1, 3))
        self.setLayout(column(panes, margin=MARGIN))
        self.page.anchorClicked.connect(self._follow)
        self.contents.selected.connect(self._show)
        self.search.textChanged.connect(self._list_pages)
        self.search.returnPressed.connect(lambda: self.page.find(self.search.text()))
        QShortcut("Ctrl+F", self, self.search.setFocus)
        self._list_pages()

    def show_page(self, name: str) -> None:
        self.contents.select(name)
        self.show()
        self.raise_()
        self.activateWindow()

    def _list_pages(self) -> None:
        wanted = self.search.text().casefold()
        pages = {name: text for name, text in self._texts.items() if wanted in text.casefold()}
        titles = [[text.partition("\n")[0].lstrip("# ")] for text in pages.values()]
        self.contents.set_rows(titles, keys=pages)
        self.contents.select(next(iter(pages), None))

    def _show(self, name: str) -> None:
        self.page.document().setDefaultStyleSheet(_style_sheet())
        page = MarkdownIt("js-default").render(self._texts[name]).replace("\n</code>", "</code>")
        self.page.setHtml(re.sub(r"(<h\d>)(.+)(?=</h)", _anchored, page))
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.page.find(self.search.text())

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            self.search.clear()
            self.contents.select(link.fileName().removesuffix(".md"))
            self.page.scrollToAnchor(link.fragment())
        else:
            QDesktopServices.openUrl(link)
