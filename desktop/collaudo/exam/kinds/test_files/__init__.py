"""The kind of task that a teacher's pytest or unittest files mark. Start reading at `plan.py`."""
