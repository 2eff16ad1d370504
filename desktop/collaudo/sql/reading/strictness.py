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
    for position, (token, following) in enumerate(pairwise(tokens)):
        if token.token_type in (TokenType.STRING, TokenType.IDENTIFIER):
            continue
        is_call = following.token_type == TokenType.L_PAREN and tokens[0].token_type != TokenType.CREATE
        if token.token_type == TokenType.COMMA and following.token_type in _ENDS_A_LIST:
            return following
        if token.text in _FOREIGN_OPERATORS[dialect] or _is_out_of_place(tokens, position, dialect):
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


def _is_out_of_place(tokens: list[Token], position: int, dialect: Dialect) -> bool:
    """A FOREIGN KEY with no comma before it, or MySQL's `LIMIT 1, 2` in PostgreSQL."""
    before = [token.text.upper() for token in tokens[max(position - 3, 0) : position]]
    if tokens[position].token_type == TokenType.FOREIGN_KEY:
        return not ({",", "(", "ADD", "DROP", "CONSTRAINT"} & set(before[-1:]) or "CONSTRAINT" in before[-2:])
    is_comma = tokens[position].token_type == TokenType.COMMA
    return (
        dialect == "postgres"
        and is_comma
        and position > 1
        and tokens[position - 2].token_type == TokenType.LIMIT
    )


def check_aliases(part: str, tree: exp.Expr, schema: Schema, dialect: Dialect) -> None:
    """Refuses the name of a result column in a clause that is worked out before the result."""
    finder = ColumnFinder(schema)
    for column in tree.find_all(exp.Column):
        with suppress(UnsupportedError):  # A function in FROM may well have such a column.
            if (clause := _clause_without_alias(column, dialect)) and not finder.in_tables(column):
                text = phrase(
                    "{database} does not know the alias {name} in {clause}. Repeat its expression there."
                )
                raise Declined(part, text, database=DIALECT_NAMES[dialect], name=column.name, clause=clause)


def _clause_without_alias(column: exp.Column, dialect: Dialect) -> str | None:
    """The clause in which it stands, if it is spelled like an alias that cannot be used there."""
    query = column.find_ancestor(exp.Select, exp.SetOperation)
    if not isinstance(query, exp.Select) or (dialect == "mysql" and column.find_ancestor(exp.Window)):
        return None
    if aliased(column) is None:
        outer = query.parent_select
        aliases = {item.alias.lower() for item in outer.selects} if outer and not column.table else set()
        return "WHERE" if column.name.lower() in aliases and clause_of(query) == "where" else None
    clause = clause_of(column)
    if dialect == "postgres" and clause in ("order", "group"):  # There an alias must stand alone.
        return f"{clause.upper()} BY" if isinstance(column.parent, exp.Binary | exp.Func) else None
    return _CLAUSES_WITHOUT_ALIASES[dialect].get(clause)
