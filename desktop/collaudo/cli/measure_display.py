"""Lays out the results of `collaudo measure`, as text for the terminal and as JSON."""

import os
import re
import textwrap
from functools import cache
from pathlib import Path

from collaudo.cli.output import console
from collaudo.measure.metrics import METRICS
from collaudo.measure.project.results import FileCoverage, ProjectMeasurement, total
from collaudo.measure.project.tally import relative
from collaudo.measure.results import Colour, Figure, MutantStatus, Mutation, Outcome, Verdict

_STRONG = "strong_mutation"
_BAR_WIDTH = 20
_MAX_LISTED = 40
_LABEL_AND_STYLE = {Colour.PARTIAL: ("partly", "yellow"), Colour.NONE: ("never ", "red")}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

Rows = list[tuple[str, str]]
"""Texts to print, one below the other, each with its style in Rich."""


def show_measurement(
    source: Path, tests: list[Path], measurement: ProjectMeasurement, *, clear: bool
) -> None:
    tested_by = ", ".join(map(_title, tests)) or "The tests"
    rows: Rows = [(f"{tested_by} on {_title(source)}: {_summary(measurement)}", "bold")]
    rows += _mix_up_warnings(source, measurement)
    rows += [(remark, "yellow") for remark in _remarks(measurement)]
    rows.append(("", ""))
    if measurement.output:
        rows += [("Printed while the files loaded", "bold"), (_indented(measurement.output), "")]
    for test in measurement.tests:
        if test.outcome not in (Outcome.PASSED, Outcome.SKIPPED):
            rows += _failure_rows(test)
    rows += [_figure_row(key, figure) for key, figure in measurement.metrics.items()]
    files = _weakest_first({path: file.metrics for path, file in measurement.files.items()}, "instruction")
    if source.is_dir():
        rows += _table(files, ["instruction", "line", "branch", "weak_mutation"])
    missing = [
        row for path in files for row in _uncovered_lines(measurement.files[path], _label(source, path))
    ]
    rows += _section(f"Lines of {_title(source)} to work on", missing)
    silent = dict.fromkeys(test.name.partition("[")[0] for test in measurement.tests if test.asserts_nothing)
    rows += _section("Tests that assert nothing", [(f"  {name}", "yellow") for name in silent])
    if clear:
        console().clear()
    _print(rows)


def _title(path: Path) -> str:
    """Also for `.` and `..`, which have no name of their own."""
    return os.path.basename(os.path.abspath(path))


def _name(path: str | Path) -> str:
    return relative(path, Path.cwd())


def _label(source: Path, path: Path) -> str:
    """What stands in front of a line's number."""
    return f"  {_name(path)}:" if source.is_dir() else ""


def _remarks(measurement: ProjectMeasurement) -> list[str]:
    return [
        f"{_name(remark.file)}:{remark.line}: {remark.text}" if remark.line else remark.text
        for remark in measurement.remarks
    ]


def _weakest_first(files: dict[Path, dict[str, Figure]], key: str) -> dict[Path, dict[str, Figure]]:
    return dict(sorted(files.items(), key=lambda item: item[1][key].share))


def _table(files: dict[Path, dict[str, Figure]], keys: list[str]) -> Rows:
    width = max((len(_name(path)) for path in files), default=0)
    rows = [("", ""), ("File".ljust(width) + "".join(f"{METRICS[key].title:>17}" for key in keys), "bold")]
    for path, figures in files.items():
        rows.append((_name(path).ljust(width) + "".join(f"{figures[key]!s:>17}" for key in keys), ""))
    return rows


def _mix_up_warnings(source: Path, measurement: ProjectMeasurement) -> Rows:
    """Advice for when the wrong file seems to have been measured."""
    if not measurement.tests and source.name.startswith("test"):
        return [(f"If {source.name} holds the tests, name it last.", "yellow")]
    if not measurement.files:
        return [(f"No line of {_title(source)} has changed.", "yellow")]
    passed, lines = (
        any(test.outcome is Outcome.PASSED for test in measurement.tests),
        measurement.metrics["line"],
    )
    if passed and lines.total and not lines.covered:
        return [(f"No passing test loaded {_title(source)}. Do they import another copy of it?", "yellow")]
    return []


def _uncovered_lines(file: FileCoverage, label: str) -> Rows:
    rows = []
    for number, line in file.lines.items():
        above = file.lines.get(number - 1)
        # A statement of several lines is named once, on its first.
        if line.colour is not Colour.FULL and not (above and above.gaps == line.gaps):
            how, style = _LABEL_AND_STYLE[line.colour]
            if line.colour is Colour.NONE and any(gap.at_import or gap.in_vain for gap in line.gaps):
                how = "missed"
            gaps = "; ".join(map(str, line.gaps))
            rows.append((f"{label + str(number):>5}  {how}  {gaps}", style))
    return rows


