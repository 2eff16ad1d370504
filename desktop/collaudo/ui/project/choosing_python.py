"""Which Python an opened folder runs on. Its own environment is run only once the user has vouched for it."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QWidget

from collaudo.base.language import tr
from collaudo.sandbox.environments import find_environment
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.memory import recall, remember

_TRUSTED = "project/trusted_environments"


def may_use_environment(parent: QWidget, folder: Path, *, may_ask: bool) -> bool:
    """A teacher may drop a hand-in on the window, and an environment's Python starts outside the sandbox."""
    environment = find_environment(folder)
    if not environment:
        return False
    trusted: list[str] = recall(_TRUSTED, [])
    if str(environment) in (sys.prefix, *trusted):
        return True
    question = tr(
        "This project has a Python environment: {path}\n\nUse it only if you made it. "
        "If the folder came from somebody else, it could be any program.",
        path=environment,
    )
    if may_ask and ask(parent, question, tr("Use it"), tr("Go on without it"), risky=True):
        remember(_TRUSTED, [*trusted, str(environment)])
        return True
    return False
