"""The worker's end: takes one answer after another, for as long as each is self-contained."""

from collections.abc import Callable
from time import process_time
from typing import TypeVar

from collaudo.exam.reuse.leftovers import Leftovers
from collaudo.exam.reuse.messages import Admission, Vacant
from collaudo.sandbox import Link

_RETIREMENT_SECONDS = 5  # of the processor. By then, starting a new process adds little.

Request = TypeVar("Request")


def take_turns(
    request: Request,
    link: Link,
    is_self_contained: Callable[[Request], bool],
    mark: Callable[[Request, bool], None],
    is_as_before: Callable[[], bool] = lambda: True,
) -> None:
    """`mark` is told whether the answer is self-contained. `is_as_before` is a last check after each answer.

    A new process marks any answer, and ends if that is not self-contained. A used one turns such an answer
    away, so that it can find no trace of another, and the program then starts a new process for it.
    """
    leftovers = Leftovers(link)
    is_used = False
    while True:
        is_admitted = is_self_contained(request)
        link.take_output()  # the parser's warnings
        link.send(Admission(is_admitted))
        if is_admitted or not is_used:
            mark(request, is_admitted)
            if not (is_admitted and leftovers.clear() and is_as_before()):
                return
            if process_time() > _RETIREMENT_SECONDS:
                return
            is_used = True
        link.send(Vacant())
        request = link.receive(type(request))
