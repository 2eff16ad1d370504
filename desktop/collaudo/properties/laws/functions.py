"""A function as the laws see it: its domain, what it did there, and how the written file calls it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from collaudo.properties.laws.catalogue import Law, Statement
from collaudo.properties.laws.domains import Domain
from collaudo.properties.laws.internals import Row
from collaudo.properties.laws.promises import wording_of
from collaudo.properties.laws.scope import main_position, required
from collaudo.properties.laws.study import Study
from collaudo.properties.live import NUMBER, common_kind, is_inexact, same
from collaudo.properties.messages import Claim
from collaudo.search.shapes import Operation

_LOW = re.compile(r"(lo|low\w*|min\w*|\w+_min|smallest|floor)_?")
_HIGH = re.compile(r"(hi|high\w*|upper\w*|max\w*|\w+_max|largest|ceiling)_?")


@dataclass
class Sample:
    arguments: list[Any]
    result: Any


class Function:
    def __init__(self, operation: Operation, domain: Domain, study: Study, earlier: list["Function"]) -> None:
        self.operation, self.domain, self.study = operation, domain, study
        self.earlier = earlier
        """The functions that have been studied so far."""
        self.name, self.wording, self.main = operation.name, wording_of(operation), main_position(operation)
        self.code = study.sources.reached_from(self.name)
        """Its source, and that of the module's functions that it calls."""
        self.given = domain.given
        self.names = list(self.given)
        self.x = self.names[self.main]
        self.annotated = all(one.annotated for one in required(operation))
        self.plain_call = study.scope.call(operation, self.names)
        # The rest is learnt by sampling.
        self.rows: list[Row] = []
        self.samples: list[Sample] = []
        self.in_place = self.lazy = self.hangs = self.changes_arguments = False
        self.comparable = True
        """Whether two calls with the same arguments give equal results."""
        self.refusals: list[str] = []
        """The exceptions that it raises on purpose."""
        self.crashes: list[str] = []
        """The other exceptions that it raises in its domain."""

    def call(self, *arguments: str) -> str:
        """The given arguments in place of the main one and those after it."""
        names = list(self.names)
        names[self.main : self.main + len(arguments)] = arguments
        return f"{self.runner}({', '.join(names)})"

    def equal(self, left: str, right: str) -> str:
        return f"{left} == close_to({right})" if self.inexact else f"{left} == {right}"

    def often(self, test: Callable[[Any, Any], object]) -> bool:
        """Whether enough calls, each given as main argument and result, could have told against a law."""
        return sum(bool(test(sample.arguments[self.main], sample.result)) for sample in self.samples) >= 10

    def is_worth_observing(self, law: Law["Function"]) -> bool:
        """Whether the law is worth trying where nothing promises it."""
        if self.hangs or self.domain.by_example or self.name in self.study.decoders or self.is_trivial:
            return False
        # What is seen of an encoder on letters alone is seldom true of other text.
        return law.of_pair or not (self.name in self.study.pairs and "string.ascii_" in self.given[self.x])

    def claim(self, law: Law["Function"], statement: Statement) -> Claim:
        fields, check = {"f": self.name, **statement.fields}, statement.check
        formula, uses = re.subn(r"\bresult\b", lambda _: self.call(), check)
        body = statement.body or [f"result = {self.call()}"] * bool(uses) + [f"assert {check}"]
        for one in self, *(other for other in self.earlier if other.name in statement.partners):
            formula = re.sub(rf"\b{re.escape(one.runner)}\(", f"{one.name}(", formula)
        return Claim(
            law.test_name(fields),
            formula,
            law.sentence,
            fields,
            (self.name, *statement.partners),
            (statement.given or self.given) | statement.extra,
            (*[f"assume({statement.assumed})"] * bool(statement.assumed), *body),
            bool(statement.promise),
            law.slight,
        )

    @cached_property
    def inexact(self) -> bool:
        return any(is_inexact(sample.result) for sample in self.samples)

    @cached_property
    def kinds(self) -> list[str]:
        return [common_kind(sample.arguments[at] for sample in self.samples) for at in range(len(self.given))]

    @property
    def takes(self) -> str:
        return self.kinds[self.main]

    @cached_property
    def gives(self) -> str:
        return common_kind(sample.result for sample in self.samples)

    @cached_property
    def is_trivial(self) -> bool:
        """Whether it always gives the same, or what it was given. Most laws are true of such a function."""
        return all(same(sample.result, self.samples[0].result) for sample in self.samples) or any(
            all(same(sample.result, sample.arguments[at]) for sample in self.samples)
            for at in range(len(self.given))
        )

    @cached_property
    def limits(self) -> tuple[str, str] | None:
        """The two arguments that are a lower and an upper limit."""
        low, high = (list(filter(pattern.fullmatch, self.names)) for pattern in (_LOW, _HIGH))
        fits = len(low) == len(high) == 1 and set(self.kinds) == {NUMBER}
        return (low[0], high[0]) if fits and self.name not in self.study.pairs else None

    @cached_property
    def runner(self) -> str:
        """The callee, or a helper that makes it return its result, spare its arguments and `reject`."""
        scope, parameters, call = self.study.scope, ", ".join(self.names), self.plain_call
        lines = [f"assume({self.limits[0]} <= {self.limits[1]})"] if self.limits else []
        duties = []
        if self.changes_arguments:
            kinds = zip(self.names, self.kinds, strict=True)
            lines += [f"{name} = deepcopy({name})" for name, kind in kinds if kind not in (NUMBER, "str")]
            duties.append("on a copy, which it changes")
        work = [f"return list({call})" if self.lazy else f"return {call}"]
        work = [call, f"return {self.x}"] if self.in_place else work
        if caught := ", ".join(sorted({*self.refusals, *self.crashes})):
            work = [f"with suppress({caught}):", *(f"    {line}" for line in work), "return reject()"]
        if caught or self.limits:
            duties.append("within its domain")
        if lines + work == [f"return {(callee := scope.callee(self.operation))}({parameters})"]:
            return callee
        docstring = [f'"""Calls {self.name} {", ".join(duties)}."""'] if duties else []
        runner = scope.variable(f"run_{self.name.replace('.', '_')}")
        scope.define(runner, "\n    ".join([f"def {runner}({parameters}):", *docstring, *lines, *work]))
        return runner
