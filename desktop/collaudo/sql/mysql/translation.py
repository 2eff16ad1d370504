"""Translating a MySQL query for SQLite, with MySQL's conversions between types spelled out.

benchmarks/sql_mysql.py is the evidence: it runs each of these forms on a real MariaDB.
"""

import re
from collections.abc import Callable
from datetime import datetime

from sqlglot import exp
from sqlglot.errors import ErrorLevel, UnsupportedError

from collaudo.adapters.sqlglot_internals import rewrite_node
from collaudo.sql.lineage import COMPARISONS
from collaudo.sql.mysql.clauses import spell_out_clauses
from collaudo.sql.mysql.functions import COLLATION, DATE_PARTS, MONTHS_IN, SECONDS_IN
from collaudo.sql.mysql.value_types import (
    DATE,
    DATE_FIELDS,
    DATETIME,
    FLOAT,
    NULL,
    TEXT,
    TIME,
    ValueType,
    ValueTypes,
    alternatives,
    common_type,
    date_shift,
    refusal,
)
from collaudo.sql.names import ColumnFinder
from collaudo.sql.postgres.resolving import call
from collaudo.sql.postgres.row_values import quantified
from collaudo.sql.schema import Column, ColumnKind, Schema, Type

# The parts of a query that are not values.
_STRUCTURE = (
    *(exp.Select, exp.SetOperation, exp.With, exp.CTE, exp.From, exp.Join, exp.Table, exp.TableAlias),
    *(exp.Where, exp.Group, exp.Having, exp.Order, exp.Ordered, exp.Limit, exp.Offset, exp.WindowSpec),
    *(exp.Identifier, exp.Star, exp.Var, exp.DataType, exp.DataTypeParam, exp.Distinct, exp.Tuple),
    exp.Interval,
)
_DATE_TEXT = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?")


def mysql_for_sqlite(tree: exp.Expr, schema: Schema) -> str:
    """Raises UnsupportedError with the first part that cannot be run exactly."""
    holder = exp.Paren(this=tree.unnest().copy() if not tree.args.get("order") else tree.copy())
    spell_out_clauses(holder.this, schema)
    _note_types(holder.this, ColumnFinder(schema))
    for node in reversed(list(holder.this.walk())):
        rewrite_node(_translated, node)
    query: exp.Expr = holder.this
    return query.sql("sqlite", unsupported_level=ErrorLevel.RAISE, copy=False)


def _note_types(tree: exp.Expr, names: ColumnFinder) -> None:
    """Puts in each value's `meta` its "type" and, for a column of an ENUM, its "choices"."""
    types = ValueTypes(names)
    for node in reversed(list(tree.walk())):
        if isinstance(node, exp.SetOperation):
            for column in names.of_result(node):
                kinds = {types.of(origin).kind for origin in column.origins} - {"null"}
                if len(kinds) > 1 and kinds != {"exact", "float"}:
                    raise UnsupportedError(f"{node.key.upper()}: {', '.join(sorted(kinds))}")
        if isinstance(node, exp.Query) and isinstance(node.parent, exp.In | exp.Any | exp.All):
            node.meta["types"] = [common_type(map(types.of, c.origins)) for c in names.of_result(node)]
        if isinstance(node, _STRUCTURE) or _is_source(node) or node.meta.get("breaks_ties"):
            continue
        if isinstance(node, exp.Window) and node.arg_key == "windows":
            continue
        node.meta["type"] = types.of(node)
        if isinstance(node, exp.Column):
            node.meta["choices"] = _choices(node, types)
        elif isinstance(node, exp.Subquery):
            node.meta["width"] = len(names.of_result(node))


def _choices(node: exp.Expr | Column, types: ValueTypes, seen: tuple[int, ...] = ()) -> list[str]:
    if isinstance(node, Column):
        return node.choices
    origins = types.origins(node) if isinstance(node, exp.Column) and id(node) not in seen else []
    return _choices(origins[0], types, (*seen, id(node))) if len(origins) == 1 else []


def _is_source(node: exp.Expr) -> bool:
    is_operand = isinstance(node.parent, exp.SetOperation | exp.From | exp.Join | exp.CTE | exp.Subquery)
    return isinstance(node, exp.Subquery) and is_operand and node.arg_key in ("this", "expression")


def _type(node: exp.Expr) -> ValueType:
    return node.meta.get("type", NULL)  # type: ignore[no-any-return]


def _typed(node: exp.Expr, value_type: ValueType) -> exp.Expr:
    node.meta["type"] = value_type
    return node


