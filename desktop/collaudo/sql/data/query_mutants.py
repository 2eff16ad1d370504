"""Makes the small mistakes that students make in a query, so that tables can be found which show them."""

from collections.abc import Iterator

from sqlglot import exp

_SWAPS: dict[type[exp.Expr], tuple[type[exp.Expr], ...]] = {
    exp.LT: (exp.LTE, exp.GT),
    exp.LTE: (exp.LT, exp.EQ),
    exp.GT: (exp.GTE, exp.LT),
    exp.GTE: (exp.GT, exp.EQ),
    exp.EQ: (exp.GTE, exp.LTE),
    exp.NEQ: (exp.GT,),
    exp.And: (exp.Or,),
    exp.Or: (exp.And,),
    exp.Min: (exp.Max,),
    exp.Max: (exp.Min,),
    exp.Sum: (exp.Max,),
    exp.Avg: (exp.Max,),
}


def mutants_of_query(tree: exp.Expr) -> Iterator[exp.Expr]:
    """Copies of the query, each with one change. Some may be no valid SQL."""
    for number, node in enumerate(tree.walk()):
        for changed in _changes(node):
            copy = tree.copy()
            place = list(copy.walk())[number]
            if place is copy:
                yield changed
            else:
                place.replace(changed)
                yield copy


def _changes(node: exp.Expr) -> Iterator[exp.Expr]:
    for other in _SWAPS.get(type(node), ()):
        yield other(**node.copy().args)
    match node:
        case exp.And() | exp.Or():
            yield node.this.copy()
            yield node.expression.copy()
        case exp.Select():
            yield _with(node, distinct=None if node.args.get("distinct") else exp.Distinct())
            for clause in "where", "having", "limit":
                if node.args.get(clause):
                    yield _with(node, **{clause: None})
        case exp.Update() | exp.Delete() if node.args.get("where"):
            yield _with(node, where=None)
        case exp.Join() if node.args.get("on") or node.args.get("using"):
            yield _with(node, side=None if node.side else "LEFT", kind=None)
        case exp.Union():
            yield _with(node, distinct=not node.args.get("distinct"))
        case exp.Count(this=exp.Distinct(expressions=[counted])):
            yield exp.Count(this=counted.copy())
        case exp.Count(this=exp.Column() as counted):
            yield exp.Count(this=exp.Star())
            yield exp.Count(this=exp.Distinct(expressions=[counted.copy()]))
        case exp.Ordered():
            yield _with(node, desc=not node.args.get("desc"))
        case exp.Order() | exp.Group() if len(node.expressions) > 1:
            yield _with(node, expressions=[each.copy() for each in node.expressions[:-1]])


def _with(node: exp.Expr, **arguments: object) -> exp.Expr:
    copy = node.copy()
    for name, value in arguments.items():
        copy.set(name, value)
    return copy
