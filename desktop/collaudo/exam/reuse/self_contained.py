"""Decides, without running it, whether code can change or see anything but the objects that it makes itself.

Code gets hold of other objects by a built-in name, by an import, by an attribute of what it already has, and
as the argument of a special method. Each way is checked here. When in doubt the answer is no, which costs
only time.
"""

import ast
import enum
import string
from collections.abc import Iterable
from functools import lru_cache

from collaudo.exam.reuse import libraries

MAX_CHARACTERS = 50_000  # Longer code takes so long to mark that a new process matters little.

_PRYING_BUILTINS = frozenset(
    {"breakpoint", "compile", "delattr", "eval", "exec", "getattr", "globals", "locals", "open", "setattr"}
    | {"vars", "copyright", "credits", "help", "license"}
)
_PRYING_ATTRIBUTES = frozenset(
    {"ag_code", "ag_frame", "cr_code", "cr_frame", "gi_code", "gi_frame", "tb_frame"}
    | {"obj"}  # of an AttributeError, which a library may raise about an object of its own
    | {"buffer", "detach", "reconfigure", "seek"}  # these change a standard stream
    | {"register"}  # this changes an abstract class
)
_ARITHMETIC = "add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or"
_PLAIN_METHODS = frozenset(
    {"__init__", "__repr__", "__str__", "__format__", "__bool__", "__int__", "__float__", "__hash__"}
    | {"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__neg__", "__abs__"}
    | {"__len__", "__contains__", "__getitem__", "__setitem__", "__delitem__", "__iter__", "__next__"}
    | {f"__{form}{operation}__" for operation in _ARITHMETIC for form in ("", "r", "i")}
)
_PLAIN_DATA = frozenset({"__name__", "__doc__", "__all__", "__slots__", "__author__", "__version__"})


class Reach(enum.Flag):
    """What some code is able to do. The first two are harmless, unless they come together."""

    NOTHING = 0
    CHANGES_OBJECTS = enum.auto()  # has classes, assigns to attributes, or reads private ones
    HOLDS_SHARED = enum.auto()  # uses a part of a library that could be changed
    UNKNOWN = enum.auto()


def are_self_contained(sources: Iterable[str | bytes]) -> bool:
    """For modules that run together, and so can hand objects to each other."""
    reach = Reach.NOTHING
    for source in sources:
        reach |= reach_of(source)
    return reach in (Reach.NOTHING, Reach.CHANGES_OBJECTS, Reach.HOLDS_SHARED)


@lru_cache(maxsize=64)  # for the set's own code, which is the same for every answer
def reach_of(source: str | bytes) -> Reach:
    tree = tree_of(source)
    return _Reader(tree).reach() if tree else Reach.UNKNOWN


