"""A schema's views. A query is run with their definitions written into it."""

from dataclasses import replace

from sqlglot import exp

from collaudo.base.language import phrase
from collaudo.sql.lineage import real_tables
from collaudo.sql.messages import Declined
from collaudo.sql.parsing import Query, View

MAX_NODES = 20_000


def with_views(query: Query, views: dict[str, View]) -> Query:
    tree, used = exp.Paren(this=query.tree.copy()), set()
    own_names = {cte.alias.lower() for cte in tree.find_all(exp.CTE)}
    # A view is defined after those that it reads, so one pass from the last is enough.
    for name, view in reversed(views.items()):
        for table in [table for table in real_tables(tree) if table.name.lower() == name]:
            if hidden := own_names & {inner.name.lower() for inner in real_tables(view.query)}:
                text = phrase("WITH hides the table {table}, which a view reads. Choose another name.")
                raise Declined(query.part, text, table=min(hidden))
            alias = table.args.get("alias") or exp.TableAlias(this=table.this)
            table.replace(exp.Subquery(this=view.query.copy(), alias=alias, joins=table.args.get("joins")))
            used.add(name)
            if sum(1 for _ in tree.walk()) > MAX_NODES:
                raise RecursionError
    definitions = tuple(view.text for name, view in views.items() if name in used)
    return replace(query, tree=tree.this.pop(), views=definitions)
