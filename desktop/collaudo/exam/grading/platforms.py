"""Reading the names that learning platforms give to the files of a download.

Each `read_…` function claims the entries that are named in its platform's way, at any depth, and undoes
the renaming. Where people also name files that way by themselves, a `plausible_…` function checks the claims.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from collaudo.base.archives import Entry, Parts
from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text
from collaudo.base.language import tr
from collaudo.exam.grading.code_clues import CodeClues, Items, tied_by_imports
from collaudo.exam.grading.download import Download
from collaudo.exam.grading.file_kinds import may_hold_code
from collaudo.exam.grading.ownership import FileClaim, Owner, Purpose

_LONGEST_NAME = 500  # twice what a disk allows. A zip allows far more, which would make the patterns slow.


def _named(
    entries: Iterable[Entry], pattern: re.Pattern[str], *, innermost: bool = False
) -> Iterator[tuple[Entry, Parts, re.Match[str], Parts]]:
    """Each entry whose path has a part that matches, with the parts above, the match and the parts below.

    The outermost such part counts, or with `innermost` the innermost such folder.
    """
    for entry in entries:
        folder_count = len(entry.parts) - 1 if entry.read else len(entry.parts)
        for depth in reversed(range(folder_count)) if innermost else range(len(entry.parts)):
            if found := _match(pattern, entry.parts[depth]):
                yield entry, entry.parts[:depth], found, entry.parts[depth + 1 :]
                break


def _match(pattern: re.Pattern[str], name: str) -> re.Match[str] | None:
    return pattern.fullmatch(name) if len(name) <= _LONGEST_NAME else None


def _most_hold_rivals(uploads: Collection[Items], clues: CodeClues) -> bool:
    """Whether most of these supposed students have several answers, and so are more than one student."""
    return 2 * sum(bool(clues.rivals(items)) for items in uploads) > len(uploads)


def _own_path(entry: Entry, file: str | None, below: Parts) -> Parts:
    """`file` is the end of a flat name. It is a folder if the teacher has unpacked a zip there."""
    if file:
        return (file, *below)
    return below or ((entry.name,) if entry.read else ())


# Moodle (mod/assign/classes/downloader.php): NAME_ID_assignsubmission_PLUGIN, and then either /FILE or _FILE.
# A group stands where a student does, and the default group has no id.
_MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assign(?P<side>submission|feedback)_(?P<plugin>[a-z0-9]+)(?:_(?P<file>.*))?"
)


def read_moodle(download: Download) -> list[FileClaim]:
    claims = []
    for entry, above, found, below in _named(download.entries, _MOODLE):
        purpose = Purpose.ONLINE_TEXT if found["plugin"] == "onlinetext" else Purpose.WORK
        if found["side"] == "feedback":
            purpose = Purpose.FEEDBACK
        owner = Owner(found["name"].strip(), found["id"] or "", above)
        claims.append(FileClaim(entry, owner, _own_path(entry, found["file"], below), purpose))
    names = {claim.owner.name for claim in claims}
    if len(names) == 1 and " " not in min(names) and len({claim.owner.id for claim in claims}) > 1:
        # Blind marking calls everybody "Participant", in the site's language.
        return [
            claim._replace(owner=claim.owner._replace(name=f"{claim.owner.name} {claim.owner.id}"))
            for claim in claims
        ]
    return claims


# Canvas (lib/content_zipper.rb): NAME_[LATE_]USER_UPLOAD_FILE, or [LATE_]anon_CODE_UPLOAD_FILE.
_CANVAS = re.compile(
    r"(?:(?P<late_anon>LATE_)?anon_(?P<code>[A-Za-z0-9]{5})|(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*))"
    r"_(?:(?P<upload>[1-9]\d*)_(?P<file>.+)|(?P<page>text|link)\.html)"
)
_CANVAS_NUMBER = re.compile(r"(?<=.)-\d+(?=\.\w+$)")


def read_canvas(download: Download) -> list[FileClaim]:
    claims = []
    for entry in download.entries:
        # Canvas makes no folders, so one called `lab_1_2026_answers` is the teacher's.
        if not entry.read or not (found := _match(_CANVAS, entry.name)):
            continue
        above = entry.parts[:-1]
        owner = Owner(found["name"] or f"anon_{found['code']}", found["id"] or found["code"], above)
        is_late = bool(found["late"] or found["late_anon"])
        purpose = Purpose.ONLINE_TEXT if found["page"] else Purpose.WORK
        parts = (found["file"] or entry.name,)
        # A download holds one attempt, which is late or is not. If both are there, the teacher has
        # put two downloads together, and the late attempt is the newer.
        claims.append(FileClaim(entry, owner, parts, purpose, is_late, (is_late,), found["upload"] or ""))
    return list(_without_canvas_numbers(claims))


def _without_canvas_numbers(claims: list[FileClaim]) -> Iterator[FileClaim]:
    """Canvas stores `helper.py` as `helper-1.py` if the student has ever uploaded that name before."""

    def plain(claim: FileClaim) -> tuple[Owner, bool, str]:
        return claim.owner, claim.is_late, _CANVAS_NUMBER.sub("", claim.parts[0])

    uses = Counter(map(plain, claims))
    taken = {(claim.owner, claim.is_late, claim.parts[0]) for claim in claims}
    for claim in claims:
        # `task-1.py` beside `task-2.py` or `task.py` are different files, and keep their names.
        if uses[plain(claim)] > 1 or plain(claim) in taken:
            yield claim
            continue
        yield claim._replace(parts=(plain(claim)[2],))
        if not may_hold_code(claim.parts[0]):
            yield claim  # the student may really have called it `data-1.txt`, so both names work


def plausible_canvas(claims: list[FileClaim], clues: CodeClues) -> list[FileClaim]:
    """Without the names that only look like Canvas's, such as `lab_3_861234_answer.py`."""
    by_owner: dict[Owner, list[FileClaim]] = defaultdict(list)
    for claim in claims:
        by_owner[claim.owner].append(claim)
    users_of_id = Counter((owner.folder, owner.id) for owner in by_owner)
    uploads = {
        owner: _latest_uploads(own)
        for owner, own in by_owner.items()
        if users_of_id[owner.folder, owner.id] == 1 and _could_be_one_canvas_user(own)
    }
    if _most_hold_rivals(uploads.values(), clues):
        return []
    claims = [claim for claim in claims if claim.owner in uploads]
    if len({owner.name for owner in uploads}) != 1:
        return claims
    # With only one name, that may as well be the exercise's.
    if len(uploads) > 1:
        return []
    programs = {claim.parts[0]: [claim.file] for claim in claims if may_hold_code(claim.parts[0])}
    if len(programs) < 2 or tied_by_imports(programs) == set(programs):
        return claims
    doubt = tr(
        "These files were read as one student's. If they are several students', choose the layout `files`."
    )
    return [claim._replace(doubt=doubt) for claim in claims]