def show_mutations(source: Path, mutations: dict[Path, Mutation]) -> None:
    files = _weakest_first({path: {_STRONG: one.figure} for path, one in mutations.items()}, _STRONG)
    survivors = [
        (
            f"{_label(source, path) + str(mutant.line):>5}  {mutant}",
            "",
        )
        for path in files
        for judged in sorted(mutations[path].mutants, key=lambda judged: judged.mutant.line)
        if judged.status is MutantStatus.SURVIVED and (mutant := judged.mutant)
    ]
    rows = [("", ""), _figure_row(_STRONG, total(one.figure for one in mutations.values()))]
    statuses = [judged.status for one in mutations.values() for judged in one.mutants]
    if unreached := statuses.count(MutantStatus.NOT_COVERED):
        rows.append((f"Mutants that no passing test reaches: {unreached}", ""))
    if unjudged := statuses.count(MutantStatus.NOT_JUDGED):
        rows.append((f"Mutants not judged, since their tests fail when they are run again: {unjudged}", ""))
    if source.is_dir():
        rows += _table(files, [_STRONG])
    _print(rows + _section("Bugs that your tests would not notice", survivors))


def all_metrics(measurement: ProjectMeasurement, mutations: dict[Path, Mutation] | None) -> dict[str, Figure]:
    if mutations is None:
        return measurement.metrics
    return measurement.metrics | {_STRONG: total(one.figure for one in mutations.values())}


def json_document(
    source: Path, measurement: ProjectMeasurement, mutations: dict[Path, Mutation] | None
) -> dict[str, object]:
    name_of = cache(_name)
    files = {
        name_of(path): {
            "metrics": file.metrics | ({_STRONG: mutations[path].figure} if mutations else {}),
            "lines": {number: line.colour for number, line in file.lines.items()},
            "missing": {
                number: list(map(str, line.gaps)) for number, line in file.lines.items() if line.gaps
            },
            "executed_lines": file.executed,
            "missing_lines": file.missing,
        }
        for path, file in measurement.files.items()
    }
    keys: dict[str, object] = {
        "tests": [
            {
                "name": test.name,
                "file": name_of(test.file),
                "outcome": test.outcome,
                "message": test.message,
                "line": test.line,
                "failing_line": test.failing_line,
                "output": test.output,
                "asserts_nothing": test.asserts_nothing,
                "adds_nothing": test.adds_nothing,
            }
            for test in measurement.tests
        ],
        "output": measurement.output,
        "warnings": _remarks(measurement),
        "metrics": all_metrics(measurement, mutations),
        "files": files,
    }
    if not source.is_dir():
        keys |= {key: next(iter(files.values()), {}).get(key, {}) for key in ("lines", "missing")}
    if mutations is not None:
        keys["mutants"] = [
            {
                "file": name_of(path),
                "line": judged.mutant.line,
                "before": judged.mutant.before,
                "after": judged.mutant.after,
                "status": judged.status,
                "function": judged.mutant.function,
                "killed_by": judged.killer or None,
            }
            for path, mutation in mutations.items()
            for judged in mutation.mutants
        ]
    return keys


def _summary(measurement: ProjectMeasurement) -> str:
    outcomes = [test.outcome for test in measurement.tests]
    counts = [f"{outcomes.count(outcome)} {outcome}" for outcome in Outcome if outcome in outcomes]
    return ", ".join(counts) or "no tests found. A test is a function whose name begins with test_."


def _failure_rows(test: Verdict) -> Rows:
    line = test.failing_line or test.line
    details = [test.message, test.trace, test.output and f"It printed:\n{test.output}"]
    return [
        (
            f"{test.outcome.upper()} {test.name}" + (f" ({Path(test.file).name}:{line})" if line else ""),
            "bold red",
        ),
        (_indented("\n".join(filter(None, details))), ""),
    ]


def _indented(text: str) -> str:
    return textwrap.indent(text.rstrip(), "    ") + "\n"


def _figure_row(key: str, figure: Figure) -> tuple[str, str]:
    """A metric's title, its percentage, a bar and the counts."""
    row = f"{METRICS[key].title:<22}{figure!s:>5}"
    if figure.total:
        filled = _BAR_WIDTH * figure.covered // figure.total
        row += f"  {'█' * filled}{'·' * (_BAR_WIDTH - filled)}  {figure.covered}/{figure.total}"
    return row, "green" if figure.total and figure.covered == figure.total else ""


def _section(title: str, rows: Rows) -> Rows:
    if len(rows) > _MAX_LISTED:
        rows = [*rows[:_MAX_LISTED], (f"  and {len(rows) - _MAX_LISTED} more, which --json lists", "dim")]
    return [("", ""), (title, "bold"), *rows] if rows else []


def _print(rows: Rows) -> None:
    from rich.text import Text

    # What a test printed must not steer the terminal.
    lines = [Text(_CONTROL_CHARACTER.sub("?", text), style) for text, style in rows]
    console().print(Text("\n").join(lines), soft_wrap=True)
