"""Gathers material for new inputs from runs: the patterns that they compile and the values they return."""

import random
import re
import sys
from typing import Any

from collaudo.adapters.python_internals import compiled_patterns
from collaudo.search.cases import Case, Container, from_value, walk
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.samples import FORMATTED
from collaudo.search.study.examples import quoted_in
from collaudo.search.study.library_makers import PROGRAMS
from collaudo.search.study.patterns import matching_texts

MAX_PATTERNS = 5  # for each operation, since one that builds patterns from its input makes no end of them
MAX_KEPT = 200
MAX_BYTES = 200
MAX_PARTS = 30

_SCALARS = (type(None), bool, int, float, str, bytes)


class Harvest:
    def __init__(self, drawer: Drawer) -> None:
        self.shown: list[str] = []
        """The texts of the project's own tests and examples."""
        self._drawer = drawer
        self._compiled = compiled_patterns()
        self._known: set[re.Pattern[Any]] = set()
        self._count = 0
        self._patterns: dict[str, int] = {}
        self._matches: list[str] = []
        self._returned: list[str] = []
        self._takes_results = False

    def broaden(self, source: str) -> None:
        """From now on, results, texts in common formats and those that the source quotes are tried too."""
        self._takes_results = True
        programs = list(PROGRAMS) if re.search(r"^(import|from) ast\b", source, re.MULTILINE) else []
        self._drawer.scalars.pools += filter(None, [list(FORMATTED), self.shown, quoted_in(source), programs])

    def before_run(self) -> None:
        if len(self._compiled) != self._count:
            self._known, self._count = set(self._compiled), len(self._compiled)

    def after_run(self, case: Case, result: object) -> None:
        if len(self._compiled) != self._count:
            self._take_patterns(case)
        if not self._takes_results or not _is_plain(result):
            return
        if type(result) in (str, bytes) and result:
            text = result.decode("latin-1") if isinstance(result, bytes) else str(result)
            self._add(self._returned, [text])
        elif type(node := from_value(result)) is Container and node.items:
            self._keep(self._drawer.results, node)

    def _take_patterns(self, case: Case) -> None:
        """A pattern that is put together or given its flags at run time cannot be read from the source."""
        name, given = case[-1].operation.name, {node for node in walk(case) if type(node) is str}
        for pattern in [one for one in self._compiled if one not in self._known]:
            if pattern.pattern not in given and self._patterns.get(name, 0) < MAX_PATTERNS:
                self._patterns[name] = self._patterns.get(name, 0) + 1
                self._add(self._matches, matching_texts(pattern, random.Random(0), samples=30))

    def _add(self, pool: list[str], texts: list[str]) -> None:
        if texts and not pool:
            self._drawer.scalars.pools.append(pool)
        for text in texts:
            self._keep(pool, text)

    def _keep(self, pool: list[Any], item: object) -> None:
        if len(pool) < MAX_KEPT:
            pool += [item] if item not in pool else []
        elif self._drawer.dice.chance(0.05):
            pool[self._drawer.dice.between(0, MAX_KEPT - 1)] = item


def _is_plain(result: object) -> bool:
    """Whether it is small, and made of built-in types only."""
    parts: list[Any] = [result]
    for part in parts:
        if type(part) in (list, tuple, dict) and len(parts) + len(part) < MAX_PARTS:
            parts += [*part, *part.values()] if type(part) is dict else part
        elif type(part) not in _SCALARS or sys.getsizeof(part) > MAX_BYTES:
            return False
    return True
