"""Grading every submission, several at a time, into the mark book."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.base.archives import Entry, plain_name
from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.exam.grading.book.importing import open_book
from collaudo.exam.grading.book.kept_files import KeptFiles, checksum_of, entries_of, kept_files
from collaudo.exam.grading.book.mark_book import GradedAnswer, MarkBook
from collaudo.exam.grading.book.recording import DueRow, RunRecorder, changes_in
from collaudo.exam.grading.book.reports import report_body
from collaudo.exam.grading.book.summarising import summary_of, with_result
from collaudo.exam.grading.choosing import hand_in
from collaudo.exam.grading.code_clues import CodeClues
from collaudo.exam.grading.download import Download, opened
from collaudo.exam.grading.grades import Grade, Grades
from collaudo.exam.grading.junit import junit_document, junit_suite
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.mistakes import failed_cases
from collaudo.exam.grading.returning.gradescope import gradescope_results, is_gradescope_submission
from collaudo.exam.grading.submissions import Roster, Submission, as_one_submission, roster_of
from collaudo.exam.grading.unpacking import unpacked
from collaudo.exam.kinds.interface import Conditions, TooSlow
from collaudo.exam.outline import SetProblem
from collaudo.exam.reading.folder import read_set, require_folder
from collaudo.exam.results import ExamResult
from collaudo.exam.reuse.used_workers import UsedWorkers
from collaudo.exam.set_plan import SetPlan, plan_set, starter_of

_CORES = os.cpu_count() or 1
# One more than there are cores fills the moments between two answers. Slow ones may well be asleep.
_QUICK_AT_ONCE, _SLOW_AT_ONCE = min(_CORES + 1, 8), min(4 * _CORES, 16)
_HURRY_SECONDS = 0.15
_SURELY_TRIED = 10
_SAVE_SECONDS = 0.05  # results that are ready within this time share one wait for the disk
_MOST_FAILED = 20
_READ_AHEAD_MB = 64  # for the whole class


class Formats(NamedTuple):
    junit: bool = False
    gradescope: bool = False
    semicolons: bool = False  # and decimal commas, as Excel expects in much of Europe


def grade(
    folder: Path,
    submissions: Path,
    out: Path,
    formats: Formats = Formats(),  # noqa: B008
    *,
    layout: LayoutName | None = None,
    stop: threading.Event | None = None,
    checked: Callable[[list[SetProblem]], None] = lambda problems: None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    graded: Callable[[Grade], None] = lambda grade: None,
) -> Grades:
    """Adds to the mark book in `out`. `checked` is told the set's problems before anybody is marked.

    After `stop`, the book is returned as far as it has come, and the next call goes on from there.
    """
    require_folder(out)
    exam_set = read_set(folder)
    with (
        opened(submissions, without=[out, Path(exam_set.folder)]) as download,
        closing(plan_set(exam_set, stop)) as plan,
        closing(UsedWorkers()) as used_workers,
    ):
        checked(plan.problems)
        if formats.gradescope and not layout and is_gradescope_submission(submissions):
            layout = LayoutName.ONE
        roster = _roster(download, plan, layout, may_be_one=formats.gradescope and submissions.is_dir())
        if not roster.submissions:
            raise CollaudoError(
                tr("{path} holds no answers. Choose a folder or a zip of them.", path=submissions)
            )
        book = open_book(out, may_be_new=True)
        summary = summary_of(plan)
        recorder = RunRecorder(book, summary, roster, submissions, formats.semicolons)
        grader = _ClassGrader(plan, book, recorder, progress, graded)
        conditions = Conditions(stop, hidden=(submissions, out), used_workers=used_workers)
        try:
            if plan.learns_from_class:
                grader.learn_from_class(stop)
            # A slow answer is given up at first, and then begins again with its whole time. That way it holds
            # up nobody, and shares the cores with the other slow ones, so that none is idle at the end.
            slow = grader.round(recorder.due, conditions._replace(hurry=_HURRY_SECONDS), _QUICK_AT_ONCE)
            grader.round(slow, conditions, _SLOW_AT_ONCE)
        except CollaudoError:
            recorder.publisher.folder.close()
            raise
    not_graded = len(recorder.due) - grader.done
    recorder.finish(replace(summary, problems=sorted(grader.problems)), is_finished=not not_graded)
    _export(plan, book, recorder, formats)
    return _grades(recorder, roster, not_graded)


def _roster(download: Download, plan: SetPlan, layout: LayoutName | None, *, may_be_one: bool) -> Roster:
    clues = CodeClues(plan.work_in, starter_of(plan.set).text)
    roster = roster_of(download, clues, layout)
    return as_one_submission(roster, download, clues) if may_be_one and not layout else roster


class _Work(NamedTuple):
    """One student's files, with their zips opened."""

    entries: list[Entry]
    files: KeptFiles
    problems: list[str]


