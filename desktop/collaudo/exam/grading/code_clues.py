"""What the code in some files says about whose they are, where their names leave that open."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from collaudo.base.archives import Entry
from collaudo.base.errors import CollaudoError
from collaudo.base.files import source_text
from collaudo.exam.grading.file_kinds import PYTHON_FILE, may_hold_code, stem_of
from collaudo.exam.grading.unpacking import unpacked

# Patterns, and not a parser, because an answer with a syntax error is still somebody's answer.
_DEFINITION = re.compile(r"^(?:(?:async +)?def +(\w+)|class +(\w+))", re.MULTILINE)
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+(.*)", re.MULTILINE)

Items = Mapping[str, list[Entry]]
"""The things that lie side by side in one folder: the name of each, and its files."""


class CodeClues:
    def __init__(self, work_in: Callable[[str, bytes], set[str]], stub: str = "") -> None:
        """`work_in` is given a file's name and content, and names the exam's questions that it answers."""
        self._work_in = work_in
        self._stub = stub.strip()

    def work_in(self, files: list[Entry]) -> set[str]:
        """Which of the exam's questions these files answer. An untouched stub answers none."""
        found = set()
        for file in unpacked(entry for entry in files if entry.read).files:
            with suppress(CollaudoError):
                found |= self._work_in(file.name, file.content()) if may_hold_code(file.name) else set()
        return found

    def separate_programs(self, items: Items) -> list[str]:
        """The items that may each be somebody's answer, if at least one has some of the exam's work.

        Such an item defines functions or classes other than tests, is not tied to another by an import,
        and is not named after what it defines.
        """
        tied, programs = tied_by_imports(items), []
        for name, files in items.items():
            sources = (source for source in _sources(files) if source.strip() != self._stub)
            found = (each[1] or each[2] for source in sources for each in _DEFINITION.finditer(source))
            defined = {each.casefold() for each in found if each and not each.casefold().startswith("test")}
            if defined and name not in tied and stem_of(name).casefold() not in defined:
                programs.append(name)
        return programs if any(self.work_in(items[name]) for name in programs) else []

    def rivals(self, items: Items) -> list[str]:
        """The items that define the same function of the exam as another does, as two students' would."""
        if len(items) < 2:
            return []
        work = {name: self.work_in(files) for name, files in items.items()}
        authors = Counter(function for functions in work.values() for function in functions)
        return [name for name, functions in work.items() if any(authors[each] > 1 for each in functions)]


def tied_by_imports(items: Items) -> set[str]:
    """The items that import another or are imported by one, as the parts of one answer are."""
    by_module = {stem_of(name): name for name in items}
    tied: set[str] = set()
    for name, files in items.items():
        lines = (line for source in _sources(files) for line in _IMPORT.findall(source))
        words = {word for line in lines for word in re.findall(r"\w+", line.partition("#")[0])}
        if imported := {by_module[word] for word in words if word in by_module} - {name}:
            tied |= {name, *imported}
    return tied


def _sources(files: list[Entry]) -> Iterator[str]:
    for file in unpacked(entry for entry in files if entry.read).files:
        if PYTHON_FILE.fullmatch(file.name):
            # A file that cannot be read gives no clue. Its row says so when it is graded.
            with suppress(CollaudoError):
                yield source_text(file.content(), file.name)
