"""Reads the contents of a place, and writes them back. Of the project's code, only `__hash__` may run."""

import gc
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain
from operator import is_
from types import CellType, MemberDescriptorType
from typing import Any, NamedTuple

from collaudo.adapters.python_internals import BOOKKEEPING_ATTRIBUTES, CACHED_FUNCTION_TYPE, LAST_ERROR
from collaudo.adapters.python_state import NOTE_PREFIX, identity
from collaudo.measure.project.child.state.settings import LiveSetting

_BOOKKEEPING = BOOKKEEPING_ATTRIBUTES | LAST_ERROR | {"__annotations__", "__annotations_cache__"}
_COLLECTIONS = list, set, deque
_MISSING = object()

Contents = list[Any]
"""For a dictionary, its keys and then its values. For a `LiveSetting`, its one value."""


class Change(NamedTuple):
    place: Any
    before: Contents
    after: Contents
    owner: Any = None
    """The class or the cached function whose dictionary the place is."""


def read(place: Any) -> Contents:
    kind = type(place)
    if kind is dict:
        return list(chain(place, place.values()))
    if issubclass(kind, dict):
        base: Any = OrderedDict if issubclass(kind, OrderedDict) else dict
        # In one call, so that no thread comes in between.
        return list(chain(base.keys(place), base.values(place)))
    if kind is list:
        return list(place)
    if kind is LiveSetting:
        return [place.read()]
    if base := _collection_base(kind):
        return list(base.__iter__(place))
    return gc.get_referents(place)


def _collection_base(kind: type) -> Any:
    if not issubclass(kind, _COLLECTIONS):
        return None
    return next(base for base in _COLLECTIONS if issubclass(kind, base))


def items_of(contents: Contents) -> list[tuple[Any, Any]]:
    """A dictionary's, without what Python and the test tools note down in it."""
    half = len(contents) // 2
    pairs = zip(contents[:half], contents[half:], strict=True)
    return [pair for pair in pairs if type(pair[0]) is not str or not _is_bookkeeping(pair[0])]


@lru_cache(maxsize=2**14)
def _is_bookkeeping(name: str) -> bool:
    return name in _BOOKKEEPING or name.startswith(NOTE_PREFIX)


def are_identical(one: Sequence[object], other: Sequence[object]) -> bool:
    return len(one) == len(other) and all(map(is_, one, other))


def are_the_same(place: object, one: Contents, other: Contents) -> bool:
    if type(place) is LiveSetting:
        return one == other
    if are_identical(one, other):
        return True
    if issubclass(type(place), set):
        return set(map(identity, one)) == set(map(identity, other))
    return issubclass(type(place), dict) and are_identical(
        list(chain.from_iterable(items_of(one))), list(chain.from_iterable(items_of(other)))
    )


def without(values: Iterable[Any], others: Iterable[object]) -> list[Any]:
    known = set(map(identity, others))
    return [value for value in values if identity(value) not in known]


def new_items(before: Contents, after: Contents) -> list[tuple[Any, Any]]:
    """Those of a dictionary that were added, or got another value."""
    half = len(before) // 2
    old = dict(zip(map(identity, before[:half]), before[half:], strict=True))
    return [(key, value) for key, value in items_of(after) if old.get(identity(key), _MISSING) is not value]


def with_change(contents: Contents, change: Change) -> Contents:
    """What other contents of the same place become, if they gain and lose what it did in `change`."""
    place, before, after, _ = change
    if type(place) is LiveSetting or are_identical(contents, before):
        return after
    if issubclass(type(place), dict):
        items = dict(items_of(contents))
        for key in without(before[: len(before) // 2], after[: len(after) // 2]):
            items.pop(key, None)
        items.update(new_items(before, after))
        return [*items, *items.values()]
    if not _collection_base(type(place)):
        return after
    kept, added = without(contents, without(before, after)), without(after, [*before, *contents])
    return [*added, *kept] if added and added[0] is after[0] else [*kept, *added]


def redoing(change: Change) -> Callable[[], object]:
    """What makes the change again, whatever the place holds by then."""
    place, before, after, owner = change
    if type(place) is dict and owner is None and not without(before, after):
        return partial(place.update, new_items(before, after))  # only quicker
    return lambda: write(place, with_change(read(place), change), owner)


def write(place: Any, contents: Contents, owner: Any = None) -> bool:
    """False if that cannot be done."""
    with suppress(Exception):
        if type(place) is LiveSetting:
            if place.write:
                place.write(contents[0])
        elif type(owner) is CACHED_FUNCTION_TYPE:
            owner.cache_clear()
        elif owner is not None:
            _write_class(owner, dict(items_of(read(place))), dict(items_of(contents)))
            return True
        elif issubclass(type(place), dict):
            _write_dict(place, dict(items_of(contents)))
        elif base := _collection_base(type(place)):
            base.clear(place)
            (base.update if base is set else base.extend)(place, contents)
        elif type(place) is CellType and contents:
            place.cell_contents = contents[0]
        elif type(place) is CellType:
            del place.cell_contents
        elif not are_identical(read(place), contents):
            _write_slots(place, contents)
    return are_the_same(place, read(place), contents)


def _write_class(cls: type, now: dict[str, object], saved: dict[str, object]) -> None:
    for name in now.keys() - saved.keys():
        type.__delattr__(cls, name)
    for name, value in saved.items():
        if now.get(name, _MISSING) is not value:
            type.__setattr__(cls, name, value)


def _write_dict(place: Any, saved: dict[object, object]) -> None:
    """It is never cleared, since this very code may need what it holds."""
    base: Any = OrderedDict if issubclass(type(place), OrderedDict) else dict
    put, remove = base.__setitem__, base.__delitem__
    for key in base.keys(place) - saved.keys():
        remove(place, key)
    for key, value in saved.items():
        put(place, key, value)
    if not are_identical(list(base.keys(place)), list(saved)):
        for key, value in saved.items():
            remove(place, key)
            put(place, key, value)


def _write_slots(place: object, contents: Contents) -> None:
    """The collector lists the slots that are filled, in order. So this works if the same ones still are."""
    slots = [
        member
        for base in type(place).__mro__
        if "__slots__" in vars(base)
        for member in vars(base).values()
        if type(member) is MemberDescriptorType
    ]
    saved = iter(contents)
    for member in slots:
        with suppress(AttributeError):
            member.__get__(place)
            member.__set__(place, next(saved))
