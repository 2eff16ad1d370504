"""Starting Qt, with advice instead of a crash where there is no display or a system library is missing."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from collaudo.base.errors import CollaudoError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

# These are said before any translation can be loaded.
_NO_DISPLAY = (
    "There is no display to open the window on. Start Collaudo from a desktop session, or log in with "
    "'ssh -X'. The commands need no display: see 'collaudo --help'."
)
_NO_LIBRARY = """\
The window needs a system library that is missing: {cause}
On Debian or Ubuntu: sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 \
libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
On Fedora: sudo dnf install mesa-libEGL mesa-libGL libxkbcommon-x11 xcb-util-cursor \
xcb-util-wm xcb-util-keysyms
The commands work without it: see 'collaudo --help'."""
_NO_QT = "The window's library, Qt, cannot be loaded: {cause}. Install Collaudo again."


def has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def application() -> "QApplication":
    if not has_display():
        raise CollaudoError(_NO_DISPLAY)
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        advice = _NO_LIBRARY if ".so" in str(error) and "symbol" not in str(error) else _NO_QT
        raise CollaudoError(advice.format(cause=error)) from error
    if isinstance(running := QApplication.instance(), QApplication):
        return running

    def explain(kind: QtMsgType, context: object, message: str) -> None:
        # Qt aborts as soon as this returns from a fatal message, so no exception would get out.
        if kind == QtMsgType.QtFatalMsg:
            print(f"collaudo: {_why_no_platform(message)}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(explain)
    app = QApplication(["collaudo"])
    qInstallMessageHandler(_print_warning)
    app.setApplicationName("Collaudo")
    app.setDesktopFileName("collaudo")
    return app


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
        return _NO_LIBRARY.format(cause=error)
    return _NO_DISPLAY
