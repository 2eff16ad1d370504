"""Decides whether a set's test files can run again and again in one process.

A teacher's code is not out to do harm, so it may do more than an answer: patch, inspect and open files.
It must only keep to libraries that remember nothing, and `library_watch.py` sees that it undoes its patches.
"""

import ast
import sys
from collections.abc import Set
from functools import lru_cache

from collaudo.exam.reuse import libraries
from collaudo.exam.reuse.self_contained import tree_of

MODULES = libraries.MODULES | frozenset(
    {"pytest", "unittest", "gradescope_utils", "builtins", "contextlib", "importlib", "inspect", "types"}
    | {"ast", "io", "json", "numbers", "pathlib", "textwrap"}
)
# Many other members of these two change a setting of the whole process.
_ONLY_MEMBERS = {
    "os": {"path", "environ", "getenv", "getcwd", "chdir", "listdir", "remove", "sep", "linesep", "name"},
    "sys": {"path", "modules", "argv", "stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__"}
    | {"exit", "exc_info", "maxsize", "platform", "version_info", "getrecursionlimit", "setrecursionlimit"},
}
_RISKY_NAMES = frozenset(
    {"exec", "eval"}  # these may run the answer among the test's own names
    | {"start"}  # a patch that is started by hand need not be stopped
    | {"reconfigure"}  # of a standard stream
)


def leaves_no_trace(source: bytes, own_modules: Set[str]) -> bool:
    """`own_modules` names the set's and the student's, which are loaded anew for each answer."""
    imported = _imports_if_harmless(source)
    return imported is not None and imported <= MODULES | own_modules


@lru_cache(maxsize=64)
def _imports_if_harmless(source: bytes) -> frozenset[str] | None:
    """The top-level packages that the code imports. None if something else in it may leave a trace."""
    if not (tree := tree_of(source)):
        return None
    nodes = list(ast.walk(tree))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [str(node.module) for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    return frozenset(name.partition(".")[0] for name in names) if all(map(_is_harmless, nodes)) else None


def _is_harmless(node: ast.AST) -> bool:
    match node:
        case ast.Import(aliases):
            return not any(alias.asname and alias.name in _ONLY_MEMBERS for alias in aliases)
        case ast.ImportFrom(str(module), aliases, 0) if module in _ONLY_MEMBERS:
            return all(alias.name in _ONLY_MEMBERS[module] for alias in aliases)
        case ast.Attribute(ast.Name(module), member) if module in _ONLY_MEMBERS:
            return member in _ONLY_MEMBERS[module]
        case ast.Name(name) | ast.Attribute(attr=name):
            return name not in _RISKY_NAMES
    return True


def is_taken(module: str) -> bool:
    """A file of this name would hide a library from a new process, but not from one that has imported it."""
    return module in sys.stdlib_module_names or module in sys.modules
