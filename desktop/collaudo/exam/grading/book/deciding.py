"""What a teacher can decide. Each function checks the wish, and returns the edit that carries it out."""

import re
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from collaudo.base.archives import plain_name
from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book.contents import BookContents, MarkedPart
from collaudo.exam.grading.book.records import (
    ACCEPTED,
    REMOVED,
    TOTAL,
    WHOLE_CLASS,
    BookEdit,
    BookRow,
    DecisionSubject,
    Exclusion,
    HandMark,
)
from collaudo.exam.results import points_text

MAX_COMMENT = 20_000  # characters. A cell in Excel holds 32,767


def part_named(contents: BookContents, name: str | None) -> MarkedPart:
    """A task by its name or title, or a function by its name. Without a name, the total."""
    if name is None:
        return contents.parts[TOTAL]
    wanted = name.strip().casefold()
    tasks = [task for task in contents.set.tasks if task.functions and task.name]
    of_task = {
        task.key: contents.parts.get(task.key) or contents.parts[task.functions[0].key] for task in tasks
    }
    found = (
        [of_task[task.key] for task in tasks if task.name.casefold() == wanted]
        or [part for part in contents.parts.values() if part.name.casefold() == wanted]
        or [of_task[task.key] for task in tasks if task.title.casefold() == wanted]
    )
    if len(found) != 1:
        names = dict.fromkeys([*(task.name for task in tasks), *(each.name for each in contents.functions)])
        raise CollaudoError(
            tr(
                "'{name}' is not one task of the set. Choose among: {names}.",
                name=name,
                names=", ".join(names),
            )
        )
    return found[0]


def points_from(text: str, part: MarkedPart) -> float:
    """With a decimal point or a decimal comma."""
    is_number = re.fullmatch(r"\d{1,9}([.,]\d*)?|[.,]\d+", text.strip())
    if not is_number or (points := float(text.replace(",", "."))) > part.points:
        raise CollaudoError(
            tr("'{text}' is not a number from 0 to {most}.", text=text[:40], most=points_text(part.points))
        )
    return points


def giving(row: BookRow, part: MarkedPart, points: float | None, comment: str) -> BookEdit:
    """With neither points nor a comment, what was given for this part is taken back."""
    comment = plain_name(comment).strip()
    if len(comment) > MAX_COMMENT:
        raise CollaudoError(tr("A comment may have at most {limit} characters.", limit=MAX_COMMENT))
    mark = HandMark(part.name, points, comment, part.points, row.answer)
    return {DecisionSubject(row.key, part.key): None if points is None and not comment else mark}


def adding(
    contents: BookContents,
    rows: Iterable[BookRow],
    part: MarkedPart,
    points: float | None,
    comment: str | None,
) -> BookEdit:
    """Like `giving`, but where the points or the comment is None, each row keeps its own."""
    edit: BookEdit = {}
    for row in rows:
        before = contents.hand_marks(row.key).get(part.key) or HandMark(part.name, None, "", 0, "")
        new_points = before.points if points is None else points
        edit |= giving(row, part, new_points, before.comment if comment is None else comment)
        subject = DecisionSubject(row.key, part.key)
        if points is None and before.points is not None and isinstance(mark := edit[subject], HandMark):
            # A comment does not vouch for points that were given to an earlier answer.
            edit[subject] = replace(mark, answer=before.answer, out_of=before.out_of)
    return edit


def overruling(contents: BookContents, row: BookRow, part: MarkedPart) -> HandMark | None:
    """The mark by hand for the total or the task, if that counts in place of this part's."""
    marks = contents.hand_marks(row.key)
    for wider in contents.parts.values():
        if wider.key == part.key:
            break
        if (
            part.functions[0] in wider.functions
            and wider.key in marks
            and marks[wider.key].points is not None
        ):
            return marks[wider.key]
    return None


def accepting(contents: BookContents, row: BookRow) -> BookEdit:
    """The teacher has looked: the mark stands as it is, with what was given by hand."""
    edit: BookEdit = {DecisionSubject(row.key, ACCEPTED): contents.acceptance_of(row)}
    for key, mark in contents.hand_marks(row.key).items():
        part = contents.parts.get(key)
        if part and mark.points is not None and mark.points > part.points:
            raise CollaudoError(
                tr("The mark by hand for {name} is above its new maximum. Give it again.", name=mark.name)
            )
        edit |= giving(row, part or MarkedPart(key, mark.name, 0, ()), part and mark.points, mark.comment)
    return edit


def removing(row: BookRow) -> BookEdit:
    return {DecisionSubject(row.key, REMOVED): Exclusion()}


def dropping(
    contents: BookContents, line: int, functions: Collection[str], *, is_dropped: bool = True
) -> BookEdit:
    """A dropped case counts for nobody, until it is changed in the set or restored.

    `functions` are the keys of those that it may belong to.
    """
    among = (function for function in contents.functions if function.key in functions)
    found = [(function, case) for function in among for case in function.cases if case.line == line]
    if not found:
        raise CollaudoError(tr("The set has no case {line}.", line=line))
    if len(found) > 1:
        raise CollaudoError(tr("Several tasks have a case {line}. Name the task.", line=line))
    function, case = found[0]
    if is_dropped and len({line, *contents.dropped_lines(function)}) == len(function.cases):
        raise CollaudoError(
            tr("This is the last case of {name}. Correct it in the set instead.", name=function.name)
        )
    return {DecisionSubject(WHOLE_CLASS, case.key): Exclusion() if is_dropped else None}
