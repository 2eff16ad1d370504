"""Lists the inputs at the edges of a domain, where mistakes hide that random inputs find only by luck."""

from collections.abc import Hashable, Iterator, Sequence, Sized
from itertools import combinations, product
from math import prod
from random import Random
from typing import Any

from collaudo.search.domains import Arguments, DomainDrawer, InputDomain
from collaudo.search.domains.places import Every, Place

Boundary = tuple[Hashable, Any]
"""A name for the kind of edge, and the value or the arguments that lie on it."""

_MOST_CONSTANTS = 8
_MOST_COMBINATIONS = 200
_LONG = 12
_ENDS = {"first": 0, "last": -1}


def boundary_inputs(domain: InputDomain, bases: Sequence[Arguments]) -> Iterator[Boundary]:
    """Each of the bases with one part moved to an edge."""
    drawer = DomainDrawer(domain, seed=2)
    for base, place in product(bases, domain.places):
        values = place.values(base)
        positions = _ENDS if place.depth else {"only": 0}
        for position, at in positions.items() if values else ():
            for name, value in _edges(drawer, base, place, values[at]):
                changed = list(values)
                changed[at] = value
                if (arguments := drawer.repaired(place.replaced(base, changed))) is not None:
                    yield (place, position, name), arguments
        if place.depth and values and all(type(value) is int for value in values):
            # Such as a search for the largest that starts from 0.
            for name, top in ("all negative", -1), ("none positive", 0):
                arguments = place.replaced(base, [value - max(values) + top for value in values])
                if domain.allows(arguments):
                    yield (place, name), arguments


def _edges(drawer: DomainDrawer, base: Arguments, place: Place, value: Any) -> Iterator[Boundary]:
    if type(value) in (int, float):
        for name, number in _numbers(drawer.domain, base, place):
            if type(value) is float or type(number) is int:
                yield name, type(value)(number)
    elif isinstance(value, dict | set | frozenset):
        items = list(value.items()) if isinstance(value, dict) else sorted(value, key=repr)
        yield from ((size, type(value)(items[:size])) for size in range(3))
    elif isinstance(value, str) and place.steps:
        yield "empty", ""
    elif isinstance(value, str) or (
        isinstance(value, list | tuple) and place / Every.ITEM in drawer.domain.places
    ):
        # A list and a tuple each get their edges, since `xs == []` holds for only one of them.
        yield from (((type(value), name), edge) for name, edge in _sequences(value))
        if not place.steps and place / Every.ITEM / Every.ITEM not in drawer.domain.places:
            yield "long", drawer.resized(place, value, _LONG)


def _sequences(items: Any) -> Iterator[Boundary]:
    first, last = items[:1], items[-1:]
    yield "empty", items[:0]
    yield "one item", first
    yield "two items", first + last
    yield "two items, swapped", last + first
    yield "two equal", 2 * first
    yield "three equal", 3 * last
    yield "first twice", first + items
    yield "last twice", items + last
    yield "equal ends", items + first
    yield "two pairs", 2 * (first + last)
    yield "reversed", items[::-1]


def _numbers(domain: InputDomain, base: Arguments, place: Place) -> Iterator[Boundary]:
    yield from ((number, number) for number in (0, 1, -1, 2))
    limits = [one.operand for one in domain.conditions if one.place == place]
    constants = [one for one in (*limits, *domain.constants) if type(one) in (int, float)]
    marks: dict[Hashable, Any] = {one: one for one in constants[:_MOST_CONSTANTS]}
    for other in domain.places:
        values = other.values(base)
        if other == place or not values or (place.depth and other.depth):
            continue
        if all(type(value) in (int, float) for value in values):
            marks[other, "least"] = min(values)
            if other.depth:
                marks[other, "greatest"] = max(values)
                marks[other, "middle"] = values[len(values) // 2]
                marks |= {(other, end): values[at] for end, at in _ENDS.items()}
        elif isinstance(values[0], Sized) and not place.depth and not other.depth:
            marks[other, "length"] = len(values[0])
    for (name, mark), step in product(marks.items(), (0, -1, 1)):
        yield (name, step), mark + step
    # A number that stands alone may be a size, and a field may be an age. Those must stay small.
    if place.steps == (Every.ITEM,):
        yield "large", 1000 + max(filter(lambda one: type(one) in (int, float), place.values(base)))


def smallest_inputs(domain: InputDomain, base: Arguments) -> Iterator[Boundary]:
    """For mistakes that need two edges at once, such as an empty list and a count of 0."""
    choices = [
        _smallest(value, Place(name) / Every.ITEM in domain.places and type(value) is tuple)
        for name, value in base.items()
    ]
    if prod(map(len, choices)) <= _MOST_COMBINATIONS:
        rows = list(product(*choices))
    else:
        random = Random(0)
        rows = [tuple(map(random.choice, choices)) for _ in range(_MOST_COMBINATIONS)]
    for row in rows:
        if domain.allows(arguments := dict(zip(base, row, strict=True))):
            for pair in combinations(arguments.items(), min(2, len(arguments))):
                yield repr(pair), arguments


def _smallest(value: Any, is_sequence: bool) -> list[Any]:
    if type(value) is int:
        return [0, 1, 2, -1]
    if type(value) is bool:
        return [False, True]
    if isinstance(value, str | list) or is_sequence:
        return [value[:size] for size in range(3)]
    return [value]
