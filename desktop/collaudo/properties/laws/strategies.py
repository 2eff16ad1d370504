"""Writes a domain as Hypothesis strategies, and in plain words."""

import re
import string
from dataclasses import dataclass
from typing import Any, NamedTuple

from collaudo.base.language import phrase
from collaudo.properties.laws.scope import Scope, as_tuple
from collaudo.properties.laws.shrinking import Values
from collaudo.properties.results import Words
from collaudo.search.domains import InputDomain
from collaudo.search.domains import conditions as table
from collaudo.search.domains.conditions import ConditionRule
from collaudo.search.domains.places import Every, Place, inner_shapes, kinds_of
from collaudo.search.shapes import Shape

SMALL = 12

_MOST_PIECES = 16
_COLLECTIONS = {"list": "st.lists", "sequence": "st.lists", "set": "st.sets", "frozenset": "st.frozensets"}
_TYPE_WORDS = {
    "int": phrase("any integer"),
    "float": phrase("any number"),
    "str": phrase("any text"),
    "list[int]": phrase("any list of integers"),
    "list[float]": phrase("any list of numbers"),
    "list[str]": phrase("any list of texts"),
}
_ANY_OF_TYPE = phrase("any {type}")


class Sizes(NamedTuple):
    """How far inputs are tried. This is a matter of cost, and no part of the domain."""

    number: int = SMALL
    item: int = SMALL
    length: int = 6


@dataclass
class Given:
    """Where the inputs of a written test come from."""

    names: list[str]
    strategies: dict[str, str]
    """One for each name, or a single one called `inputs` that gives them all."""

    @property
    def is_joint(self) -> bool:
        return list(self.strategies) != self.names

    @property
    def unpacking(self) -> list[str]:
        return [f"{', '.join(self.names)} = inputs"] if self.is_joint else []

    def example(self, values: Values) -> str:
        if self.is_joint:
            return f"inputs={values!r}"
        return ", ".join(f"{name}={value!r}" for name, value in zip(self.names, values, strict=True))


def given_for(domain: InputDomain, sizes: Sizes, title: str, scope: Scope) -> Given:
    """It may not keep to an unusual condition, so its inputs have to be checked."""
    writer = _StrategyWriter(domain, sizes)
    names = list(domain.parameters)
    # Collections come first, so that a single value can be one of their items.
    ordered = sorted(names, key=lambda name: not domain.parameters[name].items)
    sources = {name: writer.source(Place(name), domain.parameters[name]) for name in ordered}
    checks = [*domain.expressions, *writer.checks]
    if not (writer.shared or checks or writer.depends):
        return Given(names, {name: sources[name] for name in names})
    identifier = scope.variable(f"{title}_inputs")
    lines = [
        *(f"{name} = draw(st.integers(1, {min(sizes.length, 5)}))" for name in sorted(writer.shared)),
        *(f"{name} = draw({source})" for name, source in sources.items()),
        *(f"assume({check})" for check in checks),
        f"return {as_tuple(names)}",
    ]
    scope.define(identifier, "\n    ".join([f"@st.composite\ndef {identifier}(draw):", *lines]))
    return Given(names, {names[0] if len(names) == 1 else "inputs": f"{identifier}()"})


def given_from(inputs: list[Values], names: list[str], title: str, scope: Scope) -> Given:
    """For a domain that chance seldom hits, such as that of well-formed expressions."""
    identifier = scope.variable(f"{title.upper()}_INPUTS")
    rows = "".join(f"    {values[0] if len(names) == 1 else values!r},\n" for values in inputs)
    scope.define(identifier, f"{identifier} = [\n{rows}]")
    return Given(names, {names[0] if len(names) == 1 else "inputs": f"st.sampled_from({identifier})"})


def strategy_for(shape: Shape, sizes: Sizes, least: int) -> str:
    """For one value by itself, with no number below `least`."""
    domain = InputDomain({"value": shape})
    domain = domain.keeping(table.Condition(table.AT_LEAST, place, least) for place in domain.places)
    return _StrategyWriter(domain, sizes).source(Place("value"), shape)


def domain_words(domain: InputDomain) -> list[Words]:
    """Such as "any list of integers" and "xs is not empty"."""
    words = []
    for name, shape in domain.parameters.items():
        text = repr(shape).replace("sequence", "tuple").replace("none", "None")
        label = name if len(domain.parameters) > 1 else ""
        words.append(Words(_TYPE_WORDS.get(text, _ANY_OF_TYPE), {"type": text}, label))
    words += [Words(one.rule.words, one.fields) for one in domain.conditions]
    return words + [Words(one) for one in domain.expressions]


