"""What passes between `compare` and its child."""

from msgspec import Struct

from collaudo.properties.results import Comparison, Difference


class Compare(Struct, frozen=True):
    left: tuple[str, str]
    right: tuple[str, str]
    """A file and a function."""
    seconds: float
    seed: int = 0
    careful: bool = False
    """Whether to say what the candidate is about to be given, after it has brought a child down."""


class Searched(Struct, frozen=True):
    """All that is known so far, which stands if the child dies."""

    comparison: Comparison
    attempt: Difference | None = None
    """What the candidate is being given, with what the reference made of it."""
    is_small: bool = False