def _could_be_one_canvas_user(claims: list[FileClaim]) -> bool:
    """Every upload has a number of its own, and no two files of one attempt have the same name."""
    items = {claim.item: claim for claim in claims}.values()
    numbers = {(claim.is_late, claim.upload_id) for claim in items}
    names = {(claim.is_late, claim.parts[0]) for claim in items}
    return len(numbers) == len(names) == len(items)


def _latest_uploads(claims: list[FileClaim]) -> dict[str, list[Entry]]:
    is_late = any(claim.is_late for claim in claims)
    uploads = defaultdict(list)
    for claim in claims:
        if claim.is_late == is_late:
            uploads[claim.item].append(claim.file)
    return uploads


# Blackboard: ASSIGNMENT_USER_attempt_TIME_FILE, and a receipt ASSIGNMENT_USER_attempt_TIME.txt.
_BLACKBOARD = re.compile(
    r"(?P<attempt>(?P<who>.+)_(?P<word>[^\W\d_]+)_(?P<time>\d{4}(?:-\d\d){5}))(?:\.txt|_(?P<file>.+))"
)
_RECEIPT_NAME = re.compile(r"[^:\n]+: (?P<name>.{1,200}) \((?P<user>[^()\n]+)\)$", re.MULTILINE)
_RECEIPT_FILE = re.compile(r"^\t[^:\n]+: (?P<original>.+)\n\t[^:\n]+: (?P<stored>.+)", re.MULTILINE)


def read_blackboard(download: Download) -> list[FileClaim]:
    named = list(_named(download.entries, _BLACKBOARD))
    receipts = {found["attempt"]: _text_of(entry) for entry, _, found, _ in named if not found["file"]}
    # The word "attempt" is in the site's language. With another word, only a receipt shows that it is one.
    named = [each for each in named if each[2]["word"] == "attempt" or each[2]["attempt"] in receipts]
    assignment = _common_start({found["who"] for _, _, found, _ in named}, "_")
    people: dict[str, tuple[str, str]] = {}
    originals: dict[str, str] = {}
    for attempt, text in receipts.items():
        if person := _RECEIPT_NAME.match(text):
            people[attempt.rpartition("_")[0]] = person["name"], person["user"]
        originals |= {stored: original for original, stored in _RECEIPT_FILE.findall(text)}

    claims = []
    for entry, above, found, below in named:
        user = found["who"].removeprefix(assignment)
        name, user = people.get(f"{found['who']}_{found['word']}", (user, user))
        # Blackboard garbles unusual characters in a file's name, and the receipt has the original.
        original = re.split(r"[/\\]", originals.get(found[0], ""))[-1].strip(".") or found["file"]
        purpose = Purpose.WORK if found["file"] else Purpose.RECEIPT
        time = tuple(map(int, found["time"].split("-")))
        parts = _own_path(entry, original, below)
        owner = Owner(name, user, above, found["who"].removesuffix(f"_{user}"))
        claims.append(FileClaim(entry, owner, parts, purpose, attempt=time))
    return claims


