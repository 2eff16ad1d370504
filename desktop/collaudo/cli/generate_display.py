"""Shows what `collaudo generate` wrote, as text or as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from collaudo.base.error_log import log_file
from collaudo.base.errors import CollaudoError
from collaudo.cli.output import console

if TYPE_CHECKING:
    from collaudo.generate.generator import Generation

    Results = Mapping[Path, Generation | CollaudoError]


def as_json(generation: Generation, output: Path) -> dict[str, Any]:
    return {
        "output": output if generation.tests else None,
        "tests": generation.tests,
        "metrics": generation.measurement.metrics,
        "skipped": generation.skipped,
        "possible_bugs": generation.possible_bugs,
        "executions": generation.executions,
        "own_errors": generation.own_errors,
        "fills": generation.fillings,
    }


def folder_as_json(results: Results, outputs: Mapping[Path, Path]) -> dict[str, Any]:
    files = {
        module.as_posix(): {"output": None, "tests": 0, "error": str(result)}
        if isinstance(result, CollaudoError)
        else as_json(result, outputs[module]) | {"error": None}
        for module, result in results.items()
    }
    return {"tests": sum(one.tests for one in _generations(results).values()), "files": files}


def show_module(generation: Generation, output: Path, fills_gaps: bool) -> None:
    from collaudo.measure.metrics import METRICS

    out = console()
    if fills_gaps:
        show_folder({output: generation}, {output: output}, fills_gaps)
        return
    if generation.tests:
        out.print(f"Wrote {_counted(generation.tests, 'test')} to {output}", style="bold", soft_wrap=True)
        for key in "instruction", "line", "branch", "weak_mutation":
            figure = generation.measurement.metrics[key]
            out.print(f"  {METRICS[key].title:<22}{figure!s:>5}  {figure.covered} of {figure.total}")
    else:
        out.print("No test could be made, so no file was written.", style="bold")
    _show_findings({"": generation})


def show_folder(results: Results, outputs: Mapping[Path, Path], fills_gaps: bool) -> None:
    out, generations = console(), _generations(results)
    written = {module: one for module, one in generations.items() if one.tests}
    tests = sum(one.tests for one in written.values())
    if fills_gaps and not tests:
        out.print("No test was found that adds to the project's own, so no file was written.", style="bold")
    else:
        out.print(f"Wrote {_counted(tests, 'test')} to {_counted(len(written), 'file')}", style="bold")
    width = max((len(str(outputs[module])) for module in written), default=0)
    for module, generation in written.items():
        if fills_gaps:
            _show_fillings(generation, outputs[module])
            continue
        metrics = generation.measurement.metrics
        out.print(
            f"  {outputs[module]!s:<{width}}  {_counted(generation.tests, 'test'):>9}"
            f"  lines {metrics['line']!s:>4}  branches {metrics['branch']!s:>4}",
            soft_wrap=True,
        )
    if errors := [(module, one) for module, one in results.items() if isinstance(one, CollaudoError)]:
        out.print("\nNot tested", style="bold")
        for module, error in errors:
            out.print(f"  {module}: {error}", soft_wrap=True)
    _show_findings({f"{one.suite.module.name}: ": one for one in generations.values()})


def _show_fillings(generation: Generation, output: Path) -> None:
    out = console()
    out.print(f"  {output}", soft_wrap=True)
    for test in generation.suite.tests:
        out.print(f"    {test.name}\n{textwrap.indent(test.comment, ' ' * 8)}", soft_wrap=True)


def _show_findings(generations: Mapping[str, Generation]) -> None:
    """Each generation comes with the words that begin its lines."""
    out = console()
    if skipped := [(lead, one) for lead, generation in generations.items() for one in generation.skipped]:
        out.print("\nSkipped", style="bold")
        for lead, one in skipped:
            out.print(f"  {lead}{one.name}: {one.reason}", soft_wrap=True)
    if bugs := [(lead, bug) for lead, generation in generations.items() for bug in generation.possible_bugs]:
        out.print("\nPossible bugs", style="bold yellow")
        for lead, bug in bugs:
            place = f"{bug.name}, line {bug.line}" if bug.line else bug.name
            out.print(f"  {lead}{place}: {bug.problem}\n{textwrap.indent(bug.call, ' ' * 6)}", soft_wrap=True)
    if any(generation.own_errors for generation in generations.values()):
        out.print(f"\nCollaudo made an error of its own on some inputs: see {log_file()}", soft_wrap=True)


def _generations(results: Results) -> dict[Path, Generation]:
    return {module: one for module, one in results.items() if not isinstance(one, CollaudoError)}


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
