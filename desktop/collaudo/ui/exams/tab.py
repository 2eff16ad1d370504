"""The Exams tab's frame: choosing the exam set, and passing it to its pages."""

from pathlib import Path
from typing import Any

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.python_files import is_python_file
from collaudo.exam.library import known_sets, title_of
from collaudo.exam.reading.folder import SET_FILES, ExamSet, is_set, read_set
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import pick_folder, tell
from collaudo.ui.kit.files import PathBox
from collaudo.ui.kit.layout import GAP, column, panel, row
from collaudo.ui.kit.memory import add_recent_file, recall, recent_files, remember
from collaudo.ui.kit.task import BackgroundTask, warm_soon
from collaudo.ui.kit.widgets import button, label
from collaudo.ui.lab.handouts import HandoutsButton
from collaudo.ui.tab import Tab, Tabs

_RECENT, _LAST = "exam_sets", "exams/set"
_FOR_BEGINNERS = "first-steps"


class ExamsTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.folder: Path | None = None
        self._set: ExamSet | None = None
        self._reading, self._listing = BackgroundTask(self), BackgroundTask(self)
        self.sets = PathBox(tr("Exam set"), 24, tr("Choose a set"))
        self.sets.chosen.connect(self.choose_set)
        titles = {"practice": tr("Practise"), "grading": tr("Grade a class"), "editing": tr("Write a set")}
        self.pages = Tabs(context, "exams/page", "collaudo.ui.exams.{name}:{Name}Page", titles)
        self.pages.made.connect(self._give_set_to)
        self.pages.made.connect(self._follow_edits)
        browse = button(tr("Another set…"), self._browse, tip=tr("A folder with test.dsl or test.sml"))
        self.handouts = HandoutsButton()
        self.pages.setCornerWidget(panel(row(label(tr("Exam set")), self.sets, browse, self.handouts)))
        self.pages.get(self.pages.current_name())
        self.setLayout(column(self.pages, margin=GAP))

    @property
    def practice(self) -> Tab:
        return self.pages.get("practice")

    def activated(self) -> None:
        if self.folder or self._reading.running:
            self._list_sets()
        elif (last := Path(recall(_LAST, ""))).name and is_set(last):
            self.choose_set(last)
        elif sets := known_sets():
            self.choose_set(next((each for each in sets if each.name == _FOR_BEGINNERS), sets[0]))

    def may_close(self) -> bool:
        return self.pages.may_close()

    def open_file(self, path: Path) -> bool:
        folder = path.parent if path.name.lower() in SET_FILES else path
        if is_set(folder):
            self.choose_set(folder)
        elif is_python_file(path) and self.pages.current_name() == "grading":
            advice = tr("To grade a class, open its folder or zip. To try one answer, go to Practise.")
            self.context.toast(advice, "warning")
        elif is_python_file(path) or self._is_like_the_answer(path):
            self.pages.open("practice").open_file(path)
        elif path.is_dir() or path.suffix.lower() == ".zip":
            self.pages.open("grading").open_file(path)
        else:
            return False
        return True

    def choose_set(self, folder: Path) -> None:
        folder = folder.absolute()
        self._reading.run(lambda: _read(folder), lambda read: self._use_set(folder, read), self._show_error)

    def _is_like_the_answer(self, path: Path) -> bool:
        """Such as a file of SQL, while a set of queries is being practised."""
        from collaudo.exam.set_plan import starter_of

        if not (self._set and self.isVisible() and self.pages.current_name() == "practice"):
            return False
        return path.suffix.lower() == Path(starter_of(self._set).file).suffix

    def _give_set_to(self, page: Any) -> None:
        if self._set:
            page.set_exam(self._set)

    def _follow_edits(self, page: Any) -> None:
        if hasattr(page, "set_changed"):
            page.set_changed.connect(self.choose_set)

    def _use_set(self, folder: Path, exam_set: ExamSet) -> None:
        if self.pages.may_close():
            self.folder, self._set = folder, exam_set
            for page in self.pages.built.values():
                self._give_set_to(page)
            self.handouts.show_folder(folder)
            remember(_LAST, str(folder))
            if folder not in known_sets():
                add_recent_file(_RECENT, folder)
            warm_soon(self, _warm_up)
        self._list_sets()

    def _show_error(self, error: CollaudoError) -> None:
        self._list_sets()
        if self.folder:
            tell(self, str(error))
        else:
            self.context.warn(error)

    def _browse(self) -> None:
        if folder := pick_folder(self, tr("Exam set")):
            self.choose_set(folder)

    def _list_sets(self) -> None:
        recent = recent_files(_RECENT)
        self._listing.run(
            lambda: {folder: title_of(folder) for folder in [*known_sets(), *filter(is_set, recent)]},
            lambda titles: self.sets.show_paths(titles, self.folder),
        )


def _read(folder: Path) -> ExamSet:
    """Also finds the starting text, so that the window's thread need not wait for the imports behind that."""
    from collaudo.exam.set_plan import starter_of

    starter_of(exam_set := read_set(folder))
    return exam_set


def _warm_up() -> None:
    from collaudo.exam.messages import WORKER
    from collaudo.sandbox import workers

    workers(WORKER).warm()
