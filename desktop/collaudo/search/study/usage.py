"""Infers what a module requires of its values, by reading all its functions."""

import ast
from collections.abc import Set

from collaudo.search.study.module_variables import ModuleVariables, functions_in
from collaudo.search.study.source_reader import SourceReader, fresh_parameters
from collaudo.search.study.type_variables import TypeVariable

TOO_MANY_NAMES = 7  # a type variable that this many variables share has probably mixed unrelated values


class Usage(ModuleVariables):
    """Reads a whole module, without running it."""

    def __init__(self, tree: ast.Module, borrowed: Set[str] = frozenset()) -> None:
        super().__init__(tree)
        self.borrowed = borrowed
        self._isolated: dict[str, dict[str, TypeVariable]] = {}
        functions = list(functions_in(tree.body))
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
        if type_var is None or function not in self.definitions or len(type_var.root.labels) < TOO_MANY_NAMES:
            return None
        if function not in self._isolated:
            node = self.definitions[function]
            self._isolated[function] = Usage(ast.Module([node], [])).parameters[node.name]
        own = self._isolated[function].get(parameter, TypeVariable()).root
        return own if own.members or +own.votes else None