def _read(submission: Submission) -> _Work:
    entries, problems = unpacked(submission.files)
    files = kept_files(entries)
    if None not in files.values():
        entries = entries_of(files)  # so that they are read once, and the copy is what was graded
    return _Work(entries, files, problems)


class _ClassGrader:
    """Threads grade the answers, and the thread that calls `round` saves them."""

    def __init__(
        self,
        plan: SetPlan,
        book: MarkBook,
        recorder: RunRecorder,
        progress: Callable[[int, int], None],
        graded: Callable[[Grade], None],
    ) -> None:
        self._plan, self._book, self._recorder = plan, book, recorder
        self._progress, self._graded = progress, graded
        self._ready: SimpleQueue[GradedAnswer | None] = SimpleQueue()  # None for one that was done already
        self._read_ahead: dict[str, _Work] = {}  # by the row's key
        self.done = 0
        self.problems = set(plan.problems)
        progress(0, len(recorder.due))

    def learn_from_class(self, stop: threading.Event | None) -> None:
        """Shows the plan every answer first, so that the first is marked as strictly as the last."""

        rows = self._recorder.due
        room_for_each = _READ_AHEAD_MB * 2**20 / len(rows)

        def learn_from(due: DueRow) -> None:
            if stop and stop.is_set():
                return
            # An answer that cannot be read is reported when it is marked.
            with suppress(CollaudoError, OSError):
                if due.submission:
                    self._read_ahead[due.row.key] = work = _read(due.submission)
                    entries = work.entries
                    if sum(len(data or b"") for data in work.files.values()) > room_for_each:
                        del self._read_ahead[due.row.key]
                else:
                    entries = entries_of(self._book.files(due.row.key))
                self._plan.learn_from(hand_in(entries, self._plan))

        with ThreadPoolExecutor(_QUICK_AT_ONCE) as pool:
            for number, _ in enumerate(pool.map(learn_from, rows)):
                self._progress(number, len(rows))

    def round(self, rows: Iterable[DueRow], conditions: Conditions, at_once: int) -> list[DueRow]:
        """Returns those who are too slow for these conditions."""
        waiting, slow = deque(rows), list[DueRow]()
        stop = conditions.stop

        def work() -> None:
            with suppress(Stopped):
                # Where most are slow, the rest need not be tried twice.
                while len(slow) < _SURELY_TRIED + self.done and not (stop and stop.is_set()):
                    try:
                        due = waiting.popleft()
                    except IndexError:
                        return
                    try:
                        self._ready.put(self._answer(due, conditions))
                    except TooSlow:
                        slow.append(due)
                    except CollaudoError:
                        waiting.clear()  # the disk or the sandbox has failed, for everybody
                        raise

        with ThreadPoolExecutor(at_once) as pool:
            workers = [pool.submit(work) for _ in range(at_once)]
            try:
                while wait(workers, _SAVE_SECONDS).not_done:
                    self._save_ready()
                self._save_ready()
            except BaseException:
                waiting.clear()
                raise
        for worker in workers:
            worker.result()
        return [*waiting, *slow]

    def _save_ready(self) -> None:
        ready = [self._ready.get() for _ in range(self._ready.qsize())]
        answers = [answer for answer in ready if answer]
        for each in self._recorder.save(answers) if answers else ():
            self._graded(each)
        self.problems.update(*(answer.result.set_problems for answer in answers if answer.result))
        for _ in ready:
            self.done += 1
            self._progress(self.done, len(self._recorder.due))

    def _answer(self, due: DueRow, conditions: Conditions) -> GradedAnswer | None:
        row, entries, files = due.row, None, KeptFiles()
        if due.submission:
            read_ahead = self._read_ahead.pop(row.key, None)
            entries, files, problems = read_ahead or _read(due.submission)
            doubts = tuple(map(plain_name, dict.fromkeys([*row.doubts, *problems])))
            row = replace(row, answer=checksum_of(files), doubts=doubts)
            if later := self._recorder.later_answer(row):
                row, entries = later, None
            if self._recorder.is_done(row):
                return None
        if entries is None:
            files = self._book.files(row.key)
            entries = entries_of(files)
        result = _result_of(self._plan, entries, row.doubts, conditions)
        row = with_result(row, self._recorder.contents.set, result)
        return GradedAnswer(row, result, report_body(self._plan.set, result, row.student), files)


