"""Notices what tests leave behind in memory, in the project and in libraries, and undoes it.

Start at `shared_state.py`. A *place* is one thing that can change: a dictionary, a list, an object's slots,
or a `LiveSetting` that Python keeps in C. Its *contents* are the objects that it holds, as a list.
"""