def tree_of(source: str | bytes) -> ast.Module | None:
    """None for code that is too long, or is not Python."""
    try:
        return ast.parse(source) if len(source) <= MAX_CHARACTERS else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class _Reader:
    """Pays no heed to scopes: a name that is imported anywhere is taken for that import everywhere."""

    def __init__(self, tree: ast.Module) -> None:
        self._parents: dict[ast.AST, ast.AST] = {}
        nodes: list[ast.AST] = [tree]
        for parent in nodes:
            for node in ast.iter_child_nodes(parent):
                if not isinstance(node, ast.expr_context | ast.Constant):
                    self._parents[node] = parent
                    nodes.append(node)
        self._has_classes = any(isinstance(node, ast.ClassDef) for node in nodes)
        self._imported: dict[str, tuple[str, str]] = {}
        """By the name that the code gives it: a module, and one of its members or else ""."""

    def reach(self) -> Reach:
        imports = [node for node in self._parents if isinstance(node, ast.alias)]
        if not all(map(self._note_import, imports)):
            return Reach.UNKNOWN
        reach = Reach.NOTHING
        for found in set(map(self._reach_of, self._parents)):
            reach |= found
        return reach

    def _note_import(self, alias: ast.alias) -> bool:
        """Says whether the import itself is allowed. What matters besides is how its name is used."""
        statement, name = self._parents[alias], alias.asname or alias.name
        if isinstance(statement, ast.ImportFrom):
            meaning = str(statement.module), alias.name
            is_listed = libraries.is_fixed(*meaning) or libraries.is_changeable(*meaning)
            is_listed &= not statement.level
        else:
            meaning, is_listed = (alias.name, ""), alias.name in libraries.MODULES
        # In a class `A`, the name `__m` means `_A__m`. So a name like that could be used unseen.
        if name.startswith("_") or not is_listed:
            return False
        return name == "*" or self._imported.setdefault(name, meaning) == meaning

    def _reach_of(self, node: ast.AST) -> Reach:
        # Python hands its own objects to many special names, such as `__exit__` and `__builtins__`.
        if _is_special(bound := _name_bound_by(node)) and bound not in (*_PLAIN_METHODS, *_PLAIN_DATA):
            return Reach.UNKNOWN
        match node:
            case ast.Name(name, ast.Load()):
                return self._reach_of_name(node, name)
            # `x += y` hands `x` to a method of `y`, although the syntax tree says that it only stores to `x`.
            case ast.AugAssign(ast.Name(name) as target):
                return self._reach_of_name(target, name)
            # A case of the set may hand over what is imported, by its name. None names a `__future__`.
            case ast.ImportFrom(str(module), aliases) if module != "__future__":
                is_fixed = all(libraries.is_fixed(module, alias.name) for alias in aliases)
                return Reach.NOTHING if is_fixed else Reach.HOLDS_SHARED
            case ast.Attribute():
                return self._reach_of_attribute(node)
            case ast.ClassDef():
                # What is imported in a class becomes an attribute of that class.
                has_imports = any(isinstance(inner, ast.alias) for inner in ast.walk(node))
                return Reach.UNKNOWN if has_imports or _is_generic(node) else Reach.CHANGES_OBJECTS
            case ast.MatchClass(_, positional, _, named) if positional or named:
                return Reach.UNKNOWN  # such a pattern fetches attributes by name
        return Reach.HOLDS_SHARED if _is_generic(node) else Reach.NOTHING

    def _reach_of_name(self, node: ast.Name, name: str) -> Reach:
        if name in _PRYING_BUILTINS or (_is_special(name) and name not in _PLAIN_DATA):
            return Reach.UNKNOWN
        # With three arguments, `type` makes a class whose special methods need not show in the source.
        if name == "type" and not (
            self._has_one_argument(node) and self._is_only_looked_at(self._parents[node])
        ):
            return Reach.UNKNOWN
        # It is the only built-in class whose attributes can be assigned to.
        as_built_in = Reach.HOLDS_SHARED if name == "ExceptionGroup" else Reach.NOTHING
        if name not in self._imported:
            return as_built_in
        module, member = self._imported[name]
        match self._parents[node]:
            case _ if member:
                return as_built_in | self._reach_of_member(node, module, member)
            case ast.Attribute(_, member, ast.Load()) as attribute:
                return as_built_in | self._reach_of_member(attribute, module, member)
        return Reach.UNKNOWN  # The module itself is stored or passed on, as in `m = math`.

    def _reach_of_member(self, node: ast.AST, module: str, member: str) -> Reach:
        if libraries.is_fixed(module, member):
            return Reach.NOTHING
        # Its second argument would be filled with the private parts of what it copies.
        if member == "deepcopy" and not self._has_one_argument(node):
            return Reach.UNKNOWN
        return Reach.HOLDS_SHARED if libraries.is_changeable(module, member) else Reach.UNKNOWN

    def _reach_of_attribute(self, node: ast.Attribute) -> Reach:
        name, is_read = node.attr, isinstance(node.ctx, ast.Load)
        if name in _PRYING_ATTRIBUTES or (
            name in ("format", "format_map") and not _is_plain_format(node.value)
        ):
            return Reach.UNKNOWN
        if not _is_special(name):
            return Reach.NOTHING if is_read and not name.startswith("_") else Reach.CHANGES_OBJECTS
        if not is_read:
            return Reach.UNKNOWN
        if name in ("__name__", "__doc__") or (name == "__class__" and self._is_only_looked_at(node)):
            return Reach.NOTHING
        return Reach.CHANGES_OBJECTS if name in _PLAIN_METHODS else Reach.UNKNOWN

    def _has_one_argument(self, function: ast.AST) -> bool:
        match self._parents[function]:
            case ast.Call(called, [argument], []):
                return called is function and not isinstance(argument, ast.Starred)
        return False

    def _is_only_looked_at(self, cls: ast.AST) -> bool:
        """Whether an object's class, as `type(x)` gives it, cannot be kept. It may be `type` itself."""
        match self._parents[cls]:
            case ast.Attribute(attr="__name__") | ast.FormattedValue():
                return True
            case ast.Compare(_, operators):
                # `==` would hand it to the `__eq__` of one of the code's own classes.
                return not self._has_classes or all(
                    isinstance(each, ast.Is | ast.IsNot) for each in operators
                )
        return False


def _name_bound_by(node: ast.AST) -> str:
    match node:
        case ast.Name(name, ast.Store()):
            return name
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return node.name
        case ast.ExceptHandler(name=bound) | ast.MatchAs(name=bound) | ast.MatchStar(bound):
            return bound or ""
        case ast.MatchMapping(rest=bound):
            return bound or ""
    return ""


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _is_generic(node: ast.AST) -> bool:
    """`def first[T](items)` uses `typing` without importing it."""
    return bool(getattr(node, "type_params", None))


def _is_plain_format(node: ast.expr) -> bool:
    """A text in the source, with no field such as `{0.name}`, which can show any attribute of anything."""
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and _has_plain_fields(node.value)


def _has_plain_fields(template: str) -> bool:
    try:
        fields = [
            (field, form or "")
            for _, field, form, _ in string.Formatter().parse(template)
            if field is not None
        ]
        return all("." not in field and _has_plain_fields(form) for field, form in fields)
    except (ValueError, RecursionError):
        return False
