"""Reading a download that people arranged themselves: a file, a folder or a zip for each student."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from collaudo.base.archives import Entry, Parts, plain_name
from collaudo.base.language import tr
from collaudo.exam.grading.code_clues import CodeClues, Items, tied_by_imports
from collaudo.exam.grading.download import Download
from collaudo.exam.grading.file_kinds import PAPERWORK, ZIP_FILE, may_be_answer, may_hold_code, stem_of
from collaudo.exam.grading.ownership import FileClaim, Owner
from collaudo.exam.grading.unpacking import unpacked

_MOST_WRAPPERS = 20  # folders around the class, each of which holds only the next


def read_files(download: Download) -> list[FileClaim]:
    """Each thing in the innermost folder that holds everything is a student's."""
    folders = _wrappers(download.entries)
    return list(_students_in(folders[-1], download.entries))


def read_folders(download: Download) -> list[FileClaim]:
    """Like `read_files`, but a lone folder with answers in it is a student's, and not the class's."""
    return list(_students_in(_folder_of_folders(download.entries), download.entries))


def read_groups(download: Download) -> list[FileClaim]:
    """Each folder is a group, in which each thing is a student's."""
    top = _folder_of_folders(download.entries)
    items = _items_in(top, download.entries)
    loose = [entries[0] for entries in items.values() if not _is_folder(top, entries)]
    claims = list(_students_in(top, [entry for entry in loose if may_hold_code(entry.name)]))
    for name, entries in items.items():
        claims += _students_in((*top, name), entries)
    return claims


def read_one(download: Download) -> list[FileClaim]:
    """Everything is one student's, who is named after the download. They have a row even without files."""
    owner = Owner(plain_name(download.name))
    entries = download.entries or [Entry((owner.name,), None)]
    return [FileClaim(entry, owner, entry.parts) for entry in entries]


def read_by_content(download: Download, clues: CodeClues) -> list[FileClaim]:
    """A file or a folder each. Where the download can also be read in another way, the claims say so."""
    folder, doubt = _wrappers(download.entries)[-1], ""
    if folder:
        is_one_student, is_sure = _is_one_students(_items_in(folder, download.entries), clues)
        if not is_sure:
            doubt = tr(
                "{folder} may be one student's folder or the whole class's. Choose the layout: "
                "`folders` for one student, `files` for a class.",
                folder=folder[-1],
            )
        if is_one_student:
            folder = folder[:-1]
    claims = list(_students_in(folder, download.entries))
    doubts = _possible_groups(claims, clues)
    return [claim._replace(doubt=doubt or doubts.get(claim.owner, "")) for claim in claims]


def read_strays(entries: list[Entry], claims: list[FileClaim]) -> list[FileClaim]:
    """Answers that lie among a platform's, such as one that came by mail. `claims` are the platform's."""
    folders = {claim.owner.folder for claim in claims}
    known = {folder[:depth] for folder in folders for depth in range(len(folder) + 1)}
    strays = []
    for entry in entries:
        depth = 0
        while depth < len(entry.parts) and entry.parts[: depth + 1] in known:
            depth += 1
        if depth < len(entry.parts):
            strays.append(_claim(entry.parts[:depth], entry))
    with_code = {claim.owner for claim in strays if may_hold_code(claim.entry.name)}
    return [claim for claim in strays if claim.owner in with_code]


