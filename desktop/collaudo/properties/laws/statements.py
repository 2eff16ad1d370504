"""A law as it applies to one function, before it is tried."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from collaudo.properties.laws.claims import Claim
from collaudo.properties.laws.functions import Function, Row
from collaudo.properties.laws.promises import Promise
from collaudo.properties.laws.scope import snake

Subject = TypeVar("Subject")


@dataclass
class Statement:
    check: str
    """What is asserted. In a law of functions, `result` is the function's result."""
    promise: Promise = Promise.NONE
    fields: dict[str, str] = field(default_factory=dict)
    """For the law's name and sentence."""
    extra: dict[str, str] = field(default_factory=dict)
    """Variables besides the subject's own, with their strategies."""
    body: Sequence[str] = ()
    """The whole test, where it is more than the assertion; `check` then sums it up."""
    partners: Sequence[Function | str] = ()
    given: dict[str, str] | None = None
    rows: list[Row] | None = None
    """Another domain than the subject's own, and inputs in it."""


@dataclass(frozen=True)
class Law(Generic[Subject]):
    key: str
    name: str
    sentence: str
    statements: Callable[[Subject], Iterable[Statement]]
    """Alternatives, of which the first that holds is kept. A law of classes keeps all that hold."""
    implied_by: tuple[str, ...] = ()
    """It says nothing new if one of these holds: the key of a law, or several joined by +."""
    slight: bool = False
    """It is true of most code, and so worth stating only where it kills a mutant."""


def claim_about(function: Function, law: "Law[Subject]", statement: Statement) -> Claim:
    names = [function.name, *(one if isinstance(one, str) else one.name for one in statement.partners)]
    fields = {"f": function.name, **statement.fields}
    check, body = statement.check, list(statement.body)
    if not body:
        named = len(re.findall(r"\bresult\b", check))
        body = [f"result = {function.call()}"] * bool(named) + [f"assert {check}"]
    formula = re.sub(r"\bresult\b", lambda _: function.call(), check)
    for one in function, *statement.partners:
        if isinstance(one, Function):
            formula = re.sub(rf"\b{re.escape(one.runner)}\(", f"{one.name}(", formula)
    return Claim(
        test_name(law, fields),
        formula,
        law.sentence,
        fields,
        tuple(names),
        (statement.given or function.given) | statement.extra,
        tuple(body),
        bool(statement.promise),
        law.slight,
    )


def test_name(law: "Law[Subject]", fields: dict[str, str]) -> str:
    return "test_" + law.name.format(**{key: snake(text) for key, text in fields.items()})
