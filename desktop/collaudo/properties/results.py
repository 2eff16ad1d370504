"""What checking laws and comparing two functions give back."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from collaudo.base.language import phrase, tr

NO_TIME = phrase("there was no time left to try it")
OPEN_QUESTION = "Open question"
"""How the reason begins for which the test of a question is skipped."""
NEVER_ENDS = phrase("It never ends, or takes far too long.")


class LawStatus(StrEnum):
    HOLDS = "holds"
    QUESTION = "question"
    FAILS = "fails"
    SKIPPED = "skipped"


URGENCY = [LawStatus.FAILS, LawStatus.QUESTION, LawStatus.HOLDS]


class Words(Struct, frozen=True):
    """A sentence from a child process, which is translated when it is shown."""

    template: str
    fields: dict[str, str] = {}
    label: str = ""
    """The variable that it is about, which is written in front of it."""

    def __str__(self) -> str:
        text = tr(self.template, **self.fields)
        return f"{self.label}: {text}" if self.label else text


class LawAnswer(Struct, frozen=True):
    """What the user said about the exception to a law."""

    is_bug: bool
    condition: str = ""
    """For an exception that is meant: a Python expression that is true where the law applies."""


class LawQuestion(Struct, frozen=True):
    key: str
    """The answer is kept under this."""
    words: Words
    condition: str = ""
    """What the law is limited to if the exception is meant. Empty if no condition would make it true."""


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
    domain: str = ""
    tried: str = ""
    """How large the inputs were, and which lines none of them reached."""
    question: LawQuestion | None = None
    answer: LawAnswer | None = None
    replay: str = ""
    """A script that runs the law on its counterexample."""


class Omission(Struct, frozen=True):
    name: str
    reason: str


class LawReport(Struct, frozen=True):
    properties: tuple[Property, ...]
    source: str
    """The Hypothesis file."""
    skipped: tuple[Omission, ...] = ()
    has_answers: bool = False
    """Whether the user has answered any question about the module."""

    @property
    def failures(self) -> list[Property]:
        return [one for one in self.properties if one.verdict.status is LawStatus.FAILS]

    @property
    def questions(self) -> list[Property]:
        return [one for one in self.properties if one.verdict.status is LawStatus.QUESTION]


class Side(Struct, frozen=True):
    """One of two functions to compare. A method is named `Class.method`."""

    path: Path
    name: str
    text: str | None = None
    """What stands in for the file's content, such as a version that was typed."""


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
    conditions: tuple[Words, ...] = ()
    """What the reference states about its input. Nothing else was tried."""
