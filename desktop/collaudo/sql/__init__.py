"""Comparing two SQL queries by looking for tables on which they differ. Start at compare.py."""
