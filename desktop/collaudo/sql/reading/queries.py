"""Reading a request: completing bare conditions, inlining views, and choosing the tables needed."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from sqlglot import exp
from sqlglot.errors import SqlglotError

from collaudo.base.language import phrase
from collaudo.sql.changes.reading import MIXED_KINDS, TableChange, is_change, outline_of_change, read_change
from collaudo.sql.lineage import real_tables
from collaudo.sql.messages import MAX_CHANGES, Declined, Dialect, Request
from collaudo.sql.reading.catalogue import SchemaCatalogue, duplicate_table
from collaudo.sql.reading.inference import inferred_schema
from collaudo.sql.reading.sqlite_habits import (
    find_date_columns,
    read_quoted_words_as_text,
    settle_untyped_columns,
)
from collaudo.sql.reading.statements import SqlStatement, statements
from collaudo.sql.reading.triggers import may_limit
from collaudo.sql.schema import Schema, Table
from collaudo.sql.script import script

_CHANGES = (exp.Insert, exp.Update, exp.Delete, exp.Merge, exp.Into)


@dataclass
class Query:
    """`part` is "A" or "B". `views` are the statements that made those which `text` reads."""

    part: str
    text: str
    tree: exp.Expr
    views: list[str] = field(default_factory=list)
    changes: "list[tuple[TableChange, Query]]" = field(default_factory=list)
    """In place of `tree`, for INSERT, UPDATE and DELETE: each statement, with the query for its rows."""
    limiting_triggers: list[str] = field(default_factory=list)
    """Of A: the triggers that may keep out of a real database some of the rows that are tried here."""

    @property
    def steps(self) -> "list[Query]":
        """The SELECT queries that it is made of."""
        return [step for _, step in self.changes] or [self]

    @property
    def is_ordered(self) -> bool:
        tree = self.tree
        while isinstance(tree, exp.Subquery) and not tree.args.get("order"):
            tree = tree.this
        return bool(tree.args.get("order"))


def read_request(request: Request) -> tuple[list[Query], Schema]:
    dialect = request.dialect
    typed = [_statements(request.texts[part], part, dialect) for part in "AB"]
    catalogue = SchemaCatalogue(request.schema, dialect)
    if all(map(is_change, typed[0])):
        if not catalogue.table_names:
            outlines = [outline_of_change(statement) for side in typed for statement in side]
            tables = ";".join(script(_inferred(outlines, dialect), {}, dialect))
            catalogue = SchemaCatalogue(tables, dialect)
        queries = [_changing_query(side, catalogue) for side in typed]
    else:
        queries = _whole_queries(list(map(_only_statement, typed)), catalogue)
    steps = [step for query in queries for step in query.steps]
    for step in steps:
        _define_views(step, catalogue)
    mentions = _table_mentions(steps)
    if catalogue.table_names:
        for part, node in mentions:
            catalogue.require(node.name.lower(), part)
        changed = changed_tables(queries)
        schema = catalogue.tables({node.name.lower() for _, node in mentions} | changed)
    else:
        schema = _inferred([query.tree for query in queries], dialect)
    _move_namespaces_to_schema(steps, schema, dialect)
    _check_alphabet(steps, schema)
    if dialect == "sqlite" and catalogue.table_names:
        for step in steps:
            read_quoted_words_as_text(step.tree, " ".join([step.text, *step.views]), schema)
        find_date_columns([step.tree for step in steps], schema)
        settle_untyped_columns([step.tree for step in steps], schema)
    columns = {node.name.lower() for step in steps for node in step.tree.find_all(exp.Column)}
    queries[0].limiting_triggers = [
        trigger.name
        for trigger in catalogue.triggers
        if may_limit(trigger, set(schema), columns) and not queries[0].changes
    ]
    return queries, schema


def changed_tables(queries: list[Query]) -> set[str]:
    """Those that the statements name, and those that their triggers use."""
    return {name for query in queries for change, _ in query.changes for name in change.tables}


def _check_alphabet(queries: list[Query], schema: Schema) -> None:
    """Here 'Malmö' equals 'Malmo'. In Swedish it does not, which matters if only one side has the letter."""
    if any(table.has_own_alphabet for table in schema.values()):
        written: dict[str, set[str]] = {"A": set(), "B": set()}
        for query in queries:
            written[query.part].update(*(each.name.lower() for each in query.tree.find_all(exp.Literal)))
        if letters := sorted(c for c in written["A"] ^ written["B"] if c.isalpha() and not c.isascii()):
            text = phrase(
                "Only one query has the letter {letter}, whose place in the schema's alphabet is unknown."
            )
            raise Declined("B", text, letter=letters[0])


def _inferred(trees: list[exp.Expr], dialect: Dialect) -> Schema:
    try:
        return inferred_schema(trees, dialect)
    except SqlglotError as error:
        raise Declined("schema", phrase("It cannot be inferred: {cause}"), cause=error) from error


def _changing_query(typed: list[SqlStatement], catalogue: SchemaCatalogue) -> Query:
    part = typed[0].part
    if len(typed) > MAX_CHANGES:
        raise Declined(part, phrase("It has more than the limit of {limit} statements."), limit=MAX_CHANGES)
    changes = [read_change(statement, catalogue) for statement in typed]
    steps = [
        (change, Query(part, each.text, change.rows)) for change, each in zip(changes, typed, strict=True)
    ]
    return Query(part, ";\n".join(each.text for each in typed), exp.Null(), changes=steps)


def _move_namespaces_to_schema(queries: list[Query], schema: Schema, dialect: Dialect) -> None:
    """Takes `shop.` off `shop.orders` and notes it on the table, since the engines have one namespace."""
    for part, node in _table_mentions(queries):
        if namespace := node.args.get("db"):
            table = schema[node.name.lower()]
            table.namespace = table.namespace or namespace.sql(dialect)
            if table.namespace.strip('"').lower() != namespace.name.lower():
                raise duplicate_table(part, table.name)
    for query in queries:
        for named in query.tree.find_all(exp.Table, exp.Column):
            named.set("db", None)


def _table_mentions(queries: list[Query]) -> list[tuple[str, exp.Table]]:
    return [(query.part, node) for query in queries for node in real_tables(query.tree)]


def _statements(text: str, part: str, dialect: Dialect) -> list[SqlStatement]:
    found = statements(text, part, dialect)
    if not found or found[0].text.upper() == "WHERE":
        raise Declined(part, phrase("It is empty. Write a SELECT query or a WHERE condition."))
    return found


def _only_statement(found: list[SqlStatement]) -> SqlStatement:
    if len(found) > 1:
        raise Declined(found[1].part, phrase("There are several statements. Keep one query."), found[1].line)
    return found[0]


def _whole_queries(typed: list[SqlStatement], catalogue: SchemaCatalogue) -> list[Query]:
    """Parses both statements. A bare condition such as `x > 1` becomes `SELECT * FROM t WHERE x > 1`."""
    queries, bare = {}, []
    for statement in typed:
        if not re.match(r"(?i)WHERE\b", statement.text):
            tree = statement.parse()
            if not isinstance(tree, exp.Query | exp.Values | exp.Condition) or tree.find(*_CHANGES):
                raise Declined(statement.part, MIXED_KINDS)
            if isinstance(tree, exp.Query | exp.Values):
                queries[statement.part] = Query(statement.part, statement.text, tree)
                continue
            statement = replace(statement, text=f"WHERE {statement.text}")
        bare.append(statement)
    if bare:
        tables = [table for query in queries.values() for table in real_tables(query.tree)]
        sources = tables[0].sql(bare[0].dialect) if tables else _sources(bare, catalogue)
        for statement in bare:
            whole = replace(statement, text=f"SELECT * FROM {sources} {statement.text}")
            queries[whole.part] = Query(whole.part, whole.text, whole.parse())
    return [queries[part] for part in "AB"]


def _sources(conditions: list[SqlStatement], catalogue: SchemaCatalogue) -> str:
    """The FROM clause that bare conditions are about."""
    columns = []
    for condition in conditions:
        tree = replace(condition, text=f"SELECT 1 {condition.text}").parse()
        inner = {node.alias_or_name.lower() for node in tree.find_all(exp.Table, exp.Subquery)}
        for column in tree.find_all(exp.Column):
            if column.parent_select is tree or (column.table and column.table.lower() not in inner):
                columns.append(column)
    aliases = {c.table.lower(): c.args["table"].sql(conditions[0].dialect) for c in columns if c.table}
    if not catalogue.table_names:
        return ", ".join(aliases.values()) or "t"
    sources = []
    for alias, spelling in (aliases or {"": ""}).items():
        table = _table_with(alias, {c.name for c in columns if c.table.lower() == alias}, catalogue)
        sources.append(table.spelling if alias in ("", table.name) else f"{table.spelling} {spelling}")
    return ", ".join(sources)


def _table_with(alias: str, columns: set[str], catalogue: SchemaCatalogue) -> Table:
    names = {alias} if alias in catalogue.table_names else set(catalogue.table_names)
    if len(names) == 1:
        return catalogue.table(names.pop())
    fitting = []
    for name in names:
        with suppress(Declined):
            table = catalogue.table(name)
            if all(map(table.column, columns)):
                fitting.append(table)
    if len(fitting) != 1:
        raise Declined(
            "A", phrase("It is not clear which table the condition is about. Write a whole SELECT query.")
        )
    return fitting[0]


def _define_views(query: Query, catalogue: SchemaCatalogue) -> None:
    """Puts the views that a query reads at the head of its WITH, each after those that it reads."""
    own_names = {cte.alias.lower() for cte in query.tree.find_all(exp.CTE)}
    defined: list[exp.CTE] = []
    seen: set[str] = set()

    def define(tree: exp.Expr) -> None:
        for name in (table.name.lower() for table in real_tables(tree)):
            if name in own_names and tree is not query.tree:
                text = phrase("WITH hides the table {table}, which a view reads. Choose another name.")
                raise Declined(query.part, text, table=name)
            if name not in seen and (view := catalogue.view(name)):
                seen.add(name)
                define(view[1])
                query.views.append(view[0])
                defined.append(view[1])

    define(query.tree)
    if defined:
        select = query.tree.unnest()
        clause = select.args.get("with_") or exp.With()
        select.set("with_", exp.With(expressions=defined + clause.expressions, recursive=clause.recursive))
