"""The records that a profile holds: matches, badges, reports, drafts. Times are seconds since 1970.

Every record has an identity that is the same on every PC, and totals such as XP are never stored, so two
copies of a profile can be merged without losing or doubling anything.
"""

import os
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from collaudo.store.badges import BadgeKind as BadgeKind

DUMP_VERSION = 2

# The bounds matter when a dump is decoded: it may come from anywhere.
Time = Annotated[float, Meta(ge=0, le=4e9)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Marks = Annotated[float, Meta(ge=-1e9, le=1e9)]
StarsWon = tuple[tuple[str, Annotated[int, Meta(ge=1, le=3)]], ...]
"""Robots by name, each with the stars won against it."""


def _new_id() -> str:
    return os.urandom(16).hex()


class Mode(StrEnum):
    MATCH = "match"
    FIRST = "first"
    TRAINING = "training"
    LADDER = "ladder"
    HUNT = "hunt"


class MatchOutcome(StrEnum):
    OPEN = "open"
    WON = "won"
    CLOSED = "closed"
    EXPIRED = "expired"
    ELSEWHERE = "elsewhere"  # still open on the PC that it was exported from


class EventKind(StrEnum):
    TEST_PASSED = "test_passed"
    EXCEPTION_TESTED = "exception_tested"
    BOUNDARY_KILLED = "boundary_killed"
    MUTANT_KILLED = "mutant_killed"
    BUG_CAUGHT = "bug_caught"
    FULL_COVERAGE = "full_coverage"
    PARAMETRIZED = "parametrized"
    FIXTURE_WRITTEN = "fixture_written"
    PROPERTY_WRITTEN = "property_written"
    COUNTEREXAMPLE_FOUND = "counterexample_found"
    LESSON_DONE = "lesson_done"  # its subject is the lesson's folder name
    CALL_SHOWN = "call_shown"  # its subject is the class's name, a colon, and the call that a hint showed


class _Record(Struct, frozen=True):
    def __post_init__(self) -> None:
        """Other threads get a turn only while Python code runs. Without this method, reading a large
        profile would be one long call into msgspec, and the window would stand still meanwhile."""


class Match(_Record, frozen=True, kw_only=True, gc=False):
    """One game, in any mode. The player's figures are those of the best GIOCA."""

    id: str = field(default_factory=_new_id)
    mode: Mode = Mode.MATCH
    class_name: str
    robot: str = ""
    module: str = ""  # the path of the module under test
    digest: str = ""  # of that module's source
    opened: Time
    deadline: Time | None = None
    ended: Time | None = None
    outcome: MatchOutcome = MatchOutcome.OPEN
    xp: Annotated[int, Meta(ge=-1, le=1)] = 0
    plays: Count = 0
    hints: Count = 0
    passed: Count = 0
    instructions: Count = 0
    robot_instructions: Count = 0
    total_instructions: Count = 0
    weak_mutants: Count = 0
    robot_weak_mutants: Count = 0
    total_weak_mutants: Count = 0
    bugs: Count = 0
    robot_bugs: Count = 0
    stars: StarsWon | None = None  # None in a game from before there were stars; read it by `stars_won`
    revision: Count = 0  # only the PC that opened a match changes it, so the higher revision is the newer


class Work(_Record, frozen=True, kw_only=True):
    """The tests written in a match. They are kept apart from it so that a long history is quick to list."""

    id: str
    tests: str = ""
    best_tests: str = ""
    star_tests: str = ""  # those that earned the stars, which need not be those that covered most
    curve: tuple[tuple[Time, Count], ...] = ()  # each GIOCA: seconds into the match, instructions covered


class Badge(_Record, frozen=True):
    kind: BadgeKind
    class_name: str
    robot: str
    time: Time


class ProgressEvent(_Record, frozen=True):
    """Something that achievements count, once for each subject: a passing test, say, or a killed mutant."""

    kind: EventKind
    subject: str
    time: Time


class ExamReport(_Record, frozen=True, kw_only=True):
    """One attempt at an exam set."""

    id: str = field(default_factory=_new_id)
    exam_set: str
    time: Time
    score: Marks
    max_score: Marks
    text: str


class Draft(_Record, frozen=True):
    name: str
    text: str
    time: Time


class Dump(Struct, frozen=True, kw_only=True):
    """A whole profile, as it is exported."""

    version: int = DUMP_VERSION
    name: str
    matches: list[Match] = []
    works: list[Work] = []
    badges: list[Badge] = []
    feats: list[ProgressEvent] = []  # the name is the key in exported files
    reports: list[ExamReport] = []
    drafts: Annotated[list[Draft], Meta(max_length=10_000)] = []  # each may become a file
