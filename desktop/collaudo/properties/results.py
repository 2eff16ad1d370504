"""What checking laws and comparing two functions give back."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from collaudo.base.language import phrase, tr

NO_TIME = phrase("there was no time left to try it")
NEVER_ENDS = phrase("It never ends, or takes far too long.")


class LawStatus(StrEnum):
    HOLDS = "holds"
    FAILS = "fails"
    SKIPPED = "skipped"


class Example(Struct, frozen=True):
    """One input of a law: its arguments as source, and their names. A draw or a step has an empty name."""

    names: tuple[str, ...]
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        pairs = zip(self.names, self.arguments, strict=True)
        return ", ".join(f"{name}={source}" if name else source for name, source in pairs)


class LawVerdict(Struct, frozen=True):
    status: LawStatus
    examples: int = 0
    rejected: int = 0
    """Inputs that were outside the law's domain, and are not counted as examples."""
    sample: tuple[Example, ...] = ()
    shrinking: tuple[Example, ...] = ()
    """From the first failing input to the smallest."""
    message: str = ""

    @property
    def counterexample(self) -> Example | None:
        return self.shrinking[-1] if self.shrinking else None


class Property(Struct, frozen=True):
    name: str
    """The name of its test."""
    law: str
    sentence: str
    functions: tuple[str, ...]
    verdict: LawVerdict
    line: int = 0
    promised: bool = False
    kills: int | None = None
    """How many mutants it kills, where that was measured."""


class Omission(Struct, frozen=True):
    name: str
    reason: str


class LawReport(Struct, frozen=True):
    properties: tuple[Property, ...]
    source: str
    """The Hypothesis file."""
    skipped: tuple[Omission, ...] = ()

    @property
    def failures(self) -> list[Property]:
        return [one for one in self.properties if one.verdict.status is LawStatus.FAILS]


class Side(Struct, frozen=True):
    """One of two functions to compare. A method is named `Class.method`."""

    path: Path
    name: str


class Conduct(Struct, frozen=True):
    """What a call did: its result as source, or a sentence that is translated when it is shown."""

    value: str = ""
    sentence: str = ""
    detail: str = ""

    def __str__(self) -> str:
        return tr(self.sentence, value=self.value, detail=self.detail) if self.sentence else self.value


DOES_NOT_FINISH = Conduct(sentence=phrase("does not finish"))


class Difference(Struct, frozen=True):
    setup: str
    """The imports and statements that the arguments need."""
    arguments: tuple[str, ...]
    left: Conduct
    right: Conduct


class Comparison(Struct, frozen=True):
    trials: int
    returned: int
    """On how many of the trials the reference returned."""
    difference: Difference | None = None
