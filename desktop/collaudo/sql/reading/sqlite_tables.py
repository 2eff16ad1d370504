"""Asking SQLite what a CREATE TABLE means, since it accepts much that sqlglot cannot read."""

import sqlite3
from collections import defaultdict
from contextlib import closing

import sqlglot
from sqlglot import TokenType, exp
from sqlglot.errors import SqlglotError

from collaudo.sql.messages import MAX_STATEMENT
from collaudo.sql.reading.statements import SqlStatement

# SQLite's rules for the affinity of a declared type, in their order.
_AFFINITIES = {"INT": "INTEGER", "CHAR": "TEXT", "CLOB": "TEXT", "TEXT": "TEXT", "BLOB": "BLOB"}


def as_sqlite_reads(statement: SqlStatement) -> str | None:
    """Its columns and constraints in plain SQL. None if SQLite refuses it, or a column is computed."""
    if len(statement.text) > MAX_STATEMENT:
        return None
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute(statement.text)
            tables = "SELECT name FROM pragma_table_list WHERE name NOT GLOB 'sqlite_*'"
            (name,) = connection.execute(tables).fetchone()
            columns = connection.execute("SELECT * FROM pragma_table_xinfo(?)", [name]).fetchall()
            parts = [
                *_keys(connection, name, columns),
                *_foreign_keys(connection, name),
                *_checks(statement.text),
            ]
        except (sqlite3.Error, SqlglotError):
            return None
    if any(is_computed for *_, is_computed in columns):
        return None
    definitions = [
        f"{_listed([column])} {_known_type(declared)} {'NOT NULL' if is_required else ''}"
        for _, column, declared, is_required, *_ in columns
    ]
    return f"({', '.join(definitions + parts)})"


def _listed(names: list[str]) -> str:
    return ", ".join(exp.to_identifier(name, quoted=True).sql("sqlite") for name in names)


def _known_type(declared: str) -> str:
    try:
        return exp.DataType.build(declared, dialect="sqlite").sql() if declared else ""
    except (SqlglotError, ValueError):
        return next((kind for word, kind in _AFFINITIES.items() if word in declared.upper()), "NUMERIC")


def _keys(connection: sqlite3.Connection, table: str, columns: list[sqlite3.Row]) -> list[str]:
    primary = [column[1] for column in sorted(columns, key=lambda column: column[5]) if column[5]]
    keys = [f"PRIMARY KEY ({_listed(primary)})"] if primary else []
    for (index,) in connection.execute("SELECT name FROM pragma_index_list(?) WHERE origin = 'u'", [table]):
        names = [name for (name,) in connection.execute("SELECT name FROM pragma_index_info(?)", [index])]
        keys.append(f"UNIQUE ({_listed(names)})")
    return keys


def _foreign_keys(connection: sqlite3.Connection, table: str) -> list[str]:
    links = defaultdict(list)
    query = 'SELECT id, "table", on_delete, "from", "to" FROM pragma_foreign_key_list(?)'
    for number, parent, action, own, other in connection.execute(query, [table]):
        links[number, parent, action].append((own, other))
    keys = []
    for (_, parent, action), pairs in links.items():
        own, others = map(list, zip(*pairs, strict=True))
        target = _listed([parent]) + (f" ({_listed(others)})" if all(others) else "")
        keys.append(f"FOREIGN KEY ({_listed(own)}) REFERENCES {target} ON DELETE {action}")
    return keys


def _checks(text: str) -> list[str]:
    """No pragma lists them, so they are cut from the text."""
    checks, start, depth = [], None, 0
    for token in sqlglot.tokenize(text, read="sqlite"):
        if text[token.start : token.end + 1].upper() == "CHECK":
            start, depth = token.start, 0
        elif token.token_type == TokenType.L_PAREN:
            depth += 1
        elif token.token_type == TokenType.R_PAREN:
            depth -= 1
            if depth == 0 and start is not None:
                checks.append(text[start : token.end + 1])
                start = None
    return checks
