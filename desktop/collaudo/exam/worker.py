"""The jobs of an exam's processes. One warm worker serves both, so that only one Python has to start."""

from collaudo.exam.student.job import run_answer, warm_up
from collaudo.exam.teacher.job import serve

__all__ = ["serve", "run_answer", "warm_up"]
