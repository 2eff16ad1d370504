"""PostgreSQL's meaning, written for DuckDB: sqlglot translates the syntax, and this mends the rest."""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import chain, zip_longest

from sqlglot import exp
from sqlglot.errors import ErrorLevel, UnsupportedError

from collaudo.sql.lineage import COMPARISONS
from collaudo.sql.postgres.resolving import FLOATS, resolved_copy, type_of
from collaudo.sql.postgres.row_values import by_fields
from collaudo.sql.postgres.supported import check_functions
from collaudo.sql.schema import Schema, Type
from collaudo.sql.ties import keeps_ties, selected

_WHOLE = exp.DataType.INTEGER_TYPES
_LETTERS = {
    r"\w": r"\pL\d_",
    "[:alpha:]": r"\pL",
    "[:alnum:]": r"\pL\d",
    "[:upper:]": r"\p{Lu}",
    "[:lower:]": r"\p{Ll}",
}
# DuckDB divides in binary where PostgreSQL does it in decimal, so 1 / 10.0 + 2 / 10.0 must snap to 0.3.
# A value goes to a short decimal next to it, or else to a simple fraction, or else loses its last digits.
# The list is there to name the argument once, however large it is.
MACROS = [
    "CREATE MACRO collaudo_near(v, w) AS if(abs(v - w) < 1e-13 * (1000 + abs(v)), w, NULL)",
    """CREATE MACRO collaudo_snap(x) AS list_transform([x], lambda v: cast_to_type(coalesce(
        collaudo_near(v, round(v, 6)),
        collaudo_near(v, round(v * 720720e2) / 720720e2),
        round(v::DOUBLE, 13 - log10(1 + abs(v))::INT)), v))[1]""",
]


def for_duckdb(tree: exp.Expr, schema: Schema) -> str:
    """Raises sqlglot's UnsupportedError for what cannot be translated faithfully."""
    holder = exp.Paren(this=resolved_copy(tree, schema))
    check_functions(holder)
    for node in reversed(list(holder.this.walk())):
        for kinds, mend in _MENDS:
            if isinstance(node, kinds) and node.parent is not None:
                _swap(node, mend)
    query: exp.Expr = holder.this
    return query.sql("duckdb", unsupported_level=ErrorLevel.RAISE)


def _swap(node: exp.Expr, mend: Callable[[exp.Expr], exp.Expr]) -> None:
    """A mend may put the node inside what replaces it, so the node's place is held meanwhile."""
    place = exp.Placeholder()
    outer = node.parent
    node.replace(place)
    node.meta["outer"] = outer
    mended = mend(node)
    del node.meta["outer"]
    mended.meta.update(node.meta)
    place.replace(mended)


def _call(name: str, *arguments: exp.Expr | int | str) -> exp.Expr:
    return exp.Anonymous(this=name, expressions=[exp.convert(argument) for argument in arguments])


def _cast(node: exp.Expr, to: str) -> exp.Expr:
    return exp.Cast(this=node, to=exp.DataType.build(to, dialect="duckdb"))


def _decimal_arithmetic(node: exp.Expr) -> exp.Expr:
    """A quotient loses its binary noise. The sum of BIGINTs is NUMERIC, so dividing it does not truncate."""
    outer = node.meta["outer"]
    if isinstance(outer, exp.Window | exp.Filter) and outer.this.key == "placeholder":
        return node
    inner = node
    while isinstance(inner, exp.Window | exp.Filter):
        inner = inner.this
    if isinstance(inner, exp.Sum) and type_of(inner.this) == Type.BIGINT:
        return _cast(node, "DECIMAL(38, 0)")
    noisy = node.meta.get("inexact") and not node.meta.get("float") and type_of(node) not in _WHOLE
    return _call("collaudo_snap", node) if noisy else node


def _exponent(node: exp.Expr) -> exp.Expr:
    """1e-1 is NUMERIC, and not a float."""
    if node.is_number and "e" in node.name.lower() and abs(Decimal(node.name).adjusted()) < 30:
        digits = f"{Decimal(node.name):f}"
        return exp.Literal.number(digits if "." in digits else f"{digits}.0")
    return node


def _numeric_extract(node: exp.Expr) -> exp.Expr:
    return _cast(node, "DECIMAL(18, 0)") if node.name.upper() != "EPOCH" else node


