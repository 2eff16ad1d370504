"""A place names some parts of a call's arguments, such as `people[*][1]`: field 1 of every item."""

import enum
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from collaudo.search.shapes import Shape

Arguments = dict[str, Any]
"""The value of each parameter, by name. They are shared between inputs, so nothing may change them."""

COLLECTION_TYPES: dict[str, type] = {"list": list, "sequence": tuple, "set": set, "frozenset": frozenset}


class Every(enum.Enum):
    ITEM = "[*]"
    KEY = ".keys[*]"
    VALUE = ".values[*]"


Step = Every | int | str
"""Into all parts of a container, one position of a tuple, or one key of a dict whose keys are fixed."""


class Place(NamedTuple):
    parameter: str
    steps: tuple[Step, ...] = ()

    def __str__(self) -> str:
        return self.parameter + "".join(s.value if isinstance(s, Every) else f"[{s!r}]" for s in self.steps)

    def __truediv__(self, step: Step) -> "Place":
        return Place(self.parameter, (*self.steps, step))

    @property
    def depth(self) -> int:
        """How many containers of any length lie around it. At depth 0, a call has one value here."""
        return sum(isinstance(step, Every) for step in self.steps)

    def is_within(self, other: "Place") -> bool:
        return self.parameter == other.parameter and self.steps[: len(other.steps)] == other.steps

    def values(self, arguments: Arguments) -> list[Any]:
        found = [arguments[self.parameter]]
        for step in self.steps:
            found = [part for value in found for part in _parts(value, step)]
        return found

    def replaced(self, arguments: Arguments, values: Sequence[Any]) -> Arguments:
        """A copy of the arguments with other values here, as many as there were."""
        supply = iter(values)

        def rebuilt(value: Any, steps: tuple[Step, ...]) -> Any:
            if not steps:
                return next(supply)
            parts = [rebuilt(part, steps[1:]) for part in _parts(value, steps[0])]
            return _with_parts(value, steps[0], parts) if parts else value

        return arguments | {self.parameter: rebuilt(arguments[self.parameter], self.steps)}


def _parts(value: Any, step: Step) -> list[Any]:
    """Empty if the value is of another type, as it can be in a union."""
    if isinstance(value, dict):
        if step is Every.KEY or step is Every.VALUE:
            return list(value if step is Every.KEY else value.values())
        return [value[step]] if isinstance(step, str) and step in value else []
    if isinstance(value, set | frozenset):
        return sorted(value, key=repr) if step is Every.ITEM else []
    if isinstance(value, list | tuple):
        if isinstance(step, int):
            return list(value[step : step + 1])
        return list(value) if step is Every.ITEM else []
    return []


def _with_parts(value: Any, step: Step, parts: list[Any]) -> Any:
    if step is Every.KEY:
        return dict(zip(parts, value.values(), strict=True))
    if step is Every.VALUE:
        return dict(zip(value, parts, strict=True))
    if step is Every.ITEM:
        return type(value)(parts)
    if isinstance(step, str):
        return value | {step: parts[0]}
    return type(value)([*value[:step], *parts, *value[step + 1 :]])


def inner_shapes(shape: Shape) -> Iterator[tuple[Step, Shape]]:
    if shape.kind in COLLECTION_TYPES:
        yield Every.ITEM, shape.items[0]
    elif shape.kind == "dict":
        yield from zip((Every.KEY, Every.VALUE), shape.items, strict=True)
    elif shape.kind in ("tuple", "row"):
        yield from enumerate(shape.items)
    elif shape.kind == "record":
        yield from zip(shape.keys, shape.items, strict=True)


def places_of(parameters: Mapping[str, Shape]) -> dict[Place, Shape]:
    """Every place with its shape, the outer ones first."""
    queue = [(Place(name), shape) for name, shape in parameters.items()]
    places: dict[Place, Shape] = {}
    for place, shape in queue:
        places.setdefault(place, shape)
        queue += [(place / step, inner) for one in shape.members for step, inner in inner_shapes(one)]
    return places


def kinds_of(shape: Shape) -> set[str]:
    return {member.kind for member in shape.members} - {"none"}