def _as_number(node: exp.Expr) -> exp.Expr:
    if _type(node) in (DATE, DATETIME, TIME) or node.meta.get("choices"):
        raise UnsupportedError(f"{_type(node).kind.upper()} + 0")
    return _typed(call("mysql_number", node), FLOAT) if _type(node) == TEXT else node


def _as_integer(node: exp.Expr) -> exp.Expr:
    return call("mysql_round", _as_number(node), 0)


def _as_text(node: exp.Expr) -> exp.Expr:
    if _type(node) == FLOAT:
        raise UnsupportedError("CAST(FLOAT AS CHAR)")
    return call("mysql_text", node, _type(node).decimals) if _type(node).kind == "exact" else node


def _as_moment(node: exp.Expr) -> exp.Expr:
    """As a date with a time, so that all can be compared as text."""
    if written := _DATE_TEXT.fullmatch(_written_text(node)):
        year, month, day, hour, minute, second = (int(part or 0) for part in written.groups())
        try:
            return exp.Literal.string(datetime(year, month, day, hour, minute, second))
        except ValueError as error:
            raise UnsupportedError(written[0]) from error
    if _type(node) not in (DATE, DATETIME, NULL):
        raise UnsupportedError(f"CAST({_written_text(node) or _type(node).kind.upper()} AS DATE)")
    return call("mysql_moment", node)


def _written_text(node: exp.Expr) -> str:
    literal = node.this if isinstance(node, exp.Collate) else node
    return literal.name if literal.is_string else ""


def _settled(node: exp.Expr) -> exp.Expr:
    """Rounded to the decimals of its type, as a quotient is when it is shown, compared or sorted."""
    if _type(node).decimals and not isinstance(node, exp.Column | exp.Literal):
        return _typed(call("mysql_round", node, _type(node).decimals), _type(node))
    return node


def _as_stored(node: exp.Expr) -> exp.Expr:
    """A value of an INSERT or UPDATE. A column gets all the decimals of a quotient."""
    if node.meta["stored_as"] == ColumnKind.TEXT:
        return _as_text(node)
    is_rounded_to_even = node.meta["stored_as"] == ColumnKind.INTEGER and _type(node) == FLOAT
    return call("mysql_round_float", node, 0) if is_rounded_to_even else node


def _convert(nodes: list[exp.Expr], conversion: Callable[[exp.Expr], exp.Expr]) -> None:
    for node in nodes:
        rewrite_node(conversion, node)


def _make_comparable(nodes: list[exp.Expr]) -> None:
    if isinstance(nodes[0], exp.Tuple):
        rows = [node.expressions for node in nodes if isinstance(node, exp.Tuple)]
        for cells in zip(*rows, strict=False):
            _make_comparable(list(cells))
        return
    types = set(map(_type, nodes)) - {NULL}
    if types & {DATE, DATETIME}:
        _convert(nodes, _as_moment if len(types) > 1 else _settled)
    elif TIME in types:
        for node in nodes:
            if _type(node) not in (TIME, NULL) and not re.fullmatch(r"\d\d:\d\d:\d\d", _written_text(node)):
                raise UnsupportedError(f"CAST({_written_text(node) or _type(node).kind.upper()} AS TIME)")
    elif types != {TEXT}:
        _convert(nodes, lambda node: _settled(_as_number(node)))


def _check_comparable(left: exp.Expr, query: exp.Expr) -> None:
    """The values of a subquery are not converted, so they must be of the kind that they are compared with."""
    cells = left.expressions if isinstance(left, exp.Tuple) else [left]
    for cell, other in zip(cells, query.meta.get("types", []), strict=False):
        kinds = {_type(cell).kind, other.kind} - {"null"}
        if len(kinds) > 1 and kinds != {"exact", "float"}:
            raise UnsupportedError(f"{_type(cell).kind.upper()} IN (SELECT {other.kind.upper()})")
    _convert(cells, _settled)


