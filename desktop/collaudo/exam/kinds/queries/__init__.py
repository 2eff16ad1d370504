"""The kind of task whose answer is an SQL query."""
