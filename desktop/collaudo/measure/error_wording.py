"""Telling the mutants that change only the wording of an error, which are no bugs."""

import ast
from collections.abc import Iterable, Iterator
from itertools import accumulate
from os.path import commonprefix

from collaudo.measure.results import Mutant

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def without_wording(mutants: Iterable[Mutant], source: str) -> list[Mutant]:
    lines = source.split("\n")
    starts = [0, 0, *accumulate(len(line) + 1 for line in lines)]

    def offset(line: int, column: int) -> int:
        """`ast` counts columns in UTF-8 bytes, and a mutant counts characters."""
        return starts[line] + len(lines[line - 1].encode()[:column].decode())

    spans = [
        (offset(node.lineno, node.col_offset), offset(node.end_lineno or 0, node.end_col_offset or 0))
        for node in _messages(ast.parse(source))
    ]

    def is_wording(mutant: Mutant) -> bool:
        start, end = _changed_span(mutant, source)
        return any(first <= start and end <= last for first, last in spans)

    return [mutant for mutant in mutants if not is_wording(mutant)]


def _changed_span(mutant: Mutant, source: str) -> tuple[int, int]:
    """Where the characters differ. A mutant of `f(a, b)` replaces the whole call to change only `b`."""
    old, new = source[mutant.start : mutant.end], mutant.text
    before = len(commonprefix([old, new]))
    after = len(commonprefix([old[before:][::-1], new[before:][::-1]]))
    changed = old[before : len(old) - after]
    start = mutant.start + before + len(changed) - len(changed.lstrip(", \n"))
    return start, start + len(changed.strip(", \n"))


def _messages(tree: ast.Module) -> Iterator[ast.expr | ast.stmt]:
    """The code whose only use is to word an error."""
    raises = [node.exc for node in ast.walk(tree) if isinstance(node, ast.Raise)]
    calls = [each for each in raises if isinstance(each, ast.Call)]
    raised = {ast.unparse(call.func) for call in calls}
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef) and node.name in raised]
    methods = [(each.name, node) for each in classes for node in each.body if isinstance(node, _Function)]
    # An exception with an `__init__` of its own may keep its arguments, for the caller to use.
    keeping_data = {name for name, method in methods if method.name == "__init__"}

    found: list[ast.expr | ast.stmt] = [method for _, method in methods if method.name == "__str__"]
    for call in calls:
        keeps_data = ast.unparse(call.func) in keeping_data
        found += [argument for argument in call.args if _is_text(argument) or not keeps_data]
    for node in (node for _, method in methods for node in ast.walk(method)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "super().__init__":
            found += node.args
    found += [node.msg for node in ast.walk(tree) if isinstance(node, ast.Assert) and node.msg]
    yield from found
    inside = {node for message in found for node in ast.walk(message)}
    for function in ast.walk(tree):
        if isinstance(function, _Function):
            yield from _assigned_only_for(inside, function)


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def _assigned_only_for(messages: set[ast.AST], function: _Function) -> Iterator[ast.expr]:
    """The text in `text = "…"`, if nothing reads `text` but a message, as in `raise ValueError(text)`."""
    nodes = list(ast.walk(function))
    reads = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    names = {node.id for node in reads if node in messages} - {n.id for n in reads if n not in messages}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if name in names and _is_text(value):
                yield value
