"""From what a person typed to syntax trees."""

import re
from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, TokenError
from sqlglot.tokenizer_core import Token, TokenType

from collaudo.base.language import phrase
from collaudo.sql import to_char
from collaudo.sql.messages import Declined, Dialect

_CHANGES = (exp.Insert, exp.Update, exp.Delete, exp.Merge, exp.Into)


@dataclass(frozen=True)
class Statement:
    text: str
    tokens: list[Token]


@dataclass(frozen=True)
class Query:
    """`part` is "A" or "B". The tree is a condition until `completed` has put a SELECT round it."""

    part: str
    text: str
    tree: exp.Expr
    views: tuple[
        str, ...
    ] = ()  # The statements that made the views which `text` reads and `tree` spells out.

    @property
    def is_condition(self) -> bool:
        return not isinstance(self.tree, exp.Query | exp.Values)

    @property
    def is_ordered(self) -> bool:
        tree = self.tree
        while isinstance(tree, exp.Subquery) and not tree.args.get("order"):
            tree = tree.this
        return bool(tree.args.get("order"))

    def completed(self, sources: str, dialect: Dialect) -> "Query":
        return read_query(f"SELECT * FROM {sources} WHERE {self.text}", self.part, dialect)


@dataclass(frozen=True)
class View:
    text: str
    query: exp.Expr


def statements(text: str, part: str, dialect: Dialect) -> list[Statement]:
    try:
        tokens = sqlglot.tokenize(text, read=dialect)
    except TokenError as error:
        raise Declined(part, phrase("A quotation mark or a comment is opened and never closed.")) from error
    groups: list[list[Token]] = [[]]
    for token in tokens:
        if token.token_type == TokenType.SEMICOLON:
            groups.append([])
        else:
            groups[-1].append(token)
    return [Statement(text[group[0].start : group[-1].end + 1], group) for group in groups if group]


def parse(tokens: list[Token], text: str, part: str, dialect: Dialect) -> exp.Expr:
    if dialect == "postgres":
        to_char.disguise(tokens)
    try:
        tree = sqlglot.Dialect.get_or_raise(dialect).parser().parse(tokens, text)[0]
    except ParseError as error:
        place = error.errors[0] if error.errors else {}
        word = place.get("highlight") or tokens[-1].text
        raise Declined(
            part, phrase("The SQL cannot be understood near “{word}”."), place.get("line"), word=word
        ) from error
    if tree is None:
        raise Declined(part, phrase("The SQL cannot be understood near “{word}”."), word=tokens[0].text)
    to_char.spell_out(tree)
    return tree


def read_query(text: str, part: str, dialect: Dialect) -> Query:
    found = statements(text, part, dialect)
    if len(found) > 1:
        raise Declined(part, phrase("There are several statements. Keep one query."), found[1].tokens[0].line)
    tokens = found[0].tokens if found else []
    if tokens and tokens[0].token_type == TokenType.WHERE:
        tokens = tokens[1:]
    if not tokens:
        raise Declined(part, phrase("It is empty. Write a SELECT query or a WHERE condition."))
    text_alone = text[tokens[0].start : tokens[-1].end + 1]
    if tokens is not found[0].tokens:
        # A condition may go on with ORDER BY or LIMIT, which only a whole query can be parsed with.
        select = parse(sqlglot.tokenize("SELECT 1", read=dialect) + found[0].tokens, text, part, dialect)
        tree: exp.Expr = exp.Paren(this=select)
    else:
        tree = parse(tokens, text, part, dialect)
    if not isinstance(tree, exp.Query | exp.Values | exp.Condition) or tree.find(*_CHANGES):
        raise Declined(part, phrase("Only a SELECT query or a WHERE condition can be compared."))
    return Query(part, text_alone, tree)


def is_number(text: str) -> bool:
    return re.fullmatch(r"-?(\d{1,18}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", text) is not None
