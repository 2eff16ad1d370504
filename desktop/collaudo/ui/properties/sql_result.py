"""What came of comparing two SQL queries: the tables and both results, side by side."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QScrollArea

from collaudo.base.language import tr
from collaudo.sql import wording
from collaudo.sql.messages import QueryComparison, ShownTable
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import MARGIN, Pane, card, column, panel, row, tabs
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import Message, button, label, named

MARK = "≠"


class SqlResult(Pane):
    schema_adopted = Signal(str)

    def __init__(self) -> None:
        self.grids: list[TableView] = []
        """The tables of the counterexample, then the results of A and B."""
        self._schema = ""
        self.headline, self.remarks = Message(), Message()
        self.script = CodeEditor(tr("Script"), "sql", read_only=True)
        self.copy_button = button(
            tr("Copy script"), lambda: QApplication.clipboard().setText(self.script.text())
        )
        self.adopt_button = button(
            tr("Edit the inferred schema"),
            lambda: self.schema_adopted.emit(self._schema),
            tip=tr("Add keys or NOT NULL, or change a type"),
        )
        # Many tables scroll sideways, and the two results stay in view.
        self._tables = named(QScrollArea(widgetResizable=True), tr("Tables"))
        self._results = named(QScrollArea(widgetResizable=True), tr("Result"))
        data = row(gap=2 * MARGIN)
        data.addWidget(self._tables, 3)
        data.addWidget(self._results, 2)
        self._views = tabs(tr("Result"), {tr("Data and results"): panel(data), tr("Script"): self.script})
        heading = row(self.adopt_button, self.copy_button)
        heading.insertLayout(0, column(self.headline, self.remarks, gap=2), 1)
        body = column(heading)
        body.addWidget(self._views, 1)
        super().__init__(card("", body))

    def clear(self) -> None:
        advice = tr("Write two queries, or just two WHERE conditions, and press Compare (F5).")
        self.show_notice(tr("Do they give the same result on any data?"), advice)

    def show_comparison(self, comparison: QueryComparison) -> None:
        example = comparison.counterexample
        marks = tr("The rows marked {mark} are the difference.", mark=MARK)
        self.headline.say(wording.verdict(comparison), "error" if example else "success")
        said = [*([marks] if example else []), *wording.remarks(comparison)]
        self.remarks.say(" ".join(said), "muted", lines=8)
        self._schema = comparison.schema
        self.script.set_text(wording.reproduction(comparison))
        self.adopt_button.setVisible(comparison.inferred and bool(comparison.schema))
        self.grids = []
        if example:
            self._tables.setVisible(bool(example.tables))
            self._lay_out(
                self._tables, {tr("Table {name}", name=grid.name): grid for grid in example.tables}, 480
            )
            self._lay_out(
                self._results, {tr("Result of A"): example.left, tr("Result of B"): example.right}, 160
            )
        self._views.setTabText(1, tr("Script") if example else tr("What was compared"))
        self._views.setTabVisible(0, example is not None)
        self._views.setCurrentIndex(0 if example else 1)
        self.show_content()

    def _lay_out(self, area: QScrollArea, grids: dict[str, ShownTable], widest: int) -> None:
        strip = row(margin=4)
        area.setWidget(content := panel(strip))
        for widget in content, area.viewport():
            widget.setAutoFillBackground(False)
        for title, grid in grids.items():
            table = _table(title, grid)
            strip.addLayout(column(label(title, "heading"), table, gap=4), 1)
            table.setMinimumWidth(min(max(sum(table.column_needs()) + MARGIN, 140), widest))
            self.grids.append(table)


def _table(title: str, grid: ShownTable) -> TableView:
    unmatched = set(grid.unmatched)

    def cells(index: int) -> list[Cell]:
        role = "error" if index in unmatched else ""
        marks = [Cell(MARK if role else "", role=role)] if unmatched else []
        null_role = role or "muted"
        values = grid.rows[index]
        return marks + [
            Cell(wording.literal(each), role=null_role if each is None else role) for each in values
        ]

    table = TableView(title, ["", *grid.columns] if unmatched else grid.columns, tr("No rows"))
    table.setSortingEnabled(False)  # The order of the rows may be the difference.
    table.set_items(range(len(grid.rows)), cells)
    return table
