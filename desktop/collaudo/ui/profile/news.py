"""What the player should hear of in whichever tab: achievements, levels, and a draft that was set aside."""

import threading
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.achievements import unlocked
from collaudo.game.history import History, level_at, load_history
from collaudo.store.names import name_key
from collaudo.ui.context import Context
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.task import Report, Task

MOST_NAMED = 4


class News(QObject):
    _set_aside = Signal(Path)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._loading = Task(self)
        context.store_changed.connect(self._look)
        context.store.on_draft_conflict = self._set_aside.emit
        self._set_aside.connect(self._tell_of_draft)

    def has_open_match(self) -> bool:
        with suppress(CollaudoError):  # the first tab to use the store will meet the same fault, and show it
            return any(match.deadline for match in self._context.store.open_matches(self._context.profile))
        return False

    def _look(self) -> None:
        store, profile = self._context.store, self._context.profile

        def load(stop: threading.Event, report: Report) -> tuple[History, list[str]]:
            history = load_history(store, profile)
            return history, [each.title for each in unlocked(history)]

        self._loading.start(load, lambda loaded: self._congratulate(*loaded), lambda error: None)

    def _congratulate(self, history: History, titles: list[str]) -> None:
        key, level = f"told/{name_key(history.name).encode().hex()}", level_at(history.xp)
        told: list[str] = recall(f"{key}/achievements", [])
        if new := [tr(title) for title in titles if title not in told]:
            named = ", ".join(new[:MOST_NAMED]) + "…" * (len(new) > MOST_NAMED)
            self._context.toast(tr("Achievement earned: {titles}", titles=named), "success")
            remember(f"{key}/achievements", titles)
        if level.number > recall(f"{key}/level", 1):
            self._context.toast(tr("Level up! {level}", level=wording.level_name(level)), "success")
            remember(f"{key}/level", level.number)

    def _tell_of_draft(self, path: Path) -> None:
        text = tr("This draft was changed elsewhere too. The other version is kept in {path}.", path=path)
        self._context.toast(text, "warning")
