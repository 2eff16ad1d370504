"""The Properties tab and its three pages."""

from pathlib import Path

from PySide6.QtWidgets import QTabWidget

from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.widgets import GAP, column
from collaudo.ui.properties.functions_page import FunctionsPage
from collaudo.ui.properties.laws_page import LawsPage
from collaudo.ui.properties.sql_page import SqlPage
from collaudo.ui.tab import Tab


class PropertiesTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.laws = LawsPage(context)
        self.functions = FunctionsPage(context)
        self.sql = SqlPage(context)
        self.pages = QTabWidget(documentMode=True)
        self.pages.setAccessibleName(tr("Kinds of check"))
        self.pages.addTab(self.laws, tr("Laws"))
        self.pages.addTab(self.functions, tr("Two functions"))
        self.pages.addTab(self.sql, tr("Two SQL queries"))
        self.setLayout(column(self.pages, margin=GAP))

    def save(self) -> None:
        self.laws.save()
        self.sql.save()

    def open_file(self, path: Path) -> bool:
        python = self.functions if self.pages.currentWidget() is self.functions else self.laws
        page = python if path.suffix.lower() == ".py" else self.sql
        if taken := page.open_file(path):
            self.pages.setCurrentWidget(page)
        return taken


def create(context: Context) -> Tab:
    return PropertiesTab(context)