# The function of functions.py for each, and its arguments by sqlglot's names, with their conversions.
_CALLS: dict[type[exp.Expr], tuple[str, dict[str, Callable[[exp.Expr], exp.Expr]]]] = {
    exp.Abs: ("abs", {"this": _as_number}),
    exp.Floor: ("floor", {"this": _as_number}),
    exp.Ceil: ("ceil", {"this": _as_number}),
    exp.Sign: ("sign", {"this": _as_number}),
    exp.Sqrt: ("sqrt", {"this": _as_number}),
    exp.Pow: ("pow", {"this": _as_number, "expression": _as_number}),
    exp.Mod: ("mod", {"this": _as_number, "expression": _as_number}),
    exp.IntDiv: ("intdiv", {"this": _as_number, "expression": _as_number}),
    exp.Upper: ("upper", {"this": _as_text}),
    exp.Lower: ("lower", {"this": _as_text}),
    exp.Reverse: ("reverse", {"this": _as_text}),
    exp.Left: ("left", {"this": _as_text, "expression": _as_integer}),
    exp.Right: ("right", {"this": _as_text, "expression": _as_integer}),
    exp.Substring: ("substring", {"this": _as_text, "start": _as_integer, "length": _as_integer}),
    exp.SubstringIndex: ("substring_index", {"this": _as_text, "delimiter": _as_text, "count": _as_integer}),
    exp.Replace: ("replace", {"this": _as_text, "expression": _as_text, "replacement": _as_text}),
    exp.StrPosition: ("locate", {"this": _as_text, "substr": _as_text}),
}


def _translated(node: exp.Expr) -> exp.Expr:
    is_text = _type(node) == TEXT and not isinstance(node, exp.Column | exp.Alias | exp.Any | exp.All)
    is_part = node.arg_key == "ifs" or (isinstance(node.parent, exp.Window) and node.arg_key == "this")
    is_value = not is_part and "types" not in node.meta
    result = _of_dates(node) or _of_numbers(node) or _of_text(node) or _of_tests(node) or _of_clauses(node)
    if is_text and is_value:  # Only a column brings its own way of comparing.
        inner = result if isinstance(result, exp.Literal) else exp.Paren(this=result)
        return exp.Collate(this=inner, expression=exp.var(COLLATION))
    return result


def _of_dates(node: exp.Expr) -> exp.Expr | None:
    if shift := date_shift(node):
        moment, amount, unit = shift
        amount = _as_integer(amount)
        amount = exp.Neg(this=amount) if isinstance(node, exp.Sub | exp.DateSub) else amount
        shifted = call("mysql_shift", _as_moment(moment), amount, _unit(unit))
        return call("date", shifted) if _type(node) == DATE else shifted
    match node:
        case exp.Interval() if not (node.parent and date_shift(node.parent)):
            raise UnsupportedError("INTERVAL")
        case exp.CurrentDate():
            return call("date", "now", "localtime")
        case exp.CurrentTimestamp():
            return call("datetime", "now", "localtime")
        case exp.Date() | exp.TsOrDsToDate() | exp.TsOrDsToTimestamp() | exp.Cast() if _type(node) in (
            DATE,
            DATETIME,
        ):
            return call("date" if _type(node) == DATE else "datetime", _as_moment(node.this))
        case exp.DateDiff():
            days = (call("date", _as_moment(each)) for each in (node.expression, node.this))
            return call("mysql_between", *days, "DAY")
        case exp.TimestampDiff():
            unit = _unit(node.text("unit").upper())
            return call("mysql_between", _as_moment(node.expression), _as_moment(node.this), unit)
        case exp.Extract():
            if node.name.upper() not in DATE_PARTS:
                raise UnsupportedError(f"EXTRACT({node.name})")
            return call("mysql_part", _as_moment(node.expression), node.name.upper())
        case exp.TimeToStr():
            form = _written_text(node.args["format"])
            if not re.fullmatch(r"([^%]|%[YymdHMS])+", form):
                raise UnsupportedError("DATE_FORMAT")
            return call("mysql_format_date", _as_moment(node.this), form)
        case _ if isinstance(node, DATE_FIELDS):
            return call("mysql_part", _as_moment(node.this), node.key.upper())
    return None


def _unit(unit: str) -> str:
    if unit not in SECONDS_IN | MONTHS_IN:
        raise UnsupportedError(f"INTERVAL {unit}")
    return unit


def _quotient(dividend: exp.Expr, divisor: exp.Expr, result: ValueType) -> exp.Expr:
    if result == FLOAT:
        return exp.Paren(
            this=exp.Div(this=exp.cast(dividend, "double"), expression=divisor, typed=True, safe=True)
        )
    return call("mysql_div", dividend, divisor, result.decimals)


