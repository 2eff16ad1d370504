"""The stand-in for msgspec, against the real one."""

import enum
from dataclasses import dataclass
from typing import Literal, NamedTuple

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.adapters import plain_msgspec


class Colour(enum.StrEnum):
    RED = "red"
    BLUE = "blue"


class Place(NamedTuple):
    line: int
    name: str = ""


@dataclass
class Note:
    text: str


def message_types(library):
    class Leaf(library.Struct, frozen=True, array_like=True, omit_defaults=True):
        number: int
        share: float = 0.0

    class Empty(library.Struct, tag=True):
        pass

    class Full(library.Struct, frozen=True, tag=True, kw_only=True):
        leaves: list[Leaf] = []
        by_place: dict[Place, frozenset[int]]
        either: int | str | Leaf | None = None
        pair: tuple[Colour, bytes]
        many: tuple[bool, ...] = ()
        word: Literal["a", "b"] | None = None
        note: Note | None = None

    return Leaf, Empty, Full


REAL, PLAIN = message_types(msgspec), message_types(plain_msgspec)
numbers = st.integers(-(2**63), 2**64 - 1)
leaves = st.tuples(numbers, st.floats(allow_nan=False))
contents = st.fixed_dictionaries(
    {
        "leaves": st.lists(leaves, max_size=20),
        "by_place": st.dictionaries(
            st.builds(Place, numbers, st.text()), st.frozensets(numbers), max_size=20
        ),
        "either": numbers | st.text() | leaves | st.none(),
        "pair": st.tuples(st.sampled_from(Colour), st.binary()),
        "many": st.lists(st.booleans()).map(tuple),
        "word": st.sampled_from(["a", "b", None]),
        "note": st.none() | st.builds(Note, st.text()),
    }
)


def messages(types, content):
    leaf, empty, full = types
    either = leaf(*content["either"]) if isinstance(content["either"], tuple) else content["either"]
    return [
        empty(),
        full(**content | {"leaves": [leaf(*one) for one in content["leaves"]], "either": either}),
    ]


@given(contents)
def test_each_reads_what_the_other_wrote(content):
    real, plain = messages(REAL, content), messages(PLAIN, content)
    assert msgspec.msgpack.decode(plain_msgspec.msgpack.encode(plain), type=list[REAL[1] | REAL[2]]) == real
    assert plain_msgspec.msgpack.decode(msgspec.msgpack.encode(real), type=list[PLAIN[1] | PLAIN[2]]) == plain


@pytest.mark.parametrize("size", [15, 16, 31, 32, 255, 256, 65535, 65536])
def test_every_form_of_length(size):
    data = ["é" * size, bytes(size), [-size] * size, dict.fromkeys(range(size))]
    assert plain_msgspec.msgpack.decode(msgspec.msgpack.encode(data)) == data


def test_a_list_as_default_is_not_shared():
    first, second = (PLAIN[2](by_place={}, pair=(Colour.RED, b"")) for _ in range(2))
    assert first.leaves is not second.leaves
    assert plain_msgspec.structs.replace(first, word="a").word == "a"
