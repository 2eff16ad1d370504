"""`collaudo generate`: writes a pytest file for a module."""

import math
import signal
import textwrap
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collaudo.base.error_log import log_file
from collaudo.base.errors import CollaudoError
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar

if TYPE_CHECKING:
    from collaudo.generate.generator import Generation

app = typer.Typer()


@app.command("generate")
def run(
    module: Annotated[Path, typer.Argument(help="The Python file to test.", show_default=False)],
    only: Annotated[
        list[str] | None, typer.Option(help="A function, Class or Class.method to test. May be repeated.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.1, max=86400, help="How long to search. The default is 5.")
    ] = None,
    executions: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, help="How many inputs to try: the same file on every run."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="Another seed gives other tests.")] = 0,
    output: Annotated[Path | None, typer.Option(help="The test file to write.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the test file if it exists.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write pytest tests for a module. Ctrl-C ends the search and keeps what it found."""
    from collaudo.game.generator_lock import decline_during_match
    from collaudo.generate.destination import check_free, destination, save
    from collaudo.generate.generator import DEFAULT_SECONDS, Options, Progress, generate

    if seconds is not None and math.isnan(seconds):
        raise CollaudoError("--seconds must be a number.")
    decline_during_match(module)
    output = output or _as_given(destination(module), module)
    check_free(module, output, force)
    stop = threading.Event()

    def interrupted(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    signal.signal(signal.SIGINT, interrupted)
    with progress_bar(f"Exploring {module.name}") as advance:

        def show(progress: Progress) -> None:
            if executions and not seconds:
                advance(progress.executions, executions)
            else:
                advance(progress.seconds, seconds or DEFAULT_SECONDS)

        options = Options(tuple(only or ()), seconds, executions, seed)
        generation = generate(module, options, stop=stop, progress=show)
    if not generation.tests and not generation.skipped:
        raise CollaudoError(f"{module} has no functions or classes that a test can call.")
    if generation.tests:
        save(generation.suite, output, force=force)
    if as_json:
        print_json(
            {
                "output": output if generation.tests else None,
                "tests": generation.tests,
                "metrics": generation.measurement.metrics,
                "skipped": generation.skipped,
                "possible_bugs": generation.possible_bugs,
                "executions": generation.executions,
                "own_errors": generation.own_errors,
            }
        )
    else:
        _report(generation, output)


def _as_given(output: Path, module: Path) -> Path:
    relative = not module.is_absolute() and output.is_relative_to(Path.cwd())
    return output.relative_to(Path.cwd()) if relative else output


def _report(generation: "Generation", output: Path) -> None:
    from collaudo.measure.metrics import METRICS

    out = console()
    if generation.tests:
        out.print(
            f"Wrote {generation.tests} test{'s' * (generation.tests != 1)} to {output}",
            style="bold",
            soft_wrap=True,
        )
        for key in "instruction", "line", "branch", "weak_mutation":
            figure = generation.measurement.metrics[key]
            out.print(f"  {METRICS[key].title:<22}{figure!s:>5}  {figure.covered} of {figure.total}")
    else:
        out.print("No test could be made, so no file was written.", style="bold")
    if generation.skipped:
        out.print("\nSkipped", style="bold")
        for skipped in generation.skipped:
            out.print(f"  {skipped.name}: {skipped.reason}", soft_wrap=True)
    if generation.possible_bugs:
        out.print("\nPossible bugs", style="bold yellow")
        for bug in generation.possible_bugs:
            place = f"{bug.name}, line {bug.line}" if bug.line else bug.name
            out.print(f"  {place}: {bug.problem}\n{textwrap.indent(bug.call, ' ' * 6)}", soft_wrap=True)
    if generation.own_errors:
        out.print(f"\nCollaudo made an error of its own on some inputs: see {log_file()}", soft_wrap=True)
