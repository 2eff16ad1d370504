"""Turns a change to a module's text into a mutant, with its function compiled and ready to be swapped in."""

import __future__

import ast
import itertools
import marshal
import re
import warnings
from bisect import bisect_left
from functools import cached_property
from typing import Any

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase
from collaudo.measure.messages import Patch
from collaudo.measure.mutation.steps import function_code, with_steps
from collaudo.measure.results import Mutant

_Def = ast.FunctionDef | ast.AsyncFunctionDef
# Each mutant holds a copy of its function, so their size grows with the square of its length.
_MAX_FUNCTION_LINES = 1000
_TOO_LONG = phrase(
    "A function has over 1,000 lines. Put `# pragma: no mutate block` at the end of its `def` line."
)
_LINE_BREAK = re.compile(r"\s*\n\s*")


class Patcher:
    def __init__(self, text: str) -> None:
        self._text, self._lines = text, text.split("\n")
        self._starts = [0, 0, *itertools.accumulate(len(line) + 1 for line in self._lines)]
        warnings.simplefilter("ignore")
        tree = ast.parse(text)
        self._code = compile(tree, "<module>", "exec", dont_inherit=True)
        self._functions: dict[int, tuple[str, _Def]] = {}
        for node in tree.body:
            owner, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
            for member in members:
                if isinstance(member, _Def):
                    self._functions |= dict.fromkeys(_lines_of(member), (owner + member.name, member))
        self._statements: dict[int, ast.stmt | ast.ExceptHandler] = {}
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

    def replace(self, line: int, column: int, old: str, new: str, *, is_fragment: bool) -> Patch | None:
        """`old` is the code at that place, but for its spacing, and may begin with brackets ahead of it."""
        if line not in self._functions:
            return None
        squeezed, places = self._squeezed
        wanted, near = "".join(old.split()), bisect_left(places, self._starts[line] + column)
        found = squeezed.rfind(wanted, 0, near + len(wanted))
        start, end, new = places[found], places[found + len(wanted) - 1] + 1, new.strip()
        # A mere number or operator is quoted with what stands around it.
        left, right = start, end
        is_fragment = is_fragment or end - start <= len("False")
        while (is_fragment or self._lines[line - 1].count(self._text[left:right]) > 1) and (
            around := self._around(line, left, right)
        ):
            (left, right), is_fragment = around, False
        before, after = self._text[left:right], self._text[left:start] + new + self._text[end:right]
        quotes = _LINE_BREAK.sub(" ", before), _LINE_BREAK.sub(" ", after)
        return self._patch(Mutant(line, *quotes, self._functions[line][0], start, end, new))

    def drop_case(self, line: int, position: int) -> Patch | None:
        match = self._statements[line]
        if line not in self._functions or not isinstance(match, ast.Match):
            return None
        case = match.cases[position]
        first = case.pattern.lineno
        while not self._lines[first - 1].lstrip().startswith("case"):
            first -= 1
        start, end = self._starts[first], self._starts[_lines_of(case.body[-1]).stop] - 1
        mutant = Mutant(first, self._lines[first - 1].strip(), "", self._functions[line][0], start, end, "")
        return self._patch(mutant, line)

    def _patch(self, mutant: Mutant, statement_line: int | None = None) -> Patch | None:
        name, node = self._functions[mutant.line]
        if len(_lines_of(node)) > _MAX_FUNCTION_LINES:
            raise CollaudoError(_TOO_LONG)
        start, end = self._starts[node.lineno], self._starts[_lines_of(node).stop]
        owner = name.rpartition(".")[0]
        head = f"class {owner}:" + "\n" * (node.lineno - 1) if owner else "\n" * (node.lineno - 1)
        text = head + self._text[start : mutant.start] + mutant.text + self._text[mutant.end : end]
        try:
            code = function_code(
                with_steps(text, self._code.co_flags & __future__.annotations.compiler_flag), name
            )
        except SyntaxError:
            return None
        first_line = self._first_line(node)
        original = function_code(self._code, name, first_line)
        is_default = mutant.start < self._offset(node.body[0].lineno, node.body[0].col_offset)
        fits = code and original and code.co_freevars == original.co_freevars and not is_default
        statement_line = statement_line or self._statements[mutant.line].lineno
        compiled = marshal.dumps(code) if fits else b""
        return Patch(mutant, first_line, node.lineno, statement_line, compiled, self._default(node, mutant))

    def _default(self, node: _Def, mutant: Mutant) -> int | str | None:
        """A decorator may already have copied the default, and a private name is mangled."""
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
        statement = self._statements[line]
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
        spans = itertools.starmap(self._span, pairs)
        holding = [span for span in spans if span[0] <= start and end <= span[1] and span != (start, end)]
        text, first = self._lines[line - 1], self._starts[line]
        whole = first + len(text) - len(text.lstrip()), first + len(text.rstrip())
        is_wider = end <= whole[1] and whole[0] <= start and whole != (start, end)
        return min(holding, key=lambda span: span[1] - span[0], default=whole if is_wider else None)

    def _span(self, first: Any, last: Any) -> tuple[int, int]:
        return self._offset(first.lineno, first.col_offset), self._offset(
            last.end_lineno, last.end_col_offset
        )

    def _offset(self, line: int, column: int) -> int:
        text = self._lines[line - 1]
        return self._starts[line] + (
            column if text.isascii() else len(text.encode()[:column].decode(errors="ignore"))
        )

    @staticmethod
    def _first_line(node: _Def) -> int:
        return node.decorator_list[0].lineno if node.decorator_list else node.lineno


def _defaults(node: _Def) -> list[tuple[ast.arg, ast.expr]]:
    signature = node.args
    positional = [*signature.posonlyargs, *signature.args]
    parameters = [*positional[len(positional) - len(signature.defaults) :], *signature.kwonlyargs]
    defaults = [*signature.defaults, *signature.kw_defaults]
    return [(parameter, default) for parameter, default in zip(parameters, defaults, strict=True) if default]


def _lines_of(node: ast.stmt | ast.ExceptHandler) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
