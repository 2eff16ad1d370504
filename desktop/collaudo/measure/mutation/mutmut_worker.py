"""The job that has mutmut make a module's mutants. No other file touches mutmut.

It takes short cuts through mutmut and libcst, whose versions are pinned. A test compares the result with that
of the plain `create_mutations`.
"""

import dataclasses
import gc
import sys
import typing
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

from collaudo.base.errors import CollaudoError
from collaudo.measure.mutation.patches import Patcher
from collaudo.sandbox import Link


def warm_up() -> None:
    """Imports libcst in a third of the usual time, which is otherwise most of a short command's."""
    dataclass, union = dataclasses.dataclass, typing.Union
    try:
        vars(dataclasses)["dataclass"] = partial(_bare_dataclass, dataclass)
        import libcst

        # Only annotations use `Union` here, and they make thousands.
        vars(typing)["Union"] = defaultdict(lambda: object)
        import libcst.matchers  # noqa: F401
    finally:
        vars(dataclasses)["dataclass"], vars(typing)["Union"] = dataclass, union
    import mutmut.mutation.file_mutation  # noqa: F401


def _bare_dataclass(dataclass: Any, cls: type | None = None, **options: Any) -> Any:
    if cls is None:
        return partial(_bare_dataclass, dataclass, **options)
    if cls.__module__.startswith(("libcst._nodes", "libcst.matchers")):
        # These have a `__repr__` and an `__eq__` of their own, or need none, and are never changed.
        cls.__doc__, options = cls.__name__, {"repr": False, "eq": False}
    return dataclass(cls, **options)


def make_mutants(text: str, link: Link) -> None:
    import libcst

    gc.disable()  # the trees are large, and hold no garbage
    sys.setrecursionlimit(6000)  # enough for the deepest module that can be measured
    patcher = Patcher(text)
    module, mutations = mutations_of(patcher.without_decorators())
    for mutation in mutations:
        old, new, span = mutation.original_node, mutation.mutated_node, mutation.source_span
        if not mutation.contained_by_top_level_function or not span:
            continue
        if isinstance(old, libcst.Match):
            dropped = next(place for place, case in enumerate(old.cases) if case not in new.cases)
            patch = patcher.drop_case(span.start_line, dropped)
        else:
            is_whole = isinstance(old, libcst.BaseExpression | libcst.BaseSmallStatement)
            is_part = not is_whole or isinstance(old, libcst.BaseNumber)
            codes = module.code_for_node(old), module.code_for_node(new)
            patch = patcher.replace(span.start_line, span.start_column, *codes, is_part=is_part)
        if patch:
            link.send(patch)


def mutations_of(text: str) -> tuple[Any, list[Any]]:
    """`create_mutations` that copies no tree, visits no spacing and seeks no absent pragmas."""
    import libcst as cst
    from mutmut.mutation.file_mutation import MutationVisitor
    from mutmut.mutation.mutators import mutation_operators
    from mutmut.mutation.pragma_handling import IgnoredCode, PragmaParseError, get_ignored_lines

    spacing = {cst.SimpleWhitespace, cst.TrailingWhitespace, cst.EmptyLine, cst.Comma, cst.Dot}

    class Visitor(MutationVisitor):
        def on_visit(self, node: cst.CSTNode) -> bool:
            return type(node) not in spacing and super().on_visit(node)

    # mutmut reads its settings from the working folder, and refuses to go on without this one.
    Path("setup.cfg").write_text("[mutmut]\nsource_paths=module.py\n")
    try:
        tree = cst.MetadataWrapper(cst.parse_module(text), unsafe_skip_copy=True)
        ignored = (
            get_ignored_lines("module.py", text, tree)
            if "no mutate" in text
            else IgnoredCode(set(), set(), set())
        )
    except (cst.ParserSyntaxError, PragmaParseError) as error:
        raise CollaudoError(str(error)) from error
    tree.visit(visitor := Visitor(mutation_operators, ignored))
    return tree.module, visitor.mutations
