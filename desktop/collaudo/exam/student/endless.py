"""Proving that a `while` loop never ends, so that nobody has to wait for its time limit.

A loop is endless if, at the top of two of its rounds, everything that it can read is the same.
Totals and tallies that it only adds up do not count as read, nor does a counter that is moving away from
everything that it is compared with. A loop that can reach a generator, the clock or chance is never judged.
"""

import ast
import builtins
import sys
import threading
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import NoReturn

from collaudo.exam.student.loops import LoopNames, names_of
from collaudo.exam.student.state import meanings, state_of

_ALARM, _PROBE = "__collaudo_alarm__", "__collaudo_probe__"
_LOOK_SECONDS = 0.0005

_Seen = set[int]


class Endless(BaseException):
    pass


class Prover:
    def __init__(self, found: Callable[[int], NoReturn]) -> None:
        self._found = found
        self._loops: list[tuple[int, LoopNames]] = []
        self._seconds_left = 0.0
        vars(builtins).update({_ALARM: False, _PROBE: self._probe})

    def look(self, effort: int = 1) -> float:
        """Watches the loops that are running for a moment, and says how long. Any thread may ask."""
        self._seconds_left = seconds = effort * _LOOK_SECONDS
        setattr(builtins, _ALARM, True)
        return seconds

    def instrument(self, node: ast.AST) -> None:
        for block in _blocks(node):
            for position, statement in reversed(list(enumerate(block))):
                if not isinstance(statement, ast.ClassDef | ast.While):
                    self.instrument(statement)
                elif isinstance(statement, ast.ClassDef):
                    # A loop directly in a class would leave its helper behind as an attribute.
                    for member in statement.body:
                        self.instrument(member)
                else:
                    names = names_of(statement)
                    self.instrument(statement)
                    if names is not None:
                        block.insert(position, self._add_probe(statement, names))

    def _add_probe(self, loop: ast.While, names: LoopNames) -> ast.stmt:
        """Returns the statement that must come before the loop, so that each entry to it starts afresh."""
        number = len(self._loops)
        self._loops.append((loop.lineno, names))
        seen = f"__collaudo_seen{number}__"
        added = ast.parse(f"{seen} = None\nif {_ALARM}: {seen} = {_PROBE}({number}, {seen})")
        for node in ast.walk(added):
            ast.copy_location(node, loop.test)
        loop.body.insert(0, added.body[1])
        return added.body[0]

    def _probe(self, number: int, seen: _Seen | None) -> _Seen | None:
        began = perf_counter()
        line, names = self._loops[number]
        frame = sys._getframe(1)
        scope = {**frame.f_globals, **frame.f_locals}
        unheeded = names.unheeded(scope)
        read = [name for name in names.names if name not in unheeded]
        if not (state := state_of((unheeded, meanings(read, scope)))):
            setattr(builtins, _ALARM, False)
            return None
        seen = seen or set()
        if hash(state) in seen and threading.active_count() == 1:
            self._found(line)
        seen.add(hash(state))
        self._seconds_left -= perf_counter() - began
        if self._seconds_left < 0 and (len(seen) != 1 or self._seconds_left < -10 * _LOOK_SECONDS):
            setattr(builtins, _ALARM, False)
            return None
        return seen


def _blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    for field in "body", "orelse", "finalbody":
        if block := getattr(node, field, None):
            yield block
    for part in *getattr(node, "handlers", ()), *getattr(node, "cases", ()):
        yield part.body
