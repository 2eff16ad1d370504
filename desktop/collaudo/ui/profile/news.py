"""The toasts that announce a new achievement, a new level, or a draft changed in two places."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from collaudo.base.language import tr
from collaudo.store.names import name_key
from collaudo.ui.context import Context
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.task import BackgroundTask

MOST_NAMED = 4


class News(QObject):
    _set_aside = Signal(Path)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._loading = BackgroundTask(self)
        context.store_changed.connect(self._check_progress)
        context.store.on_draft_conflict = self._set_aside.emit
        self._set_aside.connect(self._tell_of_draft)

    def _check_progress(self) -> None:
        store, profile = self._context.store, self._context.profile

        def load() -> tuple[str, list[str], int, str]:
            from collaudo.game import achievements, history, wording

            played = history.load_history(store, profile)
            titles = [each.title for each in achievements.unlocked(played)]
            return profile, titles, played.level.number, wording.level_name(played.level)

        self._loading.run(load, lambda loaded: self._congratulate(*loaded), lambda error: None)

    def _congratulate(self, profile: str, titles: list[str], level: int, level_name: str) -> None:
        key = f"told/{name_key(profile).encode().hex()}"
        told: list[str] = recall(f"{key}/achievements", [])
        if new := [tr(title) for title in titles if title not in told]:
            named = ", ".join(new[:MOST_NAMED])
            if len(new) > MOST_NAMED:
                named += "…"
            self._context.toast(tr("Achievement earned: {titles}", titles=named), "success")
            remember(f"{key}/achievements", titles)
        if level > recall(f"{key}/level", 1):
            self._context.toast(tr("Level up! {level}", level=level_name), "success")
            remember(f"{key}/level", level)

    def _tell_of_draft(self, path: Path) -> None:
        text = tr("This draft was changed elsewhere too. The other version is kept in {path}.", path=path)
        self._context.toast(text, "warning")
