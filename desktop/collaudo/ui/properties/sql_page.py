"""The page on which two SQL queries are compared."""

import re
from functools import partial
from pathlib import Path
from threading import Event

import msgspec
from PySide6.QtWidgets import QComboBox

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.sql.demos import DEMOS
from collaudo.sql.messages import DIALECT_NAMES, QueryComparison, QueryProgress, Request
from collaudo.store.records import EventKind
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import card, page_layout, row, splitter
from collaudo.ui.kit.task import Report, SearchTime, TaskBar
from collaudo.ui.kit.widgets import label, menu_button, named, run_button
from collaudo.ui.properties.page import Page
from collaudo.ui.properties.sql_result import SqlResult

DRAFT = "sql-queries/1"

_DIALECTS = list(DIALECT_NAMES)
_DEMO_TEXTS = frozenset(text for demo in DEMOS.values() for text in demo.texts.values())


class SqlPage(Page):
    ENGINE = "collaudo.sql.compare"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._not_typed = {"", *_DEMO_TEXTS}
        self._next_dropped = "A"
        titles = {"A": tr("Query A"), "B": tr("Query B"), "schema": tr("Schema (leave empty to infer it)")}
        self.editors = {part: CodeEditor(title, "sql") for part, title in titles.items()}
        self.result = SqlResult()
        self.dialect = named(QComboBox(), tr("Dialect"))
        self.dialect.addItems(list(DIALECT_NAMES.values()))
        self.seconds = SearchTime("sql/seconds", 5)
        self.demos = menu_button(
            tr("Demos"), {tr(title): partial(self._open_demo, demo) for title, demo in DEMOS.items()}
        )
        self.compare_button = run_button(
            tr("Compare"), self._compare, tr("Look for data on which they differ")
        )
        controls = self.demos, label(tr("Dialect")), self.dialect, self.seconds, self.compare_button
        inputs = splitter("sql-inputs", *(card(titles[part], self.editors[part]) for part in titles))
        panes = splitter("sql", inputs, self.result, vertical=True, shares=(1, 1))
        self.setLayout(page_layout(row(*controls, TaskBar(self.task)), panes))
        for editor in self.editors.values():
            editor.changed.connect(self._edited)
        self.dialect.activated.connect(self._edited)
        self.result.schema_adopted.connect(self.editors["schema"].replace_text)
        self.task.running_changed.connect(self.compare_button.setDisabled)
        self.task.stopped.connect(self.result.clear)
        self._open_draft()

    @property
    def request(self) -> Request:
        left, right, schema = (editor.text() for editor in self.editors.values())
        return Request(left, right, schema, _DIALECTS[self.dialect.currentIndex()])

    def open_file(self, path: Path) -> bool:
        """A file with CREATE TABLE is the schema; others are A and B in turn."""
        text = read_text(path)
        part = "schema" if re.search(r"\bcreate\s+table\b", text, re.IGNORECASE) else self._next_dropped
        if self._replace({part: text}):
            self._not_typed.add(text)
            self._next_dropped = {"A": "B", "B": "A"}.get(part, self._next_dropped)
        return True

    def _open_draft(self) -> None:
        self._draft = self.context.profile, DRAFT
        try:
            request = msgspec.json.decode(self.context.drafts.read(self._draft) or "", type=Request)
        except msgspec.DecodeError:  # There is none, or a damaged one came in an imported profile.
            request = next(iter(DEMOS.values()))
        for part, text in request.texts.items():
            self.editors[part].set_text(text)
        self.dialect.setCurrentIndex(_DIALECTS.index(request.dialect))
        self._forget_verdict()

    def _open_demo(self, demo: Request) -> None:
        if self._replace(demo.texts):
            self.dialect.setCurrentIndex(_DIALECTS.index(demo.dialect))
            self._edited()
            self._compare()

    def _replace(self, texts: dict[str, str]) -> bool:
        is_typed = any(self.editors[part].text() not in self._not_typed for part in texts)
        if is_typed and not ask(self, tr("This replaces SQL that you have written."), tr("Replace")):
            return False
        for part, text in texts.items():
            self.editors[part].replace_text(text)
        return True

    def _edited(self) -> None:
        self.context.drafts.keep(self._draft, msgspec.json.encode(self.request).decode())
        self._forget_verdict()

    def _forget_verdict(self) -> None:
        """It is about the text that was compared."""
        self.task.cancel()
        self.result.clear()

    def _compare(self) -> None:
        request = msgspec.structs.replace(self.request, seconds=self.seconds.take())

        def work(stop: Event, report: Report) -> QueryComparison:
            from collaudo.sql.compare import compare_queries

            return compare_queries(request, stop, report)

        def advance(progress: QueryProgress) -> None:
            self.task.advance(
                progress.seconds, request.seconds, tr("{trials} trials", trials=progress.trials)
            )

        for editor in self.editors.values():
            editor.show_problems({})
        self.result.show_notice(
            tr("Looking for a difference…"), tr("Both queries run on many made-up tables.")
        )
        self.task.start(work, self._show, self._show_error, advance)

    def _show(self, comparison: QueryComparison) -> None:
        self.result.show_comparison(comparison)
        if comparison.counterexample and not {self.request.left, self.request.right} <= _DEMO_TEXTS:
            subject = f"{comparison.left_query[:100]} / {comparison.right_query[:100]}"
            self.record(EventKind.COUNTEREXAMPLE_FOUND, [subject])

    def _show_error(self, error: CollaudoError) -> None:
        from collaudo.sql.compare import SqlError

        self.result.show_notice(tr("The queries could not be compared"), str(error)[:600])
        if isinstance(error, SqlError) and error.line:
            self.editors[error.part].show_problems({error.line: error.cause})
            self.editors[error.part].go_to(error.line)
