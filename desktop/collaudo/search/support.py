"""The helpers that a generated test file may have to define, such as `StandIn`, as source and as objects."""

from typing import Any

from collaudo.search.shapes import Name

SOURCES = {
    "StandIn": "class StandIn:\n    def __init__(self, **fields):\n        vars(self).update(fields)",
    "collect": "async def collect(stream):\n    return [item async for item in stream]",
    "enter_and_leave": "def enter_and_leave(manager):\n    with manager as value:\n        return value",
}
STAND_IN = Name(__name__, "StandIn")
"""For linked nodes: unlike a `SimpleNamespace`, it can be put in a set, and equals only itself."""

StandIn: Any
collect: Any
enter_and_leave: Any
# The search runs the very text that the tests will.
exec("\n".join(SOURCES.values()))
