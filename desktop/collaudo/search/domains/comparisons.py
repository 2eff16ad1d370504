"""Finds out which parts of its input a function compares, by passing it values that take note."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from collaudo.search.domains.domain import InputDomain
from collaudo.search.domains.evidence import Run
from collaudo.search.domains.places import Arguments, Place

_ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")


class Comparisons(NamedTuple):
    by_size: set[tuple[Place, Place]]
    """Pairs of places whose values met in `<` or the like, also inside `sorted` or `max`. Both ways round."""
    for_equality: set[tuple[Place, Place]]
    with_constants: set[tuple[Place, int]]
    """Each whole number that a place was tested to be equal to."""

    def partners(self, place: Place) -> set[Place]:
        return {other for one, other in self.by_size | self.for_equality if one == place}


def comparisons_in(domain: InputDomain, inputs: Iterable[Arguments], run: Run) -> Comparisons:
    found = Comparisons(set(), set(), set())

    def noting(base: Any, method: str) -> Callable[[Any, Any], Any]:
        def compare(self: Any, other: Any) -> Any:
            if isinstance(place := getattr(other, "place", None), Place):
                pairs = found.by_size if method in _ORDERINGS else found.for_equality
                pairs.update(((self.place, place), (place, self.place)))
            elif type(other) is int and method not in _ORDERINGS:
                found.with_constants.add((self.place, other))
            return getattr(base, method)(self, other)

        return compare

    def watching(base: type, place: Place) -> type:
        methods = {method: noting(base, method) for method in (*_ORDERINGS, "__eq__", "__ne__")}
        return type(base.__name__, (base,), {**methods, "__hash__": base.__hash__, "place": place})

    watchers = {(base, place): watching(base, place) for place in domain.places for base in (int, float, str)}
    watched = []
    for arguments in inputs:
        for place in domain.places:
            values = place.values(arguments)
            values = [watchers[type(v), place](v) if (type(v), place) in watchers else v for v in values]
            arguments = place.replaced(arguments, values)
        watched.append(arguments)
    for pairs in found:  # building a set or a dict of them has compared some already
        pairs.clear()
    for arguments in watched:
        run(arguments)
    return found
