"""The helper through which laws call a function that works in place, yields, or turns inputs down."""

import re
from collections.abc import Sequence

from collaudo.generate.shapes import Operation
from collaudo.properties.laws import calls
from collaudo.properties.laws.functions import NUMBER, Function
from collaudo.properties.laws.scope import Scope

_LOW = re.compile(r"lo|low\w*|min\w*|\w+_min|smallest|floor")
_HIGH = re.compile(r"hi|high\w*|upper\w*|max\w*|\w+_max|largest|ceiling")


def limits_of(function: Function) -> tuple[str, str] | None:
    """The two arguments that are a lower and an upper limit."""
    low, high = (
        [name for name in function.names if one.fullmatch(name.rstrip("_"))] for one in (_LOW, _HIGH)
    )
    return (low[0], high[0]) if len(low) == len(high) == 1 and set(function.kinds) == {NUMBER} else None


def define_runner(function: Function, operation: Operation, scope: Scope) -> str:
    """Its name; or the function's own, where that can be called as it is."""
    names = function.names
    expression = calls.call(operation, names, scope)
    lines = [f"assume({function.limits[0]} <= {function.limits[1]})"] if function.limits else []
    duties = []
    if function.changes_arguments:
        copied = [
            name for name, kind in zip(names, function.kinds, strict=True) if kind not in (NUMBER, "str")
        ]
        lines += [f"{name} = deepcopy({name})" for name in copied]
        duties.append("on a copy, which it changes")
    if function.in_place:
        work = [expression, f"return {function.x}"]
    else:
        work = [f"return list({expression})" if function.lazy else f"return {expression}"]
    if caught := sorted({*function.refusals, *function.crashes}):
        work = [f"with suppress({', '.join(caught)}):", *(f"    {line}" for line in work), "return reject()"]
    if caught or function.limits:
        duties.append("within its domain")
    if lines + work == [f"return {function.callee}({', '.join(names)})"]:
        return function.callee
    docstring = [f'"""Calls {function.name} {", ".join(duties)}."""'] if duties else []
    runner = scope.variable(f"run_{function.name.replace('.', '_')}")
    body = "".join(f"\n    {line}" for line in [*docstring, *lines, *work])
    scope.define(runner, f"def {runner}({', '.join(names)}):{body}")
    return runner


def as_tuple(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"({', '.join(names)})"
