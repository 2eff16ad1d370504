"""The kind of task that only a person can mark, such as style: it has points, and no cases."""

import threading

from collaudo.exam.hand_in import HandIn
from collaudo.exam.kinds.interface import Conditions, ExamQuestion, KindMarks, KindPlan, Progress
from collaudo.exam.reading.folder import ExamSet


class ByHandPlan(KindPlan):
    def __init__(self, exam_set: ExamSet, stop: threading.Event | None) -> None:
        super().__init__(exam_set, stop)
        self.questions = [
            ExamQuestion(number, each.line, each.name, each.points, 0, {}, by_hand=True)
            for number, each in exam_set.outline.questions_with_tasks
        ]

    def wants(self, name: str) -> bool:
        return False

    def work_in(self, name: str, text: str) -> set[str]:
        return set()

    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress) -> KindMarks:
        return KindMarks([question.not_run() for question in self.questions])
