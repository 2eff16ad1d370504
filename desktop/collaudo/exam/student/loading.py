"""An answer's module, made afresh whenever it is asked for, whatever surrounds its functions."""

import ast
import builtins
import functools
import importlib
import sys
from collections import defaultdict
from collections.abc import Callable
from types import ModuleType
from typing import Any

from collaudo.exam.messages import AnswerRequest, CaseEnding, CaseOutcome
from collaudo.exam.running.calling import find
from collaudo.exam.running.statements import (
    ANSWER_MODULE,
    DEFINITIONS,
    Modules,
    TopLevelStatement,
    new_module,
    run_leniently,
    statements,
)
from collaudo.exam.running.wrappers import wrappers_over
from collaudo.exam.student.endless import add_probes

_CALL = "()"
_OWN = f"{ANSWER_MODULE}_"  # begins the names of the student's other modules
_import = builtins.__import__

# Runs one statement in a namespace, and says what there is to say about it.
Run = Callable[[int, TopLevelStatement, dict[str, Any]], CaseOutcome | None]


class Loader:
    def __init__(self, sit: AnswerRequest) -> None:
        """Raises SyntaxError."""
        self._sit = sit
        self.tree = ast.parse(sit.answer.source, sit.answer.file)
        if "while" in sit.answer.source:
            add_probes(self.tree.body)
        self._statements = statements(self.tree, sit.answer.file)
        self.definitions = {node.name: node for node in self.tree.body if isinstance(node, DEFINITIONS)}
        self._others = {_OWN + name: source for name, source in sit.answer.modules.items()}
        if sit.public.stub:
            self._others.pop(f"{_OWN}stub", None)
            self._others["stub"] = sit.public.stub
        sys.meta_path.append(Modules(dict.fromkeys(self._others, self._fill)))
        if sit.answer.modules:
            vars(builtins).update(__import__=self._import)
        self._imported: set[str] = set()
        self.module = ModuleType(ANSWER_MODULE)

    def load(self, run: Run) -> list[CaseOutcome]:
        """Returns the notes on its statements."""
        while self._imported:
            sys.modules.pop(self._imported.pop(), None)
        self.module = new_module(ANSWER_MODULE, self._sit.answer.file)
        namespace = vars(self.module)
        notes = []
        for number, statement in enumerate(self._statements):
            line = statement.node.lineno
            # Printing a result only shows it off, and the call could hang or leave something behind.
            if statement.is_print and not self._sit.public.functions.isdisjoint(statement.code.co_names):
                notes.append(CaseOutcome(CaseEnding.PRINTED, line=line))
            elif _is_plain_def(statement.node):
                exec(statement.code, namespace)
            elif number not in self._sit.left_out:
                at_risk = self._at_risk(statement, namespace)
                if note := run(number, statement, namespace):
                    notes.append(note)
                for name, meaning in at_risk.items():
                    if not _is_code(namespace.get(name, meaning)) and self._is_needed(name, meaning):
                        namespace[name] = meaning
                        notes.append(CaseOutcome(CaseEnding.REBOUND, detail=name, line=line))
        return notes

    def look_up(self, name: str) -> Any:
        try:
            return find(name, vars(self.module))
        except NameError:
            if not self._sit.public.stub:
                raise
        return find(name, vars(importlib.import_module("stub")))

    def wrappers(self) -> dict[str, Any]:
        stub = vars(importlib.import_module("stub")) if self._sit.public.stub else {}
        return wrappers_over(self._sit.public.wrappers, stub | vars(self.module))

    def _import(self, name: str, globals: Any = None, *more: Any, **named: Any) -> ModuleType:
        """A student's `queue.py` hides Python's from the student's own code, and from no other."""
        importer = globals.get("__name__", "") if isinstance(globals, dict) else ""
        is_own = _OWN + name in self._others and importer.startswith(ANSWER_MODULE)
        return _import(_OWN * is_own + name, globals, *more, **named)

    def _fill(self, module: ModuleType) -> None:
        self._imported.add(name := module.__name__)
        module.__file__ = f"{name.removeprefix(_OWN)}.py"
        run_leniently(self._others[name], module.__file__, vars(module))

    def _at_risk(self, statement: TopLevelStatement, namespace: dict[str, Any]) -> dict[str, object]:
        """The functions and modules that a statement such as `sum = sum(xs)` may overwrite."""
        if isinstance(statement.node, DEFINITIONS):
            return {}
        found = {name: namespace.get(name, getattr(builtins, name, None)) for name in statement.code.co_names}
        return {name: meaning for name, meaning in found.items() if _is_code(meaning)}

    def _is_needed(self, name: str, meaning: object) -> bool:
        """Whether the answer's functions use the name in a way that only its old meaning allows."""
        members = self._uses.get(name, ())
        if isinstance(meaning, ModuleType):
            return any(hasattr(meaning, member) for member in members)
        return name in self._sit.public.functions or _CALL in members

    @functools.cached_property
    def _uses(self) -> dict[str, set[str]]:
        uses = defaultdict(set)
        for node in (node for definition in self.definitions.values() for node in ast.walk(definition)):
            match node:
                case ast.Call(ast.Name(name)):
                    uses[name].add(_CALL)
                case ast.Attribute(ast.Name(name), member):
                    uses[name].add(member)
        return uses


def _is_plain_def(node: ast.stmt) -> bool:
    """Defining such a function runs none of the answer's code."""
    if not isinstance(node, ast.FunctionDef):
        return False
    return not (node.decorator_list or node.args.defaults or node.args.kw_defaults)


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)
