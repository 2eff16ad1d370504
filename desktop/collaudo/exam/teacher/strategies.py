"""The strategies that a set need not write: IPTest's generators, and those that annotations stand for."""

import inspect
import string
import typing
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hypothesis import strategies as st

from collaudo.exam.outline import Mistake
from collaudo.measure.running.seeding import configure_hypothesis

configure_hypothesis()

_CHARACTERS = string.ascii_letters + string.digits + " \n" + string.punctuation
# IPTest's lists seldom had more elements, and references that take exponential time rely on that.
_LONGEST = 7


def _text(characters: str, longest: int) -> st.SearchStrategy[str]:
    """`st.text` would first spend a second on sorting all of Unicode."""
    return st.lists(st.sampled_from(characters), max_size=longest).map("".join)


SML_GENERATORS: dict[str, Any] = {
    "unit": st.none(),
    "bool": st.booleans(),
    "int": st.integers(-(10**8), 10**8 - 1),
    "real": st.floats(0, 1, exclude_max=True, allow_subnormal=False),
    "char": st.sampled_from(_CHARACTERS),
    "string": _text(_CHARACTERS, _LONGEST),
    "list": lambda item: st.lists(item, max_size=_LONGEST),
    "option": lambda item: st.none() | item,
    **dict.fromkeys(["par", "triple", "tupel4", "tupel5"], lambda items: st.tuples(*items)),
    "intRange": lambda low, high: st.integers(low, max(low, high - 1)),
}


def from_annotations(function: Callable[..., object] | None) -> list[Any]:
    # What an exam means by `int`, `float` and `str` is not NaN, surrogates or numbers of forty digits.
    st.register_type_strategy(int, st.integers(-1000, 1000))
    st.register_type_strategy(float, st.integers(-(10**5), 10**5).map(lambda number: number / 100))
    st.register_type_strategy(str, _text(string.ascii_letters + string.digits + " .,-", 20))
    with suppress(KeyError, NameError):
        if function:
            hints = typing.get_type_hints(function)
            parameters = inspect.signature(function).parameters.values()
            return [st.from_type(hints[p.name]) for p in parameters if p.default is p.empty]
    raise Mistake("There is no strategy here. Give one, or annotate every parameter in stub.py.")
