"""Why a child ended early, with a message for each cause."""

import signal
import sys

from collaudo.base.causes import Cause
from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.sandbox.messages import Limits

_SENTENCES = {
    Cause.TIME: phrase("It was stopped after {seconds} s. Is there a loop that never ends?"),
    Cause.MEMORY: phrase("It used more than {memory} MB of memory."),
    Cause.OUTPUT: phrase("It printed more than {output} kB and was stopped."),
    Cause.EXIT: phrase("It ended the whole Python process (exit status {detail})."),
    Cause.CRASH: phrase("It crashed Python ({detail})."),
}


class Breach(CollaudoError):
    """The child is gone. Whatever it was doing has not passed; start another for the work that is left."""

    def __init__(self, cause: Cause, limits: Limits, detail: str = "") -> None:
        self.cause = cause
        self.detail = detail
        super().__init__(
            tr(
                _SENTENCES[cause],
                seconds=f"{limits.seconds:.3g}",
                memory=limits.memory_mb,
                output=limits.output_kb,
                detail=detail,
            )
        )

    @property
    def was_killed(self) -> bool:
        """By something outside Collaudo, as when the whole PC runs out of memory."""
        if sys.platform == "win32":
            return False
        return self.cause is Cause.CRASH and self.detail == signal.strsignal(signal.SIGKILL)
