"""Gets a recording from a child, and runs the code a second time if that is needed to keep its end.

Reading every variable at every step would make a long run take minutes. So the first pass reads the start
and only counts the rest, and a second pass, which knows where the end is, reads that too.
"""

from collections.abc import Callable

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.sandbox import Cause
from collaudo.stepping.recording import (
    KEPT_AT_EACH_END,
    MOST_STEPS,
    MOST_STEPS_IF_ENDLESS,
    RecordedRun,
    StepPlan,
)

SECONDS = 15
"""For one pass. Code that is being followed runs several times slower than usual."""
SECONDS_IF_ENDLESS = 0.5


def record_in_passes(run: Callable[[StepPlan], RecordedRun], *, is_endless: bool = False) -> RecordedRun:
    """`run` starts a new child each time. `is_endless` says that the code is known not to end in time."""
    limit = MOST_STEPS_IF_ENDLESS if is_endless else MOST_STEPS
    recording = run(StepPlan(end=limit, limit=limit))
    if (
        not recording.has_end
        and recording.count > 2 * KEPT_AT_EACH_END
        and recording.stopped is not Cause.TIME
    ):
        end = recording.count
        if recording.stopped:
            # It printed too much. Stop a little earlier this time, since fewer steps take the output away.
            end = limit = end - KEPT_AT_EACH_END
        again = run(StepPlan(KEPT_AT_EACH_END, end, limit))
        recording = replace(again, stopped=recording.stopped or again.stopped)
    if not recording.steps:
        raise CollaudoError(
            f"{tr('None of your code ran, so there are no steps to show.')}\n{recording.verdict}".strip()
        )
    return recording
