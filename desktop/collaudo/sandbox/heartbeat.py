"""How a job that works for long tells its parent that it is not stuck."""

from collections.abc import Callable
from time import monotonic

from collaudo.sandbox.link import Link

_INTERVAL_SECONDS = 0.1


class Heartbeat:
    """The job calls `beat` between steps of its work, as often as it likes.

    A job that has progress to tell gives `report`, which sends a message in place of the bare heartbeat.
    """

    def __init__(self, link: Link, report: Callable[[], None] | None = None) -> None:
        self._send = report or link.send_heartbeat
        self._due = 0.0

    def beat(self) -> float:
        """Sends a heartbeat if one is due. Gives the time, by `time.monotonic`, for checking a deadline."""
        now = monotonic()
        if now > self._due:
            self._due = now + _INTERVAL_SECONDS
            self._send()
        return now
