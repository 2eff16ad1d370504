"""Marking one answer after another in the same process, where none of them can affect the next.

Without fork, a new Python costs ten times as much as marking a small answer. So in a class, an answer that
is self-contained (`self_contained.py`) runs in a process that other such answers have used. The process
checks that each has left nothing behind (`leftovers.py`). Every other answer gets a process of its own.
"""
