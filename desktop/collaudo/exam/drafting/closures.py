"""How to call a function that the model returns: until it is called, it shows nothing to check."""

import ast
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

RESULT = "result"
"""The variable that holds the returned function."""

_VALUES: dict[str, list[Any]] = {
    "int": [3, 1, 8, 2, 5, 12],
    "str": ["fig", "a", "Banana", "to be", "noon", "sky"],
    "list": [[3, 1, 2], [5], [2, 2, 7, 4], [1, 6], [9, 4, 4], [8]],
}
_ARITIES = (1,), (2,), (0,), (3,), (1, 1), (1, 1, 1)
"""The number of arguments in each pair of brackets: (1, 1) is `result(3)(1)`."""
_CALLS = 4


def ways_to_call(code: Sequence[ast.AST], shown: Sequence[Sequence[Any]]) -> Iterator[list[str]]:
    """Each way is a few calls in a row, so that a function that remembers, such as a counter, shows it.

    `shown` has the arguments with which the examples call it. The likeliest way comes first.
    """
    examples = [_call([arguments]) for arguments in shown[:_CALLS]]
    inner = (node for function in code[:1] for node in ast.walk(function) if node is not function)
    declared = [
        one.annotation for node in inner if isinstance(node, ast.FunctionDef) for one in node.args.args
    ]
    told = [type(value).__name__ for arguments in shown for value in arguments]
    told += [ast.unparse(one).partition("[")[0].replace("float", "int") for one in declared if one]
    kinds = [kind for kind in _VALUES if kind in told or not told]
    for kind, arities in product(kinds, _ARITIES):
        calls = []
        for start in range(_CALLS):
            values = iter(_VALUES[kind][start:])
            calls.append(_call([[next(values) for _ in range(arity)] for arity in arities]))
        yield [*examples, *calls]
    if examples:
        yield examples


def _call(brackets: Sequence[Sequence[Any]]) -> str:
    return RESULT + "".join(f"({', '.join(map(repr, arguments))})" for arguments in brackets)
