"""The PostgreSQL functions and forms that are known to translate exactly. The rest is refused.

benchmarks/sql_expressions.py is the evidence: it runs each of these on a real server.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from sqlglot import exp
from sqlglot.errors import SqlglotError, UnsupportedError

from collaudo.base.language import phrase
from collaudo.sql.lineage import COMPARISONS, Lineage
from collaudo.sql.messages import Declined, Dialect
from collaudo.sql.postgres.resolving import type_of
from collaudo.sql.schema import ColumnKind, Type

# By sqlglot's names for them or, where it has none, PostgreSQL's. The last line is for ties.py.
_FUNCTIONS = re.findall(
    r"\w+",
    """
    and or case if cast exists coalesce nullif greatest least row any collate
    abs sign ceil floor trunc round pow sqrt cbrt exp ln log pi sin cos tan atan radians degrees gcd rand
    concat concatws format length octet_length bitlength upper lower initcap trim reverse repeat ascii chr md5
    left right substring strposition replace translate pad startswith overlay splitpart
    regexplike regexpilike regexpreplace
    array arraycontainsall arraycontainedby arrayoverlaps arraytostring arraysize arrayposition arrayagg
    explodinggenerateseries generateseries unnest explode
    currentdate currenttimestamp localtimestamp date datefromparts strtodate timetostr timestamptrunc extract
    age year month day
    count sum avg min max anyvalue logicaland logicalor bitwiseandagg bitwiseoragg groupconcat grouping
    stddev stddevpop stddevsamp variance variancepop covarpop covarsamp percentilecont percentiledisc mode
    rownumber rank denserank percentrank cumedist ntile lag lead firstvalue lastvalue nthvalue
    random hash
    """,
)
_SYNTAX = (exp.AtTimeZone, exp.Overlaps, exp.TableSample, exp.Qualify)
_TESTS = (*COMPARISONS, exp.In, exp.Between)
_FIELDS = re.findall(r"\w+", "year isoyear quarter month week day dow isodow doy hour minute second epoch")
_SAME_TEXT = exp.DataType.INTEGER_TYPES | exp.DataType.TEXT_TYPES | {Type.BPCHAR, Type.USERDEFINED}
_SAME_TEXT |= {Type.DATE, Type.TIME, Type.TIMESTAMP, Type.UUID, Type.BOOLEAN, Type.NULL, Type.UNKNOWN}
# Escapes such as \b, which mean something else to each engine, and embedded options.
_ODD_PATTERN = re.compile(r"\\[^\Wdsw]|\(\?[^:]|\[[.=]")


@contextmanager
def translating(part: str, dialect: Dialect) -> Iterator[None]:
    try:
        yield
    except SqlglotError as error:
        text = phrase("This is unknown here, or cannot be run exactly as PostgreSQL would: {cause}")
        if dialect == "mysql":
            text = phrase("MySQL refuses this, or it cannot be run here exactly as MySQL would: {cause}")
        raise Declined(part, text, cause=error) from error


def check_functions(tree: exp.Expr) -> None:
    """Raises UnsupportedError with the first part of a resolved query whose meaning is in doubt."""
    for node in tree.walk():
        if not (_is_known(node) and _has_supported_arguments(node)):
            raise UnsupportedError(node.sql("postgres")[:120])


def check_names(part: str, lineage: Lineage, dialect: Dialect) -> None:
    """Refuses a table used as a column, a computation on an unknown type, and a word used as a number."""
    sources = lineage.tree.find_all(exp.Table, exp.Subquery)
    tables = {source.alias_or_name for source in sources if not isinstance(source.this, exp.Func)}
    for node in lineage.tree.find_all(exp.Column, exp.TableColumn):
        if isinstance(node, exp.TableColumn) and node.name in tables:
            text = phrase("{name} is a table, not a column. Name one of its columns.")
            raise Declined(part, text, name=node.name)
        if (column := lineage.column(node)) is None:
            continue
        if column.unknown_type == "UNKNOWN" and not _is_passed_along(node):
            text = phrase("The column {column} has no type. Give it one, or choose SQLite's dialect.")
            raise Declined(part, text, column=column.name)
        if column.unknown_type and not _is_passed_along(node):
            text = phrase("The column {column} has the type {type}, so it can only be selected or counted.")
            raise Declined(part, text, column=column.name, type=column.unknown_type)
        # PostgreSQL refuses a word for a number at once, and DuckDB only on tables whose rows get that far.
        is_number = column.kind in (ColumnKind.INTEGER, ColumnKind.DECIMAL)
        if dialect == "postgres" and is_number and isinstance(node.parent, _TESTS):
            for word in node.parent.iter_expressions():
                if word.is_string and not re.search(r"(?i)\d|nan|inf", word.name):
                    text = phrase(
                        "The column {column} holds numbers, so PostgreSQL cannot compare it with {word}. "
                        "Make it TEXT in the schema, or choose SQLite's dialect."
                    )
                    raise Declined(part, text, column=column.name, word=word.sql())


def _is_passed_along(column: exp.Expr) -> bool:
    use = column.parent
    joins = isinstance(use, exp.EQ) and all(isinstance(side, exp.Column) for side in use.iter_expressions())
    return joins or isinstance(use, exp.Select | exp.Alias | exp.Group | exp.Count | exp.Distinct | exp.Is)


def _is_known(node: exp.Expr) -> bool:
    if isinstance(node, exp.Func):
        return (node.name.lower() if isinstance(node, exp.Anonymous) else node.key) in _FUNCTIONS
    return not isinstance(node, _SYNTAX)


def _has_supported_arguments(node: exp.Expr) -> bool:
    match node:
        case exp.Cast() if node.to.this in exp.DataType.TEXT_TYPES:
            return _has_same_text(node.this)
        case exp.DPipe() if Type.ARRAY not in map(type_of, node.iter_expressions()):
            return all(map(_has_same_text, node.iter_expressions()))
        case exp.Concat() | exp.ConcatWs():
            return _can_concat(node)
        case exp.Mod():  # In binary, 0.3 % 0.1 is nearly 0.1.
            parts = list(node.iter_expressions())
            return all(type_of(p) in exp.DataType.INTEGER_TYPES or not p.meta.get("inexact") for p in parts)
        case exp.Column() if node.is_star:  # A whole row as one value.
            return isinstance(node.parent, exp.Select)
        case exp.Bracket():  # DuckDB counts a negative subscript from the end.
            return all(index.is_int and index.to_py() >= 0 for index in node.expressions)
        case exp.Format():
            return node.name.count("%") == node.name.count("%s") == len(node.expressions) and _can_concat(
                node
            )
        case exp.ArrayToString():
            return not node.args.get("null") and all(map(_has_same_text, node.this.find_all(exp.Column)))
        case exp.Collate():
            return bool(node.expression.name == "C")
        case exp.RegexpLike() | exp.RegexpILike():
            return _is_plain_pattern(node.expression)
        case exp.RegexpReplace():  # Of two alternatives PostgreSQL takes the longer, and DuckDB the first.
            return _is_plain_pattern(node.expression) and "|" not in node.expression.name
        case exp.Substring() if (start := node.args.get("start")) and start.is_string:
            return _is_plain_pattern(start) and "|" not in start.name
        case exp.Extract() | exp.TimestampTrunc():
            return (node.text("unit") or node.name).lower() in _FIELDS
    return True


def _can_concat(node: exp.Expr) -> bool:
    """PostgreSQL's CONCAT writes TRUE as 't', and keeps the padding of CHAR(n)."""
    odd = {Type.BOOLEAN, Type.CHAR} & set(map(type_of, node.expressions))
    return not odd and all(map(_has_same_text, node.expressions))


