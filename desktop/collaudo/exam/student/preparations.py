"""Finds, in the code that marking passes over, what prepares something that the functions need.

That code is what stands under the main guard, and each top-level `print` that calls an exam's function.
"""

import ast
import builtins
from collections.abc import Set
from typing import TypeGuard

from collaudo.exam.names import bound_names, changed_names, global_reads, needed_statements
from collaudo.exam.running.statements import DEFINITIONS

_MAIN_GUARDS = "__name__ == '__main__'", "'__main__' == __name__"
_CODE = *DEFINITIONS, ast.Import, ast.ImportFrom


def is_main_guard(node: ast.stmt) -> TypeGuard[ast.If]:
    return isinstance(node, ast.If) and ast.unparse(node.test) in _MAIN_GUARDS


def with_preparations(tree: ast.Module, tested: Set[str]) -> ast.Module:
    """The module, with those statements brought out of its main guard that define what nothing else does.

    For example `import math`, if a function uses `math` and only the guard imports it.
    """
    guards = list(filter(is_main_guard, tree.body))
    outside = [node for node in tree.body if node not in guards]
    inside = [node for guard in guards for node in guard.body]
    defined = bound_names(outside) | vars(builtins).keys()
    # A function that assigns a global, such as `setup`, defines it when it is called.
    helpers = [node for node in outside if isinstance(node, ast.FunctionDef) and node.name not in tested]
    set_by = {helper.name: _declared_global(helper) for helper in helpers}

    def given_by(node: ast.stmt) -> set[str]:
        called = (set_by.get(each.id, ()) for each in ast.walk(node) if isinstance(each, ast.Name))
        return bound_names([node]).union(changed_names(node), *called) - defined

    gives = {node: names for node in inside if (names := given_by(node))}
    if not gives:
        return tree
    _, wanted = needed_statements(ast.Module(outside, []), tested)
    needed: list[ast.stmt] = []
    while more := [node for node, names in gives.items() if names & wanted and node not in needed]:
        needed += more
        _, wanted = needed_statements(ast.Module(outside, []), wanted.union(*map(_reads, more)))
    # They come last, as a main guard usually does.
    return ast.Module([*tree.body, *(node for node in inside if node in needed)], [])


def prepares(tree: ast.Module, statement: ast.stmt, wanted: Set[str]) -> bool:
    """Whether the statement may set a variable that the `wanted` functions use, other than by calling them.

    `print(load())` does that for a `look_up` that reads the table which `load` fills.
    """
    code: list[ast.stmt] = [node for node in tree.body if isinstance(node, _CODE)]
    _, theirs = needed_statements(ast.Module(code, []), wanted)
    variables = theirs - bound_names(code) - vars(builtins).keys()
    if not variables:
        return False
    others, reached = needed_statements(ast.Module(code, []), _reads(statement) - wanted)
    return not variables.isdisjoint(bound_names([statement]).union(reached, *map(_declared_global, others)))


def _reads(node: ast.stmt) -> set[str]:
    return global_reads(ast.unparse(node))


def _declared_global(definition: ast.stmt) -> set[str]:
    return {name for node in ast.walk(definition) if isinstance(node, ast.Global) for name in node.names}
