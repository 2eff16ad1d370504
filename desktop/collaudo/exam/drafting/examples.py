"""Finds a model's examples by running them: doctests, top-level code, the main guard and test functions."""

import __future__

import ast
import doctest
import functools
import inspect
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from collaudo.exam.drafting.interface import FUNCTIONS, is_driver, public_definitions
from collaudo.exam.drafting.model import Model
from collaudo.exam.drafting.sources import recorded
from collaudo.exam.running.statements import DEFINITIONS
from collaudo.search.domains import Arguments
from collaudo.values import Unwritable

MAX_EXAMPLES = 20

_HOME = "_examples"
_LENIENT = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


class Examples:
    """They run in a copy of the module, in which each public function notes the calls that it gets."""

    def __init__(self, model: Model) -> None:
        self.calls: defaultdict[str, list[Arguments]] = defaultdict(list)
        """By function, class or `Class.method`. Calls that these make of each other do not count."""
        self.calls_of_results: defaultdict[str, list[Sequence[Any]]] = defaultdict(list)
        """By function: the arguments with which a function that it returned was called."""
        self.sessions: list[list[ast.stmt]] = []
        """The statements of each docstring, and those outside the definitions."""
        self.wrong: list[str] = []
        self._model = model
        self._depth = 0
        module = sys.modules[_HOME] = ModuleType(_HOME)
        self._names = vars(module)
        self._names.update(__file__=model.module.__file__, __remember__=_remember)
        self._run_top_level()
        for node in ast.walk(model.tree):
            if isinstance(node, (ast.Module, *DEFINITIONS)):
                self._run_doctests(ast.get_docstring(node) or "")

    def _run_top_level(self) -> None:
        public = public_definitions(self._model.tree)
        statements = list(_unguarded(self._model.tree.body))
        for statement in statements:
            error = self._execute(statement, self._names)[0]
            if isinstance(error, AssertionError):
                self.wrong.append(ast.unparse(statement).partition("\n")[0])
            if isinstance(statement, DEFINITIONS) and statement.name in public.keys() & self._names:
                self._watch(statement.name)
        self.sessions.append([one for one in statements if not isinstance(one, DEFINITIONS)])
        for node in statements:
            if isinstance(node, FUNCTIONS) and is_driver(node) and not node.args.args:
                self._execute(ast.parse(f"{node.name}()").body[0], self._names)
                self.sessions.append(node.body)

    def _run_doctests(self, docstring: str) -> None:
        names, session = dict(self._names), []
        with suppress(ValueError, SyntaxError):
            for example in doctest.DocTestParser().get_examples(docstring):
                for statement in ast.parse(example.source).body:
                    session.append(statement)
                    error, printed = self._execute(statement, names, shows_result=True)
                    is_met = doctest.OutputChecker().check_output(example.want, printed, _LENIENT)
                    if (error is None) == bool(example.exc_msg) or (
                        example.want and not error and not is_met
                    ):
                        self.wrong.append(example.source.partition("\n")[0])
        self.sessions.append(session)

    def _execute(
        self, statement: ast.stmt, names: dict[str, Any], shows_result: bool = False
    ) -> tuple[BaseException | None, str]:
        """Gives the error, if any, and what was printed."""
        tree = ast.parse(ast.unparse(statement))
        if not isinstance(statement, DEFINITIONS) or is_driver(statement):
            tree = ast.fix_missing_locations(_Lambdas().visit(tree))
        flags = self._model.probes.code.co_flags & __future__.annotations.compiler_flag
        runnable = ast.Interactive(tree.body) if shows_result else tree
        report = self._model.call(
            lambda: exec(compile(runnable, "<example>", "single" if shows_result else "exec", flags), names)
        )
        self._depth = 0
        return report.error, report.printed

    def _watch(self, name: str) -> None:
        value = self._names[name]
        if not isinstance(value, type):
            self._names[name] = self._noting(name, value) if callable(value) else value
            return
        for key, member in list(vars(value).items()):
            if isinstance(member, FunctionType) and key not in ("__new__", "__setattr__", "__getattr__"):
                setattr(value, key, self._noting(name if key == "__init__" else f"{name}.{key}", member, 1))

    def _noting(self, name: str, function: Callable[..., Any], skipped: int = 0) -> Callable[..., Any]:
        """`skipped` is 1 for a method, whose object is not one of its arguments."""

        @functools.wraps(function)
        def noting(*positional: Any, **named: Any) -> Any:
            if not self._depth and len(self.calls[name]) < MAX_EXAMPLES:
                self._depth += 1  # writing an argument down may call its methods
                with suppress(TypeError, ValueError, Unwritable, RecursionError):
                    bound = inspect.signature(function).bind(*positional, **named)
                    bound.apply_defaults()
                    arguments = recorded(dict(list(bound.arguments.items())[skipped:]), _HOME)
                    if repr(arguments) not in map(repr, self.calls[name]):
                        self.calls[name].append(arguments)
                self._depth -= 1
            self._depth += 1
            try:
                result = function(*positional, **named)
            finally:
                self._depth -= 1
            is_closure = isinstance(result, FunctionType) and not self._depth
            return self._noting_result(name, result) if is_closure else result

        return noting

    def _noting_result(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def noting(*positional: Any, **named: Any) -> Any:
            result = function(*positional, **named)
            if not (self._depth or named or callable(result)):
                with suppress(Unwritable):
                    self.calls_of_results[name].append(recorded(positional, _HOME))
            return result

        return noting


def _unguarded(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
            yield from statement.body
        else:
            yield statement


def _remember(function: Any, source: str) -> Any:
    function.__source__ = source
    return function


class _Lambdas(ast.NodeTransformer):
    """Gives each lambda its own source, so that an example that passes one can be written as a case."""

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        return ast.Call(ast.Name("__remember__", ast.Load()), [node, ast.Constant(ast.unparse(node))], [])