def _is_plain_pattern(node: exp.Expr) -> bool:
    return node.is_string and not _ODD_PATTERN.search(node.name.replace("\\\\", ""))


def _has_same_text(node: exp.Expr) -> bool:
    """Whether both engines turn it into the same text. A fraction must state its decimals."""
    node = node.unnest() if isinstance(node, exp.Paren) else node
    match node:
        case exp.Literal() | exp.Tuple():
            return node.is_string or (node.is_number and "e" not in node.name.lower())
        case exp.Round() | exp.Floor() | exp.Ceil():
            return not node.meta.get("float")
        case exp.TimestampTrunc():
            return type_of(node.this) == Type.TIMESTAMP
        case exp.Extract():
            return node.name.lower() not in ("second", "epoch")
        case exp.Sum() | exp.Min() | exp.Max():
            return _has_same_text(node.this)
        case exp.Cast() | exp.Column() if type_of(node) == Type.DECIMAL:
            return "size" in node.meta and (isinstance(node, exp.Cast) or not node.meta["inexact"])
        case exp.Sub() if type_of(node.this) == Type.TIMESTAMP:
            return isinstance(node.expression, exp.Interval)
        case exp.Add() | exp.Sub() | exp.Mul() if type_of(node) in exp.DataType.REAL_TYPES:
            return all(map(_has_same_text, node.iter_expressions()))
    return (type_of(node) or Type.UNKNOWN) in _SAME_TEXT
