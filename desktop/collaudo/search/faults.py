"""Picks the crashes and hangs to report as possible bugs, each with a shrunk input."""

from collections.abc import Callable, Iterator

from collaudo.hosting.interrupts import Overdue
from collaudo.search.cases import Case, Reference, size, walk
from collaudo.search.errors import Ending
from collaudo.search.execution import Run
from collaudo.search.explorer import Explorer
from collaudo.search.shrinking import shrink

PATIENT_STEPS = 100_000


def possible_bugs(explorer: Explorer, has_time: Callable[[], bool]) -> Iterator[Run]:
    """One run for each place that crashes, and for each hang that remains when its input is tiny."""
    runner, places = explorer.runner, set()
    for fault in sorted(explorer.archive.faults.values(), key=lambda run: size(run.case)):

        def recurs(case: Case, fault: Run = fault) -> bool:
            if not has_time():
                return False
            run = runner.run(case)
            alike = run.ending is Ending.RAN_AWAY or _place(run) == _place(fault)
            return alike and run.ending is fault.ending and len(run.case) == len(case)

        if _place(fault) in places or not explorer.is_target(fault.case):
            continue
        places.add(_place(fault))
        if fault.ending is not Ending.RAN_AWAY:
            if (run := runner.run(shrink(fault.case, recurs, 300))).error:
                yield run
        elif isinstance(fault.error, Overdue | MemoryError):
            if is_tiny(fault.case):
                yield fault  # each further try would cost a wait to be interrupted
        elif has_time() and is_tiny(case := shrink(fault.case, recurs, 40)):
            run = runner.run(case, PATIENT_STEPS)
            if run.ending is Ending.RAN_AWAY:
                yield run


def _place(run: Run) -> object:
    return type(run.error), run.line


def is_tiny(case: Case) -> bool:
    """Whether the input is so small that even an exponential algorithm would have ended on it."""
    if any(Reference in map(type, walk(call.items[1:])) for call in case):
        return False  # it may hold itself
    numbers = [abs(node) for node in walk(case) if type(node) in (int, float)]
    return size(case) < 70 + 14 * len(case) and sum(number for number in numbers if number > 2) <= 5
