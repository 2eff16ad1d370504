"""Finds the constructs that a set can forbid or require in a student's code, without running it."""

import ast
import builtins
import re
from collections.abc import Iterator
from typing import NamedTuple

from collaudo.exam.outline import Mistake

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
_SYNTAX: dict[str, tuple[type[ast.AST], ...]] = {
    "loop": (ast.For, ast.AsyncFor, ast.While, *_COMPREHENSIONS),
    "for": (ast.For, ast.AsyncFor),
    "while": (ast.While,),
    "comprehension": _COMPREHENSIONS,
    "if": (ast.If, ast.IfExp),
    "def": _FUNCTIONS,
    "import": (ast.Import, ast.ImportFrom),
    "yield": (ast.Yield, ast.YieldFrom),
    "lambda": (ast.Lambda,),
    "try": (ast.Try,),
    "with": (ast.With,),
    "match": (ast.Match,),
    "global": (ast.Global,),
    "break": (ast.Break,),
    "continue": (ast.Continue,),
    "class": (ast.ClassDef,),
    "assignment": (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.NamedExpr),
    "slicing": (ast.Slice,),
}
_OPERATORS: dict[str, tuple[type[ast.AST], ...]] = {
    "+": (ast.Add,),
    "-": (ast.Sub,),
    "*": (ast.Mult,),
    "/": (ast.Div,),
    "//": (ast.FloorDiv,),
    "%": (ast.Mod,),
    "**": (ast.Pow,),
    "in": (ast.In, ast.NotIn),
}
_DANISH = {
    "løkke": "loop",
    "loekke": "loop",
    "rekursion": "recursion",
    "loops": "loop",
    "tildeling": "assignment",
}
_NAME = re.compile(r"(import )?\.?[^\W\d]\w*(\.[^\W\d]\w*)*")
# With these, code can use a name that does not stand in it.
_DYNAMIC = {"eval", "exec", "__import__", "__builtins__", "importlib.import_module", "getattr"}


class Sighting(NamedTuple):
    node: ast.AST
    is_certain: bool = True
    recursive_function: ast.AST | None = None

    @property
    def line(self) -> int:
        return getattr(self.node, "lineno", 0)


class _Call(NamedTuple):
    called: str
    node: ast.AST
    is_certain: bool


def constructs_in(text: str) -> list[str]:
    """Reads what follows `forbid` or `require`."""
    items = [" ".join(item.strip(" \n\"'").removesuffix("()").split()) for item in text.split(",")]
    for item in items:
        if not _NAME.fullmatch(item) and item not in _OPERATORS:
            raise Mistake(
                "'{text}' is no construct. List some with commas, as in: sorted, .sort, import math, loop.",
                text=item[:60],
            )
    return [_DANISH.get(item, item) for item in items]


