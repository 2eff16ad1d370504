"""Rewriting comparisons of rows, such as `(a, b) <> (1, 2)`, and those with ANY or ALL."""

from sqlglot import exp

Fields = list[exp.Expr]


def by_fields(node: exp.Expr) -> exp.Expr:
    """Rows are compared field by field, so NULL makes the answer unknown. DuckDB compares them as values."""
    left = _fields(node.this)
    if not left:
        return node
    if isinstance(node, exp.Is):
        tests = [exp.Is(this=field, expression=exp.null(), negate=node.args.get("negate")) for field in left]
        return exp.paren(exp.and_(*tests)) if isinstance(node.expression, exp.Null) else node
    kind = exp.EQ if isinstance(node, exp.In) else type(node)
    right = node.args.get("query") or node.expression
    if isinstance(right, exp.Subquery | exp.Any | exp.All):
        # An aggregate would not survive being moved into a subquery.
        return (
            node
            if node.this.find(exp.AggFunc)
            else quantified(kind, left, right, one=right is node.expression)
        )
    others = [_fields(row) for row in node.expressions or [right]]
    if any(len(row) != len(left) for row in others):
        return node
    return exp.paren(exp.or_(*(_compared(kind, left, row) for row in others)))


def quantified(kind: type[exp.Expr], left: Fields, right: exp.Expr, *, one: bool = False) -> exp.Expr:
    """`left` compared with ALL or ANY of the rows of a subquery, or with the `one` row of a bare one."""
    query, every = right.this.unnest(), isinstance(right, exp.All)
    names = [f"collaudo_{number}" for number in range(len(left))]
    test = exp.paren(_compared(kind, left, [exp.column(name) for name in names]))
    rows = exp.select("1").from_("collaudo_rows")
    select = exp.select(
        exp.case()
        .when(exp.Exists(this=rows.where(test.not_() if every else test)), exp.convert(not every))
        .when(exp.Exists(this=rows.where(test.is_(exp.null()))), exp.null())
        .else_(exp.convert(every))
    )
    if one and isinstance(right, exp.Subquery):
        select = exp.select(test).from_("collaudo_rows")
    return select.with_(f"collaudo_rows({', '.join(names)})", as_=query).subquery()


def _fields(node: exp.Expr | None) -> Fields:
    is_row = isinstance(node, exp.Tuple) or (isinstance(node, exp.Anonymous) and node.name.upper() == "ROW")
    return [exp.paren(field) for field in node.expressions] if node and is_row else []


def _compared(kind: type[exp.Expr], left: Fields, right: Fields) -> exp.Expr:
    tests = [kind(this=a.copy(), expression=b.copy()) for a, b in zip(left, right, strict=True)]
    if kind in (exp.EQ, exp.NEQ):
        return (exp.and_ if kind is exp.EQ else exp.or_)(*tests)
    if len(tests) == 1:
        return tests[0]
    return exp.case().when(left[0].eq(right[0]), _compared(kind, left[1:], right[1:])).else_(tests[0])
