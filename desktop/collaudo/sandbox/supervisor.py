"""Restarting a job's child whenever the code in it brings it down, so that the rest of the work is done."""

from collections.abc import Callable
from typing import Any

from collaudo.sandbox.breach import Breach
from collaudo.sandbox.running import Child


class Supervisor:
    """Holds one child at a time, for one thread. `start` starts a child on the work that is left.

    There are two ways to use it. `run` suits a list of things to get through, such as tests. `send` and
    `receive` suit a conversation, such as the one with the process that knows an exam set.
    """

    def __init__(
        self, start: Callable[[], Child], closed: Callable[[Child], None] = lambda child: None
    ) -> None:
        self._closed = closed
        self._start = start
        self._child: Child | None = None

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def ensure_running(self) -> Child:
        if self._child is None:
            self._child = self._start()
        return self._child

    def adopt(self, child: Child) -> None:
        """Takes over a child that was started in advance."""
        self.close()
        self._child = child

    def run(
        self,
        follow: Callable[[Child], None],
        blame: Callable[[Breach, Child], None],
        is_done: Callable[[], bool],
    ) -> None:
        """Starts one child after another until the work is done.

        `follow` takes in a child's results. If the child dies, `blame` is called while its folder still
        exists. It must raise, or make the work that is left smaller, as by failing the test that was running.
        """
        while not is_done():
            child = self.ensure_running()
            try:
                follow(child)
            except Breach as breach:
                blame(breach, child)
            finally:
                self.close()

    def send(self, message: object) -> None:
        self.ensure_running().send(message)

    def receive(self, kind: object, seconds: float | None = None) -> Any:
        """Raises Breach if the child dies. The next message that is sent then goes to a new one."""
        try:
            return self.ensure_running().receive(kind, seconds)
        except Breach:
            self.close()
            raise

    def let_go(self) -> Child | None:
        """Gives up the child without ending it."""
        child, self._child = self._child, None
        if child:
            self._closed(child)
        return child

    def close(self) -> None:
        if child := self.let_go():
            child.close()
