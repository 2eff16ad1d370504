"""What the drafting process is asked, and what it answers."""

from msgspec import Struct

from collaudo.exam.outline import Language
from collaudo.measure.messages import PlacedMutant


class DraftRequest(Struct, frozen=True):
    path: str
    language: Language
    mutants: list[PlacedMutant]
    conditions: dict[str, list[str]]
    """The teacher's, by function or `Class.method`. They replace those that would be inferred."""


class DialogueRequest(Struct, frozen=True):
    path: str
    source: str
    language: Language
    names: list[str]
    """Of the functions that call `input()`, or of the program."""
    is_program: bool
    mutants: list[str]


class DraftedCase(Struct, frozen=True):
    given: str
    expected: str
    """Both as they stand in `test.dsl`."""
    is_example: bool = False


class AllowedInputs(Struct, frozen=True):
    name: str
    parameters: str
    conditions: list[str]


class DraftedTask(Struct, frozen=True, tag=True):
    name: str
    cases: list[DraftedCase] = []
    inputs: list[AllowedInputs] = []
    is_scripted: bool = False
    """Its cases are lines of Python, which a wrapper runs."""
    attributes: list[str] = []
    """Those that the cases read, which students must therefore be told of."""
    imports: list[tuple[str, str]] = []
    reason: str = ""
    """Why it has no cases."""
    is_program: bool = False


class DraftSummary(Struct, frozen=True, tag=True):
    """The last message."""

    given_types: list[str]
    helpers: list[str]
    used_files: list[str]
    wrong_examples: list[str]
    """Doctests and assertions that the model does not meet."""
