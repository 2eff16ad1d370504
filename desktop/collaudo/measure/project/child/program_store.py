"""The folder through which a job's processes share the programs with probes, and hand in their hits.

So the Python children of a test are counted, whether they are forked or started anew.
"""

import atexit
import marshal
import os
import signal
import sys
from contextlib import suppress
from io import FileIO
from os import _exit, getpid, listdir, remove, rename, urandom
from os.path import join
from typing import Any, NoReturn

from collaudo.measure.plan import Program
from collaudo.measure.project.child.probed_files import ProbedFiles
from collaudo.measure.project.messages import Activity
from collaudo.sandbox.messages import decoder, encode


class ProgramStore:
    """Its use of files goes past `open`, which a test may have replaced."""

    def __init__(self, job_folder: str) -> None:
        self._programs, self._hits = join(job_folder, "programs"), join(job_folder, "hits")

    def create(self, paths: list[tuple[str, str]]) -> None:
        os.mkdir(self._programs)
        os.mkdir(self._hits)
        _write(join(self._programs, "paths"), marshal.dumps(paths))

    def paths(self) -> list[tuple[str, str]]:
        return list(marshal.loads(_read(join(self._programs, "paths"))))

    def put(self, number: int, program: Program | None) -> None:
        _write(join(self._programs, str(number)), encode(program))

    def get(self, number: int) -> Program | None:
        program: Program | None = decoder(Program | None).decode(_read(join(self._programs, str(number))))
        return program

    def hand_in(self, files: ProbedFiles) -> None:
        if hits := dict(files.take()):
            name = f"{getpid()}-{urandom(4).hex()}"
            with suppress(OSError):
                _write(join(self._programs, name), encode(Activity(hits, is_opaque=True)))
                rename(join(self._programs, name), join(self._hits, name))

    def handed_in(self) -> list[Activity]:
        """What children have handed in since the last call."""
        found = []
        for name in listdir(self._hits):
            found.append(decoder(Activity).decode(_read(join(self._hits, name))))
            remove(join(self._hits, name))
        return found


def _read(path: str) -> bytes:
    with FileIO(path) as file:
        return file.readall()


def _write(path: str, content: bytes) -> None:
    with FileIO(path, "w") as file:
        file.write(content)


def hand_in_at_exit(store: ProgramStore, files: ProbedFiles) -> None:
    """A pool's worker ends by `os._exit` or by SIGTERM, and neither runs the usual handlers."""
    is_handing_in = False

    def hand_in() -> None:
        nonlocal is_handing_in
        is_handing_in = True
        store.hand_in(files)
        is_handing_in = False

    def exit_now(status: int) -> NoReturn:
        hand_in()
        _exit(status)

    def terminate(number: int, frame: object) -> None:
        if is_handing_in:
            return  # it is ending already, and would lose what it has hit
        hand_in()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    os._exit = exit_now
    atexit.register(hand_in)
    if signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:
        signal.signal(signal.SIGTERM, terminate)


def count_forks(store: ProgramStore, files: ProbedFiles) -> None:
    """From now on, a fork of this process hands in what it hits."""
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=lambda: hand_in_at_exit(store, files))


def count_this_python(job_folder: str) -> None:
    """The first thing that a Python does which a test has started."""
    if sys.flags.optimize:
        return  # the programs with probes have their `assert` statements, which `-O` must leave out
    store = ProgramStore(job_folder)
    files = ProbedFiles(store.paths(), store.get)
    files.install()
    files.watch_calls_from("")
    hand_in_at_exit(store, files)

    def run_script(event: str, arguments: tuple[Any, ...]) -> None:
        """`python script.py` goes through no loader. Python announces it, and ends if this raises."""
        if event == "cpython.run_file" and (probes := files.probes_at(arguments[0])):
            names = vars(sys.modules["__main__"])
            names.update(__file__=arguments[0], __cached__=None)
            try:
                exec(probes.code, names)
            except Exception as error:
                # The traceback starts in the script, as it would without us.
                error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
                sys.excepthook(type(error), error, error.__traceback__)
                sys.exit(1)
            sys.exit()

    if files.number_of(sys.argv[0]) is not None:
        sys.addaudithook(run_script)
