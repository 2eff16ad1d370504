"""Who handed in what: choosing one layout for a whole download, and sorting its files by student."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from collaudo.base.archives import Entry
from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading import plain_layouts, platforms
from collaudo.exam.grading.code_clues import CodeClues
from collaudo.exam.grading.download import Download
from collaudo.exam.grading.file_kinds import PYTHON_FILE, ZIP_FILE, may_hold_code
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.ownership import FileClaim, Owner, Purpose

__all__ = ["PYTHON_FILE", "Roster", "Source", "Submission", "as_one_submission", "roster_of"]


class DownloadLayout(NamedTuple):
    read: Callable[[Download], list[FileClaim]]
    is_platform: bool = True
    # Only for names that people also make up themselves: keeps the claims that the platform could have made.
    plausible: Callable[[list[FileClaim], CodeClues], list[FileClaim]] | None = None


LAYOUTS = {
    LayoutName.MOODLE: DownloadLayout(platforms.read_moodle),
    LayoutName.BLACKBOARD: DownloadLayout(platforms.read_blackboard),
    LayoutName.BRIGHTSPACE: DownloadLayout(platforms.read_brightspace),
    LayoutName.GITHUB: DownloadLayout(platforms.read_github),
    LayoutName.ILIAS: DownloadLayout(platforms.read_ilias, plausible=platforms.plausible_ilias),
    LayoutName.CANVAS: DownloadLayout(platforms.read_canvas, plausible=platforms.plausible_canvas),
    LayoutName.FILES: DownloadLayout(plain_layouts.read_files, is_platform=False),
    LayoutName.FOLDERS: DownloadLayout(plain_layouts.read_folders, is_platform=False),
    LayoutName.GROUPS: DownloadLayout(plain_layouts.read_groups, is_platform=False),
    LayoutName.ONE: DownloadLayout(plain_layouts.read_one, is_platform=False),
}


class Source(NamedTuple):
    """A file as the platform gave it. Marks and feedback go back to the platform under these names."""

    path: str  # in the download
    upload_id: str = ""  # Canvas's number for the file


class Submission(NamedTuple):
    student: str
    id: str  # the platform's, for the student or the team
    is_late: bool
    files: list[Entry]  # the student's own folder. Its zips are opened just before it is graded.
    sources: tuple[Source, ...] = ()
    doubts: tuple[str, ...] = ()  # why the row needs a look, whatever its mark
    group: str = ""  # the folder of the student's group, which tells namesakes apart


class Roster(NamedTuple):
    """Each file of the download is in exactly one of a submission's `sources`, `left_over` and `ignored`."""

    layout: LayoutName
    submissions: list[Submission]
    left_over: dict[str, str]  # the reason, by path
    ignored: list[str]  # litter. A folder stands for all that is in it.


def roster_of(download: Download, clues: CodeClues, layout: LayoutName | None = None) -> Roster:
    """Without a `layout`, the download's names and content decide it."""
    layout, claims = (layout, _read_as(layout, download)) if layout else _detect(download, clues)
    if LAYOUTS[layout].is_platform:
        doubt = tr("This is not named as {layout} names things. Check whose it is.", layout=layout.caption)
        claims += [claim._replace(doubt=doubt) for claim in _strays(download, claims)]

    reasons = {entry.path: tr("It is no student's.") for entry in download.entries if entry.read}
    reasons |= {"/".join(parts): reason for parts, reason in download.unreadable.items()}
    by_owner: dict[Owner, list[FileClaim]] = defaultdict(list)
    for claim in claims:
        if claim.purpose is not Purpose.FEEDBACK:
            by_owner[claim.owner].append(claim)
        elif claim.entry.read:
            reasons[claim.entry.path] = tr("It is feedback to {student}.", student=claim.owner.name)

    submissions = []
    rows_of_person = Counter((owner.name, owner.id) for owner in by_owner)
    for owner in sorted(by_owner, key=lambda owner: (owner.name.casefold(), owner)):
        latest, earlier = _by_attempt(by_owner[owner])
        for claim in earlier:
            if claim.entry.read:
                reasons[claim.entry.path] = tr("It is an earlier attempt by {student}.", student=owner.name)
        doubts = list(_doubts(latest, earlier, download, clues))
        if owner.id and rows_of_person[owner.name, owner.id] > 1:
            doubts.append(tr("This student has several rows: the download holds several assignments."))
        group = owner.folder[-1] if layout is LayoutName.GROUPS and owner.folder else ""
        submissions.append(_submission(owner, latest, doubts)._replace(group=group))
        for claim in latest:
            reasons.pop(claim.entry.path, None)
    return Roster(layout, submissions, dict(sorted(reasons.items())), sorted(map("/".join, download.ignored)))


