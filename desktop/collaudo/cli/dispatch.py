"""From the command line's words to one command, and from its end to an exit status."""

import importlib
import pkgutil
import sys

from collaudo.base.errors import CollaudoError
from collaudo.cli import commands

INTERRUPTED = 130


def command_names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]


def run(arguments: list[str]) -> int:
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        if not arguments:
            from collaudo.ui.launch import open_window

            return open_window()
        _run_command(arguments)
    except CollaudoError as error:
        print(f"collaudo: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _run_command(arguments: list[str]) -> None:
    import typer

    app = typer.Typer(
        help="Learn to test Python code and practise for exams. Without a command, opens the window.",
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)
    names = command_names()
    for name in arguments[:1] if arguments[0] in names else names:
        app.add_typer(importlib.import_module(f"{commands.__name__}.{name.replace('-', '_')}").app)
    app(arguments, prog_name="collaudo")
