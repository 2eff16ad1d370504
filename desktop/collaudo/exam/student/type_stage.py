"""Checks that a function exists, is more than its stub and has the right signature: IPTest's type stage."""

import ast
import unicodedata
from collections.abc import Iterable
from types import FunctionType
from typing import Any

from collaudo.exam.messages import Declared, FunctionSpec, Loaded
from collaudo.exam.running.signatures import arity
from collaudo.exam.running.statements import ANSWER_MODULE, DEFINITIONS, fingerprint, is_blank
from collaudo.exam.student.loading import Loader

_ABSENT = object()


def admit(loader: Loader, spec: FunctionSpec, tested: Iterable[str]) -> tuple[Any, Loaded]:
    """The function, and why its cases are not to be run if they are not."""
    namespace = vars(loader.module)
    untouched = [name for name, stub in spec.to_write.items() if _is_untouched(loader, name, stub)]
    if untouched and len(untouched) == len(spec.to_write):
        absent = [name for name in untouched if name not in namespace]
        return None, _absent(loader, absent[0], tested) if absent else Loaded(status="omitted")
    first, *members = spec.name.split(".")
    function = (loader.wrappers() if spec.is_wrapper else namespace).get(first, _ABSENT)
    for member in members:
        function = getattr(function, member, _ABSENT)
    if function is _ABSENT:
        return None, _absent(loader, spec.name, tested)
    if not callable(function):
        return None, Loaded(status="wrong_type", remark="not_callable", name=spec.name)
    if not spec.declared:
        return function, Loaded()
    return function, _compared(function, spec.name, spec.declared)


def _is_untouched(loader: Loader, name: str, stub: str) -> bool:
    value = vars(loader.module).get(name, _ABSENT)
    if value is _ABSENT or getattr(value, "__module__", None) == "stub":
        return True
    node = loader.definitions.get(name)
    if not node or getattr(value, "__name__", name) != name or _is_from_elsewhere(value, node):
        return False
    if isinstance(node, ast.ClassDef):
        return not node.bases and fingerprint(node) == stub
    return is_blank(node) or bool(stub and fingerprint(node) == stub)


def _is_from_elsewhere(value: object, node: ast.stmt) -> bool:
    """The stub's definition is still there, but an import or a definition in a block has replaced it."""
    if getattr(value, "__module__", ANSWER_MODULE) != ANSWER_MODULE:
        return True
    return isinstance(value, FunctionType) and value.__code__.co_firstlineno > (node.end_lineno or 0)


def _absent(loader: Loader, name: str, tested: Iterable[str]) -> Loaded:
    from difflib import get_close_matches  # most answers never come here

    def plain(word: str) -> str:
        word = word.casefold().replace("_", "").replace("æ", "ae").replace("ø", "oe").replace("å", "aa")
        return unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()

    if not name.replace(".", "").isidentifier():
        return Loaded(status="omitted", remark="symbolic", name=name)
    for node in ast.walk(loader.tree):
        if isinstance(node, DEFINITIONS) and node.name == name:
            return Loaded(status="omitted", remark="buried", name=name, found=str(node.lineno))
    others = {plain(n): n for n, value in vars(loader.module).items() if callable(value) and n not in tested}
    if close := get_close_matches(plain(name), others, 1, 0.75):
        return Loaded(status="omitted", remark="near_miss", name=name, found=others[close[0]])
    return Loaded(status="omitted")


def _compared(function: Any, name: str, declared: Declared) -> Loaded:
    """Whether its parameters fit the stub's. Its annotations do not count, since Python ignores them too."""
    if hasattr(function, "__wrapped__"):
        return Loaded()  # a decorator may supply arguments and change the result, so only the calls can tell
    takes = arity(function)
    if takes.least > declared.arity.most or takes.most < declared.arity.least:
        return Loaded(status="wrong_type", remark="parameters", name=name, found=str(declared.arity.least))
    return Loaded()
