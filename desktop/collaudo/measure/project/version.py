"""One version of a project: its files as they were read from the disk, compiled."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from collaudo.adapters.coverage_internals import CoverageRules
from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.hosting.project_copy import survey
from collaudo.measure.instrument import instrument, require_short
from collaudo.measure.project.compiling import CompiledFile, FilesToCompile, compile_files, outline_test_files
from collaudo.measure.project.layout import find_layout
from collaudo.measure.project.messages import ProjectLayout
from collaudo.measure.project.outline import FileOutline
from collaudo.sandbox import call_in_python, current_python

MAX_LINES = 200_000

DiskStamp = tuple[int, int, int] | None


def stamp_of(path: str) -> DiskStamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


@dataclass
class ProjectVersion:
    layout: ProjectLayout
    rules: CoverageRules
    python: str
    files: dict[int, CompiledFile]
    """By their positions in `layout.files`."""
    mistakes: dict[str, str]
    """Why each of the other files to measure cannot be."""
    stamps: dict[str, DiskStamp]
    """Of every file of the project. Empty if nothing is to be reused."""
    other_code: dict[str, str]
    """The text of its Python files that are not measured, which are mostly tests."""
    outlined: dict[str, FileOutline | None]
    """The outlines of those that have been needed so far."""

    def starts_like(self, other: "ProjectVersion | None") -> bool:
        """Whether a pytest that was started for `other` has the right plugins and settings for this one."""
        if not other or other.python != self.python or other.stamps.keys() != self.stamps.keys():
            return False
        return all(
            stamp == other.stamps[path] for path, stamp in self.stamps.items() if not path.endswith(".py")
        )

    @property
    def test_outlines(self) -> dict[str, FileOutline | None]:
        return self.outlines_of(self.other_code)

    def outlines_of(self, paths: Collection[str]) -> dict[str, FileOutline | None]:
        if fresh := {path: self.other_code[path] for path in paths if path not in self.outlined}:
            self.outlined |= call_in_python(outline_test_files, fresh)
        return {path: self.outlined[path] for path in paths}


def read_version(
    source: Path,
    tests: Sequence[Path],
    folder: Path,
    earlier: ProjectVersion | None,
    *,
    for_reuse: bool,
    ignored: Iterable[Path] = (),
) -> ProjectVersion:
    """Compiles only what differs from `earlier`."""
    layout, rules = find_layout(source, tests, folder)
    python = current_python().key
    # Before the files are read, so that a save in between is noticed next time.
    stamps = {path: stamp_of(path) for path in project_files(layout, ignored)} if for_reuse else {}
    sources, mistakes = _read(layout.files, is_strict=layout.is_one_file)
    if sum(text.count("\n") for text in sources.values()) > MAX_LINES:
        raise CollaudoError(
            tr("{path} is longer than the limit of {limit} lines.", path=source, limit=MAX_LINES)
        )
    known = earlier.files.values() if earlier and (earlier.rules, earlier.python) == (rules, python) else ()
    compiled: dict[str, CompiledFile | None] = {
        one.program.path: one for one in known if sources.get(one.program.path) == one.program.source
    }
    if fresh := {path: text for path, text in sources.items() if path not in compiled}:
        # To send the last version to another Python would take longer than to compile anew.
        last = {one.program.path: one for one in known if one.program.path in fresh}
        request = FilesToCompile(fresh, rules, for_reuse, last if current_python().has_our_bytecode else {})
        compiled |= call_in_python(compile_files, request)
    for path in (path for path, one in compiled.items() if one is None):
        try:
            instrument(sources[path], path)
        except CollaudoError as error:
            if layout.is_one_file:
                raise
            mistakes[path] = str(error)
    files = {number: one for number, path in enumerate(layout.files) if (one := compiled.get(path))}
    if not files:
        raise CollaudoError(next(iter(mistakes.values())))
    others = [path for path in stamps if path.endswith(".py") and path not in sources]
    other_code, outlined = _read(others, is_strict=False)[0], {}
    if earlier and earlier.python == python:
        outlined = {
            path: one
            for path, one in earlier.outlined.items()
            if other_code.get(path) == earlier.other_code[path]
        }
    return ProjectVersion(layout, rules, python, files, mistakes, stamps, other_code, outlined)


def project_files(layout: ProjectLayout, ignored: Iterable[Path] = ()) -> list[str]:
    """Without what editors keep beside an open file, and without the `ignored` files and folders."""
    skipped = tuple(f"{path}{os.sep}" for path in ignored)
    return [
        entry.path
        for entry, _ in survey(layout.roots, layout.needed)
        if not entry.is_dir()
        and not entry.name.endswith(("~", ".swp", ".swx", ".partial"))
        and not (entry.path + os.sep).startswith(skipped)
    ]


def _read(paths: list[str], *, is_strict: bool) -> tuple[dict[str, str], dict[str, str]]:
    sources, mistakes = {}, {}
    for path in paths:
        try:
            text = read_source(Path(path))
            require_short(text, path)
            sources[path] = text
        except CollaudoError as error:
            if is_strict:
                raise
            mistakes[path] = str(error)
    return sources, mistakes
