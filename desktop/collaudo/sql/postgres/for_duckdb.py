"""Translating PostgreSQL exactly for DuckDB: the rewrites that sqlglot's own translation lacks."""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import chain, zip_longest
from typing import Any

from sqlglot import exp
from sqlglot.errors import ErrorLevel, UnsupportedError

from collaudo.adapters.sqlglot_internals import rewrite_node
from collaudo.sql.lineage import COMPARISONS, PATTERNS
from collaudo.sql.postgres.resolving import FLOATS, SPANS, call, resolved_copy, type_of
from collaudo.sql.postgres.row_values import by_fields
from collaudo.sql.postgres.supported import check_functions
from collaudo.sql.schema import Schema, Type
from collaudo.sql.ties import keeps_ties, selected

_WHOLE = exp.DataType.INTEGER_TYPES
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Pow, exp.Sum, exp.Avg, exp.Window, exp.Filter)
_LETTERS = {r"\w": r"\pL\d_", "alpha": r"\pL", "alnum": r"\pL\d", "upper": r"\p{Lu}", "lower": r"\p{Ll}"}


def for_duckdb(tree: exp.Expr, schema: Schema) -> str:
    """Raises sqlglot's UnsupportedError for what cannot be translated faithfully."""
    holder = resolved_copy(tree, schema)
    check_functions(holder)
    for node in reversed(list(holder.this.walk())):
        for kinds, rewrite in _REWRITES:
            if isinstance(node, kinds):
                rewrite_node(rewrite, node)
    query: exp.Expr = holder.this
    return query.sql("duckdb", unsupported_level=ErrorLevel.RAISE, copy=False)


def _cast(node: exp.Expr, to: str) -> exp.Expr:
    return exp.Cast(this=node, to=exp.DataType.build(to, dialect="duckdb"))


def _numbers(node: exp.Expr) -> exp.Expr:
    """Makes arithmetic that is NUMERIC in PostgreSQL exact: no integer division, and no float errors."""
    match node:
        case exp.Literal() if node.is_number and re.fullmatch(r"(?i)[\d.]+e[-+]?[12]?\d", node.name):
            digits = f"{Decimal(node.name):f}"
            return exp.Literal.number(digits if "." in digits else f"{digits}.0")
        case exp.Extract() if node.name.upper() != "EPOCH":
            return _cast(node, "DECIMAL(18, 0)")
        case exp.Sub() if type_of(node.this) == Type.TIME and not node.expression.find(exp.Interval):
            return call("collaudo_time_between", node.expression, node.this)
        case exp.Sum() if type_of(node.this) in SPANS:
            return call("collaudo_total_time", node.this)
        case exp.WithinGroup(this=exp.PercentileCont()):  # DuckDB would keep the column's two decimals.
            key = node.expression.expressions[0]
            key.set("this", _cast(key.this, "DOUBLE"))
    is_windowed = isinstance(node.parent, exp.Window | exp.Filter) and node.arg_key == "this"
    if is_windowed or not isinstance(node, _ARITHMETIC):
        return node
    inner: exp.Expr = node
    while isinstance(inner, exp.Window | exp.Filter):
        inner = inner.this
    if isinstance(inner, exp.Sum) and type_of(inner.this) == Type.BIGINT:  # Such as a sum of counts.
        return _cast(node, "DECIMAL(38, 0)")
    return call("collaudo_snap", node) if _has_rounding_error(node) and type_of(node) not in _WHOLE else node


def _has_rounding_error(node: exp.Expr) -> bool:
    """Whether PostgreSQL computes it in decimal, where DuckDB has the rounding errors of floats."""
    return bool(node.meta.get("inexact")) and not node.meta.get("float")


