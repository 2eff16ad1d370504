"""Autosaving text typed outside a game, such as an exam answer, under its profile and a name."""

import threading
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.store.store import Store
from collaudo.ui.kit.autosave import Autosave

Draft = tuple[str, str]
"""A profile, and a name."""


class Drafts(QObject):
    """A draft that cannot be stored stays in memory until it can."""

    failed = Signal(str)

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self._typed: dict[Draft, str] = {}
        self._stored: dict[Draft, str] = {}
        self._saving = threading.Lock()
        self._autosave = Autosave(self, self.save)
        self._autosave.fault_changed.connect(self._warn)

    def read(self, draft: Draft) -> str | None:
        if self._is_unsaved(draft):
            return self._typed[draft]
        try:
            return self._store.draft(*draft)
        except CollaudoError as error:
            self.failed.emit(str(error))
            return None  # Work can go on: the store sets aside a version that was never read.

    def keep(self, draft: Draft, text: str) -> None:
        self._typed[draft] = text
        self._autosave.soon()

    def keep_now(self, draft: Draft, text: str) -> None:
        """Call it before saving the text as a file, or a crash would bring back an older draft over that."""
        self.keep(draft, text)
        with suppress(CollaudoError):  # the autosave tries again, and tells of the fault
            self.save()

    def save(self) -> None:
        """Store everything now."""
        with self._saving:
            for draft in filter(self._is_unsaved, list(self._typed)):
                text = self._typed[draft]
                self._store.save_draft(*draft, text)
                self._stored[draft] = text

    def _is_unsaved(self, draft: Draft) -> bool:
        return self._typed.get(draft) is not self._stored.get(draft)

    def _warn(self, cause: str) -> None:
        if cause:
            self.failed.emit(tr("Your latest work is not saved yet. {cause}", cause=cause))
