"""Inside the child: runs a test file under pytest. Start at `worker.py`."""
