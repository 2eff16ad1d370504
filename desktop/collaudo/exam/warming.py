"""This file is light, so that the worker can warm up while the rest is imported."""

from collaudo.sandbox import workers

WORKER = "collaudo.exam.worker"


def warm_up() -> None:
    """Returns at once."""
    workers(WORKER).warm()
