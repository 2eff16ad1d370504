"""Resolving the names in a query as PostgreSQL does, and noting the type of each expression."""

import re
from contextlib import suppress

from sqlglot import exp
from sqlglot.errors import SqlglotError, UnsupportedError
from sqlglot.optimizer.annotate_types import annotate_types

from collaudo.sql.lineage import Lineage
from collaudo.sql.schema import Column, Schema, Type, in_four_bytes

FLOATS = (Type.DOUBLE, Type.FLOAT)
# Lengths of time. sqlglot takes the difference of two moments for a moment.
SPANS = (Type.INTERVAL, Type.TIME, Type.TIMESTAMP, Type.TIMESTAMPTZ)
_INEXACT = (
    *(exp.Div, exp.Avg, exp.Pow, exp.Sqrt, exp.Log, exp.Ln, exp.Exp),
    *(exp.Variance, exp.VariancePop, exp.Stddev, exp.StddevPop, exp.StddevSamp),
)


def resolve(tree: exp.Expr, schema: Schema) -> Lineage:
    """Spells out in `tree` what other engines would read in another way, and notes in each node's `meta`:

    - "type", with its "size" as in CHAR(3), or the name of its "enum";
    - "float", if a floating-point value goes into it, and "inexact", if a quotient, a root or the like does.

    sqlglot's qualified copy of the query is only consulted. It is not always right enough to be run.
    """
    for number, node in enumerate(list(tree.walk())):
        _spell_out(node, number)
    nodes = list(tree.walk())
    for number, node in enumerate(nodes):
        node.meta["number"] = number
    lineage = Lineage(tree, schema)
    with suppress(SqlglotError):
        annotate_types(lineage.tree, schema=lineage.types, dialect="postgres")
    pairs = [
        (nodes[qualified.meta["number"]], qualified)
        for qualified in lineage.tree.walk()
        if "number" in qualified.meta
    ]
    sources = {source.alias_or_name for source in lineage.tree.find_all(exp.Table, exp.Subquery)}
    for node, qualified in pairs:
        _note_type(qualified, lineage)
        node.meta.update(qualified.meta)
        if isinstance(node, exp.Column) and not node.table and qualified.name in sources:
            node.set("table", qualified.args.get("table"))  # DuckDB would take it for the table's whole row.
    for node, _ in pairs:
        _round_beside_real(node)
    for node, qualified in pairs if lineage.resolved else []:
        if isinstance(node, exp.Select) and isinstance(qualified, exp.Select):
            _group_by_key(node, qualified, lineage, schema)
            _merge_columns(node, qualified)
    return lineage


def resolved_copy(tree: exp.Expr, schema: Schema) -> exp.Expr:
    """A resolved copy inside brackets, which give the root a parent so that it too can be rewritten."""
    tree = tree.copy()
    if "number" not in tree.meta:
        resolve(tree, schema)
    return exp.Paren(this=tree)


def type_of(node: exp.Expr) -> exp.DType | None:
    return node.meta.get("type")


def call(name: str, *arguments: exp.Expr | int | str) -> exp.Expr:
    """A call that sqlglot leaves as it is."""
    return exp.Anonymous(this=name, expressions=[exp.convert(argument) for argument in arguments])


def _spell_out(node: exp.Expr, number: int) -> None:
    match node, node.parent:
        case exp.Select(), exp.Exists() if not node.expressions:
            node.append("expressions", exp.Literal.number(1))
        case exp.Select(), _:
            node.set("expressions", [_named(item) for item in node.expressions])
        case exp.Subquery(alias=""), exp.From() | exp.Join() if node.arg_key == "this":
            if isinstance(node.unnest(), exp.Query):
                node.set("alias", exp.TableAlias(this=exp.to_identifier(f"collaudo_{number}")))
        case exp.Values(), _ if (alias := node.args.get("alias")) and not alias.columns:
            count = len(node.expressions[0].expressions)
            alias.set("columns", [exp.to_identifier(f"column{index + 1}") for index in range(count)])
        case exp.Cast(), _ if node.this.is_string and node.to.sql() in ("TEXT", "VARCHAR"):
            node.replace(node.this)  # A dump casts every text, which would hide that it is written out.


