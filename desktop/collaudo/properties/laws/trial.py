"""Tries a claim on prepared inputs, shrinks what breaks it, and counts the mutants that it kills."""

import math
import time
import traceback
from collections.abc import Iterator, Sequence
from random import Random
from types import ModuleType
from typing import Any

from hypothesis.errors import UnsatisfiedAssumption

from collaudo.measure.running.testfile import TestFile
from collaudo.properties.laws.caller import EXHAUSTION, STEPS
from collaudo.properties.laws.internals import Row, Specimen, shrink
from collaudo.properties.laws.promises import Promise
from collaudo.properties.laws.recording import MAX_SOURCE, SAMPLE_SIZE, distinct_steps, spread
from collaudo.properties.laws.study import Study
from collaudo.properties.live import frozen
from collaudo.properties.messages import Claim, Finding
from collaudo.properties.results import NEVER_ENDS, Example, LawStatus, LawVerdict
from collaudo.search.shapes import Name
from collaudo.values import Unwritable, imports, show, to_source

_LEAST_EXAMPLES = 30
_LIKELY_SHARE = 0.3
_SHRINKING_SECONDS = 2
_ROW_STEPS = 15 * STEPS
_PATIENT_STEPS = 50 * STEPS
_SMALL_INPUT = 60
_ROWS_PER_MUTANT = 40


class Trial:
    def __init__(self, claim: Claim, rows: list[Row], study: Study) -> None:
        """`rows` hold the claim's first variables. Any others are drawn here."""
        self.claim = claim
        self._caller, self._scope = study.caller, study.scope
        self._pools = list(map(study.scope.pool, claim.given.values()))
        self._rows = rows
        self._passed: list[Row] = []
        self._light: list[tuple[Row, int]] = []
        """Those that were quick, each with its steps."""
        self._law = self._compiled(explain=False)

    def run(self, promise: Promise) -> Finding | None:
        """None if there is nothing to report: a law that fails is of interest only where it is promised."""
        rejected, failed = 0, []
        for row in self._complete_rows():
            error = self._error(row, _ROW_STEPS)
            if error is None:
                self._passed.append(row)
                if self._caller.steps_used < STEPS / 10:
                    self._light.append((row, self._caller.steps_used))
            elif isinstance(error, UnsatisfiedAssumption):
                rejected += 1
            elif not promise or not self._is_evidence(error):
                return None
            else:
                failed.append((row, error))
                if promise is Promise.FIRM or isinstance(error, EXHAUSTION) or len(failed) > 100:
                    break
        if not failed:
            if len(self._passed) < max(min(_LEAST_EXAMPLES, len(self._rows) / 2), rejected / 10):
                return None
            return self._finding(LawVerdict(LawStatus.HOLDS, len(self._passed), rejected, self._sample()))
        share = len(self._passed) / (len(self._passed) + len(failed))
        misread = promise is Promise.LIKELY and share < _LIKELY_SHARE
        return None if misread else self._shrunk(*failed[0], rejected)

    def kills(self) -> bool:
        """Whether the law fails on the code as it now is, with a mutant in place."""
        errors = (self._error(row, 200 + 10 * steps) for row, steps in spread(self._light, _ROWS_PER_MUTANT))
        return any(error and not isinstance(error, UnsatisfiedAssumption) for error in errors)

    def _compiled(self, *, explain: bool) -> Any:
        """With `explain`, a failing assertion shows its two sides, as under pytest."""
        body = "".join(f"\n    {line}" for line in self.claim.body)
        home = ModuleType("law")
        vars(home).update(self._scope.namespace)
        text = f"def law({', '.join(self.claim.given)}):{body}"
        if explain:
            TestFile(text, "<law>", {}).execute(home)
        else:
            exec(compile(text, "<law>", "exec", dont_inherit=True), vars(home))
        return home.law

    def _complete_rows(self) -> Iterator[Row]:
        random = Random(0)
        sources = list(self.claim.given.values())
        for row in self._rows:
            for source in sources[len(row) :]:
                # One more of a kind that the rows have is taken from them, since the function accepts those.
                if (place := sources.index(source)) < len(self._rows[0]):
                    row += (random.choice(self._rows)[place],)
                else:
                    row += (random.choice(self._scope.pool(source).first(100)),)
            yield row

    def _error(self, row: Sequence[Specimen], steps: int) -> BaseException | None:
        return self._caller.call(self._law, [specimen.fresh() for specimen in row], steps)[1]

    def _is_evidence(self, error: BaseException) -> bool:
        """An error in the law's own lines, but for its assertion, means that it does not fit the function."""
        files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
        return isinstance(error, AssertionError) or self._caller.probes.program.path in files

    def _shrunk(self, row: Row, first: BaseException, rejected: int) -> Finding | None:
        exhausts = isinstance(first, EXHAUSTION)

        def fails(candidate: Sequence[Specimen]) -> bool:
            error = self._error(candidate, STEPS // 4 if exhausts else _ROW_STEPS)
            if error is None or isinstance(error, UnsatisfiedAssumption):
                return False
            return isinstance(error, EXHAUSTION) == exhausts and self._is_evidence(error)

        # When the time runs out the shrinking ends, but the failure is not lost.
        cut_off, self._caller.cut_off = self._caller.cut_off, math.inf
        end = time.process_time() + _SHRINKING_SECONDS
        steps = shrink(
            self._pools, row, fails, lambda: time.process_time() < end and time.monotonic() < cut_off
        )
        smallest = [Specimen((), value) for value in steps[-1]]
        self._law = self._compiled(explain=True)
        error = self._error(smallest, _PATIENT_STEPS)
        self._caller.cut_off = cut_off
        examples = distinct_steps(list(map(self._example, steps)))
        # Slowness on a large input, or with a large number, is no proof of a bug.
        large = len(str(examples[-1])) > _SMALL_INPUT or any(
            type(one) is int and abs(one) > 20 for one in steps[-1]
        )
        if error is None or (exhausts and large):
            return None
        hangs = exhausts and not isinstance(error, RecursionError)
        message = NEVER_ENDS if hangs else _described(error)
        verdict = LawVerdict(
            LawStatus.FAILS, len(self._passed) + 1, rejected, self._sample(), examples, message
        )
        return self._finding(verdict, self._pinned(steps[-1]), hangs)

    def _sample(self) -> tuple[Example, ...]:
        return tuple(self._example([one.value for one in row]) for row in spread(self._passed, SAMPLE_SIZE))

    def _example(self, values: list[Any]) -> Example:
        return Example(
            tuple(self.claim.given), tuple(show(frozen(value, as_built=True), MAX_SOURCE) for value in values)
        )

    def _pinned(self, values: list[Any]) -> str:
        parts = [frozen(value, as_built=True) for value in values]
        for module, name in {needed for value in parts for needed in imports(value)}:
            if self._scope.refer(Name("" if module == self._scope.module.__name__ else module, name)) != name:
                return ""
        try:
            return ", ".join(
                f"{name}={to_source(value)}" for name, value in zip(self.claim.given, parts, strict=True)
            )
        except Unwritable:
            return ""

    def _finding(self, verdict: LawVerdict, example: str = "", hangs: bool = False) -> Finding:
        needs = self._scope.needs(*self.claim.given.values(), "\n".join(self.claim.body), f"dict({example})")
        return Finding(self.claim, verdict, *needs, self._caller.is_script, example, hangs)


def _described(error: BaseException) -> str:
    return traceback.format_exception_only(error)[0].partition("\n")[0].removeprefix("AssertionError: ")[:500]
