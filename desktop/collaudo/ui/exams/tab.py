"""The Exams tab: one set, and two things to do with it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTabWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.library import known_sets, title_of
from collaudo.exam.reading.folder import SET_FILES, ExamSet, is_set, read_set
from collaudo.exam.warming import warm_up
from collaudo.ui.context import Context
from collaudo.ui.exams.grading import GradingPage
from collaudo.ui.exams.practice import PracticePage
from collaudo.ui.kit.dialogs import pick_folder, tell
from collaudo.ui.kit.memory import add_recent_file, recall, recent_files, remember
from collaudo.ui.kit.task import Task
from collaudo.ui.kit.widgets import GAP, button, column, label, panel, plain_tip, row
from collaudo.ui.tab import Tab

_RECENT, _LAST = "exam_sets", "exams/set"


def create(context: Context) -> Tab:
    return ExamsTab(context)


class ExamsTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.folder: Path | None = None
        self._reading = Task(self)
        self.sets = QComboBox(minimumContentsLength=24, placeholderText=tr("Choose a set"))
        self.sets.setAccessibleName(tr("Exam set"))
        self.sets.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sets.activated.connect(lambda: self.choose_set(Path(self.sets.currentData())))
        self.practice, self.grading = PracticePage(context), GradingPage(context)
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName(tr("Practise or grade"))
        self.pages.addTab(self.practice, tr("Practise"))
        self.pages.addTab(self.grading, tr("Grade a class"))
        browse = button(tr("Another set…"), self._browse, tip=tr("A folder with test.dsl or test.sml"))
        chooser = row(label(tr("Exam set")), self.sets, browse)
        self.pages.setCornerWidget(panel(chooser))
        self.setLayout(column(self.pages, margin=GAP))
        warm_up()
        last = Path(recall(_LAST, ""))
        if first := next(iter([last] if last.name and is_set(last) else known_sets()), None):
            self.choose_set(first)

    def activated(self) -> None:
        self._list_sets()

    def save(self) -> None:
        self.practice.answer.keep()

    def may_close(self) -> bool:
        return self.practice.answer.may_leave() and self.grading.may_close()

    def open_file(self, path: Path) -> bool:
        folder = path.parent if path.name.lower() in SET_FILES else path
        if is_set(folder):
            self.choose_set(folder)
        elif path.suffix.lower() == ".py" and self.pages.currentWidget() is self.practice:
            self.practice.open_answer(path)
        elif path.is_dir() or path.suffix.lower() == ".zip":
            self.pages.setCurrentWidget(self.grading)
            self.grading.submissions.set_path(path)
        else:
            return False
        return True

    def choose_set(self, folder: Path) -> None:
        folder = folder.absolute()
        self._reading.start(
            lambda stop, report: read_set(folder), lambda read: self._take(folder, read), self._refuse
        )

    def _take(self, folder: Path, exam_set: ExamSet) -> None:
        if self.practice.set_exam(exam_set):
            self.folder = folder
            self.grading.set_exam(exam_set)
            remember(_LAST, str(folder))
            if folder not in known_sets():
                add_recent_file(_RECENT, folder)
        self._list_sets()

    def _refuse(self, error: CollaudoError) -> None:
        self._list_sets()
        if self.folder:
            tell(self, str(error))
        else:
            self.context.toast(str(error), "error")

    def _browse(self) -> None:
        if folder := pick_folder(self, tr("Exam set")):
            self.choose_set(folder)

    def _list_sets(self) -> None:
        self.sets.clear()
        for index, folder in enumerate(
            dict.fromkeys([*known_sets(), *filter(is_set, recent_files(_RECENT))])
        ):
            self.sets.addItem(title_of(folder), str(folder))
            self.sets.setItemData(index, plain_tip(str(folder)), Qt.ItemDataRole.ToolTipRole)
        self.sets.setCurrentIndex(self.sets.findData(str(self.folder)))