def _named(item: exp.Expr) -> exp.Expr:
    """The result column with an alias: its function's name, as in PostgreSQL, or else its text."""
    if isinstance(item, exp.Alias | exp.Column | exp.Star) or item.alias:
        return item
    inner = item
    while isinstance(inner, exp.Cast | exp.Paren | exp.Window | exp.Filter | exp.WithinGroup):
        inner = inner.this
    text = inner.name if isinstance(inner, exp.Column) else inner.sql("postgres")
    if isinstance(inner, exp.Func) and not isinstance(inner, exp.Binary):
        text = re.split(r"[ (]", text)[0].lower()
    return exp.Alias(this=item, alias=exp.to_identifier(text[:40], quoted=True))


def _round_beside_real(node: exp.Expr) -> None:
    """Beside a REAL, a number in quotes or in a list of several is a REAL too. A bare 19.99 is not."""
    test = node.parent
    if isinstance(node, exp.Literal) and isinstance(test, exp.Predicate):
        is_listed = isinstance(test, exp.In) and len(test.expressions) > 1
        is_beside_real = any(c.key == "column" and type_of(c) == Type.FLOAT for c in test.iter_expressions())
        if is_beside_real and (is_listed or node.is_string):
            with suppress(ValueError, OverflowError):
                node.set("this", f"{in_four_bytes(float(node.name)):.17e}")


def _note_type(node: exp.Expr, lineage: Lineage) -> None:
    if (found := node.type) is None:
        return
    node.meta["type"] = found.this
    if found.this == Type.USERDEFINED:
        declared = [found] if found.args.get("kind") else [c.type for c in lineage.columns(node) if c.is_enum]
        node.meta["enum"] = declared[0].sql().split(".")[-1] if declared else ""
    elif found.expressions and found.expressions[0].name.isdigit():
        node.meta["size"] = int(found.expressions[0].name)
    if found.this in exp.DataType.NUMERIC_TYPES:
        leaves = lineage.leaves(node)
        types = [leaf.type for leaf in leaves if isinstance(leaf, Column)]
        types += [leaf.to for leaf in leaves if isinstance(leaf, exp.Cast)]
        node.meta["float"] = any(each.this in FLOATS for each in types)
        # sqlglot takes the average of lengths of time for a number too.
        node.meta["inexact"] = any(isinstance(f, _INEXACT) and not f.this.is_type(*SPANS) for f in leaves)


def _group_by_key(select: exp.Select, qualified: exp.Select, lineage: Lineage, schema: Schema) -> None:
    """Grouping by a table's primary key makes all its columns available."""
    group = qualified.args.get("group") or exp.Group()
    # sqlglot writes a column of USING as the COALESCE of both sides.
    merged = [key for key in group.expressions if isinstance(key, exp.Coalesce) and "number" not in key.meta]
    keys = [*group.expressions, *(side for key in merged for side in key.iter_expressions())]
    grouped = [key for key in keys if isinstance(key, exp.Column)]
    for alias, source in {key.table: lineage.source(key) for key in grouped}.items():
        if isinstance(source, exp.Table) and (table := schema.get(source.name)) and table.primary_key:
            names = {key.name for key in grouped if key.table == alias}
            if all(table.columns[position].name in names for position in table.primary_key):
                others = [column.name for column in table.columns if column.name not in names]
                select.group_by(*(exp.column(name, alias, quoted=True) for name in others), copy=False)


def _merge_columns(select: exp.Select, qualified: exp.Select) -> None:
    """The columns of USING and NATURAL come first in *, and with none in common the join is a product."""
    after_comma = False
    starred = any(isinstance(item, exp.Star) for item in select.expressions)
    for join, resolved in zip(
        select.args.get("joins") or [], qualified.args.get("joins") or [], strict=False
    ):
        if not (join.args.get("using") or join.method):
            after_comma |= not (join.kind or join.args.get("on"))
        elif starred and not isinstance(select.parent, exp.Exists):
            if after_comma or qualified.is_star:  # sqlglot cannot work these out.
                raise UnsupportedError("SELECT * … USING")
            select.set("expressions", [item.copy() for item in qualified.expressions])
        if resolved.method and not any(inner.is_star for inner in qualified.root().find_all(exp.Select)):
            join.set("method", None)
            join.set("on", exp.true())
