"""The jobs of an exam's processes. One warm worker serves both, so that only one Python has to start."""

from msgspec import Raw

from collaudo.exam.student.job import run_answer, run_answers, warm_up
from collaudo.sandbox import Link

__all__ = ["serve", "run_answer", "run_answers", "warm_up"]

_LIBRARIES = "collections copy csv dataclasses functools heapq itertools json random re string typing"
OFTEN_NEEDED = "collaudo.exam.teacher.job", "collaudo.exam.student.watching", "difflib", *_LIBRARIES.split()


def serve(exam_set: Raw, link: Link) -> None:
    """The teacher's side is imported only here, since most processes are answers'."""
    from collaudo.exam.reading.folder import ExamSet
    from collaudo.exam.teacher import job
    from collaudo.sandbox.messages import decoder

    job.serve(decoder(ExamSet).decode(exam_set), link)
