"""The history of games, with the tests that were written in each."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.history import History
from collaudo.game.personas import full_name
from collaudo.game.stars import stars_won
from collaudo.store.records import Match, MatchOutcome, Work
from collaudo.ui.context import Context
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import card, column, row, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import button, named
from collaudo.ui.profile.saving import save_tests_as


class Games(QWidget):
    reopened = Signal(object, str)
    """A match, and the tests to train on with."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._history = History("", [], [], [], [])
        self._titles: dict[str, str] = {}
        self._work = Work(id="")
        self._loading = BackgroundTask(self)
        prompt = tr("Find a class or a robot")
        self.search = named(QLineEdit(placeholderText=prompt, clearButtonEnabled=True), prompt)
        self.search.textChanged.connect(self._list)
        headers = [
            tr("When"),
            tr("Class"),
            tr("Against"),
            tr("Stars"),
            tr("You"),
            tr("Robot"),
            tr("Result"),
            tr("XP"),
            tr("Hints"),
        ]
        self.table = TableView(
            tr("History"), headers, tr("Every game that you play is kept here, with your tests.")
        )
        self.table.selected.connect(self._load)
        self.tests = CodeEditor(tr("Your tests"), read_only=True)
        self.best = QCheckBox(tr("As at the best GIOCA"))
        self.best.toggled.connect(self._show_tests)
        self.save_button = button(tr("Save as a file…"), self._save)
        self.reopen_button = button(tr("Reopen in Training"), self._reopen)
        games = column(self.search, self.table)
        tests = column(self.tests, row(self.best, None, self.reopen_button, self.save_button))
        layout = column(
            splitter("profile/history", card("", games), card(tr("Your tests"), tests), shares=(5, 3))
        )
        self.setLayout(layout)

    def show_history(self, history: History, titles: dict[str, str]) -> None:
        self._history, self._titles = history, titles
        self._list()

    def _list(self) -> None:
        words = self.search.text().casefold().replace("-", " ").split()
        duels = {(match.class_name, match.robot) for match in self._history.matches}
        texts = {
            (name, robot): f"{name} {self._titles.get(name, '')} {full_name(robot)}".casefold()
            for name, robot in duels
        }
        wanted = {duel for duel, text in texts.items() if all(word in text for word in words)}
        matches = [match for match in self._history.matches if (match.class_name, match.robot) in wanted]
        self.table.set_items(matches, self._cells)
        self._loading.cancel()
        self._show_work(Work(id=""))
        if matches:
            self.table.select(matches[0])

    def _cells(self, match: Match) -> list[object]:
        player, robot = wording.coverages(match)
        stars = max(stars_won(match).values(), default=0)
        return [
            Cell(wording.date_and_time(match.opened), match.opened),
            self._titles.get(match.class_name, match.class_name),
            wording.opponent(match),
            Cell("★" * stars, stars, "warning"),
            Cell(player, wording.percent(match, match.instructions)),
            Cell(robot, wording.percent(match, match.robot_instructions)),
            Cell(wording.outcome_name(match), role="success" if match.outcome is MatchOutcome.WON else ""),
            Cell(wording.points(match), match.xp),
            match.hints or None,
        ]

    def _load(self, match: Match) -> None:
        store, name = self._context.store, self._history.name
        self._loading.run(lambda: store.work(name, match.id), self._show_work)

    def _show_work(self, work: Work) -> None:
        self._work = work
        self.best.setVisible(work.best_tests not in ("", work.tests))
        self.save_button.setEnabled(bool(work.id))
        self.reopen_button.setEnabled(bool(work.id))
        self._show_tests()

    def _show_tests(self) -> None:
        self.tests.set_text((self.best.isChecked() and self._work.best_tests) or self._work.tests)

    def _save(self) -> None:
        # The match may have been played on another system, with other separators.
        module = Path(self.table.current_key().module.replace("\\", "/"))
        save_tests_as(self, self._context, module, self.tests.text())

    def _reopen(self) -> None:
        self.reopened.emit(self.table.current_key(), self.tests.text())
