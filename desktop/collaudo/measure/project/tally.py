"""Adds up the results of a project's tests into figures, by file."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.language import tr
from collaudo.measure.plan import Plan
from collaudo.measure.project.compiling import CompiledFile
from collaudo.measure.project.loading_faults import clashing_packages, marked_settings
from collaudo.measure.project.messages import Activity, unpacked
from collaudo.measure.project.rerunning import SuiteResults
from collaudo.measure.project.results import FileCoverage, ProjectMeasurement, Remark
from collaudo.measure.results import Colour, Gap, GapKind, Line, Outcome, Verdict

ChangedLines = Mapping[Path, Set[int]]


@dataclass
class Earned:
    """What the passing tests hit in one file, and what else is known to have run."""

    goals: set[int] = field(default_factory=set)
    raised: set[str] = field(default_factory=set)
    loaded: set[int] = field(default_factory=set)
    at_import: set[int] = field(default_factory=set)
    """What ran as the files loaded, even if no test passed."""
    by_outcome: dict[Outcome, set[bytes]] = field(default_factory=lambda: defaultdict(set))
    """The packed goals of each test that did not pass."""
    by_test_file: dict[str, set[bytes]] = field(default_factory=lambda: defaultdict(set))


class ProjectTally:
    """Remembers each file's figures, since an edit leaves most as they were."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[int, tuple[CompiledFile, Earned, Set[int] | None, FileCoverage]] = {}

    def measurement(self, results: SuiteResults, only: ChangedLines | None) -> ProjectMeasurement:
        version, collected = results.version, results.collected
        earned: dict[int, Earned] = defaultdict(Earned)
        tests = list(self._verdicts(results, earned))
        files = {}
        for number, file in version.files.items():
            path = Path(file.program.path)
            if only is None or path in only:
                key = file, earned[number], None if only is None else only[path]
                known = self._known.get(number)
                if not known or known[0] is not file or known[1:3] != key[1:]:
                    self._known[number] = *key, _coverage(*key)
                files[path] = self._known[number][3]
        remarks = [Remark(why, path) for path, why in version.mistakes.items()]
        for option in collected.unknown_options:
            remarks.append(
                Remark(tr("pytest has no plugin for `{option}`, so that was left out.", option=option))
            )
        for plugin in version.rules.plugins:
            text = tr("coverage.py's plugin `{name}` is not used, so other lines may count.", name=plugin)
            remarks.append(Remark(text))
        for path in marked_settings(collected, version.layout):
            text = tr("pytest may be unable to read {file}. Save it as UTF-8 without a BOM.", file=path.name)
            remarks.append(Remark(text))
        for packages in clashing_packages(collected):
            text = tr(
                "{folders} are packages of one name, and pytest loads only one. "
                "Open one exercise, such as {example}, or give the command its tests.",
                folders=", ".join(relative(package, self._folder) for package in packages),
                example=relative(packages[-1].parent, self._folder),
            )
            remarks.append(Remark(text))
        for name, test in collected.shadowed:
            text = tr(
                "This test never runs: the one on line {line} has the same name. Rename one of them.",
                line=test.later_line,
            )
            remarks.append(Remark(f"{test.name}: {text}", name, test.line))
        unmeasured = tuple(map(Path, version.mistakes))
        return ProjectMeasurement(tuple(tests), files, tuple(remarks), collected.output, unmeasured)

    def names(self, results: SuiteResults) -> list[str]:
        """pytest's own, as `tests/test_cart.py::test_total`. One file's tests of one file go without it."""
        layout, tests = results.version.layout, results.collected.tests
        if layout.is_one_file and len(layout.tests) == 1 and not os.path.isdir(layout.tests[0]):
            return [test.name for test in tests]
        files = {path: relative(path, self._folder) for path in {test.address[0] for test in tests}}
        return [f"{files[test.address[0]]}::{test.name}" for test in tests]

    def _verdicts(self, results: SuiteResults, earned: dict[int, Earned]) -> Iterator[Verdict]:
        collected, warned = results.collected, set[str]()
        for name, test, run in zip(self.names(results), collected.tests, results.runs, strict=True):
            output = run.output + "".join(f"{text}\n" for text in run.warnings if text not in warned)
            warned.update(run.warnings)
            failure, passed = run.failure, run.failure is None
            for number, hits in run.activity.hits.items():
                earned[number].by_test_file[test.address[0]].add(hits.goals)
                if failure:
                    earned[number].by_outcome[failure.outcome].add(hits.goals + hits.loaded)
            yield Verdict(
                name=name,
                outcome=failure.outcome if failure else Outcome.PASSED,
                message=failure.message if failure else "",
                trace=failure.trace if failure else "",
                output=output,
                line=test.line,
                failing_line=failure.line if failure else None,
                asserts_nothing=passed and test.asserts_nothing,
                adds_nothing=passed and not _earn(earned, run.activity),
                expects_exception=passed and any(hits.raised for hits in run.activity.hits.values()),
                is_property=test.is_property,
                file=test.address[0],
            )
        if any(run.failure is None for run in results.runs):
            _earn(earned, collected.activity)
        for number, hits in collected.activity.hits.items():
            earned[number].at_import.update(unpacked(hits.goals + hits.loaded))
        for path, why in collected.problems:
            name = (
                os.path.basename(path) if results.version.layout.is_one_file else relative(path, self._folder)
            )
            yield Verdict(name, why.outcome, why.message, line=why.line, failing_line=why.line, file=path)


