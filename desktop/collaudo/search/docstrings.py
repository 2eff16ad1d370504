"""Reading docstrings."""

import re

_EXAMPLES = re.compile(r">>>.*(?:\n.*\S.*)*")


def prose_of(docstring: str) -> str:
    """Without its doctests, each of which runs to the next empty line."""
    return _EXAMPLES.sub("", docstring)


def sentences_of(prose: str) -> list[str]:
    """In lower case, with single spaces between the words."""
    return [" ".join(part.lower().split()) for part in re.split(r"[.;](?:\s|$)|\n\s*\n", prose)]