def _conversion(node: exp.Expr) -> exp.Expr:
    target = node.args["to"]
    if target.this == Type.DECIMAL and not target.expressions:  # DuckDB would keep three decimals.
        whole = type_of(node.this) in _WHOLE and not node.this.meta.get("inexact")
        return _cast(node.this, "DECIMAL(24, 0)" if whole else "DECIMAL(30, 12)")
    if target.this == Type.USERDEFINED:  # A dump names an enum with its namespace.
        target.set("kind", target.sql().split(".")[-1])
    if target.this == Type.FLOAT:  # Single precision would turn rounding into differences.
        return _cast(node.this, "DOUBLE")
    if target.this in (Type.VARCHAR, Type.CHAR) and (target.expressions or target.this == Type.CHAR):
        length = int(target.expressions[0].name) if target.expressions else 1
        cut = _call("left", _cast(node.this, "TEXT"), length)
        return _call("rtrim", cut) if target.this == Type.CHAR else cut
    return node


def _halves_up(node: exp.Expr) -> exp.Expr:
    """A quotient such as 1.005 is rounded as the decimal that it stands for."""
    meta = node.this.meta
    if (
        meta.get("inexact")
        and not meta.get("float")
        and (isinstance(node, exp.Round) or node.is_type(*_WHOLE))
    ):
        node.set("this", _cast(node.this, "DECIMAL(30, 10)"))
    return node


def _rounding(node: exp.Expr) -> exp.Expr:
    """A float goes to the even neighbour. The rest is NUMERIC, with as many decimals as were asked for."""
    decimals = node.args.get("decimals") or exp.Literal.number(0)
    if node.this.meta.get("float") and type_of(node.this) in FLOATS:
        to_even = isinstance(node, exp.Round) and not node.args.get("decimals")
        return _call("round_even", node.this, 0) if to_even else node
    return _cast(node, f"DECIMAL(30, {min(max(decimals.to_py(), 0), 12)})") if decimals.is_int else node


def _like(node: exp.Expr) -> exp.Expr:
    """A backslash escapes by default, CHAR(n) is matched with its padding, and ANY or ALL may follow."""
    subject, pattern = node.this, node.expression
    if type_of(subject) == Type.CHAR and "size" in subject.meta:
        node.set("this", _call("rpad", subject, subject.meta["size"], " "))
    if isinstance(pattern, exp.Any | exp.All) and isinstance(pattern.this.unnest(), exp.Array):
        tests = []
        for item in pattern.this.unnest().expressions:
            test = type(node)(this=node.this.copy(), expression=item, negate=node.args.get("negate"))
            tests.append(exp.Escape(this=test, expression=exp.Literal.string("\\")))
        return exp.paren((exp.or_ if isinstance(pattern, exp.Any) else exp.and_)(*tests))
    if isinstance(node.meta["outer"], exp.Escape) or (pattern.is_string and "\\" not in pattern.name):
        return node
    node.set("expression", exp.paren(pattern))
    return exp.paren(exp.Escape(this=node, expression=exp.Literal.string("\\")), copy=False)


def _substring(node: exp.Expr) -> exp.Expr:
    """A start before the text counts from before it, and not from its end."""
    start, length = node.args.get("start"), node.args.get("length")
    if start is None or start.is_int and start.to_py() > 0:
        return node
    if start.is_string:
        found = _call("regexp_extract", node.this, start, int("(" in start.name))
        return exp.case().when(_call("regexp_matches", node.this.copy(), start.copy()), found)
    first = _call("greatest", start.copy(), 1) + exp.paren(start.copy()) * 0  # GREATEST would drop a NULL.
    if length is None:
        return _call("substring", node.this, first)
    count = exp.paren(length) + _call("least", exp.paren(start) - 1, 0)
    return _call("substring", node.this, first, _call("greatest", count, 0) + exp.paren(length) * 0)


def _text_as_declared(node: exp.Expr) -> exp.Expr:
    """Text takes the type of what it is compared with: an enum's order, or CHAR's disregard of end spaces."""
    operands = list(node.iter_expressions())
    padded = Type.CHAR in map(type_of, operands)
    enum = next((operand.meta["enum"] for operand in operands if "enum" in operand.meta), None)
    for operand in operands:
        if operand.is_string and enum:
            operand.replace(exp.Cast(this=operand.copy(), to=exp.DataType(this=Type.USERDEFINED, kind=enum)))
        elif padded and (
            operand.is_string or (type_of(operand) == Type.VARCHAR and isinstance(operand, exp.Column))
        ):
            _swap(operand, lambda text: _call("rtrim", text))
    return node


def _similar(node: exp.Expr) -> exp.Expr:
    if not node.expression.is_string or isinstance(node.meta["outer"], exp.Escape):
        return node
    wild = {"%": ".*", "_": ".", ".": r"\.", "^": r"\^", "$": r"\$"}
    parts = re.findall(r"\\.|\[[^]]*]|.", node.expression.name, re.DOTALL)
    return _call("regexp_full_match", node.this, "".join(wild.get(part, part) for part in parts), "s")