def _conversion(node: exp.Cast) -> exp.Expr:
    match node.to.this:
        case Type.DECIMAL if not node.to.expressions:  # DuckDB would keep three decimals.
            whole = type_of(node.this) in _WHOLE and not node.this.meta.get("inexact")
            return _cast(node.this, "DECIMAL(24, 0)" if whole else "DECIMAL(30, 12)")
        case Type.FLOAT:  # Arithmetic in single precision would turn rounding into differences.
            return _cast(_cast(node.this, "FLOAT"), "DOUBLE")
        case Type.VARCHAR if node.to.expressions:
            return call("left", _cast(node.this, "TEXT"), node.meta["size"])
        case Type.CHAR:
            return call("rtrim", call("left", _cast(node.this, "TEXT"), node.meta.get("size", 1)))
        case Type.USERDEFINED:  # A dump names an enum with its namespace.
            node.to.set("kind", node.to.sql().split(".")[-1])
        case _ if node.to.this in _WHOLE and _has_rounding_error(
            node.this
        ):  # A half goes up, as in a decimal.
            node.set("this", _cast(node.this, "DECIMAL(30, 10)"))
    return node


def _rounding(node: exp.Expr) -> exp.Expr:
    """Rounds as PostgreSQL does: a float half to even, and NUMERIC to the decimals asked for."""
    decimals = node.args.get("decimals") or exp.Literal.number(0)
    if node.this.meta.get("float") and type_of(node.this) in FLOATS:
        to_even = isinstance(node, exp.Round) and not node.args.get("decimals")
        return call("round_even", node.this, 0) if to_even else node
    if _has_rounding_error(
        node.this
    ):  # A quotient such as 1.005 is rounded as the decimal that it stands for.
        node.set("this", _cast(node.this, "DECIMAL(30, 10)"))
    return _cast(node, f"DECIMAL(30, {min(max(decimals.to_py(), 0), 12)})") if decimals.is_int else node


def _padded(node: exp.Expr) -> exp.Expr:
    """CHAR(n) is matched with its padding."""
    if type_of(node.this) == Type.CHAR and "size" in node.this.meta:
        node.set("this", call("rpad", node.this, node.this.meta["size"], " "))
    return node


def _like(node: exp.Expr) -> exp.Expr:
    """Spells out PostgreSQL's LIKE: a backslash escapes by default, and ANY or ALL may follow."""
    subject, pattern = node.this, node.expression
    listed = isinstance(pattern, exp.Any | exp.All) and isinstance(pattern.this.unnest(), exp.Array)
    tests = [
        type(node)(this=subject.copy(), expression=exp.paren(item), negate=node.args.get("negate"))
        for item in (pattern.this.unnest().expressions if listed else [pattern])
    ]
    if isinstance(node.parent, exp.Escape):
        return tests[0]
    escaped = [exp.Escape(this=test, expression=exp.Literal.string("\\")) for test in tests]
    return exp.paren((exp.and_ if isinstance(pattern, exp.All) else exp.or_)(*escaped))


def _letters_of_any_language(node: exp.Expr) -> exp.Expr:
    """Widens the classes of letters in a regular expression, since DuckDB's own do not match é."""

    def widened(part: re.Match[str]) -> str:
        inside = re.sub(r"\\.|\[:(\w+):]", lambda each: _LETTERS.get(each[1] or each[0], each[0]), part[0])
        return f"[{inside}]" if part[0] in _LETTERS else inside

    pattern = node.args.get("start" if isinstance(node, exp.Substring) else "expression")
    if pattern and pattern.is_string:
        pattern.set("this", re.sub(r"\[(\[:\w+:]|\\.|[^]])*]|\\.", widened, pattern.name))
    return node


def _texts_and_arrays(node: exp.Expr) -> exp.Expr:
    match node:
        case exp.Substring() if (start := node.args.get("start")) and start.is_string:
            found = call("regexp_extract", node.this, start, int("(" in start.name))
            return exp.case().when(call("regexp_matches", node.this.copy(), start.copy()), found)
        case exp.Substring():
            span = node.args.get("start") or 1, node.args.get("length") or 10**9
            return call("collaudo_substring", node.this, *span)
        case exp.SimilarTo() if node.expression.is_string and not isinstance(node.parent, exp.Escape):
            wild = {"%": ".*", "_": ".", ".": r"\.", "^": r"\^", "$": r"\$"}
            parts = re.findall(r"\\.|\[[^]]*]|.", node.expression.name, re.DOTALL)
            return call("regexp_full_match", node.this, "".join(wild.get(part, part) for part in parts), "s")
        case exp.ArrayContainsAll():
            return call("collaudo_contains", node.this, node.expression)
        case exp.ArrayContainedBy():
            return call("collaudo_contains", node.expression, node.this)
        case exp.Format():
            texts = map(exp.Literal.string, node.name.split("%s"))
            return call("concat", *filter(None, chain(*zip_longest(texts, node.expressions))))
        case exp.GroupConcat(this=exp.Distinct()) | exp.ArrayAgg(this=exp.Distinct()):
            # PostgreSQL sorts values to drop the duplicates, and people rely on the order that this leaves.
            key = exp.Ordered(this=node.this.expressions[0].copy(), nulls_first=False)
            node.set("this", exp.Order(this=node.this, expressions=[key]))
    return node


