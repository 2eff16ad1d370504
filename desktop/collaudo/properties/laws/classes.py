"""A class as the laws see it: the calls that change an object, and the ways to look at one."""

import re
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from collaudo.properties.laws.caller import Unfit
from collaudo.properties.laws.catalogue import Law, Statement
from collaudo.properties.laws.internals import Row
from collaudo.properties.laws.promises import Wording, wording_of
from collaudo.properties.laws.scope import required, snake
from collaudo.properties.laws.strategies import NO_STRATEGY, Bounds, NoStrategy, kinds_in, likeliest, quoted
from collaudo.properties.laws.study import HAS_EFFECT, NO_INPUT, Study
from collaudo.properties.live import NUMBER, common_kind, frozen, same
from collaudo.properties.messages import Claim
from collaudo.search.shapes import INT, Operation, Parameter
from collaudo.values import Value

_SIZES = re.compile(r"len\(\w+\)|\w+\.(get_)?(size|length|count)(\(\))?")
_ROWS = 200
_GLANCE = 80
_OBJECTS_READ = 80
_MAX_METHODS = 12
_SMALL = Bounds(low=0, high=9, longest=2, alphabet='"abc"')
_STARTING = Bounds(high=9, alphabet='"abc"')

Commands = dict[str, tuple[Operation, dict[str, str]]]


@dataclass
class Class:
    name: str
    wording: Wording
    code: str
    it: str
    """The variable that holds the object."""
    given: dict[str, str]
    make: str
    rows: list[Row]
    commands: Commands
    """The methods that change it, each with the strategies of its arguments."""
    readings: dict[str, list[Any]]
    """Expressions that look at it without changing it, each with the values that it was seen to have."""
    study: Study

    def claim(self, law: Law["Class"], statement: Statement) -> Claim:
        fields = {"c": self.name, **statement.fields}
        short = {key: re.sub(rf"\b{self.it}\.|\({self.it}\)", "", text) for key, text in fields.items()}
        return Claim(
            law.test_name(short),
            statement.check,
            law.sentence,
            fields,
            tuple(f"{self.name}.{method}" for method in statement.partners or self.commands),
            self.given | statement.extra,
            (f"{self.it} = after({self.make}, calls)", *(statement.body or [f"assert {statement.check}"])),
            bool(statement.promise),
            law.slight,
        )

    def watch(self, steps: list[str], arguments: dict[str, str]) -> list[tuple[Any, ...]]:
        """What these expressions give in turn, after each of some histories on which none of them raises."""
        given, study = self.given | arguments, self.study
        run = study.compiled(given, f"(({self.it} := after({self.make}, calls)), {', '.join(steps)})[1:]")
        rows = study.scope.rows(given.values(), _GLANCE)
        return [seen for row in rows if (seen := study.caller.call(run, [one.fresh() for one in row])[0])]

    def kind(self, reading: str) -> str:
        return common_kind(self.readings[reading])

    def varies(self, reading: str) -> bool:
        values = self.readings[reading]
        return any(not same(value, values[0]) for value in values)

    @cached_property
    def changing(self) -> list[str]:
        """The readings that vary, and do not merely repeat an argument of the constructor."""
        settings = self.given.keys() - {"balance"}
        return [one for one in self.readings if self.varies(one) and one.partition(".")[2] not in settings]

    @property
    def numbers(self) -> list[str]:
        return [one for one in self.changing if self.kind(one) == NUMBER]

    @property
    def sizes(self) -> list[str]:
        return list(filter(_SIZES.fullmatch, self.numbers))

    @property
    def any_size(self) -> list[str]:
        """The best way to tell how much it holds, if there is one."""
        return [*self.sizes, *(f"len({one})" for one in self.readings if "[" in self.kind(one))][:1]


