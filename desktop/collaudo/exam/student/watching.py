"""Records the steps of one case, in the answer's process. Only the student's own files are followed."""

import inspect
from collections import deque
from collections.abc import Callable
from itertools import islice
from os.path import isabs
from typing import Any, NoReturn

from collaudo.exam.messages import Answer
from collaudo.sandbox import Link
from collaudo.stepping.own_code import is_own_file
from collaudo.stepping.recorder import Recorder
from collaudo.stepping.recording import RecordedRun, StepPlan
from collaudo.values.freezing import MAX_YIELDED


class WatchedCall:
    """Stands in for the function under test. It never returns: `end` sends the run and ends the process."""

    def __init__(
        self,
        function: Callable[..., object],
        answer: Answer,
        plan: StepPlan,
        link: Link,
        end: Callable[[RecordedRun], NoReturn],
    ) -> None:
        self._function, self._end = function, end
        self.recorder = Recorder(link, plan, {answer.file: answer.source}, _is_students, send=end)

    def __call__(self, *arguments: Any) -> NoReturn:
        try:
            with self.recorder.following():
                result = self._function(*arguments)
                if inspect.isgenerator(result):
                    deque(islice(result, MAX_YIELDED), maxlen=0)
        except BaseException as error:
            self._end(self.recorder.recording(error))
        self._end(self.recorder.recording())


def _is_students(file: str) -> bool:
    """The set's stub, wrappers and helpers come in messages, and are compiled under bare names."""
    return isabs(file) and is_own_file(file)
