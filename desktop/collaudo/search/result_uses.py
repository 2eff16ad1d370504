"""Says what can be done next with a result: call it, enter it, read it as a descriptor, or call its methods.

The code of a closure, or of a class that is made inside a function, runs only when the result is used.
"""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from types import FunctionType
from typing import Any, NamedTuple

from collaudo.search.study.operators import NEVER_CALLED, PROTOCOLS, TEMPLATES

PLAIN_DATA = frozenset({type(None), bool, int, float, str, bytes, list, tuple, dict, set})

MAX_ENCLOSED = 10


class ResultUse(NamedTuple):
    method: str
    template: str = ""
    function: Any = None
    """Whose parameters the use takes, if that is known."""
    is_bound: bool = False
    """The first of those parameters is the result itself."""

    @property
    def is_usual(self) -> bool:
        """Whether the result is meant for this use, rather than just open to it."""
        return self.method == "__call__" or self.method in PROTOCOLS


def result_uses(result: object, path: str, is_listed: bool) -> Iterator[ResultUse]:
    """The uses that may run code of the file at `path`.

    `is_listed` says that the result's class can be imported, so that its methods are operations already.
    """
    cls = type(result)

    def is_own(member: object) -> bool:
        return type(member) is FunctionType and member.__code__.co_filename == path

    if cls is FunctionType:
        if any(map(is_own, _enclosed(result))):
            yield ResultUse("__call__", function=result)
    elif issubclass(cls, type):
        if not is_listed:
            yield ResultUse("__call__", function=result)
        return
    holds_own_code = cls.__module__ == "contextlib" or any(map(is_own, _fields(result).values()))
    for method, templates in PROTOCOLS.items() if cls is not FunctionType else ():
        member = inspect.getattr_static(cls, method, None)
        if member and "getatt" not in method and (holds_own_code or is_own(member)):
            yield from (ResultUse(method, template) for template in templates)
    if is_listed and holds_own_code and is_own(call := inspect.getattr_static(cls, "__call__", None)):
        yield ResultUse("__call__", function=call, is_bound=True)
    for name, field in _fields(result).items():
        if is_own(field) and name.isidentifier() and not name.startswith("_"):
            yield ResultUse(name, function=field)
    for name in dir(cls) if not is_listed and cls is not FunctionType else ():
        member = inspect.getattr_static(cls, name, None)
        if type(member) is property and is_own(member.fget) and not name.startswith("_"):
            yield ResultUse(name, f"_0.{name}")
        elif is_own(member) and name not in NEVER_CALLED and (name[0] != "_" or name.endswith("__")):
            yield ResultUse(name, TEMPLATES.get(name, ""), member, is_bound=True)


def _enclosed(function: Any) -> list[Any]:
    """The function and those that it wraps or holds, as the wrapper of another module's decorator does."""
    found = [function]
    for one in islice(found, MAX_ENCLOSED):
        held = [vars(one).get("__wrapped__")]
        for cell in one.__closure__ or ():
            with suppress(ValueError):  # it is still empty
                held.append(cell.cell_contents)
        found += [other for other in held if type(other) is FunctionType and other not in found]
    return found


def _fields(result: object) -> dict[str, object]:
    try:
        fields = object.__getattribute__(result, "__dict__")
    except AttributeError:
        return {}
    return {name: field for name, field in fields.items() if type(name) is str}


def own_signature(function: Any) -> Any:
    """The function with the parameters of its own code, not those of a function that it wraps."""
    if type(function) is not FunctionType:
        return function
    bare = FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    bare.__kwdefaults__ = function.__kwdefaults__
    return bare
