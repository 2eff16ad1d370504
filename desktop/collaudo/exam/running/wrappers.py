"""The set's functions that drive an answer, loaded over that answer or over the reference."""

import builtins
import functools
import inspect
import sys
from collections.abc import Mapping
from types import ModuleType
from typing import Any

from collaudo.exam.outline import ANSWER_NAMES
from collaudo.exam.running.statements import new_module, run_leniently


def wrappers_over(source: str, names: Mapping[str, Any]) -> dict[str, Any]:
    """The wrappers see the answer's names as their own, and also as the module `answer` or `svar`."""
    answer = ModuleType("answer")
    vars(answer).update(names)
    module = new_module("wrappers", "wrappers.py")
    # An answer's own `list = []` must not change what the wrappers' code means.
    vars(module).update(
        {n: value for n, value in names.items() if callable(value) or not hasattr(builtins, n)},
        **dict.fromkeys(ANSWER_NAMES, answer),
    )
    stub = sys.modules.get("stub")
    sys.modules.update(dict.fromkeys((*ANSWER_NAMES, "stub"), answer))
    run_leniently(source, "wrappers.py", vars(module))
    sys.modules["stub"] = stub or answer
    return {
        name: functools.partial(value, answer) if _wants_answer(value) else value
        for name, value in vars(module).items()
    }


def _wants_answer(value: object) -> bool:
    if not inspect.isfunction(value) or value.__module__ != "wrappers" or not value.__code__.co_argcount:
        return False
    return value.__code__.co_varnames[0] in ANSWER_NAMES
