"""`collaudo measure`: its options, and measuring once or at every save."""

import math
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import write_file
from collaudo.cli import measure_display as display
from collaudo.cli.output import JsonFlag, print_json, progress_bar
from collaudo.measure.coverage_reports import cobertura_report, lcov_report
from collaudo.measure.file_watcher import watch_for_saves
from collaudo.measure.html_report import write_html
from collaudo.measure.metrics import METRICS
from collaudo.measure.mutants import warm_up_mutmut
from collaudo.measure.project.changed_lines import changed_since
from collaudo.measure.project.session import ProjectSession
from collaudo.measure.results import Figure

app = typer.Typer()


@app.command("measure")
def measure_command(
    source: Annotated[
        Path, typer.Argument(metavar="SOURCE", help="The code under test: a file or a folder.")
    ],
    tests: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[TESTS]...", help="Files or folders. By default, those that pytest finds."),
    ] = None,
    mutants: Annotated[
        bool, typer.Option("--mutants", help="Also see which small bugs the tests catch.")
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Measure again at each save, until Ctrl-C.")] = False,
    seconds: Annotated[
        float | None,
        typer.Option(min=0.01, max=3600, help="The time limit for each test: 5 for a file, 60 for a folder."),
    ] = None,
    fail_under: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[FIGURE=]PERCENT", help="Exit with 1 below this share of lines, or of a figure."
        ),
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="GIT-REF", help="Count only the lines changed since then.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write an HTML report of lines and mutants.")
    ] = None,
    xml: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a Cobertura report.")] = None,
    lcov: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an LCOV report.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Run the tests of a file or a project, and show what they cover."""
    if seconds is not None and math.isnan(seconds):
        raise CollaudoError("--seconds needs a number.")
    test_paths, reports = tests or [], [path for path in (html, xml, lcov) if path]
    least = [_read_threshold(text, mutants) for text in fail_under or ()]
    for path in reports:
        if path.suffix == ".py" or path.resolve() in (one.resolve() for one in (source, *test_paths)):
            raise CollaudoError(f"{path} is the name of a Python file. Choose another for the report.")
    if mutants:
        warm_up_mutmut()

    def measure_once(stop: threading.Event | None = None) -> bool:
        """Measures and prints. Returns whether there are tests, and all is well with them."""
        only = changed_since(since, session.source) if since else None
        with progress_bar("Tests") as advance:
            measurement = session.measure(only=only, stop=stop, progress=advance)
        for path, report in (xml, cobertura_report), (lcov, lcov_report):
            if path:
                write_file(path, report(measurement, session.folder))
        if not as_json:
            display.show_measurement(source, test_paths, measurement, clear=watch)
        mutations = None
        if not watch:
            session.close()  # its results stay, and the memory of its child is free for the mutants
        if mutants:
            with progress_bar("Mutants") as advance:
                mutations = session.judge_mutants(only=only, stop=stop, progress=advance)
        if html:
            write_html(measurement, mutations, session.folder, html)
        if as_json:
            print_json(display.json_document(source, measurement, mutations))
        elif mutations is not None:
            display.show_mutations(source, mutations)
        is_enough = _reaches(display.all_metrics(measurement, mutations), least)
        return (
            is_enough and measurement.none_failed and bool(measurement.tests) and not measurement.unmeasured
        )

    with ProjectSession(
        source, test_paths, seconds=seconds, outputs=reports, is_single_run=not (watch or mutants)
    ) as session:
        if watch:
            _measure_at_each_save(session, measure_once, as_json=as_json, mutants=mutants)
        elif not measure_once():
            raise typer.Exit(1)


def _read_threshold(text: str, has_mutants: bool) -> tuple[str, float]:
    key, _, number = text.rpartition("=")
    keys = [name for name in METRICS if name != "exception"]
    with suppress(ValueError):
        if (key or "line") in keys and 0 <= (percent := float(number.removesuffix("%"))) <= 100:
            if key == "strong_mutation" and not has_mutants:
                raise CollaudoError("--fail-under strong_mutation needs --mutants.")
            return key or "line", percent
    raise CollaudoError(
        f"--fail-under needs a percentage, as in 90 or branch=90. The figures are {', '.join(keys)}."
    )


def _reaches(metrics: dict[str, Figure], least: list[tuple[str, float]]) -> bool:
    figures = [(key, metrics[key], percent) for key, percent in least if key in metrics]
    short = [
        (key, one, percent) for key, one, percent in figures if 100 * one.covered < percent * (one.total or 0)
    ]
    for key, figure, percent in short:
        print(f"collaudo: {METRICS[key].title}: {figure.share:.2%} is under {percent:g}%.", file=sys.stderr)
    return not short


def _measure_at_each_save(
    session: ProjectSession, measure_once: Callable[[threading.Event], bool], *, as_json: bool, mutants: bool
) -> None:
    """A save ends the run that is under way. A file that is half written is no reason to stop watching."""
    with watch_for_saves(session.code_files, session.read_files) as saved:
        while True:
            try:
                with suppress(Stopped):
                    measure_once(saved)
                    sys.stdout.flush()
                    session.get_ready(for_mutants=mutants)
            except CollaudoError as error:
                print(f"collaudo: {error}", file=sys.stderr, flush=True)
                if as_json:
                    print_json({"tests": [], "metrics": {}, "files": {}, "lines": {}, "error": str(error)})
            # In short waits, because on Windows Ctrl-C does not end one.
            while not saved.wait(0.2):
                pass
            saved.clear()
