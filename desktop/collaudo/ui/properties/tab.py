"""The Properties tab and its three pages."""

from pathlib import Path

from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import GAP, column
from collaudo.ui.tab import Tab, Tabs


class PropertiesTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        titles = {"laws": tr("Laws"), "functions": tr("Two functions"), "sql": tr("Two SQL queries")}
        self.pages = Tabs(context, "properties/page", "collaudo.ui.properties.{name}_page:{Name}Page", titles)
        self.pages.get(self.pages.current_name())
        self.setLayout(column(self.pages, margin=GAP))

    def activated(self) -> None:
        self.pages.enter()

    def open_file(self, path: Path) -> bool:
        python = "functions" if self.pages.current_name() == "functions" else "laws"
        name = {".py": python, ".sql": "sql"}.get(path.suffix.lower())
        return name is not None and self.pages.open(name).open_file(path)