def _text_of(entry: Entry) -> str:
    with suppress(CollaudoError):
        return plain_text(entry.content(), entry.name) if entry.read else ""
    return ""


def _common_start(names: set[str], separator: str) -> str:
    """What all the names begin with, up to and including a separator."""
    start = os.path.commonprefix(list(names))
    return start[: start.rfind(separator) + 1]


# Brightspace: USER-ASSIGNMENT - NAME - Sep 24, 2024 926 PM, and then either /FILE or " - FILE".
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-(?P<assignment>\d+) - (?P<name>.+?) ?- "
    r"(?P<date>(?:(?!- ).)*?\b20\d\d\b(?:(?!- ).)*?\d\d(?:\s?[APap]\.?[Mm]\.?)?)(?: - (?P<file>.+))?"
)
_BRIGHTSPACE_DATE = re.compile(
    r"(?:(?P<month>[a-z]+)\.? (?P<day>\d\d?)|(?P<day_first>\d\d?) (?P<month_second>[a-z]+)\.?)"
    r",? (?P<year>\d{4}),?\s(?P<hour>\d\d?)[:_.]?(?P<minute>\d\d)\s?(?P<half>[ap]m)?",
    re.IGNORECASE,
)
_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"


def read_brightspace(download: Download) -> list[FileClaim]:
    return [
        FileClaim(
            entry,
            Owner(found["name"], found["id"], above, found["assignment"]),
            _own_path(entry, found["file"], below),
            attempt=_brightspace_time(found["date"]),
        )
        for entry, above, found, below in _named(download.entries, _BRIGHTSPACE)
    ]


def _brightspace_time(text: str) -> tuple[int, ...] | str:
    """Not by `strptime`, whose month names follow this PC's language."""
    found = _BRIGHTSPACE_DATE.fullmatch(text)
    if not found or (month := (found["month"] or found["month_second"])[:3].lower()) not in _MONTHS:
        return text
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "pm" else 0)
    day = int(found["day"] or found["day_first"])
    return int(found["year"]), _MONTHS.index(month), day, hour, int(found["minute"])


# ILIAS (the Exercise component's SubmissionManager): [Team ID/]LAST_FIRST_LOGIN_ID/FILE.
_ILIAS = re.compile(r"(?P<name>[^\d_]+_\D+)_(?P<login>[^_]+)_(?P<id>[1-9]\d*)")
_ILIAS_TEAM = re.compile(r"Team[ _](\d+)")
_ILIAS_LATE = re.compile(r"^(?:Late.Submission|Versp(?:ae|ä)tete.Abgabe).-.", re.IGNORECASE)


def read_ilias(download: Download) -> list[FileClaim]:
    claims = []
    for entry, above, found, below in _named(download.entries, _ILIAS, innermost=True):
        owner = Owner(found["name"].replace("_", " "), found["id"], above)
        if above and (team := _ILIAS_TEAM.fullmatch(above[-1])):
            owner = Owner(team[0], team[1], above[:-1])
        parts = tuple(_ILIAS_LATE.sub("", part) or part for part in below)
        claims.append(FileClaim(entry, owner, parts, is_late=parts != below))
    return claims


def plausible_ilias(claims: list[FileClaim], clues: CodeClues) -> list[FileClaim]:
    """Not a class in `Python_Exam_Jan_2026`, nor `Ada_Rossi_lab_3` beside `Bo_Holm_lab_3`."""
    uploads: dict[Owner, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for claim in claims:
        if claim.parts:
            uploads[claim.owner][claim.parts[0]].append(claim.file)
    owners = {claim.owner for claim in claims}
    member_folders = {claim.entry.parts[: len(claim.entry.parts) - len(claim.parts)] for claim in claims}
    has_own_ids = len({(owner.folder, owner.id) for owner in owners}) == len(owners)
    has_own_names = 2 * len({owner.name for owner in owners}) > len(owners)
    if len(member_folders) < 2 or not has_own_ids or not has_own_names:
        return []
    return [] if _most_hold_rivals(uploads.values(), clues) else claims


def read_github(download: Download) -> list[FileClaim]:
    """`gh classroom clone student-repos` makes ASSIGNMENT-submissions/ASSIGNMENT-USER/."""
    # If the outer folder has been renamed, the clones still have their `.git` and their common start.
    clones = {parts[:-1] for parts in download.ignored if parts[-1] == ".git" and len(parts) > 1}
    start_of_clones = _common_start({clone[-1] for clone in clones}, "-") if len(clones) > 1 else ""
    claims = []
    for entry in download.entries:
        folders = entry.parts[:-1] if entry.read else entry.parts
        for depth, (parent, name) in enumerate(zip((download.name, *folders), folders, strict=False)):
            start = parent.removesuffix("submissions") if parent.endswith("-submissions") else ""
            if not start and clones and folders[: depth + 1] in clones:
                start = start_of_clones
            if start and name.startswith(start) and (user := name.removeprefix(start)):
                claims.append(FileClaim(entry, Owner(user, user, folders[:depth]), entry.parts[depth + 1 :]))
                break
    return claims
