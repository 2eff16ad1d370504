"""MySQL's dialect, translated to run on SQLite."""
