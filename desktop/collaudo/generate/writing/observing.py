"""Runs a case and records what its last call returns, changes, prints and writes."""

import enum
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from collaudo.generate.writing.facts import MAX_TEXT, Fact, Inspector
from collaudo.search.building import arranged
from collaudo.search.cases import Case
from collaudo.search.catalog import Catalog
from collaudo.search.execution import Run
from collaudo.search.explorer import Explorer
from collaudo.search.shapes import Operation
from collaudo.values import equal

MAX_ABOUT_RESULT = 10
MAX_ABOUT_STATE = 8
MAX_MESSAGE = 60
MAX_REVEALING_METHODS = 5

_IMMUTABLE = (int, float, str, bytes, type(None), enum.Enum)


@dataclass
class Observation:
    """Arguments are called `_0`, `_1`… in the facts."""

    run: Run
    result: list[Fact] = field(default_factory=list)
    changed: list[Fact] = field(default_factory=list)
    unchanged: list[Fact] = field(default_factory=list)
    everything: list[Fact] = field(default_factory=list)
    """Also the facts that are too many for a test."""
    files: dict[str, str] = field(default_factory=dict)
    """Those that the call wrote."""

    def agrees(self, fact: Fact) -> bool:
        """Whether an assertion of this fact would pass here. As with `==`, 10 equals 10.0."""
        return any(
            own == fact
            or (own[:2] == fact[:2] and fact.relation == "==" and equal(own.value, fact.value, 1e-5))
            for own in self.everything
        )

    def fails_on(self, other: "Observation") -> bool:
        """Whether the test written from this would fail where the other was observed."""
        mine, theirs = self.run, other.run
        if (mine.ending, len(mine.case)) != (theirs.ending, len(theirs.case)):
            return True
        if mine.error:
            return not re.search(message_pattern(mine), _message(theirs))
        return (
            not all(map(other.agrees, self.result + self.changed))
            or not self.files.items() <= other.files.items()
            or mine.printed not in ("", theirs.printed)
        )


class Observer:
    def __init__(self, explorer: Explorer, catalog: Catalog) -> None:
        self._explorer = explorer
        self._runner = explorer.runner
        self._inspector = Inspector(catalog)

    def observe(self, case: Case, steps: int | None = None) -> Observation:
        before: list[Fact] = []
        files: dict[str, str] = {}
        seen = Observation(Run(case))
        query_arguments = {one.name: item for one, item, _ in arranged(case[-1]) if type(item) in (int, str)}

        def state(arguments: tuple[Any, ...]) -> list[Fact]:
            known = _by_identity(arguments)
            return [
                fact
                for place, argument in enumerate(arguments)
                if known.get(id(argument)) == f"_{place}"
                for fact in self._inspector.facts(f"_{place}", argument, known, query_arguments)
                if fact.relation != "isinstance"
            ]

        def after(run: Run) -> None:
            known = _by_identity(run.arguments)
            if case[-1].operation.constructs:  # that it equals the same call again would prove nothing
                known[id(run.result)] = "result"
            about_result = self._inspector.facts("result", run.result, known, query_arguments)
            about_state = state(run.arguments)
            seen.result, seen.everything = (
                _distinct(about_result)[:MAX_ABOUT_RESULT],
                about_result + about_state,
            )
            for fact in about_state:
                (seen.unchanged if fact in before else seen.changed).append(fact)
            seen.changed = _distinct(seen.changed)[:MAX_ABOUT_STATE]
            seen.files = {name: text for name, text in self._files().items() if files.get(name) != text}

        def before_last(arguments: tuple[Any, ...]) -> None:
            before.extend(state(arguments))
            files.update(self._files())

        steps = steps or self._explorer.steps_for(case)
        # Looking may disturb, so the state before the call is read in a run of its own.
        self._runner.run(case, 5 * steps, before_last=before_last)
        seen.run = self._runner.run(case, steps, before_last=lambda _: None, after=after)
        return seen

    def hidden_state(self, case: Case, holder: object) -> list[Fact]:
        """Facts about an object that shows no state: what a method such as `pop` gives after the call."""
        steps, constructs = 5 * self._explorer.steps_for(case), case[-1].operation.constructs
        for method in self._inspector.revealing_methods(holder)[:MAX_REVEALING_METHODS]:
            facts: list[list[Fact]] = [[], []]

            def before(arguments: tuple[Any, ...], method: Operation = method, facts: Any = facts) -> None:
                facts[0] = [] if constructs else self._inspector.revealed_by("_0", arguments[0], method)

            def after(run: Run, method: Operation = method, facts: Any = facts) -> None:
                subject, live = ("result", run.result) if constructs else ("_0", run.arguments[0])
                facts[1] = self._inspector.revealed_by(subject, live, method)

            self._runner.run(case, steps, before_last=before)
            self._runner.run(case, steps, after=after)
            if facts[1] and facts[0] != facts[1]:
                return facts[1]
        return []

    def _files(self) -> dict[str, str]:
        texts = {}
        for name in self._runner.host.copy.changed_files()[:3]:
            with suppress(OSError, UnicodeError):
                if name.isprintable() and os.path.getsize(name) <= MAX_TEXT:
                    texts[name] = Path(name).read_text("utf-8")
        return texts


def _distinct(facts: list[Fact]) -> list[Fact]:
    """Drops repeated facts, and all but one of the `list(...)` views that give the same list."""
    kept: dict[object, Fact] = {}
    for fact in facts:
        if not fact.subject.startswith("list("):
            kept.setdefault(fact.subject, fact)
        elif fact.relation == "==" and not fact.subject.startswith("list(reversed("):
            kept.setdefault(fact.value, fact)
    return list(kept.values())


def _by_identity(arguments: tuple[Any, ...]) -> dict[int, str]:
    known: dict[int, str] = {}
    for place, argument in enumerate(arguments):
        is_named_tuple = issubclass(type(argument), tuple) and hasattr(type(argument), "_fields")
        if not issubclass(type(argument), _IMMUTABLE) and not is_named_tuple:
            known.setdefault(id(argument), f"_{place}")
    return known


def message_pattern(run: Run) -> str:
    """The first line of the error's message, up to anything that varies between runs.

    The wording of Python's own errors changes between releases, so only the module's own is asserted.
    """
    message = _message(run) if run.deliberate else ""
    line = re.split(r"\n| at 0x|<[\w.]+ object|[{]|(?<!\w)(?:/[^/]+/|[A-Z]:\\)", message)[0]
    if len(line) > MAX_MESSAGE:
        line = line[:MAX_MESSAGE].rpartition(" ")[0] or line[:MAX_MESSAGE]
    escaped = re.sub(r"([.^$*+?{}\[\]\\|()])", r"\\\1", line)
    if not line:
        return ""
    return f"^{escaped}$" if line == message else f"^{escaped}"


def _message(run: Run) -> str:
    try:
        return str(run.error)
    except Exception:
        return ""
