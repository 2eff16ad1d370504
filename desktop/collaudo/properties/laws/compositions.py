"""Laws that tie a function to another of the same module."""

from collections.abc import Callable, Iterator
from typing import Any

from collaudo.properties.laws.catalogue import Promise, Statement
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.options import with_option
from collaudo.properties.laws.promises import named_inverse
from collaudo.properties.laws.scope import as_tuple, required
from collaudo.properties.laws.subject import copied
from collaudo.search.shapes import Operation


def round_trips(f: Function) -> Iterator[Statement]:
    inverse = named_inverse(f.operation, f.study.catalog.operations)
    others = [inverse] if inverse and f.study.is_safe(inverse) else []
    for g in others + [one for one in f.study.neighbours(f.name) if one is not inverse]:
        for back, original, again in _undoings(
            f, with_option(g, f.option if f.option and f.option.name in f.names else None)
        ):
            yield Statement(
                f"{back} == {original}",
                fields={"g": g.name},
                partners=[g.name],
                promise=Promise.NAMED if g is inverse and f.can_promise else Promise.NONE,
                # If what came back has the same code, the encoder itself merged the two, as Morse code
                # does "a" and "A". Otherwise the decoder is at odds with it.
                excuse=f"{again} == result" if again else "",
                group=f"undone by {g.name}",
            )


def agreements(f: Function) -> Iterator[Statement]:
    """Each pair is stated once, and not where one function hands its work to the other."""
    study = f.study
    for g in [] if f.option else study.neighbours(f.name):
        is_earlier = study.operations.index(g) < study.operations.index(f.operation)
        delegates = g.name in study.sources.names_reached(f.name) or f.name in study.sources.names_reached(
            g.name
        )
        if is_earlier and not delegates and not f.signature.built and len(required(g)) == len(f.names):
            yield Statement(f"result == {_call(f, g, f.names)}", fields={"g": g.name}, partners=[g.name])


def compositions(f: Function) -> Iterator[Statement]:
    for g in f.study.neighbours(f.name):
        if len(required(g)) != 1 or f.signature.built:
            continue
        after = _call(f, g, ["result"])
        checks = [f"{after} is True"]
        for name in f.names[:1]:
            before = _call(f, g, [name])
            checks += [f"{after} == {before}", f"{f.call(**{name: before})} == result"]
            checks.append(f"{after} == {f.call(**{name: before})}")
        for check in checks:
            yield Statement(check, fields={"g": g.name, "check": check}, partners=[g.name], group=g.name)


def _undoings(f: Function, g: Operation) -> Iterator[tuple[str, str, str]]:
    """What g makes of the result, what that should be, and the call of f on it if there is one."""
    count, built = len(required(g)), f.signature.built
    if g.has_receiver and count == len(f.names) + 1 and g.owner:  # on an object that takes no arguments
        back = _call(f, g, [f"{f.study.scope.refer(g.owner)}()", "result", *f.names[1:]])
        yield back, f.names[0], f.call(**{f.names[0]: back})
    elif count == len(f.names):  # the other arguments are keys, which both are given
        for at, name in enumerate(f.names):
            keys = [built.get(other, other) for other in f.names if other != name]
            for place in dict.fromkeys([at, 0]):
                back = _call(f, g, [*keys[:place], "result", *keys[place:]])
                if name in built:
                    yield f"fields_of({back})", f"fields_of({built[name]})", ""
                else:
                    yield back, name, f.call(**{name: back})
    elif count == 1 and not built:
        back = _call(f, g, ["result"])
        yield f"tuple({back})", as_tuple(f.names), f"{f.runner}(*{back})"
    elif len(f.names) == 1 and not built and not g.has_receiver:
        back = _call(f, g, ["*result"])
        yield back, f.names[0], f"{f.runner}({back})"


def _call(f: Function, g: Operation, arguments: list[str]) -> str:
    """While laws are tried, g gets copies, since it may change what it is given."""
    scope = f.study.scope
    callee = scope.callee(g)
    if callee.isidentifier():
        f.stand_ins[callee], f.spellings[callee] = _copying(scope.namespace[callee]), g.name
    return scope.call(g, arguments)


def _copying(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values, **named: function(*copied(values), **named)