class StudentCode:
    """Some of the statements of one module."""

    def __init__(self, tree: ast.Module, statements: list[ast.stmt]) -> None:
        self.statements = statements
        self._nodes = [node for statement in statements for node in ast.walk(statement)]
        self._imported: dict[str, str] = {}  # the dotted name that each imported name stands for
        self._starred: list[str] = []
        for node in ast.walk(tree):
            self._note_import(node)
        self._own = {node.name for node in ast.walk(tree) if isinstance(node, (*_FUNCTIONS, ast.ClassDef))}
        outermost = _bound_in(tree.body)
        self._uses = [use for statement in statements for use in self._outside_names(statement, outermost)]

    def sightings(self, construct: str) -> list[Sighting]:
        """The certain ones first."""
        found = list(self._sightings(construct))
        if construct not in (*_SYNTAX, *_OPERATORS, "recursion"):
            found += [Sighting(node, False) for name, node in self._uses if name in _DYNAMIC]
        return sorted(found, key=lambda each: (not each.is_certain, each.line))

    def _sightings(self, construct: str) -> Iterator[Sighting]:
        if construct in _SYNTAX:
            kinds = _SYNTAX[construct]
            yield from (Sighting(node) for node in self._nodes if isinstance(node, kinds))
        elif construct in _OPERATORS:
            for node in self._nodes:
                if any(isinstance(part, _OPERATORS[construct]) for part in ast.iter_child_nodes(node)):
                    yield Sighting(node)
        elif construct == "recursion":
            yield from self._recursion()
        elif construct.startswith("import "):
            module = construct.removeprefix("import ") + "."
            for node in self._nodes:
                if isinstance(node, ast.Import | ast.ImportFrom):
                    package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                    if any(f"{package}{alias.name}.".startswith(module) for alias in node.names):
                        yield Sighting(node)
            yield from (Sighting(node) for name, node in self._uses if self._is_starred(name, module))
        else:
            yield from self._name(construct)

    def _is_starred(self, name: str, module: str) -> bool:
        """A name that nothing else defines comes from the `import *`."""
        is_known = hasattr(builtins, name) or name.partition(".")[0] in self._imported.values() or "." in name
        return module[:-1] in self._starred and not is_known

    def _name(self, construct: str) -> Iterator[Sighting]:
        is_bare = "." not in construct and not hasattr(builtins, construct)
        for name, node in self._uses:
            meanings = [name, *(f"{module}.{name}" for module in self._starred)]
            if construct in meanings or (is_bare and construct in name.split(".")):
                yield Sighting(node)
        if construct.startswith(".") or is_bare:
            method = construct.removeprefix(".")
            for node in self._nodes:
                # A method of that name in the student's own class may be the one that is meant.
                if isinstance(node, ast.Attribute) and node.attr == method and not _is_on_self(node):
                    yield Sighting(node, method not in self._own)
                elif is_bare and isinstance(node, ast.Name) and node.id == method and method in self._own:
                    yield Sighting(node)

    def _recursion(self) -> Iterator[Sighting]:
        """`self.left.size()` in `size` may be recursion, and `self.items.append(x)` in `append` is not."""
        functions: list[tuple[str, ast.AST]] = []
        methods = {id(each) for n in self._nodes if isinstance(n, ast.ClassDef) for each in n.body}
        for node in self._nodes:
            match node:
                case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                    functions.append((f".{name}" if id(node) in methods else name, node))
                case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                    functions.append((name, function))
        calls: dict[str, list[_Call]] = {}
        for name, definition in functions:
            calls.setdefault(name, []).extend(_calls_in(definition))
        for name, definition in functions:
            for called, node, is_certain in _calls_in(definition):
                if _reaches(calls, called, name, only_certain=False):
                    is_certain = is_certain and _reaches(calls, called, name, only_certain=True)
                    yield Sighting(node, is_certain, definition)

    def _note_import(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    first = alias.name.partition(".")[0]
                    self._imported[alias.asname or first] = alias.name if alias.asname else first
            case ast.ImportFrom(str(module), [ast.alias("*")]):
                self._starred.append(module)
            case ast.ImportFrom(str(module), aliases):
                self._imported |= {alias.asname or alias.name: f"{module}.{alias.name}" for alias in aliases}

    def _outside_names(self, top: ast.AST, outermost: set[str]) -> Iterator[tuple[str, ast.AST]]:
        """The built-in and imported things that are used. A variable called `sum` is not one."""
        waiting = [(top, outermost)]
        while waiting:
            node, bound = waiting.pop()
            first, *members = _dotted(node)
            if first and first not in bound:
                name = ".".join([self._imported.get(first, first), *members])
                yield name.removeprefix("builtins."), node
            inner: list[ast.AST] = []
            if isinstance(node, (*_FUNCTIONS, ast.Lambda)):
                inner = [*node.body] if isinstance(node.body, list) else [node.body]
                parameters = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
                local = bound | parameters | _bound_in(inner)
                waiting += [(each, local) for each in inner]
            waiting += [(child, bound) for child in ast.iter_child_nodes(node) if child not in inner]


def _dotted(node: ast.AST) -> list[str]:
    """The parts of `a.b.c`, where that is read. Otherwise the first is empty."""
    members: list[str] = []
    while isinstance(node, ast.Attribute):
        members, node = [node.attr, *members], node.value
    return [node.id, *members] if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) else [""]


def _bound_in(body: list[ast.stmt] | list[ast.AST]) -> set[str]:
    """The names that one scope defines, other than by importing or by `sorted = sorted`."""
    bound: set[str] = set()
    waiting: list[ast.AST] = list(body)
    while waiting:
        match node := waiting.pop():
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                bound.add(name)
            case ast.Name(name, ast.Store()):
                bound.add(name)
            case ast.Assign([ast.Name(name)], ast.Name(same) | ast.Call(ast.Name(same))) if name == same:
                pass
            case _:
                waiting += ast.iter_child_nodes(node)
    return bound


def _is_on_self(node: ast.Attribute) -> bool:
    return isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")


def _calls_in(function: ast.AST) -> Iterator[_Call]:
    """A function that is passed on, as in `map(flatten, parts)`, is called too."""
    variables = {each.arg for each in ast.walk(function) if isinstance(each, ast.arg)}
    variables |= {
        n.id for n in ast.walk(function) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    }
    # In `fib.calls += 1`, the function only holds a value.
    owners = {node.value for node in ast.walk(function) if isinstance(node, ast.Attribute)}
    for node in ast.walk(function):
        match node:
            case ast.Name(name, ast.Load()) if name not in variables and node not in owners:
                yield _Call(name, node, True)
            case ast.Call(ast.Attribute(owner, name) as method) if _dotted(getattr(owner, "func", owner)) != [
                "super"
            ]:
                is_common = any(hasattr(kind, name) for kind in (list, dict, set, str, int))
                yield _Call(f".{name}", node, _is_on_self(method) or not is_common)


def _reaches(calls: dict[str, list[_Call]], start: str, goal: str, only_certain: bool) -> bool:
    reached = [start]
    for name in reached:
        made = {called for called, _, is_certain in calls.get(name, ()) if is_certain or not only_certain}
        reached += sorted(made.intersection(calls).difference(reached))
    return goal in reached