def _export(plan: SetPlan, book: MarkBook, recorder: RunRecorder, formats: Formats) -> None:
    contents, folder, suites = recorder.contents, recorder.publisher.folder, []
    for row in contents.students() if formats.junit or formats.gradescope else ():
        if row.set_version != contents.set.version or not (result := book.result(row.key)):
            continue
        if formats.junit:
            suites.append(junit_suite(plan.set, row.report_name, result))
        if formats.gradescope:
            document = gradescope_results(plan.set, result, contents.grade(row))
            folder.write_export(f"gradescope/{row.report_name}/results.json", document)
            if recorder.arrived == [row.key]:
                folder.write_export("results.json", document)
    if formats.junit:
        folder.write_export("junit.xml", junit_document(suites))


def _grades(recorder: RunRecorder, roster: Roster, not_graded: int) -> Grades:
    contents, folder = recorder.contents, recorder.publisher.folder
    submissions = recorder.publisher.finish(is_grading=True)
    failed = failed_cases(contents)
    return Grades(
        submissions=submissions,
        functions=[function.name for function in contents.functions],
        most_failed=sorted(failed, key=lambda case: (-case.students, case.line))[:_MOST_FAILED],
        set_problems=contents.set.problems,
        not_graded=not_graded,
        layout=roster.layout,
        left_over=list(contents.run.left_over),
        left_over_reasons=contents.run.left_over,
        ignored=roster.ignored,
        kept_reports=sorted(folder.kept),
        changed=list(changes_in(contents)),
        suspect_cases=[case for case in failed if case.suspect],
        notes=folder.notes,
    )


def _result_of(
    plan: SetPlan, files: list[Entry], doubts: tuple[str, ...], conditions: Conditions
) -> ExamResult:
    """The student's marks, with every reason why they need a look."""
    if doubts and not files:
        return plan.unmarked("", " ".join(doubts))
    result = _marked(plan, files, conditions)
    reasons = [doubt for doubt in doubts if doubt != result.error] + result.needs_a_look
    # A message may name a path that is not valid Unicode, which the book could not store.
    return replace(result, needs_a_look=reasons, error=result.error and plain_name(result.error))


def _marked(plan: SetPlan, files: list[Entry], conditions: Conditions) -> ExamResult:
    try:
        answer = hand_in(files, plan)
    except CollaudoError as error:
        return plan.unmarked(files[0].name if len(files) == 1 else "", str(error))
    try:
        return plan.mark(answer, conditions)
    except OSError as error:
        reason = tr("This PC could not run the answer: {cause}. Grade again.", cause=error.strerror or error)
        return plan.unmarked(answer.name, reason)
    except (ValueError, LookupError, SyntaxError, RecursionError) as error:
        # An answer that tampers with its own process can send nonsense, which must cost nobody else.
        reason = tr("The answer disturbed its own marking: {cause}.", cause=repr(error)[:200])
        return plan.unmarked(answer.name, reason)
