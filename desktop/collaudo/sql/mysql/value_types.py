"""The type that MySQL gives each expression. What has no type here cannot be run exactly, and is refused."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sqlglot import exp
from sqlglot.errors import UnsupportedError

from collaudo.sql.lineage import COMPARISONS
from collaudo.sql.mysql.functions import SECONDS_IN
from collaudo.sql.names import ColumnFinder, aliased
from collaudo.sql.schema import Column, ColumnKind, Type


class ValueType(NamedTuple):
    """An "exact" number is an integer or a DECIMAL, and is shown with so many `decimals`."""

    kind: Literal["exact", "float", "text", "date", "datetime", "time", "null"]
    decimals: int = 0


INTEGER, FLOAT, TEXT, NULL = ValueType("exact"), ValueType("float"), ValueType("text"), ValueType("null")
DATE, DATETIME, TIME = ValueType("date"), ValueType("datetime"), ValueType("time")
DIVISION_DECIMALS = 4  # What a division adds to those of the dividend.
DATE_FIELDS = (
    *(exp.Year, exp.Quarter, exp.Month, exp.Day, exp.DayOfMonth, exp.DayOfWeek, exp.DayOfYear),
    *(exp.Hour, exp.Minute, exp.Second),
)
_OF_KIND = {
    ColumnKind.INTEGER: INTEGER,
    ColumnKind.BOOLEAN: INTEGER,
    ColumnKind.TEXT: TEXT,
    ColumnKind.DATE: DATE,
    ColumnKind.TIMESTAMP: DATETIME,
    ColumnKind.TIME: TIME,
}
_FIXED: dict[type[exp.Expr], ValueType] = {
    **dict.fromkeys([*COMPARISONS, exp.In, exp.Between, exp.Is, exp.Like, exp.Escape, exp.Exists], INTEGER),
    **dict.fromkeys([exp.And, exp.Or, exp.Xor, exp.Not, exp.Boolean], INTEGER),
    **dict.fromkeys([exp.Count, exp.RowNumber, exp.Rank, exp.DenseRank, exp.Ntile], INTEGER),
    **dict.fromkeys([exp.IntDiv, exp.Floor, exp.Ceil, exp.Sign, exp.Length, exp.StrPosition], INTEGER),
    **dict.fromkeys([*DATE_FIELDS, exp.Extract, exp.DateDiff, exp.TimestampDiff], INTEGER),
    **dict.fromkeys([exp.Pow, exp.Sqrt], FLOAT),
    **dict.fromkeys([exp.Concat, exp.ConcatWs, exp.GroupConcat, exp.Upper, exp.Lower, exp.Trim], TEXT),
    **dict.fromkeys([exp.Left, exp.Right, exp.Substring, exp.SubstringIndex, exp.Replace], TEXT),
    **dict.fromkeys([exp.Reverse, exp.TimeToStr], TEXT),
    **dict.fromkeys([exp.CurrentDate, exp.Date, exp.TsOrDsToDate], DATE),
    **dict.fromkeys([exp.CurrentTimestamp, exp.TsOrDsToTimestamp], DATETIME),
    exp.Null: NULL,
}
_LIKE_THEIR_ARGUMENT = (
    *(exp.Paren, exp.Alias, exp.Window, exp.Any, exp.All, exp.Min, exp.Max, exp.Nullif),
    *(exp.Lag, exp.Lead, exp.FirstValue, exp.LastValue, exp.NthValue),
)


def refusal(node: exp.Expr) -> UnsupportedError:
    return UnsupportedError(node.sql("mysql")[:120])


def type_of_column(column: Column) -> ValueType:
    if column.type.this == Type.DECIMAL:
        return ValueType("exact", [*column.parameters, 0, 0][1])
    if column.kind == ColumnKind.DECIMAL:
        return FLOAT
    if column.kind not in _OF_KIND:
        raise refusal(column.type)
    return _OF_KIND[column.kind]


def common_type(types: Iterable[ValueType]) -> ValueType:
    """That of a value which may come from any of several expressions, as in CASE."""
    known = set(types) - {NULL}
    kinds = {each.kind for each in known}
    if len(kinds) <= 1:
        return max(known, default=NULL)
    if kinds == {"exact", "float"}:
        return FLOAT
    return DATETIME if kinds == {"date", "datetime"} else TEXT


def alternatives(node: exp.Expr) -> list[exp.Expr]:
    """The expressions, one of which is the value of a CASE, an IF, a COALESCE or the like."""
    if isinstance(node, exp.Case):
        found = [*(branch.args["true"] for branch in node.args["ifs"]), node.args.get("default")]
    elif isinstance(node, exp.If):
        found = [node.args["true"], node.args.get("false")]
    else:
        found = [node.this, *node.expressions]
    return [each for each in found if each is not None]


def date_shift(node: exp.Expr) -> tuple[exp.Expr, exp.Expr, str] | None:
    """The date, the amount and the unit of `d + INTERVAL 1 DAY` or of DATE_ADD and DATE_SUB."""
    if isinstance(node, exp.DateAdd | exp.DateSub):
        return node.this, node.expression, node.text("unit").upper()
    if isinstance(node, exp.Add | exp.Sub) and isinstance(span := node.expression, exp.Interval):
        return node.this, span.this, span.text("unit").upper()
    return None


def _ends(quotient: exp.Div) -> bool:
    """Whether it fits in the decimals that MySQL gives it, as one with the divisor 100 does."""
    divisor = quotient.expression
    return bool(divisor.is_number and divisor.to_py() and 10**DIVISION_DECIMALS % divisor.to_py() == 0)


class ValueTypes:
    def __init__(self, names: ColumnFinder) -> None:
        self._names = names
        self._known: dict[int, ValueType] = {}

    def of(self, node: exp.Expr | Column) -> ValueType:
        if isinstance(node, Column):
            return type_of_column(node)
        if id(node) not in self._known:
            self._known[id(node)] = NULL  # For a recursive query, which reads its own column.
            self._known[id(node)] = self._work_out(node)
        return self._known[id(node)]

    def origins(self, column: exp.Column) -> list[Column | exp.Expr]:
        """Empty for an unknown name, which the engine will report."""
        query = column.find_ancestor(exp.Select, exp.SetOperation)
        if isinstance(query, exp.SetOperation):
            results = self._names.of_result(query)
            return next((each.origins for each in results if each.name == column.name.lower()), [])
        found, alias = self._names.in_tables(column), aliased(column)
        is_sort_key = isinstance(column.parent, exp.Ordered) and not column.find_ancestor(
            exp.Func, exp.Window
        )
        if alias is not None and (is_sort_key or not found):
            return [alias]
        return found.origins if found else []

    def _number(self, node: exp.Expr) -> ValueType:
        found = self.of(node)
        return FLOAT if found == TEXT else INTEGER if found == NULL else found

    def _has_hidden_decimals(self, node: exp.Expr) -> bool:
        parts = node.walk(prune=lambda part: isinstance(part, exp.Round | exp.Trunc | exp.Cast | exp.Query))
        return any(isinstance(part, exp.Div) and self.of(part) != FLOAT and not _ends(part) for part in parts)

    def _work_out(self, node: exp.Expr) -> ValueType:
        if shift := date_shift(node):
            moment, _, unit = shift
            is_date = self.of(moment) == DATE or (moment.is_string and len(moment.name) <= len("2024-12-31"))
            return DATE if is_date and SECONDS_IN.get(unit, 86_400) >= 86_400 else DATETIME
        match node:
            case _ if type(node) in _FIXED:
                return _FIXED[type(node)]
            case _ if isinstance(node, _LIKE_THEIR_ARGUMENT):
                return self.of(node.this)
            case exp.Literal() if node.is_string:
                return TEXT
            case exp.Literal():
                return (
                    FLOAT
                    if "e" in node.name.lower()
                    else ValueType("exact", len(node.name.partition(".")[2]))
                )
            case exp.Column():
                return common_type(map(self.of, self.origins(node)))
            case exp.Query():
                return common_type(
                    self.of(o) for each in self._names.of_result(node)[:1] for o in each.origins
                )
            case exp.Distinct():
                return self.of(node.expressions[0])
            case exp.Case() | exp.If() | exp.Coalesce() | exp.Greatest() | exp.Least():
                return common_type(map(self.of, alternatives(node)))
            case exp.Cast():
                return type_of_column(Column("", "", node.to))
            case exp.Sum() | exp.Avg() if self._has_hidden_decimals(node.this):
                raise refusal(node)  # When MySQL rounds the terms depends on its plan.
            case exp.Neg() | exp.Abs() | exp.Sum():
                return self._number(node.this)
            case (
                exp.Add()
                | exp.Sub()
                | exp.Mul()
                | exp.Mod()
                | exp.Div()
                | exp.Avg()
                | exp.Round()
                | exp.Trunc()
            ):
                return self._of_arithmetic(node)
        raise refusal(node)

    def _of_arithmetic(self, node: exp.Expr) -> ValueType:
        operands = [self._number(each) for each in node.iter_expressions()]
        decimals = [each.decimals for each in operands]
        if FLOAT in operands:
            return FLOAT
        match node:
            case exp.Round() | exp.Trunc():
                places = node.args.get("decimals") or exp.Literal.number(0)
                if not places.is_int:
                    raise refusal(node)
                return ValueType("exact", max(int(places.to_py()), 0))
            case exp.Div() | exp.Avg():
                return ValueType("exact", self.of(node.this).decimals + DIVISION_DECIMALS)
        return ValueType("exact", sum(decimals) if isinstance(node, exp.Mul) else max(decimals))
