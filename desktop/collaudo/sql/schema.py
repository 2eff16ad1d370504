"""Tables, their columns and their constraints, read from CREATE TABLE statements."""

from dataclasses import dataclass, field
from enum import Enum

from sqlglot import exp

from collaudo.base.language import phrase
from collaudo.sql.messages import Cell, Declined, Dialect
from collaudo.sql.parsing import View, parse, statements

Row = tuple[Cell, ...]
Database = dict[str, list[Row]]
Type = exp.DType


class Kind(Enum):
    INTEGER = "INTEGER"
    DECIMAL = "NUMERIC"
    TEXT = "TEXT"
    BOOLEAN = "BOOLEAN"
    DATE = "DATE"
    TIMESTAMP = "TIMESTAMP"
    TIME = "TIME"
    INTERVAL = "INTERVAL"
    UUID = "UUID"
    OTHER = "OTHER"


_KINDS = [
    ({Type.BOOLEAN}, Kind.BOOLEAN),
    (exp.DataType.INTEGER_TYPES - {Type.BIT}, Kind.INTEGER),
    (exp.DataType.REAL_TYPES, Kind.DECIMAL),
    (exp.DataType.TEXT_TYPES | {Type.BPCHAR, Type.ENUM}, Kind.TEXT),
    ({Type.DATE}, Kind.DATE),
    ({Type.TIME}, Kind.TIME),
    (exp.DataType.TEMPORAL_TYPES, Kind.TIMESTAMP),
    ({Type.INTERVAL}, Kind.INTERVAL),
    ({Type.UUID}, Kind.UUID),
]
_SERIALS = {Type.SERIAL: "INT", Type.BIGSERIAL: "BIGINT", Type.SMALLSERIAL: "SMALLINT"}


@dataclass(eq=False)
class Column:
    """`name` is in lower case, for looking it up; `spelling` is how the script writes it."""

    name: str
    spelling: str
    type: exp.DataType
    required: bool = False
    choices: list[str] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        if self.choices:
            return Kind.TEXT
        return next((kind for types, kind in _KINDS if self.type.this in types), Kind.OTHER)

    @property
    def parameters(self) -> list[int]:
        """The numbers in VARCHAR(10) or NUMERIC(8, 2)."""
        return [int(part.name) for part in self.type.expressions if part.name.isdigit() and not self.choices]


@dataclass
class ForeignKey:
    columns: list[int]
    parent: str
    parent_names: list[str]
    parent_columns: list[int] = field(default_factory=list)


@dataclass(eq=False)
class Table:
    name: str
    spelling: str
    columns: list[Column] = field(default_factory=list)
    primary_key: list[int] = field(default_factory=list)
    unique: list[list[int]] = field(default_factory=list)
    foreign_keys: list[ForeignKey] = field(default_factory=list)
    checks: list[exp.Expr] = field(default_factory=list)
    written: list[str] = field(default_factory=list)  # The statements that made it, as they were typed.

    @property
    def keys(self) -> list[list[int]]:
        return [self.primary_key, *self.unique] if self.primary_key else self.unique

    def column(self, name: str) -> Column | None:
        return next((column for column in self.columns if column.name == name.lower()), None)

    def positions(self, names: list[str]) -> list[int]:
        known = [column.name for column in self.columns]
        for name in names:
            if name.lower() not in known:
                text = phrase("Table {table} has no column {column}.")
                raise Declined("schema", text, table=self.name, column=name)
        return [known.index(name.lower()) for name in names]


Schema = dict[str, Table]


def read_schema(text: str, dialect: Dialect) -> tuple[Schema, dict[str, View]]:
    """Statements that define no table, constraint or view, such as the INSERTs of a dump, are passed over."""
    schema: Schema = {}
    views: dict[str, View] = {}
    enums: dict[str, list[str]] = {}
    for statement in statements(text, "schema", dialect):
        if statement.tokens[0].text.upper() not in ("CREATE", "ALTER"):
            continue
        tree = parse(statement.tokens, text, "schema", dialect)
        kind = tree.args.get("kind")
        if kind == "TYPE" and tree.expression is not None:
            enums[tree.this.name.lower()] = [value.name for value in tree.expression.expressions]
            continue
        if isinstance(tree, exp.Create) and kind == "VIEW" and tree.expression is not None:
            name, query = _view(tree)
            views[name] = View(statement.text, query)
            continue
        if isinstance(tree, exp.Create) and kind == "TABLE" and isinstance(tree.this, exp.Schema):
            word = tree.this.this.this
            table = schema[word.name.lower()] = Table(word.name.lower(), word.sql(dialect, comments=False))
            _define(table, tree.this.expressions, enums, dialect)
        elif isinstance(tree, exp.Alter) and tree.this.name.lower() in schema:
            table = schema[tree.this.name.lower()]
            _define(table, tree.args["actions"], enums, dialect)
        elif kind == "INDEX" and tree.args.get("unique"):
            table = find_table(schema, tree.this.args["table"].name, "schema")
            parts = tree.this.args["params"].args["columns"]
            table.unique.append(table.positions([c.name for p in parts for c in p.find_all(exp.Column)]))
        elif isinstance(tree, exp.Command) and _defines_constraints(statement.text):
            raise _unsupported(statement.text, statement.tokens[0].line)
        else:
            continue
        table.written.append(statement.text)
    if not schema:
        raise Declined("schema", phrase("There is no CREATE TABLE statement."))
    for table in schema.values():
        for key in table.foreign_keys:
            parent = find_table(schema, key.parent, "schema")
            key.parent_columns = parent.positions(key.parent_names) or parent.primary_key
            if len(key.parent_columns) != len(key.columns):
                text = phrase("A foreign key of {table} does not match a key of {parent}.")
                raise Declined("schema", text, table=table.name, parent=parent.name)
    return schema, views


