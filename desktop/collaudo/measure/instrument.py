"""Compiles a module with probes and lists its goals, without running any of it. Holds the size limits."""

import ast
import gc
import marshal
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from collaudo.adapters.coverage_internals import CoverageRules, counted_lines, no_branch_lines
from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.measure.outputs import enum_members
from collaudo.measure.plan import Plan, Program
from collaudo.measure.rewriting.kept_bodies import KeptBodies
from collaudo.measure.rewriting.plan_builder import CodeScope, PlanBuilder
from collaudo.measure.rewriting.statements import StatementRewriter
from collaudo.sandbox import call_in_python, current_python

MAX_LINES = 50_000
_RECURSION_LIMIT = 4000
_compiling = threading.RLock()


def require_short(source: str, path: object) -> None:
    if source.count("\n") > MAX_LINES:
        raise CollaudoError(
            tr("{path} is longer than the limit of {limit} lines.", path=path, limit=MAX_LINES)
        )


def instrument(source: str, path: str) -> tuple[Plan, Program]:
    """Returns what there is to cover in the module, and its code with probes. Raises `CollaudoError`."""
    require_short(source, path)
    return _instrumented(source, path, current_python().bytecode)


@lru_cache(maxsize=32)
def _instrumented(source: str, path: str, bytecode: str) -> tuple[Plan, Program]:
    """What was compiled for one version of Python is of no use to another."""
    return call_in_python(compile_with_probes, (source, path))


def warm_up() -> None:
    """For the worker that compiles on another version of Python."""
    counted_lines("pass")


def compile_with_probes(file: tuple[str, str]) -> tuple[Plan, Program]:
    return add_probes(*file)


def add_probes(
    source: str,
    path: str,
    rules: CoverageRules | None = None,
    tree: ast.Module | None = None,
    kept: KeptBodies | None = None,
) -> tuple[Plan, Program]:
    """On this very Python. With a project's `rules`, code outside functions counts too.

    If the source has been parsed already, `tree` is used up.
    """
    with compiling(path):
        tree = tree or ast.parse(source)
        counted = kept.blanked(source) if kept else source
        statements, excluded, first_lines = counted_lines(counted, rules)
        builder = PlanBuilder(source, excluded, CodeScope())
        rewriter = StatementRewriter(builder, enum_members(tree), kept)
        if rules:
            rewriter.count_code_outside_functions(tree)
            builder.plan.no_branch_lines = no_branch_lines(counted, rules, first_lines)
        tree.body = rewriter.suite(tree.body)
        try:
            code = compile(tree, path, "exec", dont_inherit=True, optimize=0)
        except SyntaxError as error:
            # Python allows 20 nested blocks, and the probes take two of them.
            raise RecursionError from error
    plan = builder.plan
    plan.statements = {line: [] for line in sorted(statements)}
    for line, goals in builder.goals_by_line.items():
        plan.statements.get(first_lines.get(line, line), []).extend(goals)
    if kept:
        kept.add_statements(plan)
        code = kept.put_into(code)
    return plan, Program(path, source, marshal.dumps(code), plan.sites, plan.functions)


@contextmanager
def compiling(path: str) -> Iterator[None]:
    """Wraps the parsing of a user's file: allows deep trees, and turns its errors into `CollaudoError`."""
    with _compiling, warnings.catch_warnings(action="ignore"):
        limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
        # The collector would go through a growing tree again and again.
        gc.disable()
        # A long chain of `elif` or `+` is a deep tree.
        sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
        try:
            yield
        except SyntaxError as error:
            raise CollaudoError(
                tr(
                    "{path}, line {line}: {cause}.",
                    path=path,
                    line=error.lineno,
                    cause=error.msg.rstrip(".?"),
                )
            ) from error
        except (RecursionError, MemoryError) as error:
            raise CollaudoError(tr("{path} is nested too deeply to be measured.", path=path)) from error
        finally:
            sys.setrecursionlimit(limit)
            if was_collecting:
                gc.enable()
