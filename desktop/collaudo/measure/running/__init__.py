"""Runs a test file under pytest, inside a child process. Start at `worker.py`."""
