"""Compiles one function again and again, each time with another change.

A long function has hundreds of mutants. To parse only the changed statement of each halves their cost.
"""

import ast
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from collaudo.measure.mutation.step_budget import compile_tree, tree_with_steps
from collaudo.measure.results import Mutant

_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


class FunctionTree:
    """For the function on `line`, which lies between the offsets of `span` in `text`.

    `owner` is its class, if it has one. `span_of` gives the offsets of a node.
    """

    def __init__(
        self,
        text: str,
        line: int,
        span: tuple[int, int],
        owner: str,
        span_of: Callable[[Any], tuple[int, int]],
    ) -> None:
        self._text, self._span, self._span_of = text, span, span_of
        self._heading = (f"class {owner}:" if owner else "") + "\n" * (line - 1)
        self._tree = tree_with_steps(self._heading + text[span[0] : span[1]])
        top: Any = self._tree.body[0]
        self._function = top.body[0] if owner else top

    def compile(self, mutant: Mutant, flags: int) -> CodeType:
        """A module that holds only the mutated function, on its own lines."""
        if not (holders := list(self._statements_around(self._function, mutant))):
            return compile_tree(tree_with_steps(self._heading + self._mutated(*self._span, mutant)), flags)
        block, place = holders[-1]
        original = block[place]
        start, end = self._span_of(original)
        # The `if` lets the statement keep its indentation.
        heading = "if 1:" + "\n" * (original.lineno - 1)
        wrapper: Any = tree_with_steps(heading + self._mutated(self._line_start(start), end, mutant)).body[0]
        (block[place],) = wrapper.body
        try:
            return compile_tree(self._tree, flags)
        finally:
            block[place] = original

    def _statements_around(self, node: ast.AST, mutant: Mutant) -> Iterator[tuple[list[Any], int]]:
        """Those that hold the change and can be parsed alone, the outer first. Each is a place in a block."""
        for _, block in ast.iter_fields(node):
            for place, inner in enumerate(block) if isinstance(block, list) else ():
                if isinstance(inner, ast.match_case):
                    yield from self._statements_around(inner, mutant)
                elif isinstance(inner, ast.stmt | ast.ExceptHandler):
                    start, end = self._span_of(inner)
                    if start <= mutant.start and mutant.end <= end:
                        if self._stands_alone(inner, start):
                            yield block, place
                        yield from self._statements_around(inner, mutant)

    def _stands_alone(self, node: ast.AST, start: int) -> bool:
        """An `elif` needs its `if`, and the span of a definition lacks its decorators."""
        is_elif = isinstance(node, ast.If) and self._text.startswith("elif", start)
        begins_line = self._text[self._line_start(start) : start].isspace()
        return begins_line and not is_elif and not isinstance(node, (ast.ExceptHandler, *_DEFINITIONS))

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _mutated(self, start: int, end: int, mutant: Mutant) -> str:
        return self._text[start : mutant.start] + mutant.text + self._text[mutant.end : end]
