"""The program's end: keeps the processes in which only self-contained answers have run."""

from collections import defaultdict
from collections.abc import Callable
from queue import Empty, SimpleQueue
from weakref import WeakKeyDictionary

from collaudo.base.errors import CollaudoError
from collaudo.exam.reuse.messages import Admission, Vacant
from collaudo.sandbox import Breach, Child

_TIDYING_SECONDS = 1
_FIRST_ADMISSION_SECONDS = 60


class UsedWorkers:
    """For the answers to one set, which all have the same limits. Several threads may use it at once."""

    def __init__(self) -> None:
        self._idle: defaultdict[str, SimpleQueue[Child]] = defaultdict(SimpleQueue)  # by their job
        self._reusable: WeakKeyDictionary[Child, str] = WeakKeyDictionary()

    def child_for(self, job: str, request: object, start: Callable[[], Child]) -> Child:
        """A process that is about to mark this answer. `start` starts the job in a new one."""
        if child := self._used_child(job, request):
            return child
        child = start()
        try:
            if child.receive(Admission, _FIRST_ADMISSION_SECONDS).is_self_contained:
                self._reusable[child] = job
        except Breach:
            pass  # The caller meets it again, as soon as it listens to the child.
        except BaseException:
            child.close()
            raise
        return child

    def give_back(self, child: Child) -> None:
        """When the answer has been marked."""
        if job := self._reusable.get(child):
            self._idle[job].put(child)
        else:
            child.close()

    def close(self) -> None:
        for idle in self._idle.values():
            while not idle.empty():
                idle.get().close()

    def _used_child(self, job: str, request: object) -> Child | None:
        try:
            child = self._idle[job].get_nowait()
        except Empty:
            return None
        try:
            child.receive(Vacant, _TIDYING_SECONDS)
            child.send(request)
            if child.receive(Admission, _TIDYING_SECONDS).is_self_contained:
                return child
            self._idle[job].put(child)
        except CollaudoError:
            child.close()  # It has retired, or the answer before left something behind.
        except BaseException:
            child.close()
            raise
        return None
