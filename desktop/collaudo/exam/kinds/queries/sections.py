"""Finds each question's query in SQL files: under a line such as `-- q1`, or in a file called `q1.sql`."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from collaudo.exam.hand_in import name_in

_SQL_FILE = re.compile(r"(.*?)\.sql(\.txt|\.sql)?", re.IGNORECASE | re.DOTALL)
# The name may be followed by the task's own words, as in `-- q1: the oldest author`.
_HEADING = re.compile(r"\s*--+\s*(\w+)\s*(?:[:.)-].*)?")
_COMMENT = re.compile(r"--.*|(?s:/\*.*?\*/)")


class QueryText(NamedTuple):
    path: str
    line: int  # of the file, where the text begins
    text: str


def is_sql(name: str) -> bool:
    return bool(_SQL_FILE.fullmatch(name))


def queries_in(files: Mapping[str, str], names: Collection[str]) -> dict[str, list[QueryText]]:
    """For each question, every different query that the files give for it."""
    by_spelling = {name.casefold(): name for name in names}
    found: dict[str, dict[str, QueryText]] = defaultdict(dict)
    for path, text in files.items():
        sections = _sections(path, text, by_spelling)
        file = _SQL_FILE.fullmatch(name_in(path))
        if name := by_spelling.get(file[1].casefold() if file else ""):
            # In a file of one statement, a comment such as `-- 2. Join the tables` is no heading.
            has_several = ";" in _COMMENT.sub("", text).strip().rstrip(";") or len(sections) == len(names) > 1
            own = [each for each in sections if each[0] == name and has_several]
            sections = own or [(name, QueryText(path, 1, text))]
        elif not sections and len(names) == 1 == len(files):
            sections = [(next(iter(names)), QueryText(path, 1, text))]
        for name, query in sections:
            if _COMMENT.sub("", query.text).strip(" \t\n;"):
                found[name].setdefault(query.text.strip(), query)
    return {name: list(queries.values()) for name, queries in found.items()}


def _sections(path: str, text: str, by_spelling: Mapping[str, str]) -> list[tuple[str, QueryText]]:
    lines = text.split("\n")
    headings = [
        (number, by_spelling[heading[1].casefold()])
        for number, line in enumerate(lines)
        if (heading := _HEADING.fullmatch(line)) and heading[1].casefold() in by_spelling
    ]
    ends = [number for number, _ in headings[1:]] + [len(lines)]
    return [
        (name, QueryText(path, number + 2, "\n".join(lines[number + 1 : end])))
        for (number, name), end in zip(headings, ends, strict=False)
    ]
