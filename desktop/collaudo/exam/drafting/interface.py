"""Which of a model's definitions are tasks, which are given to the students, and which are private."""

import ast
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from collaudo.exam.running.statements import DEFINITIONS

FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_ONLY_HOLD_VALUES = {"__init__", "__post_init__", "__repr__"}


class ModelInterface(NamedTuple):
    tasks: list[str]
    given_types: list[str]
    helpers: list[str]
    """They have public names, but only serve the tasks."""


def is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")


def is_driver(node: ast.stmt) -> bool:
    """Whether it is there to try the rest: `main`, a test function or a class of tests."""
    if isinstance(node, ast.ClassDef):
        return any(ast.unparse(base).endswith("TestCase") for base in node.bases)
    if not isinstance(node, FUNCTIONS):
        return False
    gives_result = any(isinstance(one, ast.Return) and one.value for one in ast.walk(node))
    return node.name == "main" or (node.name.partition("_")[0] == "test" and not gives_result)


def public_definitions(tree: ast.Module) -> dict[str, ast.stmt]:
    return {
        node.name: node
        for node in tree.body
        if isinstance(node, DEFINITIONS) and is_public(node.name) and not is_driver(node)
    }


def interface_of(
    tree: ast.Module, with_examples: Collection[str], exported: Collection[str]
) -> ModelInterface:
    """`exported` is the module's `__all__`, which overrules the guess at what a helper is."""
    public = public_definitions(tree)
    given = [name for name, node in public.items() if _only_holds_values(node)]
    if len(given) == len(public):  # then writing such a class is the task
        given = [name for name in given if not _methods(public[name])]
    others = [name for name in public if name not in given]
    if exported:
        helpers = [name for name in others if name not in exported]
    else:
        called = {node.name for name in with_examples for node in reachable(tree, name)[1:]}
        functions = (name for name in others if isinstance(public[name], FUNCTIONS))
        helpers = [name for name in functions if name in called and name not in with_examples]
    return ModelInterface([name for name in others if name not in helpers], given, helpers)


def reachable(tree: ast.Module, name: str) -> list[ast.FunctionDef]:
    """The function or `Class.method`, and then the module's functions that it mentions, directly or not."""
    # An `async def` has the same fields, so it passes for a FunctionDef.
    functions: dict[str, Any] = {node.name: node for node in tree.body if isinstance(node, FUNCTIONS)}
    for cls in tree.body:
        if isinstance(cls, ast.ClassDef):
            functions |= {f"{cls.name}.{one.name}": one for one in cls.body if isinstance(one, FUNCTIONS)}
    first = functions.get(name) or functions.get(f"{name}.__init__")
    found = [first] if first else []
    for function in found:
        for node in ast.walk(function):
            if isinstance(node, ast.Name) and node.id in functions and functions[node.id] not in found:
                found.append(functions[node.id])
    return found


def reads_input(nodes: Iterable[ast.AST]) -> bool:
    return any(
        getattr(part, "id", "") == "input" or getattr(part, "attr", "") == "stdin"
        for node in nodes
        for part in ast.walk(node)
    )


def is_program(tree: ast.Module) -> bool:
    """It reads input when it is run, and gives no examples of its functions."""
    outside = [node for node in tree.body if not isinstance(node, DEFINITIONS)]
    called = {part.id for node in outside for part in ast.walk(node) if isinstance(part, ast.Name)}
    drivers = [node for node in tree.body if is_driver(node) and getattr(node, "name", "") in called]
    has_examples = any(isinstance(node, ast.Assert) for node in ast.walk(tree)) or ">>>" in ast.unparse(tree)
    if not public_definitions(tree):
        return any(isinstance(node, ast.Call) for each in outside for node in ast.walk(each))
    return reads_input([*outside, *drivers]) and not has_examples


class FunctionFacts(NamedTuple):
    gives_values: bool = False
    may_give_none: bool = False
    """It says so, or may pass on a None from a call such as `table.get(key)`."""
    defaults: Mapping[str, str] = {}
    is_async: bool = False


def facts_of(tree: ast.Module, name: str) -> FunctionFacts:
    code = reachable(tree, name)
    if not code:
        return FunctionFacts()
    returned = [node.value for node in ast.walk(code[0]) if isinstance(node, ast.Return)]
    values = [one for one in returned if one and ast.unparse(one) != "None"]
    nodes = [node for function in code for node in ast.walk(function)]
    names_none = any(isinstance(node, ast.Constant) and node.value is None for node in nodes)
    always_returns = isinstance(code[0].body[-1], ast.Return)
    parameters = [*code[0].args.posonlyargs, *code[0].args.args]
    defaults = zip(reversed(parameters), reversed(code[0].args.defaults), strict=False)
    return FunctionFacts(
        bool(values),
        names_none or always_returns or None in returned,
        {parameter.arg: ast.unparse(default) for parameter, default in defaults},
        type(code[0]).__name__ == "AsyncFunctionDef",
    )


def _methods(node: ast.stmt) -> set[str]:
    return {one.name for one in getattr(node, "body", ()) if isinstance(one, FUNCTIONS)}


def _only_holds_values(node: ast.stmt) -> bool:
    return isinstance(node, ast.ClassDef) and _methods(node) <= _ONLY_HOLD_VALUES
