"""Refusing SQL that its own database refuses, although sqlglot or the engine here would let it pass."""

from contextlib import suppress
from itertools import pairwise

from sqlglot import TokenType, exp
from sqlglot.errors import UnsupportedError
from sqlglot.tokenizer_core import Token

from collaudo.base.language import phrase
from collaudo.sql.messages import DIALECT_NAMES, Declined, Dialect
from collaudo.sql.names import ColumnFinder, aliased, clause_of
from collaudo.sql.schema import Schema

_ENDS_A_LIST = {
    *(TokenType.FROM, TokenType.WHERE, TokenType.GROUP_BY, TokenType.HAVING, TokenType.ORDER_BY),
    *(TokenType.LIMIT, TokenType.R_PAREN, TokenType.COMMA),
}
# Other databases' operators and functions, which sqlglot reads in every dialect.
_FOREIGN_OPERATORS = {"postgres": {"==", "<=>"}, "mysql": {"==", "::"}}
_FOREIGN_FUNCTIONS = {
    "postgres": {
        "IFNULL",
        "NVL",
        "IF",
        "IIF",
        "GROUP_CONCAT",
        "LEN",
        "UCASE",
        "LCASE",
        "RAND",
        "YEAR",
        "MONTH",
        "DAY",
    },
    "mysql": {"IIF", "LEN", "STRING_AGG", "STRPOS"},
}
# MySQL takes `COUNT (*)` for a call of a stored function.
_NO_SPACE_AFTER = {"COUNT", "SUM", "MIN", "MAX", "GROUP_CONCAT", "CAST", "EXTRACT", "SUBSTRING", "TRIM"}
_CLAUSES_WITHOUT_ALIASES = {
    "postgres": {"expressions": "SELECT", "joins": "ON", "where": "WHERE", "having": "HAVING"},
    "mysql": {"expressions": "SELECT", "joins": "ON", "where": "WHERE"},
}


def stray_token(tokens: list[Token], dialect: Dialect) -> Token | None:
    """A comma with nothing after it, or another database's operator or function. SQLite judges for itself."""
    if dialect == "sqlite":
        return None
    for token, following in pairwise(tokens):
        if token.token_type in (TokenType.STRING, TokenType.IDENTIFIER):
            continue
        is_call = following.token_type == TokenType.L_PAREN and tokens[0].token_type != TokenType.CREATE
        if token.token_type == TokenType.COMMA and following.token_type in _ENDS_A_LIST:
            return following
        if token.text in _FOREIGN_OPERATORS[dialect]:
            return token
        if dialect == "mysql" and _is_refused_by_mysql(token, following):
            return token
        if is_call and token.text.upper() in _FOREIGN_FUNCTIONS[dialect]:
            return token
    return tokens[-1] if tokens[-1].token_type == TokenType.COMMA else None


def _is_refused_by_mysql(token: Token, following: Token) -> bool:
    if following.token_type == TokenType.L_PAREN and following.start > token.end + 1:
        return token.text.upper() in _NO_SPACE_AFTER
    return token.text.upper() == "NULLS" and following.text.upper() in ("FIRST", "LAST")


def check_aliases(part: str, tree: exp.Expr, schema: Schema, dialect: Dialect) -> None:
    """Refuses the name of a result column in a clause that is worked out before the result."""
    names = ColumnFinder(schema)
    for column in tree.find_all(exp.Column):
        clause = _CLAUSES_WITHOUT_ALIASES[dialect].get(clause_of(column))
        if dialect == "mysql" and column.find_ancestor(exp.Window):
            continue
        with suppress(UnsupportedError):  # A function in FROM may well have such a column.
            if clause and aliased(column) is not None and not names.in_tables(column):
                text = phrase(
                    "{database} does not know the alias {name} in {clause}. Repeat its expression there."
                )
                raise Declined(part, text, database=DIALECT_NAMES[dialect], name=column.name, clause=clause)
