"""Which names a piece of Python defines and reads, found without running it."""

import ast
from collections.abc import Iterable
from symtable import SymbolTable, symtable

from collaudo.exam.running.statements import DEFINITIONS


def global_reads(source: str) -> set[str]:
    def within(table: SymbolTable) -> set[str]:
        symbols = (each for each in table.get_symbols() if each.is_global() and each.is_referenced())
        own = {each.get_name() for each in symbols if not each.is_assigned()}
        return own.union(*map(within, table.get_children()))

    return within(symtable(source, "", "exec"))


def bound_names(body: Iterable[ast.stmt], *, imports: bool = True) -> set[str]:
    """The names that these statements define."""
    names: set[str] = set()
    for statement in body:
        if isinstance(statement, DEFINITIONS):
            names.add(statement.name)
            continue
        for node in ast.walk(statement):
            match node:
                case ast.Subscript(ast.Call(ast.Name("globals")), ast.Constant(str(name)), ast.Store()):
                    names.add(name)
                case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                    names.add(name)
                case ast.alias(name, alias) if imports:
                    names.add(alias or name.partition(".")[0])
    return names


def needed_statements(tree: ast.Module, names: Iterable[str]) -> tuple[list[ast.stmt], set[str]]:
    """The statements that define `names` and what those use in turn, and every name that they read."""
    used, needed = set(names), set[int]()
    defined = [bound_names([statement]) | changed_names(statement) for statement in tree.body]
    while more := [n for n, bound in enumerate(defined) if n not in needed and bound & used]:
        needed.update(more)
        for n in more:
            used |= global_reads(ast.unparse(tree.body[n]))
    return [tree.body[n] for n in sorted(needed)], used


def without_earlier_tries(body: list[ast.stmt]) -> list[ast.stmt]:
    """Leaves out each definition that a later one replaces, as is common in a notebook."""
    kept: list[ast.stmt] = []
    replaced: set[str] = set()
    for node in reversed(body):
        if not (isinstance(node, DEFINITIONS) and node.name in replaced):
            kept.append(node)
        # A decorator may refer to the earlier one, and `slow = fib` keeps it.
        if isinstance(node, DEFINITIONS) and not node.decorator_list:
            replaced.add(node.name)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Name):
            replaced.discard(node.value.id)
    return kept[::-1]


def changed_names(statement: ast.stmt) -> set[str]:
    """The variables whose objects the statement may change, as `table[n] = 0` and `items.append(n)` do."""
    names: set[str] = set()
    for node in () if isinstance(statement, DEFINITIONS) else ast.walk(statement):
        match node:
            case ast.Subscript(ast.Name(name), ctx=ast.Store()) | ast.Attribute(
                ast.Name(name), ctx=ast.Store()
            ):
                names.add(name)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
                names.add(name)
    return names


def imported_modules(statements: Iterable[ast.stmt]) -> set[str]:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    modules = {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    return modules | {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