def find_table(schema: Schema, name: str, part: str) -> Table:
    if name.lower() not in schema:
        text = phrase("The schema has no table {table}. Its tables are: {tables}.")
        raise Declined(part, text, table=name, tables=", ".join(schema))
    return schema[name.lower()]


def needed_tables(schema: Schema, names: set[str]) -> Schema:
    """The named tables and those that they refer to, each after its parents unless there is a cycle."""
    needed: Schema = {}

    def visit(table: Table, path: set[str]) -> None:
        for key in table.foreign_keys:
            if key.parent not in path and key.parent not in needed:
                visit(schema[key.parent], path | {key.parent})
        needed.setdefault(table.name, table)

    for name, table in schema.items():
        if name in names:
            visit(table, {name})
    return needed


def _view(create: exp.Create) -> tuple[str, exp.Expr]:
    """Its name and its query. WITH names the columns, since SQLite has no other way."""
    query = create.expression.unnest()
    if not isinstance(create.this, exp.Schema):
        return create.this.name.lower(), query
    names = [column.find(exp.Identifier) for column in create.this.expressions]
    named = exp.CTE(this=query, alias=exp.TableAlias(this="collaudo_view", columns=names))
    select = exp.select("*").from_("collaudo_view")
    select.set("with_", exp.With(expressions=[named]))
    return create.this.this.name.lower(), select


def _defines_constraints(text: str) -> bool:
    words = text.upper().split()
    return "TABLE" in words[:4] and (words[0] == "CREATE" or "ADD" in words) and "IDENTITY" not in words


def _unsupported(text: str, line: int | None = None) -> Declined:
    return Declined("schema", phrase("Tables cannot be generated for “{sql}”."), line, sql=text[:80])


def _define(table: Table, parts: list[exp.Expr], enums: dict[str, list[str]], dialect: Dialect) -> None:
    for part in parts:
        if isinstance(part, exp.ColumnDef | exp.Identifier):
            table.columns.append(_column(part, enums, dialect))
    for part in parts:
        if isinstance(part, exp.ColumnDef):
            for constraint in part.constraints:
                _constrain(table, constraint.args.get("kind") or constraint, [part.name])
        elif not isinstance(part, exp.Identifier):
            _constrain(table, part, [])


def _column(node: exp.Expr, enums: dict[str, list[str]], dialect: Dialect) -> Column:
    name = node.this if isinstance(node, exp.ColumnDef) else node
    declared = node.args.get("kind") or exp.DataType.build("unknown")
    column = Column(name.name.lower(), name.sql(dialect, comments=False), declared)
    if declared.this in _SERIALS:
        column.type, column.required = exp.DataType.build(_SERIALS[declared.this]), True
    elif declared.this in exp.DataType.INTEGER_TYPES:
        declared.set("expressions", None)  # MySQL's INT(11)
    elif declared.this == Type.ENUM:
        column.choices = [value.name for value in declared.expressions]
    elif declared.this == Type.USERDEFINED:
        column.choices = enums.get(declared.sql().split(".")[-1].strip('"').lower(), [])
    return column


def _constrain(table: Table, node: exp.Expr, own: list[str]) -> None:
    """`own` names the column on which the constraint is written, if it is on one."""

    def names(parts: list[exp.Expr]) -> list[str]:
        return own or [(part.find(exp.Identifier) or part).name for part in parts]

    required: list[int] = []
    match node:
        case exp.Constraint() | exp.AddConstraint():
            for inner in node.expressions:
                _constrain(table, inner, own)
        case exp.PrimaryKey() | exp.PrimaryKeyColumnConstraint():
            required = table.primary_key = table.positions(names(node.expressions))
        case exp.UniqueColumnConstraint():
            table.unique.append(table.positions(names(node.this.expressions if node.this else [])))
            required = table.unique[-1] if node.args.get("nulls") else []
        case exp.NotNullColumnConstraint() if not node.args.get("allow_null"):
            required = table.positions(own)
        case exp.CheckColumnConstraint() | exp.Check():
            table.positions([column.name for column in node.find_all(exp.Column)])
            table.checks.append(node.this)
        case exp.ForeignKey():
            _constrain(table, node.args["reference"], names(node.expressions))
        case exp.Reference():
            parent = node.find(exp.Table) or node
            targets = [name.name for name in node.this.expressions]
            table.foreign_keys.append(ForeignKey(table.positions(own), parent.name.lower(), targets))
        case exp.GeneratedAsIdentityColumnConstraint() if not node.expression:
            required = table.positions(own)
        case exp.AlterColumn() if node.args.get("allow_null") is False:
            required = table.positions([node.name])
        case exp.AlterColumn() if not node.args.get("dtype"):
            pass
        case (
            exp.ComputedColumnConstraint()
            | exp.GeneratedAsIdentityColumnConstraint()
            | exp.ExcludeColumnConstraint()
            | exp.LikeProperty()
            | exp.AlterColumn()
            | exp.AlterRename()
            | exp.RenameColumn()
            | exp.Drop()
        ):
            raise _unsupported(node.sql())
    for position in required:
        table.columns[position].required = True