def _of_numbers(node: exp.Expr) -> exp.Expr | None:
    result = _type(node)
    if node.meta.get("is_stored"):  # Only there is a division by zero an error.
        _convert([node.expression], lambda divisor: call("mysql_not_zero", divisor))
    match node:
        case exp.Div():
            return _quotient(_as_number(node.this), _as_number(node.expression), result)
        case exp.Add() | exp.Sub() | exp.Mul() | exp.Neg():
            _convert(list(node.iter_expressions()), _as_number)
            if result.decimals and not isinstance(node, exp.Neg):
                return call(f"mysql_{node.key}", node.this, node.expression)
            return node
        case exp.Round() | exp.Trunc():
            name = (
                "truncate" if isinstance(node, exp.Trunc) else "round_float" if result == FLOAT else "round"
            )
            return call(f"mysql_{name}", _as_number(node.this), node.args.get("decimals") or 0)
        case exp.Cast() if result.kind in ("exact", "float"):
            if node.to.this == Type.DOUBLE:
                return _as_number(node.this)
            is_signed = node.to.this in (Type.BIGINT, Type.INT, Type.DECIMAL)
            if not is_signed or (node.to.this != Type.DECIMAL and _type(node.this).kind != "exact"):
                raise UnsupportedError(f"CAST({_type(node.this).kind.upper()} AS {node.to.sql('mysql')})")
            return _cast_to_decimal(node)
        case exp.Sum() | exp.Avg():
            _convert(
                node.this.expressions if isinstance(node.this, exp.Distinct) else [node.this], _as_number
            )
            return node if isinstance(node.parent, exp.Window) else _total(node, node, result)
        case exp.Window(this=exp.Sum() | exp.Avg()):
            return _total(node, node.this, result)
        case exp.Min() | exp.Max() if not isinstance(node.parent, exp.Window):
            value = node.this.expressions[0] if isinstance(node.this, exp.Distinct) else node.this
            return call(f"mysql_{node.key}", value, *node.expressions)
    return None


def _cast_to_decimal(node: exp.Cast) -> exp.Expr:
    """A number that is too large for the type becomes the largest that fits."""
    decimals = _type(node).decimals
    digits = [*Column("", "", node.to).parameters, 10 if node.to.this == Type.DECIMAL else 18][0]
    largest = exp.Literal.number(f"{'9' * (digits - decimals) or 0}.{'9' * decimals}".rstrip("."))
    number = call("mysql_round", _as_number(node.this), decimals)
    return call("max", call("min", number, largest), exp.Neg(this=largest.copy()))


def _total(whole: exp.Expr, aggregate: exp.Expr, result: ValueType) -> exp.Expr:
    """`whole` is SUM or AVG, with its window if it has one. A sum in binary is rounded back to decimals."""

    def instead(function: type[exp.Expr]) -> exp.Expr:
        applied = function(this=aggregate.this.copy())
        if whole is aggregate:
            return applied
        window = whole.copy()
        window.set("this", applied)
        return window

    if result == FLOAT:
        return whole
    total = call("mysql_round", instead(exp.Sum), 9)
    return total if isinstance(aggregate, exp.Sum) else _quotient(total, instead(exp.Count), result)


def _of_text(node: exp.Expr) -> exp.Expr | None:
    match node:
        case _ if type(node) in _CALLS:
            name, conversions = _CALLS[type(node)]
            given = {key: value for key, value in node.args.items() if isinstance(value, exp.Expr)}
            if given.keys() - conversions.keys():
                raise UnsupportedError(name.upper())
            return call(
                f"mysql_{name}", *(conversions[key](given[key]) for key in conversions if key in given)
            )
        case exp.Concat() | exp.ConcatWs():
            name = "mysql_concat" if type(node) is exp.Concat else "mysql_concat_ws"
            return call(name, *map(_as_text, node.expressions))
        case exp.Length():
            return call("mysql_bytes" if node.args.get("binary") else "mysql_characters", _as_text(node.this))
        case exp.Trim():
            mark = _written_text(node.expression) if node.expression else " "
            if len(mark) != 1:
                raise UnsupportedError("TRIM(… FROM …)")
            name = {"LEADING": "ltrim", "TRAILING": "rtrim"}.get(str(node.args.get("position")), "trim")
            return call(name, _as_text(node.this), mark)
        case exp.Cast():
            if _type(node) != TEXT or node.to.expressions:
                raise refusal(node.to)
            return _as_text(node.this)
        case exp.GroupConcat():
            return _group_concat(node)
    return None


