"""Test data for two queries: generating rows, checking them against the schema, and shrinking them."""
