"""Strong mutants: made by mutmut in one child (`mutants.py`), and judged in another (`judging.py`)."""
