"""Finds the methods that a test's subclass must fill in, and what each may return."""

import ast
import inspect
from collections.abc import Iterator
from typing import Any

from collaudo.search.shapes import INT, Guess, Name, Parameter, Passing, Shape
from collaudo.search.study.annotations import scope_of
from collaudo.search.study.signatures import SignatureReader
from collaudo.search.study.usage import Usage


def missing_members(cls: type, name: Name, usage: Usage, signatures: SignatureReader) -> Iterator[Parameter]:
    """One for each method that is abstract, or that only raises `NotImplementedError`."""
    for key in dir(cls):
        member = inspect.getattr_static(cls, key, None)
        definition = next((f"{base.__qualname__}.{key}" for base in cls.__mro__ if key in vars(base)), "")
        is_abstract = key in getattr(cls, "__abstractmethods__", ())
        if key == "__init__" or not (is_abstract or _is_stub(usage.definitions.get(definition))):
            continue
        function = member.fget if isinstance(member, property) else getattr(cls, key)
        returned = getattr(function, "__annotations__", {}).get("return", Any)
        guesses = signatures.result(definition, returned, scope_of(cls))
        if isinstance(member, classmethod):
            guesses.append(Guess(Shape("choice", hints=(name,)), 0.5))
        for guess in guesses:
            if guess.shape.name == name:  # or else no first object could be made
                guess.shape = Shape("none")
            if key == "__iter__":
                guess.shape = Shape("iterator", (INT,))
            if not isinstance(member, property):
                guess.shape = Shape("function", (guess.shape,))
        yield Parameter(key, guesses, Passing.KEYWORD, annotated=returned is not Any)


def _is_stub(function: ast.FunctionDef | ast.AsyncFunctionDef | None) -> bool:
    body = [node for node in function.body if not isinstance(node, ast.Expr)] if function else []
    return len(body) == 1 and ast.unparse(body[0]).startswith("raise NotImplementedError")
