"""How the written file calls an operation of the module."""

from collections.abc import Sequence
from typing import Any

from collaudo.generate.shapes import Name, Operation, Parameter, Passing
from collaudo.properties.laws.scope import Scope


def required(operation: Operation) -> list[Parameter]:
    """The parameters that laws give values to. The others keep their defaults."""
    plain = [
        one
        for one in operation.parameters
        if one.passing in (Passing.POSITION, Passing.EITHER, Passing.KEYWORD)
    ]
    needed = [one for one in plain if not one.optional]
    return needed if needed or operation.constructs else plain[:1]


def main_position(operation: Operation) -> int:
    return int(operation.has_receiver and len(required(operation)) > 1)


def callee(operation: Operation, scope: Scope) -> str:
    """A method is called through its class, so that its object is an argument like any other."""
    return scope.refer(operation.callee or Name("", operation.name))


def call(operation: Operation, arguments: Sequence[str], scope: Scope) -> str:
    spelt = [
        f"{parameter.name}={argument}" if parameter.passing is Passing.KEYWORD else argument
        for parameter, argument in zip(required(operation), arguments, strict=False)
    ]
    return f"{callee(operation, scope)}({', '.join(spelt)})"


def encodes_all(encoder: Operation, decoder: Operation) -> bool:
    """Whether all the arguments are data, as in `unpack(pack(a, b))`, and not data and a key."""
    return len(required(encoder)) > 1 == len(required(decoder)) and not encoder.has_receiver


def encoded_part(encoder: Operation, decoder: Operation, arguments: Sequence[Any]) -> Any:
    return tuple(arguments) if encodes_all(encoder, decoder) else arguments[main_position(encoder)]


def undoing(
    encoder: Operation, decoder: Operation, variables: Sequence[str], encoded: str, scope: Scope
) -> str | None:
    """The call that decodes `encoded`, with the encoder's other arguments, or None if they do not fit."""
    others = [variable for at, variable in enumerate(variables) if at != main_position(encoder)]
    named = dict(zip((one.name for one in required(encoder)), variables, strict=True))
    wanted = required(decoder)
    if not wanted:
        return None
    if encodes_all(encoder, decoder):
        return call(decoder, [encoded], scope)
    if len(wanted) > 1 and not others and not decoder.has_receiver:
        return call(decoder, [f"*{encoded}"], scope)
    rest = [one for at, one in enumerate(wanted) if at != main_position(decoder)]
    if len(rest) != len(others):
        return None
    arguments = (
        [named[one.name] for one in rest] if all(named.get(one.name) in others for one in rest) else others
    )
    arguments.insert(main_position(decoder), encoded)
    return call(decoder, arguments, scope)
