"""Finds out what a Python that the user names is, and whether users' code can run on it."""

import ast
import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr

OLDEST = 3, 11
_ANSWER_SECONDS = 30
_PROGRAMS = ("Scripts/python.exe", "python.exe") if sys.platform == "win32" else ("bin/python", "bin/python3")

# Any Python can run this, however old.
_QUESTION = f"""
import sys
facts = dict(version=tuple(sys.version_info[:3]))
if facts["version"] >= {OLDEST}:
    import importlib.machinery, importlib.util, site
    facts.update(
        program=sys.executable,
        prefix=sys.prefix,
        bytecode=importlib.util.MAGIC_NUMBER.hex(),
        extension_suffix=importlib.machinery.EXTENSION_SUFFIXES[0],
        user_base=site.getuserbase(),
        package_folders=tuple(site.getsitepackages()),
    )
sys.stdout.write("\\n" + repr(facts).encode("ascii", "backslashreplace").decode())
"""


@dataclass(frozen=True)
class Interpreter:
    version: tuple[int, int, int]
    program: str
    prefix: str
    bytecode: str
    """Differs between two Pythons that cannot run each other's compiled code."""
    extension_suffix: str
    user_base: str = ""
    package_folders: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"Python {_dotted(self.version)}"

    @property
    def is_ours(self) -> bool:
        return self is OUR_PYTHON

    @property
    def has_our_bytecode(self) -> bool:
        return self.bytecode == OUR_PYTHON.bytecode

    @property
    def loads_our_extensions(self) -> bool:
        return self.extension_suffix == OUR_PYTHON.extension_suffix

    @property
    def key(self) -> str:
        """For a cache of results. It changes when a package is installed into the environment, or removed."""
        return repr((self.program, self.version, [_date_of(folder) for folder in self.package_folders]))


OUR_PYTHON = Interpreter(
    sys.version_info[:3], sys.executable, sys.prefix, MAGIC_NUMBER.hex(), EXTENSION_SUFFIXES[0]
)


def interpreter_at(path: Path) -> Interpreter:
    """`path` is a Python, the folder of an environment, or a command such as `python3.13`. It is run."""
    program = _program_at(path)
    if program == sys.executable:
        return OUR_PYTHON
    # An environment may be made again in the same place, with another Python.
    return _examine(program, _date_of(os.path.dirname(program)))


def outside_variables() -> dict[str, str]:
    """This process's variables for finding programs and libraries, without a frozen program's additions."""
    variables = {name: os.environ.get(name) for name in ("PATH", "SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH")}
    if getattr(sys, "frozen", False):
        variables["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG")
    return {name: value for name, value in variables.items() if value is not None}


def _program_at(path: Path) -> str:
    # Links are not followed: an environment's `python` is a link, and its place is what makes it special.
    if os.path.isdir(path):
        for name in _PROGRAMS:
            if os.path.isfile(path / name):
                return os.path.abspath(path / name)
        raise CollaudoError(
            tr(
                "{path} holds no Python that runs on this computer. Make the environment again, "
                "or choose another.",
                path=path,
            )
        )
    if program := path if os.path.isfile(path) else shutil.which(path):
        return os.path.abspath(program)
    raise CollaudoError(
        tr("There is no Python at {path}. Name the program, or the folder of its environment.", path=path)
    )


@lru_cache(maxsize=16)
def _examine(program: str, date: int) -> Interpreter:
    facts = _ask(program)
    if facts["version"] < OLDEST:
        raise CollaudoError(
            tr(
                "{path} is Python {version}, and Collaudo needs {oldest} or later.",
                path=program,
                version=_dotted(facts["version"]),
                oldest=_dotted(OLDEST),
            )
        )
    found = Interpreter(**facts)
    return OUR_PYTHON if found.prefix == sys.prefix and found.version == OUR_PYTHON.version else found


def _ask(program: str) -> dict[str, Any]:
    import subprocess  # here, since every worker imports this file

    try:
        finished = subprocess.run(
            [program, "-E", "-c", _QUESTION],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            # The current folder is on Python's path, and may hold anybody's `importlib.py`.
            cwd=os.path.dirname(program),
            env=_variables_for_asking(),
            timeout=_ANSWER_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        cause = str(error.strerror)
    except subprocess.TimeoutExpired:
        cause = tr("it did not answer")
    else:
        with suppress(SyntaxError, ValueError):
            facts = ast.literal_eval(finished.stdout.rpartition(b"\n")[2].decode())
            if isinstance(facts, dict):
                return facts
        complaint = finished.stderr.decode(errors="replace").strip().partition("\n")[0]
        cause = complaint[:200] or tr("it did not answer")
    raise CollaudoError(
        tr("{path} does not run as a Python: {cause}.", path=program, cause=cause.rstrip("."))
    )


def _variables_for_asking() -> dict[str, str]:
    """The user's own, since a launcher such as pyenv's needs them to find the real program."""
    return {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"} | (
        outside_variables()
    )


def _date_of(folder: str) -> int:
    try:
        return os.stat(folder).st_mtime_ns
    except OSError:
        return 0


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
