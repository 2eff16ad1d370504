"""Rewriting a query so that ties in ORDER BY, LIMIT and window functions are broken at random."""

from sqlglot import exp

_BY_POSITION = (exp.RowNumber, exp.Lag, exp.Lead, exp.Ntile, exp.FirstValue, exp.LastValue, exp.NthValue)
_LISTS = (exp.GroupConcat, exp.ArrayAgg, exp.JSONArrayAgg)
SALT = "collaudo_salt"


def with_random_tie_breaks(tree: exp.Expr, *, ordered: bool, duckdb: bool) -> exp.Expr | None:
    """`tree` with a random last sort key wherever ties matter, or None if they matter nowhere.

    `ordered` says that the order of the result is compared. Put a new number for SALT before each run.
    """
    holder = exp.Paren(this=tree.copy())
    changed = False
    for node in reversed(list(holder.this.walk())):
        if isinstance(node, exp.Query) and keeps_ties(node):
            continue
        if isinstance(node, exp.Query) and (_picks_rows(node) or (ordered and _orders_result(node))):
            _add_random_order(node if isinstance(node, exp.Select) else _wrapped(node))
        elif isinstance(node, exp.Window) and node.arg_key != "windows" and _counts_positions(node):
            _inline_name(node)
            _add_random_order(node, _hashed_row(node) if duckdb else None)
        elif duckdb and _lists_in_any_order(node):  # SQLite's aggregates had no ORDER BY before 3.44.
            if not isinstance(node.this, exp.Order):
                node.set("this", exp.Order(this=node.this))
            node.this.append("expressions", _random_key())
        else:
            continue
        changed = True
    return holder.this.pop() if changed else None


def keeps_ties(query: exp.Expr) -> bool:
    """Whether the query ends in FETCH … WITH TIES."""
    limit = query.args.get("limit")
    options = limit.args.get("limit_options") if limit else None
    return bool(options and options.args.get("with_ties") and query.args.get("order"))


def selected(select: exp.Select, key: exp.Expr) -> exp.Expr:
    """What a key of ORDER BY or GROUP BY stands for, if it is the number or the name of a result column."""
    for number, item in enumerate(select.expressions, 1):
        named = isinstance(key, exp.Column) and not key.table and item.alias.lower() == key.name.lower()
        if named or (key.is_int and key.to_py() == number):
            return item.unalias().copy()  # type: ignore[no-any-return]
    return key.copy()


def _lists_in_any_order(node: exp.Expr) -> bool:
    if not isinstance(node, _LISTS) or isinstance(node.parent, exp.Window):
        return False
    return not isinstance(node.this.this if isinstance(node.this, exp.Order) else node.this, exp.Distinct)


def _picks_rows(query: exp.Expr) -> bool:
    distinct = query.args.get("distinct")
    first_of_group = isinstance(distinct, exp.Distinct) and distinct.args.get("on")
    return bool(query.args.get("limit") or query.args.get("offset") or first_of_group)


def _orders_result(query: exp.Expr) -> bool:
    outer = query.parent
    while isinstance(outer, exp.Subquery):
        outer = outer.parent
    return bool(query.args.get("order")) and outer is not None and outer.parent is None


def _counts_positions(window: exp.Window) -> bool:
    named = _definition(window) or window
    spec = window.args.get("spec") or named.args.get("spec")
    by_rows = spec is not None and str(spec.args.get("kind")).upper() == "ROWS"
    return by_rows or isinstance(window.this, (*_BY_POSITION, *_LISTS))


def _definition(window: exp.Window) -> exp.Expr | None:
    select = window.parent_select
    definitions = select.args.get("windows") or [] if select else []
    return next((named for named in definitions if named.name.lower() == window.alias.lower()), None)


def _inline_name(window: exp.Window) -> None:
    while named := _definition(window):
        copy = named.copy()
        for key in ("partition_by", "order", "spec"):
            window.set(key, window.args.get(key) or copy.args.get(key))
        window.set("alias", None if named.alias.lower() == window.alias.lower() else copy.args.get("alias"))


def _wrapped(query: exp.Expr) -> exp.Expr:
    """A UNION can be ordered only by its own columns, so its ORDER BY and LIMIT move to a query round it."""
    outer = exp.select("*")
    query.replace(outer)
    for key in ("order", "limit", "offset", "with_"):
        outer.set(key, query.args.pop(key, None))
    for column in (outer.args.get("order") or exp.Order()).find_all(exp.Column):
        column.set("table", None)
    inner = query.this if isinstance(query, exp.Subquery) else query
    return outer.from_(exp.Subquery(this=inner, alias=exp.TableAlias(this="tied")), copy=False)


def _random_key(key: exp.Expr | None = None) -> exp.Expr:
    key = key or exp.Anonymous(this="random")
    key.meta["breaks_ties"] = True
    return exp.Ordered(this=key, nulls_first=False)


def _add_random_order(node: exp.Expr, key: exp.Expr | None = None) -> None:
    if not node.args.get("order"):
        node.set("order", exp.Order())
    node.args["order"].append("expressions", _random_key(key))


def _hashed_row(window: exp.Window) -> exp.Expr:
    """DuckDB refuses random() in a window's order, but a salted hash of the row serves as well."""
    select = window.parent_select
    parts: list[exp.Expr] = [exp.var("*COLUMNS(*)")]
    if select is not None and (group := select.args.get("group")):
        nested = (exp.Rollup, exp.Cube, exp.GroupingSets, exp.Tuple, exp.Group)
        keys = group.walk(prune=lambda node: not isinstance(node, nested))
        parts = [selected(select, key) for key in keys if not isinstance(key, nested)]
    return exp.Anonymous(
        this="hash", expressions=[exp.Anonymous(this="row", expressions=[exp.var(SALT), *parts])]
    )
