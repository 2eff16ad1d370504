"""Reads IPTest's own `test.sml`."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from collaudo.base.errors import CollaudoError
from collaudo.exam.outline import Expression, Generated, Mistake, Outline, WrittenCase
from collaudo.exam.reading import structure
from collaudo.exam.reading.sml_expressions import Parser, SmlScope, python_name
from collaudo.exam.reading.sml_tokens import Token, TokenKind, tokens
from collaudo.exam.reading.structure import ARROWS, DANISH

_BRACKETS = {"(": 1, "[": 1, "{": 1, "let": 1, ")": -1, "]": -1, "}": -1, "end": -1}
_OLD_COUNT = 100
_MAX_DECLARATIONS = 1000


def read_sml(text: str, file: str) -> Outline:
    with warnings.catch_warnings(action="ignore"):
        return structure.outline_of(_clauses(list(tokens(text)), text, file), file)


def _clauses(found: list[Token], text: str, file: str) -> Iterator["_SmlClause"]:
    """IPTest's keywords are infix operators, so they count anywhere in a line."""
    if found and found[-1].text == "(*":
        raise CollaudoError(structure.located(file, found[-1].line, found[-1].value))
    starts = [n for n in range(len(found)) if _begins_clause(found, n)]
    if not starts:
        return
    scope = _declared(found[: starts[0]], file)
    for start, end in pairwise([*starts, len(found)]):
        body = found[start + 1 : end]
        while body and body[-1].text == ";":
            body.pop()
        yield _SmlClause(found[start].line, found[start].text, body, text, scope)


def _begins_clause(found: list[Token], n: int) -> bool:
    word, following = found[n].text, found[n + 1 : n + 2]
    if word == "med":
        return not n or found[n - 1].text != "automagisk"
    if word == "point":  # not one of IPTest's words, so a set may use it as a name
        return bool(n > 1 and found[n - 2].text == "afproev" and following)
    return word in DANISH


def _declared(preamble: list[Token], file: str) -> SmlScope:
    """The values and functions declared above the set. One that cannot be read is looked for in ekstra.py."""
    starts, depth = [], 0
    for n, token in enumerate(preamble):
        if token.kind is TokenKind.BROKEN:
            raise CollaudoError(structure.located(file, token.line, token.value))
        if not depth and token.text in ("val", "fun"):
            starts.append(n)
        depth += _BRACKETS.get(token.text, 0)
    scope = SmlScope({})
    for start, end in pairwise([*starts[:_MAX_DECLARATIONS], len(preamble)]):
        parser = Parser(preamble[start:end], scope)
        try:
            parser.declarations()
        except (Mistake, RecursionError):
            continue
        scope = SmlScope(parser.names)
    return scope


@dataclass
class _SmlClause:
    line: int
    word: str
    tokens: list[Token]
    text: str
    scope: SmlScope

    def rest(self) -> str:
        return self._written(self.tokens)

    def name(self) -> str:
        match [token for token in self.tokens if token.text not in ("op", "(", ")")]:
            case [Token(TokenKind.NAME, name)]:
                return python_name(name)
        return ""

    def texts(self) -> list[str]:
        texts: list[str] = []
        joining = False
        for token in self.tokens:
            if token.kind is TokenKind.TEXT:
                texts.append((texts.pop() if joining and texts else "") + str(token.value))
            elif token.kind is TokenKind.BROKEN:
                raise Mistake(str(token.value))
            elif token.text not in ("er", "datafilerne", "^", "(", ")", "$"):
                raise Mistake(structure.NO_TEXT, word=self.word)
            joining = token.text == "^" or (joining and token.text == "(")
        return texts

    def file(self) -> tuple[str, str]:
        match _split(self.tokens, "indeholder"):
            case [[Token(TokenKind.TEXT, value=name)], content]:
                return str(name), self._source(content)
        raise Mistake(structure.NO_FILE)

    def case(self) -> WrittenCase | Generated:
        for token in self.tokens:
            if token.kind is TokenKind.BROKEN:
                raise Mistake(str(token.value))
        body = _unbracketed(self.tokens)
        if body and body[0].text == "automagisk":
            return self._generated(body[1:])
        given, *expected = _split(body, ":::", *ARROWS)
        if not expected:
            self._source(_split(body, "&")[-1])
            raise Mistake(structure.NO_EXPECTATION)
        if len(expected) > 1:
            raise Mistake(structure.TWO_ARROWS)
        arrow = body[len(given)].text
        arguments = (Expression(self._source(part), self._written(part)) for part in _product(given, "&"))
        predicates = [self._source(part) for part in _split(expected[0], "eller")]
        if arrow in ARROWS:
            predicates = [f"_set.{ARROWS[arrow]}({source})" for source in predicates]
        return WrittenCase(self.line, tuple(arguments), tuple(predicates))

    def _generated(self, body: list[Token]) -> Generated:
        match body:
            case [Token(text="med"), *rest] if len(parts := _split(rest, ">>")) == 2:
                count, (reference, generator) = _OLD_COUNT, parts
            case [Token(value=int(count)), *rest] if count > 0 and rest:
                reference, generator = rest[: _atom_length(rest)], rest[_atom_length(rest) :]
            case _:
                raise Mistake(structure.NO_GENERATOR)
        generator = generator[1:] if generator and generator[0].text == "$" else generator
        scope = self.scope._replace(generators=True)
        strategies = [self._source(part, scope) for part in _product(generator, "&`", "&") if generator]
        return Generated(self.line, count, self._source(reference), tuple(strategies))

    def _written(self, part: list[Token]) -> str:
        return (
            " ".join(self.text[part[0].start : part[-1].start + len(part[-1].text)].split()) if part else ""
        )

    def _source(self, part: list[Token], scope: SmlScope | None = None) -> str:
        parser = Parser(part, scope or self.scope)
        try:
            source = parser.expression()
            parser.finish()
            compile(source, "", "eval")
        except (RecursionError, MemoryError):
            raise structure.too_deep() from None
        except SyntaxError as error:
            raise Mistake("This cannot be translated: {cause}. Simplify it.", cause=error.msg) from None
        return source


def _depths(part: list[Token]) -> Iterator[int]:
    """How many brackets are open after each token."""
    depth = 0
    for token in part:
        depth += _BRACKETS.get(token.text, 0)
        if depth > structure.MAX_NESTING:
            raise structure.too_deep()
        yield depth


def _split(part: list[Token], *separators: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token, depth in zip(part, _depths(part), strict=True):
        if not depth and token.text in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _atom_length(part: list[Token]) -> int:
    return next((n + 1 for n, depth in enumerate(_depths(part)) if not depth), len(part))


def _unbracketed(part: list[Token]) -> list[Token]:
    """Without the brackets around the whole, unless they make it a tuple or a unit."""
    while len(part) > 2 and part[0].text == "(" and part[-1].text == ")" and _atom_length(part) == len(part):
        if len(_split(part[1:-1], ",")) > 1:
            break
        part = part[1:-1]
    return part


def _product(part: list[Token], *separators: str) -> list[list[Token]]:
    """The arguments in `a & b & c`, however they are bracketed."""
    parts = _split(_unbracketed(part), *separators)
    return [part] if len(parts) == 1 else [item for each in parts for item in _product(each, *separators)]
