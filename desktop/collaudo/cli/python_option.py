"""Gives `--python` to each command that runs users' Python, and finds a project's own environment."""

import functools
import inspect
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from collaudo.sandbox.environments import python_in_settings, python_of_project, use_python
from collaudo.sandbox.interpreters import Interpreter, interpreter_at

# For each command, how many of its first arguments are files of the user's own project.
# None of an exam's is: an environment that lies among hand-ins must never be run.
_OWN_ARGUMENTS = {
    "measure": 1, "generate": 1, "properties": 1, "compare": 2,
    "exam": 0, "exam-new": 0, "exam-check": 0, "grade": 0,
}  # fmt: skip


def add_python_option(name: str, app: typer.Typer) -> None:
    if name in _OWN_ARGUMENTS:
        for command in app.registered_commands:
            if command.callback and "python" not in inspect.signature(command.callback).parameters:
                command.callback = _with_option(command.callback, _OWN_ARGUMENTS[name])


def _with_option(command: Callable[..., Any], own_arguments: int) -> Callable[..., Any]:
    signature = inspect.signature(command)

    @functools.wraps(command)
    def run(*, python: Path | None = None, **arguments: Any) -> Any:
        own = [arguments[name] for name in list(signature.parameters)[:own_arguments]]
        use_python(interpreter_at(python) if python else _python_for(own))
        try:
            return command(**arguments)
        finally:
            use_python(None)

    text = "The Python, or the environment, that has the packages which the code needs."
    if own_arguments:
        text += " By default, the project's .venv."
    annotation = Annotated[Path | None, typer.Option(metavar="PATH", help=text, show_default=False)]
    option = inspect.Parameter("python", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
    # Typer reads a command's options from these two.
    vars(run)["__signature__"] = signature.replace(parameters=[*signature.parameters.values(), option])
    run.__annotations__ = {**command.__annotations__, "python": annotation}
    return run


def _python_for(paths: list[Any]) -> Interpreter:
    """Of several files, such as an answer and a solution, only an environment that holds them all counts."""
    try:
        shared = os.path.commonpath([os.path.abspath(path or ".") for path in paths])
    except ValueError:  # there are none, or they are on different drives
        return python_in_settings()
    found = python_of_project(Path(shared))
    if found.remark:
        print(f"collaudo: {found.remark}", file=sys.stderr)
    return found.python
