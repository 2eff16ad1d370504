"""Refusing a query whose types PostgreSQL refuses, where DuckDB would convert the values by itself."""

import re
from collections.abc import Iterator
from datetime import date
from enum import Enum

from sqlglot import exp

from collaudo.base.language import phrase
from collaudo.sql.lineage import COMPARISONS, Lineage, outputs
from collaudo.sql.messages import Declined
from collaudo.sql.postgres.resolving import FLOATS, type_of
from collaudo.sql.schema import KINDS, ColumnKind


class _Family(Enum):
    """The types within a family convert to each other. Each value is the name of one of them."""

    NUMBER = "NUMERIC"
    TEXT = "TEXT"
    BOOLEAN = "BOOLEAN"
    MOMENT = "DATE"


_FAMILIES = {
    ColumnKind.INTEGER: _Family.NUMBER,
    ColumnKind.DECIMAL: _Family.NUMBER,
    ColumnKind.TEXT: _Family.TEXT,
    ColumnKind.BOOLEAN: _Family.BOOLEAN,
    ColumnKind.DATE: _Family.MOMENT,
    ColumnKind.TIMESTAMP: _Family.MOMENT,
}
_TRUTH_WORDS = {"t", "f", "true", "false", "y", "n", "yes", "no", "on", "off", "1", "0"}
_MOMENT_WORDS = {"now", "today", "tomorrow", "yesterday", "epoch", "infinity", "-infinity"}
_ARITHMETIC = exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Neg
# Given whole numbers, these give a float.
_FLOAT_FUNCTIONS = exp.Sqrt, exp.Pow, exp.Ln, exp.Exp


def check_types(part: str, lineage: Lineage) -> None:
    """`lineage` comes from `resolve`. A value whose type is not known for certain passes."""
    types = _Types(lineage)
    for node in lineage.tree.walk():
        for condition in _conditions_in(node):
            if not types.can_be(condition, _Family.BOOLEAN):
                text = phrase("PostgreSQL needs a condition where {sql} stands. Compare it with something.")
                raise Declined(part, text, sql=_shown(condition))
        for values in _values_of_one_type(node):
            types.require_one_family(part, values)
        if not types.has_valid_arguments(node):
            text = phrase(
                "PostgreSQL has no {sql} for such arguments. Correct them, or convert them with CAST."
            )
            raise Declined(part, text, sql=_shown(node))


def _shown(node: exp.Expr) -> str:
    return node.unalias().sql("postgres").replace('"', "")[:80]


def _conditions_in(node: exp.Expr) -> list[exp.Expr]:
    match node:
        case exp.Where() | exp.Having() | exp.Not() | exp.Is(expression=exp.Boolean()):
            return [node.this]
        case exp.And() | exp.Or():
            return [node.this, node.expression]
        case exp.Join() if node.args.get("on"):
            return [node.args["on"]]
        case exp.Case() if not node.this:
            return [branch.this for branch in node.args["ifs"]]
    return []


def _values_of_one_type(node: exp.Expr) -> Iterator[list[exp.Expr]]:
    match node:
        case exp.In() | exp.Between() | exp.Coalesce() | exp.Nullif() | exp.Greatest() | exp.Least():
            yield list(node.iter_expressions())
        case exp.Case():
            branches = node.args["ifs"]
            yield [*(branch.args["true"] for branch in branches), *filter(None, [node.args.get("default")])]
            if node.this:
                yield [node.this, *(branch.this for branch in branches)]
        case exp.SetOperation():
            yield from (outputs(node, position) for position in range(len(node.selects)))
        case _ if isinstance(node, COMPARISONS):
            yield [node.this, node.expression]


