"""The helpers that a generated test file may have to define, such as `StandIn`, as source and as objects."""

import ast
from typing import Any

from collaudo.search.shapes import Name

_TEXT = """
class StandIn:
    def __init__(self, **fields):
        vars(self).update(fields)

async def collect(stream):
    return [item async for item in stream]

def enter_and_leave(manager):
    with manager as value:
        return value

async def enter_and_leave_async(manager):
    async with manager as value:
        return value

def swallows_an_error(manager):
    try:
        with manager:
            raise KeyError("inside")
    except KeyError:
        return False
    return True

def subclass(base, /, **members):
    return type(base)(base.__name__, (base,), {"__module__": base.__module__, **members})

def holder_of(descriptor):
    return type("Holder", (), {"attribute": descriptor})()

def read_twice(holder):
    return [holder.attribute, holder.attribute]

def assigned(holder, value):
    holder.attribute = value
    return holder

def raising(error):
    def fail(*args, **kwargs):
        raise error

    return fail

async def answer_later(*args, **kwargs):
    return 1
"""
SOURCES = {
    node.name: ast.get_source_segment(_TEXT, node) or ""
    for node in ast.parse(_TEXT).body
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
}


def helper(name: str) -> Name:
    return Name(__name__, name)


STAND_IN = helper("StandIn")
"""For linked nodes: unlike a `SimpleNamespace`, it can be put in a set, and equals only itself."""

StandIn: Any
collect: Any
enter_and_leave: Any
# The search runs the very text that the tests will.
exec(_TEXT)
HELPERS = {name: globals()[name] for name in SOURCES}
