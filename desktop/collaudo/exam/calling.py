"""One call, made alike for an answer and a reference: fresh files, fresh arguments, a plain outcome."""

import builtins
import enum
import marshal
import math
import os
import shutil
import sys
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from collaudo.exam import sml_basis
from collaudo.exam.messages import SHALLOW, Call, Ending, Outcome
from collaudo.exam.statements import Asked, run_leniently
from collaudo.sandbox import Link
from collaudo.values import Kind, Value, freeze

MAX_TEXT = 2**23
MAX_DEPTH = 20_000

# What an argument can use without being told.
GIVEN: dict[str, Any] = {"_sml": sml_basis, "fil": str, "file": str, "math": math}

_BUILTINS = dict(vars(builtins))
# Any change moves this date, so a file or a folder that still has it need not be made again.
_LONG_AGO_NS = 10**18


class WorkFolder:
    """The working folder, and the files that each case finds in it."""

    def __init__(self) -> None:
        self.path = os.getcwd()
        self._laid: dict[str, bytes] = {}

    def lay(self, files: dict[str, bytes], spared: Collection[str] = ()) -> None:
        """Leaves these files in the folder, and nothing else but what is `spared`."""
        os.chdir(self.path)
        if not (files or self._laid or spared) and os.stat(self.path).st_mtime_ns == _LONG_AGO_NS:
            return
        kept = self._clear(self.path, "", files if files is self._laid else {}, spared)
        self._laid = files
        for name in files.keys() - kept:
            path = Path(self.path, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
            os.utime(path, ns=(_LONG_AGO_NS, _LONG_AGO_NS))
        if not spared:
            os.utime(self.path, ns=(_LONG_AGO_NS, _LONG_AGO_NS))

    def additions(self) -> set[str]:
        """What has been put in the folder since it was laid."""
        if os.stat(self.path).st_mtime_ns == _LONG_AGO_NS:
            return set()
        return set(os.listdir(self.path)) - {name.partition("/")[0] for name in self._laid}

    def _clear(
        self, folder: str, prefix: str, files: Mapping[str, bytes], spared: Collection[str]
    ) -> set[str]:
        kept = set()
        for entry in list(os.scandir(folder)):
            name = prefix + entry.name
            if name in spared:
                continue
            if not entry.is_dir(follow_symlinks=False):
                status = entry.stat(follow_symlinks=False)
                if name in files and (status.st_mtime_ns, status.st_size) == (_LONG_AGO_NS, len(files[name])):
                    kept.add(name)
                else:
                    _remove(entry.path)
            elif any(file.startswith(f"{name}/") for file in files):
                kept |= self._clear(entry.path, f"{name}/", files, spared)
            else:
                shutil.rmtree(entry.path, ignore_errors=True)
        return kept

    def read(self, name: str) -> bytes | None:
        try:
            with open(os.path.join(self.path, name), "rb") as file:
                return file.read(MAX_TEXT)
        except OSError:
            return None


def _remove(path: str) -> None:
    try:
        os.remove(path)
    except PermissionError:
        # Windows cannot remove a file that an earlier case left open.
        os.truncate(path, 0)


def find(name: str, *namespaces: Mapping[str, Any]) -> Any:
    """The first meaning of a name. A member of an enum counts, as a constructor of Standard ML does."""
    name = sml_basis.spelling(name)
    for namespace in namespaces:
        if name in namespace:
            return namespace[name]
        for value in namespace.values():
            if isinstance(value, enum.EnumType) and name in value.__members__:
                return value.__members__[name]
    raise NameError(f"name {name!r} is not defined", name=name)


def arguments_of(call: Call, look_up: Callable[[str], Any]) -> tuple[Any, ...]:
    namespace = {"__builtins__": _BUILTINS, "__name__": "ekstra", **GIVEN}
    for name in call.names:
        namespace[name] = look_up(name)
    if call.helpers:
        run_leniently(call.helpers, "ekstra.py", namespace)
    arguments: tuple[Any, ...] = eval(marshal.loads(call.code), namespace)
    return arguments


def outcome_of(
    function: Callable[..., object],
    arguments: tuple[Any, ...],
    call: Call,
    *,
    max_parts: int,
    file: str,
    folder: WorkFolder,
    link: Link,
) -> Outcome:
    streams = sys.stdout, sys.stderr
    depth = MAX_DEPTH if call.is_deep else SHALLOW
    try:
        result = function(*arguments)
        is_huge = type(result) in (str, bytes) and len(result) > MAX_TEXT  # type: ignore[arg-type]
        value = Value(Kind.CUT) if is_huge else freeze(result, max_parts=max_parts, max_depth=depth)
    except BaseException as error:
        return failure(error, file)
    finally:
        sys.stdout, sys.stderr = streams
        printed = link.take_output(stderr=False)
    return Outcome(
        value=value,
        printed=printed if call.listen else printed[: result is None],
        files=tuple(map(folder.read, call.collect)),
    )


def failure(error: BaseException, file: str) -> Outcome:
    """The line is the last one of `file` that the error passed through."""
    line, trace = 0, error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == file else line
        trace = trace.tb_next
    error.__traceback__ = None
    if isinstance(error, Asked | SystemExit):
        return Outcome(Ending.ASKED if isinstance(error, Asked) else Ending.EXIT, line=line)
    try:
        detail = str(error)[:300]
    except BaseException:
        detail = ""
    names = tuple(cls.__name__ for cls in type(error).__mro__)
    return Outcome(Ending.RAISED, exception=names, detail=detail, line=line)