class _Types:
    def __init__(self, lineage: Lineage) -> None:
        self._lineage = lineage

    def family(self, node: exp.Expr) -> _Family | None:
        """None if it is in doubt. A text in quotes takes the type that its place asks for."""
        node = _bare(node)
        if node.is_string or isinstance(node, exp.Any | exp.All):
            return None
        if isinstance(node, exp.Extract):
            return _Family.NUMBER
        if isinstance(node, exp.TimestampTrunc):
            return self.family(node.this)
        family = _FAMILIES.get(KINDS.get(type_of(node) or exp.DType.UNKNOWN, ColumnKind.ANY))
        if isinstance(node, exp.Column | exp.Literal | exp.Predicate) and self._lineage.column(node):
            return None if self._lineage.columns(node)[0].unknown_type else family
        # sqlglot's types are unreliable for what is worked out from moments or lengths of time.
        kinds = {KINDS.get(type_of(leaf) or exp.DType.UNKNOWN) for leaf in self._expressions_in(node)}
        is_about_time = kinds & {ColumnKind.DATE, ColumnKind.TIMESTAMP, ColumnKind.TIME, ColumnKind.INTERVAL}
        has_stand_in = any(column.unknown_type for column in self._lineage.columns(node))
        return None if is_about_time or has_stand_in else family

    def _expressions_in(self, node: exp.Expr) -> list[exp.Expr]:
        if isinstance(node, exp.Predicate | exp.Connector | exp.Not):
            return []
        return [leaf for leaf in self._lineage.leaves(node) if isinstance(leaf, exp.Expr)]

    def can_be(self, node: exp.Expr, family: _Family) -> bool:
        node = _bare(node)
        return _can_be_read(node.name, family) if node.is_string else self.family(node) in (None, family)

    def require_one_family(self, part: str, values: list[exp.Expr]) -> None:
        typed = [(value, family) for value in values if (family := self.family(value))]
        if not typed:
            return
        first, family = typed[0]
        are_whole = all(type_of(_bare(value)) in exp.DataType.INTEGER_TYPES for value, _ in typed)
        for value in values:
            is_fraction = are_whole and _bare(value).is_string and "." in _bare(value).name
            if is_fraction or not self.can_be(value, family):
                text = phrase("PostgreSQL needs {other} to be of the type of {one}. Correct it, or use CAST.")
                raise Declined(part, text, one=_shown(first), other=_shown(value))

    def has_valid_arguments(self, node: exp.Expr) -> bool:
        match node:
            case exp.Sum() | exp.Avg() | exp.Min() | exp.Max():
                return not node.expressions and self.family(_argument_of(node)) is not _Family.BOOLEAN
            case exp.Count(this=exp.Distinct() as distinct):
                return len(distinct.expressions) == 1
            case exp.Window():
                return not isinstance(node.this.this, exp.Distinct)
            case exp.GroupConcat():
                return bool(node.args.get("separator")) and self.can_be(_argument_of(node), _Family.TEXT)
            case exp.Round() | exp.Trunc() if node.args.get("decimals"):
                return not self._is_float(node.this)
            case exp.Ceil() | exp.Floor():
                return not node.args.get("decimals")
            case exp.Mod():
                return not any(map(self._is_float, node.iter_expressions()))
            case exp.DPipe():
                return any(self.can_be(side, _Family.TEXT) for side in node.iter_expressions())
        return True

    def _is_float(self, node: exp.Expr) -> bool:
        """For certain. sqlglot takes every average for a float, which that of NUMERIC is not."""
        node = _bare(node)
        if isinstance(node, exp.Cast) or self._lineage.column(node):
            return type_of(node) in FLOATS
        if isinstance(node, exp.PercentRank | exp.CumeDist | exp.PercentileCont):
            return True
        if isinstance(node, exp.Column):
            origins = self._lineage.leaves(node)[1:2]
            return any(isinstance(each, exp.Expr) and self._is_float(each) for each in origins)
        if isinstance(
            node, exp.Sum | exp.Avg | exp.Min | exp.Max | exp.Window | exp.Filter | exp.WithinGroup
        ):
            return self._is_float(_argument_of(node))
        parts = list(node.iter_expressions())
        if isinstance(node, _FLOAT_FUNCTIONS) and all(map(self._is_whole, parts)):
            return True
        passes_it_on = isinstance(node, (*_ARITHMETIC, *_FLOAT_FUNCTIONS, exp.Coalesce, exp.Abs))
        return passes_it_on and any(map(self._is_float, parts))

    def _is_whole(self, node: exp.Expr) -> bool:
        """Only a plain column or number is known for certain: the SUM of BIGINTs, for one, is NUMERIC."""
        is_plain = node.is_int or self._lineage.column(node) is not None
        return is_plain and type_of(node) in exp.DataType.INTEGER_TYPES


def _bare(node: exp.Expr) -> exp.Expr:
    """Without its alias and brackets. For a subquery, the value that it selects."""
    while isinstance(node, exp.Alias | exp.Paren | exp.Subquery) or _is_over_subquery(node):
        node = node.this
    return _bare(node.expressions[0]) if isinstance(node, exp.Select) and len(node.expressions) == 1 else node


def _is_over_subquery(node: exp.Expr) -> bool:
    return isinstance(node, exp.Any | exp.All) and isinstance(node.this.unnest(), exp.Select)


def _argument_of(aggregate: exp.Expr) -> exp.Expr:
    argument: exp.Expr = aggregate.this
    argument = argument.this if isinstance(argument, exp.Order) else argument
    return argument.expressions[0] if isinstance(argument, exp.Distinct) else argument


def _can_be_read(text: str, family: _Family) -> bool:
    """Whether PostgreSQL may read the text as a value of that family."""
    text = text.strip().lower()
    if family is _Family.BOOLEAN:
        return text in _TRUTH_WORDS
    if family is _Family.NUMBER:
        return bool(re.fullmatch(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity|nan)", text))
    if family is _Family.MOMENT and not re.search(r"\d", text):
        return text in _MOMENT_WORDS
    if family is _Family.MOMENT and (found := re.match(r"(\d{4})(?:$|-(\d\d?)(?:$|-(\d\d?)\b))", text)):
        try:
            date(*(int(number or 0) for number in found.groups()))
        except ValueError:  # Such as '2020', '2020-03' or '2020-02-30'.
            return False
    return True
