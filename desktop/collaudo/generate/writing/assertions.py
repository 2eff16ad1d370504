"""Writes a fact as the condition of an `assert`: `==`, `is`, `pytest.approx` or `isinstance`."""

import ast
import math
import re

from collaudo.generate.spelling import Names, parsed
from collaudo.generate.writing.facts import Fact
from collaudo.search.catalog import Catalog
from collaudo.values import Kind, Value

_TYPES = {
    Kind.BOOL: "bool", Kind.INT: "int", Kind.FLOAT: "float", Kind.STR: "str", Kind.BYTES: "bytes",
    Kind.LIST: "list", Kind.TUPLE: "tuple", Kind.SET: "set", Kind.DICT: "dict",
}  # fmt: skip


def conditions(fact: Fact, names: Names, catalog: Catalog) -> list[str]:
    """The ways to assert a fact, from the most exact to the loosest.

    For a list: `result == [2, 1]`, `sorted(result) == [1, 2]`, `len(result) == 2`, and so on. The replay
    keeps the first that holds on every run.
    """
    subject, value = fact.subject, fact.value
    if fact.relation == "is":
        return [f"{subject} is {value}"]
    if fact.relation == "isinstance":
        if name := catalog.name_of(value):
            return [f"isinstance({subject}, {names.of(name)})"]
        if "__call__" in vars(value):
            return [f"callable({subject})"]
        return [f"type({subject}).__name__ == {value.__name__!r}"] if catalog.is_users(value) else []
    exact = _exact(subject, value, names)
    if subject.startswith("len("):
        return exact
    if value.kind is Kind.LIST and len(value.items) > 1:
        ordered = sorted(value.items, key=_order)
        exact.append(f"sorted({_members(subject)}) == {names.value(Value(Kind.LIST, items=tuple(ordered)))}")
    if value.kind in (Kind.LIST, Kind.TUPLE, Kind.SET, Kind.DICT) and subject == "result":
        exact.append(f"len({subject}) == {len(value.items)}")
    if subject == "result" and (kind := _TYPES.get(value.kind) or _class(value, names)):
        exact.append(f"isinstance({subject}, {kind})")
    return exact


def _class(value: Value, names: Names) -> str:
    if value.kind in (Kind.CALL, Kind.NAMED_TUPLE, Kind.ENUM, Kind.PLAIN_ENUM):
        return re.split(r"[.(]", names.value(value))[0]
    return ""


def _order(value: Value) -> tuple[float, str, list[object]]:
    number = float(value.text) if value.kind in (Kind.INT, Kind.FLOAT) and len(value.text) < 20 else 0
    return number, value.text[1:-1], [_order(item) for item in value.items]


def _members(subject: str) -> str:
    """A subject without the calls that `sorted` makes needless: `list(x)` gives `x`."""
    match parsed(subject):
        case ast.Call(ast.Name("list" | "reversed"), [inner]):
            return _members(ast.unparse(inner))
    return subject


def _exact(subject: str, value: Value, names: Names) -> list[str]:
    if value.kind is Kind.BOOL and subject.startswith("(") and " in " in subject:
        return [subject if value.text == "True" else " not in ".join(subject.rsplit(" in ", 1))]
    if value.kind in (Kind.NONE, Kind.BOOL, Kind.ENUM, Kind.PLAIN_ENUM, Kind.NAME):
        return [f"{subject} is {names.value(value)}"]
    if value.kind is Kind.FLOAT and value.text == "nan":
        return [f"math.isnan({subject})"]
    return [f"{subject} == {_expected(value, names)}"]


def _expected(value: Value, names: Names) -> str:
    """Floats are compared with `approx`, which cannot look into nested containers by itself."""
    floats = [float(part.text) for part in value.walk() if part.kind is Kind.FLOAT]
    if not floats or value.kind in (Kind.SET, Kind.FROZENSET):
        return names.value(value)
    members = [pair.items[1] for pair in value.items] if value.kind is Kind.DICT else value.items
    flat = value.kind in (Kind.LIST, Kind.TUPLE, Kind.DICT) and all(
        one.kind in (Kind.INT, Kind.FLOAT) for one in members
    )
    if value.kind is Kind.FLOAT or flat or value.text == "complex":
        nan_ok = ", nan_ok=True" if any(map(math.isnan, floats)) else ""
        return f"pytest.approx({names.value(_rounded(value))}{nan_ok})"
    if value.kind is Kind.DICT:
        pairs = (f"{names.value(pair.items[0])}: {_expected(pair.items[1], names)}" for pair in value.items)
        return f"{{{', '.join(pairs)}}}"
    if value.kind in (Kind.LIST, Kind.TUPLE, Kind.NAMED_TUPLE):
        inside = "".join(f"{_expected(item, names)}, " for item in value.items)
        return f"[{inside}]" if value.kind is Kind.LIST else f"({inside})"
    return names.value(value)


def _rounded(value: Value) -> Value:
    """To eight digits, well within the tolerance: 0.3 reads better than 0.30000000000000004."""
    if value.kind is Kind.FLOAT:
        return Value(Kind.FLOAT, repr(float(f"{float(value.text):.8g}")))
    if value.kind is Kind.DICT:
        pairs = (Value(Kind.TUPLE, items=(pair.items[0], _rounded(pair.items[1]))) for pair in value.items)
        return Value(Kind.DICT, items=tuple(pairs))
    return Value(value.kind, value.text, tuple(map(_rounded, value.items)), value.names, value.module)
