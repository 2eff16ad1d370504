"""What came of comparing two SQL queries: the tables and both results, side by side."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QStackedWidget, QTabWidget, QWidget

from collaudo.base.language import tr
from collaudo.sql import wording
from collaudo.sql.messages import Comparison, Counterexample, Grid
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.table import Cell, Table
from collaudo.ui.kit.widgets import MARGIN, EmptyState, button, card, column, label, panel, row, set_role

SHOWN_ROWS = 200
MARK = "≠"


class SqlResult(QStackedWidget):
    schema_adopted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.grids: list[Table] = []
        """The tables of the counterexample, then the results of A and B."""
        self._schema = ""
        self._empty = EmptyState("", "")
        self.headline = label(wrap=True)
        self.remarks = label(role="muted", wrap=True)
        self.script = CodeEditor(tr("Script"), "sql", read_only=True)
        self.copy_button = button(
            tr("Copy script"), lambda: QApplication.clipboard().setText(self.script.text())
        )
        self.adopt_button = button(
            tr("Edit the inferred schema"),
            lambda: self.schema_adopted.emit(self._schema),
            tip=tr("Add keys or NOT NULL, or change a type"),
        )
        self._data = QScrollArea(widgetResizable=True)
        self._data.setFrameShape(QFrame.Shape.NoFrame)
        self._data.setAccessibleName(tr("Data and results"))
        self._views = QTabWidget(documentMode=True)
        self._views.tabBar().setAccessibleName(tr("Result"))
        self._views.addTab(self._data, tr("Data and results"))
        self._views.addTab(self.script, tr("Script"))
        heading = row()
        heading.addLayout(column(self.headline, self.remarks, gap=2), 1)
        heading.addLayout(column(row(self.adopt_button, self.copy_button), None))
        body = column(heading)
        body.addWidget(self._views, 1000)
        body.addStretch(1)
        self.addWidget(card("", self._empty))
        self.addWidget(card("", body))
        self.clear()

    def clear(self) -> None:
        advice = tr("Write two queries, or just two WHERE conditions, and press Compare (F5).")
        self._empty.set_text(tr("Do they give the same result on any data?"), advice)
        self.setCurrentIndex(0)

    def show_waiting(self) -> None:
        self._empty.set_text(tr("Looking for a difference…"), tr("Both queries run on many made-up tables."))
        self.setCurrentIndex(0)

    def show_error(self, message: str) -> None:
        self._say(message[:600], "error", "")
        for widget in self._views, self.copy_button, self.adopt_button:
            widget.hide()

    def show_comparison(self, comparison: Comparison) -> None:
        example = comparison.counterexample
        marks = tr("The rows marked {mark} are the difference.", mark=MARK)
        remarks = marks if example else " ".join(wording.remarks(comparison))
        self._say(wording.verdict(comparison), "error" if example else "success", remarks)
        self._schema = comparison.schema
        self.script.set_text(wording.reproduction(comparison))
        self.adopt_button.setVisible(comparison.inferred and bool(comparison.schema))
        self.copy_button.show()
        self.grids = []
        self._data.setWidget(self._side_by_side(example) if example else QWidget())
        self._views.setTabText(1, tr("Script") if example else tr("What was compared"))
        self._views.setTabVisible(0, example is not None)
        self._views.setCurrentIndex(0 if example else 1)
        self._views.show()

    def _say(self, headline: str, role: str, remarks: str) -> None:
        self.headline.setText(headline)
        set_role(self.headline, role)
        self.remarks.setText(remarks)
        self.setCurrentIndex(1)

    def _side_by_side(self, example: Counterexample) -> QWidget:
        """Many tables scroll sideways, and the two results stay in view."""
        tables = QScrollArea(widgetResizable=True)
        tables.setFrameShape(QFrame.Shape.NoFrame)
        tables.setAccessibleName(tr("Tables"))
        tables.setWidget(self._strip([(tr("Table {name}", name=g.name), g) for g in example.tables], 480))
        if not example.tables:
            tables.hide()
        results = self._strip([(tr("Result of A"), example.left), (tr("Result of B"), example.right)], 180)
        both = row(gap=2 * MARGIN)
        both.addWidget(tables, 3)
        both.addWidget(results, 2)
        return panel(both)

    def _strip(self, titled: list[tuple[str, Grid]], widest: int) -> QWidget:
        layout = row(margin=4)
        for title, grid in titled:
            table = _table(title, grid)
            header = table.header()
            widths = (
                max(header.sectionSizeHint(n), table.sizeHintForColumn(n)) for n in range(header.count())
            )
            table.setMinimumWidth(min(max(sum(width + MARGIN for width in widths) + MARGIN, 140), widest))
            self.grids.append(table)
            left_out = len(grid.rows) - SHOWN_ROWS
            more = [label(tr("and {count} more rows", count=left_out), "muted")] if left_out > 0 else []
            layout.addLayout(column(label(title, "heading"), table, *more, gap=4), 1)
        return panel(layout)


def _table(title: str, grid: Grid) -> Table:
    unmatched = set(grid.unmatched)
    marked = [""] if unmatched else []
    table = Table(title, [*marked, *grid.columns], tr("No rows"))
    table.setSortingEnabled(False)  # The order of the rows may be the difference.
    rows = []
    for index, values in enumerate(grid.rows[:SHOWN_ROWS]):
        role = "error" if index in unmatched else ""
        cells = [
            Cell(wording.literal(value), role=role or ("muted" if value is None else "")) for value in values
        ]
        rows.append([Cell(MARK if role else "", role=role) for _ in marked] + cells)
    table.set_rows(rows)
    return table
