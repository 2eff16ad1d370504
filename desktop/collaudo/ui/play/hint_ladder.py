"""A list of lines or mutants, and the three hints for the selected one. Play and Project both show it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTextBrowser, QWidget

from collaudo.base.language import tr
from collaudo.game import hints
from collaudo.game.coaching import HintTarget
from collaudo.game.setup import Setup
from collaudo.measure.results import Measurement, Mutant
from collaudo.store.records import Mode
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import column, row, splitter
from collaudo.ui.kit.table import TableView
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import button, named
from collaudo.ui.play.prose import bug_in_full, code, paragraphs, prose, strong


def gap_cells(target: HintTarget) -> list[object]:
    return [target.line, str(target.aim).replace("`", "")]


@dataclass
class _HintsGiven:
    steps: list[str] = field(default_factory=list)
    test: str = ""


class HintLadder(QWidget):
    """A subclass says what the hints are about, and what becomes of the test that the last one gives."""

    def __init__(self, context: Context, name: str, headers: Sequence[str], empty: str, intro: str) -> None:
        super().__init__()
        self.listed: list[HintTarget] = []
        self._context = context
        self._intro = intro
        self._given: dict[HintTarget, _HintsGiven] = {}
        self.searching = BackgroundTask(self)
        self.searching.running_changed.connect(self._show)
        self.table = TableView(name, headers, empty)
        self.table.selected.connect(self._select)
        self.text = named(QTextBrowser(openLinks=False), tr("Hints"))
        self.button = button("", self.next_hint)
        hint_column = column(self.text, row(None, self.button), gap=4)
        self.setLayout(column(splitter("play/targets", self.table, hint_column, shares=(1, 1))))
        self.button.setVisible(context.settings.hints)
        self._show()

    def setup(self) -> Setup:
        raise NotImplementedError

    def source(self) -> str:
        raise NotImplementedError

    def result(self) -> Measurement | None:
        raise NotImplementedError

    def point_at(self, line: int) -> None:
        raise NotImplementedError

    def add_test(self, test: str) -> bool:
        """Says whether it was added."""
        raise NotImplementedError

    def find_test(self, setup: Setup, target: HintTarget, stop: threading.Event) -> str | None:
        """Is called on another thread."""
        return hints.ready_test(setup, target, stop)

    def call_costs_a_star(self) -> bool:
        return False

    def may_show_call(self) -> bool:
        return True

    def call_was_shown(self, calls: str) -> None:
        pass

    def forget_hints(self) -> None:
        """For when the code is another."""
        self.searching.cancel()
        self._given.clear()

    def show_targets(
        self, targets: list[HintTarget], cells: Callable[[HintTarget], Sequence[object]] = gap_cells
    ) -> None:
        selected = self.table.current_key()
        self.listed = targets
        self.table.set_items(targets, cells)
        self.turn_to(selected)

    def turn_to(self, target: HintTarget | None) -> None:
        """Select it without moving the code view."""
        with QSignalBlocker(self.table):
            self.table.select(target)
        self._show()

    def next_hint(self) -> None:
        if not self.listed or self.searching.running:
            return
        if self.table.current_key() is None:
            self.table.select(self.listed[0])
        target, setup = self.table.current_key(), self.setup()
        given = self._given.setdefault(target, _HintsGiven())
        if not given.steps:
            result, secret = self.result(), setup.mode is Mode.HUNT
            given.steps.append(prose(hints.what_is_missing(self.source(), target, result, secret=secret)))
        elif len(given.steps) == 1:
            given.steps.append(prose(hints.what_must_hold(self.source(), target)))
        elif len(given.steps) == 2:
            if not self.may_show_call():
                return
            self.searching.start(
                lambda stop, report: self.find_test(setup, target, stop),
                lambda test: self._found(given, test),
                self._context.warn,
            )
        elif given.test and self.add_test(given.test):
            given.test = ""
        self._show()

    def _select(self, target: HintTarget) -> None:
        self.searching.cancel()
        self._show()
        if not self.table.isHidden():  # in the hunt, the line is a secret
            self.point_at(target.line)

    def _found(self, given: _HintsGiven, test: str | None) -> None:
        if test:
            given.test = test
            self.call_was_shown(hints.calls_of(test))
        given.steps.append(
            code(hints.calls_of(test))
            if test
            else prose(tr("The generator found no call that gets there. There may be none."))
        )
        self._show()

    def _introduction(self) -> list[str]:
        target = self.table.current_key()
        if target is None or self.table.isHidden():
            return [prose(self._intro)]
        aim, source = target.aim, self.source()
        whole = bug_in_full(aim, source) if isinstance(aim, Mutant) else prose(str(aim))
        return [whole, prose(self._intro)]

    def _show(self) -> None:
        given = self._given.get(self.table.current_key(), _HintsGiven())
        titles = tr("What is missing"), tr("What has to hold"), tr("A call that gets there")
        parts = [
            f"<a name='{number}'>{strong(title)}</a><br>{step}"
            for number, (title, step) in enumerate(zip(titles, given.steps, strict=False), 1)
        ]
        self.text.setHtml(paragraphs(parts or self._introduction()))
        self.text.scrollToAnchor(str(len(parts)))
        costs_a_star = self.call_costs_a_star()
        captions = (
            tr("Hint 1: what is missing"),
            tr("Hint 2: what has to hold"),
            tr("Hint 3: a call (no third star)") if costs_a_star else tr("Hint 3: a call that gets there"),
            tr("Add it to my tests"),
        )
        self.button.setText(tr("Searching…") if self.searching.running else captions[len(parts)])
        self.button.setEnabled(
            bool(self.listed) and not self.searching.running and (len(parts) < 3 or bool(given.test))
        )
