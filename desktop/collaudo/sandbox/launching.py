"""Starting a worker's interpreter, in a filtered environment."""

import importlib.util
import os
import site
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from collaudo.sandbox.interpreters import Interpreter, outside_variables
from collaudo.sandbox.lending import borrowing_code
from collaudo.sandbox.messages import FOLDER_VARIABLES

if TYPE_CHECKING:
    import subprocess

_KEPT = ("PATH", "SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH", "PYTHONHOME", "_PYI_")
# These are meant for Collaudo's own Python, or name folders in which a job could not write.
_NEVER_PASSED = ("PYTHON", "_PYI_", "LD_LIBRARY_PATH", "XDG_", "PWD", "OLDPWD", "PYTEST_CURRENT_TEST")


def frozen_program_name(hash_seed: int) -> str:
    """A frozen Python ignores PYTHONHASHSEED, so each seed in use is built into a program of its own."""
    name = f"collaudo-seed-{hash_seed}" if hash_seed else "collaudo"
    return f"{name}.exe" if sys.platform == "win32" else name


def users_variables() -> dict[bytes, bytes]:
    """The environment variables that the tests of one's own project get, besides those of every worker."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith(_NEVER_PASSED)}
    folders = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    variables["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, folders))
    return {os.fsencode(name): os.fsencode(value) for name, value in variables.items()}


class Process(NamedTuple):
    """A worker that is waiting for its job, however it was made."""

    incoming: BinaryIO
    outgoing: BinaryIO
    kill: Callable[[], None]
    wait: Callable[[], int]  # after `kill`: the exit status, or minus the number of the signal


class Launch(NamedTuple):
    module: str
    hash_seed: int
    folder: Path
    python: Interpreter

    @property
    def log(self) -> Path:
        return self.folder / "start.log"

    def popen(self, mode: str, stdin: int) -> "subprocess.Popen[bytes]":
        import subprocess  # here, since every worker imports this file

        with self.log.open("ab") as log:
            return subprocess.Popen(
                [*self._program(), "--worker", mode, self.module, str(self.folder)],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=self.folder,
                env=self._environment(),
                # Ctrl-C in the terminal is for the parent to interpret.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )

    def _program(self) -> list[str]:
        # -P keeps the working folder, where a student's random.py may lie, off the module path.
        if not self.python.is_ours:
            start = borrowing_code(loads_our_extensions=self.python.loads_our_extensions)
            return [self.python.program, "-P", "-c", f"{start}from collaudo.__main__ import main; main()"]
        if getattr(sys, "frozen", False):
            return [str(Path(sys.executable).with_name(frozen_program_name(self.hash_seed)))]
        return [sys.executable, "-P", "-m", "collaudo"]

    def _environment(self) -> dict[str, str]:
        return {
            **self._search_paths(),
            **dict.fromkeys(FOLDER_VARIABLES, str(self.folder)),
            "PYTHONHASHSEED": str(self.hash_seed),
            "PYTHONUTF8": "1",
            "LC_CTYPE": "C.UTF-8",  # a frozen Python does not choose this for itself
            "OPENBLAS_NUM_THREADS": "1",
        }

    def _search_paths(self) -> dict[str, str]:
        """The variables by which the worker finds packages, libraries and programs."""
        if self.python.is_ours:
            kept = {name: value for name, value in os.environ.items() if name.startswith(_KEPT)}
            return kept | {"PYTHONPATH": os.pathsep.join(self._roots())}
        outside = outside_variables()
        # As in an activated environment, its own programs come first.
        programs = os.path.dirname(self.python.program) + os.pathsep + outside.get("PATH", os.defpath)
        # What `pip install --user` installed is found through the home folder, which a worker does not have.
        return outside | {"PATH": programs, "PYTHONUSERBASE": self.python.user_base}

    def _roots(self) -> list[str]:
        """Where this process found the program and its libraries, unless any Python would look there."""
        roots = []
        for package in "collaudo", "msgspec", self.module.partition(".")[0]:
            spec = importlib.util.find_spec(package)
            roots += [os.path.dirname(path) for path in spec and spec.submodule_search_locations or ()]
        return [root for root in dict.fromkeys(roots) if root not in site.getsitepackages()]
