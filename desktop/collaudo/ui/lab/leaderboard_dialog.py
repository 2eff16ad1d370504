"""The dialog that ranks a folder of exported profiles."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialog, QWidget

from collaudo.base.language import tr
from collaudo.base.spreadsheets import write_csv
from collaudo.game.wording import star_text
from collaudo.lab.leaderboard import Leaderboard, Student, headings, rank
from collaudo.ui.kit.dialogs import pick_destination
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import MARGIN, column, row, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask, TaskBar
from collaudo.ui.kit.widgets import Message, button, label


class LeaderboardDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Leaderboard"))
        self.resize(parent.size() * 0.85)
        self._board = Leaderboard([], [])
        self.task = BackgroundTask(self)
        self.folder = FileChooser(tr("Folder of exported profiles"), "leaderboard", folders=True)
        empty = tr("Ask your students for File, Export my profile, and put their files in one folder.")
        self.students = TableView(tr("Students"), headings(), empty)
        self.wins = TableView(
            tr("Wins"), [tr("Class"), tr("Robot"), tr("Measured again")], tr("No wins to show.")
        )
        self.status = Message()
        self._about = label(role="muted", wrap=True)
        self.save_button = button(tr("Save as CSV…"), self._choose_destination, primary=True)
        advice = tr(
            "The best stars against each robot count. The tests of every win are run again on this PC."
        )
        layout = column(label(advice, "muted", wrap=True), margin=MARGIN)
        layout.addLayout(row(label(tr("Folder of exported profiles")), self.folder))
        layout.addWidget(
            splitter("leaderboard", self.students, column(self.wins, self._about), shares=(1, 1)), 1
        )
        layout.addWidget(self.status)
        layout.addLayout(row(TaskBar(self.task), button(tr("Close"), self.reject), self.save_button))
        self.setLayout(layout)
        self.folder.chosen.connect(self._rank)
        self.students.selected.connect(self._show_student)
        self.rejected.connect(self.task.cancel)
        self._show(self._board)

    def save_as(self, path: Path) -> None:
        write_csv(path, self._board.table(), semicolons=QLocale.system().decimalPoint() == ",")
        self.status.say(tr("Saved as {path}", path=path), "success")

    def _rank(self, folder: Path) -> None:
        self._show(Leaderboard([], []))
        self.task.start(partial(rank, folder), self._show, self.status.fail, doing=tr("Measuring the wins…"))

    def _show(self, board: Leaderboard) -> None:
        self._board = board
        self.wins.set_rows([])
        self._about.clear()
        self.students.set_items(board.students, _cells)
        self.students.select(next(iter(board.students), None))
        self.save_button.setEnabled(bool(board.students))
        faults = board.unreadable
        left_out = [tr("Files left out: {count}.", count=len(faults)), *faults]
        self.status.say("\n".join(left_out) if faults else "", "warning")

    def _show_student(self, student: Student) -> None:
        self.wins.set_rows(
            [
                win.class_name,
                win.robot,
                Cell(win.problem or star_text(win.stars), role="error" if win.problem else "success"),
            ]
            for win in student.wins
        )
        self._about.setText(student.identity or tr("From {files}.", files=student.files[0]))

    def _choose_destination(self) -> None:
        if path := pick_destination(self, tr("Save the leaderboard"), "leaderboard.csv", tr("CSV (*.csv)")):
            self.save_as(path)


def _cells(student: Student) -> list[object]:
    place, name, *counts = student.row
    return [place, Cell(str(name), role="warning" if student.notes else ""), *counts]
