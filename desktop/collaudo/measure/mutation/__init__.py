"""Strong mutation: making mutants (`mutants.py`), and running the tests against each (`judging.py`)."""