def studied_class(constructor: Operation, study: Study) -> Class | None:
    """None for a class whose objects do not change. Raises Unfit."""
    assert constructor.owner
    scope, caller, code = study.scope, study.caller, study.sources.reached_from(constructor.name)
    methods = [one for one in study.catalog.methods(constructor.owner) if not one.method.startswith("_")]
    if not any(one.changes for one in methods):
        return None
    study.begin(constructor.name)
    it = scope.variable(snake(constructor.owner.last))
    caller.explore(constructor, _GLANCE)
    try:
        given = _strategies(required(constructor), [it], _STARTING, study)
    except NoStrategy:
        raise Unfit(NO_STRATEGY) from None
    make = scope.call(constructor, list(given))
    commands: Commands = {}
    for method in [one for one in methods if one.changes and not one.template][:_MAX_METHODS]:
        with suppress(NoStrategy):
            caller.explore(method, _GLANCE)
            parameters = [one for one in method.parameters[1:] if not one.optional]
            commands[method.method] = method, _strategies(parameters, [it, *given], _SMALL, study)
    if not (commands := commands and _effective(make, given, commands, study)):
        return None
    given["calls"] = scope.variable(f"{snake(constructor.owner.last).upper()}_CALLS")
    scope.define(given["calls"], f"{given['calls']} = {_history(commands)}")
    rows = scope.rows(given.values(), _ROWS)
    build = study.compiled(given, f"[after({make}, calls)]")

    def objects() -> list[Any]:
        made = [caller.call(build, [one.fresh() for one in row])[0] for row in rows[:_OBJECTS_READ]]
        if caller.had_effect or not made or not all(made):
            raise Unfit(HAS_EFFECT if caller.had_effect else NO_INPUT)
        return [one for (one,) in made]

    readings = _readings(objects, it, methods, study)
    return Class(
        constructor.name, wording_of(constructor), code, it, given, make, rows, commands, readings, study
    )


def _strategies(
    parameters: list[Parameter], taken: list[str], bounds: Bounds, study: Study
) -> dict[str, str]:
    found: dict[str, str] = {}
    for parameter in parameters:
        if not (shapes := likeliest(parameter)):
            raise NoStrategy
        # What a container only stores can be anything, and is clearest as a number.
        vague = not parameter.annotated and kinds_in(shapes[0]) & {"object", "standin", "union"}
        shape = INT if vague and any(guess.shape.kind == "int" for guess in parameter.guesses) else shapes[0]
        found[study.scope.variable(parameter.name, [*taken, *found])] = study.strategies.source(shape, bounds)
    return found


def _history(commands: Commands) -> str:
    options = "".join(
        f"        st.tuples({', '.join([f'st.just({quoted(name)})', *arguments.values()])}),\n"
        for name, (_, arguments) in commands.items()
    )
    return f"st.lists(\n    st.one_of(\n{options}    )\n)"


def _effective(make: str, given: dict[str, str], commands: Commands, study: Study) -> Commands:
    """Those seen to change the object. Not if one meets a wrong type, since it may break off halfway."""
    changing, misfits = set(), set()
    start = study.compiled(given, f"[{make}]")
    for *row, history in study.scope.rows([*given.values(), _history(commands)], _GLANCE):
        made, _ = study.caller.call(start, [one.fresh() for one in row])
        for name, *arguments in history.fresh() if made else ():
            before = None if name in changing else _state(made)
            _, error = study.caller.call(getattr(made[0], name), arguments)
            if isinstance(error, TypeError | AttributeError) and not study.caller.is_deliberate(error):
                misfits.add(name)
                break
            if before and before != _state(made):
                changing.add(name)
    return {name: one for name, one in commands.items() if name in changing - misfits}


def _readings(
    new_objects: Callable[[], list[Any]], it: str, methods: list[Operation], study: Study
) -> dict[str, list[Any]]:
    objects = new_objects()
    first, before = objects[0], _state(objects)
    fields = [*getattr(first, "__dict__", ()), *getattr(first, "__slots__", ())]
    getters = [one for one in methods if not one.changes and "=" not in one.name]
    expressions = [
        *[f"len({it})"] * hasattr(first, "__len__"),
        *(f"{it}.{name}" for name in fields if not name.startswith("_")),
        *(
            f"{it}.{one.method}" + "()" * (not one.template)
            for one in getters
            if all(parameter.optional for parameter in one.parameters[1:])
        ),
        *[f"list({it})"] * hasattr(first, "__iter__"),
    ]
    readings = {}
    for expression in dict.fromkeys(expressions):
        read = eval(f"lambda {it}: {expression}", study.scope.namespace)
        outcomes = [study.caller.call(read, [one]) for one in objects]
        values = [value for value, error in outcomes if not error]
        if _state(objects) != before:
            objects = new_objects()  # it did more than look
            before = _state(objects)
        elif len(values) == len(objects) and study.caller.call(_equals_its_copy, [values])[0]:
            readings[expression] = values
    return readings


def _equals_its_copy(value: Any) -> bool:
    return same(deepcopy(value), value)


def _state(objects: list[Any]) -> Value:
    """With the private fields, which freezing leaves out."""
    return frozen([(one, object.__getstate__(one)) for one in objects])
