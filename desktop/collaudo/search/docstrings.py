"""Reading docstrings."""

import re

_EXAMPLES = re.compile(r">>>.*(?:\n.*\S.*)*")


def prose_of(docstring: str) -> str:
    """Without its doctests, each of which runs to the next empty line."""
    return _EXAMPLES.sub("", docstring)
