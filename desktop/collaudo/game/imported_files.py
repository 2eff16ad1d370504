"""The Python files that a module imports from its own folder, found without running it."""

import ast
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.game.library import parse_module


def with_imports(
    modules: Iterable[Path], root: Path, ignored: Collection[str] = ()
) -> dict[Path, ast.Module]:
    """The syntax trees of `modules`, of what they import from under `root`, and so on.

    `ignored` are top-level names that mean something else than a file there, as `answer` does in a set.
    """
    trees: dict[Path, ast.Module] = {}
    waiting = list(modules)
    while waiting:
        file = waiting.pop()
        if file in trees:
            continue
        trees[file] = syntax_tree(file)
        package = file.parent.relative_to(root).parts if file.is_relative_to(root) else ()
        for dotted_name in [package, *imported_names(trees[file], package)]:
            if dotted_name and dotted_name[0] not in ignored:
                waiting += files_run_by(dotted_name, root)
    return trees


def syntax_tree(file: Path) -> ast.Module:
    """An empty tree for a file that is not valid Python. Running it will report that."""
    try:
        return parse_module(file)
    except CollaudoError:
        return ast.Module([], [])


def imported_names(tree: ast.Module, package: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """Each dotted name that is imported: `from shop.cart import add` gives ("shop", "cart", "add")."""
    for node in ast.walk(tree):
        match node:
            case ast.Import(aliases):
                yield from (tuple(alias.name.split(".")) for alias in aliases)
            case ast.ImportFrom(module, aliases, level):
                start = package[: max(0, len(package) + 1 - level)] if level else ()
                middle = module.split(".") if module else []
                yield from ((*start, *middle, alias.name) for alias in aliases)
            case ast.Call(
                ast.Name("__import__" | "import_module") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(name)), *_],
            ) if all(part.isidentifier() for part in name.split(".")):
                yield tuple(name.split("."))


def files_run_by(dotted_name: tuple[str, ...], root: Path) -> Iterator[Path]:
    folder = root
    for part in dotted_name:
        candidates = folder / part / "__init__.py", folder / f"{part}.py"
        # Of a package and a module with one name, Python imports the package.
        yield from [file for file in candidates if file.is_file()][:1]
        folder /= part
