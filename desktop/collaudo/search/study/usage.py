"""Holds a module's type variables: one for each parameter, result, field and global."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from collaudo.search.study.source_reader import SourceReader, fresh_parameters
from collaudo.search.study.type_variables import TypeVariable

Function = ast.FunctionDef | ast.AsyncFunctionDef

TOO_MANY_NAMES = 7  # a type variable that this many variables share has probably mixed unrelated values


def functions_in(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, Function]]:
    """Every function and method with its full name, such as `Account.deposit`."""
    for node in body:
        if isinstance(node, Function):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from functions_in(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.If | ast.Try):
            yield from functions_in(node.body + node.orelse, prefix)


class Usage:
    """Reads a whole module, without running it.

    Fields are known by their name alone: every `.left` in the module shares one type variable.
    """

    def __init__(self, tree: ast.Module) -> None:
        self.fields: defaultdict[str, TypeVariable] = defaultdict(TypeVariable)
        self.called: set[str] = set()
        """The attribute names that are called somewhere, as in `x.name()`."""
        self.parameters: dict[str, dict[str, TypeVariable]] = {}
        self.results: defaultdict[str, TypeVariable] = defaultdict(TypeVariable)
        self.typed: TypeVariable | None = None
        """What is required of the lines that `input` reads, if it is called."""
        self.globals: dict[str, TypeVariable] = {}
        self._isolated: dict[str, dict[str, TypeVariable]] = {}
        self.classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self.aliases = {
            getattr(node.targets[0], "id", "."): node.value
            for node in tree.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)
        }
        functions = list(functions_in(tree.body))
        self.definitions = dict(functions)
        self.methods: dict[str, list[str]] = {}
        """For a method's name, its full names: `"pop"` gives `["Stack.pop", "Queue.pop"]`."""
        for name in self.definitions:
            if "." in name:
                self.methods.setdefault(name.rpartition(".")[2], []).append(name)
        for name, node in functions:
            self.parameters[name] = {**fresh_parameters(node.args), **self.parameters.get(name, {})}
        for statement in tree.body:
            if isinstance(statement, ast.Assign | ast.AnnAssign):
                SourceReader(self, "", self.globals).read([statement])
        for name, node in functions:
            SourceReader(self, name, dict(self.parameters[name])).read(node.body)

    def in_isolation(self, function: str, parameter: str) -> TypeVariable | None:
        """The parameter's type variable from its own function alone, ignoring callers and callees.

        It is None unless the shared variable was unified with so many others that it may mislead.
        """
        type_var = self.parameters.get(function, {}).get(parameter)
        if type_var is None or len(type_var.root.labels) < TOO_MANY_NAMES:
            return None
        if function not in self._isolated:
            node = self.definitions[function]
            self._isolated[function] = Usage(ast.Module([node], [])).parameters[node.name]
        own = self._isolated[function].get(parameter, TypeVariable()).root
        return own if own.members or +own.votes else None
