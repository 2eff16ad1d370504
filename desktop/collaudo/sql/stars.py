"""The columns of SELECT *: PostgreSQL puts those of USING and NATURAL first, and DuckDB does not."""

from sqlglot import exp
from sqlglot.errors import UnsupportedError

from collaudo.sql.schema import Schema


def star_columns(select: exp.Expr, twin: exp.Select, schema: Schema) -> list[exp.Column]:
    """`twin` is `select` with its names resolved. Gives nothing where the engines agree."""
    joins = select.args.get("joins") or []
    merges = any(join.args.get("using") or join.method == "NATURAL" for join in joins)
    starred = any(isinstance(item, exp.Star) for item in select.expressions)
    if not (merges and starred) or isinstance(select.parent, exp.Exists):
        return []

    def columns(own: exp.Expr, qualified: exp.Expr) -> list[exp.Column]:
        source, name = qualified.this, own.this.alias_or_name
        found = next((cte for cte in twin.root().find_all(exp.CTE) if cte.alias == source.name), source)
        if not isinstance(found, exp.Table) and isinstance(found.this, exp.Query):
            names = found.alias_column_names or [_output_name(item) for item in found.this.selects]
        elif source.name in schema and not source.alias_column_names:
            names = [column.name for column in schema[source.name].columns]
        else:
            raise UnsupportedError("SELECT * … USING")
        return [exp.column(each, name or None, quoted=True) for each in names]

    done: list[exp.Column] = []
    left = columns(select.args["from_"], twin.args["from_"])
    for join, qualified in zip(joins, twin.args["joins"], strict=True):
        right = columns(join, qualified)
        shared = [key.name.lower() for key in join.args.get("using") or []]
        if join.method == "NATURAL":
            shared = [column.name for column in left if column.name in {other.name for other in right}]
        elif not (shared or join.kind or join.args.get("on")):  # A comma binds less tightly than JOIN.
            done, left = done + left, []
        rest = [column for column in left + right if column.name not in shared]
        left = [exp.column(name, quoted=True) for name in shared] + rest
    return done + left


def _output_name(item: exp.Expr) -> str:
    """sqlglot calls an aggregate that has no alias _col_1, and PostgreSQL calls it after its function."""
    name = item.unalias().meta.get("name") if item.alias.startswith("_col_") else item.alias_or_name
    if not name:
        raise UnsupportedError("SELECT * … USING")
    return str(name)
