"""An asyncio event loop in which waiting takes no time. Import it only for code that needs one."""

import asyncio
import selectors
import threading
import time
from typing import Any

from collaudo.search.waiting import Stalled

THREAD_SECONDS = 0.2


class _SkippingSelector(selectors.DefaultSelector):
    def __init__(self) -> None:
        super().__init__()
        self.skipped = 0.0
        self._threads = threading.active_count()

    def select(self, timeout: float | None = None) -> Any:
        if timeout is None:
            has_threads = threading.active_count() > self._threads
            if events := super().select(THREAD_SECONDS if has_threads else 0):
                return events
            raise Stalled
        time.sleep(timeout)  # the host counts it, and does not wait
        self.skipped += timeout
        return super().select(0)


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self.is_used = False
        self.next_timer: float | None = None
        """The delay of the latest timer that was set."""
        self._skipping = _SkippingSelector()
        super().__init__(self._skipping)
        self.is_used = False

    def time(self) -> float:
        return self._skipping.skipped

    def get_debug(self) -> bool:
        """Every future and callback asks this of its loop."""
        self.is_used = True
        return False

    def call_at(self, when: float, *arguments: Any, **keywords: Any) -> Any:  # type: ignore[override]
        self.next_timer = when - self.time()
        return super().call_at(when, *arguments, **keywords)


class Loops:
    """Gives each case a clean loop."""

    def __init__(self) -> None:
        self.loop = VirtualLoop()
        self.is_needed = False
        """Whether any case has used the current loop outside a coroutine, so that a test must provide one."""
        self._has_run = False

    def renew(self) -> None:
        if self.loop.is_used:
            self.is_needed |= not self._has_run
            self.loop.close()
            self.loop, self._has_run = VirtualLoop(), False
        asyncio.set_event_loop(self.loop)

    def complete(self, awaitable: Any) -> Any:
        self.is_needed |= self.loop.is_used and not self._has_run
        self._has_run = True
        return self.loop.run_until_complete(awaitable)
