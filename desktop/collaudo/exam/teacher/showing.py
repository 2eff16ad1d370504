"""Values as the report shows them, through the set's printers where it has any."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from collaudo.values import Kind, Value, freeze, show, thaw

LONGEST_SHOWN = 2000

_OBJECTS = Kind.CALL, Kind.NAMED_TUPLE, Kind.OBJECT, Kind.ENUM, Kind.PLAIN_ENUM


def has_objects(value: Value) -> bool:
    return any(part.kind in _OBJECTS for part in value.walk())


def shown_text(content: bytes) -> str:
    return show(freeze(content[:LONGEST_SHOWN].decode(errors="replace").replace("\r\n", "\n")), LONGEST_SHOWN)


class Printers:
    """A printer is named for its class (`Point`, `show_point`, `vis_point`), or annotated with it."""

    def __init__(self, functions: Mapping[str, Any], classes: Mapping[str, Any]) -> None:
        self._classes = classes
        self._printers: dict[str, Callable[[Any], object]] = {}
        for name, function in functions.items():
            if inspect.isfunction(function) and not name.startswith("_"):
                hints = [hint for key, hint in function.__annotations__.items() if key != "return"]
                for cls in *str(hints[0] if hints else "").split("|"), name:
                    self._printers.setdefault(_key(cls), function)

    def show(self, value: Value) -> str:
        return show(value, LONGEST_SHOWN, self._printed)

    def _printed(self, value: Value) -> str | None:
        if value.kind in _OBJECTS and (printer := self._printers.get(_key(value.text.partition(".")[0]))):
            # A printer may well fail on a wrong answer, which is then shown plainly.
            with suppress(Exception):
                return str(printer(thaw(value, self._classes)))
        return None


def _key(name: str) -> str:
    return name.strip(" '").lower().removeprefix("show_").removeprefix("vis_").replace("_", "")
