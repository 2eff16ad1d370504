"""Writing tables and their rows as CREATE TABLE and INSERT statements."""

from collaudo.sql.messages import Dialect
from collaudo.sql.schema import Database, ForeignKey, Row, Schema, Table, cells_at
from collaudo.sql.wording import literal


def values(rows: list[Row], dialect: Dialect = "postgres") -> str:
    text = ", ".join(f"({', '.join(map(literal, row))})" for row in rows)
    return text.replace("\\", "\\\\") if dialect == "mysql" else text


def script(schema: Schema, database: Database, dialect: Dialect) -> list[str]:
    """The statements that create the tables and fill them."""
    creates = _namespaces_and_types(schema) if dialect == "postgres" else []
    inserts, afterwards = [], []
    made: set[str] = set()
    for table in schema.values():
        made.add(table.name)
        name = _full_name(table, dialect)
        batches = _insert_batches(table, database.get(table.name, []))
        if dialect == "sqlite" and table.written:
            creates += table.written
            batches = [insertable(table, batch) for batch in batches]
        else:
            # A foreign key to a table that is made later is added at the end.
            now = [_foreign_key(schema, table, key) for key in table.foreign_keys if key.parent in made]
            later = [_foreign_key(schema, table, key) for key in table.foreign_keys if key.parent not in made]
            creates.append(f"CREATE TABLE {name} ({', '.join(_definitions(table, dialect) + now)})")
            afterwards += [f"ALTER TABLE {name} ADD {key}" for key in later]
        inserts += [f"INSERT INTO {name} VALUES {values(batch, dialect)}" for batch in batches]
    return creates + inserts + afterwards


def _namespaces_and_types(schema: Schema) -> list[str]:
    namespaces = sorted({_namespace(table) for table in schema.values()} - {""})
    statements = [f"CREATE SCHEMA IF NOT EXISTS {namespace}" for namespace in namespaces]
    if namespaces:
        statements.append(f"SET search_path TO public, {', '.join(namespaces)}")
    return statements + enum_types(schema)


def _definitions(table: Table, dialect: Dialect) -> list[str]:
    """The columns and constraints of a CREATE TABLE, without the foreign keys."""
    parts = []
    for column in table.columns:
        definition = f"{column.spelling} {column.type.sql('mysql' if dialect == 'mysql' else 'postgres')}"
        parts.append(f"{definition} NOT NULL" if column.required else definition)
    if table.primary_key:
        parts.append(f"PRIMARY KEY ({_names(table, table.primary_key)})")
    parts += [f"UNIQUE ({_names(table, key)})" for key in table.unique]
    return parts + [f"CHECK ({check.sql(dialect)})" for check in table.checks]


def enum_types(schema: Schema) -> list[str]:
    columns = [column for table in schema.values() for column in table.columns if column.is_enum]
    labels = {column.type.sql("postgres"): tuple(column.choices) for column in columns}
    return [f"CREATE TYPE {name} AS ENUM {values([choices])}" for name, choices in labels.items()]


def insertable(table: Table, rows: list[Row]) -> list[Row]:
    """The rows without the generated columns, which SQLite computes itself."""
    positions = [position for position, column in enumerate(table.columns) if column.formula is None]
    return rows if len(positions) == len(table.columns) else [cells_at(row, positions) for row in rows]


def _namespace(table: Table) -> str:
    return "" if table.namespace.strip('"').lower() == "public" else table.namespace


def _full_name(table: Table, dialect: Dialect) -> str:
    namespace = _namespace(table)
    return f"{namespace}.{table.spelling}" if namespace and dialect == "postgres" else table.spelling


def _names(table: Table, positions: list[int]) -> str:
    return ", ".join(table.columns[position].spelling for position in positions)


def _foreign_key(schema: Schema, table: Table, key: ForeignKey) -> str:
    parent = schema[key.parent]
    target = f"{parent.spelling} ({_names(parent, key.parent_columns)})"
    return f"FOREIGN KEY ({_names(table, key.columns)}) REFERENCES {target}"


def _insert_batches(table: Table, rows: list[Row]) -> list[list[Row]]:
    """Rows grouped into INSERT statements: a row comes after those of its own table that it refers to."""
    keys = [key for key in table.foreign_keys if key.parent == table.name]
    batches: list[list[Row]] = []
    while rows:
        waiting = [(key, {cells_at(row, key.parent_columns) for row in rows}) for key in keys]
        blocked = {row for row in rows if any(cells_at(row, key.columns) in ids for key, ids in waiting)}
        ready = [row for row in rows if row not in blocked]
        if not ready:  # The rows refer to each other in a cycle, so they must go in together.
            return [*batches, rows]
        batches.append(ready)
        rows = [row for row in rows if row in blocked]
    return batches
