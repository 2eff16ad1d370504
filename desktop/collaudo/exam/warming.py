"""The two kinds of worker. This file is light, so that they can warm up while the rest is imported."""

from collaudo.sandbox import workers

TEACHER = "collaudo.exam.teacher.worker"
STUDENT = "collaudo.exam.student.worker"


def warm_up() -> None:
    """Returns at once."""
    workers(TEACHER).warm()
    workers(STUDENT).warm()
