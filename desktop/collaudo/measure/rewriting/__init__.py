"""Puts probes into a module's syntax tree. Start at `statements.py`."""
