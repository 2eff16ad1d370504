"""Works out what an edit has changed, and so which results of the last run still hold."""

from bisect import bisect_right
from dataclasses import dataclass, field
from os.path import basename
from pathlib import Path

from msgspec.structs import replace

from collaudo.measure.project.compiling import CompiledFile
from collaudo.measure.project.layout import is_test_file
from collaudo.measure.project.messages import Activity, EditedFile, FileHits, packed, unpacked
from collaudo.measure.project.outline import FileOutline, excerpt, without
from collaudo.measure.project.version import ProjectVersion


class BodyEdit:
    """An edit of a measured file that changes only the inside of some of its definitions."""

    def __init__(self, spans: list[tuple[range, range]]) -> None:
        """`spans` has the goals of each of those, before and after."""
        self._edited = frozenset(goal for before, _ in spans for goal in before)
        self._ends = [before.stop for before, _ in spans]
        self._shifts = [0, *(after.stop - before.stop for before, after in spans)]

    def touches(self, hits: FileHits) -> bool:
        return not self._edited.isdisjoint(unpacked(hits.goals + hits.loaded))

    def renumbered(self, hits: FileHits) -> FileHits:
        """The same hits by the goals of the new version, without those in what was edited."""

        def moved(goals: bytes) -> bytes:
            kept = (goal for goal in unpacked(goals) if goal not in self._edited)
            return packed(goal + self._shifts[bisect_right(self._ends, goal)] for goal in kept)

        return FileHits(moved(hits.goals), hits.raised, moved(hits.loaded))


@dataclass
class ProjectEdit:
    bodies: dict[int, BodyEdit] = field(default_factory=dict)
    test_files: set[str] = field(default_factory=set)
    tests: set[tuple[str, str]] = field(default_factory=set)
    """The file and the name of each test function that was changed, added or removed."""
    inside: dict[str, EditedFile] = field(default_factory=dict)
    """The files, measured or not, in which only the inside of some definitions has changed."""
    has_other_changes: bool = False
    """A file has changed that no test was seen to read."""

    @property
    def is_empty(self) -> bool:
        return not (self.bodies or self.test_files or self.has_other_changes)

    def is_quoted_in(self, text: str) -> bool:
        """Whether it may name a line of an edited file, as a warning or a traceback does."""
        return bool(text) and any(basename(path) in text for path in {*self.inside, *self.test_files})

    def touches(self, activity: Activity) -> bool:
        return any(body.touches(activity.hits[n]) for n, body in self.bodies.items() if n in activity.hits)

    def renumbered(self, activity: Activity) -> Activity:
        moved = {
            n: body.renumbered(activity.hits[n]) for n, body in self.bodies.items() if n in activity.hits
        }
        return replace(activity, hits=activity.hits | moved) if moved else activity


def find_edit(old: ProjectVersion, new: ProjectVersion, read_files: set[str]) -> ProjectEdit | None:
    """None if it may have changed anything at all."""
    if _outer_facts(old) != _outer_facts(new):
        return None
    edit = ProjectEdit()
    for number, file in new.files.items():
        if file is not old.files[number]:
            if not (body := _body_edit(old.files[number], file)):
                return None
            edit.bodies[number] = body
            edit.inside[file.program.path] = EditedFile(_growth(old.files[number].outline, file.outline))
    for path, text in new.other_code.items():
        if text != old.other_code[path]:
            before, after = old.outlines_of([path])[path], new.outlines_of([path])[path]
            if not (before and after and before.frame == after.frame and is_test_file(Path(path))):
                return None
            edit.test_files.add(path)
            versions = [{(one.name, one.digest) for one in each.definitions} for each in (before, after)]
            edit.tests |= {(path, name) for name, _ in versions[0] ^ versions[1]}
            if inside := _edit_inside_tests(old.other_code[path], before, text, after):
                edit.inside[path] = inside
    code = {*new.other_code, *(file.program.path for file in new.files.values())}
    changed = {path for path, stamp in new.stamps.items() if stamp != old.stamps[path]} - code
    edit.has_other_changes = bool(changed)
    return None if changed & read_files else edit


def _growth(old: FileOutline, new: FileOutline) -> list[tuple[int, int]]:
    return [
        (before.last_line, after.last_line - after.def_line - (before.last_line - before.def_line))
        for before, after in zip(old.definitions, new.definitions, strict=True)
        if before.digest != after.digest
    ]


def _edit_inside_tests(old_text: str, old: FileOutline, new_text: str, new: FileOutline) -> EditedFile | None:
    old_rest = without(old_text, [one.body for one in old.definitions])
    if old_rest != without(new_text, [one.body for one in new.definitions]):
        return None
    tests = [
        (after.name, (excerpt(old_text, before), excerpt(new_text, after)))
        for before, after in zip(old.definitions, new.definitions, strict=True)
        if before.digest != after.digest
    ]
    return EditedFile(_growth(old, new), dict(tests)) if len(dict(tests)) == len(tests) else None


def _outer_facts(version: ProjectVersion) -> object:
    names = version.stamps.keys(), version.files.keys(), version.other_code.keys()
    return version.layout, version.rules, version.python, names


def _body_edit(old: CompiledFile, new: CompiledFile) -> BodyEdit | None:
    if old.outline.frame != new.outline.frame:
        return None
    goals = [{f.line: range(f.goal, f.end_goal) for f in file.plan.functions} for file in (old, new)]
    spans = []
    for before, after in zip(old.outline.definitions, new.outline.definitions, strict=True):
        old_goals, new_goals = goals[0].get(before.def_line), goals[1].get(after.def_line)
        if before.digest != after.digest:
            # A function that is left out of coverage has no probes to say who runs it.
            if not old_goals or not new_goals:
                return None
            spans.append((old_goals, new_goals))
    return BodyEdit(spans)
