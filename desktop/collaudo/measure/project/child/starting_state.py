"""Takes the loaded project back to how it was after its import, between one trial and the next."""

import mmap
import random
from collections.abc import Iterable
from typing import Any

from collaudo.hosting.snapshot import Snapshot
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.shared_state import SharedState


class StartingState:
    def __init__(self, site: ProjectSite, has_writers: bool) -> None:
        self._site, self._has_writers = site, has_writers
        self._always_restores = mmap.mmap(-1, 1)
        """Set once a test that is no writer has left a change, as by filling a cache. Forks share it."""

    def remember(self, items: Iterable[Any]) -> None:
        """`items` are the collected tests, whose parameters may be changed too."""
        self._site.copy.keep_changes()
        parameters = [item.callspec.params for item in items if hasattr(item, "callspec")]
        self._snapshot = None
        if self._has_writers:
            modules = list(self._site.own_modules().values())
            self._snapshot = Snapshot(modules, parameters, clears_caches=False)
        self._random_state = random.getstate()
        self._state = SharedState(self._site.own_modules, parameters)

    def restore(self, *, after_writers: bool) -> bool:
        """Whether all that is in memory is now as it was."""
        if not self._state.is_visible:
            return False
        random.setstate(self._random_state)
        if self._snapshot and (after_writers or self._always_restores[0]):
            self._snapshot.restore()
        if has_changed := self._state.has_changed():
            self._always_restores[0] = True
        return not has_changed
