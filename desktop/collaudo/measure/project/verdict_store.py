"""Remembers how each mutant's tests went, so that a stopped run resumes and an edit costs little."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from os.path import basename
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from collaudo.measure.project.choosing_tests import ChosenTests
from collaudo.measure.project.messages import Activity, TestAddress, TrialResult, unpacked
from collaudo.measure.project.mutant_store import MutantStore
from collaudo.measure.project.outline import digest
from collaudo.measure.project.rerunning import SuiteResults
from collaudo.measure.project.version import stamp_of
from collaudo.measure.results import MutantStatus

_FILE = "verdicts"
_FORMAT = 7
"""Raise it with any change to how mutants are judged, so that older verdicts are dropped."""
_MARK_SIZE = 10


class PastTrial(Struct, frozen=True, array_like=True):
    needs: frozenset[bytes]
    """The digests of the code that tests ran only because of the mutant. It holds while all are there."""
    passed: bytes
    """The marks of the tests that passed, one after the other."""
    killer: bytes
    status: MutantStatus
    is_final: bool = False
    """The verdict stands whichever tests would be chosen."""
    leaves_other_state: bool = False
    """Its tests left something else behind than they do without it."""


class TrialPlan(NamedTuple):
    """What is left to do for a mutant. The numbers are places among its chosen tests."""

    places: list[int]
    """The tests of the next trial: those whose result is not known, and the writers before them."""
    killer: int | None
    """A later test that is known to fail."""
    is_last: bool


class _Saved(Struct, frozen=True, array_like=True):
    frame: bytes = b""
    trials: dict[bytes, tuple[PastTrial, int]] = {}
    """Each without its `passed`, but with the place of that in the list below. Many have the same."""
    passed: list[bytes] = []
    dependent: list[TestAddress] = []


class VerdictStore:
    """A test's *mark* is a digest of its text, the code that it runs, and the marks of earlier writers."""

    def __init__(self, store: MutantStore, results: SuiteResults, seconds: float) -> None:
        self._store, self._results = store, results
        version = results.version
        outlines = {path: one for path, one in version.test_outlines.items() if one}
        texts = {(path, one.name): one.digest for path, file in outlines.items() for one in file.definitions}
        functions = {test.function for test in results.collected.tests}
        self._digests = {one.digest for file in version.files.values() for one in file.outline.definitions}
        self.everything = digest(sorted(self._digests), sorted(texts.values()), version.stamps)
        self._loading = self.everything
        """With the frame, all that decides whether the files load."""
        if not results.collected.activity.is_opaque:
            self._loading = digest([one.heads for one in outlines.values()])
        self._lines = {n: [one.def_line for one in f.outline.definitions] for n, f in version.files.items()}
        self._entries = {
            n: {f.goal: f.line for f in file.plan.functions} for n, file in version.files.items()
        }
        self._usual = [self._definitions_run_by(run.activity) for run in results.runs]
        code = {*outlines, *(file.program.path for file in version.files.values())}
        self._frame = digest(
            _FORMAT, version.python, version.layout, version.rules, seconds,
            [file.outline.frame for file in version.files.values()],
            [(path, one.frame) for path, one in outlines.items()],
            [one for function, one in texts.items() if function not in functions],
            [(path, stamp_of(path)) for path in sorted(results.read_files - code)],
            sorted(self._definitions_run_by(results.collected.activity)),
            [path for path in version.stamps if not basename(path).startswith(".")],
        )  # fmt: skip
        self._own_marks = [
            digest(
                test.address,
                texts.get(test.function),
                self.everything if run.activity.is_opaque else sorted(ran),
            )
            for test, run, ran in zip(results.collected.tests, results.runs, self._usual, strict=True)
        ]
        found = store.read(_FILE, _Saved)
        saved: _Saved = found if found and found.frame == self._frame else _Saved()
        dependent = set(saved.dependent)
        tests = results.collected.tests
        self.dependent = frozenset(place for place, test in enumerate(tests) if test.address in dependent)
        """The tests that were seen to fail without the writers before them."""
        present = self._digests | {self.everything, self._loading}
        self.past = {
            key: replace(trial, passed=saved.passed[place])
            for key, (trial, place) in saved.trials.items()
            if trial.needs <= present
        }
        self._passed = {marks: marks for marks in saved.passed}
        self.marks = lru_cache(maxsize=256)(self._marks)
        self._unusual = lru_cache(maxsize=2**15)(self._find_unusual)

    def save(self) -> None:
        dependent = [self._results.collected.tests[position].address for position in self.dependent]
        places: dict[bytes, int] = {}
        trials = {
            key: (replace(trial, passed=b""), places.setdefault(trial.passed, len(places)))
            for key, trial in dict(self.past).items()
        }
        self._store.write(_FILE, _Saved(self._frame, trials, list(places), dependent))

    def _definitions_run_by(self, activity: Activity) -> set[bytes]:
        found = set()
        for number, hits in activity.hits.items():
            entries = self._entries[number]
            goals = entries.keys() & unpacked(hits.goals + hits.loaded)
            found |= self._definitions_at(number, [entries[goal] for goal in goals])
        return found

    def _definitions_at(self, number: int, lines: Sequence[int]) -> set[bytes]:
        definitions, starts = self._results.version.files[number].outline.definitions, self._lines[number]
        places = ((line, bisect_right(starts, line) - 1) for line in lines)
        return {
            definitions[at].digest for line, at in places if at >= 0 and line <= definitions[at].last_line
        }

    def _marks(self, chosen: ChosenTests) -> list[bytes]:
        marks = []
        for places in chosen.trials:
            writers = b""
            for position in chosen.tests[places.start : places.stop]:
                own = self._own_marks[position]
                marks.append(digest(own, writers) if writers else own)
                if chosen.all_write or self._results.runs[position].is_writer:
                    writers = marks[-1]
        return marks

    def next_trial(self, key: bytes, chosen: ChosenTests) -> TrialPlan:
        past, marks, runs = self.past.get(key), self.marks(chosen), self._results.runs
        killer, unknown = None, list(range(len(marks)))
        if past:
            passed = {past.passed[at : at + _MARK_SIZE] for at in range(0, len(past.passed), _MARK_SIZE)}
            killer = marks.index(past.killer) if past.killer in marks else None
            unknown = [place for place, mark in enumerate(marks[:killer]) if mark not in passed]
        if not unknown:
            return TrialPlan([], killer, True)
        trial = next(places for places in chosen.trials if unknown[0] in places)
        now = [place for place in unknown if place in trial]
        earlier = range(trial.start, now[-1])
        writers = [place for place in earlier if chosen.all_write or runs[chosen.tests[place]].is_writer]
        return TrialPlan(sorted({*now, *writers}), killer, len(now) == len(unknown))

    def note(
        self, key: bytes, chosen: ChosenTests, killer: int | None, status: MutantStatus, result: TrialResult
    ) -> None:
        """`killer` is a place in the chosen tests. All the tests before it have passed."""
        marks = self.marks(chosen)
        mark = b"" if killer is None else marks[killer]
        passed = b"".join(marks[:killer])
        self.past[key] = PastTrial(
            self._needs(key, result),
            self._passed.setdefault(passed, passed),
            mark,
            status,
            leaves_other_state=key in self.past and self.past[key].leaves_other_state,
        )

    def note_other_state(self, key: bytes) -> None:
        self.past[key] = replace(self.past[key], leaves_other_state=True)

    def note_passed(self, key: bytes, chosen: ChosenTests, places: list[int], result: TrialResult) -> None:
        """For a trial after which more tests must run."""
        past, marks = self.past.get(key), self.marks(chosen)
        past = past or PastTrial(frozenset(), b"", b"", MutantStatus.SURVIVED)
        passed = past.passed + b"".join(marks[place] for place in places)
        self.past[key] = replace(past, needs=self._needs(key, result), passed=passed)

    def _needs(self, key: bytes, result: TrialResult) -> frozenset[bytes]:
        needs = set(self.past[key].needs) if key in self.past else set()
        for test, number, lines in result.entered:
            needs.update(self._unusual(test, number, lines))
        return frozenset(needs)

    def _find_unusual(self, test: int | None, number: int, lines: bytes) -> tuple[bytes, ...]:
        entered = self._definitions_at(number, unpacked(lines))
        return tuple(entered if test is None else entered - self._usual[test])

    def note_without_killer(self, key: bytes, result: TrialResult) -> None:
        """The project did not load, or else the child died, which may have had any cause."""
        needs = self._needs(key, result) | {self._loading if result.is_still_loading else self.everything}
        self.past[key] = PastTrial(needs, b"", b"", result.status, is_final=True)

    def note_final(self, key: bytes, status: MutantStatus, killer: int | None) -> None:
        """`killer` is the test's position in the suite."""
        mark = b"" if killer is None else str(killer).encode()
        self.past[key] = PastTrial(frozenset([self.everything]), b"", mark, status, is_final=True)
