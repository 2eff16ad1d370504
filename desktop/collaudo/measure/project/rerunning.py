"""Runs a project's tests: all of them, or after an edit only those whose result it can change."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from os.path import basename

from msgspec.structs import replace

from collaudo.measure.project.edits import ProjectEdit
from collaudo.measure.project.messages import ProjectCollected, ProjectTestRan, unpacked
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
    collected = process.load({number: file.program for number, file in version.files.items()})
    runs = list(process.run(list(range(len(collected.tests))), progress).values())
    read = {*collected.read_files, *(path for run in runs for path in run.read_files)}
    return SuiteResults(version, collected, runs, read)


def run_again(
    last: SuiteResults, version: ProjectVersion, edit: ProjectEdit, process: SuiteProcess, progress: Progress
) -> SuiteResults:
    """Gives what `run_all` would.

    A test that ran none of what was edited does the same again, provided that the writers before it do.
    """
    collected = None if edit.touches(last.collected.activity) else _collect(last, version, edit, process)
    if not collected:
        return run_all(version, process, progress)
    earlier = {test.address: run for test, run in zip(last.collected.tests, last.runs, strict=True)}
    runs, stale = {}, set()
    for position, test in enumerate(collected.tests):
        run = earlier.get(test.address)
        # A failure or a warning names lines, which may have moved.
        has_failed = run and run.failure and run.failure.outcome is not Outcome.SKIPPED
        is_reusable = run and not (has_failed or run.warnings or run.activity.is_opaque)
        if not run or not is_reusable or test.function in edit.tests or edit.touches(run.activity):
            stale.add(position)
        if run:
            runs[position] = replace(run, activity=edit.renumbered(run.activity))
    kept = {test.address for test in collected.tests}
    kept_order = [test.address for test in collected.tests if test.address in earlier]
    has_lost_a_test = any(address not in kept for address in earlier)
    if has_lost_a_test or kept_order != list(earlier):
        stale = set(range(len(collected.tests)))

    read, done = set(last.read_files), set[int]()
    while stale - done:
        before = dict(runs)
        stale |= _after_a_writer(stale, runs, len(collected.tests))
        writers = {position for position, run in runs.items() if run.is_writer and position < max(stale)}
        runs |= process.run(sorted(stale | writers), progress)
        read.update(path for run in runs.values() for path in run.read_files)
        done = stale | writers
        stale |= _after_a_writer(stale, runs, len(collected.tests)) | _newly_first(version, before, runs)
    return SuiteResults(version, collected, [runs[position] for position in sorted(runs)], read)


def _collect(
    last: SuiteResults, version: ProjectVersion, edit: ProjectEdit, process: SuiteProcess
) -> ProjectCollected | None:
    """Brings the child up to date. None if the import now does something else."""
    old, changed = last.collected, {number: version.files[number].program for number in edit.bodies}
    activity = edit.renumbered(old.activity)
    named = {test.address[0] for test in old.tests}
    has_changed = edit.test_files or edit.has_other_changes
    is_quoted = any(basename(program.path) in old.output for program in changed.values())
    needs_import = has_changed or old.problems or is_quoted or old.activity.is_opaque
    if not (needs_import or named & {one.path for one in changed.values()}) and process.swap(changed):
        return replace(old, activity=activity)
    new = process.load({number: file.program for number, file in version.files.items()})
    reached = [
        {n: (set(unpacked(hits.goals)), set(unpacked(hits.loaded))) for n, hits in one.hits.items()}
        for one in (activity, new.activity)
    ]
    # What is named like a test may be something else, such as a fixture.
    are_tests = edit.tests <= {test.function for test in (*old.tests, *new.tests)}
    return new if are_tests and reached[0] == reached[1] and not new.activity.is_opaque else None


def _after_a_writer(stale: set[int], runs: dict[int, ProjectTestRan], count: int) -> set[int]:
    """A writer that may do something else now can change every test after it."""
    writers = [position for position in stale if position in runs and runs[position].is_writer]
    return set(range(min(writers, default=count), count))


def _newly_first(
    version: ProjectVersion, before: dict[int, ProjectTestRan], after: dict[int, ProjectTestRan]
) -> set[int]:
    """Only the first test to infect a weak mutant reports it. If it stops, a later one may be the first."""
    lost: dict[int, set[int]] = defaultdict(set)
    for position, run in before.items():
        if run is not after[position] and not run.failure:
            for number, hits in run.activity.hits.items():
                now = None if after[position].failure else after[position].activity.hits.get(number)
                lost[number] |= set(unpacked(hits.goals)).difference(unpacked(now.goals) if now else ())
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
