"""Makes each Python that a job's tests start guard itself, and run what the job asks of it first.

It works through a `sitecustomize.py`, which Python imports as it starts from any folder on PYTHONPATH.
"""

import functools
import importlib
import os
import subprocess
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from typing import Any, NoReturn

from collaudo.sandbox import borrowing
from collaudo.sandbox.access import Access
from collaudo.sandbox.as_python import START_FOLDER
from collaudo.sandbox.guard import Guard, install_guard
from collaudo.sandbox.lending import borrowing_code
from collaudo.sandbox.messages import Forbidden, Refusal
from collaudo.sandbox.project_guard import ProjectGuard

_START = """\
import sys
if sys.version_info[:2] == {version}:
    if not getattr(sys, "frozen", False):
        exec({borrowing!a}, {{}})
    from collaudo.sandbox.python_children import begin
    begin({settings!a})
"""


class PythonChildren:
    def __init__(self, job_folder: str, access: Access, *, is_confined: bool) -> None:
        self._folder = os.path.join(job_folder, START_FOLDER)
        self._borrowing = borrowing_code(loads_our_extensions=True)
        self._calls: dict[str, str] = {}
        self._settings = {
            "folder": job_folder,
            "hidden": sorted(access.hidden),
            "readable": None if access.reads_by_default else sorted(access.readable),
            "own_project": access.own_project,
            "job": os.getpid(),
            "is_confined": is_confined,
            "calls": self._calls,
        }
        os.mkdir(self._folder)
        self._write()
        os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
        _keep_on_path(self._folder)

    def run_first(self, function: str, argument: str) -> None:
        self._calls[function] = argument
        self._write()

    def _write(self) -> None:
        text = _START.format(version=sys.version_info[:2], borrowing=self._borrowing, settings=self._settings)
        with open(os.path.join(self._folder, "sitecustomize.py"), "w", encoding="ascii") as file:
            file.write(text)


def begin(settings: dict[str, Any]) -> None:
    """The first thing that such a child does."""
    folder = os.path.join(settings["folder"], START_FOLDER)
    sys.path[:] = [entry for entry in sys.path if entry != folder]
    if borrowing.current:
        for package in "coverage", "hypothesis":
            borrowing.current.prefer_theirs(package)
    install_guard(_guard(settings), {})
    _keep_on_path(folder)
    # Ours stands in front of the one that the environment may have.
    if (spec := PathFinder.find_spec("sitecustomize")) and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))
    for function, argument in settings["calls"].items():
        module, _, name = function.partition(":")
        getattr(importlib.import_module(module), name)(argument)
    if borrowing.current:
        borrowing.current.hide_helpers()


def _guard(settings: dict[str, Any]) -> Guard:
    readable, is_project = settings["readable"], settings["own_project"]
    access = Access(
        settings["folder"], readable, map(os.fsencode, settings["hidden"]), own_project=is_project
    )
    if is_project:
        return ProjectGuard(access, _refuse, settings["job"], is_confined=settings["is_confined"])
    if readable is not None:
        access.readable = set(readable)  # and nothing that this child's own PYTHONPATH adds
    return Guard(access, _refuse_as_for_the_job)


def _refuse_as_for_the_job(kind: Forbidden, target: str = "") -> NoReturn:
    raise PermissionError(str(Refusal(kind, target)))


def _refuse(kind: Forbidden, target: str = "") -> NoReturn:
    raise Refusal(kind, target).as_system_error()


def _keep_on_path(folder: str) -> None:
    """Also for a child whose test gives it an environment, or a PYTHONPATH, of its own."""

    def path_in(variables: Any) -> str:
        others = os.fsdecode(variables.get("PYTHONPATH", "")).split(os.pathsep)
        return os.pathsep.join([folder, *(entry for entry in others if entry and entry != folder)])

    start = subprocess.Popen.__init__

    @functools.wraps(start)
    def start_with_path(process: Any, *arguments: Any, **options: Any) -> None:
        __tracebackhide__ = True
        variables = os.environ if options.get("env") is None else options["env"]
        if variables.get("PYTHONPATH") != (path := path_in(variables)):
            options["env"] = {**variables, "PYTHONPATH": path}
        start(process, *arguments, **options)

    os.environ["PYTHONPATH"] = path_in(os.environ)
    subprocess.Popen.__init__ = start_with_path  # type: ignore[method-assign, assignment]
