"""A function as the laws see it: what it takes and gives, and how the written file calls it."""

import pickle
import random
from collections.abc import Callable
from functools import cached_property
from typing import Any

from hypothesis.errors import UnsatisfiedAssumption

from collaudo.base.language import phrase
from collaudo.properties.laws.caller import Yielded
from collaudo.properties.laws.observing import Observed
from collaudo.properties.laws.sampling import Sampling, unreached_lines
from collaudo.properties.laws.shrinking import Values, complexity, scalars_in
from collaudo.properties.laws.strategies import domain_words
from collaudo.properties.laws.subject import InputRow, OutsideDomain, Subject, copied
from collaudo.properties.live import alike, same
from collaudo.properties.results import Words
from collaudo.search.domains.conditions import AS_LONG_AS, Condition
from collaudo.search.domains.places import Every, Place, kinds_of
from collaudo.search.errors import Ending
from collaudo.search.shapes import Parameter

_ORDINARY_FIRST = 24
_CALLED_TWICE = 12
_SEQUENCES = {"list", "sequence"}
_ROWS = {"list", "sequence", "tuple", "row"}

_UNLESS_RAISING = phrase("where it raises no {errors}")
_UP_TO_NUMBER = phrase("numbers up to {number}")
_UP_TO_LENGTH = phrase("lengths up to {length}")
_LISTED = phrase("inputs found by search, which the test lists")
_UNREACHED = phrase("no input reached line {lines}")


