"""Tables and their rows, written as SQL in the queries' dialect."""

from collaudo.sql.messages import Dialect
from collaudo.sql.schema import Database, ForeignKey, Row, Schema, Table, cells_at
from collaudo.sql.wording import literal


def values(rows: list[Row]) -> str:
    return ", ".join(f"({', '.join(map(literal, row))})" for row in rows)


def script(schema: Schema, database: Database, dialect: Dialect) -> list[str]:
    """The statements that create the tables and fill them."""
    creates, inserts, afterwards = [], [], []
    if dialect == "postgres":
        if namespaces := sorted({_namespace(table) for table in schema.values()} - {""}):
            creates += [f"CREATE SCHEMA IF NOT EXISTS {namespace}" for namespace in namespaces]
            creates.append(f"SET search_path TO public, {', '.join(namespaces)}")
        creates += enum_types(schema)
    made: set[str] = set()
    for table in schema.values():
        made.add(table.name)
        name, runs = _full_name(table, dialect), _runs(table, database.get(table.name, []))
        if dialect == "sqlite" and table.written:
            creates += table.written
            inserts += [f"INSERT INTO {name} VALUES {values(insertable(table, run))}" for run in runs]
            continue
        inserts += [f"INSERT INTO {name} VALUES {values(run)}" for run in runs]
        parts = [f"{c.spelling} {c.type.sql('postgres')}{' NOT NULL' * c.required}" for c in table.columns]
        parts += [f"PRIMARY KEY ({_names(table, table.primary_key)})"] if table.primary_key else []
        parts += [f"UNIQUE ({_names(table, key)})" for key in table.unique]
        parts += [f"CHECK ({check.sql(dialect)})" for check in table.checks]
        parts += [_foreign_key(schema, table, key) for key in table.foreign_keys if key.parent in made]
        later = [_foreign_key(schema, table, key) for key in table.foreign_keys if key.parent not in made]
        afterwards += [f"ALTER TABLE {name} ADD {key}" for key in later]
        creates.append(f"CREATE TABLE {name} ({', '.join(parts)})")
    return creates + inserts + afterwards


def enum_types(schema: Schema) -> list[str]:
    columns = [column for table in schema.values() for column in table.columns if column.is_enum]
    labels = {column.type.sql("postgres"): tuple(column.choices) for column in columns}
    return [f"CREATE TYPE {name} AS ENUM {values([choices])}" for name, choices in labels.items()]


def insertable(table: Table, rows: list[Row]) -> list[Row]:
    """Without the columns that SQLite computes."""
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


def _runs(table: Table, rows: list[Row]) -> list[list[Row]]:
    """Rows grouped into INSERT statements: a row comes after those of its own table that it refers to."""
    keys = [key for key in table.foreign_keys if key.parent == table.name]
    runs = []
    while rows:
        waiting = [(key, {cells_at(row, key.parent_columns) for row in rows}) for key in keys]
        blocked = {row for row in rows if any(cells_at(row, key.columns) in ids for key, ids in waiting)}
        runs.append([row for row in rows if row not in blocked] or rows)
        rows = [row for row in rows if row in blocked] if len(runs[-1]) < len(rows) else []
    return runs
