"""The File menu's entries for profiles, courses and the leaderboard. Each imports its code on first use."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.lab.names import COURSE_SUFFIX, PROFILE_SUFFIX
from collaudo.store.store import Merged
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask, choose, pick_destination, pick_file, tell
from collaudo.ui.kit.task import in_background
from collaudo.ui.lab.file_filters import course_filter, profile_filter

if TYPE_CHECKING:
    from collaudo.lab.course_file import Course
    from collaudo.ui.lab.course_dialog import CourseDialog
    from collaudo.ui.lab.leaderboard_dialog import LeaderboardDialog


class LabMenu(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._window = context.window
        self._leaderboard: LeaderboardDialog | None = None
        context.openers |= {PROFILE_SUFFIX: self.import_profile, COURSE_SUFFIX: self.open_course}
        context.add_action(tr("Export my profile…"), self._choose_export)
        context.add_action(
            tr("Import a profile…"), lambda: self._choose_file(tr("Import a profile"), profile_filter())
        )
        context.add_action(
            tr("Open a course file…"), lambda: self._choose_file(tr("Open a course file"), course_filter())
        )
        context.add_action(tr("Course handouts…"), self.show_handouts)
        context.add_action(tr("Remove a course…"), self.remove_course)
        context.add_action(tr("Make a course file…"), self.make_course)
        context.add_action(tr("Leaderboard…"), self.show_leaderboard)

    def export_profile(self, path: Path, *, force: bool = False) -> None:
        """Without `force`, it asks before it replaces anything but an earlier export of the profile."""
        from collaudo.lab.profile_file import export_profile
        from collaudo.lab.replacing import FileInTheWay

        def failed(error: CollaudoError) -> None:
            if not isinstance(error, FileInTheWay):
                tell(self._window, str(error))
            elif ask(self._window, str(error), tr("Replace"), risky=True):
                self.export_profile(path, force=True)

        def exported(saved: Path) -> None:
            self._context.toast(tr("Your profile is saved as {path}", path=saved), "success")

        self._save_work()
        store, profile = self._context.store, self._context.profile
        in_background(self, lambda: export_profile(store, profile, path, force=force), exported, failed)

    def import_profile(self, path: Path, into: str | None = None) -> None:
        from collaudo.lab.profile_file import Namesake, import_profile, import_summary

        def failed(error: CollaudoError) -> None:
            if not isinstance(error, Namesake):
                tell(self._window, str(error))
                return
            options = [tr("Keep them apart"), tr("Both are mine: merge")]
            choice = choose(self._window, f"{error}\n\n{tr('Is it yours too?')}", options)
            if choice is not None:
                self.import_profile(path, error.name if choice else error.spare)

        def imported(merged: Merged) -> None:
            self._context.store_changed.emit()
            is_in_use = merged.name == self._context.profile
            way = "" if is_in_use else tr("To use it, click the name in the top right corner.")
            tell(self._window, f"{import_summary(merged)}\n\n{way}".strip())

        self._save_work()
        store = self._context.store
        in_background(self, lambda: import_profile(store, path, into), imported, failed)

    def open_course(self, path: Path) -> None:
        from collaudo.lab.course_file import read_course

        in_background(self, lambda: read_course(path), self._offer)

    def show_handouts(self) -> None:
        from collaudo.lab.courses import all_handouts

        in_background(self, all_handouts, self._offer_handouts)

    def remove_course(self) -> None:
        from collaudo.lab.courses import installed, remove

        if not (names := installed()):
            tell(self._window, tr("No course file has been opened on this PC."))
            return
        question = tr("Which course is to be removed? Games played on its classes stay in the profiles.")
        if (choice := choose(self._window, question, names, risky=True)) is not None:
            removed = tr("The course {title} is removed.", title=names[choice])
            in_background(self, lambda: remove(names[choice]), lambda _: self._library_changed(removed))

    def make_course(self) -> "CourseDialog":
        from collaudo.ui.lab.course_dialog import CourseDialog

        dialog = CourseDialog(self._context)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
        return dialog

    def show_leaderboard(self) -> "LeaderboardDialog":
        from collaudo.ui.lab.leaderboard_dialog import LeaderboardDialog

        self._leaderboard = self._leaderboard or LeaderboardDialog(self._window)
        self._leaderboard.open()
        return self._leaderboard

    def _choose_export(self) -> None:
        from collaudo.lab.profile_file import suggested_name

        name = suggested_name(self._context.profile)
        if path := pick_destination(self._window, tr("Export my profile"), name, profile_filter()):
            # The file dialog has asked about replacing `path`, but not about `path` with an ending added.
            self.export_profile(path, force=path.suffix.lower() == PROFILE_SUFFIX)

    def _choose_file(self, title: str, kind: str) -> None:
        if path := pick_file(self._window, title, kind):
            self._window.open_path(path)

    def _offer(self, course: "Course") -> None:
        from collaudo.lab.courses import folder_of, install

        if folder_of(course).exists():
            question, yes = tr("Update the course {title}?", title=course.title), tr("Update")
        else:
            question, yes = tr("Add the course {title}?", title=course.title), tr("Add")
        if ask(self._window, f"{question}\n\n{course}", yes):
            added = tr("The course {title} is ready to use.", title=course.title)
            in_background(self, lambda: install(course), lambda notes: self._library_changed(added, *notes))

    def _offer_handouts(self, handouts: list[Path]) -> None:
        from collaudo.ui.lab.handouts import HandoutsDialog

        if handouts:
            HandoutsDialog(self._window, handouts).open()
        else:
            tell(self._window, tr("No course on this PC has handouts."))

    def _library_changed(self, news: str, *notes: str) -> None:
        self._window.show_tab(self._window.current_tab_name())  # It then lists what there is now.
        self._context.toast(news, "success")
        if notes:
            tell(self._window, "\n".join(notes))

    def _save_work(self) -> None:
        for fault in self._window.save_work():
            raise fault
