"""A domain: the types of a function's parameters and the conditions on them, to and from plain words."""

import ast
import builtins
import copy
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from random import Random
from types import CodeType
from typing import Any

from collaudo.search.domains import conditions as table
from collaudo.search.domains.conditions import Condition, ConditionRule
from collaudo.search.domains.places import Arguments, Place, places_of
from collaudo.search.shapes import Shape

_OPERAND_TYPES: dict[ConditionRule, Any] = {
    **dict.fromkeys((table.AT_LEAST, table.AT_MOST, table.ABOVE), int | float),
    **dict.fromkeys((table.LENGTH, table.LONG_ENOUGH), int),
    **dict.fromkeys((table.ALPHABET, table.PATTERN), str),
    table.ONE_OF: tuple | list,
}


class UnknownCondition(ValueError):
    """A line is neither in the words of a rule nor a Python expression about the parameters."""

    def __init__(self, line: str, nearest: str) -> None:
        super().__init__(line)
        self.line, self.nearest = line, nearest


@dataclass(frozen=True)
class InputDomain:
    parameters: dict[str, Shape]
    conditions: tuple[Condition, ...] = ()
    expressions: tuple[str, ...] = ()
    """Further conditions, as Python expressions about the parameters. Inputs that fail one are discarded."""
    examples: tuple[Arguments, ...] = ()
    """Drawn values resemble these in size and vocabulary."""
    constants: tuple[int | float | str, ...] = ()
    """Values that the code mentions, which are drawn more often."""
    make: Callable[[Shape, Random], Any] = field(default=lambda shape, random: None)
    """Gives a value of a shape that is not plain data, such as an object or a function."""

    @cached_property
    def places(self) -> dict[Place, Shape]:
        return places_of(self.parameters)

    def seen(self, place: Place) -> list[Any]:
        """The values that the examples have at a place."""
        return [value for example in self.differing(place) for value in place.values(example)]

    def differing(self, place: Place) -> list[Arguments]:
        """One example for each value of the place's parameter: a table that three calls pass counts once."""
        return list({repr(example[place.parameter]): example for example in self.examples}.values())

    def allows(self, arguments: Arguments) -> bool:
        if not all(condition.holds(arguments) for condition in self.conditions):
            return False
        try:
            return all(eval(code, copy.deepcopy(arguments)) for code in self._compiled)
        except Exception:
            return False

    def describe(self) -> list[str]:
        """One line for each condition, parameter by parameter."""
        order = list(self.parameters)
        ordered = sorted(self.conditions, key=lambda one: (order.index(one.place.parameter), one.place.depth))
        return [*map(str, ordered), *self.expressions]

    def keeping(self, conditions: Iterable[Condition]) -> "InputDomain":
        return replace(self, conditions=tuple(dict.fromkeys(conditions)))

    def with_conditions(self, lines: Iterable[str]) -> "InputDomain":
        """The same types under other conditions, written as `describe` does. Raises UnknownCondition."""
        conditions, expressions = [], []
        for line in lines:
            if condition := self._read(line):
                conditions.append(condition)
            elif self.is_expression(line):
                expressions.append(line)
            else:
                known = [
                    rule.words.format(place=place, operand="…")
                    for place in self.places
                    for rule in table.RULES
                ]
                raise UnknownCondition(line, "".join(get_close_matches(line, known, 1, 0)))
        return replace(self, conditions=tuple(conditions), expressions=tuple(expressions))

    def is_expression(self, line: str) -> bool:
        """Whether it is Python that reads a parameter, and nothing else but built-in names."""
        try:
            nodes = list(ast.walk(ast.parse(line, mode="eval")))
        except SyntaxError:
            return False
        names = [node for node in nodes if isinstance(node, ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        read = {name.id for name in names} - own
        # "n is 3" or "xs is sorted" is valid Python, but was meant as English.
        is_english = any(
            isinstance(node, ast.Compare)
            and isinstance(node.ops[0], ast.Is | ast.IsNot)
            and ast.unparse(node.comparators[0]) != "None"
            for node in nodes
        )
        is_known = read <= {*self.parameters, *vars(builtins)}
        return is_known and not is_english and not read.isdisjoint(self.parameters)

    @cached_property
    def _compiled(self) -> list[CodeType]:
        return [compile(expression, "<condition>", "eval") for expression in self.expressions]

    def _read(self, line: str) -> Condition | None:
        places = {str(place): place for place in self.places}
        for rule in table.RULES:
            pattern = re.escape(rule.words).replace(r"\{place\}", "(.+?)").replace(r"\{operand\}", "(.+)")
            found = re.fullmatch(pattern.replace(r"\ ", " +") + r"\.?", line.strip(), re.IGNORECASE)
            if not found or found[1] not in places:
                continue
            if found.lastindex == 1:
                return Condition(rule, places[found[1]])
            operand = places.get(found[2]) if rule in table.RELATIONS else _operand(rule, found[2])
            if operand is not None:
                return Condition(rule, places[found[1]], operand)
        return None


def _operand(rule: ConditionRule, text: str) -> Any:
    """None if the text is no operand for this rule."""
    try:
        operand = ast.literal_eval(text)
        if isinstance(operand, str):
            re.compile(f"[{operand}]" if rule is table.ALPHABET else operand)
    except (SyntaxError, ValueError, re.error):
        return None
    if not isinstance(operand, _OPERAND_TYPES[rule]):
        return None
    return tuple(operand) if isinstance(operand, list) else operand
