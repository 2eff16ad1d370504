"""Calls other people's code with `input` and `time.sleep` replaced, and reports what it did."""

import builtins
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from collaudo.base.files import full_path
from collaudo.hosting.asking import Asked
from collaudo.hosting.copy_on_use import LEVELS_ABOVE, Mount
from collaudo.hosting.importing import locate
from collaudo.hosting.interrupts import Interrupter
from collaudo.hosting.module_files import ModuleFiles
from collaudo.hosting.working_copy import WorkingCopy
from collaudo.sandbox import Forbidden, Link, Refusal
from collaudo.sandbox.streams import Collector

MAX_QUESTIONS = 20

_PROJECT_FILES = "pyproject.toml", "setup.py", "setup.cfg", "pytest.ini"

_real_input = builtins.input


@dataclass(slots=True)
class CallReport:
    result: Any = None
    error: BaseException | None = None
    printed: str = ""
    """On the standard output."""
    refusal: Refusal | None = None
    """The first thing that the sandbox refused and that a test would fail for, even if the code caught it."""
    questions: int = 0
    """Calls of `input()` that nobody answered."""
    slept: float = 0
    """The seconds that it asked for, whether or not they were waited."""


class Workspace:
    """The working copy of a process, with the user's modules placed in it."""

    def __init__(self, link: Link) -> None:
        self.copy = WorkingCopy(link)
        self.modules = ModuleFiles(self.copy)

    def open_folder(self, folder: Path, levels_above: int = LEVELS_ABOVE) -> Mount:
        """Goes into a copy of `folder`."""
        mount = self.copy.mount(_without_dots(folder), levels_above)
        self.modules.adopt(mount)
        self.copy.enter(mount.copy)
        return mount

    def open_module(self, path: Path, project: Path | None = None, starts: Sequence[Path] = ()) -> Mount:
        """Copies a module's project, and goes into the copy.

        The current folder is the first of `starts`, or else the module's own. People run their code from any
        of these, so a relative name that is missing in the one is looked for in the others.
        """
        path, project = _without_dots(path), project and _without_dots(project)
        starts = list(map(_without_dots, starts))
        name, root = locate(path)
        mount = self.copy.mount(project or project_around(root))
        self.modules.adopt(mount)
        # The module may lie outside its tests' project.
        own = mount if root.is_relative_to(mount.original) else self.copy.mount(root)
        package = path if path.parent == root else root / name.partition(".")[0]
        self.modules.adopt(own, str(package))
        folders = [*starts, path.parent, root]
        self.copy.enter(mount.copy_of(folders[0]), folders[1:])
        return mount


def _without_dots(path: Path) -> Path:
    """A copy is made folder by folder, so `..` must go. After a link, only the system knows its meaning."""
    return full_path(path) if ".." in path.parts else path


def project_around(root: Path) -> Path:
    """`root` is the folder from which a module is imported. Its project may begin above that."""
    for folder in root, *root.parents[:LEVELS_ABOVE]:
        if any((folder / name).is_file() for name in _PROJECT_FILES):
            return folder
    return root.parent if root.name == "src" else root


class Host(Workspace):
    """Takes over `input`, `time.sleep` and warnings, so there is one for each process.

    Sleeping takes no time unless `on_sleep` is given, and nothing here limits how long a call runs.
    """

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.link = link
        self.on_sleep: Callable[[float], None] = lambda seconds: None
        self.on_endless_questions: Callable[[], None] = lambda: None
        """Called when the code asks again and again, as a loop around a bare `except:` does."""
        self.is_calling = False
        self._report = CallReport()
        self._stdin, self._stdout, self._stderr = sys.stdin, sys.stdout, sys.stderr
        # A frozen program lacks `quit` and `exit`.
        vars(builtins).update(input=self._input, quit=sys.exit, exit=sys.exit)
        time.sleep = self._sleep  # type: ignore[assignment]
        warnings.simplefilter("ignore")

    def call(self, function: Callable[..., Any], *arguments: Any) -> CallReport:
        """Never raises. The standard streams are afterwards as they were, whatever the code did to them."""
        report = self._report = CallReport()
        self.is_calling = True
        try:
            report.result = self._run(function, arguments)
        except BaseException as error:
            report.error = error
        self.is_calling = False
        if sys.stdout is not self._stdout:
            self._flush_replaced_output()
        sys.stdin, sys.stdout, sys.stderr = self._stdin, self._stdout, self._stderr
        report.printed = self.take_printed()
        report.refusal = self.link.take_offence()
        if report.questions and not report.refusal:
            report.refusal = Refusal(Forbidden.INPUT)
        return report

    def forget_last_call(self) -> None:
        """Lets go of its result or error, and with them of the code's objects."""
        self._report = CallReport()

    def take_printed(self) -> str:
        """What the code has printed since the call began, or since this was last asked."""
        return self.link.take_output(stderr=False)

    def _run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        return function(*arguments)

    def _flush_replaced_output(self) -> None:
        """The code may have wrapped our stream in one of its own, which still holds some of the text."""
        try:
            sys.stdout.flush()
        except Exception:
            return

    def _input(self, prompt: object = "") -> str:
        if sys.stdin is not self._stdin:  # the caller, or the code itself, has supplied what is typed
            return _real_input(prompt)
        self._report.questions += 1
        if self._report.questions > MAX_QUESTIONS:
            self.on_endless_questions()
        raise Asked

    def _sleep(self, seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._report.slept += seconds
        self.on_sleep(seconds)


class InterruptingHost(Host):
    """For thousands of trial calls, any of which may go wrong without costing the process.

    A call that is stuck is interrupted by `Overdue`, and one that prints without end is not punished for it.
    """

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._interrupter = Interrupter()
        self._printed, self._errors = Collector(), Collector()
        sys.stdout = self._stdout = self._printed.as_text()
        sys.stderr = self._stderr = self._errors.as_text()
        self._is_interrupting = True

    def call_patiently(self, function: Callable[..., Any], *arguments: Any) -> CallReport:
        """Without interruption, for work that may rightly take long, such as importing a large library."""
        self._is_interrupting = False
        try:
            return self.call(function, *arguments)
        finally:
            self._is_interrupting = True

    def take_printed(self) -> str:
        self._errors.take()
        return self._printed.take().decode(errors="replace")

    def _run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        try:
            if self._is_interrupting:
                self._interrupter.arm()
            return function(*arguments)
        finally:
            self._interrupter.armed = False
