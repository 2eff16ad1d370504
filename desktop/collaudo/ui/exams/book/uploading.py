"""The questions and messages on the way from a mark book to the files for a platform."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QInputDialog, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.returning.canvas import WhichAssignment, canvas_gradebook
from collaudo.exam.grading.returning.feedback import feedback_zip
from collaudo.exam.grading.returning.matching import UploadFile, UploadSummary
from collaudo.exam.grading.returning.moodle import moodle_worksheet
from collaudo.exam.grading.returning.saving import save_upload
from collaudo.exam.results import points_text
from collaudo.ui.exams.book.session import BookSession
from collaudo.ui.kit.dialogs import pick_destination, pick_file, tell
from collaudo.ui.kit.task import BackgroundTask

_CSV = "CSV (*.csv)"
_MOST_NAMED = 25


class Uploader(QObject):
    def __init__(self, page: QWidget, session: BookSession, task: BackgroundTask) -> None:
        super().__init__(session)
        self._page, self._session, self._task = page, session, task

    def fill_moodle(self) -> None:
        if path := pick_file(self._page, tr("The grading worksheet from Moodle"), _CSV):
            self._make(partial(moodle_worksheet, path=path), _filled_name(path))

    def fill_canvas(self) -> None:
        if path := pick_file(self._page, tr("The gradebook from Canvas"), _CSV):
            self._fill_canvas(path, "")

    def write_feedback(self) -> None:
        book = self._session.book
        self._make(partial(feedback_zip, book), book.folder.with_name(f"{book.folder.name}-feedback.zip"))

    def _fill_canvas(self, path: Path, assignment: str) -> None:
        def failed(error: CollaudoError) -> None:
            if not isinstance(error, WhichAssignment):
                self._tell(error)
                return
            question = tr("Which assignment are these marks for?")
            chosen, is_chosen = QInputDialog.getItem(
                self._page, "Canvas", question, error.choices, editable=False
            )
            if is_chosen:
                self._fill_canvas(path, chosen)

        self._make(partial(canvas_gradebook, path=path, assignment=assignment), _filled_name(path), failed)

    def _make(
        self,
        make: Callable[[BookContents], UploadFile],
        suggestion: Path,
        failed: Callable[[CollaudoError], None] | None = None,
    ) -> None:
        def work() -> UploadFile:
            # It is read afresh, in case marks have also been given on the command line or by a colleague.
            self._session.save_edits()
            return make(self._session.book.contents())

        self._task.run(work, partial(self._save, suggestion), failed or self._tell)

    def _save(self, suggestion: Path, upload: UploadFile) -> None:
        kind = "Zip (*.zip)" if suggestion.suffix == ".zip" else _CSV
        if path := pick_destination(self._page, tr("Save the file to upload"), suggestion, kind):
            self._task.run(
                partial(save_upload, self._session.book, upload, path),
                lambda _: tell(self._page, _described(path, upload.summary)),
                self._tell,
            )

    def _tell(self, error: CollaudoError) -> None:
        tell(self._page, str(error))


def _filled_name(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.stem}-marks.csv")


def _described(path: Path, summary: UploadSummary) -> str:
    if summary.out_of is None:
        heading = tr("Upload {name} as it is. Reports in it: {count}.", name=path.name, count=summary.filled)
    else:
        heading = tr(
            "Upload {name} as it is. Marks filled in: {count}, out of {most}.",
            name=path.name,
            count=summary.filled,
            most=points_text(summary.out_of),
        )
    return "\n\n".join([heading, *summary.sentences(_MOST_NAMED)])
