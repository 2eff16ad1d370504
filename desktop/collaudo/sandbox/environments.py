"""Which Python runs users' code: one that was named, a project's own, the one in the settings, or ours."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.sandbox.interpreters import OUR_PYTHON, Interpreter, interpreter_at

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

_ENVIRONMENT_NAMES = ".venv", "venv"

_in_this_task: ContextVar[Interpreter | None] = ContextVar("python", default=None)
_in_this_process: Interpreter | None = None


def current_python() -> Interpreter:
    """The one on which a job would run now. Raises CollaudoError if the settings name a bad one."""
    return _in_this_task.get() or _in_this_process or python_in_settings()


def python_in_settings() -> Interpreter:
    from collaudo.base.settings import settings

    chosen = settings()
    try:
        return interpreter_at(Path(chosen.python)) if chosen.python else OUR_PYTHON
    except CollaudoError as error:
        if "python" in chosen.locked:
            raise CollaudoError(tr("{problem} It is set in collaudo.toml.", problem=error)) from error
        raise CollaudoError(
            tr("{problem} It is set in the window, under Settings, Python.", problem=error)
        ) from error


def use_python(python: Interpreter | None) -> None:
    """For all threads, as a command does. None goes back to the settings."""
    global _in_this_process
    _in_this_process = python


@contextmanager
def using_python(python: Interpreter | None) -> Iterator[None]:
    """For this thread and its `thread_pool`s only, since the window does several things at a time."""
    token = _in_this_task.set(python)
    try:
        yield
    finally:
        _in_this_task.reset(token)


def thread_pool(size: int | None = None) -> "ThreadPoolExecutor":
    """A `ThreadPoolExecutor` whose threads start jobs on the same Python as this thread."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(size, initializer=_in_this_task.set, initargs=(_in_this_task.get(),))


def find_environment(path: Path) -> Path | None:
    """The virtual environment of the project that holds this file or folder. Nothing is run.

    Never call this for a hand-in: an environment's Python starts outside the sandbox.
    """
    start = Path(os.path.abspath(path))
    for folder in start, *start.parents:
        # One in the home folder belongs to no project below it.
        if str(folder) == os.path.expanduser("~") and folder not in (start, start.parent):
            break
        for name in _ENVIRONMENT_NAMES:
            if os.path.isfile(folder / name / "pyvenv.cfg") and _is_trusted(folder / name):
                return folder / name
        if os.path.exists(folder / ".git"):
            break
    return None


def _is_trusted(environment: Path) -> bool:
    """Anybody may put one into a folder such as /tmp. Only the user's and the administrator's count."""
    return sys.platform == "win32" or environment.lstat().st_uid in (os.getuid(), 0)


class ProjectPython(NamedTuple):
    python: Interpreter
    environment: Path | None = None
    """The project's own, if that is what is used."""
    remark: str = ""
    """Why the project's own cannot be used."""


def python_of_project(path: Path) -> ProjectPython:
    """The Python for a file or folder of the user's own."""
    environment = find_environment(path)
    if not environment:
        return ProjectPython(python_in_settings())
    try:
        return ProjectPython(interpreter_at(environment), environment)
    except CollaudoError as error:
        remark = tr("{problem} So the packages of {path} are not used.", problem=error, path=environment)
        return ProjectPython(python_in_settings(), remark=remark)