def _items_in(folder: Parts, entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    items, depth = defaultdict(list), len(folder)
    for entry in entries:
        if len(entry.parts) > depth and entry.parts[:depth] == folder:
            items[entry.parts[depth]].append(entry)
    return items


def _is_folder(parent: Parts, item: list[Entry]) -> bool:
    return any(not entry.read or len(entry.parts) > len(parent) + 1 for entry in item)


def _wrappers(entries: list[Entry]) -> list[Parts]:
    """The top, and then each folder that has only documents beside it."""
    folders: list[Parts] = [()]
    while len(folders) <= _MOST_WRAPPERS:
        here = folders[-1]
        items = _items_in(here, entries)
        names = [name for name, item in items.items() if _is_folder(here, item) or may_hold_code(name)]
        if len(names) != 1 or not any(len(entry.parts) > len(here) + 1 for entry in items[names[0]]):
            break
        folders.append((*here, names[0]))
    return folders


def _folder_of_folders(entries: list[Entry]) -> Parts:
    innermost = _wrappers(entries)[-1]
    holds_answers = any(may_be_answer(name) for name in _items_in(innermost, entries))
    return innermost[:-1] if holds_answers else innermost


def _claim(folder: Parts, entry: Entry) -> FileClaim:
    top, *below = entry.parts[len(folder) :]
    if below or not entry.read:
        return FileClaim(entry, Owner(top, folder=folder), tuple(below))
    return FileClaim(entry, Owner(stem_of(top), folder=folder), (top,))


def _students_in(folder: Parts, entries: list[Entry]) -> Iterator[FileClaim]:
    """A loose document is a student's too, unless all the answers are folders or it is paperwork."""
    claims, documents = [], []
    has_folders = has_loose_answers = False
    for name, item in _items_in(folder, entries).items():
        if _is_folder(folder, item):
            has_folders = True
        elif may_hold_code(name):
            has_loose_answers = True
        else:
            documents += item
            continue
        claims += [_claim(folder, entry) for entry in item]
    yield from claims
    owners = {claim.owner for claim in claims}
    for document in documents:
        claim = _claim(folder, document)
        may_be_an_answer = (has_loose_answers or not has_folders) and not PAPERWORK.fullmatch(document.name)
        if may_be_an_answer or claim.owner in owners:
            yield claim


def _is_one_students(items: Items, clues: CodeClues) -> tuple[bool, bool]:
    """Whether a lone folder is one student's and not the class's, and whether that is sure."""
    items = {
        name: item for name, item in items.items() if may_hold_code(name) or not PAPERWORK.fullmatch(name)
    }
    programs = {name: item for name, item in items.items() if any(may_hold_code(e.name) for e in item)}
    if not any(may_be_answer(name) for name in items):
        return len(items) < 2, True
    tied = tied_by_imports(programs)
    if rivals := clues.rivals(programs):
        return False, not tied.intersection(rivals)
    if tied:
        return True, tied == set(programs)
    if len(programs) == 1:
        return True, len(items) == 1
    # Files that each have a different part of the exam may well be one answer.
    return False, sum(bool(clues.work_in(item)) for item in programs.values()) < 2


def _possible_groups(claims: list[FileClaim], clues: CodeClues) -> dict[Owner, str]:
    """The folders and zips that hold what looks like several students' answers, each with that doubt."""
    files: dict[Owner, list[Entry]] = defaultdict(list)
    for claim in claims:
        if claim.entry.read:
            files[claim.owner].append(claim.file)

    def contents(own: list[Entry]) -> dict[str, list[Entry]]:
        is_a_zip = len(own) == 1 and ZIP_FILE.fullmatch(own[0].name)
        return _items_in((), unpacked(own).files if is_a_zip else own)

    # A name that several students use, such as `answer.py`, is the exercise's and not a person's.
    names = {owner: list(contents(own)) for owner, own in files.items()}
    uses = Counter(name for own in names.values() for name in own)
    # Where most folders hold such a name, a folder is what one student hands in.
    with_common_name = sum(
        any(uses[name] > 1 and may_hold_code(name) for name in own) for own in names.values()
    )
    may_be_groups = len(files) > 1 and 2 * with_common_name <= len(files)
    doubts, unrelated, mixed = {}, [], {}
    for owner, own in files.items():
        personal = {name for name in names[owner] if uses[name] == 1}
        if len(personal) < 2:
            continue
        items = {name: item for name, item in contents(own).items() if name in personal}
        if rivals := clues.rivals(items):
            doubts[owner] = tr(
                "It is ambiguous whose work this is: {first} and {second} are both answers. If they are "
                "different students', unpack any zip of a group and choose the layout `groups`.",
                first=rivals[0],
                second=rivals[1],
            )
        elif not tied_by_imports(items):
            unrelated.append(owner)
        if may_be_groups and not rivals:
            programs = clues.separate_programs(contents(own))
            if len(programs := [name for name in programs if name in personal]) > 1:
                mixed[owner] = tr(
                    "{first} and {second} may be different students' answers. Choose the layout: `groups` "
                    "if they are, `folders` if they are one student's.",
                    first=programs[0],
                    second=programs[1],
                )

    # A group may have only one answer that can be recognised. It is known by the folders around it.
    suspects = []
    if 2 * len(doubts) > len(files):
        suspects = list(files)
    elif doubts and 2 * (len(doubts) + len(unrelated)) > len(files):
        suspects = unrelated
    like_others = tr("This may be a group's folder, like others here. If so, choose the layout `groups`.")
    return dict.fromkeys(suspects, like_others) | mixed | doubts
