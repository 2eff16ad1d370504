"""Tables and their rows, written as SQL in the queries' dialect."""

from collaudo.sql.messages import Dialect
from collaudo.sql.schema import Column, Database, ForeignKey, Row, Schema, Table, Type
from collaudo.sql.wording import literal


def values(rows: list[Row]) -> str:
    return ", ".join(f"({', '.join(map(literal, row))})" for row in rows)


def script(schema: Schema, database: Database, dialect: Dialect) -> str:
    """Creates the tables and fills them. `schema` lists parents before the tables that refer to them."""
    creates, inserts, afterwards = enum_types(schema), [], []
    made: set[str] = set()
    for table in schema.values():
        made.add(table.name)
        rows = database.get(table.name, [])
        inserts += [f"INSERT INTO {table.spelling} VALUES {values(run)}" for run in _runs(table, rows)]
        if dialect == "sqlite" and table.written:
            creates += table.written
            continue
        parts = [_column(column) for column in table.columns]
        parts += [f"PRIMARY KEY ({_names(table, table.primary_key)})"] if table.primary_key else []
        parts += [f"UNIQUE ({_names(table, key)})" for key in table.unique]
        parts += [f"CHECK ({check.sql(dialect, comments=False)})" for check in table.checks]
        for key in table.foreign_keys:
            if key.parent in made:
                parts.append(_foreign_key(schema, table, key))
            else:
                afterwards.append(f"ALTER TABLE {table.spelling} ADD {_foreign_key(schema, table, key)}")
        creates.append(f"CREATE TABLE {table.spelling} ({', '.join(parts)})")
    return "\n".join(f"{statement};" for statement in creates + inserts + afterwards)


def enum_types(schema: Schema) -> list[str]:
    columns = [column for table in schema.values() for column in table.columns if is_named_enum(column)]
    labels = {column.type.sql("postgres"): tuple(column.choices) for column in columns}
    return [f"CREATE TYPE {name} AS ENUM {values([choices])}" for name, choices in labels.items()]


def is_named_enum(column: Column) -> bool:
    return bool(column.choices) and column.type.this == Type.USERDEFINED


def _column(column: Column) -> str:
    declared = column.type.sql("postgres", comments=False)
    if column.type.this == Type.ENUM:  # MySQL's spelling, which exercises are often given in.
        declared = f"TEXT CHECK ({column.spelling} IN {values([tuple(column.choices)])})"
    return f"{column.spelling} {declared}{' NOT NULL' * column.required}"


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
        waiting = [(key, {tuple(row[i] for i in key.parent_columns) for row in rows}) for key in keys]
        free = [
            row for row in rows if not any(tuple(row[i] for i in key.columns) in ids for key, ids in waiting)
        ]
        runs.append(free or rows)
        rows = [row for row in rows if row not in runs[-1]] if keys else []
    return runs
