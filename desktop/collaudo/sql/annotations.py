"""Notes on the nodes of a query, which tell a translation what they are."""

from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.annotate_types import annotate_types

from collaudo.sql.lineage import Lineage, catalogue
from collaudo.sql.schema import Column, Schema
from collaudo.sql.stars import star_columns

_INEXACT = (
    exp.Div,
    exp.Avg,
    exp.Pow,
    exp.Sqrt,
    exp.Log,
    exp.Ln,
    exp.Exp,
    exp.Variance,
    exp.VariancePop,
    exp.Stddev,
    exp.StddevPop,
    exp.StddevSamp,
)


def annotated(tree: exp.Expr, schema: Schema) -> exp.Expr:
    """A copy whose nodes' `meta` may hold:

    - "type", and on an aggregate its "name";
    - "float", if a floating-point value goes into it, and "inexact", if a quotient, a root or the like does;
    - on a SELECT, "determined": the columns that have one value in a group because their key is grouped by;
      and "star": what * stands for, if USING or NATURAL moves some columns to the front.
    """
    tree = tree.copy()
    nodes = list(tree.walk())
    for number, node in enumerate(nodes):
        node.meta["number"] = number
        if isinstance(node, exp.Count | exp.Sum | exp.Avg | exp.Min | exp.Max):
            node.meta["name"] = node.key
    lineage = Lineage(tree, schema)
    try:
        annotate_types(lineage.tree, schema=catalogue(schema), dialect="postgres")
    except SqlglotError:
        return tree
    for twin in lineage.tree.walk():
        if "number" not in twin.meta:
            continue
        meta = nodes[twin.meta["number"]].meta
        meta["type"] = twin.type
        if isinstance(twin, exp.Select):
            meta["determined"] = _determined(twin, lineage, schema)
            meta["star"] = star_columns(nodes[twin.meta["number"]], twin, schema)
        elif twin.type is not None and twin.type.this in exp.DataType.NUMERIC_TYPES:
            leaves = lineage.leaves(twin)
            types = [leaf.type for leaf in leaves if isinstance(leaf, Column)]
            types += [leaf.to for leaf in leaves if isinstance(leaf, exp.Cast)]
            meta["float"] = any(found.this in (exp.DType.DOUBLE, exp.DType.FLOAT) for found in types)
            meta["inexact"] = any(map(_is_inexact, leaves))
    return tree


def type_of(node: exp.Expr) -> exp.DType | None:
    found: exp.DataType | None = node.meta.get("type")
    return found.this if found else None


def _is_inexact(leaf: Column | exp.Expr) -> bool:
    # sqlglot takes the average of lengths of time for a number too.
    return isinstance(leaf, _INEXACT) and not leaf.this.is_type(
        "interval", "time", "timestamp", "timestamptz"
    )


def _determined(select: exp.Select, lineage: Lineage, schema: Schema) -> list[exp.Column]:
    group = select.args.get("group")
    grouped = [key for key in group.expressions if isinstance(key, exp.Column)] if group else []
    determined = {}
    for key in grouped:
        source = lineage.source(key)
        if isinstance(source, exp.Table) and (table := schema.get(source.name)) and table.primary_key:
            names = {other.name for other in grouped if other.table == key.table}
            if all(table.columns[position].name in names for position in table.primary_key):
                determined[key.table] = [column.name for column in table.columns if column.name not in names]
    return [exp.column(name, alias, quoted=True) for alias, names in determined.items() for name in names]
