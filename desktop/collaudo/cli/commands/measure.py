"""`collaudo measure`: its options, and measuring once or at every save."""

import math
import sys
import threading
from collections.abc import Callable
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.cli import measure_display as display
from collaudo.cli.output import JsonFlag, print_json, progress_bar
from collaudo.measure.coverage_reports import Format, write_report
from collaudo.measure.engine import measure
from collaudo.measure.file_watcher import watch_for_saves
from collaudo.measure.mutants import making_mutants
from collaudo.measure.strong import judge_mutants

app = typer.Typer()


@app.command("measure")
def measure_command(
    module: Annotated[Path, typer.Argument(metavar="MODULE.py", help="The code under test.")],
    tests: Annotated[Path, typer.Argument(metavar="TESTS.py", help="Its pytest or unittest tests.")],
    mutants: Annotated[
        bool, typer.Option("--mutants", help="Also see which small bugs the tests catch.")
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Measure again at each save, until Ctrl-C.")] = False,
    seconds: Annotated[float, typer.Option(min=0.01, max=3600, help="The time limit for each test.")] = 5,
    html: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write an HTML report of lines.")
    ] = None,
    xml: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a Cobertura report of lines.")
    ] = None,
    lcov: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an LCOV report of lines.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Run a module's tests, and show what they cover."""
    if math.isnan(seconds):
        raise CollaudoError("--seconds needs a number.")
    reports: dict[Format, Path | None] = {"html": html, "xml": xml, "lcov": lcov}
    for path in filter(None, reports.values()):
        if path.suffix == ".py" or path.resolve() in (module.resolve(), tests.resolve()):
            raise CollaudoError(f"{path} is the name of a Python file. Choose another for the report.")

    def measure_once(stop: threading.Event | None = None) -> bool:
        """Measures and prints. Returns whether there are tests, and none went wrong."""
        mutation = None
        with making_mutants(module, stop) if mutants else nullcontext() as wait_for_mutants:
            measurement = measure(module, tests, stop=stop, seconds=seconds)
            for form, destination in reports.items():
                if destination:
                    write_report(module, measurement, form, destination)
            if not as_json:
                display.show_measurement(module, tests, measurement, clear=watch)
            if wait_for_mutants:
                with progress_bar("Mutants") as advance:
                    wait_for_mutants()
                    mutation = judge_mutants(
                        module, tests, measurement=measurement, stop=stop, seconds=seconds, progress=advance
                    )
        if as_json:
            print_json(display.json_document(measurement, mutation))
        elif mutation:
            display.show_mutation(mutation)
        return measurement.none_failed and bool(measurement.tests)

    if watch:
        _measure_at_each_save([module, tests], measure_once, as_json)
    elif not measure_once():
        raise typer.Exit(1)


def _measure_at_each_save(
    files: list[Path], measure_once: Callable[[threading.Event], bool], as_json: bool
) -> None:
    """A save ends the run that is under way. A file that is half written is no reason to stop watching."""
    with watch_for_saves(files) as saved:
        while True:
            try:
                with suppress(Stopped):
                    measure_once(saved)
            except CollaudoError as error:
                print(f"collaudo: {error}", file=sys.stderr, flush=True)
                if as_json:
                    print_json({"tests": [], "metrics": {}, "lines": {}, "error": str(error)})
            # In short waits, because on Windows Ctrl-C does not end one.
            while not saved.wait(0.2):
                pass
            saved.clear()
