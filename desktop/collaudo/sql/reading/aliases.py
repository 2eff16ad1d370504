"""Refusing an alias in a clause where its own database does not know it, although the engine here does."""

from contextlib import suppress

from sqlglot import exp
from sqlglot.errors import UnsupportedError

from collaudo.base.language import phrase
from collaudo.sql.messages import DIALECT_NAMES, Declined, Dialect
from collaudo.sql.names import ColumnFinder, aliased, clause_of
from collaudo.sql.schema import Schema

_CLAUSES_WITHOUT_ALIASES = {
    "postgres": {"expressions": "SELECT", "joins": "ON", "where": "WHERE", "having": "HAVING"},
    "mysql": {"expressions": "SELECT", "joins": "ON", "where": "WHERE"},
}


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