def relative(path: str | Path, folder: Path) -> str:
    """From `folder`, with `/` on every system."""
    try:
        return os.path.relpath(path, folder).replace(os.sep, "/")
    except ValueError:  # on another drive
        return Path(path).as_posix()


def _earn(earned: dict[int, Earned], activity: Activity) -> bool:
    """Says whether anything was new."""
    is_new = False
    for number, hits in activity.hits.items():
        file = earned[number]
        before = len(file.goals) + len(file.raised)
        file.goals.update(unpacked(hits.goals))
        file.raised.update(hits.raised)
        file.loaded.update(unpacked(hits.loaded))
        is_new = is_new or len(file.goals) + len(file.raised) > before
    return is_new


def counted_part(file: CompiledFile, hits: Set[int]) -> Plan:
    """What stands under `if __name__ == "__main__":` counts once a test runs the file as a program."""
    plan = file.plan
    if not plan.main_lines or any(hits & set(plan.statements.get(line, ())) for line in plan.main_lines):
        return plan
    part = plan.only(set(range(file.program.source.count("\n") + 2)) - set(plan.main_lines))
    part.statements = plan.statements
    return part


def _coverage(file: CompiledFile, earned: Earned, only: Set[int] | None) -> FileCoverage:
    plan = counted_part(file, earned.goals | earned.loaded)
    # To import a script is to run it.
    goals = earned.goals | earned.loaded if plan.is_script else earned.goals
    goals = goals | plan.excused(goals)
    raised = earned.raised
    if only is not None:
        plan = plan.only(only)
        raised = {one for one in raised if one.partition(" ")[0] in {f.name for f in plan.functions}}
    # A run with skips and expected failures is a good one, so its lines must be coverage.py's.
    ran = earned.loaded | _goals_in(earned.by_outcome.get(Outcome.SKIPPED, ()))
    executed = plan.executed(goals | ran)
    missing = sorted(plan.statements.keys() - set(executed))
    lines, text = plan.lines(goals, earned.loaded), file.program.source.split("\n")
    for number in missing:
        if number not in lines:
            gap = Gap(GapKind.RUN, text[number - 1].strip()[:80], next(iter(plan.statements[number]), -1))
            lines[number] = Line(Colour.NONE, (gap,))
    in_vain = _goals_in(hits for group in earned.by_outcome.values() for hits in group)
    lines = {number: _with_causes(line, earned.at_import, in_vain) for number, line in lines.items()}
    branches: dict[int, tuple[bool, ...]] = {}
    for branch in plan.branches:
        branches[branch.line] = (*branches.get(branch.line, ()), branch.goal in goals)
    return FileCoverage(
        source=file.program.source,
        metrics=plan.figures(goals, ran, len(raised)),
        lines=dict(sorted(lines.items())),
        executed=tuple(executed),
        missing=tuple(missing),
        branches=branches,
        functions=tuple((f.name, f.line, f.goal in goals) for f in plan.functions),
        test_files=_test_files(file.plan, earned.by_test_file),
    )


def _goals_in(packs: Iterable[bytes]) -> set[int]:
    return set(unpacked(b"".join(packs)))


def _with_causes(line: Line, at_import: Set[int], in_vain: Set[int]) -> Line:
    """What ran without earning anything must not be said to have never run."""
    if not any(gap.goal in at_import or gap.goal in in_vain for gap in line.gaps):
        return line
    gaps = (
        replace(gap, at_import=True) if gap.goal in at_import else replace(gap, in_vain=gap.goal in in_vain)
        for gap in line.gaps
    )
    return replace(line, gaps=tuple(gaps))


def _test_files(plan: Plan, by_test_file: Mapping[str, set[bytes]]) -> tuple[Path, ...]:
    reach = {path: len(plan.reached(_goals_in(packs))) for path, packs in by_test_file.items()}
    return tuple(Path(path) for path in sorted(reach, key=lambda path: (-reach[path], path)) if reach[path])
