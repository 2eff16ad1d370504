"""Starting Qt, with advice instead of a crash where there is no display or a system library is missing."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from collaudo.adapters.pyside_internals import stop_reading_imported_source
from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.base.settings import settings

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_PACKAGES = """
Debian, Ubuntu: sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 \
libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
Fedora: sudo dnf install mesa-libEGL mesa-libGL libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms
"""
_NO_DISPLAY = phrase(
    "There is no display to open the window on. Start Collaudo from a desktop session, or log in with "
    "'ssh -X'. The commands need no display: see 'collaudo --help'."
)
_NO_LIBRARY = phrase(
    "The window needs a system library that is missing: {cause}{packages}"
    "The commands work without it: see 'collaudo --help'."
)
_NO_QT = phrase("The window's library, Qt, cannot be loaded: {cause}. Install Collaudo again.")

_TURN_SECONDS = 0.0005
"""How long the window waits for a working thread to let go of Python, which it needs many times a frame."""


def has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def application() -> "QApplication":
    if not has_display():
        raise CollaudoError(_advice(_NO_DISPLAY))
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        advice = _NO_LIBRARY if ".so" in str(error) and "symbol" not in str(error) else _NO_QT
        raise CollaudoError(_advice(advice, error)) from error
    stop_reading_imported_source()
    if isinstance(running := QApplication.instance(), QApplication):
        return running

    def explain(kind: QtMsgType, context: object, message: str) -> None:
        # Qt aborts as soon as this returns from a fatal message, so no exception would get out.
        if kind == QtMsgType.QtFatalMsg:
            print(f"collaudo: {_why_no_platform(message)}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(explain)
    app = QApplication(["collaudo", "-style", "fusion"])
    qInstallMessageHandler(_print_warning)
    app.setApplicationName("Collaudo")
    app.setDesktopFileName("collaudo")
    sys.setswitchinterval(_TURN_SECONDS)
    return app


def _advice(text: str, cause: object = "") -> str:
    """In the user's language, if enough of Qt can be loaded for that."""
    with suppress(ImportError, CollaudoError):
        from collaudo.ui.translation import use_language

        use_language(settings().language)
    return tr(text, cause=cause, packages=_PACKAGES)


def _print_warning(kind: object, context: object, message: str) -> None:
    # The offscreen platform remarks on everything that needs a real screen.
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


def _why_no_platform(message: str) -> str:
    """Qt blames xcb-cursor whatever the cause, so ask the system's loader."""
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    asked_for = os.environ.get("QT_QPA_PLATFORM") or "xcb"
    if sys.platform != "linux" or not asked_for.startswith(("xcb", "wayland")):
        return message
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return _advice(_NO_LIBRARY, error)
    return _advice(_NO_DISPLAY)
