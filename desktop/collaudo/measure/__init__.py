"""Measures a test suite: runs it under pytest, and works out its coverage and its mutation score.

Start at `engine.py` for coverage and at `strong.py` for strong mutation. The words used throughout:

- A *probe* is code that is added to the module under test, to record what happens there.
- A *goal* is the number of one thing to cover, such as a branch. The *hits* are the goals that a run reached.
- A *site* is a place where a probe hands values, such as the two sides of `a < b`, to a *sensor*.
- A *weak mutant* is a change to one expression. A test *infects* it if the change would alter the value.
- A *strong mutant* is a change that is really made. A test *kills* it by failing.
- A *step* is a call of a function or a turn of a loop. A budget of steps ends code that would never stop.
"""
