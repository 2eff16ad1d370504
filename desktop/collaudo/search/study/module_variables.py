"""Holds a module's type variables: one for each parameter, result, field and global."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Set

from collaudo.search.study.type_variables import TypeVariable

Function = ast.FunctionDef | ast.AsyncFunctionDef


def functions_in(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, Function]]:
    """Every function and method with its full name, such as `Account.deposit`."""
    for node in body:
        if isinstance(node, Function):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from functions_in(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.If | ast.Try):
            yield from functions_in(node.body + node.orelse, prefix)


class ModuleVariables:
    """Fields are known by their name alone: every `.left` in the module shares one type variable."""

    def __init__(self, tree: ast.Module) -> None:
        self.fields: defaultdict[str, TypeVariable] = defaultdict(TypeVariable)
        self.called: set[str] = set()
        """The attribute names that are called somewhere, as in `x.name()`."""
        self.parameters: dict[str, dict[str, TypeVariable]] = {}
        self.results: defaultdict[str, TypeVariable] = defaultdict(TypeVariable)
        self.typed: TypeVariable | None = None
        """What is required of the lines that `input` reads, if it is called."""
        self.borrowed: Set[str] = frozenset()
        """The functions that come from other modules, and so may be called as `helpers.name()`."""
        self.globals: dict[str, TypeVariable] = {}
        self.classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self.aliases = {
            getattr(node.targets[0], "id", "."): node.value
            for node in tree.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)
        }
        self.definitions = dict(functions_in(tree.body))
        self.methods: dict[str, list[str]] = {}
        """For a method's name, its full names: `"pop"` gives `["Stack.pop", "Queue.pop"]`."""
        for name in self.definitions:
            if "." in name:
                self.methods.setdefault(name.rpartition(".")[2], []).append(name)
