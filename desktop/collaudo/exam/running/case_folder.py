"""The files that each case finds: the task's, laid over a working copy of the code's own folder."""

import marshal
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from types import CodeType

from collaudo.base import unmocked
from collaudo.exam.messages import CaseCall, FunctionSpec
from collaudo.hosting.file_use import FileUse
from collaudo.hosting.working_copy import UNCHANGED, WorkingCopy

MAX_TEXT = 2**23
_MOST_CHANGES = 1000


class CaseFolder:
    """A file that a case names is the case's own, and starts as the set says.

    So an `out.txt` that is left over from the student's experiments neither helps nor hinders.
    """

    def __init__(self, copy: WorkingCopy) -> None:
        self.on_missing: Callable[[str], None] = lambda name: None
        """Is told of each file that the code tries to read in vain, other than one that the case names."""
        self._copy = copy
        self._folder_after_loading = copy.path
        self._spec: FunctionSpec | None = None
        self._state = UNCHANGED
        self._call: CaseCall | None = None
        self._cleared: set[str] = set()
        copy.listeners.append(self._notice)

    def begin_function(self, spec: FunctionSpec) -> None:
        """Forgets all that the code has written, and lays the task's files."""
        self._spec = spec
        self._folder_after_loading = self._copy.path
        self._state = self._copy.with_files(spec.files)
        self._copy.restore(self._state)

    def keep_files_from_loading(self) -> None:
        """The code may need what it wrote as it was loaded, but the task's files stay as the set has them."""
        assert self._spec
        self._state = self._copy.with_files(self._spec.files, self._copy.save())
        self._folder_after_loading = os.getcwd()

    def begin_case(self, spec: FunctionSpec) -> None:
        if self._spec is None or self._spec.files != spec.files:
            self.begin_function(spec)
        self._spec = spec
        self._copy.restore(self._state)
        self._cleared.clear()

    def begin_call(self, call: CaseCall) -> None:
        self._call = call
        # Where the set supplies files, a function that lists the folder must find those alone.
        has_own_files = bool(self._spec and (self._spec.files or self._spec.is_wrapper))
        self._copy.lists_originals = not has_own_files
        for name in call.collect:
            self._clear(name)
        # A top-level `os.chdir` lasts, unless the set has a use for the folder.
        if self._folder_after_loading != self._copy.path and not (
            has_own_files or call.collect or call.effects
        ):
            with suppress(OSError):
                os.chdir(self._folder_after_loading)

    def end_call(self) -> None:
        self._call = None
        self._copy.lists_originals = True

    def changes(self) -> tuple[tuple[str, bytes | None], ...]:
        """The files that the case has changed, by name, each with its content or None if it is gone."""
        laid = self._spec.files if self._spec else {}
        changes = []
        for name in islice(self._copy.changed_files(), _MOST_CHANGES):
            content = self.read(name)
            is_as_before = content == laid.get(name) if name in laid or name in self._cleared else False
            if not is_as_before and "__pycache__" not in name:
                changes.append((name, content))
        return tuple(changes)

    def read(self, name: str) -> bytes | None:
        try:
            with open(os.path.join(self._copy.path, name), "rb") as file:
                return file.read(MAX_TEXT)
        except OSError:
            return None

    def _notice(self, use: FileUse, path: str) -> None:
        if not self._copy.mount_holding(path):
            return
        name = unmocked.path.relpath(path, self._copy.path).replace(os.sep, "/")
        is_inside = path.startswith(self._copy.path + os.sep)
        if is_inside and self._call and name in _texts_in(marshal.loads(self._call.code)):
            self._clear(name)
        elif use is FileUse.READ and name not in self._cleared and not self._copy.holds(path):
            self.on_missing(name)

    def _clear(self, name: str) -> None:
        laid = self._spec.files if self._spec else {}
        is_the_sets = any(each == name or each.startswith(f"{name}/") for each in laid)
        if name not in self._cleared and not is_the_sets:
            self._cleared.add(name)
            self._copy.remove(name)


def _texts_in(constant: object) -> Iterator[str]:
    """The strings that a case's compiled arguments hold."""
    if isinstance(constant, str):
        yield constant.removeprefix("./")
    elif isinstance(constant, CodeType):
        yield from _texts_in(constant.co_consts)
    elif isinstance(constant, tuple | frozenset):
        for part in constant:
            yield from _texts_in(part)
