"""coverage.py's private parser, which says which lines of a module it counts."""

from typing import NamedTuple


class CountedLines(NamedTuple):
    statements: set[int]
    """The first line of each statement that counts."""
    excluded: set[int]
    """Every line that `# pragma: no cover`, or another of the default rules, leaves out."""
    first_lines: dict[int, int]
    """For each line of a statement that takes several, the line on which the statement starts."""


def counted_lines(source: str) -> CountedLines:
    # The import is slow, and most processes that load this file never get here.
    from coverage.config import DEFAULT_EXCLUDE
    from coverage.parser import PythonParser

    exclude = "|".join(f"(?:{pattern})" for pattern in DEFAULT_EXCLUDE)
    parser = PythonParser(text=source or "\n", exclude=exclude)  # it refuses an empty text
    parser.parse_source()
    continued = {line for line, first in parser.multiline_map.items() if first in parser.excluded}
    return CountedLines(parser.statements, parser.excluded | continued, parser.multiline_map)
