"""Reading a schema's CREATE and ALTER statements. Only the tables that a query needs are parsed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from sqlglot import exp

from collaudo.base.language import phrase
from collaudo.sql.messages import Declined, Dialect
from collaudo.sql.mysql.definitions import OTHER_COLLATION, OWN_ALPHABET, plain_definition, settle_type
from collaudo.sql.reading.sqlite_tables import as_sqlite_reads
from collaudo.sql.reading.statements import NAME, SqlStatement, bare_name, statements
from collaudo.sql.reading.triggers import names_in, triggers_in
from collaudo.sql.schema import KINDS, Column, ColumnKind, ForeignKey, Schema, Table, Type

_HEAD = re.compile(
    rf"""(?P<verb>CREATE|ALTER) \s+ (?:\w+\s+){{0,3}}?
    (?P<kind>TABLE|VIEW|TYPE|DOMAIN|UNIQUE\s+INDEX\b.*?\bON)
    \s+ (?:IF\s+(?:NOT\s+)?EXISTS\s+)? (?:ONLY\s+)? (?:(?P<namespace>{NAME})\.)? (?P<name>{NAME})""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_VIEW_OPTION = re.compile(r"(?i)\bWITH\s+((NO\s+)?DATA|(\w+\s+)?CHECK\s+OPTION)$")
# An ALTER TABLE that is not one of these, such as OWNER TO, has no bearing on the rows.
_CHANGES_ROWS = re.compile(r"(?i)\b(ADD(?!\s+GENERATED)|DROP|RENAME|TYPE|NOT\s+NULL|SET\s+DEFAULT)\b")
# Words of SQLite's that sqlglot cannot always read. SQLite itself gets the statement as it was typed.
_ODD_SQLITE = re.compile(r"\b(ANY|UNSIGNED BIG|VARYING(?= CHAR)|(?i:AUTOINCREMENT|ON CONFLICT \w+))\b")
# SQLite disregards foreign keys until it is told otherwise, which whoever writes an action for one has done.
_USES_KEYS = re.compile(
    r"(?is)^PRAGMA\s+foreign_keys\W+(ON|1|TRUE|YES)\b"
    r"|^(CREATE|ALTER)\b.*\bON\s+(DELETE|UPDATE)\s+(CASCADE|SET|RESTRICT)\b"
)
_UNSUPPORTED = (
    *(exp.GeneratedAsIdentityColumnConstraint, exp.ExcludeColumnConstraint, exp.LikeProperty),
    *(exp.AlterColumn, exp.AlterRename, exp.RenameColumn, exp.Drop),
)
_SERIALS = {Type.SERIAL: "INT", Type.BIGSERIAL: "BIGINT", Type.SMALLSERIAL: "SMALLINT"}


@dataclass(frozen=True)
class _Definition:
    statement: SqlStatement
    kind: str  # TABLE, VIEW, TYPE, DOMAIN, ALTER or UNIQUE.
    namespace: str
    spelling: str
    body: str  # What follows the name.

    def parse(self, template: str) -> exp.Expr:
        """Parses the body in `template`, such as "CREATE TABLE t {}": sqlglot cannot read every real head."""
        return replace(self.statement, text=template.format(self.body)).parse(
            first_brackets_only=self.kind == "TABLE"
        )

    def unsupported(self, part: str = "") -> Declined:
        text = phrase("Tables cannot be generated for “{sql}”.")
        return Declined("schema", text, self.statement.line, sql=(part or self.statement.text)[:80])


