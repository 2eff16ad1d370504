"""Ends at once a wait for another thread when there is none, since it would cost the search seconds."""

import threading
from typing import Any

SHORT_SECONDS = 0.02


class Stalled(BaseException):
    """The code waits for something that nothing is going to do."""

    def __str__(self) -> str:
        return "it waits for another thread or task"


def cut_waits_short() -> None:
    """Events, queues and semaphores all wait through `threading.Condition`. Call it before users' code."""
    wait, ours = threading.Condition.wait, threading.active_count()

    def wait_if_worth_it(condition: Any, timeout: float | None = None) -> bool:
        if threading.active_count() <= ours and not (timeout is not None and timeout <= SHORT_SECONDS):
            raise Stalled
        return wait(condition, timeout)

    threading.Condition.wait = wait_if_worth_it  # type: ignore[method-assign,assignment]