class Function(Subject):
    def __init__(self, sampling: Sampling, option: Parameter | None = None) -> None:
        self.option = option
        """The parameter that is treated otherwise than in the first study of the function."""
        observer = self.observer = sampling.observer
        super().__init__(observer.operation.name, sampling.given, [], observer.study)
        self.sampling, self.operation, self.signature = sampling, observer.operation, observer.signature
        calls = [(values, observer.observe(values)) for values in sampling.inputs]
        usable = [(values, seen) for values, seen in calls if seen.is_usable]
        self.changed = [
            at
            for at, name in enumerate(self.names)
            if name not in self.signature.built or self.signature.reading != "{}"
            if any(not same(seen.after[at], values[at]) for values, seen in usable)
        ]
        """The positions of the arguments that it changes."""
        self.is_in_place = bool(self.changed) and all(seen.result is None for _, seen in usable)
        self.is_lazy = any(isinstance(seen.result, Yielded) for _, seen in usable)
        self.gives_objects = any(self._is_own_object(seen.result) for _, seen in usable)
        rows = [InputRow(values, self._result(seen), seen.steps, seen.hits) for values, seen in usable]
        first = [row for row in rows if self.is_ordinary(row.values) and self.is_telling(row)]
        first = random.Random(0).sample(first, min(len(first), _ORDINARY_FIRST))
        self.rows = list({id(row): row for row in [*first, *rows]}.values())
        self.refusals = self._errors(calls, lambda seen: seen.ending is Ending.REJECTED)
        self.crashes = self._errors(calls, lambda seen: seen.is_crash or seen.ending is Ending.INVALID)
        self.runner = self._define_runner()
        self.result_source = self.call()
        self._results: dict[bytes, Any] = {}
        self.stand_ins[self.runner] = self._remembering(self.study.scope.namespace[self.runner])
        self.spellings[self.runner] = self.name
        self.domain, self.tried = self._domain_words(), self._tried_words()

    def call(self, /, **replaced: str) -> str:
        """The source of a call, with other sources in place of some variables."""
        return f"{self.runner}({', '.join(replaced.get(name, name) for name in self.names)})"

    def row_for(self, values: Values) -> InputRow | None:
        if self.observer.allows(self.sampling.working, values):
            seen = self.observer.observe(values)
            return InputRow(values, self._result(seen), seen.steps) if seen.is_usable else None
        return None

    def is_ordinary(self, values: Values) -> bool:
        return all(one or one is False for one in values) and all(map(_is_ordinary, scalars_in(values)))

    def is_telling(self, row: InputRow) -> bool:
        parts, weight = complexity(row.values)
        is_large = parts > 2 + 2 * len(row.values) or (parts == 1 + len(row.values) and weight > 2 * parts)
        return is_large and not (isinstance(row.result, list | str | set | dict) and len(row.result) < 2)

    def forget_results(self) -> None:
        super().forget_results()
        self._results.clear()

    def conditions(self) -> list[tuple[str, bool]]:
        roles = self.roles
        groups = [
            [f"{name} >= 0" for name in roles["number"]],
            [f"{name} > 0" for name in roles["number"]],
            [f"{name} > 1" for name in roles["number"]],
            [f"len({name}) > 0" for name in roles["sequence"]],
            *(
                [f"all(each {sign} 0 for each in leaves_of({name}))" for name in roles["holds numbers"]]
                for sign in (">=", ">")
            ),
            *(
                [test.format(name) for name in roles["text"]]
                for test in ("{0}.isascii()", "not any(map(str.isdigit, {0}))", "{0}.isalpha()")
            ),
            [f"len(set({name})) == len({name})" for name in roles["numbers"]],
            [f"{name} == {name}.lower()" for name in roles["text"]],
            [f"set({name}) <= set(string.ascii_lowercase)" for name in roles["text"]],
        ]
        together = [groups[0] + groups[4], groups[1] + groups[3] + groups[5]]
        edges = [
            *(one for group in groups for one in group),
            *map(" and ".join, filter(None, groups + together)),
        ]
        others = [
            *(f"list({name}) == sorted({name})" for name in roles["sequence"]),
            *(f"{a} <= {b}" for a in roles["number"] for b in roles["number"] if a != b),
        ]
        return [*((one, True) for one in dict.fromkeys(edges)), *((one, False) for one in others)]

    @cached_property
    def roles(self) -> dict[str, list[str]]:
        """The variables that can play each part in a law."""
        places, conditions = self.sampling.working.places, self.sampling.working.conditions

        def kinds(name: str, *steps: Every) -> set[str]:
            shape = places.get(Place(name, steps))
            return kinds_of(shape) if shape else set()

        def holds_numbers(name: str) -> bool:
            inner = [one for place, one in places.items() if place.parameter == name and place.steps]
            return any(kinds_of(one) & {"int", "float"} for one in inner)

        tests: dict[str, Callable[[str], object]] = {
            "any": lambda name: True,
            "integer": lambda name: kinds(name) == {"int"},
            "number": lambda name: kinds(name) and kinds(name) <= {"int", "float"},
            "scalar": lambda name: kinds(name) <= {"int", "float", "str"},
            "text": lambda name: kinds(name) == {"str"},
            "sequence": lambda name: kinds(name) and kinds(name) <= {"str", *_SEQUENCES},
            "list": lambda name: kinds(name) == {"list"},
            "numbers": lambda name: kinds(name) == {"list"} and kinds(name, Every.ITEM) <= {"int", "float"},
            "rows": lambda name: kinds(name, Every.ITEM) & _ROWS,
            "dict": lambda name: kinds(name) == {"dict"},
            "square": lambda name: Condition(AS_LONG_AS, Place(name) / Every.ITEM, Place(name)) in conditions,
            "adjacency": lambda name: kinds(name, Every.VALUE) == {"list"},
            "set": lambda name: kinds(name) & {"set", "frozenset"},
            "graph": lambda name: kinds(name) == {"dict"} or kinds(name, Every.ITEM) & _ROWS,
            "holds numbers": holds_numbers,
        }
        return {role: list(filter(test, self.names)) for role, test in tests.items()}

    @property
    def can_promise(self) -> bool:
        """Names and docstrings speak of what a plain call returns."""
        return not self.option and not self.signature.reads_output

    @cached_property
    def results(self) -> list[Any]:
        return [row.result for row in self.rows]

    @cached_property
    def is_inexact(self) -> bool:
        return any(type(one) is float and one % 1 for result in self.results for one in scalars_in(result))

    @cached_property
    def is_constant(self) -> bool:
        return all(alike(result, self.results[0]) for result in self.results)

    @cached_property
    def is_random(self) -> bool:
        state = random.getstate()
        for row in self.rows[:_CALLED_TWICE]:
            self.observer.observe_afresh(row.values, 2 * row.steps + 100)
        return random.getstate() != state

    def _result(self, seen: Observed) -> Any:
        result = seen.after[self.changed[0]] if self.is_in_place else seen.result
        if isinstance(result, Yielded):
            return list(result)
        return self.study.scope.namespace["fields_of"](result) if self.gives_objects else result

    def _is_own_object(self, value: Any) -> bool:
        is_own = type(value).__module__ == self.study.catalog.module.__name__
        return is_own and type(type(value)) is type and hasattr(value, "__dict__")

    def _errors(self, calls: list[tuple[Values, Observed]], test: Callable[[Observed], bool]) -> list[str]:
        errors = {seen.error for _, seen in calls if seen.error and test(seen)}
        return self.study.scope.errors(one for one in errors if issubclass(one, Exception | SystemExit))

    def _define_runner(self) -> str:
        """The callee, or a helper that builds its arguments, returns its result and rejects its errors."""
        scope, signature = self.study.scope, self.signature
        plain = [self.names[at] for at in self.changed if self.names[at] not in signature.built]
        lines = [*(f"{name} = deepcopy({name})" for name in plain), *signature.lines]
        result = signature.reading.format(f"list({signature.call})" if self.is_lazy else signature.call)
        work = [f"return fields_of({result})" if self.gives_objects else f"return {result}"]
        if self.is_in_place:
            work = [signature.call, f"return {self.observer.reading_of(self.names[self.changed[0]])}"]
        if caught := ", ".join(sorted({*self.refusals, *self.crashes})):
            work = [f"with suppress({caught}):", *(f"    {line}" for line in work), "return reject()"]
        if signature.callee.isidentifier() and lines + work == [f"return {signature.call}"]:
            return signature.callee
        runner = scope.variable(f"run_{self.name.replace('.', '_')}")
        scope.define(runner, "\n    ".join([f"def {runner}({', '.join(self.names)}):", *lines, *work]))
        return runner

    def _remembering(self, runner: Callable[..., Any]) -> Callable[..., Any]:
        """Many laws make the same calls."""

        def call(*values: Any) -> Any:
            if (key := pickle.dumps(values)) not in self._results:
                if not self.observer.allows(self.sampling.working, values):
                    raise OutsideDomain
                try:
                    self._results[key] = runner(*copied(values))
                except UnsatisfiedAssumption:
                    self._results[key] = UnsatisfiedAssumption
            if self._results[key] is UnsatisfiedAssumption:
                raise UnsatisfiedAssumption
            return self._results[key]

        return call

    def _domain_words(self) -> list[Words]:
        words = [*domain_words(self.sampling.working), *self.signature.notes]
        if errors := sorted({*self.refusals, *self.crashes}):
            words.append(Words(_UNLESS_RAISING, {"errors": ", ".join(errors)}))
        return words

    def _tried_words(self) -> list[Words]:
        inputs = [row.values for row in self.rows]
        numbers = [abs(one) for one in scalars_in(inputs) if type(one) in (int, float)]
        lengths = [len(one) for values in inputs for one in values if hasattr(one, "__len__")]
        words = [] if self.sampling.sizes else [Words(_LISTED)]
        if numbers:
            words.append(Words(_UP_TO_NUMBER, {"number": str(round(max(numbers)))}))
        if lengths:
            words.append(Words(_UP_TO_LENGTH, {"length": str(max(lengths))}))
        if lines := unreached_lines(self.observer):
            words.append(Words(_UNREACHED, {"lines": ", ".join(map(str, lines))}))
        return words


def _is_ordinary(value: Any) -> bool:
    if isinstance(value, str):
        return value.isascii() and value.isalpha() and value.islower()
    return type(value) not in (int, float) or value > 0
