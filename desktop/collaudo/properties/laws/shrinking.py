"""Makes a failing input of plain values smaller, one step at a time, for as long as it still fails."""

from collections.abc import Callable, Iterator
from typing import Any

Values = tuple[Any, ...]
"""One input: a value for each variable."""

_MOST_TRIES = 600
_COUNTED_UP_TO = 20


def complexity(value: Any) -> tuple[int, float]:
    """The one meaning of "simpler": fewer parts, then numbers nearer to 0 and letters nearer to "a"."""
    if isinstance(value, int | float):
        return 1, abs(value) + (value < 0) / 2 + (value % 1 != 0)
    if isinstance(value, str):
        return 1 + len(value), sum((ord(one) - ord("a")) % 256 for one in value)
    if isinstance(value, dict | list | tuple | set | frozenset):
        parts = [complexity(one) for one in (value.items() if isinstance(value, dict) else value)]
        return 1 + sum(count for count, _ in parts), sum(weight for _, weight in parts)
    return 1, 0


def shrink(start: Values, fails: Callable[[Values], bool]) -> list[Values]:
    """The failing inputs, from `start` to the simplest that is found."""
    steps, tried = [start], {repr(start)}
    while len(tried) < _MOST_TRIES:
        for candidate in _simpler_inputs(steps[-1]):
            if (text := repr(candidate)) not in tried and len(tried) < _MOST_TRIES:
                tried.add(text)
                if complexity(candidate) < complexity(steps[-1]) and fails(candidate):
                    steps.append(candidate)
                    break
        else:
            break
    return steps


def scalars_in(value: Any) -> list[Any]:
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return [scalar for item in value for scalar in scalars_in(item)]
    return [value]


def _simpler_inputs(values: Values) -> Iterator[Values]:
    yield from _with_a_simpler_item(values)
    # Equal values often have to stay equal, so they also change together.
    for scalar in dict.fromkeys(scalars_in(values)):
        if isinstance(scalar, str):
            for letter in dict.fromkeys(scalar):
                yield _replaced(values, scalar, scalar.replace(letter, "a"))
        for simpler in list(_simpler(scalar))[:3]:
            yield _replaced(values, scalar, simpler)


def _simpler(value: Any) -> Iterator[Any]:
    if isinstance(value, bool):
        yield False
    elif isinstance(value, int | float):
        yield from map(type(value), _smaller_numbers(int(value)))
    elif isinstance(value, str):
        yield from _shorter(value)
        yield from (value[:at] + letter + value[at + 1 :] for at in range(len(value)) for letter in "ab0")
    elif isinstance(value, list | tuple):
        yield from _shorter(value)
        yield from _with_a_simpler_item(value)
    elif isinstance(value, set | frozenset):
        yield from map(type(value), _simpler(sorted(value, key=repr)))
    elif isinstance(value, dict):
        yield from map(dict, _shorter(list(value.items())))
        yield from (value | {key: simpler} for key in value for simpler in _simpler(value[key]))


def _smaller_numbers(number: int) -> Iterator[int]:
    size, sign = abs(number), -1 if number < 0 else 1
    yield from (0, 1, size, sign, sign * size)
    yield from (sign * one for one in range(2, min(size, _COUNTED_UP_TO)))
    yield from (sign * (size - (size >> halvings)) for halvings in range(1, size.bit_length()))


def _shorter(items: Any) -> Iterator[Any]:
    length = len(items)
    while length:
        yield from (items[:at] + items[at + length :] for at in range(0, len(items), length))
        length //= 2


def _with_a_simpler_item(items: Any) -> Iterator[Any]:
    for at, item in enumerate(items):
        for simpler in _simpler(item):
            yield type(items)([*items[:at], simpler, *items[at + 1 :]])


def _replaced(value: Any, old: Any, new: Any) -> Any:
    if isinstance(value, dict):
        return dict(_replaced(list(value.items()), old, new))
    if isinstance(value, list | tuple | set | frozenset):
        return type(value)(_replaced(item, old, new) for item in value)
    return new if type(value) is type(old) and value == old else value