def as_one_submission(roster: Roster, download: Download, clues: CodeClues) -> Roster:
    """The download as one student's, unless it is a platform's or several in it answer the same task."""
    rows = {str(number): each.files for number, each in enumerate(roster.submissions)}
    is_whole = len(rows) == 1 and not roster.left_over
    if LAYOUTS[roster.layout].is_platform or is_whole or clues.rivals(rows):
        return roster
    return roster_of(download, clues, LayoutName.ONE)


def _read_as(layout: LayoutName, download: Download) -> list[FileClaim]:
    claims = LAYOUTS[layout].read(download)
    if not claims and LAYOUTS[layout].is_platform:
        raise CollaudoError(
            tr(
                "Nothing in {path} is named as {layout} names things. Choose another layout.",
                path=download.name,
                layout=layout.caption,
            )
        )
    return claims


def _detect(download: Download, clues: CodeClues) -> tuple[LayoutName, list[FileClaim]]:
    """The platform that accounts for the most entries, or else a file or a folder each."""
    readings = {}
    for name, layout in LAYOUTS.items():
        claims = layout.read(download) if layout.is_platform else []
        if claims and layout.plausible:
            claims = layout.plausible(claims, clues)
            if _count_owners(claims) <= _count_owners(_strays(download, claims)):
                continue
        if claims:
            readings[name] = claims
    if readings:
        return max(readings.items(), key=lambda reading: len({claim.entry for claim in reading[1]}))
    claims = plain_layouts.read_by_content(download, clues)
    loose = [c for c in claims if c.parts == (c.item,) and not ZIP_FILE.fullmatch(c.item)]
    return LayoutName.FILES if 2 * _count_owners(loose) > _count_owners(
        claims
    ) else LayoutName.FOLDERS, claims


def _count_owners(claims: list[FileClaim]) -> int:
    return len({claim.owner for claim in claims})


def _strays(download: Download, claims: list[FileClaim]) -> list[FileClaim]:
    claimed = {claim.entry for claim in claims}
    return plain_layouts.read_strays([entry for entry in download.entries if entry not in claimed], claims)


def _by_attempt(claims: list[FileClaim]) -> tuple[list[FileClaim], list[FileClaim]]:
    """The claims of the latest attempt, and the others."""
    last = max((claim.attempt for claim in claims), key=lambda attempt: (isinstance(attempt, str), attempt))
    return [c for c in claims if c.attempt == last], [c for c in claims if c.attempt != last]


def _work(claims: list[FileClaim]) -> list[Entry]:
    return [claim.file for claim in claims if claim.entry.read and claim.purpose is Purpose.WORK]


def _doubts(
    latest: list[FileClaim], earlier: list[FileClaim], download: Download, clues: CodeClues
) -> Iterator[str]:
    files = _work(latest)
    for claim in latest:
        if claim.doubt:
            yield claim.doubt
        if claim.entry.parts in download.unreadable:
            yield download.unreadable[claim.entry.parts]
    has_text = any(claim.purpose is Purpose.ONLINE_TEXT for claim in latest)
    if has_text and not any(may_hold_code(file.name) for file in files):
        yield tr("No Python file was handed in, but online text or a link. Read it on the platform.")
    for path, count in Counter(file.path for file in files).items():
        if count > 1:
            yield tr("Several files are called {path}. Remove all but one and grade again.", path=path)
    if earlier and isinstance(date := latest[0].attempt, str):
        yield tr("The attempt of {date} was graded, but it is not known to be the latest.", date=date)
    if earlier and (missing := clues.work_in(_work(earlier)) - clues.work_in(files)):
        yield tr(
            "The latest attempt was graded. Only an earlier one has {names}.",
            names=", ".join(sorted(missing)),
        )


def _submission(owner: Owner, claims: list[FileClaim], doubts: list[str]) -> Submission:
    sources = dict.fromkeys(Source(claim.entry.path, claim.upload_id) for claim in claims if claim.entry.read)
    is_late = any(claim.is_late for claim in claims)
    return Submission(
        owner.name, owner.id, is_late, _work(claims), tuple(sources), tuple(dict.fromkeys(doubts))
    )
