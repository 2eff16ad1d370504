"""Translating PostgreSQL approximately for SQLite, which is fast enough to try many more tables."""

from sqlglot import exp
from sqlglot.errors import ErrorLevel

from collaudo.adapters.sqlglot_internals import rewrite_node
from collaudo.sql.lineage import COMPARISONS
from collaudo.sql.postgres.resolving import call, resolved_copy, type_of
from collaudo.sql.postgres.row_values import quantified
from collaudo.sql.schema import Schema, Type

_FORMATS = {"YEAR": "%Y", "MONTH": "%m", "DAY": "%d", "HOUR": "%H", "MINUTE": "%M", "DOW": "%w"}
_CLOCKS = {Type.TIME, Type.TIMESTAMP, Type.TIMESTAMPTZ}
_STARTS = {"YEAR": "start of year", "MONTH": "start of month", "DAY": "start of day"}


def for_sqlite(tree: exp.Expr, schema: Schema) -> str:
    holder = resolved_copy(tree, schema)
    for node in reversed(list(holder.this.walk())):
        rewrite_node(_rewritten, node)
    query: exp.Expr = holder.this.unnest()
    return query.sql("sqlite", unsupported_level=ErrorLevel.IGNORE, copy=False)


def _rewritten(node: exp.Expr) -> exp.Expr:
    match node:
        case exp.Add() | exp.Sub() if isinstance(span := node.expression, exp.Interval):
            shift = f"{'+' if isinstance(node, exp.Add) else '-'}{span.name} {span.text('unit')}"
            return call("date" if type_of(node.this) == Type.DATE else "datetime", node.this, shift)
        case exp.Interval() if not isinstance(node.parent, exp.Add | exp.Sub):  # A length of time is seconds.
            return _seconds(call("datetime", 0, "unixepoch", f"{node.name} {node.text('unit')}"))
        case exp.Sub() if {type_of(node.this), type_of(node.expression)} <= _CLOCKS:
            return exp.paren(_seconds(node.this) - _seconds(node.expression))
        case exp.Extract() if node.name.upper() == "EPOCH":
            return (
                _seconds(node.expression)
                if node.expression.key == "column"
                else exp.paren(node.expression * 1.0)
            )
        case exp.Extract() if node.name.upper() in _FORMATS:
            return exp.cast(call("strftime", _FORMATS[node.name.upper()], node.expression), "int")
        case exp.TimestampTrunc() if node.text("unit").upper() in _STARTS:
            return call("date", node.this, _STARTS[node.text("unit").upper()])
        case exp.Cast() if node.to.this in exp.DataType.INTEGER_TYPES and node.meta.get("inexact"):
            return exp.cast(exp.Round(this=node.this), "int")
        case exp.Sub() if type_of(node.this) == type_of(node.expression) == Type.DATE:
            return exp.cast(call("julianday", node.this) - call("julianday", node.expression), "int")
        case exp.Add() | exp.Sub() if type_of(node.this) == Type.DATE:
            return call("date", type(node)(this=call("julianday", node.this), expression=node.expression))
        case exp.Literal() if node.is_string and len(node.name) == 10 and _beside_timestamp(node):
            return exp.Literal.string(f"{node.name} 00:00:00")
        case _ if isinstance(node, COMPARISONS) and isinstance(node.expression, exp.Any | exp.All):
            return _quantified(node)
    return node


def _seconds(moment: exp.Expr) -> exp.Expr:
    return exp.cast(call("strftime", "%s", moment), "int")


def _beside_timestamp(node: exp.Expr) -> bool:
    test = node.parent
    return isinstance(test, exp.Predicate) and type_of(test.this) in (Type.TIMESTAMP, Type.TIMESTAMPTZ)


def _quantified(node: exp.Expr) -> exp.Expr:
    """Rewrites a comparison with ANY or ALL, which SQLite lacks."""
    source, every = node.expression.this.unnest(), isinstance(node.expression, exp.All)
    if isinstance(source, exp.Array) and source.expressions:
        tests = [type(node)(this=node.this.copy(), expression=item) for item in source.expressions]
        return exp.paren((exp.and_ if every else exp.or_)(*tests))
    return quantified(type(node), [node.this], node.expression) if isinstance(source, exp.Query) else node
