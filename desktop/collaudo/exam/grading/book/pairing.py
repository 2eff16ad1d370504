"""Finding the row of the book that each submission of a download belongs in."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.base.language import tr
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.records import BookRow
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.names import name_letters, name_words, report_names
from collaudo.exam.grading.submissions import Roster


class Pairing(NamedTuple):
    rows: list[BookRow]  # one for each submission, without a result yet
    superseded: list[BookRow]  # their files are still in the download, but are now read as somebody else's


def paired(contents: BookContents, roster: Roster, download: str) -> Pairing:
    arrivals = [
        BookRow(
            key=str(number),  # until it is paired or named
            student=each.student,
            id=each.id,
            group=each.group,
            layout=roster.layout,
            late=each.is_late,
            download=download,
            sources=tuple(source.path for source in each.sources),
            doubts=each.doubts,
        )
        for number, each in enumerate(roster.submissions)
    ]
    matcher = _Matcher(arrivals, contents)
    matcher.match(lambda row: (_person(row), row.sources))
    matcher.match(_person)
    # Rows that were read from a grades.csv tell namesakes apart by their order only.
    matcher.match_imported()
    superseded = matcher.take_superseded(download, {*roster.left_over}.union(*(r.sources for r in arrivals)))
    matcher.match(lambda row: name_words(row.student), _may_be_one_person)

    new = [(row.student, row.id) for row in arrivals if row.key not in matcher.pairs]
    names = report_names(new, (row.report_name for row in contents.rows.values()))
    rows = [
        _in_place_of(matcher.pairs[row.key], row)
        if row.key in matcher.pairs
        else matcher.with_doubt_about_namesakes(_named(row, next(names)))
        for row in arrivals
    ]
    return Pairing(rows, superseded)


def _named(row: BookRow, report_name: str) -> BookRow:
    """No other row has this name for its report, so it serves as the key."""
    return replace(row, key=report_name, report_name=report_name)


def _person(row: BookRow) -> Hashable:
    return row.id or (row.student.casefold(), row.group)


def _on_one_platform(earlier: BookRow, row: BookRow) -> bool:
    """An id means nothing on another platform."""
    return not row.id or earlier.layout in (None, row.layout)


def _may_be_one_person(earlier: BookRow, row: BookRow) -> bool:
    """For two rows of the same name."""
    return not (earlier.id and row.id) and not (earlier.group and row.group)


class _Matcher:
    def __init__(self, arrivals: list[BookRow], contents: BookContents) -> None:
        self.pairs: dict[str, BookRow] = {}  # the book's row, by the arrival's key
        self._arrivals = arrivals
        self._free = dict(contents.rows)
        self._free_by_name: dict[tuple[str, ...], list[BookRow]] = defaultdict(list)
        for row in contents.students():
            self._free_by_name[name_words(row.student)].append(row)

    def match(
        self, sign: Callable[[BookRow], Hashable], fits: Callable[[BookRow, BookRow], bool] = _on_one_platform
    ) -> None:
        """Pairs the rows that are alone on both sides in having their sign."""
        for earlier, arrived in self._alike(sign):
            if len(earlier) == len(arrived) == 1 and fits(earlier[0], arrived[0]):
                self.pairs[arrived[0].key] = self._free.pop(earlier[0].key)

    def match_imported(self) -> None:
        for earlier, arrived in self._alike(lambda row: (row.student, row.id)):
            if len(earlier) == len(arrived) and all(row.is_imported for row in earlier):
                in_order = sorted(earlier, key=lambda row: (len(row.report_name), row.report_name))
                for before, row in zip(in_order, arrived, strict=True):
                    self.pairs[row.key] = self._free.pop(before.key)

    def _alike(self, sign: Callable[[BookRow], Hashable]) -> list[tuple[list[BookRow], list[BookRow]]]:
        sides: dict[Hashable, tuple[list[BookRow], list[BookRow]]] = defaultdict(lambda: ([], []))
        for row in self._free.values():
            sides[sign(row)][0].append(row)
        for row in self._arrivals:
            if row.key not in self.pairs:
                sides[sign(row)][1].append(row)
        return list(sides.values())

    def take_superseded(self, download: str, paths: set[str]) -> list[BookRow]:
        """After another layout was chosen. A student who keeps their name and files keeps their row."""
        self.match(lambda row: (row.download, name_words(row.student), row.sources), lambda *_: True)
        found = [row for row in self._free.values() if row.download == download and paths & {*row.sources}]
        return [self._free.pop(row.key) for row in found]

    def with_doubt_about_namesakes(self, row: BookRow) -> BookRow:
        others = self._free_by_name.get(name_words(row.student), [])
        if not any(other.key in self._free and _may_be_one_person(other, row) for other in others):
            return row
        doubt = tr("The mark book has another row of this name. If it is the same student, remove one.")
        return replace(row, doubts=(*row.doubts, doubt))


def _in_place_of(earlier: BookRow, row: BookRow) -> BookRow:
    row = replace(row, key=earlier.key, report_name=earlier.report_name)
    # With blind marking, a download of one student calls them "Participant" and not "Participant 7".
    if row.id and earlier.student == f"{row.student} {row.id}":
        row = replace(row, student=earlier.student)
    if not _is_surely_one_person(earlier, row):
        doubt = tr(
            "This answer has replaced that of {name}. Check that it is the same student.",
            name=f"{earlier.student} {earlier.id}".strip(),
        )
        row = replace(row, doubts=(*row.doubts, doubt))
    if earlier.id and not row.id:
        # It came by mail, say. The mark and the report must still find their way back to the platform.
        canvas_names = earlier.sources if earlier.layout is LayoutName.CANVAS else ()
        sources = tuple(dict.fromkeys(row.sources + canvas_names))
        return replace(row, student=earlier.student, id=earlier.id, layout=earlier.layout, sources=sources)
    return row


def _is_surely_one_person(earlier: BookRow, row: BookRow) -> bool:
    if earlier.id or row.id:
        return earlier.id == row.id and name_letters(earlier.student) == name_letters(row.student)
    has_same_files = (earlier.download, earlier.sources) == (row.download, row.sources)
    return has_same_files or earlier.is_imported or _person(earlier) == _person(row)
