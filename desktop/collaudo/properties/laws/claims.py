"""A law, stated for particular functions, as the source of one Hypothesis test."""

from msgspec import Struct

from collaudo.generate.messages import Imports
from collaudo.properties.results import Verdict


class Claim(Struct, frozen=True):
    name: str
    formula: str
    sentence: str
    """Untranslated, with `fields` to fill in."""
    fields: dict[str, str]
    functions: tuple[str, ...]
    given: dict[str, str]
    """The source of each variable's strategy."""
    body: tuple[str, ...]
    promised: bool
    slight: bool


class Finding(Struct, frozen=True):
    """A claim that was tried, with all that its test needs."""

    claim: Claim
    verdict: Verdict
    imports: Imports
    helpers: tuple[str, ...]
    example: str = ""
    """The arguments of `@example` for its counterexample, if that can be written down."""
    hangs: bool = False