class SchemaCatalogue:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self._dialect = dialect
        self._relations: dict[str, list[_Definition]] = defaultdict(list)
        self._types: dict[str, _Definition] = {}
        self.table_names: list[str] = []
        found = statements(text, "schema", dialect)
        self.triggers = list(triggers_in(text, found, dialect))
        self._checks_keys = dialect != "sqlite" or any(_USES_KEYS.search(each.text) for each in found)
        for statement in found:
            if head := _HEAD.match(statement.text):
                self._add_definition(replace(statement, text=_VIEW_OPTION.sub("", statement.text)), head)
        if text.strip() and not self.table_names:
            raise Declined("schema", phrase("There is no CREATE TABLE statement."))

    def _add_definition(self, statement: SqlStatement, head: re.Match[str]) -> None:
        kind, name = head["kind"].split()[0].upper(), bare_name(head["name"])
        body = statement.text[head.end() :]
        if self._dialect == "sqlite":
            body = _ODD_SQLITE.sub("", body)
        if self._dialect == "mysql":
            body = plain_definition(body) if kind == "TABLE" else body
        if head["verb"].upper() == "ALTER":
            if kind != "TABLE" or not _CHANGES_ROWS.search(body):
                return
            kind = "ALTER"
        elif kind == "TABLE" and re.match(r"(?i)\s*AS\b", body):
            kind = "VIEW"
        definition = _Definition(statement, kind, head["namespace"] or "", head["name"], body)
        if kind in ("TYPE", "DOMAIN"):
            self._types[name] = definition
        else:
            self._relations[name].append(definition)
        if kind == "TABLE":
            self.table_names.append(name)

    def view(self, name: str) -> tuple[str, exp.CTE] | None:
        """The view's CREATE statement and the view as a CTE, or None if `name` is no view."""
        found = [each for each in self._relations.get(name, []) if each.kind in ("VIEW", "TABLE")]
        if not found or found[-1].kind == "TABLE":
            return None
        create = found[-1].parse("CREATE VIEW v {}")
        if not isinstance(create, exp.Create) or create.expression is None:
            raise found[-1].unsupported()
        columns = [column.find(exp.Identifier) for column in create.this.expressions]
        alias = exp.TableAlias(this=exp.to_identifier(name, quoted=True), columns=columns)
        return found[-1].statement.text, exp.CTE(this=create.expression.unnest(), alias=alias)

    def tables(self, names: Iterable[str]) -> Schema:
        """The named tables, and those that they refer to."""
        schema: Schema = {}
        begun: Schema = {}

        def visit(name: str) -> Table:
            if name not in begun:
                table = begun[name] = self.table(name)
                for key in table.foreign_keys:
                    parent = visit(key.parent)
                    key.parent_columns = parent.positions(key.parent_names) or parent.primary_key
                    if len(key.parent_columns) != len(key.columns):
                        text = phrase("A foreign key of {table} does not match a key of {parent}.")
                        raise Declined("schema", text, table=name, parent=parent.name)
                schema[name] = table
            return begun[name]

        for name in sorted(names, key=self.table_names.index):
            visit(name)
        return schema

    def reached_by_triggers(self, changed: set[str]) -> set[str]:
        """The tables that the triggers of these may use, and so on from there."""
        reached = sorted(changed)
        for name in reached:
            named = {word for each in self.triggers if each.table == name for word in names_in(each)}
            reached += sorted(named.intersection(self.table_names).difference(reached))
        return set(reached)

    def require(self, name: str, part: str) -> None:
        if name not in self.table_names:
            text = phrase("The schema has no table {table}. Its tables are: {tables}.")
            raise Declined(part, text, table=name, tables=", ".join(dict.fromkeys(self.table_names)))

    def table(self, name: str) -> Table:
        self.require(name, "schema")
        definitions = self._relations[name]
        creations = [each for each in definitions if each.kind == "TABLE"]
        if len({bare_name(each.namespace or "public") for each in creations}) > 1:
            raise duplicate_table("schema", name)
        table = Table(name, creations[-1].spelling, creations[-1].namespace)
        table.triggers = [trigger for trigger in self.triggers if trigger.table == name]
        table.checks_keys = self._checks_keys
        for definition in definitions[definitions.index(creations[-1]) :]:
            if definition.kind == "UNIQUE":
                _add_index(table, definition)
            else:
                self._add_parts(table, definition)
            table.written.append(definition.statement.text)
        for column in table.columns:
            if column.formula and self._dialect == "postgres":
                column.formula = exp.cast(column.formula, column.type)
        return table

    def _add_parts(self, table: Table, definition: _Definition) -> None:
        if self._dialect == "mysql" and (collation := OTHER_COLLATION.search(definition.body)):
            raise definition.unsupported(collation[0])
        if self._dialect == "mysql":
            table.has_own_alphabet |= bool(OWN_ALPHABET.search(definition.body))
        tree = self._parsed(definition)
        parts = tree.this.expressions if isinstance(tree, exp.Create) else tree.args.get("actions")
        if not parts or re.search(r"(?i)^\s*(PARTITION\s+)?OF\b|\)\s*INHERITS\b", definition.body):
            raise definition.unsupported()
        constraints: list[tuple[exp.Expr, list[str]]] = []
        for part in parts:
            if isinstance(part, exp.ColumnDef | exp.Identifier):
                column, own = self._column(part)
                if self._dialect == "mysql" and table.column(column.name):  # MODIFY
                    table.columns[table.positions([column.name])[0]] = column
                else:
                    table.columns.append(column)
                constraints += [(each.args.get("kind") or each, [column.name]) for each in own]
            else:
                constraints.append((part, []))
        for node, own_names in constraints:
            if not _constrain(table, node, own_names):
                raise definition.unsupported(node.sql(self._dialect))

    def _parsed(self, definition: _Definition) -> exp.Expr:
        if definition.kind != "TABLE":
            return definition.parse("ALTER TABLE t {}")
        try:
            return definition.parse("CREATE TABLE t {}")
        except Declined:
            if self._dialect == "sqlite" and (body := as_sqlite_reads(definition.statement)):
                return replace(definition, body=body).parse("CREATE TABLE t {}")
            raise

    def _column(self, node: exp.Expr) -> tuple[Column, list[exp.Expr]]:
        """The column that `node` defines, and the constraints that are written on it and on its domain."""
        name = node.this if isinstance(node, exp.ColumnDef) else node
        declared = node.args.get("kind") or exp.DataType.build("unknown")
        column = Column(name.name.lower(), name.sql(self._dialect), declared)
        constraints = node.args.get("constraints") or []
        defined = self._types.get(bare_name(declared.sql().split(".")[-1]))
        if defined and defined.kind == "DOMAIN":
            body = re.sub(r"(?i)^\s*AS\b", "", defined.body)
            base = replace(defined, body=body).parse("CREATE TABLE t (value {})").find(exp.ColumnDef)
            if base is None:
                raise defined.unsupported()
            for value in base.find_all(exp.Identifier):
                if value.name.lower() == "value":
                    value.replace(name.copy())
            column, inherited = self._column(base)
            return column, inherited + constraints
        if defined and re.match(r"(?i)\s*AS\s+ENUM\b", defined.body):
            column.type = exp.DataType(this=Type.USERDEFINED, kind=defined.spelling)
            column.choices = [label.name for label in defined.parse("CREATE TYPE t {}").find_all(exp.Literal)]
        elif self._dialect == "mysql":
            return column, constraints + settle_type(column)
        elif self._dialect == "sqlite" and declared.this == Type.FLOAT:  # SQLite's REAL has eight bytes.
            column.type = exp.DataType.build("double")
        elif declared.this == Type.ENUM:  # MySQL's spelling, which exercises are often given in.
            column.choices = [label.name for label in declared.expressions]
            column.type = exp.DataType.build("text")
            allowed = exp.Column(this=name.copy()).isin(*column.choices)
            constraints = [*constraints, exp.Check(this=allowed)]
        elif declared.this in _SERIALS:
            column.type = exp.DataType.build(_SERIALS[declared.this])
            column.required = column.is_numbered = True
        elif column.kind == ColumnKind.INTEGER:
            declared.set("expressions", None)  # MySQL's INT(11)
        elif self._dialect == "postgres" and not _can_be_filled(declared):
            column.unknown_type, column.type = declared.sql("postgres"), exp.DataType.build("text")
            column.choices = [str(number) for number in range(1, 100)]  # Most types can read these.
        return column, constraints


