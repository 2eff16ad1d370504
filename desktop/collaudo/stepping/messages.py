"""What a child is asked to record."""

from msgspec import Struct

from collaudo.measure.messages import Suite
from collaudo.stepping.recording import StepPlan

WORKER = "collaudo.stepping.worker"


class RecordTest(Struct, frozen=True):
    suite: Suite
    name: str
    after_others: bool
    """Whether the tests above it run first, as they do in a run of the whole file."""
    plan: StepPlan
    seconds: float


class RecordSnippet(Struct, frozen=True):
    path: str
    """Of the module."""
    source: str
    snippet: str
    plan: StepPlan
    seconds: float