def _letters_of_any_language(node: exp.Expr) -> exp.Expr:
    """To DuckDB, é is no letter."""

    def widened(part: re.Match[str]) -> str:
        if part[0] not in _LETTERS:
            return re.sub(r"\\.|\[:\w+:]", lambda inner: _LETTERS.get(inner[0], inner[0]), part[0])
        return f"[{_LETTERS[part[0]]}]"

    pattern = node.args.get("start" if isinstance(node, exp.Substring) else "expression")
    if pattern and pattern.is_string:
        pattern.set("this", re.sub(r"\[(\[:\w+:]|\\.|[^]])*]|\\.", widened, pattern.name))
    return node


def _bytes_of_text(node: exp.Expr) -> exp.Expr:
    is_text = node.name.lower() == "octet_length" and type_of(node.expressions[0]) != Type.VARBINARY
    return _call("strlen", *node.expressions) if is_text else node


def _without_array(node: exp.Expr) -> exp.Expr:
    """The answer is NULL if the array is, and only then does ARRAY_TO_STRING give NULL."""
    if isinstance(node, exp.ArrayToString):
        array, answer = node.this, _call("coalesce", node, "")
    elif isinstance(node.expression, exp.Any | exp.All) and not node.expression.find(exp.Select):
        array, answer = node.expression.this, node
    else:
        return node
    is_written_out = isinstance(array.unnest(), exp.Array)
    return answer if is_written_out else exp.case().when(exp.paren(array).is_(exp.null()).not_(), answer)


def _format(node: exp.Expr) -> exp.Expr:
    texts = map(exp.Literal.string, node.name.split("%s"))
    return _call("concat", *filter(None, chain(*zip_longest(texts, node.expressions))))


def _percentile(node: exp.Expr) -> exp.Expr:
    """PERCENTILE_CONT works in floating point, where DuckDB would keep the column's two decimals."""
    if isinstance(node.this, exp.PercentileCont):
        _swap(node.expression.expressions[0].this, lambda key: _cast(key, "DOUBLE"))
    return node


def _sorted_distinct(node: exp.Expr) -> exp.Expr:
    """PostgreSQL sorts values to drop the duplicates, and people rely on the order that this leaves."""
    if isinstance(node.this, exp.Distinct) and not isinstance(node.meta["outer"], exp.Window):
        key = exp.Ordered(this=node.this.expressions[0].copy(), nulls_first=False)
        node.set("this", exp.Order(this=node.this, expressions=[key]))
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


def _array_text(node: exp.Expr) -> exp.Expr:
    """'{1,2}' is an array to PostgreSQL."""
    inner = node.this.unnest()
    if (
        inner.is_string
        and inner.name[:1] == "{"
        and (not isinstance(node, exp.Cast) or node.to.this == Type.ARRAY)
    ):
        words = filter(None, (word.strip() for word in inner.name[1:-1].split(",")))
        items = [exp.null() if word.upper() == "NULL" else _array_item(word) for word in words]
        inner.replace(exp.Array(expressions=items))
    return node


def _array_item(word: str) -> exp.Expr:
    return exp.Literal.number(word) if word.lstrip("-").isdigit() else exp.Literal.string(word.strip('"'))


_MENDS: list[tuple[tuple[type[exp.Expr], ...], Callable[[exp.Expr], exp.Expr]]] = [
    ((exp.Round, exp.Cast), _halves_up),
    ((exp.Any, exp.All, exp.Cast), _array_text),
    (
        (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Pow, exp.Sum, exp.Avg, exp.Window, exp.Filter),
        _decimal_arithmetic,
    ),
    ((exp.Literal,), _exponent),
    ((exp.Extract,), _numeric_extract),
    ((exp.Cast,), _conversion),
    ((exp.Round, exp.Trunc, exp.Floor, exp.Ceil, exp.Sign), _rounding),
    ((exp.Like, exp.ILike), _like),
    ((exp.RegexpLike, exp.RegexpILike, exp.RegexpReplace, exp.Substring), _letters_of_any_language),
    ((exp.Substring,), _substring),
    ((exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.In, exp.Is), by_fields),
    ((*COMPARISONS, exp.In, exp.Between), _text_as_declared),
    ((exp.SimilarTo,), _similar),
    ((exp.Anonymous,), _bytes_of_text),
    ((exp.WithinGroup,), _percentile),
    ((exp.GroupConcat, exp.ArrayAgg), _sorted_distinct),
    ((exp.Format,), _format),
    ((*COMPARISONS, exp.ArrayToString), _without_array),
    ((exp.Query,), _with_ties),
]
