"""From the command line's words to one command, and from its end to an exit status."""

import atexit
import gc
import importlib
import pkgutil
import sys
from pathlib import Path
from typing import Annotated

from collaudo.base.errors import CollaudoError
from collaudo.base.lab_file import TABS, lab_choices
from collaudo.base.language import tr
from collaudo.cli import commands

INTERRUPTED = 130

# The commands that go when an administrator takes a tab away.
_COMMANDS_OF_TAB = {
    "play": {"play", "lesson", "measure", "classes"},
    "exams": {"exam", "exam-new", "exam-check", "grade", "marks"},
    "generator": {"generate", "exam-new"},
    "properties": {"properties", "compare", "sql"},
    "project": set[str](),
    "profile": {"profile"},
}
# The worker that a command waits for first. It warms up on another core while the command is imported.
WORKER_OF_COMMAND = {
    "compare": "collaudo.properties.differences.worker",
    "exam": "collaudo.exam.worker",
    "exam-check": "collaudo.exam.worker",
    "exam-new": "collaudo.exam.drafting.worker",
    "generate": "collaudo.generate.worker",
    "grade": "collaudo.exam.worker",
    "measure": "collaudo.measure.project.worker",
    "properties": "collaudo.properties.laws.worker",
    "sql": "collaudo.sql.worker",
}


def command_names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]


def run(arguments: list[str]) -> int:
    atexit.register(gc.freeze)  # Python would spend 45 ms on collecting garbage as it exits
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "reconfigure"):
            # Into a file or a pipe, Windows would write a code page that lacks our bars and arrows.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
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
    except Exception as error:
        # Python's own status would be 1, which tells a script that the work was done.
        from collaudo.base.error_log import log, log_file

        log(error)
        print(f"collaudo: unexpected {error!r:.200}. The details are in {log_file()}", file=sys.stderr)
        return 2
    return 0


def _switched_off() -> set[str]:
    allowed = lab_choices().get("tabs", TABS)
    return {name for tab in TABS if tab not in allowed for name in _COMMANDS_OF_TAB[tab]}


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("Collaudo", version("collaudo"))
        sys.exit()


def _warm_worker(arguments: list[str]) -> None:
    """The words are not understood yet, so another Python's worker has to wait until they are."""
    from collaudo.sandbox import workers
    from collaudo.sandbox.environments import find_environment

    environment = find_environment(Path.cwd())
    is_another_near = environment is not None and str(environment) != sys.prefix
    if not is_another_near and not any(word.startswith("--python") for word in arguments):
        workers(WORKER_OF_COMMAND[arguments[0]], own_python=arguments[0] == "sql").warm()


def _run_command(arguments: list[str]) -> None:
    switched_off = _switched_off()
    if arguments[0] in switched_off:
        raise CollaudoError(
            tr("The administrator has switched off '{name}' in collaudo.toml.", name=arguments[0])
        )
    if arguments[0] in WORKER_OF_COMMAND:
        _warm_worker(arguments)
    import typer

    from collaudo.cli.python_option import add_python_option

    app = typer.Typer(
        help="Learn to test Python code and practise for exams. Without a command, opens the window.",
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback()
    def options(
        version: Annotated[
            bool, typer.Option("--version", help="Print the version.", callback=_print_version)
        ] = False,
    ) -> None:
        pass

    names = [name for name in command_names() if name not in switched_off]
    for name in arguments[:1] if arguments[0] in names else names:
        command = importlib.import_module(f"{commands.__name__}.{name.replace('-', '_')}").app
        add_python_option(name, command)
        app.add_typer(command)
    app(arguments, prog_name="collaudo")
