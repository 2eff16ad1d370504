"""Runs a project's tests: all of them, or after an edit only those whose result it can change."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from collaudo.measure.project.edits import ProjectEdit
from collaudo.measure.project.messages import (
    UNKNOWN_FOOTPRINT,
    ProjectCollected,
    ProjectTestRan,
    unpacked,
)
from collaudo.measure.project.suite_process import SuiteProcess
from collaudo.measure.project.version import ProjectVersion
from collaudo.measure.results import Outcome

Progress = Callable[[int, int], None]


@dataclass
class SuiteResults:
    version: ProjectVersion
    collected: ProjectCollected
    runs: list[ProjectTestRan]
    """One for each of `collected.tests`."""
    read_files: set[str]


def run_all(version: ProjectVersion, process: SuiteProcess, progress: Progress) -> SuiteResults:
    return _run_loaded(version, _load(version, process), process, progress)


def _load(version: ProjectVersion, process: SuiteProcess) -> ProjectCollected:
    return process.load({number: file.program for number, file in version.files.items()})


def _run_loaded(
    version: ProjectVersion, collected: ProjectCollected, process: SuiteProcess, progress: Progress
) -> SuiteResults:
    runs = list(process.run(list(range(len(collected.tests))), progress).values())
    read = {*collected.read_files, *(path for run in runs for path in run.read_files)}
    return SuiteResults(version, collected, runs, read)


def run_again(
    last: SuiteResults, version: ProjectVersion, edit: ProjectEdit, process: SuiteProcess, progress: Progress
) -> SuiteResults:
    """Gives what `run_all` would.

    A test that ran none of what was edited does the same again, provided that the writers before it leave
    the same behind.
    """
    if edit.touches(last.collected.activity):
        return run_all(version, process, progress)
    if not (collected := _swap(last.collected, version, edit, process)):
        collected = _load(version, process)
        if not _imports_alike(last.collected, collected, edit):
            return _run_loaded(version, collected, process, progress)
    earlier = {test.address: run for test, run in zip(last.collected.tests, last.runs, strict=True)}
    runs, stale = {}, set()
    for position, test in enumerate(collected.tests):
        run = earlier.get(test.address)
        if not run or test.function in edit.tests or not _still_holds(run, edit):
            stale.add(position)
        if run:
            runs[position] = replace(run, activity=edit.renumbered(run.activity))
    kept = {test.address for test in collected.tests}
    kept_order = [test.address for test in collected.tests if test.address in earlier]
    has_lost_a_test = any(address not in kept for address in earlier)
    if has_lost_a_test or kept_order != list(earlier):
        stale = set(range(len(collected.tests)))

    count, read, done = len(collected.tests), set(last.read_files), set[int]()
    stale |= _from_first([n for n in stale if n in runs and runs[n].footprint == UNKNOWN_FOOTPRINT], count)
    while stale - done:
        before, due = dict(runs), stale - done
        last_due = max(due)
        wanted = due | {position for position, run in runs.items() if run.is_writer and position < last_due}
        writers = [position for position in due if position in runs and runs[position].is_writer]
        if 2 * len(wanted) > count:
            wanted |= _from_first(writers, count)  # that costs less than to find out, and run them all again
        runs |= process.run(sorted(wanted), progress)
        read.update(path for run in runs.values() for path in run.read_files)
        later = _from_first([n for n in due if _leaves_other_state(before.get(n), runs[n])], count)
        done |= stale
        if later <= wanted:
            done |= later
        else:
            done -= later  # they must run together
        stale |= later | _newly_first(version, before, runs)
    return SuiteResults(version, collected, [runs[position] for position in sorted(runs)], read)


def _still_holds(run: ProjectTestRan, edit: ProjectEdit) -> bool:
    if run.has_failed:
        return False
    printed = "".join([run.output, *run.warnings])
    return not (run.activity.is_opaque or edit.is_quoted_in(printed) or edit.touches(run.activity))


def _swap(
    old: ProjectCollected, version: ProjectVersion, edit: ProjectEdit, process: SuiteProcess
) -> ProjectCollected | None:
    """Brings the child up to date without an import, if that can be done."""
    if _needs_import(old, edit):
        return None
    tests = process.swap({number: version.files[number].program for number in edit.bodies}, edit.inside)
    return None if tests is None else replace(old, tests=tests, activity=edit.renumbered(old.activity))


def _imports_alike(old: ProjectCollected, new: ProjectCollected, edit: ProjectEdit) -> bool:
    reached = [
        {n: (set(unpacked(hits.goals)), set(unpacked(hits.loaded))) for n, hits in one.hits.items()}
        for one in (edit.renumbered(old.activity), new.activity)
    ]
    # What is named like a test may be something else, such as a fixture.
    are_tests = edit.tests <= {test.function for test in (*old.tests, *new.tests)}
    return are_tests and reached[0] == reached[1] and not new.activity.is_opaque


def _needs_import(old: ProjectCollected, edit: ProjectEdit) -> bool:
    if edit.has_other_changes or not edit.test_files <= edit.inside.keys() or old.activity.is_opaque:
        return True
    # Hypothesis reads a test's text as it is defined.
    if not edit.tests <= {test.function for test in old.tests if not test.is_property}:
        return True
    has_errors = any(why.outcome is not Outcome.SKIPPED for _, why in old.problems)
    named = [path for path, _ in (*old.problems, *old.shadowed)]
    return has_errors or edit.is_quoted_in("\n".join([old.output, *named]))


def _leaves_other_state(before: ProjectTestRan | None, now: ProjectTestRan) -> bool:
    return now.footprint == UNKNOWN_FOOTPRINT or now.footprint != (before.footprint if before else b"")


def _from_first(positions: list[int], count: int) -> set[int]:
    """The first of these tests, and every test after it."""
    return set(range(min(positions, default=count), count))


def _newly_first(
    version: ProjectVersion, before: dict[int, ProjectTestRan], after: dict[int, ProjectTestRan]
) -> set[int]:
    """Only the first test to infect a weak mutant reports it. If it stops, a later one may be the first."""
    lost: dict[int, set[int]] = defaultdict(set)
    reported: dict[int, set[int]] = defaultdict(set)
    for position in sorted(after):
        now, run = after[position], before.get(position)
        for number, hits in () if now.failure else now.activity.hits.items():
            reported[number].update(unpacked(hits.goals))
        if run and run is not now and not run.failure:
            for number, hits in run.activity.hits.items():
                lost[number] |= set(unpacked(hits.goals)) - reported[number]
    entries: dict[int, set[int]] = {}
    for number, goals in lost.items():
        plan = version.files[number].plan
        goals &= {goal for site in plan.sites for goal in site.choices}
        for goal in goals:
            around = [f.goal for f in plan.functions if f.goal <= goal < f.end_goal]
            entries.setdefault(number, set()).update(around or (region.goal for region in plan.regions))
    return {
        position
        for position, run in after.items()
        for number, wanted in entries.items()
        if number in run.activity.hits and not wanted.isdisjoint(unpacked(run.activity.hits[number].goals))
    }