class _StrategyWriter:
    def __init__(self, domain: InputDomain, sizes: Sizes) -> None:
        self._domain, self._sizes = domain, sizes
        self.shared: set[str] = set()
        """The sizes that are drawn first, since several places have to agree on them."""
        self.checks: list[str] = []
        self.depends = False
        self._counted: set[Place] = set()
        for one in domain.conditions:
            if one.rule in (table.INDEX, table.COUNT, table.BELOW, table.AS_LONG_AS):
                self._counted |= {one.operand, one.place} if one.rule is table.AS_LONG_AS else {one.operand}
            elif one.rule is table.MEMBER and one.operand.steps == (Every.KEY,):
                self._counted.add(one.operand)
            elif one.rule is table.NOT_ABOVE:
                self.checks.append(f"{one.place} <= {one.operand}")
        if self._counted:
            self.shared.add("how_many")

    def source(self, place: Place, shape: Shape) -> str:
        kind, rules = shape.kind, self._rules(place)
        if table.ONE_OF in rules:
            return f"st.sampled_from({list(rules[table.ONE_OF])})"
        if table.MEMBER in rules and not shape.items:
            return self._member(rules[table.MEMBER])
        if kind == "union":
            return " | ".join(self.source(place, member) for member in shape.items)
        if kind in ("int", "float"):
            return self._number(place, kind)
        if kind == "str":
            return self._text(place)
        if kind in ("none", "bool"):
            return "st.none()" if kind == "none" else "st.booleans()"
        items = [self.source(place / step, inner) for step, inner in inner_shapes(shape)]
        if kind in ("tuple", "row"):
            return f"st.tuples({', '.join(items)})" + (".map(list)" if kind == "row" else "")
        if kind == "record":
            fields = (f"{key!r}: {item}" for key, item in zip(shape.keys, items, strict=True))
            return f"st.fixed_dictionaries({{{', '.join(fields)}}})"
        if kind != "dict":
            return self._collection(place, kind, items[0])
        if place / Every.KEY in self._counted:
            return f"st.fixed_dictionaries(dict.fromkeys({self._keys(place / Every.KEY)}, {items[1]}))"
        return f"st.dictionaries({', '.join([*items, *self._lengths(place)])})"

    def _rules(self, place: Place) -> dict[ConditionRule, Any]:
        return {one.rule: one.operand for one in self._domain.conditions if one.place == place}

    def _keys(self, place: Place) -> str:
        return '"abcde"[:how_many]' if "str" in kinds_of(self._domain.places[place]) else "range(how_many)"

    def _member(self, among: Place) -> str:
        if among in self._counted:
            return f"st.sampled_from({self._keys(among)})"
        self.depends = True
        return f"st.sampled_from(leaves_of({among.parameter}) or [0])"

    def _number(self, place: Place, kind: str) -> str:
        rules = self._rules(place)
        if place in self._counted:
            return "st.just(how_many)"
        if table.INDEX in rules or table.BELOW in rules:
            return "st.integers(0, how_many - 1)"
        size = self._sizes.item if place.depth else self._sizes.number
        step = 1 if kind == "int" else 4  # quarters add up exactly
        lows = [
            rules[rule] * step + (rule is table.ABOVE)
            for rule in (table.AT_LEAST, table.ABOVE)
            if rule in rules
        ]

        def within(reach: int) -> str:
            low = int(max(lows, default=-reach * step))
            high = max(low, 0) + reach * step
            high = int(min(high, rules.get(table.AT_MOST, high) * step))
            top = "how_many" if table.COUNT in rules else str(high)
            return f"st.integers({min(low, high)}, {top})"

        source = " | ".join(dict.fromkeys([within(min(size, SMALL)), within(size)]))
        return source if kind == "int" else f"st.builds(lambda quarters: quarters / 4, {source})"

    def _text(self, place: Place) -> str:
        rules, lengths = self._rules(place), ", ".join(self._lengths(place))
        if table.ALPHABET in rules:
            allowed = re.compile(f"[{rules[table.ALPHABET]}]").fullmatch
            return f"st.text({''.join(filter(allowed, string.printable))!r}, {lengths})"
        known = [one for one in self._domain.constants if isinstance(one, str)]
        seen = [one for text in self._domain.seen(place) if isinstance(text, str) for one in text]
        few = "".join(list(dict.fromkeys([*"ab", *"".join(known), *seen]))[:_MOST_PIECES])
        return f"st.text({few!r}, {lengths}) | st.text(LETTERS, {lengths})"

    def _collection(self, place: Place, kind: str, item: str) -> str:
        rules, arguments = self._rules(place / Every.ITEM), [item, *self._lengths(place)]
        if table.DISTINCT in rules and _COLLECTIONS[kind] == "st.lists":
            arguments.append("unique=True")
        source = f"{_COLLECTIONS[kind]}({', '.join(arguments)})"
        if table.RISING in rules:
            source += ".map(sorted)"
        if table.FALLING in rules:
            source += ".map(lambda items: sorted(items, reverse=True))"
        return source + (".map(tuple)" if kind == "sequence" else "")

    def _lengths(self, place: Place) -> list[str]:
        rules = self._rules(place)
        exact = "how_many" if place in self._counted else rules.get(table.LENGTH)
        if exact is None and table.SAME_LENGTH in rules:
            self.shared.add(exact := "row_length")
        if exact is not None:
            return [f"min_size={exact}", f"max_size={exact}"]
        shortest = rules.get(table.LONG_ENOUGH, int(table.NOT_EMPTY in rules))
        is_nested = place.depth > 0 or place / Every.ITEM / Every.ITEM in self._domain.places
        longest = max(shortest + 1, min(self._sizes.length, 4) if is_nested else self._sizes.length)
        return [f"min_size={shortest}", f"max_size={longest}"] if shortest else [f"max_size={longest}"]
