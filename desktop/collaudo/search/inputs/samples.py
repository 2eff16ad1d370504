"""Tables of sample values: realistic texts for each name of parameter, and edge cases for each type."""

import datetime
import math
import re
from functools import cache
from typing import Any

WORDS = ("apple", "pear", "kiwi", "banana", "level", "tree", "river", "stone", "Ada", "Rome")
SENTENCES = (
    "hello world",
    "The quick brown fox jumps over the lazy dog",
    "To be, or not to be. That is the question!",
    "one two two three",
    "A well-known fact: 2 + 2 = 4",
    "first line\n  second line\n\nlast line\n",
    "Never odd or even",
)
FILE_CONTENTS = (
    '{"a": 1, "b": [2]}',
    "[]",
    "name,age\nAda,36\nBob,7\n",
    "3\n1\n2\n",
    "key = value\n# note\n",
)
FORMATTED = (
    "{} and {name!r:>8}", "%s: %d", "%(name)s", "${name}", "%Y-%m-%d", "[a-z]+(\\d*)", "*.txt", "os.path",
    "json", "utf-8", "--name=value", "-v", "a.b.c", "a/b/../c", "key=value", "a=1&b=2", "CamelCase",
    "snake_case", "__name__", '{"a": [1, null]}', "<p>one &amp; &#38; <b>two</b></p>", "x = 1\n",
    "def f(x):\n    return x + 1\n", "1.2.3", "2024-02-29T09:30:15+01:00", "1e3", "0x1F", "1,234.5",
    "true", "None", '"a \\"b\\""', "\\n", "\\xff", "\\xc3\\xa9", "\x1b[31mred\x1b[0m", "città", "日本",
    "\x00", "https://ada:pw@example.com:8080/a%20b?c=d#e", "ada@example.com", "127.0.0.1", "::1", "YWJj",
    "word " * 30,
)  # fmt: skip
"""Texts in the formats that programs often read, for when the code's own constants lead no further."""
_BY_LABEL = {
    r"e?_?mail": ("ada@example.com", "bob.smith@example.org"),
    r"url|uri|link": ("https://example.com/docs?a=1&b=2&a=3#top", "http://example.org"),
    r"path|file|folder|dir": ("notes.txt", "docs/report.pdf"),
    r"password": ("Secret123!", "hunter2"),
    r"name|owner|user|author|player|student|customer|member|holder|nome": ("Ada", "Bob", "Grace Hopper"),
    r"^typed$": ("1", "2", "5", "20", "30", "", "yes", "Ada"),
    r"title": ("Dune", "Moby Dick"),
    r"date|day": ("2024-02-29", "1999-12-31"),
    r"time": ("09:30", "23:59:59"),
    r"version": ("1.2.3", "2.0.0-rc.1"),
    r"sep|delim": (",", " ", "-"),
    r"indent|prefix": ("  ", "> ", "a"),
    r"^(ch|c|char|letter)$": ("a", "Z", "7", " "),
    r"expr|formula": ("1 + 2 * 3", "(4 - 1) / 2"),
    r"text|sentence|message|msg|line|phrase|content|paragraph|description": SENTENCES,
}
EDGES: dict[str, tuple[Any, ...]] = {
    "int": (0, 1, -1, 2, 10, 100, 255, 256, -100, 1000, 2024),
    "float": (0.0, 1.0, -1.0, 0.5, -0.5, 0.1, 1e-09, 1000000.0, math.inf, -math.inf, math.nan),
    "str": ("", "", " ", "a", "A", "0", "-1", "3.5", " a ", "a b", "\n", "\t", "a\r\nb", "é", "_", "a" * 30),
    "date": tuple(
        datetime.date(*day)
        for day in ((2024, 2, 29), (2023, 12, 31), (2024, 1, 1), (2000, 1, 1), (1999, 6, 15))
    ),
}
READABLE = frozenset(WORDS).union(*_BY_LABEL.values())


@cache
def texts_for(label: str) -> tuple[str, ...]:
    """What a parameter of this name usually holds: addresses for `email`, or else plain words."""
    return next((texts for pattern, texts in _BY_LABEL.items() if re.search(pattern, label.lower())), WORDS)
