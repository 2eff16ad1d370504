"""The strict rules with one exception: a set's tests may start the student's program, on this Python."""

import functools
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from collaudo.sandbox.guard import Guard
from collaudo.sandbox.messages import Forbidden

_PYTHON = re.compile(r"py(thon[\d.]*)?(\.exe)?", re.IGNORECASE)
_NEEDS_A_SHELL = re.compile(r"[|&;<>$`*?\n]")
# With one of these options, Python would not import the `sitecustomize` in which it guards itself.
_UNGUARDED = re.compile(r"-[a-zA-Z]*[IES]")
_INSIDE_POPEN = "os.posix_spawn", "_posixsubprocess.fork_exec", "_winapi.CreateProcess"


class ScriptGuard(Guard):
    def rules(self) -> dict[str, Callable[..., None]]:
        rules = super().rules() | dict.fromkeys(_INSIDE_POPEN, self.only_for_popen)
        rules["subprocess.Popen"] = self.program
        del rules["_winapi.TerminateProcess"]  # it takes a handle, which a process has only of its children
        return rules

    def program(self, executable: Any, arguments: Any, *_: object) -> None:
        words = _words(arguments) if isinstance(arguments, str) else list(map(os.fsdecode, arguments))
        if words[:1] != [sys.executable] or executable not in (None, sys.executable) or _is_unguarded(words):
            self.refuse(Forbidden.PROGRAM)

    def only_for_popen(self, *_: object) -> None:
        caller = sys._getframe(2)  # past this rule and the audit hook
        if caller.f_globals is not vars(subprocess):
            self.refuse(Forbidden.PROGRAM)

    def kill(self, pid: int, signal: int) -> None:
        """`subprocess.run` ends a child that has run out of time."""
        if not _is_child(pid):
            super().kill(pid, signal)


def _is_child(pid: int) -> bool:
    if sys.platform == "linux" and pid > 0:
        with suppress(ChildProcessError):
            os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)  # only asks
            return True
    return False


def start_scripts_on_this_python() -> None:
    """From now on `python3 sum.py` and `./sum.py` mean this Python, whichever others the PC has."""
    start = subprocess.Popen.__init__

    @functools.wraps(start)
    def start_script(process: Any, args: Any, *more: Any, **options: Any) -> None:
        __tracebackhide__ = True
        if command := _script_command(args, options.get("shell", False)):
            args, options["shell"] = command, False
        start(process, args, *more, **options)

    subprocess.Popen.__init__ = start_script  # type: ignore[method-assign, assignment]


def _script_command(command: Any, is_for_shell: bool) -> list[str] | None:
    """None if it starts something else, or needs a real shell."""
    parts = [command] if isinstance(command, str | bytes | os.PathLike) else command
    words = list(map(os.fsdecode, parts))
    if len(words) == 1 and (is_for_shell or sys.platform == "win32"):
        words = [] if _NEEDS_A_SHELL.search(words[0]) else _words(words[0])
    if not words:
        return None
    if words[0].endswith(".py"):
        return [sys.executable, *words]
    is_python = words[0] == sys.executable or _PYTHON.fullmatch(os.path.basename(words[0]))
    return [sys.executable, *words[1:]] if is_python else None


def _words(line: str) -> list[str]:
    if sys.platform == "win32":  # where a backslash is part of a path
        return [word.strip('"') for word in shlex.split(line, posix=False)]
    return shlex.split(line)


def _is_unguarded(words: list[str]) -> bool:
    """Whether an option before the script's name, or before `-c` or `-m`, turns the guard off."""
    for before, word in zip(words, words[1:], strict=False):
        if _UNGUARDED.match(word):
            return True
        if word in ("-c", "-m") or not (word.startswith("-") or before[:1] + before[-1:] in ("-X", "-W")):
            break
    return False
