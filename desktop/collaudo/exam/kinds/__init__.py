"""The kinds of task: `table.py` lists them, and `interface.py` says what each must do."""