def _group_concat(node: exp.GroupConcat) -> exp.Expr:
    value, keys = node.this, []
    if isinstance(value, exp.Order):
        value, keys = value.this, value.expressions
    is_distinct = isinstance(value, exp.Distinct)
    parts = value.expressions if is_distinct else [value]
    if isinstance(node.parent, exp.Window) or len(parts) > 1 or any(key.this.is_int for key in keys):
        raise UnsupportedError("GROUP_CONCAT")
    order = [each for key in keys for each in (key.this, int(bool(key.args.get("desc"))))]
    if is_distinct and not keys:  # MySQL finds the duplicates by sorting.
        order = [parts[0].copy(), 0]
    separator = node.args.get("separator") or ","
    return call("mysql_group_concat", _as_text(parts[0]), separator, int(is_distinct), *order)


def _of_tests(node: exp.Expr) -> exp.Expr | None:
    match node:
        case exp.Like():
            escape = node.parent.expression if isinstance(node.parent, exp.Escape) else "\\"
            test = call("mysql_like", _as_text(node.this), _as_text(node.expression), escape)
            return exp.Paren(this=exp.Not(this=test)) if node.args.get("negate") else test
        case exp.Escape():
            return node.this  # type: ignore[no-any-return]
        case exp.Xor():
            left, right = (exp.Paren(this=exp.not_(side)) for side in (node.this, node.expression))
            return exp.Paren(this=exp.NEQ(this=left, expression=right))
        case exp.In() if query := node.args.get("query"):
            _check_comparable(node.this, query)
        case exp.In() | exp.Between() | exp.Nullif():
            if isinstance(node, exp.Nullif) and _type(node.this).kind != _type(node.expression).kind:
                raise UnsupportedError("NULLIF")
            _make_comparable(
                [node.this, *(each for each in node.iter_expressions() if each is not node.this)]
            )
        case _ if isinstance(node, COMPARISONS) and isinstance(node.expression, exp.Any | exp.All):
            _check_comparable(node.this, node.expression.this)
            if isinstance(node.this, exp.Tuple):
                return quantified(type(node), node.this.expressions, node.expression)
            values = _aggregated("mysql_values", node.expression.this)
            return call("mysql_quantified", node.this, node.key, node.expression.key, values)
        case _ if isinstance(node, COMPARISONS):
            _make_comparable([node.this, node.expression])
            if isinstance(node, exp.NullSafeEQ):
                node = exp.Is(
                    this=node.this, expression=exp.Paren(this=call("coalesce", node.expression, exp.Null()))
                )
        case exp.Case() | exp.If() | exp.Coalesce() | exp.Greatest() | exp.Least():
            return _choice(node)
        case _:
            return None
    return exp.Paren(this=node)  # The two databases do not rank these operators alike.


def _choice(node: exp.Expr) -> exp.Expr:
    if isinstance(node, exp.If) and node.arg_key == "ifs":
        return node
    values = alternatives(node)
    if isinstance(node, exp.Greatest | exp.Least):
        if len({_type(value).kind for value in values} - {"null", "float"}) > 1:
            raise UnsupportedError(node.key.upper())
        return call("max" if isinstance(node, exp.Greatest) else "min", *values)
    if isinstance(node, exp.Case) and node.this:
        _make_comparable([node.this, *(branch.this for branch in node.args["ifs"])])
    if _type(node) in (TEXT, DATETIME):
        _convert(values, _as_text if _type(node) == TEXT else _as_moment)
    return node


def _of_clauses(node: exp.Expr) -> exp.Expr:
    match node:
        case exp.Ordered() if choices := node.this.meta.get("choices"):  # An ENUM sorts as it is declared.
            ranks = [exp.If(this=exp.convert(c), true=exp.convert(rank)) for rank, c in enumerate(choices)]
            node.set("this", exp.Case(this=node.this, ifs=ranks))
        case exp.Alias() if "stored_as" in node.this.meta:
            _convert([node.this], _as_stored)
        case exp.Alias() | exp.Ordered():
            _convert([node.this], _settled)
        case exp.Subquery() if isinstance(node.parent, exp.SetOperation):
            return exp.select("*").from_(node, copy=False)
        case exp.Subquery() if node.meta.get("width") == 1 and "types" not in node.meta:
            # Of several rows SQLite takes the first, where MySQL stops with an error.
            return _aggregated("mysql_only_value", node)
    return node


def _aggregated(function: str, subquery: exp.Expr) -> exp.Expr:
    alias = exp.TableAlias(this=exp.to_identifier("collaudo_rows"), columns=[exp.to_identifier("value")])
    select = exp.select(call(function, exp.column("value"))).from_("collaudo_rows")
    select.set("with_", exp.With(expressions=[exp.CTE(this=subquery.unnest(), alias=alias)]))
    return exp.Subquery(this=select)
