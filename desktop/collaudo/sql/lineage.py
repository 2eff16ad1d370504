"""Tracing a value in a query through aliases and subqueries, back to table columns and constants."""

from collections.abc import Iterator

from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.qualify import qualify
from sqlglot.optimizer.scope import Scope, traverse_scope, walk_in_scope
from sqlglot.schema import MappingSchema

from collaudo.sql.schema import Column, Schema

COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.NullSafeEQ, exp.NullSafeNEQ)
PATTERNS = (exp.Like, exp.ILike, exp.SimilarTo, exp.Glob, exp.RegexpLike, exp.RegexpILike)
COUNTERS = (exp.Count, exp.RowNumber, exp.Rank, exp.DenseRank, exp.Ntile)


def plain(tree: exp.Expr) -> exp.Expr:
    """A copy with every name in lower case, and no namespace before tables."""
    tree = tree.copy()
    for node in tree.walk():
        if isinstance(node, exp.Identifier):
            node.set("this", node.name.lower())
        elif isinstance(node, exp.Table | exp.Column):
            node.set("db", None)
    return tree


def definition_of(table: exp.Table) -> exp.CTE | None:
    """The part of a WITH that defines the table, if one does."""
    node: exp.Expr = table
    inside = None
    while node.parent:
        inside = node if isinstance(node, exp.CTE) else inside
        node = node.parent
        clause = node.args.get("with_") or exp.With()
        for cte in clause.expressions:
            if cte.alias.lower() == table.name.lower() and (cte is not inside or clause.recursive):
                return cte  # type: ignore[no-any-return]
    return None


def real_tables(tree: exp.Expr) -> list[exp.Table]:
    """The tables that a query reads, without those that it defines in WITH."""
    tables = tree.find_all(exp.Table, bfs=False)
    return [table for table in tables if isinstance(table.this, exp.Identifier) and not definition_of(table)]


class Lineage:
    """`tree` is the query with stars expanded and columns qualified. It is for reading, never for running."""

    def __init__(self, tree: exp.Expr, schema: Schema) -> None:
        self._schema = schema
        self._scopes: dict[int, Scope] = {}
        self._known_inputs: dict[int, list[Column | exp.Expr]] = {}
        types = {name: {c.name: c.type for c in table.columns} for name, table in schema.items()}
        self.types = MappingSchema(dict(types), dialect="postgres", normalize=False)
        try:
            self.tree = qualify(
                plain(tree), schema=self.types, dialect="postgres", validate_qualify_columns=False
            )
            for scope in traverse_scope(self.tree):
                self._scopes.update({id(node): scope for node in walk_in_scope(scope.expression)})
            self.resolved = True
        except SqlglotError:  # The engine decides whether the query is valid.
            self.tree, self.resolved = plain(tree), False

    def source(self, column: exp.Column) -> exp.Table | Scope | None:
        scope = self._scopes.get(id(column))
        while scope is not None and column.table not in scope.sources:
            scope = scope.parent
        return scope.sources[column.table] if scope else None

    def column(self, node: exp.Expr) -> Column | None:
        """The table column that `node` names directly, or None."""
        found = next(self._definitions(node), None) if isinstance(node, exp.Column) else None
        return found if isinstance(found, Column) else None

    def columns(self, node: exp.Expr) -> list[Column]:
        return [leaf for leaf in self.leaves(node) if isinstance(leaf, Column)]

    def leaves(self, node: exp.Expr) -> list[Column | exp.Expr]:
        """The columns, and the nodes of the tree, that the value of `node` is computed from."""
        found: dict[int, Column | exp.Expr] = {id(node): node}
        waiting = [node]
        for each in waiting:
            if id(each) not in self._known_inputs:
                self._known_inputs[id(each)] = list(self._inputs(each))
            for leaf in self._known_inputs[id(each)]:
                if id(leaf) not in found:
                    found[id(leaf)] = leaf
                    if not isinstance(leaf, Column):
                        waiting.append(leaf)
        return list(found.values())

    def _inputs(self, node: exp.Expr) -> Iterator[Column | exp.Expr]:
        match node:
            case exp.Column():
                yield from self._definitions(node)
            case exp.Select():
                yield from node.expressions
            case exp.Case():
                yield from (branch.args["true"] for branch in node.args["ifs"])
                yield from filter(None, [node.args.get("default")])
            case exp.If():
                yield from filter(None, [node.args["true"], node.args.get("false")])
            case exp.Window() | exp.Filter() | exp.Subquery():
                yield node.this
            case _ if not isinstance(node, (*COUNTERS, exp.DataType)):
                yield from node.iter_expressions()

    def _definitions(self, column: exp.Column) -> Iterator[Column | exp.Expr]:
        source = self.source(column)
        if isinstance(source, Scope):
            query = source.expression
            if isinstance(query, exp.Query) and column.name in query.named_selects:
                yield from outputs(query, query.named_selects.index(column.name))
            elif not isinstance(query, exp.Query):
                yield query
            return
        if source is not None and isinstance(source.this, exp.Func):  # Such as generate_series.
            yield source.this
        names = [source.name] if source is not None and source.name in self._schema else list(self._schema)
        yield from filter(None, (self._schema[name].column(column.name) for name in names))


def outputs(query: exp.Expr, position: int) -> list[exp.Expr]:
    """The expression for result column `position`: one for each branch, if `query` is a UNION or the like."""
    query = query.unnest()
    if isinstance(query, exp.SetOperation):
        return outputs(query.left, position) + outputs(query.right, position)
    return query.expressions[position : position + 1]
