"""The jobs of `worker.py`, in a worker that has already imported Hypothesis, which is slow to import."""

from collaudo.measure.running import worker
from collaudo.measure.running.seeding import configure_hypothesis
from collaudo.measure.running.worker import judge_mutants, run_suite

__all__ = ["judge_mutants", "run_suite"]


def warm_up() -> None:
    worker.warm_up()
    configure_hypothesis()
    from hypothesis import given, strategies

    # It finishes importing itself, and builds its table of characters, in its first test.
    given(strategies.text())(lambda text: None)()
