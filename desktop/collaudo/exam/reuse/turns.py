"""The worker's end: takes one answer after another, for as long as each is self-contained."""

from collections.abc import Callable
from time import process_time
from typing import TypeVar

from collaudo.exam.reuse.leftovers import Leftovers
from collaudo.exam.reuse.messages import Admission
from collaudo.sandbox import Link

# By then, starting a new process adds little. It also bounds the memory that earlier answers can tie up.
_RETIREMENT_SECONDS = 5

Request = TypeVar("Request")


def take_turns(
    request: Request,
    link: Link,
    is_self_contained: Callable[[Request], bool],
    mark: Callable[[Request, bool], bool],
) -> None:
    """`mark` is told whether the answer is self-contained, and says whether its own tidying up succeeded.

    Any other answer is marked only as the first and the last, so that it finds no trace of another.
    """
    leftovers = Leftovers(link)
    is_used = False
    while True:
        is_admitted = is_self_contained(request)
        link.take_output()  # the parser's warnings
        link.send(Admission(is_admitted))
        if is_admitted or not is_used:
            is_tidy = mark(request, is_admitted)
            if not (is_admitted and is_tidy and leftovers.clear() and process_time() < _RETIREMENT_SECONDS):
                return
            is_used = True
        request = link.receive(type(request))
