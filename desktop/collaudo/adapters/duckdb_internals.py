"""DuckDB's private extension module.

The package `duckdb` adds only an interface for data frames, and takes five times as long to import.
"""

from _duckdb import DuckDBPyConnection, Error, connect

__all__ = ["DuckDBPyConnection", "Error", "connect"]
