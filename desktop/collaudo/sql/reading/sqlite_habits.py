"""SQLite's habits that decide which data is worth trying: "text", NUMERIC dates, columns without a type."""

import re
from contextlib import suppress

from sqlglot import exp
from sqlglot.errors import UnsupportedError

from collaudo.sql.data.column_usage import ColumnUsage
from collaudo.sql.lineage import Lineage
from collaudo.sql.names import ColumnFinder, aliased
from collaudo.sql.schema import ColumnKind, Schema, Type

_ARITHMETIC = {exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Sum, exp.Avg}
_PART_OF_A_DATE = re.compile(r"^\d{4}[-%]|-\d\d-")


def read_quoted_words_as_text(tree: exp.Expr, text: str, schema: Schema) -> None:
    """SQLite takes a word in double quotes for text if no column has that name."""
    finder = ColumnFinder(schema)
    for column in list(tree.find_all(exp.Column)):
        is_quoted = not column.table and column.this.args.get("quoted") and f'"{column.name}"' in text
        if is_quoted and column.parent_select and aliased(column) is None:
            with suppress(UnsupportedError):  # A function in FROM may well have such a column.
                if not finder.in_tables(column) and not _is_outer_alias(column, tree):
                    column.replace(exp.Literal.string(column.name))


def _is_outer_alias(column: exp.Column, tree: exp.Expr) -> bool:
    """As in the ORDER BY of a UNION, or in a subquery."""
    return any(alias.alias.lower() == column.name.lower() for alias in tree.find_all(exp.Alias))


def find_date_columns(trees: list[exp.Expr], schema: Schema) -> None:
    """SQLite has no type for dates, so a NUMERIC column that the queries treat as a date is given dates."""
    usage = ColumnUsage([Lineage(tree, schema) for tree in trees], schema)
    for column, group in usage.groups.items():
        is_dated = any(map(_PART_OF_A_DATE.search, group.texts)) or group.operations & {
            exp.TimeToStr,
            exp.Date,
        }
        if is_dated and column.type.this == Type.DECIMAL and not column.parameters:
            column.type = exp.DataType.build("date")


def settle_untyped_columns(trees: list[exp.Expr], schema: Schema) -> None:
    """Such a column is given only numbers, or only texts, if the first query to tell treats it so.

    Otherwise the text 'a' would tell `price > 5` from `price * 2 > 10`.
    """
    for tree in trees:
        for column, group in ColumnUsage([Lineage(tree, schema)], schema).groups.items():
            is_numeric = bool(group.operations & _ARITHMETIC or (group.numbers and not group.texts))
            if column.kind is ColumnKind.ANY and not column.holds and is_numeric != bool(group.texts):
                column.holds = (int, float) if is_numeric else (str,)
