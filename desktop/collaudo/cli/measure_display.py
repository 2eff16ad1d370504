"""Lays out the results of `collaudo measure`, as text for the terminal and as JSON."""

import re
import textwrap
from pathlib import Path

from collaudo.cli.output import console
from collaudo.measure.metrics import METRICS
from collaudo.measure.results import Colour, Figure, Measurement, MutantStatus, Mutation, Outcome, Verdict

_BAR_WIDTH = 20
_MAX_LISTED = 40
_LABEL_AND_STYLE = {Colour.PARTIAL: ("partly", "yellow"), Colour.NONE: ("never ", "red")}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

Rows = list[tuple[str, str]]
"""Texts to print, one below the other, each with its style in Rich."""


def show_measurement(module: Path, tests: Path, measurement: Measurement, *, clear: bool) -> None:
    rows: Rows = [(f"{tests.name} on {module.name}: {_summary(measurement)}", "bold")]
    rows += _mix_up_warnings(module, measurement)
    rows.append(("", ""))
    if measurement.output:
        rows += [("Printed while the files loaded", "bold"), (_indented(measurement.output), "")]
    for test in measurement.tests:
        if test.outcome not in (Outcome.PASSED, Outcome.SKIPPED):
            rows += _failure_rows(test, tests)
    rows += [_figure_row(key, figure) for key, figure in measurement.metrics.items()]
    rows += _section(f"Lines of {module.name} to work on", _uncovered_lines(measurement))
    silent = dict.fromkeys(test.name.partition("[")[0] for test in measurement.tests if test.asserts_nothing)
    rows += _section("Tests that assert nothing", [(f"  {name}", "yellow") for name in silent])
    if clear:
        console().clear()
    _print(rows)


def _mix_up_warnings(module: Path, measurement: Measurement) -> Rows:
    """Advice for when the wrong file seems to have been measured."""
    if not measurement.tests and module.name.startswith("test"):
        return [(f"If {module.name} holds the tests, name it last.", "yellow")]
    passed = any(test.outcome is Outcome.PASSED for test in measurement.tests)
    if passed and measurement.metrics["line"].total and not measurement.executed:
        return [(f"No passing test loaded {module}. Do they import another copy of it?", "yellow")]
    return []


def _uncovered_lines(measurement: Measurement) -> Rows:
    rows = []
    for number, line in measurement.lines.items():
        if line.colour is not Colour.FULL:
            label, style = _LABEL_AND_STYLE[line.colour]
            gaps = "; ".join(map(str, line.gaps))
            rows.append((f"{number:>5}  {label}  {gaps}", style))
    return rows


def show_mutation(mutation: Mutation) -> None:
    survivors = [
        (f"{judged.mutant.line:>5}  {judged.mutant.before}  →  {judged.mutant.after or '(removed)'}", "")
        for judged in sorted(mutation.mutants, key=lambda judged: judged.mutant.line)
        if judged.status is MutantStatus.SURVIVED
    ]
    rows = [("", ""), _figure_row("strong_mutation", mutation.figure)]
    if unreached := sum(judged.status is MutantStatus.NOT_COVERED for judged in mutation.mutants):
        rows.append((f"Mutants that no passing test reaches: {unreached}", ""))
    _print(rows + _section("Bugs that your tests would not notice", survivors))


def json_document(measurement: Measurement, mutation: Mutation | None) -> dict[str, object]:
    keys: dict[str, object] = {
        "tests": [
            {
                "name": test.name,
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
        "metrics": measurement.metrics | ({"strong_mutation": mutation.figure} if mutation else {}),
        "lines": {number: line.colour for number, line in measurement.lines.items()},
        "missing": {
            number: list(map(str, line.gaps)) for number, line in measurement.lines.items() if line.gaps
        },
    }
    if mutation:
        keys["mutants"] = [
            {
                "line": judged.mutant.line,
                "before": judged.mutant.before,
                "after": judged.mutant.after,
                "status": judged.status,
                "function": judged.mutant.function,
                "killed_by": judged.killer or None,
            }
            for judged in mutation.mutants
        ]
    return keys


def _summary(measurement: Measurement) -> str:
    outcomes = [test.outcome for test in measurement.tests]
    counts = [f"{outcomes.count(outcome)} {outcome}" for outcome in Outcome if outcome in outcomes]
    return ", ".join(counts) or "no tests found. A test is a function whose name begins with test_."


def _failure_rows(test: Verdict, tests: Path) -> Rows:
    line = test.failing_line or test.line
    details = [test.message, test.trace, test.output and f"It printed:\n{test.output}"]
    return [
        (f"{test.outcome.upper()} {test.name}" + (f" ({tests.name}:{line})" if line else ""), "bold red"),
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
