"""Compiles and outlines a project's files, many in one call, since it may be a call to another Python."""

import ast

from msgspec import Struct

from collaudo.adapters.coverage_internals import CoverageRules
from collaudo.base.errors import CollaudoError
from collaudo.measure.instrument import add_probes, compiling
from collaudo.measure.plan import Plan, Program
from collaudo.measure.project.outline import FileOutline, outline_source, outline_tests


class CompiledFile(Struct, frozen=True):
    plan: Plan
    program: Program
    outline: FileOutline


class FilesToCompile(Struct, frozen=True):
    sources: dict[str, str]
    rules: CoverageRules
    needs_outlines: bool


def compile_files(request: FilesToCompile) -> dict[str, CompiledFile | None]:
    """None for a file with a mistake, which `instrument` can put into the user's words."""
    compiled: dict[str, CompiledFile | None] = {}
    for path, source in request.sources.items():
        try:
            with compiling(path):
                tree = ast.parse(source)
                outline = (
                    outline_source(source, path, tree) if request.needs_outlines else FileOutline(b"", [])
                )
                compiled[path] = CompiledFile(*add_probes(source, path, request.rules, tree), outline)
        except CollaudoError:
            compiled[path] = None
    return compiled


def outline_test_files(sources: dict[str, str]) -> dict[str, FileOutline | None]:
    outlines: dict[str, FileOutline | None] = {}
    for path, source in sources.items():
        try:
            with compiling(path):
                outlines[path] = outline_tests(source, path)
        except CollaudoError:
            outlines[path] = None
    return outlines
