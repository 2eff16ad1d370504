"""The entry point for the window and the command line: compares two queries in a child process."""

import threading
from collections.abc import Callable

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.sandbox import Limits, workers
from collaudo.sql.messages import MAX_TEXT, QueryComparison, QueryProblem, QueryProgress, Request
from collaudo.sql.wording import explanation

WORKER = "collaudo.sql.worker"
# Between two messages the child may shrink a difference and confirm it.
_LIMITS = Limits(seconds=60, memory_mb=1024)


class SqlError(CollaudoError):
    """`part` is "A", "B", "schema" or empty; `cause` is the message without the place."""

    def __init__(self, problem: QueryProblem) -> None:
        super().__init__(explanation(problem))
        self.problem, self.part, self.line = problem, problem.part, problem.line
        self.cause = tr(problem.text, **problem.fields)


def warm_up() -> None:
    """Starts loading the engines, and returns at once."""
    workers(WORKER, own_python=True).warm()


def compare_queries(
    request: Request,
    stop: threading.Event | None = None,
    progress: Callable[[QueryProgress], None] = lambda _: None,
) -> QueryComparison:
    for part, text in request.texts.items():
        if len(text) > MAX_TEXT:
            sentence = phrase("It is longer than the limit of {limit} characters.")
            raise SqlError(QueryProblem(part, sentence, {"limit": str(MAX_TEXT)}))
    with workers(WORKER, own_python=True).start("compare", request, limits=_LIMITS, stop=stop) as child:
        while True:
            message = child.receive(QueryProgress | QueryProblem | QueryComparison)
            if not isinstance(message, QueryProgress):
                break
            progress(message)
    if isinstance(message, QueryProblem):
        raise SqlError(message)
    assert isinstance(message, QueryComparison)
    return message
