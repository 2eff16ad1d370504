"""A recorded run as plain data, and the limits on what it holds."""

import enum

from msgspec import Struct

from collaudo.base.causes import Cause

KEPT_AT_EACH_END = 1_000
"""A run of up to twice as many steps is kept whole."""
MOST_STEPS = 10_000_000
MOST_STEPS_IF_ENDLESS = 100_000
"""For a run that is already known not to end in time."""

Shown = str | int
"""A value: either its text, such as `'abc'`, or the number of an object in `RecordedRun.objects`."""


class ObjectState(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """What one object held at one step. The variables of a call or a module are such an object too."""

    name: str = ""
    """Of its class. Empty for a plain list, tuple, set or dict."""
    fields: dict[str, Shown] = {}
    brackets: str = ""
    """Those of a collection, such as `[]`."""
    items: list[Shown] = []
    keys: list[Shown] = []
    """For a dict, one for each item."""
    size: int = 0
    """How many items it really has."""
    text: str = ""
    """For an object that is shown whole, such as an array of numpy's."""


class StepKind(enum.IntEnum):
    LINE = 0  # the line is about to run
    CALL = 1
    RETURN = 2
    YIELD = 3
    RAISE = 4
    END = 5  # of a file


class RecordedCall(Struct, frozen=True, array_like=True, gc=False):
    function: str
    file: str
    variables: int
    """The number of the object that holds them."""
    globals: int
    depth: int
    caller: int | None
    """Its place in `RecordedRun.calls`."""
    caller_line: int


class RecordedStep(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    kind: StepKind
    call: int
    """Its place in `RecordedRun.calls`."""
    line: int
    value: Shown = ""
    """What is returned or yielded, or the text of the exception."""
    printed: str = ""
    """Since the step before."""
    left_out: int | None = 0
    """How many steps just before this one were not kept. None if they were not counted either."""


class RecordedRun(Struct, frozen=True, tag=True):
    steps: list[RecordedStep]
    calls: list[RecordedCall]
    objects: dict[int, list[tuple[int, ObjectState | None]]]
    """Each state of each object, with the step at which it begins. With None, the object goes out of view."""
    sources: dict[str, str]
    """The text of each file that a call names."""
    count: int
    """How many steps the run took, kept or not."""
    has_end: bool
    """False if the last steps were not kept."""
    printed_last: str = ""
    """After the last step."""
    breakpoints: list[int] = []
    failure: int | None = None
    """The step at which the run went wrong."""
    verdict: str = ""
    """What went wrong there."""
    stopped: Cause | None = None
    """The limit that ended the run. TIME also stands for the limit on steps."""


class StepPlan(Struct, frozen=True):
    """Which steps to keep: the `first` so many, and the last before step number `end`."""

    first: int = 2 * KEPT_AT_EACH_END
    end: int | None = MOST_STEPS
    """With None, the steps after the first are not even counted, so that the code runs at full speed."""
    limit: int = MOST_STEPS
    """The run is stopped at this step."""
