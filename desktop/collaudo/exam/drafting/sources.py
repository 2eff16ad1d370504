"""Arguments as the text of a case. Plain data stands for itself, and anything else is a `SourceValue`."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from collaudo.values import Kind, freeze, imports, to_source

_NUMBERED = re.compile(r"\b([a-z]\w*?)__\d+\b")
_WIDTH = 90


@dataclass(frozen=True, repr=False)
class SourceValue:
    """An expression, such as `Point(1, 2)` or `lambda x: -x`."""

    text: str
    setup: tuple[str, ...] = ()
    """Statements that have to run first. Their variables are named like `node__17`, to keep them apart."""
    imports: frozenset[tuple[str, str]] = frozenset()

    def __repr__(self) -> str:
        return self.text


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """A deep copy, with `change` applied to all that is not a built-in container."""
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(mapped(item, change) for item in value)
    if type(value) is dict:
        return {mapped(key, change): mapped(item, change) for key, item in value.items()}
    return change(value)


def sources_in(value: Any) -> list[SourceValue]:
    leaves: list[Any] = []
    mapped(value, leaves.append)
    return [leaf for leaf in leaves if isinstance(leaf, SourceValue)]


def setup_of(value: Any) -> tuple[str, ...]:
    return tuple(line for source in dict.fromkeys(sources_in(value)) for line in source.setup)


def imports_of(value: Any) -> frozenset[tuple[str, str]]:
    return frozenset(pair for source in sources_in(value) for pair in source.imports)


def preamble_of(value: Any) -> list[str]:
    """All the lines that a script needs before it can use the value."""
    return [*(f"from {module} import {name}" for module, name in sorted(imports_of(value))), *setup_of(value)]


def recorded(live: Any, home: str) -> Any:
    """A live argument in this form. `home` is the module whose names need no import. Raises Unwritable."""

    def leaf(one: Any) -> Any:
        if isinstance(text := getattr(one, "__source__", None), str):
            return SourceValue(text)
        value = freeze(one, read_iterators=False)
        text = to_source(value)
        if value.kind <= Kind.STR and text == repr(one):
            return one
        return SourceValue(text, (), frozenset(pair for pair in imports(value) if pair[0] != home))

    return mapped(live, leaf)


def argument_text(value: Any) -> str:
    """A large grid gets a line for each row."""
    text = repr(value)
    if len(text) > _WIDTH and type(value) is list and all(type(row) is list for row in value):
        return "[" + ",\n       ".join(map(repr, value)) + "]"
    return "tuple()" if text == "()" else text  # `? ()` means that there are no arguments


def renumbered(lines: Iterable[str]) -> Iterator[str]:
    """With `node1`, `node2`… for the variables of setups, in the order in which they appear."""
    numbers: dict[str, int] = {}
    for line in lines:
        yield _NUMBERED.sub(lambda found: f"{found[1]}{numbers.setdefault(found[0], len(numbers) + 1)}", line)
