"""Instrumentation: adds probes to a module's syntax tree. Start at `statements.py`."""
