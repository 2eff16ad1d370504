"""Which of a student's files answers a question that asks for a whole file, whatever it was called."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from msgspec.structs import replace

from collaudo.exam.answers import listed_files
from collaudo.exam.grading.file_kinds import stem_of
from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds.interface import KindMarks, KindPlan, Progress
from collaudo.exam.outline import Language
from collaudo.exam.wording import say

MOST_RIVALS = 5

T = TypeVar("T")

_IMPORT = re.compile(rb"^[ \t]*(?:from|import)[ \t]+([^#\r\n]*)", re.MULTILINE)


def plain_stem(path: str) -> str:
    return stem_of(name_in(path)).casefold()


def is_test_file(path: str) -> bool:
    stem = plain_stem(path)
    return stem.startswith("test_") or stem.endswith("_test") or stem == "conftest"


def preferring(paths: list[T], is_better: Callable[[T], object]) -> list[T]:
    return [path for path in paths if is_better(path)] or paths


def named_like(wanted: str, hand_in: HandIn) -> list[str]:
    return distinct([path for path in hand_in.answers if plain_stem(path) == plain_stem(wanted)], hand_in)


def distinct(paths: list[str], hand_in: HandIn) -> list[str]:
    """Copies count as one file."""
    by_content: dict[bytes, str] = {}
    for path in sorted(paths, key=lambda path: (path.count("/"), path)):
        by_content.setdefault(hand_in.files.get(path, b""), path)
    return list(by_content.values())


def unnamed(hand_in: HandIn, wanted: Collection[str]) -> list[str]:
    """The files that bear none of the `wanted` names, and are not another kind's if that can be helped."""
    taken = set(map(plain_stem, wanted))
    paths = [path for path in hand_in.answers if plain_stem(path) not in taken]
    return distinct([path for path in paths if path not in hand_in.claimed], hand_in) or distinct(
        paths, hand_in
    )


def without_helpers(paths: list[str], hand_in: HandIn) -> list[str]:
    """Leaves out the modules that another file imports. What a test file imports is no helper."""
    imported: set[str] = set()
    for path in hand_in.answers if len(hand_in.answers) > 1 else ():
        lines = b" ".join([] if is_test_file(path) else _IMPORT.findall(hand_in.files[path]))
        imported |= set(re.findall(r"\w+", lines.decode(errors="replace").casefold())) - {plain_stem(path)}
    return [path for path in paths if plain_stem(path) not in imported]


def best_of(tried: Sequence[KindMarks], name: str, paths: list[str], language: Language) -> KindMarks:
    """Where several files may be meant, it matters which only if they earn different marks."""
    best = max(tried, key=lambda marks: (marks.total, not marks.error))
    if len(paths) <= MOST_RIVALS and all(marks.total == best.total for marks in tried):
        return best
    doubt = say(language, "rivals", name=name, files=listed_files(paths))
    return best._replace(needs_a_look=[*best.needs_a_look, doubt])


def mark_files(
    plan: KindPlan,
    hand_in: HandIn,
    progress: Progress,
    candidates: Callable[[int], list[str]],
    mark_one: Callable[[int, str], KindMarks],
) -> KindMarks:
    """For a kind in which one file answers each question. The functions take the question's number."""
    language, each = plan.set.outline.language, []
    for number, question in enumerate(plan.questions):
        progress(number, question.name, None)
        if paths := candidates(number):
            tried = [mark_one(number, path)._replace(file=path) for path in paths[:MOST_RIVALS]]
            each.append(best_of(tried, question.name, paths, language))
        else:
            each.append(KindMarks([question.not_run(say(language, "no_answer"))]))
        progress(number, question.name, each[-1].functions[0])
    main = next((marks for marks in each if marks.file), each[0])
    # One file that is tried on several questions may pass a case of the wrong one by chance.
    shared = [marks for marks in each if marks.total and sum(marks.file == other.file for other in each) > 1]
    by_chance = [marks for marks in shared if len(shared) > 1 and marks.total < marks.functions[0].points]
    return KindMarks(
        functions=[replace(m.functions[0], file="" if m.file == main.file else m.file) for m in each],
        file=main.file,
        error="\n".join(dict.fromkeys(marks.error for marks in each if marks.error)) or None,
        error_line=main.error_line,
        needs_a_look=[
            *(reason for marks in each for reason in marks.needs_a_look),
            *(say(language, "shared_file", name=m.functions[0].name, file=m.file) for m in by_chance),
        ],
        set_problems=[problem for marks in each for problem in marks.set_problems],
        score=sum(marks.total for marks in each),
    )
