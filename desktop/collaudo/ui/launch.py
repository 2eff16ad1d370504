"""Starting the program with a window: Qt, the language, the handler of faults, and the event loop."""

import gc
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from collaudo.base.errors import CollaudoError
from collaudo.base.settings import settings
from collaudo.ui.display import application

if TYPE_CHECKING:
    from collaudo.ui.tab import Tab

_NO_SCREEN = ("offscreen", "minimal")


def open_window(tab: str | None = None, then: "Callable[[Tab], object] | None" = None) -> int:
    """Run until the window is closed. It opens on the last tab used, or on `tab`, which goes to `then`."""
    gc.disable()  # starting makes many objects and no garbage
    app = application()

    from collaudo.ui.faults import FaultHandler
    from collaudo.ui.garbage import collect_on_this_thread
    from collaudo.ui.kit.dialogs import tell
    from collaudo.ui.kit.task import stop_all_work
    from collaudo.ui.translation import use_language
    from collaudo.ui.window import MainWindow

    try:
        use_language(settings().language)
    except CollaudoError as error:
        # Started from an icon, the program has no terminal in which this could be read.
        if app.platformName() not in _NO_SCREEN and not (sys.stderr and sys.stderr.isatty()):
            tell(None, str(error))
        raise
    window = MainWindow()
    window.restore_layout()
    sys.excepthook = FaultHandler(window)
    gc.freeze()
    collect_on_this_thread(window)

    def quit_on_request(number: int, frame: object) -> None:
        window.save_work()
        app.exit(128 + number)

    for request in signal.SIGINT, signal.SIGTERM:
        signal.signal(request, quit_on_request)
    window.start(tab, then)
    window.show()
    window.activateWindow()
    status = app.exec()
    window.hide()  # Ending the work can take a moment, which nobody needs to watch.
    stop_all_work()
    return status
