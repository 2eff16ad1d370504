"""Who handed in what: plain files, a folder each, or a download from Moodle or Canvas."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from collaudo.base.archives import Entry

_MOODLE = re.compile(
    r"(?P<name>.+?)_(?P<id>\d+)_assign(?:submission|feedback)_[a-z]+(?:_(?P<file>.*))?", re.DOTALL
)
_CANVAS = re.compile(
    r"(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?:(?P<upload>\d{1,20})_(?P<file>.+)|(?:text|link)\.html)"
)
PYTHON_FILE = re.compile(r"(.*?)\.pyw?(\.py|\.txt)?", re.IGNORECASE | re.DOTALL)
_PAPERWORK = re.compile(r"(readme|index|notes?)(\.\w+)?|.*\.(csv|xlsx?|ods|json|xml|md|toml)", re.IGNORECASE)
_RESUBMITTED = re.compile(r"-\d+(?=\.\w+$)")


class Submission(NamedTuple):
    student: str
    id: str
    is_late: bool
    files: list[Entry]


def submissions_in(entries: list[Entry]) -> list[Submission]:
    entries = _unwrapped(entries)
    tops = {entry.parts[0] for entry in entries if len(entry.parts) == 1 and entry.read}
    canvas = _canvas_names(tops)
    is_flat = not canvas and all(
        len(e.parts) == 1 and e.read and not _MOODLE.fullmatch(e.name) for e in entries
    )
    files: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    late = set()
    # A later upload to Canvas has a higher number.
    for entry in sorted(entries, key=lambda e: int(canvas[e.name]["upload"] or 0) if e.name in canvas else 0):
        top, *rest = entry.parts
        if found := _MOODLE.fullmatch(top) or canvas.get(top):
            key = found["name"].strip(), found["id"]
            rest = rest or [found["file"] or top]
            if top in canvas:
                late |= {key} if found["late"] else set()
                files[key] = [
                    e for e in files[key] if _RESUBMITTED.sub("", e.name) != _RESUBMITTED.sub("", rest[0])
                ]
        elif rest or not entry.read:
            key = top, ""
        elif python := PYTHON_FILE.fullmatch(top):
            key, rest = (python[1], ""), [top]
        elif top.lower().endswith((".zip", ".ipynb")) or (is_flat and not _PAPERWORK.fullmatch(top)):
            key, rest = (top.rpartition(".")[0] or top, ""), [top]
        else:
            continue
        files[key] += [Entry(tuple(rest), entry.read)] if entry.read else []
    return [
        Submission(*key, key in late, files[key]) for key in sorted(files, key=lambda k: (k[0].casefold(), k))
    ]


def _unwrapped(entries: list[Entry]) -> list[Entry]:
    """Without the folders that hold everything, unless that is one student's."""
    inner = entries
    while (
        len(tops := {e.parts[0] for e in inner if len(e.parts) > 1 or not _PAPERWORK.fullmatch(e.name)}) == 1
    ):
        (top,) = tops
        if _MOODLE.fullmatch(top) or _CANVAS.fullmatch(top):
            return inner
        inner = [Entry(e.parts[1:], e.read) for e in inner if len(e.parts) > 1]
    return inner if tops else entries


def _canvas_names(names: Iterable[str]) -> dict[str, re.Match[str]]:
    """Canvas numbers every upload differently, which `week_1_2_ada.py` and `week_1_2_bo.py` are not."""
    matches = {
        name: found for name in names if (found := _CANVAS.fullmatch(name)) and not _MOODLE.fullmatch(name)
    }
    uses = Counter(found.group("name", "id", "upload") for found in matches.values())
    return {name: found for name, found in matches.items() if uses[found.group("name", "id", "upload")] == 1}
