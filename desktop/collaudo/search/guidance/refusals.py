"""Finds what the code would have taken in place of a name that it has just refused.

After `KeyError: 'x'` or "no state called x", the names that would do are mostly in a table that the failing
function has at hand. Earlier calls may have put them there, so the source need not show them.
"""

import inspect
import re
import traceback
from collections.abc import Iterator
from types import FrameType
from typing import Any

from collaudo.search.cases import Case, walk

MAX_FRAMES = 2  # a helper often raises the error for the function that has the table
MAX_NAMES = 40  # of each table
MAX_LOCALS = 8
MAX_LENGTH = 300

_TABLES: tuple[Any, ...] = (dict, list, tuple, set, frozenset)


def refused_text(error: BaseException, case: Case) -> str | None:
    """The text of the case, or the part of one, that the error names. None if it names none."""
    texts = [node for node in walk(case) if type(node) is str]
    said = error.args[0] if error.args else None
    if type(error) is AttributeError and error.name:
        return max((text for text in texts if text and text in error.name), key=len, default=None)
    if type(said) is not str or len(said) > MAX_LENGTH:
        return None
    if isinstance(error, KeyError) and any(said in re.split(r"\W", text) or said == text for text in texts):
        return said
    quoted = [word for _, word in re.findall(r"""(['"])(.+?)\1""", said) if any(word in one for one in texts)]
    words = said.split()
    return max(quoted or [text for text in texts if text in words], key=len, default=None)


def accepted_texts(error: BaseException, refused: str) -> list[list[str]]:
    """The texts of each table near the error. None of the user's code is run to find them."""
    if type(error) is AttributeError and error.name:
        # With `getattr(self, "on_" + event)`, the member `on_enter` gives "enter".
        before, _, after = map(re.escape, error.name.partition(refused))
        members = [name for cls in type(error.obj).__mro__[:-1] for name in vars(cls)] + _fields(error.obj)
        matches = (re.fullmatch(rf"{before}([^_]\w*){after}", name) for name in members)
        tables = [[match[1] for match in matches if match]]
    else:
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-MAX_FRAMES:]
        tables = [_texts_in(one) for frame in frames for one in _at_hand(frame)]
    return [table for table in tables if table and refused not in table]


def _at_hand(frame: FrameType) -> Iterator[Any]:
    """The function's variables, and the globals and fields that it names."""
    names, variables = frame.f_code.co_names, list(frame.f_locals.values())[:MAX_LOCALS]
    yield from variables
    yield from map(frame.f_globals.get, names)
    for holder in variables:
        if type(holder).__module__ != "builtins":
            yield from (inspect.getattr_static(holder, name, None) for name in names)


def _texts_in(table: Any) -> list[str]:
    for kind in _TABLES:
        if issubclass(type(table), kind):
            members = kind.__iter__(table)  # a subclass may have an `__iter__` of its own
            return sorted(one for one in members if type(one) is str and len(one) < MAX_LENGTH)[:MAX_NAMES]
    return []


def _fields(holder: object) -> list[str]:
    """The names of an object's own fields, unless it takes its class's code to list them."""
    getters = (vars(cls)["__dict__"] for cls in type(holder).__mro__ if "__dict__" in vars(cls))
    getter = next(getters, None)
    return _texts_in(getter.__get__(holder)) if inspect.isgetsetdescriptor(getter) else []
