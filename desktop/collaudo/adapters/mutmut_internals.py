"""mutmut's private parts, and libcst's trees on which they work: from a module's text to its mutations."""

from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import libcst
from mutmut.mutation.file_mutation import MutationVisitor
from mutmut.mutation.mutators import mutation_operators
from mutmut.mutation.pragma_handling import IgnoredCode, PragmaParseError, get_ignored_lines

from collaudo.base.errors import CollaudoError

_SPACING = {libcst.SimpleWhitespace, libcst.TrailingWhitespace, libcst.EmptyLine, libcst.Comma, libcst.Dot}


class ReplacedCode(NamedTuple):
    """A mutation that puts `new` in place of `old`, which starts at this line and column."""

    line: int
    column: int
    old: str
    new: str
    is_fragment: bool
    """`old` is a mere number or operator, which says little without the code around it."""


class DroppedCase(NamedTuple):
    """A mutation that removes one `case`, counted from 0, of the `match` that starts on this line."""

    line: int
    position: int


def find_mutations(text: str, script_lines: Container[int] = ()) -> Iterator[ReplacedCode | DroppedCase]:
    """mutmut's mutations in functions and classes, and on `script_lines`. Writes to the working folder."""
    module, mutations = create_mutations(text)
    for mutation in mutations:
        old, new, span = mutation.original_node, mutation.mutated_node, mutation.source_span
        if not span or not (mutation.contained_by_top_level_function or span.start_line in script_lines):
            continue
        if isinstance(old, libcst.Match):
            position = next(position for position, case in enumerate(old.cases) if case not in new.cases)
            yield DroppedCase(span.start_line, position)
        else:
            is_whole = isinstance(old, libcst.BaseExpression | libcst.BaseSmallStatement)
            is_fragment = not is_whole or isinstance(old, libcst.BaseNumber)
            old_code, new_code = module.code_for_node(old), module.code_for_node(new)
            yield ReplacedCode(span.start_line, span.start_column, old_code, new_code, is_fragment)


def create_mutations(text: str) -> tuple[libcst.Module, list[Any]]:
    """Gives what mutmut's function of this name gives, but sooner.

    It does not copy the tree, visit spacing, or look for pragmas in a text that has none.
    """
    # mutmut reads its settings from the working folder, and refuses to go on without this one.
    Path("setup.cfg").write_text("[mutmut]\nsource_paths=module.py\n")
    ignored = IgnoredCode(set(), set(), set())
    try:
        tree = libcst.MetadataWrapper(libcst.parse_module(text), unsafe_skip_copy=True)
        if "no mutate" in text:
            ignored = get_ignored_lines("module.py", text, tree)
    except (libcst.ParserSyntaxError, PragmaParseError) as error:
        raise CollaudoError(str(error)) from error
    visitor = _VisitorWithoutSpacing(mutation_operators, ignored)
    tree.visit(visitor)
    return tree.module, visitor.mutations


class _VisitorWithoutSpacing(MutationVisitor):
    def on_visit(self, node: libcst.CSTNode) -> bool:
        return type(node) not in _SPACING and super().on_visit(node)

    def _removed_span(self, node: libcst.CSTNode, mutated_node: libcst.CSTNode) -> None:
        """Only mutmut's own reports need it."""
