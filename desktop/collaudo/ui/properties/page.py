"""The base class of the Properties pages: it warms up their engine and records progress events."""

import importlib
from collections.abc import Iterable

from collaudo.store.records import EventKind
from collaudo.ui.context import Context
from collaudo.ui.kit.task import BackgroundTask, in_background, warm_soon
from collaudo.ui.tab import Tab


class Page(Tab):
    ENGINE: str
    """The module that does the page's work. It is slow to import, so that is left to the tasks' threads."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.task = BackgroundTask(self)

    def activated(self) -> None:
        engine = self.ENGINE
        warm_soon(self, lambda: importlib.import_module(engine).warm_up())

    def record(self, kind: EventKind, subjects: Iterable[str]) -> None:
        """Tell the profile what the student has achieved."""
        context, profile, subjects = self.context, self.context.profile, list(subjects)

        def store() -> None:
            for subject in subjects:
                context.store.record_event(profile, kind, subject)

        if subjects:
            in_background(self, store, lambda _: context.store_changed.emit(), context.warn)
