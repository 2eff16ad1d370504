"""Tells the profile what the student has achieved on these pages."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from collaudo.store.records import FeatKind
from collaudo.ui.context import Context
from collaudo.ui.kit.task import Task


def record_feats(context: Context, owner: QObject, feats: Sequence[tuple[FeatKind, str]]) -> None:
    store, profile = context.store, context.profile
    task = Task(owner)

    def record() -> None:
        for feat in feats:
            store.record_feat(profile, *feat)

    task.running_changed.connect(lambda running: None if running else task.deleteLater())
    task.start(
        lambda stop, report: record(),
        lambda _: context.store_changed.emit(),
        lambda error: context.toast(str(error), kind="error"),
    )
