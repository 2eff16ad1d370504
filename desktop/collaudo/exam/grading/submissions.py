"""Who handed in what: plain files, a folder each, or a download from Moodle or Canvas."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from collaudo.base.archives import Entry
from collaudo.base.errors import CollaudoError
from collaudo.base.files import source_text
from collaudo.base.language import tr
from collaudo.exam.answers import answer_of, imported_names
from collaudo.exam.grading.download import inside
from collaudo.exam.messages import Answer
from collaudo.exam.plan import Plan
from collaudo.exam.running.statements import DEFINITIONS, fingerprint, is_blank

_MOODLE = re.compile(
    r"(?P<name>.+?)_(?P<id>\d+)_assign(?:submission|feedback)_[a-z]+(?:_(?P<file>.*))?", re.DOTALL
)
_CANVAS = re.compile(
    r"(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?:(?P<upload>\d{1,20})_(?P<file>.+)|(?:text|link)\.html)"
)
_PYTHON = re.compile(r"(.*?)\.pyw?(\.py|\.txt)?", re.IGNORECASE | re.DOTALL)
_PAPERWORK = re.compile(r"(readme|index|notes?)(\.\w+)?|.*\.(csv|xlsx?|ods|json|xml|md|toml)", re.IGNORECASE)
_RESUBMITTED = re.compile(r"-\d+(?=\.\w+$)")
_MOST_FILES = 200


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
        elif python := _PYTHON.fullmatch(top):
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


def answer_in(submission: Submission, plan: Plan) -> Answer:
    """Raises CollaudoError with the reason why there is none."""
    files = submission.files
    if not any(_PYTHON.fullmatch(entry.name) for entry in files):
        zips = [entry for entry in files if entry.name.lower().endswith(".zip")][:5]
        files = [entry for each in zips for entry in inside(each) if entry.read] or files
    programs = [entry for entry in files if _PYTHON.fullmatch(entry.name)]
    if not files:
        raise CollaudoError(tr("Nothing was handed in."))
    if not programs:
        raise CollaudoError(tr("No Python file was handed in, only: {files}.", files=_listed(files)))
    if len(programs) > _MOST_FILES:
        raise CollaudoError(tr("More than {limit} Python files were handed in.", limit=_MOST_FILES))
    chosen = programs[0] if len(programs) == 1 else _choose(programs, plan)
    others = {entry.name: entry for entry in programs if entry.parts[:-1] == chosen.parts[:-1]}
    source = source_text(chosen.content(), chosen.name)
    return answer_of(chosen.name, source, lambda name: others[name].content() if name in others else None)


def _choose(programs: list[Entry], plan: Plan) -> Entry:
    """The one file with work on the exam in it. Between two, no guess is made."""
    stubs = {trial.brief.name.partition(".")[0]: "" for trial in plan.trials if not trial.brief.is_wrapper}
    stubs |= {name: stub for trial in plan.trials for name, stub in trial.brief.to_write.items()}
    candidates: dict[int, tuple[Entry, set[str]]] = {}  # by content, so that copies count as one
    for entry in programs:
        try:
            source = source_text(entry.content(), entry.name)
        except CollaudoError:
            continue
        if _has_work(source, stubs):
            candidates.setdefault(hash(source), (entry, imported_names(source)))
    imported = {f"{name}.py" for _, names in candidates.values() for name in names}
    remaining = [entry for entry, _ in candidates.values() if entry.name not in imported]
    remaining = remaining or [entry for entry in programs if entry.name != "stub.py"]
    if len(remaining) != 1:
        raise CollaudoError(
            tr(
                "It is ambiguous which file is the answer: {files}. Remove the others and grade again.",
                files=_listed(remaining or programs),
            )
        )
    return remaining[0]


def _has_work(source: str, stubs: dict[str, str]) -> bool:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        nodes = [
            node for node in ast.parse(source).body if isinstance(node, DEFINITIONS) and node.name in stubs
        ]
        return any(not is_blank(node) and fingerprint(node) != stubs[node.name] for node in nodes)
    return bool(stubs.keys() & re.findall(r"^(?:def|class) +(\w+)", source, re.MULTILINE))


def _listed(files: list[Entry]) -> str:
    return ", ".join(sorted("/".join(entry.parts) for entry in files)[:6]) + ", …" * (len(files) > 6)
