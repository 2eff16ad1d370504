"""Compiles code so that its sets come in another order, and its hashes and addresses differ.

Another hash seed alone would leave a set of two in the same order every other time.
"""

import ast
from collections.abc import Iterator
from functools import cache
from types import CodeType
from typing import Any

from collaudo.generate.replay.environment import counted
from collaudo.measure.instrument import compiling

_SET_MAKERS = ("set", "frozenset", "union", "intersection", "difference", "symmetric_difference", "copy")
_READERS = ("list", "tuple", "iter", "enumerate", "join", "min", "max", "sorted", "extend")
_SET_OPERATORS = (ast.BitOr, ast.BitAnd, ast.BitXor, ast.Sub)


class _AnySet(type):
    def __instancecheck__(cls, instance: Any) -> bool:
        return isinstance(instance, _REAL[cls]) if cls in _REAL else super().__instancecheck__(instance)


def _reordered(members: list[Any]) -> Iterator[Any]:
    if not Shuffled.salt or (Shuffled.spares_numbers and all(map(_has_fixed_hash, members))):
        return iter(members)
    Shuffled.reorderings += len(members) > 1
    return reversed(members) if Shuffled.salt == 1 else iter(sorted(members, key=_mixed))


def _mixed(value: Any) -> int:
    return hash(f"{Shuffled.salt} {hash(value)}")


class _Frozen(frozenset[Any], metaclass=_AnySet):
    def __iter__(self) -> Iterator[Any]:
        return _reordered(list(frozenset.__iter__(self)))

    def __repr__(self) -> str:
        return f"frozenset({{{', '.join(map(repr, self))}}})" if self else "frozenset()"


class Shuffled(set[Any], metaclass=_AnySet):
    """A set in another order, as another hash seed would give. With the `salt` 1, it is the reverse."""

    salt = reorderings = 0
    spares_numbers = True  # They hash alike under every seed.

    def __iter__(self) -> Iterator[Any]:
        return _reordered(list(set.__iter__(self)))

    def pop(self) -> Any:
        for member in self:
            self.remove(member)
            return member
        return super().pop()

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"


def _has_fixed_hash(value: Any) -> bool:
    return type(value) in (int, float, bool) or (type(value) is tuple and all(map(_has_fixed_hash, value)))


def _hash(value: Any) -> int:
    return hash(value) if _has_fixed_hash(value) else counted(_mixed)(value)


def _id(value: Any) -> int:
    return abs(_mixed(id(value)))


_REAL: dict[type, type] = {Shuffled: set, _Frozen: frozenset}
_STANDING = {id(hash): _hash, id(id): _id, id(Shuffled): set, id(_Frozen): frozenset}


def shuffled(value: Any) -> Any:
    if type(value) is set:
        return Shuffled(value)
    return _Frozen(value) if type(value) is frozenset else _STANDING.get(id(value), value)


class _Shuffler(ast.NodeTransformer):
    """Passes every set that an expression makes, and the functions `hash` and `id`, through `shuffled`."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern) or (isinstance(node, ast.FunctionDef) and node.name == "__hash__"):
            return node
        self.generic_visit(node)
        match node:
            case ast.For() | ast.comprehension():  # a set that a library made is shuffled where it is read
                node.iter = _through_shuffled(node.iter)
            case ast.Set() | ast.SetComp():
                return _through_shuffled(node)
            case ast.BinOp(_, operator) if isinstance(operator, _SET_OPERATORS):
                return _through_shuffled(node)
            case ast.Call(ast.Name(called) | ast.Attribute(_, called), arguments):
                if called in ("hash", "id"):
                    node.func = _through_shuffled(node.func)
                elif called in _READERS:
                    node.args = list(map(_through_shuffled, arguments))
                elif called == "defaultdict" and arguments and ast.unparse(arguments[0]) == "set":
                    arguments[0] = ast.copy_location(ast.Name("__Shuffled__", ast.Load()), node)
                elif called in (*_SET_MAKERS, "type"):
                    return _through_shuffled(node)
        return node


def _through_shuffled(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Starred):
        return node
    function = ast.copy_location(ast.Name("__shuffled__", ast.Load()), node)
    return ast.copy_location(ast.Call(function, [node], []), node)


SHUFFLING = {"__shuffled__": shuffled, "__Shuffled__": Shuffled}


@cache
def compile_shuffling(source: str | bytes, path: str) -> CodeType:
    """The code needs `SHUFFLING` among its built-ins."""
    with compiling(path):
        return compile(_Shuffler().visit(ast.parse(source, path)), path, "exec", dont_inherit=True)
