"""Drawing and shrinking generated cases. The seed is fixed, so that every student meets the same ones."""

import inspect
import string
import typing
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import Any

from hypothesis import Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st

from collaudo.base.language import phrase
from collaudo.exam.teacher.scope import SetMistake
from collaudo.measure.running.seeding import settle_hypothesis

settle_hypothesis()

Arguments = tuple[Any, ...]

NAMES: dict[str, Any] = {name: getattr(st, name) for name in st.__all__} | {"st": st, "strategies": st}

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
    raise SetMistake(phrase("There is no strategy here. Give one, or annotate every parameter in stub.py."))


def draw(strategies: Sequence[Any], count: int, keep: Callable[[Arguments], list[str]]) -> list[list[str]]:
    """`count` cases. Where there are fewer different ones, they repeat."""
    drawn: list[list[str]] = []
    _run(strategies, count, [Phase.generate], lambda arguments: drawn.append(keep(arguments)))
    return list(islice(cycle(drawn), count))


def shrink(strategies: Sequence[Any], count: int, fails: Callable[[Arguments], bool]) -> None:
    """Meets the cases of `draw` again until one fails, and then asks about simpler ones."""

    class Fails(Exception):
        pass

    def test(arguments: Arguments) -> None:
        if fails(arguments):
            raise Fails

    with suppress(Exception):
        _run(strategies, count, [Phase.generate, Phase.shrink], test)


def _run(
    strategies: Sequence[Any], count: int, phases: list[Phase], test: Callable[[Arguments], None]
) -> None:
    if not all(isinstance(strategy, st.SearchStrategy) for strategy in strategies):
        raise SetMistake(phrase("This is no strategy. Write one such as integers(1, 9), and & between two."))

    @seed(0)
    @settings(max_examples=count, phases=phases, report_multiple_bugs=False, verbosity=Verbosity.quiet)
    @given(st.tuples(*strategies))
    def run(arguments: Arguments) -> None:
        test(arguments)

    run()
