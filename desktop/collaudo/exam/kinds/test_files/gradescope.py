"""Stands in for `gradescope_utils`, so that tests written for Gradescope run without it."""

import functools
import os
import sys
import unittest
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

Decorator = Callable[[Any], Any]

_PACKAGE = "gradescope_utils.autograder_utils"

scores: list[float] = []
"""What the running test has passed to `set_score`."""


def _noting(**attributes: object) -> Decorator:
    def decorate(test: Any) -> Any:
        for name, value in attributes.items():
            setattr(test, f"__{name}__", value)
        return test

    return decorate


def _giving(weight: float, **arguments: object) -> Decorator:
    def decorate(test: Any) -> Any:
        @functools.wraps(test)
        def with_arguments(*positional: Any, **named: Any) -> Any:
            return test(*positional, **(named | arguments))

        return _noting(weight=getattr(test, "__weight__", weight))(with_arguments)

    return decorate


def _missing_files(paths: Iterable[str], base: str = "") -> list[str]:
    return [path for path in paths if not os.path.isfile(path)]


def install() -> None:
    contents: dict[str, dict[str, object]] = {
        "gradescope_utils": {},
        _PACKAGE: {},
        f"{_PACKAGE}.decorators": {
            "weight": lambda val: _noting(weight=val),
            "number": lambda val: _noting(),
            "tags": lambda *names: _noting(),
            "visibility": lambda val: _noting(visibility=val),
            "hide_errors": lambda val="Test failed": _noting(hide_errors=val),
            "partial_credit": lambda weight: _giving(weight, set_score=scores.append),
            "leaderboard": lambda column_name, sort_order="": _giving(
                0, set_leaderboard_value=lambda _: None
            ),
        },
        f"{_PACKAGE}.files": {"check_submitted_files": _missing_files, "SUBMISSION_BASE": "."},
        f"{_PACKAGE}.json_test_runner": {"JSONTestRunner": unittest.TextTestRunner},
    }
    for name, names in contents.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(names, __path__=[], __all__=list(names))
        package, _, last = name.rpartition(".")
        if package:
            setattr(sys.modules[package], last, module)
