"""The private parts of `threading` and `atexit` through which Python winds a program up."""

import atexit
import threading


def forget_exit_functions() -> None:
    atexit._clear()


def wind_up() -> None:
    """What Python does after a program's last line, without ending the process."""
    # These tell the threads of a pool that nobody has shut down to end.
    for function in reversed(threading._threading_atexits):  # type: ignore[attr-defined]
        function()
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()
