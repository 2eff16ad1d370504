"""Makes an answer of a student's files: finds which of them defines each of the exam's functions."""

import ast
import re
from collections import Counter
from functools import cached_property

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import source_text
from collaudo.base.language import tr
from collaudo.exam.answers import listed_files
from collaudo.exam.grading.file_kinds import stem_of
from collaudo.exam.hand_in import HandIn
from collaudo.exam.messages import Answer
from collaudo.exam.names import bound_names, needed_statements
from collaudo.exam.plan import MarkingPlan
from collaudo.exam.running.statements import DEFINITIONS, fingerprint, is_blank

_UNPARSABLE = SyntaxError, ValueError, RecursionError, MemoryError


def answer_among(hand_in: HandIn, plan: MarkingPlan) -> Answer:
    """Raises CollaudoError with the reason why there is none."""
    if len(hand_in.answers) == 1:
        return hand_in.answer(hand_in.answers[0])

    readable = [_Program(path, hand_in.files[path]) for path in hand_in.answers]
    homes, rivals = {}, {}
    for name, stub in plan.names_to_write.items():
        found = _homes_of(name, stub, readable)
        if len(found) == 1:
            homes[name] = found[0]
        elif found:
            rivals[name] = found
    candidates = [*homes.values(), *(path for found in rivals.values() for path in found)]
    if not candidates:
        raise CollaudoError(
            tr(
                "It is ambiguous which file is the answer: {files}. Remove the others and grade again.",
                files=listed_files(hand_in.answers),
            )
        )
    main, _ = Counter(candidates).most_common(1)[0]
    return replace(hand_in.answer(main), homes=homes, rivals=rivals)


class _Program:
    """One of the student's Python files, read without running it."""

    def __init__(self, path: str, content: bytes) -> None:
        self.path = path
        self.module = stem_of(path.rpartition("/")[2])
        try:
            self._source = source_text(content, path)
        except CollaudoError:
            self._source = content.decode("utf-16" if b"\0" in content else "latin-1", "replace")

    @cached_property
    def _tree(self) -> ast.Module | None:
        try:
            return ast.parse(self._source)
        except _UNPARSABLE:
            return None

    def builds_on(self, other: "_Program") -> bool:
        """Whether it takes all the other's names by `from other import *`, and so may replace some."""
        return any(
            isinstance(node, ast.ImportFrom)
            and (node.module or "").rpartition(".")[2] == other.module
            and node.names[0].name == "*"
            for node in (self._tree.body if self._tree else [])
        )

    def imports(self, name: str) -> bool:
        return self.mentions(name) and name not in bound_names(
            self._tree.body if self._tree else [], imports=False
        )

    def mentions(self, name: str) -> bool:
        """Whether it binds the name at all, if only by an import or as the stub does."""
        return bool(self._tree and name in bound_names(self._tree.body))

    def work_on(self, name: str, stub: str) -> str | None:
        """The code that defines the name, with all that it uses. None if that is no more than the stub."""
        if not self._tree:
            # A file with a syntax error is still the answer, and is told of the error.
            return (
                self._source if re.search(rf"^(def|class) +{re.escape(name)}\b", self._source, re.M) else None
            )
        for node in self._tree.body:
            is_stub = isinstance(node, DEFINITIONS) and (is_blank(node) or fingerprint(node) == stub)
            if name in bound_names([node], imports=False) and not is_stub:
                return "\n".join(map(ast.dump, needed_statements(self._tree, [name])[0]))
        return None


def _homes_of(name: str, stub: str, programs: list[_Program]) -> list[str]:
    """The files in which to look for a name. With more than one, each is marked."""
    by_work: dict[tuple[str, str], _Program] = {}  # so that copies in one folder count as one
    for program in sorted(programs, key=lambda each: len(each.path)):
        if (work := program.work_on(name, stub)) is not None:
            by_work.setdefault((program.path.rpartition("/")[0], work), program)
    authors = list(by_work.values())
    outermost = [one for one in authors if not any(other.builds_on(one) for other in authors)]
    if authors:
        return sorted(program.path for program in outermost or authors)
    # Nobody wrote it, but `from statistics import mean` is an answer too, and a stub is told that it is one.
    mentioning = [program for program in programs if program.mentions(name)]
    mentioning.sort(key=lambda program: not program.imports(name))
    return [program.path for program in mentioning[:1]]
