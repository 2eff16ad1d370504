"""No file outside `adapters/` reaches for another library's private parts."""

import ast
from pathlib import Path

import pytest

import collaudo

PACKAGE = Path(collaudo.__file__).parent

# Private, although no part of their name begins with an underscore.
PRIVATE_MODULES = ("hypothesis.internal.", "mutmut.", "libcst.", "coverage.parser.", "coverage.config.")
# Python's documentation describes these, underscore and all.
DOCUMENTED = {
    "_thread", "_exit", "_getframe", "_current_frames",
    "_asdict", "_fields", "_field_defaults", "_make", "_replace", "_name_", "_value_",
}  # fmt: skip


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in DOCUMENTED


def is_private_import(name):
    if name.startswith("collaudo."):
        return False
    return f"{name}.".startswith(PRIVATE_MODULES) or any(map(is_private, name.split(".")))


def is_self(node):
    return isinstance(node, ast.Name) and node.id in ("self", "cls")


def own_attributes(tree):
    """The names that this file gives to its methods and to attributes of its classes."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.Name(name, ast.Store()):
                yield name
            case ast.Attribute(owner, name) if is_self(owner):
                yield name


def imported_names(node):
    match node:
        case ast.Import(aliases):
            return [alias.name for alias in aliases]
        case ast.ImportFrom(module, aliases):
            return [f"{module}.{alias.name}" for alias in aliases]
        case ast.Call(ast.Attribute(attr="import_module"), [ast.Constant(str(module))]):
            return [module]
    return []


def attribute_name(node):
    match node:
        case ast.Attribute(owner, name) if not is_self(owner):
            return name
        case ast.Call(ast.Name("getattr" | "hasattr" | "setattr"), [_, ast.Constant(str(name)), *_]):
            return name
    return ""


def private_uses(tree, ours):
    for node in ast.walk(tree):
        for name in imported_names(node):
            if is_private_import(name):
                yield node.lineno, name
        if is_private(name := attribute_name(node)) and name not in ours:
            yield node.lineno, name


def test_private_parts_are_used_only_in_adapters():
    trees = {
        path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes())
        for path in PACKAGE.rglob("*.py")
        if path.parent != PACKAGE / "adapters"
    }
    ours = {name: set(own_attributes(tree)) for name, tree in trees.items()}
    found = []
    for name, tree in trees.items():
        # A file may use the private attributes of the classes of its own package.
        package = name.partition("/")[0]
        nearby = set().union(*(ours[other] for other in ours if other.startswith(package)))
        found += [f"{name}:{line} uses {used}" for line, used in private_uses(tree, nearby)]
    assert not found, "Move these into collaudo/adapters:\n" + "\n".join(found)


@pytest.mark.parametrize(
    "line",
    [
        "import _pytest.config",
        "from importlib import _bootstrap_external",
        "from hypothesis.internal import charmap",
        "import mutmut",
        "importlib.import_module('re._parser')",
        "random._inst.seed()",
        "getattr(cls, '_is_protocol', False)",
    ],
)
def test_each_way_of_reaching_is_noticed(line):
    assert len(list(private_uses(ast.parse(line), ours=set()))) == 1


def test_the_package_itself_imports_nothing():
    tree = ast.parse((PACKAGE / "adapters" / "__init__.py").read_bytes())
    assert not any(map(imported_names, ast.walk(tree)))
