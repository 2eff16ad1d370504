"""Generates single tests for the game's hints: one that reaches a goal, or one that kills a mutant."""

import threading
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.errors import Stopped
from collaudo.base.files import full_path
from collaudo.generate import children
from collaudo.generate.messages import FoundTests, SearchRequest
from collaudo.generate.suite import GeneratedSuite
from collaudo.measure.mutants import placed_mutants_of
from collaudo.measure.results import Mutant
from collaudo.search.targets import chosen

THOROUGH = 400


class KillingTests(Struct, frozen=True):
    """A mutant that is neither killed nor alike was not reached, or was tried too seldom to say."""

    killers: dict[Mutant, str]
    """Each is a pytest file of one test."""
    alike: frozenset[Mutant]
    """Hundreds of inputs that run their line could not tell them from the original."""


def reaching(
    module: Path, goal: int, *, seconds: float = 5, stop: threading.Event | None = None
) -> str | None:
    """A pytest file of one small test that hits the goal, or None if none was found in time."""
    suite, _ = _search("reach", module, replace(_request(module, seconds), goal=goal), stop)
    return suite.source() if suite.tests else None


def killing(
    module: Path, mutants: Sequence[Mutant], *, seconds: float = 5, stop: threading.Event | None = None
) -> KillingTests:
    """Looks for a test for each mutant that passes on the module and fails on the mutant."""
    wanted = set(mutants)
    trials = [trial for trial in placed_mutants_of(module, stop=stop) if trial.patch.mutant in wanted]
    suite, found = _search("kill", module, replace(_request(module, seconds), mutants=trials), stop)
    return KillingTests(
        {
            trials[number].patch.mutant: replace(suite, tests=[test]).source()
            for test in suite.tests
            for number in test.kills
        },
        frozenset(
            trials[number].patch.mutant for number, tried in found.survivors.items() if tried >= THOROUGH
        ),
    )


def _request(module: Path, seconds: float) -> SearchRequest:
    children.replayers().warm()
    return SearchRequest(str(full_path(module)), chosen(module, ()), seconds, None)


def _search(
    job: str, module: Path, request: SearchRequest, stop: threading.Event | None
) -> tuple[GeneratedSuite, FoundTests]:
    found = children.search(job, request, stop)
    if stop and stop.is_set():
        raise Stopped
    return children.replayed(full_path(module), found), found
