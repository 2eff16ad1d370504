"""Which of the files that a student handed in is the answer."""

import ast
import re
from contextlib import suppress

from collaudo.base.archives import Entry
from collaudo.base.errors import CollaudoError
from collaudo.base.files import source_text
from collaudo.base.language import tr
from collaudo.exam.answers import answer_of, imported_names
from collaudo.exam.grading.download import inside
from collaudo.exam.grading.submissions import PYTHON_FILE, Submission
from collaudo.exam.messages import Answer
from collaudo.exam.plan import MarkingPlan
from collaudo.exam.running.statements import DEFINITIONS, fingerprint, is_blank

_MOST_FILES = 200


def answer_in(submission: Submission, plan: MarkingPlan) -> Answer:
    """Raises CollaudoError with the reason why there is none."""
    files = submission.files
    if not any(PYTHON_FILE.fullmatch(entry.name) for entry in files):
        zips = [entry for entry in files if entry.name.lower().endswith(".zip")][:5]
        files = [entry for each in zips for entry in inside(each) if entry.read] or files
    programs = [entry for entry in files if PYTHON_FILE.fullmatch(entry.name)]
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


def _choose(programs: list[Entry], plan: MarkingPlan) -> Entry:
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
