"""The warm workers of each worker module, and the start of a job in one of them."""

import atexit
import os
import sys
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol, TypeVar, get_type_hints

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.scratch import Scratch
from collaudo.sandbox.breach import Breach
from collaudo.sandbox.environments import current_python
from collaudo.sandbox.interpreters import OUR_PYTHON, Interpreter
from collaudo.sandbox.launching import Launch, Process, users_variables
from collaudo.sandbox.messages import Limits, Start, encode
from collaudo.sandbox.running import Child

_START_SECONDS = 120
_DEFAULT_LIMITS = Limits()
_COMPILING = Limits(seconds=300, memory_mb=2048)

_Request = TypeVar("_Request")
_Result = TypeVar("_Result")


class _Source(Protocol):
    def is_alive(self) -> bool: ...
    def take(self) -> Process: ...
    def close(self) -> None: ...


class Workers:
    """Safe to use from several threads: each `start` gives a process of its own."""

    _launch: Launch

    def __init__(
        self, module: str, hash_seed: int = 0, *, fork: bool = True, python: Interpreter = OUR_PYTHON
    ) -> None:
        self._python = python
        self._module = module
        self._hash_seed = hash_seed
        self._fork = fork
        self._lock = threading.Lock()
        self._source: _Source | None = None
        self._scratch: Scratch | None = None

    def warm(self) -> None:
        """Begins to warm up, and returns at once. `start` does this too, and then waits."""
        # Whoever holds the lock is warming up already.
        if self._lock.acquire(blocking=False):
            try:
                self._living_source()
            except (OSError, CollaudoError):
                pass  # `start` will meet the same fault, and report it
            finally:
                self._lock.release()

    def start(
        self,
        job: str,
        request: object,
        *,
        limits: Limits = _DEFAULT_LIMITS,
        stop: threading.Event | None = None,
        readable: Iterable[Path | str] | None = None,
        hidden: Iterable[Path | str] = (),
        own_project: bool = False,
        starts_python: bool = False,
    ) -> Child:
        """Runs the module's function `job` in a new process, whose working folder is new and empty.

        With `readable`, the job can read only those paths and Python's own; without, everything.
        It cannot read what is `hidden`, but for readable paths further inside.
        With `own_project`, it may start programs and use loopback: never give that to a match or an exam.
        With `starts_python`, it may start this Python, which then keeps the same rules as the job.
        """
        child = self._ready_child(limits, stop)
        allowed = None if readable is None else _absolute(readable)
        payload = msgspec.Raw(encode(request))
        variables = users_variables() if own_project else {}
        folder = bytes(child.folder)
        child.send(
            Start(
                job,
                payload,
                limits,
                folder,
                allowed,
                _absolute(hidden),
                own_project,
                variables,
                starts_python,
            )
        )
        return child

    def close(self) -> None:
        with self._lock:
            if self._source:
                self._source.close()
            if self._scratch:
                self._scratch.cleanup()
            self._source = self._scratch = None

    def _ready_child(self, limits: Limits, stop: threading.Event | None) -> Child:
        try:
            with self._lock:
                source = self._living_source()
                scratch = TemporaryDirectory(prefix="", dir=self._launch.folder, ignore_cleanup_errors=True)
                child = Child(source.take(), scratch, limits, stop)
        except OSError as error:
            raise CollaudoError(tr("The sandbox could not start: {cause}", cause=error)) from error
        try:
            child.next_frame(_START_SECONDS)
        except Breach as breach:
            child.close()
            log = self._launch.log.read_text("utf-8", "replace").strip()
            cause = tr(log.rpartition("\n")[2]) or breach
            if not self._python.is_ours:
                raise CollaudoError(
                    tr("Collaudo cannot work with {path}: {cause}", path=self._python.program, cause=cause)
                ) from breach
            raise CollaudoError(tr("The sandbox could not start: {cause}", cause=cause)) from breach
        except BaseException:
            child.close()
            raise
        return child

    def _living_source(self) -> _Source:
        if self._source and not (self._source.is_alive() and self._launch.folder.is_dir()):
            self._source.close()
            self._source = None
        if not self._source:
            # The system may have swept its temporary folder under a window that was left open for days.
            if self._scratch and not os.path.isdir(self._scratch.name):
                self._scratch.cleanup()
                self._scratch = None
            self._scratch = self._scratch or Scratch()
            self._launch = Launch(
                self._module, self._hash_seed, Path(self._scratch.name).resolve(), self._python
            )
            self._source = self._new_source()
        return self._source

    def _new_source(self) -> _Source:
        if sys.platform != "win32" and self._fork:
            from collaudo.sandbox.forking import Forks

            return Forks(self._launch)
        from collaudo.sandbox.spawning import Spares

        return Spares(self._launch)


def _absolute(paths: Iterable[Path | str]) -> list[bytes]:
    return [os.fsencode(os.path.abspath(path)) for path in paths]


class _WithoutPython(Workers):
    """The settings name a Python that does not work. That is said when a job starts, not while warming up."""

    def __init__(self, module: str, error: CollaudoError) -> None:
        super().__init__(module)
        self._error = error

    def _living_source(self) -> _Source:
        raise self._error


_pools: dict[tuple[str, int, str], Workers] = {}


def workers(module: str, hash_seed: int = 0, *, own_python: bool = False) -> Workers:
    """The one pool for a worker module on the Python in force. COLLAUDO_NO_FORK makes it work as on Windows.

    `own_python` is for a worker that runs none of a user's Python, and needs Collaudo's other libraries.
    """
    try:
        python = OUR_PYTHON if own_python else current_python()
    except CollaudoError as error:
        return _WithoutPython(module, error)
    fork = not os.environ.get("COLLAUDO_NO_FORK")
    # A worker that warmed up before a package was installed may not see it.
    key = module, hash_seed, python.key
    return _pools.setdefault(key, Workers(module, hash_seed, fork=fork, python=python))


def call_in_python(
    function: Callable[[_Request], _Result], request: _Request, *, stop: threading.Event | None = None
) -> _Result:
    """Calls a function that parses or compiles users' code, on the Python in force.

    Another version of Python has another grammar and other bytecode, so there it is called in a child.
    It must stand at the top of its module, with annotations that msgspec understands.
    """
    if current_python().has_our_bytecode:
        return function(request)
    with workers(function.__module__).start(
        function.__name__, request, limits=_COMPILING, stop=stop
    ) as child:
        result: _Result = child.receive(get_type_hints(function)["return"])
    return result


@atexit.register
def _close_pools() -> None:
    for pool in list(_pools.values()):
        pool.close()
