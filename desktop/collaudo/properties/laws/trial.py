"""Tries one statement on a subject's inputs."""

import ast
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from hypothesis.errors import UnsatisfiedAssumption

from collaudo.properties.laws.caller import EXHAUSTION, STEPS
from collaudo.properties.laws.catalogue import Law, Promise, Statement
from collaudo.properties.laws.subject import InputRow, OutsideDomain, Subject
from collaudo.properties.results import LawAnswer

_ROW_STEPS = 4 * STEPS
_FIRST_ROWS = 24
_LEAST_PASSED = 8
_RESULT = re.compile(r"\bresult\b")


class Trial:
    def __init__(
        self, subject: Subject, law: Law[Any], statement: Statement, *, is_inexact: bool = False
    ) -> None:
        self.subject, self.law, self.statement = subject, law, statement
        self.check = allowing_rounding(statement.check) if is_inexact else statement.check
        self.guard = statement.guard
        self.promise = statement.promise
        self.passed: list[InputRow] = []
        self.failed: list[InputRow] = []
        self.error: BaseException | None = None
        """What the last input raised."""
        self.is_dropped = False
        self.caught: set[int] = set()
        """The wrong results that it would notice, by number."""
        self.killed: dict[int, list[InputRow]] = {}
        """For each mutant that it notices, inputs on which it does."""
        self.answer: LawAnswer | None = subject.study.answers.get(self.key) if subject.study.answers else None
        if self.answer:
            self.promise = Promise.STATED
            self.is_dropped = not self.answer.is_bug and not self.answer.condition
            self.guard = " and ".join(filter(None, [self.answer.condition, self.guard]))

    @property
    def key(self) -> str:
        return self.spelt(self.statement.check)

    @property
    def formula(self) -> str:
        return f"{self.key} if {self.spelt(self.guard)}" if self.guard else self.key

    @property
    def uses_result(self) -> bool:
        return bool(self.subject.result_source and _RESULT.search(f"{self.check} {self.guard}"))

    @property
    def is_direct(self) -> bool:
        """Whether it judges a result by itself, with no further call of the function."""
        return self.uses_result and self.subject.result_source.partition("(")[0] + "(" not in self.check

    @property
    def says_the_result(self) -> bool:
        """Not so a law that says only how long it is, or whether there is one."""
        is_partial = self.check.startswith(("len(result", "(result")) or bool(self.statement.partners)
        return (self.law.is_exact or self.law.is_last_resort) and not is_partial

    @property
    def holds(self) -> bool:
        is_enough = len(self.passed) >= min(_LEAST_PASSED, len(self.subject.rows))
        if self.law.is_exact and not self.promise and any(map(self.subject.is_telling, self.subject.rows)):
            is_enough &= any(map(self.subject.is_telling, self.passed))  # much is true of a single item
        return is_enough and not self.failed and not self.is_dropped

    def spelt(self, source: str) -> str:
        """As a reader would write it: with the call in place of `result`."""
        if self.subject.result_source:
            source = _RESULT.sub(lambda _: self.subject.result_source, source)
        return re.sub(r"\b\w+(?=\()", lambda name: self.subject.spellings.get(name[0], name[0]), source)

    def body(self, guard: str = "") -> list[str]:
        """The lines of its test, once `result` is known. `guard` is a further one."""
        lines = list(self.statement.body or [f"assert {self.check}"])
        guard = " and ".join(filter(None, [guard, self.guard]))
        return [f"if {guard}:", *(f"    {line}" for line in lines)] if guard else lines

    def run(self) -> None:
        """Stops as soon as the statement can be neither a law nor a question."""
        is_patient = self.law.asks is not None or self.promise
        for row in self.subject.rows:
            if self.is_dropped:
                return
            verdict = self.judge(row)
            if verdict is not None:
                (self.passed if verdict else self.failed).append(row)
            if isinstance(self.error, OutsideDomain):
                self.is_dropped = True
            elif verdict is False and not self.answer:
                self.is_dropped = not is_patient or self._is_hopeless()

    def judge(self, row: InputRow, steps: int = _ROW_STEPS) -> bool | None:
        """Whether the law is true of the input. None if it says nothing about it."""
        verdict, self.error = self.subject.study.caller.call(self._compiled, (row.result, *row.values), steps)
        if isinstance(self.error, UnsatisfiedAssumption | OutsideDomain):
            return None
        return False if self.error else verdict

    def value_of(self, source: str, row: InputRow) -> tuple[Any, BaseException | None]:
        function = compiled(self.subject, f"return {source}")
        return self.subject.study.caller.call(function, (row.result, *row.values), _ROW_STEPS)

    @cached_property
    def _compiled(self) -> Callable[..., Any]:
        lines = (
            [*self.statement.body, "return True"] if self.statement.body else [f"return bool({self.check})"]
        )
        return compiled(
            self.subject, *([f"if not ({self.guard}): return None"] if self.guard else []), *lines
        )

    def _is_hopeless(self) -> bool:
        passed, failed = len(self.passed), len(self.failed)
        if isinstance(self.error, EXHAUSTION):
            return failed > 2 and not self.promise
        if self.promise:
            return False
        if self.law.is_basic:
            return failed > 2 * _FIRST_ROWS and not passed
        return (failed >= 6 and not passed) or (passed + failed <= _FIRST_ROWS and failed > _FIRST_ROWS * 0.7)


def compiled(subject: Subject, *lines: str) -> Callable[..., Any]:
    """A function with these lines, which takes the result and then the variables."""
    namespace = subject.study.scope.namespace | subject.stand_ins
    source = "\n    ".join([f"def law(result, {', '.join(subject.names)}):", *lines])
    exec(compile(source, "<law>", "exec", dont_inherit=True), namespace)
    law: Callable[..., Any] = namespace["law"]
    return law


def allowing_rounding(check: str) -> str:
    match ast.parse(check, mode="eval").body:
        case ast.Compare(left, [ast.Eq()], [right]):
            return f"is_close({ast.unparse(left)}, {ast.unparse(right)})"
        case ast.Call(ast.Name("all"), [ast.GeneratorExp(item, loops)]):
            return f"all({allowing_rounding(ast.unparse(item))}{''.join(map(ast.unparse, loops))})"
    return check
