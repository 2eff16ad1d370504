"""Makes inputs that are long and have few different values, where overlaps, ties and detours are common."""

from collections.abc import Iterator
from random import Random
from typing import Any

from collaudo.properties.laws.shrinking import Values
from collaudo.search.domains import Arguments, DomainDrawer, InputDomain
from collaudo.search.domains.places import Every

_CROWDED = 120
_LONGEST = 10


def crowded(domain: InputDomain, inputs: list[Values]) -> Iterator[Values]:
    """Each is joined from some of the inputs."""
    drawer = DomainDrawer(domain, seed=3)
    random = drawer.random
    sized = [
        at for at in range(len(domain.parameters)) if inputs and isinstance(inputs[0][at], str | list | dict)
    ]
    for _ in range(_CROWDED if sized else 0):
        values = list(random.choice(inputs))
        for at in sized:
            for _ in range(random.choice((1, 2) if at == sized[0] else (0, 0, 1))):
                values[at] = _joined(values[at], random.choice(inputs)[at])
        arguments = dict(zip(domain.parameters, values, strict=True))
        if count := random.choice((0, 2, 2, 3, 10)):
            arguments = _with_few_values(domain, arguments, count, random)
        if repaired := drawer.repaired(arguments):
            yield tuple(repaired.values())


def _joined(first: Any, second: Any) -> Any:
    if type(first) is not type(second) or not isinstance(first, str | list | dict):
        return first
    return first | second if isinstance(first, dict) else (first + second)[:_LONGEST]


def _with_few_values(domain: InputDomain, arguments: Arguments, count: int, random: Random) -> Arguments:
    """Keys stay as they are, and so does a number outside any collection, which may be a size."""
    texts = [one for place in domain.places for one in place.values(arguments) if isinstance(one, str)]
    letters = random.choices("".join(texts) or "a", k=count)
    zeros = random.choice((0, 0, 0.6))

    def reduced(value: Any, is_item: bool) -> Any:
        if isinstance(value, str):
            return "".join(random.choice(letters) for _ in value)
        if type(value) is not int or not is_item:
            return value
        return 0 if random.random() < zeros else abs(value) % count

    for place in domain.places:
        if not place.steps or place.steps[-1] is not Every.KEY:
            arguments = place.replaced(
                arguments, [reduced(one, place.depth > 0) for one in place.values(arguments)]
            )
    return arguments
