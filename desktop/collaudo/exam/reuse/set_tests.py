"""Decides whether a set's test files can run again and again in one process.

A teacher's code is not out to do harm, so it may do more than an answer: patch, inspect and open files.
It must only keep to libraries that remember nothing, and undo its patches.
"""

import ast
import importlib
import sys
from collections.abc import Set
from functools import lru_cache

from collaudo.exam.reuse import libraries
from collaudo.exam.reuse.self_contained import tree_of

_FOR_TESTING = frozenset(
    {"pytest", "unittest", "gradescope_utils", "builtins", "contextlib", "importlib", "inspect", "types"}
    | {"ast", "csv", "io", "json", "numbers", "pathlib", "textwrap"}
)
_OFTEN_PATCHED = "io", "os.path", "pathlib"
_RISKY_NAMES = frozenset(
    {"exec", "eval"}  # these may run the answer among the test's own names
    | {"start"}  # a patch that is started by hand need not be stopped
)


@lru_cache(maxsize=64)
def leaves_no_trace(source: bytes, own_modules: Set[str]) -> bool:
    """`own_modules` names the set's and the student's, which are loaded anew for each answer."""
    if not (tree := tree_of(source)):
        return False
    known = libraries.MODULES | _FOR_TESTING | own_modules
    for node in ast.walk(tree):
        match node:
            case ast.Import(aliases) if any(alias.name.partition(".")[0] not in known for alias in aliases):
                return False
            case ast.ImportFrom(str(module), _, 0) if module.partition(".")[0] not in known:
                return False
            case ast.Name(name) | ast.Attribute(attr=name) if name in _RISKY_NAMES:
                return False
    return True


class LibraryWatch:
    """Notices a lasting change to a library, such as a test's `random.randint = lambda a, b: 4`."""

    def __init__(self) -> None:
        modules = map(importlib.import_module, (*libraries.MODULES, *_OFTEN_PATCHED))
        self._saved = [(vars(module), dict(vars(module))) for module in modules]

    def finds_no_change(self) -> bool:
        return all(names.get(name) is value for names, saved in self._saved for name, value in saved.items())


def is_taken(module: str) -> bool:
    """A file of this name would hide a library from a new process, but not from one that has imported it."""
    return module in sys.stdlib_module_names or module in sys.modules
