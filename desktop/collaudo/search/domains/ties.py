"""Whether the order of an argument's items decides the result, always or only when two of them tie."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from collaudo.search.domains import conditions as table
from collaudo.search.domains.domain import InputDomain
from collaudo.search.domains.evidence import Evidence, Run
from collaudo.search.domains.places import Arguments, Place
from collaudo.values import Kind, Value, equal, freeze

_TOLERANCE = 1e-9  # a sum of floats depends a little on its order
_LEAST_UNAFFECTED = 0.3
_SETTLES_TIES = re.compile(r"(?<![a-z])(?<!no )(ties?|first|last|earlie\w+|stable|leftmost)(?![a-z])", re.I)


def has_tie(domain: InputDomain, arguments: Arguments, run: Run) -> bool:
    """Whether the input breaks one of the domain's conditions against ties."""
    places = [condition.place for condition in domain.conditions if condition.rule is table.NO_TIES]
    return any(other_result(place, arguments, run) for place in places)


def other_result(place: Place, arguments: Arguments, run: Run) -> Value | None:
    """A different result that the same items give in another order, if one is found."""
    result = run(arguments).result
    for value in _reorderings(arguments[place.parameter]):
        other = run(arguments | {place.parameter: value}).result
        if not equal(result, other, _TOLERANCE):
            return other
    return None


def leaves_ties_open(evidence: Evidence, place: Place, inputs: Sequence[Arguments], run: Run) -> bool:
    """True for a function such as "the longest word": order matters only for some inputs, none of the
    examples among them, and then it only changes which of the items are picked or come first.
    """
    if _SETTLES_TIES.search(f"{evidence.name} {evidence.docstring.partition('>>>')[0]}"):
        return False
    if any(other_result(place, example, run) for example in evidence.domain.examples):
        return False
    varied = [one for one in inputs if len(set(map(repr, _items(one[place.parameter])))) > 1]
    affected = 0
    for arguments in varied:
        if other := other_result(place, arguments, run):
            affected += 1
            ours, theirs = _leaves(run(arguments).result), _leaves(other)
            if ours == theirs and "set" in evidence.names and not evidence.names & {"sort", "sorted"}:
                return False  # the order of a set, which is open for every input and not only for ties
            given = _leaves(freeze([arguments[place.parameter], _items(arguments[place.parameter])]))
            if not ((ours - theirs) + (theirs - ours)).keys() <= given.keys():
                return False
    return 0 < affected <= (1 - _LEAST_UNAFFECTED) * len(varied)


def _leaves(value: Value) -> Counter[str]:
    return Counter(part.text for part in value.walk() if part.kind <= Kind.BYTES)


def _items(value: Any) -> list[Any]:
    """Those of a sentence are its words."""
    if isinstance(value, str):
        return value.split(" ") if " " in value else list(value)
    if isinstance(value, dict):
        return list(value.items())
    return list(value) if isinstance(value, list | tuple) else []


def _reorderings(value: Any) -> Iterator[Any]:
    items = _items(value)
    if len(items) < 2:
        return
    middle = len(items) // 2
    for order in items[::-1], items[middle:] + items[:middle], items[1::2] + items[::2]:
        if isinstance(value, str):
            yield (" " if " " in value else "").join(order)
        else:
            yield type(value)(order)
