"""The comparison of two SQL queries."""