def _can_be_filled(declared: exp.DataType) -> bool:
    if declared.this == Type.ARRAY:
        return KINDS.get(declared.expressions[0].this) in (ColumnKind.INTEGER, ColumnKind.TEXT)
    return declared.this in KINDS


def duplicate_table(part: str, name: str) -> Declined:
    text = phrase("Two schemas have a table called {table}. Rename one of them.")
    return Declined(part, text, table=name)


def _add_index(table: Table, definition: _Definition) -> None:
    index = definition.parse("CREATE UNIQUE INDEX i ON t {}").find(exp.IndexParameters)
    if index is None or not index.args.get("columns"):
        raise definition.unsupported()
    keys = [
        part.this.this if isinstance(part.this, exp.Opclass) else part.this for part in index.args["columns"]
    ]
    if where := index.args.get("where"):  # A row with NULL in its key clashes with none.
        keys[0] = exp.case().when(where.this, keys[0])
    if all(isinstance(key, exp.Column) for key in keys):
        table.unique.append(table.positions([key.name for key in keys]))
    else:
        table.unique_formulas.append(keys)


def _set_default(column: Column, default: exp.Expr) -> None:
    if default.name.lower() == "nextval":
        column.is_numbered = True
    else:
        column.default = default


def _constrain(table: Table, node: exp.Expr, own: list[str]) -> bool:
    """Adds a constraint to `table`, or gives False if it is unsupported. `own` is its column, if any."""

    def names(parts: list[exp.Expr]) -> list[str]:
        return own or [(part.find(exp.Identifier) or part).name for part in parts]

    required: list[int] = []
    match node:
        case exp.Constraint() | exp.AddConstraint():
            return all(_constrain(table, inner, own) for inner in node.expressions)
        case exp.ForeignKey():
            return _constrain(table, node.args["reference"], names(node.expressions))
        case exp.PrimaryKey() | exp.PrimaryKeyColumnConstraint():
            required = table.primary_key = table.positions(names(node.expressions))
        case exp.UniqueColumnConstraint():
            table.unique.append(table.positions(names(node.this.expressions if node.this else [])))
            required = table.unique[-1] if node.args.get("nulls") else []
        case exp.NotNullColumnConstraint() if not node.args.get("allow_null"):
            required = table.positions(own)
        case exp.CheckColumnConstraint() | exp.Check():
            check = node.this.unnest()
            for column in check.find_all(exp.Column):
                column.set("table", None)
            table.checks += check.flatten() if isinstance(check, exp.And) else [check]
        case exp.Reference():
            parent = node.find(exp.Table) or node
            targets = [name.name for name in node.this.expressions]
            actions = [str(option).upper() for option in node.args.get("options") or []]
            key = ForeignKey(table.positions(own), parent.name.lower(), targets, actions=actions)
            table.foreign_keys.append(key)
            if "MATCH FULL" in (node.args.get("options") or []):  # All are NULL, or none.
                first, *others = (table.columns[position].spelling for position in table.positions(own))
                table.checks += [exp.condition(f"({first} IS NULL) = ({name} IS NULL)") for name in others]
        case exp.ComputedColumnConstraint():
            table.columns[table.positions(own)[0]].formula = node.this
        case exp.GeneratedAsIdentityColumnConstraint() if not node.expression:
            required = table.positions(own)
            table.columns[required[0]].is_numbered = True
        case exp.AutoIncrementColumnConstraint():
            table.columns[table.positions(own)[0]].is_numbered = True
        case exp.DefaultColumnConstraint():
            _set_default(table.columns[table.positions(own)[0]], node.this)
        case exp.AlterColumn() if not node.args.get("dtype"):
            if default := node.args.get("default"):
                _set_default(table.columns[table.positions([node.name])[0]], default)
            if node.args.get("allow_null") is not None:
                table.columns[table.positions([node.name])[0]].required = not node.args["allow_null"]
        case _ if isinstance(node, _UNSUPPORTED):
            return False
    for position in required:
        table.columns[position].required = True
    return True
