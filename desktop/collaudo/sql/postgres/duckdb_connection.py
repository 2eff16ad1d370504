"""Opening DuckDB: its settings, which bar files and extensions, and macros that imitate PostgreSQL."""

from collaudo.adapters import duckdb_internals

_CONFIG: dict[str, str | bool | int | float | list[str]] = {
    "threads": 1,
    "async_threads": 0,
    "memory_limit": "256MB",
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "integer_division": True,
}
_SETUP = """
SET temp_directory = '';
SET enable_external_access = false;
SET ieee_floating_point_ops = false; -- The root of a negative number is an error, and not NaN.
SET TimeZone = 'UTC';
SET lock_configuration = true;
SELECT setseed(0.5);

CREATE MACRO octet_length(s) AS strlen(s);
CREATE MACRO split_part(s, mark, n) AS system.split_part(s, if(mark = '', chr(1), mark), n);
CREATE MACRO array_to_string(items, mark) AS
    if(items IS NULL, NULL, coalesce(system.array_to_string(items, mark), ''));
CREATE MACRO collaudo_contains(whole, part) AS
    if(whole IS NULL, NULL, list_has_all(whole, part) AND list_count(part) = len(part));
CREATE MACRO collaudo_time_between(a, b) AS (DATE '2000-01-01' + b::TIME) - (DATE '2000-01-01' + a::TIME);
CREATE MACRO collaudo_total_time(x) AS
    to_months(sum(12 * year(x) + month(x))::INT) + to_days(sum(day(x))::INT)
    + to_microseconds(sum(3600 * 10**6 * hour(x) + 60 * 10**6 * minute(x) + microsecond(x))::BIGINT);

-- A start before the text counts from before it, and not from its end.
CREATE MACRO collaudo_substring(s, start, n) AS
    substring(s, if(start < 1, 1, start), if(start < 1, if(n + start < 1, 0, n + start - 1), n));

-- DuckDB divides in binary where PostgreSQL does it in decimal, so 1 / 10.0 + 2 / 10.0 must snap to 0.3.
-- A value goes to a short decimal next to it, or else to a simple fraction, or else loses its last digits.
-- The list is there to name the argument once, however large it is.
CREATE MACRO collaudo_near(v, w) AS if(abs(v - w) < 1e-13 * (1000 + abs(v)), w, NULL);
CREATE MACRO collaudo_snap(x) AS list_transform([x], lambda v: cast_to_type(coalesce(
    collaudo_near(v, round(v, 6)),
    collaudo_near(v, round(v * 720720e2) / 720720e2),
    round(v::DOUBLE, 13 - log10(1 + abs(v))::INT)), v))[1];
"""
_spares: list[duckdb_internals.DuckDBPyConnection] = []


def open_ahead() -> None:
    """Opens a connection for `connect` to use. It starts no threads, so a forked child can inherit it."""
    _spares.append(connect())


def connect() -> duckdb_internals.DuckDBPyConnection:
    return _spares.pop() if _spares else duckdb_internals.connect(config=_CONFIG).execute(_SETUP)
