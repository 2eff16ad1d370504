"""Calls of the model: how a case writes one, how it is made, and whether the model meant what came of it."""

import inspect
import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from collaudo.exam.drafting.closures import RESULT, ways_to_call
from collaudo.exam.drafting.interface import facts_of, reachable
from collaudo.exam.drafting.model import NOTHING, Action, CaseObservation, Model
from collaudo.exam.drafting.scripts import awaited
from collaudo.exam.drafting.sources import SourceValue, mapped, preamble_of
from collaudo.search.domains import (
    Arguments,
    CallTrial,
)
from collaudo.search.shapes import Name, Operation, Parameter, Passing
from collaudo.values import Kind, Value, freeze, is_whole

_POSITIONAL = (Passing.POSITION, Passing.EITHER, Passing.STAR)


class ModelCalls:
    def __init__(self, model: Model, new_object: Callable[[Name | None, Random], SourceValue]) -> None:
        """`new_object` makes the object on which a method is called."""
        self._model, self._new_object = model, new_object
        self._calls_of_result: dict[str, list[str]] = {}
        self._facts = cache(partial(facts_of, model.tree))

    def is_async(self, operation: Operation) -> bool:
        return self._facts(operation.name).is_async

    def gives_values(self, operation: Operation) -> bool:
        return self._facts(operation.name).gives_values

    def calls_of_result(self, operation: Operation) -> list[str]:
        """Expressions that try the function that it returns. There are none if it returns no function."""
        return self._calls_of_result.get(operation.name, [])

    def find_calls_of_result(
        self, operation: Operation, inputs: list[Arguments], shown: list[Sequence[Any]]
    ) -> None:
        """Takes the way of calling that works for the most inputs. `shown` are the examples' ways."""

        def gives_function(names: dict[str, Any], arguments: Arguments) -> tuple[bool, None]:
            result = self.action(operation, arguments)(names)[0]
            return inspect.isroutine(result) or isinstance(result, partial), None

        def successes(calls: list[str]) -> int:
            self._calls_of_result[operation.name] = calls
            seen = [self._model.observe(self.action(operation, one)) for one in inputs]
            return sum(not one.raised and is_whole(one.result) for one in seen)

        trials = (self._model.observe(partial(gives_function, arguments=one)) for one in inputs)
        if any(one.result == freeze(True) for one in trials):
            ways = ways_to_call(reachable(self._model.tree, operation.name), shown)
            self._calls_of_result[operation.name] = max(ways, key=successes, default=[])

    def passed(self, operation: Operation, arguments: Arguments) -> list[Any]:
        """The values that a call is written with. Last parameters that have their default are left out."""
        values: list[Any] = []
        defaults = self._facts(operation.name).defaults
        for parameter in given_parameters(operation):
            value = arguments[parameter.name]
            values += value if parameter.passing is Passing.STAR else [value]
        for parameter in reversed(given_parameters(operation)):
            if parameter.name not in defaults or repr(arguments[parameter.name]) != defaults[parameter.name]:
                break
            values.pop()
        return values

    def call_text(self, operation: Operation, arguments: Arguments, receiver: str = "") -> str:
        texts = list(map(repr, self.passed(operation, arguments)))
        if operation.template:
            return re.sub(r"\b_(\d)", lambda found: [receiver, *texts][int(found[1])], operation.template)
        callee = operation.callee.path if operation.callee else f"{receiver}.{operation.method}"
        call = f"{callee}({', '.join(texts)})"
        return f"awaited({call})" if self.is_async(operation) else call

    def action(self, operation: Operation, arguments: Arguments) -> Action:
        """A call of a function or a constructor, or of a method on a new object."""
        values = self.passed(operation, arguments)
        receiver = self._new_object(operation.owner, Random(0)) if operation.has_receiver else None
        preamble = "\n".join(preamble_of([values, receiver]))

        def act(names: dict[str, Any]) -> tuple[Any, Any]:
            if preamble:
                exec(preamble, names := dict(names, Path=Path))
            live = mapped(values, lambda one: eval(one.text, names) if isinstance(one, SourceValue) else one)
            if operation.callee:
                first, *members = operation.callee.path.split(".")
                function = names[first]
                for member in members:
                    function = getattr(function, member)
            else:
                function = getattr(eval(repr(receiver), names), operation.method)
            result = function(*live) if callable(function) else function
            if self.is_async(operation):
                result = awaited(result)
            if calls := self.calls_of_result(operation):
                result = [eval(call, {**names, RESULT: result}) for call in calls]
            return result, live

        return act

    def trial(self, operation: Operation, arguments: Arguments) -> CallTrial:
        seen = self._model.observe(self.action(operation, arguments))
        if seen.raised:
            result = Value(Kind.NAME, seen.raised)
        elif seen.result != NOTHING or self.gives_values(operation):
            result = seen.result
        else:
            result = freeze(seen.printed) if seen.printed else seen.arguments
        return CallTrial(self.is_meant(operation, seen), result, seen.hits & self._model.regions)

    def is_meant(self, operation: Operation, seen: CaseObservation) -> bool:
        if seen.raised:
            return seen.is_deliberate or seen.raised in operation.documented
        # A function that gives values, and never speaks of None, has run past its last `return`.
        is_blank = seen.result == NOTHING and not seen.printed
        return not (is_blank and self.gives_values(operation) and not self._may_give_none(operation))

    def _may_give_none(self, operation: Operation) -> bool:
        return self._facts(operation.name).may_give_none or "None" in operation.documented


def given_parameters(operation: Operation) -> list[Parameter]:
    """Those that a case can give. The rest keep their defaults."""
    return [one for one in operation.parameters[operation.has_receiver :] if one.passing in _POSITIONAL]
