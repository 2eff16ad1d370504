"""Turns one of mutmut's changes into a `Patch`: the quote that users see, and the compiled function."""

import __future__

import ast
import itertools
import marshal
import re
import warnings
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase
from collaudo.measure.messages import CodeChange, Patch
from collaudo.measure.mutation.function_tree import FunctionTree
from collaudo.measure.mutation.step_budget import function_code
from collaudo.measure.results import Mutant

RECURSION_LIMIT = 6000  # enough for the deepest module that can be measured

_Def = ast.FunctionDef | ast.AsyncFunctionDef
# Each mutant holds a copy of its function, so their size grows with the square of its length.
_MAX_FUNCTION_LINES = 1000
_TOO_LONG = phrase(
    "A function has over 1,000 lines. Put `# pragma: no mutate block` at the end of its `def` line."
)
_LINE_BREAK = re.compile(r"\s*\n\s*")


class Patcher:
    """Makes the patches of one module. Lines count from 1, and an offset is a position in the whole text."""

    def __init__(self, text: str, script_lines: Iterable[int] = ()) -> None:
        self._script_lines = set(script_lines)
        self._text, self._lines = text, text.split("\n")
        self._starts = [0, 0, *itertools.accumulate(len(line) + 1 for line in self._lines)]
        """The offset at which each line starts."""
        warnings.simplefilter("ignore")
        tree = ast.parse(text)
        self._top_level = tree.body
        self._code = compile(tree, "<module>", "exec", dont_inherit=True)
        self._functions: dict[int, tuple[str, _Def]] = {}
        """For each line of a top-level function or method, its name and its node."""
        for node in tree.body:
            owner, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
            for member in members:
                if isinstance(member, _Def):
                    self._functions |= dict.fromkeys(_lines_of(member), (owner + member.name, member))
        self._statements: dict[int, ast.stmt | ast.ExceptHandler] = {}
        """For each line, the innermost statement that holds it."""
        self._tree_of = lru_cache(maxsize=1)(self._parse_function)
        self._spans_in = lru_cache(maxsize=1)(self._find_spans)
        self._nodes = list(ast.walk(tree))
        for inner in self._nodes:
            if isinstance(inner, ast.stmt | ast.ExceptHandler):
                self._statements |= dict.fromkeys(_lines_of(inner), inner)

    def without_decorators(self) -> str:
        """mutmut leaves decorated functions alone, so it is shown comments in place of their decorators."""
        lines = self._lines[:]
        for node in (node for node in self._nodes if isinstance(node, _Def)):
            for number in range(self._first_line(node) - 1, node.lineno - 1):
                lines[number] = "#" + lines[number]
        return "\n".join(lines)

    def patches(self, changes: Iterable[CodeChange]) -> Iterator[Patch]:
        for change in changes:
            if change.dropped_case is not None:
                patch = self.drop_case(change.line, change.dropped_case)
            else:
                patch = self.replace(
                    change.line, change.column, change.old, change.new, is_fragment=change.is_fragment
                )
            if patch:
                yield patch

    def replace(self, line: int, column: int, old: str, new: str, *, is_fragment: bool) -> Patch | None:
        """The patch that puts `new` in place of `old`, or None if that gets no mutants or is not valid."""
        if not (name := self._function_at(line)):
            return None
        start, end = self._find(old, line, column)
        new = new.strip()
        left, right = self._quoted_span(line, start, end, is_fragment)
        before = self._text[left:right]
        after = self._text[left:start] + new + self._text[end:right]
        quotes = _LINE_BREAK.sub(" ", before), _LINE_BREAK.sub(" ", after)
        return self._patch(Mutant(line, *quotes, name, start, end, new))

    def _function_at(self, line: int) -> str | None:
        if line in self._functions:
            return self._functions[line][0]
        return "<module>" if line in self._script_lines else None

    def _find(self, code: str, line: int, column: int) -> tuple[int, int]:
        """The offsets at which `code` starts and ends.

        libcst may give it with other spacing than the text has, and with brackets that stand before `column`.
        """
        squeezed, offsets = self._squeezed
        wanted = "".join(code.split())
        near = bisect_left(offsets, self._starts[line] + column)
        found = squeezed.rfind(wanted, 0, near + len(wanted))
        return offsets[found], offsets[found + len(wanted) - 1] + 1

    def _quoted_span(self, line: int, start: int, end: int, is_fragment: bool) -> tuple[int, int]:
        """Widens a change until a reader can find it on its line: `18` is quoted as `age < 18`."""
        is_too_short = is_fragment or end - start <= len("False")
        while is_too_short or self._lines[line - 1].count(self._text[start:end]) > 1:
            wider = self._around(line, start, end)
            if not wider:
                break
            start, end = wider
            is_too_short = False
        return start, end

    def drop_case(self, line: int, position: int) -> Patch | None:
        """The patch that removes one `case`, counted from 0, from the `match` on this line."""
        match = self._statements[line]
        if not (name := self._function_at(line)) or not isinstance(match, ast.Match):
            return None
        case = match.cases[position]
        first = case.pattern.lineno
        while not self._lines[first - 1].lstrip().startswith("case"):
            first -= 1
        start, end = self._starts[first], self._starts[_lines_of(case.body[-1]).stop] - 1
        mutant = Mutant(first, self._lines[first - 1].strip(), "", name, start, end, "")
        return self._patch(mutant, line)

    def _patch(self, mutant: Mutant, statement_line: int | None = None) -> Patch | None:
        statement_line = statement_line or self._statements[mutant.line].lineno
        if mutant.line not in self._functions:
            return Patch(mutant, 0, 0, statement_line, b"") if self._is_valid(mutant) else None
        name, node = self._functions[mutant.line]
        if len(_lines_of(node)) > _MAX_FUNCTION_LINES:
            raise CollaudoError(_TOO_LONG)
        try:
            code = self._compile_function(mutant, name, node)
        except SyntaxError:
            return None
        first_line = self._first_line(node)
        original = function_code(self._code, name, first_line)
        is_default = mutant.start < self._offset(node.body[0].lineno, node.body[0].col_offset)
        can_swap = code and original and code.co_freevars == original.co_freevars and not is_default
        compiled = marshal.dumps(code) if can_swap else b""
        return Patch(mutant, first_line, node.lineno, statement_line, compiled, self._default(node, mutant))

    def _is_valid(self, mutant: Mutant) -> bool:
        """For a mutant outside functions. Only the top-level statements on its line are compiled."""
        node = self._spans_in(self._statements[mutant.line]).get((mutant.start, mutant.end))
        if isinstance(node, ast.Constant) and _kind_of_literal(mutant.text) is type(node.value):
            return True
        spans = [self._span(node, node) for node in self._top_level if mutant.line in _lines_of(node)]
        changed = self._text[spans[0][0] : mutant.start] + mutant.text + self._text[mutant.end : spans[-1][1]]
        try:
            compile(changed, "<mutant>", "exec", dont_inherit=True)
        except SyntaxError:
            return False
        return True

    def _compile_function(self, mutant: Mutant, name: str, node: _Def) -> CodeType | None:
        """Compiles only the mutated function, on its own lines and, for a method, inside its class."""
        flags = self._code.co_flags & __future__.annotations.compiler_flag
        return function_code(self._tree_of(name, node).compile(mutant, flags), name)

    def _parse_function(self, name: str, node: _Def) -> FunctionTree:
        span = self._starts[node.lineno], self._starts[_lines_of(node).stop]
        owner = name.rpartition(".")[0]
        return FunctionTree(self._text, node.lineno, span, owner, lambda part: self._span(part, part))

    def _default(self, node: _Def, mutant: Mutant) -> int | str | None:
        """If the mutant changes just a constant default, its index in `__defaults__` or its keyword.

        None also where that cannot be swapped: a decorator may have copied it, and a `__name` is mangled.
        """
        for place, (parameter, default) in enumerate(_defaults(node)):
            is_plain = isinstance(default, ast.Constant) and not node.decorator_list
            if is_plain and self._span(default, default) == (mutant.start, mutant.end):
                if place < len(node.args.defaults):
                    return place
                return None if parameter.arg.startswith("__") else parameter.arg
        return None

    @cached_property
    def _squeezed(self) -> tuple[str, list[int]]:
        """The text without its spacing, and where each of its characters came from."""
        return "".join(self._text.split()), [i for i, char in enumerate(self._text) if not char.isspace()]

    def _around(self, line: int, start: int, end: int) -> tuple[int, int] | None:
        """The smallest expression, simple statement, parameter or line that holds more than this text."""
        spans = self._spans_in(self._statements[line])
        holding = [span for span in spans if span[0] <= start and end <= span[1] and span != (start, end)]
        text, first = self._lines[line - 1], self._starts[line]
        whole = first + len(text) - len(text.lstrip()), first + len(text.rstrip())
        # Outside functions, the next thing around a value may be a table of a thousand lines.
        may_be_line = not holding or line not in self._functions
        if may_be_line and whole[0] <= start and end <= whole[1] and whole != (start, end):
            holding.append(whole)
        return min(holding, key=lambda span: span[1] - span[0], default=None)

    def _find_spans(self, statement: ast.stmt | ast.ExceptHandler) -> dict[tuple[int, int], ast.AST]:
        """Those of the parts that can be quoted alone, each with its first node."""
        parts = [
            part
            for part in ast.iter_child_nodes(statement)
            if not isinstance(part, ast.stmt | ast.match_case)
        ]
        found: list[Any] = [node for part in parts for node in ast.walk(part) if isinstance(node, ast.expr)]
        pairs = [(node, node) for node in found if not isinstance(node, ast.Slice)]
        if isinstance(statement, _Def):
            pairs += _defaults(statement)
        elif not hasattr(statement, "body") and not isinstance(statement, ast.Match):
            pairs.append((statement, statement))
        return {self._span(first, last): first for first, last in pairs}

    def _span(self, first: Any, last: Any) -> tuple[int, int]:
        start = self._offset(first.lineno, first.col_offset)
        return start, self._offset(last.end_lineno, last.end_col_offset)

    def _offset(self, line: int, column: int) -> int:
        """`ast` counts columns in UTF-8 bytes, and an offset counts characters."""
        text = self._lines[line - 1]
        if not text.isascii():
            column = len(text.encode()[:column].decode(errors="ignore"))
        return self._starts[line] + column

    @staticmethod
    def _first_line(node: _Def) -> int:
        return node.decorator_list[0].lineno if node.decorator_list else node.lineno


def _defaults(node: _Def) -> list[tuple[ast.arg, ast.expr]]:
    """Each parameter that has a default, with that default. The keyword-only ones come last."""
    signature = node.args
    positional = [*signature.posonlyargs, *signature.args]
    parameters = [*positional[len(positional) - len(signature.defaults) :], *signature.kwonlyargs]
    defaults = [*signature.defaults, *signature.kw_defaults]
    return [(parameter, default) for parameter, default in zip(parameters, defaults, strict=True) if default]


def _kind_of_literal(code: str) -> type | None:
    try:
        node = ast.parse(code, mode="eval").body
    except SyntaxError:
        return None
    return type(node.value) if isinstance(node, ast.Constant) else None


def _lines_of(node: ast.stmt | ast.ExceptHandler) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
