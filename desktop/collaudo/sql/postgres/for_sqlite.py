"""A PostgreSQL query, roughly, for SQLite, where it runs fast enough to try many more tables."""

from sqlglot import exp
from sqlglot.errors import ErrorLevel

from collaudo.sql.lineage import COMPARISONS
from collaudo.sql.postgres.resolving import resolved_copy, type_of
from collaudo.sql.postgres.row_values import quantified
from collaudo.sql.schema import Schema, Type

_FORMATS = {"YEAR": "%Y", "MONTH": "%m", "DAY": "%d", "HOUR": "%H", "MINUTE": "%M", "DOW": "%w"}
_STARTS = {"YEAR": "start of year", "MONTH": "start of month", "DAY": "start of day"}


def for_sqlite(tree: exp.Expr, schema: Schema) -> str:
    holder = exp.Paren(this=resolved_copy(tree, schema))
    for node in reversed(list(holder.this.walk())):
        if (rewritten := _rewritten(node)) is not None:
            rewritten.meta.update(node.meta)
            node.replace(rewritten)
    query: exp.Expr = holder.this.unnest()
    return query.sql("sqlite", unsupported_level=ErrorLevel.IGNORE)


def _rewritten(node: exp.Expr) -> exp.Expr | None:
    match node:
        case exp.Extract() if node.name.upper() in _FORMATS:
            form = exp.Literal.string(_FORMATS[node.name.upper()])
            return exp.cast(exp.Anonymous(this="strftime", expressions=[form, node.expression]), "int")
        case exp.TimestampTrunc() if node.text("unit").upper() in _STARTS:
            start = exp.Literal.string(_STARTS[node.text("unit").upper()])
            return exp.Anonymous(this="date", expressions=[node.this, start])
        case exp.Cast() if node.to.this in exp.DataType.INTEGER_TYPES and node.meta.get("inexact"):
            return exp.cast(exp.Round(this=node.this), "int")
        case exp.Sub() if type_of(node.this) == type_of(node.expression) == Type.DATE:
            return exp.cast(_day_number(node.this) - _day_number(node.expression), "int")
        case exp.Add() | exp.Sub() if type_of(node.this) == Type.DATE and not node.find(exp.Interval):
            moved = type(node)(this=_day_number(node.this), expression=node.expression)
            return exp.Anonymous(this="date", expressions=[moved])
        case exp.Literal() if node.is_string and len(node.name) == 10 and _beside_timestamp(node):
            return exp.Literal.string(f"{node.name} 00:00:00")
        case _ if isinstance(node, COMPARISONS) and isinstance(node.expression, exp.Any | exp.All):
            return _quantified(node)
    return None


def _day_number(node: exp.Expr) -> exp.Expr:
    return exp.Anonymous(this="julianday", expressions=[node])


def _beside_timestamp(node: exp.Expr) -> bool:
    test = node.parent
    return isinstance(test, exp.Predicate) and type_of(test.this) in (Type.TIMESTAMP, Type.TIMESTAMPTZ)


def _quantified(node: exp.Expr) -> exp.Expr | None:
    """SQLite has no ANY or ALL."""
    source, every = node.expression.this.unnest(), isinstance(node.expression, exp.All)
    if isinstance(source, exp.Array) and source.expressions:
        tests = [type(node)(this=node.this.copy(), expression=item) for item in source.expressions]
        return exp.paren((exp.and_ if every else exp.or_)(*tests))
    return quantified(type(node), [node.this], node.expression) if isinstance(source, exp.Query) else None
