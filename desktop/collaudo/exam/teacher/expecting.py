"""From an expected value, or a call of the reference, to the check that an answer must pass."""

from collections.abc import Iterable

from collaudo.exam.outline import Mistake
from collaudo.exam.predicates import Check, ExpectedEffects
from collaudo.exam.teacher.reference import ReferenceCall
from collaudo.values import Kind, Leeway, Value, equal, flatten, is_whole, show, thaw, unflatten

RELATIVE = 1e-9
# A sum that should be zero comes out as some units in the last digit of its terms, which is about 1e-16 of
# them. Terms count up to a limit, so that one huge argument does not make every small result a zero.
_NOISE, _LARGEST_TERM = 1e-14, 1000


def comparable(value: Value) -> Value:
    """Raises Mistake for a value that no result can equal."""
    if not is_whole(value):
        raise Mistake(
            "No result can equal {value}: it is too large, or not plain data. Use a predicate.",
            value=show(value, 60),
        )
    return value


def float_leeway(expected: Iterable[Value], arguments: Value) -> Leeway:
    """How far two right ways to compute the expected floats can differ."""
    parts = [part for value in expected for part in value.walk()]
    if not any(part.kind is Kind.FLOAT for part in parts):
        return Leeway()
    numbers = (thaw(part) for part in (*parts, *arguments.walk()) if part.kind in (Kind.INT, Kind.FLOAT))
    largest = max((abs(number) for number in numbers if abs(number) > 0), default=1)
    return Leeway(relative=RELATIVE, noise=_NOISE * min(largest, _LARGEST_TERM))


def effects_of(call: ReferenceCall) -> ExpectedEffects:
    printed, effects = call.outcome.printed, call.outcome.effects
    assert effects
    after = unflatten(list(effects.arguments)).items
    # An argument such as a function or a generator cannot be compared.
    compared = {position: value for position, value in enumerate(after) if is_whole(value)}
    are_unchanged = all(equal(call.before.items[position], value) for position, value in compared.items())
    arguments = {position: flatten(value) for position, value in compared.items() if value.kind > Kind.BYTES}
    return ExpectedEffects(
        printed, effects.files, arguments, are_unchanged and not (printed or effects.files)
    )


def values_in(check: Check) -> list[Value]:
    """The result and the arguments that a check expects."""
    return [check.value, *map(unflatten, check.effects.arguments.values() if check.effects else ())]
