"""Records a child's traceback when it is killed, and reads it in the parent.

faulthandler writes the stack to a file, which it can do even from a crash or from inside `9**9**9`.
"""

import faulthandler
import os
import re
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from collaudo.measure.messages import StackFrame

_FILE = ".stack"
_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')


def dump_at_death(folder: str = ".") -> Callable[[], None]:
    """In the child, whose own folder is given. Gives a function that writes the stack at once."""
    file = os.open(os.path.join(folder, _FILE), os.O_WRONLY | os.O_CREAT)
    faulthandler.enable(file)
    if sys.platform != "win32":
        # The signal with which `Watchdog` ends one long operation.
        faulthandler.register(signal.SIGPROF, file, chain=True)
    return partial(faulthandler.dump_traceback, file)


def dumped_frames(folder: Path, sources: dict[str, str]) -> list[StackFrame]:
    """In the parent: the calls in `sources`, which are by path, with the outermost first."""
    file = folder / _FILE
    dump = file.read_text("ascii", "replace") if file.is_file() else ""
    paths = {path.encode("ascii", "backslashreplace").decode(): path for path in sources}
    lines = {path: dict(enumerate(text.split("\n"), 1)) for path, text in sources.items()}
    return [
        StackFrame(
            path, int(line), name.encode().decode("unicode_escape", "replace"), lines[path].get(int(line), "")
        )
        for escaped, line, name in reversed(_FRAME.findall(dump))
        if (path := paths.get(escaped))
    ]
