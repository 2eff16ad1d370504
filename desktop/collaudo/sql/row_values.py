"""Comparisons of rows, such as `(a, b) <> (1, 2)`, spelt out for DuckDB."""

from functools import reduce

from sqlglot import exp


def _fields(node: exp.Expr | None) -> list[exp.Expr]:
    is_row = isinstance(node, exp.Tuple) or (isinstance(node, exp.Anonymous) and node.name.upper() == "ROW")
    return [exp.paren(field) for field in node.expressions] if node and is_row else []


def _compare_rows(kind: type[exp.Expr], left: list[exp.Expr], right: list[exp.Expr]) -> exp.Expr:
    pairs = [(a.copy(), b.copy()) for a, b in zip(left, right, strict=True)]
    if kind in (exp.EQ, exp.NEQ):
        return (exp.and_ if kind is exp.EQ else exp.or_)(*(kind(this=a, expression=b) for a, b in pairs))
    strict = exp.LT if kind in (exp.LT, exp.LTE) else exp.GT

    def before(rest: exp.Expr, pair: tuple[exp.Expr, exp.Expr]) -> exp.Expr:
        a, b = pair
        return exp.case().when(a.eq(b), rest).else_(strict(this=a.copy(), expression=b.copy()))

    last: exp.Expr = kind(this=pairs[-1][0], expression=pairs[-1][1])
    return reduce(before, reversed(pairs[:-1]), last)


def by_fields(node: exp.Expr) -> exp.Expr:
    """Rows are compared field by field, so NULL makes the answer unknown. DuckDB compares them as values."""
    left = _fields(node.this)
    if left and isinstance(node, exp.Is) and isinstance(node.expression, exp.Null):
        tests = [exp.Is(this=field, expression=exp.null(), negate=node.args.get("negate")) for field in left]
        return exp.paren(exp.and_(*tests))
    if left and isinstance(node, exp.In) and node.args.get("query"):
        names = [f"field_{number}" for number in range(len(left))]
        source = node.args["query"]
        source.set("alias", exp.TableAlias(this="candidates", columns=list(map(exp.to_identifier, names))))
        same = exp.paren(_compare_rows(exp.EQ, left, [exp.column(name) for name in names]))
        if same.find(exp.AggFunc):
            source.set("alias", None)
            return node
        some, maybe = (exp.select("1").from_(source).where(test) for test in (same, same.is_(exp.null())))
        return (
            exp.case().when(exp.Exists(this=some), "TRUE").when(exp.Exists(this=maybe), "NULL").else_("FALSE")
        )
    others = [_fields(row) for row in (node.expressions if isinstance(node, exp.In) else [node.expression])]
    if not left or not others or any(len(row) != len(left) for row in others) or isinstance(node, exp.Is):
        return node
    kind = exp.EQ if isinstance(node, exp.In) else type(node)
    return exp.paren(exp.or_(*(_compare_rows(kind, left, row) for row in others)))
