"""A class as the laws see it: the calls that change an object, and the ways to look at one."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from collaudo.base.language import phrase
from collaudo.properties.evidence import fits
from collaudo.properties.laws import internals
from collaudo.properties.laws.caller import Unfit
from collaudo.properties.laws.scope import required, snake
from collaudo.properties.laws.shrinking import Values, scalars_in
from collaudo.properties.laws.signatures import NotPlain, plain_shape
from collaudo.properties.laws.strategies import Given, Sizes, strategy_for
from collaudo.properties.laws.study import HAS_EFFECT, NO_INPUT, Study
from collaudo.properties.laws.subject import InputRow, Subject, copied
from collaudo.properties.live import same
from collaudo.properties.results import Words
from collaudo.search.errors import Ending
from collaudo.search.shapes import Operation, Shape

_MOST_METHODS = 12
_LONGEST_HISTORY = 12
_JOINED = 30
_SIZES = Sizes(number=9, item=9, length=2)
_OPERATORS = {"__setitem__", "__delitem__", "__getitem__", "__contains__"}
_ANY_CALLS = phrase("any sequence of calls of {methods}")


class Class(Subject):
    """Raises Unfit. If `commands` is empty, its objects do not change."""

    def __init__(self, constructor: Operation, study: Study) -> None:
        assert constructor.owner
        self.operation, self.study = constructor, study
        self.it = study.scope.variable(snake(constructor.owner.last))
        """The variable that holds the object."""
        methods = [one for one in study.catalog.methods(constructor.owner) if "=" not in one.name]
        self.methods = {one.method: one for one in methods}
        self.shapes = self._method_shapes(methods)
        """Of the arguments of each method that can be called."""
        self.commands = [name for name in self.shapes if self.methods[name].changes][:_MOST_METHODS]
        self.errors: dict[str, Counter[tuple[Ending, type]]] = {name: Counter() for name in self.commands}
        self.returned: dict[str, list[Any]] = {name: [] for name in self.commands}
        self._starting: dict[str, Shape] = {}
        try:
            for one in required(constructor):
                name = study.scope.variable(one.name, [self.it, *self._starting])
                self._starting[name] = plain_shape(one, study.catalog, study.scope)
        except NotPlain:
            raise Unfit(NO_INPUT) from None
        self.make = study.scope.call(constructor, list(self._starting))
        self._make = eval(f"lambda {', '.join(self._starting)}: {self.make}", study.scope.namespace)
        given, rows = self._histories()
        if misfits := [name for name in self.commands if self._is_misfit(name)]:
            self.commands = [name for name in self.commands if name not in misfits]
            given, rows = self._histories()
        super().__init__(constructor.name, given, rows, study)
        self.domain = [Words(_ANY_CALLS, {"methods": ", ".join(self.commands)})]
        self.readings = self._readings()
        """Expressions that look at the object and never raise, each with the values that it had."""

    @property
    def refusals(self) -> str:
        """The errors by which its methods turn a call down, as the arguments of `suppress`."""
        errors = (
            error
            for name in self.commands
            for ending, error in self.errors[name]
            if ending is Ending.REJECTED
        )
        return ", ".join(self.study.scope.errors(errors))

    def looks(self, arguments: int) -> list[str]:
        """The ways to look at the object. With an argument, that is written `each`."""
        it, getters = self.it, [name for name in self.shapes if not self.methods[name].changes]
        if arguments:
            spelt = {"__contains__": f"(each in {it})", "__getitem__": f"{it}[each]"}
            return [spelt.get(name, f"{it}.{name}(each)") for name in getters if len(self.shapes[name]) == 1]
        found = [f"{it}.{name}()" for name in getters if not self.shapes[name]]
        found += [f"{it}.{name}" for name, one in self.methods.items() if one.template == f"_0.{name}"]
        spelt = {"__len__": f"len({it})", "__iter__": f"list({it})"}
        return [source for name, source in spelt.items() if name in self.methods] + found

    def is_changed_by(self, source: str, method: str) -> bool:
        """Whether some call of the method changes what this expression gives."""
        make, names = self.make, ", ".join(self.names)
        reading = f"(lambda {self.it}: {source})"
        differs = f"{reading}(after({make}, calls[:at])) != {reading}(after({make}, calls[: at + 1]))"
        test = f"lambda {names}: any({differs} for at, each in enumerate(calls) if each[0] == {method!r})"
        function = eval(test, self.study.scope.namespace)
        return any(self.study.caller.call(function, row.values)[0] for row in self.rows[:10])

    def row_for(self, values: Values) -> InputRow | None:
        *starting, calls = values
        is_fit = len(starting) == len(self._starting) and all(map(fits, starting, self._starting.values()))
        if not is_fit or not all(map(self._is_call, calls)):
            return None
        is_positive = all(one > 0 for one in scalars_in(starting) if isinstance(one, int | float))
        return InputRow(values, steps=200) if is_positive else None

    def is_ordinary(self, values: Values) -> bool:
        """So few calls that no capacity is reached."""
        is_roomy = len(values[-1]) <= 4 and all(one > 4 for one in values[:-1] if type(one) is int)
        return is_roomy and not self.is_unforeseen(values)

    def is_unforeseen(self, values: Values) -> bool:
        return any(isinstance(one, int | float) and one < 0 for one in scalars_in(values))

    def conditions(self) -> list[tuple[str, bool]]:
        return [("has_no_negative_number(calls)", True)]

    def is_telling(self, row: InputRow) -> bool:
        return len(row.values[-1]) > 3

    def _is_call(self, call: Any) -> bool:
        if not call or call[0] not in self.commands or len(call) != len(self.shapes[call[0]]) + 1:
            return False
        return all(map(fits, call[1:], self.shapes[call[0]]))

    def _method_shapes(self, methods: list[Operation]) -> dict[str, list[Shape]]:
        shapes, study = {}, self.study
        for one in methods:
            if one.method in _OPERATORS or not (one.template or one.method.startswith("_")):
                with suppress(NotPlain):
                    shapes[one.method] = [
                        plain_shape(p, study.catalog, study.scope) for p in required(one)[1:]
                    ]
        return shapes

    def _histories(self) -> tuple[Given, list[InputRow]]:
        scope = self.study.scope
        strategies = {name: strategy_for(shape, _SIZES, least=1) for name, shape in self._starting.items()}
        strategies["calls"] = identifier = f"{self.it.upper()}_CALLS"
        given = Given(list(strategies), strategies)
        if not self.commands:
            return given, []
        # Half the histories have no negative number, which chance would seldom give a long one.
        kinds = dict.fromkeys(self._calls(least) for least in (0, -_SIZES.number))
        scope.define(identifier, f"{identifier} = {' | '.join(kinds)}")
        inputs: list[Values] = []

        def keep(values: Values) -> bool:
            inputs.append(values)
            return True

        internals.examples_of({name: eval(one, scope.namespace) for name, one in strategies.items()}, keep)
        # Long histories fill what has a capacity, and the starts of short ones suit any capacity.
        for at in range(min(_JOINED, len(inputs) - 2)):
            *starting, calls = inputs[-1 - 3 * at if 3 * at < len(inputs) else 0]
            longer = [call for one in inputs[at : at + 3] for call in one[-1]]
            inputs += [(*starting, calls[:4]), (*starting, calls + longer)]
        rows = [InputRow(values, steps=self._survey(values)) for values in inputs]
        if self.study.caller.had_effect:
            raise Unfit(HAS_EFFECT)
        Random(0).shuffle(rows)  # Hypothesis gives runs of similar ones, and a law is judged by the first few
        return given, sorted(rows, key=lambda row: not 3 < len(row.values[-1]) <= _LONGEST_HISTORY)

    def _calls(self, least: int) -> str:
        """The strategy for histories with no number below `least`."""
        options = ""
        for name in self.commands:
            arguments = [strategy_for(shape, _SIZES, least) for shape in self.shapes[name]]
            options += f"        st.tuples({', '.join([f'st.just({name!r})', *arguments])}),\n"
        return f"st.lists(\n    st.one_of(\n{options}    ),\n    max_size={_LONGEST_HISTORY},\n)"

    def _survey(self, values: Values) -> int:
        """Makes the calls, notes how each went, and gives the steps that they took."""
        caller, steps = self.study.caller, 0
        *starting, calls = copied(values)
        made, error = caller.call(self._make, starting)
        if error:
            raise Unfit(NO_INPUT)
        for name, *arguments in calls:
            result, error = caller.call(getattr(made, name), arguments)
            steps += caller.steps_used
            if error:
                self.errors[name][caller.ending(error, self.methods[name]), type(error)] += 1
            else:
                self.returned[name].append(result)
        return steps

    def _is_misfit(self, name: str) -> bool:
        """Whether its arguments' types were guessed wrongly."""
        wrong = sum(count for (ending, _), count in self.errors[name].items() if ending is Ending.WRONG_TYPE)
        return bool(self.shapes[name]) and wrong > len(self.returned[name])

    def _readings(self) -> dict[str, list[Any]]:
        caller, namespace = self.study.caller, self.study.scope.namespace
        build = eval(f"lambda {', '.join(self.names)}: after({self.make}, calls)", namespace)
        objects = [caller.call(build, row.values)[0] for row in self.rows[:_JOINED]]
        fields = [name for one in objects[:1] for name in getattr(one, "__dict__", ()) if name[0] != "_"]
        readings = {}
        for source in dict.fromkeys([*self.looks(0), *(f"{self.it}.{name}" for name in fields)]):
            read: Callable[[Any], Any] = eval(f"lambda {self.it}: deepcopy({source})", namespace)
            seen = [caller.call(read, [one]) for one in objects]
            values = [value for value, _ in seen]
            if not any(error for _, error in seen) and same(
                values, [caller.call(read, [one])[0] for one in objects]
            ):
                readings[source] = values
        return readings


def varies(values: Sequence[Any]) -> bool:
    return any(not same(value, values[0]) for value in values)
