"""Users' saved work, in SQLite. Start reading at `store.py`."""
