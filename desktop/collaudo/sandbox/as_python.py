"""Lets the frozen program stand in for `python`, when a project's test starts `sys.executable`."""

import importlib
import os
import runpy
import sys

START_FOLDER = ".python-start"
"""In a job's folder. It is on the PYTHONPATH of each child of the job: see `python_children.py`."""

_OPTIONS_WITH_VALUE = "-X", "-W"


def is_child_of_test() -> bool:
    return os.path.basename(os.environ.get("PYTHONPATH", "").partition(os.pathsep)[0]) == START_FOLDER


def run_as_python(arguments: list[str]) -> None:
    """Understands a script, `-m`, `-c` and the start of a process pool. Other options are passed over."""
    sys.dont_write_bytecode = True
    sys.path[:0] = os.environ["PYTHONPATH"].split(os.pathsep)
    importlib.import_module("sitecustomize")
    if arguments[:1] == ["--multiprocessing-fork"]:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    while arguments and arguments[0].startswith("-") and arguments[0] not in ("-c", "-m", "-"):
        arguments = arguments[2 if arguments[0] in _OPTIONS_WITH_VALUE else 1 :]
    match arguments:
        case ["-m", module, *rest]:
            sys.argv = ["-m", *rest]
            sys.path.insert(0, os.getcwd())
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case ["-c", code, *rest]:
            _run_text(code, ["-c", *rest])
        case [] | ["-", *_]:
            _run_text(sys.stdin.read(), arguments or [""])
        case [script, *_]:
            sys.argv = arguments
            sys.path.insert(0, os.path.dirname(os.path.abspath(script)))
            runpy.run_path(script, run_name="__main__")


def _run_text(code: str, arguments: list[str]) -> None:
    sys.argv = arguments
    sys.path.insert(0, "")
    exec(compile(code, "<string>", "exec"), {"__name__": "__main__"})
