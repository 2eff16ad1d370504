"""Proving that a `while` loop never ends, so that nobody has to wait for its time limit.

A loop is endless if, at the top of two of its rounds, everything that it can read is the same.
Totals and tallies that it only adds up do not count as read, nor does a counter that is moving away from
everything that it is compared with. A loop that can reach a generator, the clock or chance is never judged.
"""

import ast
import builtins
import functools
import sys
import threading
from collections.abc import Callable
from time import perf_counter
from typing import NoReturn

from collaudo.exam.student.loops import LoopNames, names_of
from collaudo.exam.student.state import meanings, state_of

_ALARM, _PROBE = "__collaudo_alarm__", "__collaudo_probe__"
_LOOK_SECONDS = 0.0005
_MOST_EFFORT = 32

_Seen = set[int]


class Endless(BaseException):
    pass


class Prover:
    def __init__(self, source: str, found: Callable[[int], NoReturn]) -> None:
        self._source = source
        self._found = found
        self._seconds_left = 0.0
        vars(builtins).update({_ALARM: False, _PROBE: self._probe})

    def look(self, effort: int = 1) -> float:
        """Watches the loops that are running for a moment, and says how long. Any thread may ask."""
        self._seconds_left = seconds = min(effort, _MOST_EFFORT) * _LOOK_SECONDS
        setattr(builtins, _ALARM, True)
        return seconds

    def retire(self) -> None:
        """From now on, no loop is judged."""
        vars(builtins)[_PROBE] = lambda line, seen: None

    @functools.cached_property
    def _loops(self) -> dict[int, LoopNames | None]:
        """By line. Worked out only if a loop takes long, which few do."""
        nodes = ast.walk(ast.parse(self._source))
        return {node.lineno: names_of(node) for node in nodes if isinstance(node, ast.While)}

    def _probe(self, line: int, seen: _Seen | None) -> _Seen | None:
        if not (names := self._loops[line]):
            setattr(builtins, _ALARM, False)
            return None
        began = perf_counter()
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


def add_probes(block: list[ast.stmt], *, is_class: bool = False) -> None:
    """Lets the prover see the top of each round of the `while` loops in this block."""
    for position, statement in reversed(list(enumerate(block))):
        for part in statement, *getattr(statement, "handlers", ()), *getattr(statement, "cases", ()):
            for field in "body", "orelse", "finalbody":
                if inner := getattr(part, field, None):
                    add_probes(inner, is_class=isinstance(statement, ast.ClassDef))
        # A loop directly in a class would leave its helper behind as an attribute.
        if isinstance(statement, ast.While) and not is_class:
            line, seen = statement.lineno, f"__collaudo_seen{statement.lineno}__"
            afresh, probe = ast.parse(f"{seen} = None\nif {_ALARM}: {seen} = {_PROBE}({line}, {seen})").body
            # Each takes the line of the code that follows it, so that the stepper shows no step for it.
            for added, following in (afresh, statement.test), (probe, statement.body[0]):
                for node in ast.walk(added):
                    ast.copy_location(node, following)
            statement.body.insert(0, probe)
            block.insert(position, afresh)
