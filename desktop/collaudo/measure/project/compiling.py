"""Compiles and outlines a project's files, many in one call, since it may be a call to another Python."""

import ast
import marshal
import re

from msgspec import Struct

from collaudo.adapters.coverage_internals import CoverageRules
from collaudo.base.errors import CollaudoError
from collaudo.measure.instrument import add_probes, compiling
from collaudo.measure.plan import Plan, Program
from collaudo.measure.project.outline import FileOutline, outline_source, outline_tests
from collaudo.measure.rewriting.kept_bodies import KeptBodies, KeptBody


class CompiledFile(Struct, frozen=True):
    plan: Plan
    program: Program
    outline: FileOutline


class FilesToCompile(Struct, frozen=True):
    sources: dict[str, str]
    rules: CoverageRules
    needs_outlines: bool
    earlier: dict[str, CompiledFile] = {}
    """Their last versions, under the same rules."""


def compile_files(request: FilesToCompile) -> dict[str, CompiledFile | None]:
    """None for a file with a mistake, which `instrument` can put into the user's words."""
    compiled: dict[str, CompiledFile | None] = {}
    for path, source in request.sources.items():
        try:
            with compiling(path):
                compiled[path] = _compile(source, path, request)
        except CollaudoError:
            compiled[path] = None
    return compiled


def _compile(source: str, path: str, request: FilesToCompile) -> CompiledFile:
    tree = ast.parse(source)
    outline = outline_source(source, path, tree) if request.needs_outlines else FileOutline(b"", [])
    old = request.earlier.get(path)
    kept = _kept_bodies(old, source, outline, request.rules) if old else None
    return CompiledFile(*add_probes(source, path, request.rules, tree, kept), outline)


def _kept_bodies(
    old: CompiledFile, source: str, outline: FileOutline, rules: CoverageRules
) -> KeptBodies | None:
    """Those that are the same in both versions, on lines of their own, and hold nothing like a pragma."""
    if old.outline.frame != outline.frame:
        return None
    text = old.program.source
    before, after = _marks(text, rules), _marks(source, rules)
    # A rule may span many lines, so a new or changed mark can reach into other functions.
    if [mark[0] for mark in before] != [mark[0] for mark in after]:
        return None
    functions, bodies = {one.line: one for one in reversed(old.plan.functions)}, {}
    for was, now in zip(old.outline.definitions, outline.definitions, strict=True):
        start, end = was.body
        starts_a_line = text[text.rfind("\n", 0, start) : start].isspace()
        is_marked = any(mark.start() <= end and was.start <= mark.end() for mark in before)
        if was.digest == now.digest and was.def_line in functions and starts_a_line and not is_marked:
            lines = range(was.last_line - text.count("\n", start, end), was.last_line + 1)
            bodies[now.def_line] = KeptBody(functions[was.def_line], lines, now.def_line - was.def_line)
    return KeptBodies(old.plan, marshal.loads(old.program.code), bodies)


def _marks(source: str, rules: CoverageRules) -> list[re.Match[str]]:
    patterns = filter(None, (rules.exclude, rules.no_branch))
    return [mark for pattern in patterns for mark in re.finditer(pattern, source, re.MULTILINE)]


def outline_test_files(sources: dict[str, str]) -> dict[str, FileOutline | None]:
    outlines: dict[str, FileOutline | None] = {}
    for path, source in sources.items():
        try:
            with compiling(path):
                outlines[path] = outline_tests(source, path)
        except CollaudoError:
            outlines[path] = None
    return outlines