def _comparison(node: exp.Expr) -> exp.Expr:
    """Text that is compared with an enum is cast to it, and text compared with CHAR loses its end spaces."""
    operands = list(node.iter_expressions())
    padded = Type.CHAR in map(type_of, operands)
    enum = next(filter(None, (operand.meta.get("enum") for operand in operands)), None)
    for operand in operands:
        if operand.is_string and enum:
            rewrite_node(
                lambda text: exp.Cast(this=text, to=exp.DataType(this=Type.USERDEFINED, kind=enum)), operand
            )
        elif padded and (operand.is_string or (type_of(operand) == Type.VARCHAR and operand.key == "column")):
            rewrite_node(lambda text: call("rtrim", text), operand)
    if isinstance(node.expression, exp.Any | exp.All):
        array = node.expression.this.unnest()
        if not isinstance(array, exp.Query | exp.Values | exp.Array):  # To DuckDB a NULL array is empty.
            return exp.case().when(exp.paren(array).is_(exp.null()).not_(), node)
    return node


def _array_text(node: exp.Expr) -> exp.Expr:
    """'{1,2}' is an array to PostgreSQL."""

    def item(word: str) -> exp.Expr:
        if word.upper() == "NULL":
            return exp.null()
        return exp.Literal.number(word) if word.lstrip("-").isdigit() else exp.Literal.string(word.strip('"'))

    text = node.this.unnest()
    if text.is_string and text.name[:1] == "{" and (node.key != "cast" or node.is_type(Type.ARRAY)):
        words = filter(None, map(str.strip, text.name[1:-1].split(",")))
        text.replace(exp.Array(expressions=list(map(item, words))))
    return node


def _with_ties(node: exp.Expr) -> exp.Expr:
    if not keeps_ties(node):
        return node
    if not isinstance(node, exp.Select) or any(map(node.args.get, ("distinct", "offset"))):
        raise UnsupportedError("WITH TIES together with DISTINCT, OFFSET or UNION")
    order = node.args["order"].copy()
    for key in order.expressions:
        key.set("this", selected(node, key.this))
    count = node.args.pop("limit").args.get("count") or 1
    return node.qualify(exp.Window(this=exp.Rank(), order=order) <= count, copy=False)


_REWRITES: list[tuple[tuple[type[exp.Expr], ...], Callable[[Any], exp.Expr]]] = [
    ((exp.Any, exp.All, exp.Cast), _array_text),
    ((*_ARITHMETIC, exp.Literal, exp.Extract, exp.WithinGroup), _numbers),
    ((exp.Cast,), _conversion),
    ((exp.Round, exp.Trunc, exp.Floor, exp.Ceil, exp.Sign), _rounding),
    (PATTERNS, _padded),
    ((exp.Like, exp.ILike), _like),
    ((exp.RegexpLike, exp.RegexpILike, exp.RegexpReplace, exp.Substring), _letters_of_any_language),
    (
        (
            exp.Substring,
            exp.SimilarTo,
            exp.Format,
            exp.GroupConcat,
            exp.ArrayAgg,
            exp.ArrayContainsAll,
            exp.ArrayContainedBy,
        ),
        _texts_and_arrays,
    ),
    ((exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.In, exp.Is), by_fields),
    ((*COMPARISONS, exp.In, exp.Between, exp.Coalesce, exp.Greatest, exp.Least), _comparison),
    ((exp.Query,), _with_ties),
]
