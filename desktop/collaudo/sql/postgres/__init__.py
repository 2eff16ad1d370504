"""Running PostgreSQL's dialect without PostgreSQL, by translating it for DuckDB and SQLite."""
