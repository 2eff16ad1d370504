"""The page on which two SQL queries are compared."""

import re
from functools import partial
from pathlib import Path
from typing import get_args

import msgspec
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QMenu, QSpinBox, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.sql.compare import SqlError, compare_queries, warm_up
from collaudo.sql.demos import DEMOS
from collaudo.sql.messages import Comparison, Dialect, Progress, Request
from collaudo.store.records import FeatKind
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.task import Task, TaskBar
from collaudo.ui.kit.widgets import GAP, button, card, column, label, row, splitter
from collaudo.ui.properties.feats import record_feats
from collaudo.ui.properties.sql_result import SqlResult

DRAFT = "sql-queries/1"
SAVE_AFTER_MS = 2000
_DIALECTS: tuple[Dialect, ...] = get_args(Dialect)
_FIRST = next(iter(DEMOS.values()))


class SqlPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._profile = context.profile
        self._saved = self._untouched = _FIRST
        self._next_dropped = "A"
        self.task = Task(self)
        self._bar = TaskBar(self.task)
        titles = {"A": tr("Query A"), "B": tr("Query B"), "schema": tr("Schema (leave empty to infer it)")}
        self.editors = {part: CodeEditor(title, "sql") for part, title in titles.items()}
        self.result = SqlResult()
        self.result.schema_adopted.connect(self.editors["schema"].set_text)
        self.dialect = QComboBox()
        self.dialect.setAccessibleName(tr("Dialect"))
        self.dialect.addItems(["PostgreSQL", "SQLite"])
        self.seconds = QSpinBox(minimum=1, maximum=600, suffix=" s")
        self.seconds.setAccessibleName(tr("Time to search"))
        self.examples = QMenu(self)
        for title, demo in DEMOS.items():
            self.examples.addAction(tr(title), partial(self._open_demo, demo))
        examples_button = button(tr("Examples"))
        examples_button.setMenu(self.examples)
        self.compare_button = button(
            tr("Compare"),
            self._compare,
            primary=True,
            shortcut="F5",
            tip=tr("Look for data on which they differ"),
        )
        controls = row(
            examples_button,
            label(tr("Dialect")),
            self.dialect,
            label(tr("Time to search")),
            self.seconds,
            self.compare_button,
            self._bar,
        )
        inputs = splitter(
            "sql-inputs", *(card(titles[part], editor) for part, editor in self.editors.items())
        )
        self.setLayout(
            column(controls, splitter("sql", inputs, self.result, vertical=True, shares=(2, 3)), margin=GAP)
        )

        self._saver, self._loader = Task(self), Task(self)
        self._pause = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._pause.timeout.connect(self._save_in_background)
        self._fill(_FIRST)
        for editor in self.editors.values():
            editor.changed.connect(self._edited)
        self.dialect.currentIndexChanged.connect(self._edited)
        self.task.running_changed.connect(self.compare_button.setDisabled)
        self.task.stopped.connect(self.result.clear)
        context.profile_changed.connect(self._change_profile)
        self._load()

    @property
    def request(self) -> Request:
        left, right, schema = (editor.text() for editor in self.editors.values())
        return Request(left, right, schema, _DIALECTS[self.dialect.currentIndex()], self.seconds.value())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        warm_up()

    def save(self) -> None:
        self._pause.stop()
        if self.request != self._saved:
            self._context.store.save_draft(self._profile, DRAFT, msgspec.json.encode(self.request).decode())
            self._saved = self.request

    def open_file(self, path: Path) -> bool:
        """A file with CREATE TABLE is the schema; others are A and B in turn."""
        if path.suffix.lower() != ".sql":
            return False
        text = read_text(path)
        part = "schema" if re.search(r"\bcreate\s+table\b", text, re.IGNORECASE) else self._next_dropped
        if self._may_replace([part]):
            self.editors[part].set_text(text)
            field = {"A": "left", "B": "right"}.get(part, part)
            self._untouched = msgspec.structs.replace(self._untouched, **{field: text})
            self._next_dropped = {"A": "B", "B": "A"}.get(part, self._next_dropped)
            self._edited()
        return True

    def _may_replace(self, parts: list[str]) -> bool:
        known = [request.texts for request in (self._untouched, *DEMOS.values())]
        typed = any(
            self.editors[part].text() not in ["", *(texts[part] for texts in known)] for part in parts
        )
        return not typed or ask(self, tr("This replaces SQL that you have written."), tr("Replace"))

    def _open_demo(self, demo: Request) -> None:
        if self._may_replace(list(self.editors)):
            self._fill(demo)
            self._compare()

    def _fill(self, request: Request) -> None:
        for part, text in request.texts.items():
            self.editors[part].set_text(text)
        self.dialect.setCurrentIndex(_DIALECTS.index(request.dialect))
        self.seconds.setValue(round(min(max(request.seconds, 1), 600)))
        self._edited()

    def _edited(self) -> None:
        """A verdict is about the text that was compared, so it goes when the text changes."""
        self.task.cancel()
        self.result.clear()
        self._pause.start()

    def _compare(self) -> None:
        request = self.request
        for editor in self.editors.values():
            editor.show_problems({})
        self.result.show_waiting()
        self._bar.set_text("")

        def advance(progress: Progress) -> None:
            self._bar.set_text(tr("{trials} trials", trials=progress.trials))
            self._bar.advance(progress.seconds, request.seconds)

        self.task.start(partial(compare_queries, request), self._show, self._show_error, advance)

    def _show(self, comparison: Comparison) -> None:
        self.result.show_comparison(comparison)
        if comparison.counterexample:
            subject = f"{comparison.left_query[:100]} / {comparison.right_query[:100]}"
            record_feats(self._context, self, [(FeatKind.COUNTEREXAMPLE_FOUND, subject)])

    def _show_error(self, error: CollaudoError) -> None:
        self.result.show_error(str(error))
        if isinstance(error, SqlError) and error.line:
            self.editors[error.part].show_problems({error.line: error.cause})

    def _change_profile(self, profile: str) -> None:
        self.save()
        self._profile, self._saved = profile, _FIRST
        self._fill(_FIRST)
        self._load()

    def _load(self) -> None:
        store, profile = self._context.store, self._profile

        def restore(text: str | None) -> None:
            if text and self.request == _FIRST:
                try:
                    self._saved = msgspec.json.decode(text, type=Request)
                except msgspec.DecodeError:  # A draft may have come in an imported profile.
                    return
                self._fill(self._saved)

        self._loader.start(lambda stop, report: store.draft(profile, DRAFT), restore, self._warn)

    def _save_in_background(self) -> None:
        store, profile, request = self._context.store, self._profile, self.request
        if request != self._saved:
            text = msgspec.json.encode(request).decode()
            self._saver.start(
                lambda stop, report: store.save_draft(profile, DRAFT, text),
                lambda _: setattr(self, "_saved", request),
                self._warn,
            )

    def _warn(self, error: CollaudoError) -> None:
        self._context.toast(str(error), "error")
