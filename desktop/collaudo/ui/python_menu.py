"""Settings, Python: which Python runs the user's code, where a project has none of its own."""

from pathlib import Path

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QFileDialog, QMenu

from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import pick_folder
from collaudo.ui.kit.task import in_background
from collaudo.ui.kit.widgets import plain_caption


class PythonMenu(QMenu):
    def __init__(self, context: Context) -> None:
        super().__init__("Python", context.window)
        self._context = context
        self.own = self.addAction(tr("Collaudo's own"), lambda: context.prefer("python", ""))
        self.chosen = self.addAction("")
        group = QActionGroup(self)
        for action in self.own, self.chosen:
            group.addAction(action).setCheckable(True)
        self.addSeparator()
        self.addAction(tr("Choose the folder of an environment…"), self._pick_environment)
        self.addAction(tr("Choose a Python program…"), self._pick_program)
        self.setEnabled("python" not in context.settings.locked)
        context.settings_changed.connect(self._show_choice)
        self._show_choice()

    def choose(self, path: Path | None) -> None:
        """It is tried first, and kept only if it works. None is a dialog that was cancelled."""
        from collaudo.sandbox.interpreters import interpreter_at

        def keep(python: object) -> None:
            self._context.prefer("python", str(path))
            self._context.toast(tr("Your code now runs on {python}.", python=python), "success")

        if path:
            in_background(self, lambda: interpreter_at(path), keep)

    def _pick_environment(self) -> None:
        self.choose(pick_folder(self._context.window, tr("Choose the folder of an environment…")))

    def _pick_program(self) -> None:
        # An environment's `python` is a link, and what it leads to has none of the environment's packages.
        keep_links = QFileDialog.Option.DontResolveSymlinks
        title = tr("Choose a Python program…")
        name, _ = QFileDialog.getOpenFileName(self._context.window, title, options=keep_links)
        self.choose(Path(name) if name else None)

    def _show_choice(self) -> None:
        path = str(self._context.settings.python)
        self.chosen.setText(plain_caption(path))
        self.chosen.setVisible(bool(path))
        (self.chosen if path else self.own).setChecked(True)
