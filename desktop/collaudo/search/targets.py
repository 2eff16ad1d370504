"""Lists the functions, classes and methods of a file that can be tested, without running it."""

import ast
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.measure.instrument import compiling, require_short
from collaudo.measure.plan import Branch, Plan, Region
from collaudo.sandbox import call_in_python
from collaudo.search.study.operators import NEVER_CALLED


class Target(Struct, frozen=True):
    name: str
    """`function`, `Class` (which stands for its constructor and its methods) or `Class.method`."""
    line: int
    private: bool
    """It is tested through its callers, unless it is asked for by name."""


def targets(module: Path) -> list[Target]:
    """Everything that the file defines, in order. Raises `CollaudoError` if it cannot be parsed."""
    require_short(source := read_source(module), module)
    return call_in_python(targets_in, (source, str(module)))


def targets_in(file: tuple[str, str]) -> list[Target]:
    """`file` is the source and its path."""
    with compiling(file[1]):
        tree = ast.parse(*file)
    classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
    used = {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(tree)}
    # The objects of a private class are public if they are handed out.
    for node in ast.walk(tree):
        if isinstance(node, ast.Return) and isinstance(node.value, ast.Call):
            used -= {getattr(node.value.func, "id", "")} & classes
    found = {target.name: target for target in _defined(tree.body, "", used, False)}
    for name in found.keys() & _inherited(tree, found):
        found[name] = replace(found[name], private=False)
    if all(target.private for target in found.values()):  # there is no caller to test them through
        return [replace(target, private=False) for target in found.values()]
    return list(found.values())


def chosen(module: Path, only: Iterable[str]) -> tuple[str, ...]:
    """The names to test: those that `only` stands for or, if it is empty, all that are not private.

    `["Account"]` gives the class and its public methods, and `["deposit"]` gives `Account.deposit`.
    """
    everything = targets(module)
    names = [target.name for target in everything]
    wanted = {full_name for name in only for full_name in _full_names(name, names, module)}
    if not everything:
        raise CollaudoError(tr("{path} has no functions or classes to test.", path=module))
    if not wanted:
        return tuple(target.name for target in everything if not target.private)
    # A class stands for all its methods, unless some of them are named too.
    whole_classes = tuple(
        f"{name}." for name in wanted if not any(other.startswith(f"{name}.") for other in wanted)
    )
    return tuple(
        target.name
        for target in everything
        if target.name in wanted or (not target.private and target.name.startswith(whole_classes))
    )


def goals_by_function(plan: Plan) -> dict[str, set[int]]:
    """The blocks and branches of each function, with those of the functions inside it."""
    goals: dict[str, set[int]] = {}
    parts: list[Region | Branch] = [*plan.regions, *plan.branches]
    for part in parts:
        goals.setdefault(part.function.partition(".<")[0], set()).add(part.goal)
    return goals


def _full_names(given: str, names: list[str], module: Path) -> list[str]:
    """What a name that the user gave stands for. Raises `CollaudoError` if that is nothing."""
    name = f"{given}".removesuffix(".__init__")
    if name in names:
        return [name]
    if methods := [one for one in names if one.endswith(f".{name}")]:
        return methods
    raise CollaudoError(
        tr(
            "{path} has no function, class or method named {name}. It has: {names}.",
            path=module,
            name=name,
            names=suggestions(name, names),
        )
    )


def _inherited(tree: ast.Module, found: dict[str, Target]) -> Iterator[str]:
    """The public methods that public classes have from their bases, which may be private."""
    bases: set[str] = set()
    for node in reversed(tree.body):
        if isinstance(node, ast.ClassDef) and (node.name in bases or not found[node.name].private):
            bases.update(ast.unparse(base).partition("[")[0] for base in node.bases)
            for member in node.body:
                if (
                    isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef)
                    and not re.match("_(?!_.*__$)", member.name)
                    and {"staticmethod", "classmethod"}.isdisjoint(map(ast.unparse, member.decorator_list))
                ):
                    yield f"{node.name}.{member.name}"


def _defined(body: list[ast.stmt], prefix: str, used: set[str | None], hidden: bool) -> Iterator[Target]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            private = hidden or (
                node.name.startswith("_") and not node.name.endswith("__") and node.name in used
            )
            if node.name not in NEVER_CALLED:
                yield Target(prefix + node.name, node.lineno, private)
            if isinstance(node, ast.ClassDef):
                yield from _defined(node.body, f"{prefix}{node.name}.", used, private)
        elif isinstance(node, ast.Try) or (
            isinstance(node, ast.If) and "__main__" not in ast.unparse(node.test)
        ):
            yield from _defined(node.body + node.orelse, prefix, used, hidden)


def suggestions(name: str, names: list[str]) -> str:
    """The names to suggest for a misspelt one, separated by commas: the closest, or else the first few."""
    return ", ".join(get_close_matches(name, names) or names[:12]) or "–"
