"""Starting a worker's interpreter, in a filtered environment."""

import importlib.util
import os
import site
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from collaudo.sandbox.messages import FOLDER_VARIABLES

_KEPT = ("PATH", "SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH", "PYTHONHOME", "_PYI_")


def frozen_program_name(hash_seed: int) -> str:
    """A frozen Python ignores PYTHONHASHSEED, so each seed in use is built into a program of its own."""
    name = f"collaudo-seed-{hash_seed}" if hash_seed else "collaudo"
    return f"{name}.exe" if sys.platform == "win32" else name


@dataclass(frozen=True)
class Process:
    """A worker that is waiting for its job, however it was made."""

    incoming: BinaryIO
    outgoing: BinaryIO
    kill: Callable[[], None]
    wait: Callable[[], int]  # after `kill`: the exit status, or minus the number of the signal


@dataclass(frozen=True)
class Launch:
    module: str
    hash_seed: int
    folder: Path

    @property
    def log(self) -> Path:
        return self.folder / "start.log"

    def popen(self, mode: str, stdin: int) -> "subprocess.Popen[bytes]":
        # -P keeps the working folder, where a student's random.py may lie, off the module path.
        program = [sys.executable, "-P", "-m", "collaudo"]
        if getattr(sys, "frozen", False):
            program = [str(Path(sys.executable).with_name(frozen_program_name(self.hash_seed)))]
        with self.log.open("ab") as log:
            return subprocess.Popen(
                [*program, "--worker", mode, self.module, str(self.folder)],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=self.folder,
                env=self._environment(),
                # Ctrl-C in the terminal is for the parent to interpret.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )

    def _environment(self) -> dict[str, str]:
        return {
            **{name: value for name, value in os.environ.items() if name.startswith(_KEPT)},
            **dict.fromkeys(FOLDER_VARIABLES, str(self.folder)),
            "PYTHONPATH": os.pathsep.join(self._roots()),
            "PYTHONHASHSEED": str(self.hash_seed),
            "PYTHONUTF8": "1",
            "LC_CTYPE": "C.UTF-8",  # a frozen Python does not choose this for itself
            "OPENBLAS_NUM_THREADS": "1",
        }

    def _roots(self) -> list[str]:
        """Where this process found the program and its libraries, unless any Python would look there."""
        roots = []
        for package in "collaudo", "msgspec", self.module.partition(".")[0]:
            spec = importlib.util.find_spec(package)
            roots += [os.path.dirname(path) for path in spec and spec.submodule_search_locations or ()]
        return [root for root in dict.fromkeys(roots) if root not in site.getsitepackages()]
