"""Runs one student's test files on the right module and on each bug, and says what they catch."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.scratch import Scratch
from collaudo.exam.hand_in import name_in
from collaudo.exam.kinds.suites.subject import whole_module_mutant
from collaudo.measure.bugs import credited, only_checking_tests
from collaudo.measure.empty_checks import with_empty_checks_marked
from collaudo.measure.engine import measure
from collaudo.measure.instrument import instrument
from collaudo.measure.results import (
    JudgedMutant,
    Line,
    LoadProblem,
    Measurement,
    Mutant,
    Mutation,
    Outcome,
    Verdict,
)
from collaudo.measure.strong import judge_mutants

_MOST_FALSE_ALARMS = 5


@dataclass
class Catch:
    caught: set[Mutant] = field(default_factory=set)
    coverage: float = 0
    """The share of the module's instructions that the tests reach while they check something."""
    lines: dict[int, Line] = field(default_factory=dict)
    checking: int = 0
    """The tests that pass and check something."""
    idle: int = 0
    """Those that pass and check nothing."""
    failing: list[tuple[str, Verdict]] = field(default_factory=list)
    """Those that do not pass on the right module, each with its file."""
    unloadable: list[tuple[str, LoadProblem]] = field(default_factory=list)


class BugCatcher:
    """Each bug is made in memory, so a test that reads the module's file always sees the right one."""

    def __init__(self, name: str, source: str, around: Mapping[str, bytes], seconds: float) -> None:
        """`name` and `source` are the right module's, and `around` the files that it needs."""
        self._name, self._source, self._around, self._seconds = name, source, around, seconds
        # No bug at all. A test that fails on it looks at the module's form, and not at what it does.
        self._decoy = whole_module_mutant(source, source, "")

    def run(
        self,
        files: Mapping[str, bytes],
        tests: Sequence[str],
        bugs: Sequence[Mutant],
        stop: threading.Event | None,
        others: Sequence["BugCatcher"] = (),
    ) -> Catch:
        """`tests` are the paths of the test files among the student's `files`.

        `others` have the set's other modules that those files test too. A test of one of them is not heard.
        """
        catch, judged, goals = Catch(), list[JudgedMutant](), set[int]()
        with Scratch() as scratch:
            folder = Path(scratch).resolve()
            for other in others:
                other._lay(folder, {}, tests[0])
                files = {path: data for path, data in files.items() if name_in(path) != other._name}
            module = self._lay(folder, files, tests[0])
            for path in tests:
                result = measure(module, folder / path, stop=stop, readable=[folder], seconds=self._seconds)
                if result.problem:
                    catch.unloadable.append((path, result.problem))
                    continue
                result = with_empty_checks_marked(result, files[path])
                if others:
                    heard = (t if t.covers else replace(t, outcome=Outcome.SKIPPED) for t in result.tests)
                    result = replace(result, tests=tuple(heard))
                catch.idle += sum(test.asserts_nothing for test in result.tests)
                catch.failing += [(path, test) for test in result.tests if _fails(test)]
                result, verdicts = self._judged(module, folder / path, folder, result, bugs, stop)
                judged += verdicts
                passing = [test for test in result.tests if test.outcome is Outcome.PASSED]
                catch.checking += len(passing)
                goals.update(*(test.goals for test in passing))
            plan, _ = instrument(self._source, str(module))
        catch.lines, figure = plan.lines(goals), plan.figures(goals)["instruction"]
        catch.caught = {each.mutant for each in credited(Mutation(tuple(judged))).mutants if each.caught}
        catch.coverage = figure.covered / figure.total if catch.caught and figure.total else 0
        return catch

    def _lay(self, folder: Path, files: Mapping[str, bytes], first_test: str) -> Path:
        """Writes the student's files, with the right module in place of any copy of theirs."""
        copies = [path for path in files if name_in(path) == self._name]
        module = folder / copies[0] if copies else (folder / first_test).with_name(self._name)
        contents = {folder / path: content for path, content in files.items() if path not in copies}
        contents |= {module.parent / name: content for name, content in self._around.items()}
        for path, content in contents.items():
            # A name that this system does not allow is one that no test could open either.
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                if folder in path.resolve().parents:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content)
        module.parent.mkdir(parents=True, exist_ok=True)
        module.write_text(self._source, "utf-8")
        return module

    def _judged(
        self,
        module: Path,
        tests: Path,
        folder: Path,
        result: Measurement,
        bugs: Sequence[Mutant],
        stop: threading.Event | None,
    ) -> tuple[Measurement, list[JudgedMutant]]:
        """The verdicts, and the measurement with only the tests that were heard."""
        result = only_checking_tests(result)
        for _ in range(_MOST_FALSE_ALARMS):
            mutation = judge_mutants(
                module,
                tests,
                only=[bug for bug in bugs if bug.function],
                versions=[*(bug for bug in bugs if not bug.function), self._decoy],
                measurement=result,
                stop=stop,
                readable=[folder],
                seconds=self._seconds,
            )
            *verdicts, on_decoy = mutation.mutants
            if not on_decoy.caught:
                return result, verdicts
            heard = (
                replace(t, outcome=Outcome.SKIPPED) if t.name == on_decoy.killer else t for t in result.tests
            )
            result = replace(result, tests=tuple(heard))
        return replace(result, tests=()), []


def _fails(test: Verdict) -> bool:
    return test.outcome not in (Outcome.PASSED, Outcome.SKIPPED)
