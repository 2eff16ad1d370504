import collections
import dataclasses
import datetime
import enum
import itertools
import socket
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.values import (
    Flat,
    Record,
    Unwritable,
    Value,
    equal,
    flatten,
    freeze,
    imports,
    is_whole,
    same_elements,
    show,
    thaw,
    to_source,
    unflatten,
)


class Point(NamedTuple):
    x: int
    y: int


class Size(NamedTuple):
    x: int
    y: int


class Node(Generic[TypeVar("T")]):
    def __init__(self, value, following=None):
        self.cache = object()
        self.following = following
        self._value = value


class Stack:
    def __init__(self):
        self.items = [1]


class Liar:
    def __eq__(self, other):
        return True

    def __repr__(self):
        return "1"


class LyingList(Liar, list):
    def __iter__(self):
        return iter([1])


@dataclasses.dataclass(slots=True)
class Options:
    name: str
    size: int = dataclasses.field(default=0, kw_only=True)


Colour = enum.Enum("Colour", "RED GREEN")
Level = enum.IntEnum("Level", "LOW HIGH")
NAN = float("nan")


@pytest.mark.parametrize(
    ("left", "right"),
    [
        (2, 2.0),
        (NAN, NAN),
        (Fraction(1, 2), 0.5),
        (Decimal("1.50"), Decimal("1.5")),
        ({1: [2], "a": NAN}, {"a": NAN, 1.0: [2]}),
        ({1, 2}, frozenset({2.0, 1})),
        (collections.Counter("aab"), {"b": 1, "a": 2}),
        (iter([1, 2]), [1, 2]),
        (Point(1, 2), (1, 2)),
        ({Point(1, 2)}, {(1, 2)}),
        (Node(1, Node(2)), Record("Node", 1, Record("Node", 2, None))),
        (Point(1, 2), Record("Point", y=2, x=1)),
        (Colour.RED, Record("RED")),
        (Level.LOW, 1),
        (Stack(), Stack()),
    ],
)
def test_equal(left, right):
    left, right = freeze(left), freeze(right)
    assert equal(left, right)
    assert equal(right, left)


@pytest.mark.parametrize(
    ("left", "right"),
    [
        (True, 1),
        ({True}, {1}),
        ([1], (1,)),
        ("1", 1),
        (2**53 + 1, 2.0**53),
        (Liar(), 1),
        (LyingList([2]), [1]),
        (Point(1, 2), Size(1, 2)),
        (Colour.RED, Colour.GREEN),
        (Colour.RED, 1),
        ({1: 2}, {1: 3}),
        (datetime.timedelta(days=1), datetime.timedelta(seconds=1)),
        (itertools.count(), itertools.count()),
        (object(), object()),
    ],
)
def test_unequal(left, right):
    left, right = freeze(left), freeze(right)
    assert not equal(left, right)
    assert not equal(right, left)


def test_a_tolerance_reaches_into_containers():
    left, right = freeze([(0.1 + 0.2, {"a": 1})]), freeze([(0.3, {"a": 1.000001})])
    assert equal(left, right, 1e-5)
    assert not equal(left, right)
    assert not equal(freeze(10**400), freeze(1.0), 1e-5)


def test_elements_are_counted():
    assert same_elements(freeze([1, [2], 1]).items, freeze([[2], 1, 1.0]).items)
    assert not same_elements(freeze([1, 2, 2]).items, freeze([1, 1, 2]).items)


@pytest.mark.parametrize(
    ("live", "text"),
    [
        ({10, 9, "a"}, "{9, 10, 'a'}"),
        (((1,), set(), {}), "((1,), set(), {})"),
        (Node(1), "Node(1, None)"),
        (Stack(), "Stack(items=[1])"),
        (Options("a", size=2), "Options('a', size=2)"),
        ([Colour.RED, len, KeyError("k")], "[Colour.RED, len, KeyError('k')]"),
        ({1: 2}.keys(), "dict_keys([1])"),
        (list(range(99)), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, …"),
    ],
)
def test_show(live, text):
    assert show(freeze(live), 40) == text


def test_cycles_are_compared_by_their_shape():
    one, other = [1], [1]
    one.append(one)
    other.append(other)
    assert equal(freeze(one), freeze(other))
    assert show(freeze(one)) == "[1, <itself>]"


def test_what_is_too_deep_or_too_large_is_cut_and_still_crosses_a_pipe():
    deep = shared = None
    for _ in range(5000):
        deep, shared = Node(0, deep), [shared, shared]
    for value in freeze(deep), freeze(shared, max_parts=1000):
        crossed = msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=Value)
        assert not is_whole(crossed)
        assert not same_elements([crossed], [freeze(thaw(crossed))])


def test_a_socket_cannot_be_written():
    with socket.socket() as live, pytest.raises(Unwritable, match="socket"):
        to_source(freeze([live]))


def test_a_thawed_object_has_its_fields():
    node = thaw(freeze(Node(Colour.RED, Point(1, 2))))
    assert (node.value.name, node.following.y, tuple(node.following)) == ("RED", 2, (1, 2))
    assert node == Node(Colour.RED, Point(1, 2))


hashables = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(st.characters(), max_size=5)
    | st.binary(max_size=3)
    | st.decimals(allow_nan=False)
    | st.fractions()
    | st.datetimes(timezones=st.none() | st.just(datetime.UTC))
    | st.timedeltas()
    | st.sampled_from([Path("a/b"), range(1, 9, 2), 1j]),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=3),
    max_leaves=4,
)
plain = st.recursive(
    hashables | st.just(NAN),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(hashables, inner, max_size=3),
    max_leaves=6,
)


@given(plain)
def test_a_value_survives_the_pipe_thawing_and_source(live):
    value = msgspec.msgpack.decode(msgspec.msgpack.encode(freeze(live)), type=Value)
    names = {}
    for module, name in imports(value):
        exec(f"from {module} import {name}", names)
    assert equal(value, freeze(live))
    assert freeze(thaw(value)) == value
    assert freeze(eval(to_source(value), names)) == value


def test_an_int_of_any_length_is_kept():
    assert thaw(freeze(-(7**20_000))) == -(7**20_000)


def test_a_long_linked_list_crosses_a_pipe_flattened():
    chain = None
    for number in range(5000):
        chain = Node(number, chain)
    value = freeze(chain, max_depth=10_000)
    crossed = unflatten(msgspec.msgpack.decode(msgspec.msgpack.encode(flatten(value)), type=Flat))
    assert same_elements([crossed], [freeze(thaw(crossed, {"Node": Node}), max_depth=10_000)])
    assert not equal(crossed, freeze(chain.following, max_depth=10_000))


def test_objects_thaw_into_the_classes_on_offer():
    classes = {"Colour": Colour, "Stack": Stack, "Options": Options}
    colour, stack, options = thaw(freeze([Colour.RED, Stack(), Options("a", size=2)]), classes)
    assert (colour, type(stack), stack.items, options) == (Colour.RED, Stack, [1], Options("a", size=2))


def test_a_printer_shows_the_objects_that_it_knows():
    def printer(value):
        return "P" if value.text == "Point" else None

    assert show(freeze([Point(1, 2), Size(3, 4)]), printer=printer) == "[P, Size(3, 4)]"
