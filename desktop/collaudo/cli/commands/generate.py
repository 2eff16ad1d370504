"""`collaudo generate`: writes a pytest file for a module, or one for each module of a folder."""

import math
import signal
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli import generate_display as display
from collaudo.cli.output import JsonFlag, print_json, progress_bar

if TYPE_CHECKING:
    from collaudo.generate.gap_filling import Missed
    from collaudo.generate.generator import Generation, Options

app = typer.Typer()


@app.command("generate")
def run(
    source: Annotated[
        Path, typer.Argument(help="The Python file or the folder to test.", show_default=False)
    ],
    only: Annotated[
        list[str] | None, typer.Option(help="A function, Class or Class.method to test. May be repeated.")
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0.1, max=86400, help="How long to search. The default is 5 for each module."),
    ] = None,
    executions: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, help="How many inputs to try: the same file on every run."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="Another seed gives other tests.")] = 0,
    output: Annotated[
        Path | None, typer.Option(help="The test file to write, or the folder for several.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the test file if it exists.")] = False,
    fill_gaps: Annotated[
        bool, typer.Option("--fill-gaps", help="Write only tests for what the project's own tests miss.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write pytest tests for a module or a folder. Ctrl-C ends the search and keeps what it found."""
    from collaudo.generate.generator import Options

    if seconds is not None and math.isnan(seconds):
        raise CollaudoError("--seconds must be a number.")
    stop = threading.Event()

    def interrupted(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    signal.signal(signal.SIGINT, interrupted)
    request = _Request(
        source, Options(tuple(only or ()), seconds, executions, seed), output, force, fill_gaps, as_json, stop
    )
    if source.is_dir():
        _for_folder(request)
    else:
        _for_module(request)


class _Request(NamedTuple):
    source: Path
    options: "Options"
    output: Path | None
    force: bool
    fills_gaps: bool
    as_json: bool
    stop: threading.Event


def _for_module(request: _Request) -> None:
    from collaudo.game.generator_lock import decline_during_match
    from collaudo.generate.destination import check_free, destination, destinations, save
    from collaudo.generate.generator import DEFAULT_SECONDS, Progress, generate

    module, options = request.source, request.options
    decline_during_match(module)
    usual = (
        destinations([module], None, fills_gaps=True)[module] if request.fills_gaps else destination(module)
    )
    output = request.output or _as_given(usual, module)
    if request.fills_gaps and output.is_file():
        raise CollaudoError(
            f"{output} exists, and its tests count among the project's own. Choose a new file."
        )
    check_free(module, output, request.force)
    missed = _missed(request, [module])
    with progress_bar(f"Exploring {module.name}") as advance:

        def show(progress: Progress) -> None:
            if options.executions and not options.seconds:
                advance(progress.executions, options.executions)
            else:
                advance(progress.seconds, options.seconds or DEFAULT_SECONDS)

        if missed:
            from collaudo.generate.gap_filling import fill_gaps

            generation = fill_gaps(module, missed[module], options, stop=request.stop, progress=show)
        else:
            generation = generate(module, options, stop=request.stop, progress=show)
    if not generation.tests and not generation.skipped and not missed:
        raise CollaudoError(f"{module} has no functions or classes that a test can call.")
    if generation.tests:
        save(generation.suite, output, force=request.force)
    if request.as_json:
        print_json(display.as_json(generation, output))
    else:
        display.show_module(generation, output, request.fills_gaps)


def _for_folder(request: _Request) -> None:
    from collaudo.game.generator_lock import decline_during_match
    from collaudo.generate.destination import check_free, destinations, save
    from collaudo.generate.many_modules import generate_each, modules_in

    folder = request.source
    if request.options.only:
        raise CollaudoError(f"--only chooses within one file, and {folder} is a folder.")
    if request.output and request.output.is_file():
        raise CollaudoError(f"{request.output} is a file. For the tests of a folder, --output is a folder.")
    if not (modules := modules_in(folder)):
        raise CollaudoError(f"{folder} holds no Python modules to test.")
    outputs = {
        module: _as_given(path, folder)
        for module, path in destinations(modules, request.output, request.fills_gaps).items()
    }
    for module in modules:
        decline_during_match(module)
        check_free(module, outputs[module], request.force)
    missed = _missed(request, modules)
    results: dict[Path, Generation | CollaudoError] = {}
    with progress_bar(f"Exploring {folder}") as advance:

        def finished(module: Path, result: "Generation | CollaudoError", left: int) -> None:
            try:
                if not isinstance(result, CollaudoError) and result.tests:
                    save(result.suite, outputs[module], force=request.force)
            except CollaudoError as error:
                result = error
            results[module] = result
            advance(len(results), len(results) + left)

        generate_each(modules, request.options, finished, missed=missed, stop=request.stop)
    results = dict(sorted(results.items()))
    if request.as_json:
        print_json(display.folder_as_json(results, outputs))
    else:
        display.show_folder(results, outputs, request.fills_gaps)
    if results and all(isinstance(one, CollaudoError) for one in results.values()):
        raise typer.Exit(2)


def _missed(request: _Request, modules: list[Path]) -> "dict[Path, Missed] | None":
    """What the project's own tests miss, if only that is to be tested."""
    if not request.fills_gaps:
        return None
    from collaudo.generate.gap_filling import missed_by_project

    with progress_bar("Running the project's own tests") as advance:
        return missed_by_project(request.source, modules, stop=request.stop, progress=advance)


def _as_given(output: Path, module: Path) -> Path:
    relative = not module.is_absolute() and output.is_relative_to(Path.cwd())
    return output.relative_to(Path.cwd()) if relative else output
