"""A case's arguments in a form that the answer's process can build without seeing the set."""

import ast
import builtins
import marshal
from collections.abc import Iterable
from typing import Any

from collaudo.exam.messages import CaseCall, depth
from collaudo.exam.names import bound_names, imported_modules, needed_statements
from collaudo.exam.outline import Mistake
from collaudo.exam.reading.folder import Role
from collaudo.exam.reading.structure import MAX_NESTING
from collaudo.exam.running.calling import GIVEN
from collaudo.exam.running.sml_basis import spelling
from collaudo.exam.teacher.scope import Constructor, SetScope, compiled
from collaudo.values import Kind, Unwritable, freeze, imports, to_source
from collaudo.values.library import CONSTRUCTORS

_REFERENCES = set(Role.SOLUTION.names)


def portable(scope: SetScope, source: str, function: str) -> str:
    """Data that comes from the set's own modules is written out, so that each case gets a copy."""
    _, names = compiled(source)
    meanings = {name: scope.meaning(name, function) for name in names}
    if not any(
        n in scope.extra or n in _REFERENCES or type(m) in (list, dict, set) for n, m in meanings.items()
    ):
        return source
    try:
        return written(scope, scope.evaluate(source))
    except Unwritable:
        return source


def written(scope: SetScope, live: Any) -> str:
    """Source that builds this value in the answer's process. Raises Unwritable if none can."""
    value = freeze(live)
    for part in value.walk():
        is_private = part.kind >= Kind.CALL and part.module in Role.EXTRA.names
        if (
            is_private
            or part.kind is Kind.ITERATOR
            or (part.kind is Kind.NAME and not isinstance(scope.shared.get(part.text), type))
        ):
            raise Unwritable(part)
    if depth(value) > MAX_NESTING:
        raise Unwritable(value)
    source = to_source(value)
    for module, name in sorted(imports(value) & CONSTRUCTORS.keys()):
        source = f"(lambda {name}: {source})(__import__({module!r}).{name})"
    return source


def tuple_of(sources: Iterable[str]) -> str:
    return f"({''.join(f'{source}, ' for source in sources)})"


def call_of(scope: SetScope, source: str) -> CaseCall:
    """Compiles a tuple of arguments, with the names and the helpers from `extra.py` that it needs."""
    code, read = compiled(source)
    names = set(read)
    helpers = ""
    if private := names & scope.extra.keys():
        statements, used = needed_statements(scope.trees[Role.EXTRA], private)
        names |= used | (imported_modules(statements) & _REFERENCES)
        # The exam's types must be the answer's own, so they are looked up and not imported.
        statements = [
            each for each in statements if not (isinstance(each, ast.ImportFrom) and each.module == "stub")
        ]
        names = {name for name in names - bound_names(statements) if name in scope.namespace}
        helpers = "\n".join(map(ast.unparse, statements))
    if names & _REFERENCES:
        raise Mistake(
            "An argument would show the reference solution to the answer. Define it in ekstra.py instead."
        )
    theirs = [
        name for name in sorted(names) if name in scope.stub or not (name in GIVEN or hasattr(builtins, name))
    ]
    for name in theirs:
        if not spelling(name).isidentifier() and isinstance(scope.meaning(name), Constructor):
            raise Mistake(
                "Python has no name like {name}. Define it in stub.py, through globals().",
                name=spelling(name),
            )
    return CaseCall(marshal.dumps(code), tuple(theirs), helpers)
