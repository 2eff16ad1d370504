"""The private name under which PySide keeps the `__import__` that it has replaced."""

import builtins


def stop_reading_imported_source() -> None:
    """Call this after importing PySide.

    For the sake of `from __feature__ import snake_case`, which we never use, PySide reads the source of every
    module that is imported after it. That makes each import about a seventh slower.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
