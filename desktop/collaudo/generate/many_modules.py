"""Generates tests for several modules, two at a time, and shares the time by what is left to find in each."""

import os
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.generate.gap_filling import Missed, fill_gaps
from collaudo.generate.generator import DEFAULT_SECONDS, Generation, Options, generate
from collaudo.measure.instrument import instrument
from collaudo.measure.project.layout import list_project
from collaudo.sandbox import thread_pool
from collaudo.search.targets import targets

LANES = 2
CHECKING_SECONDS = 1.0  # what a module takes besides its search: importing it, and replaying its tests
MIN_SECONDS = 0.5


def modules_in(folder: Path) -> list[Path]:
    """The files that `collaudo measure` counts as the folder's source, but for programs and build scripts."""
    top = folder.resolve()
    sources = [path for path in list_project(top).sources if path.name not in ("setup.py", "__main__.py")]
    return [folder / path.relative_to(top) for path in sources]


def left_to_find(module: Path, missed: Missed | None) -> int:
    """The lines and mutants that are missed or, without tests to go by, all the blocks and branches."""
    if missed:
        return len(missed.lines) + len(missed.mutants)
    plan = instrument(read_source(module), str(module.absolute()))[0]
    return len(plan.regions) + len(plan.branches)


class Schedule:
    """Hands out the modules, the smallest first, so that the time they leave over goes to the large ones."""

    def __init__(self, weights: Mapping[Path, int], seconds: float, lanes: int, now: float) -> None:
        self._waiting = sorted(weights.items(), key=lambda pair: -pair[1])
        self._deadline, self._lanes = now + seconds, lanes

    def take(self, now: float) -> tuple[Path, float] | None:
        """The next module, and the seconds for its search. None when there are no more."""
        if not self._waiting:
            return None
        left = self._deadline - now
        for_searching = self._lanes * left - CHECKING_SECONDS * len(self._waiting)
        total = sum(weight for _, weight in self._waiting)
        module, weight = self._waiting.pop()
        # The largest module has to start in time too, and can use only one lane.
        others = left / 2 if len(self._waiting) >= self._lanes else left
        return module, max(MIN_SECONDS, min(for_searching * weight / total, others - CHECKING_SECONDS))


def generate_each(
    modules: Sequence[Path],
    options: Options,
    finished: Callable[[Path, Generation | CollaudoError, int], None],
    *,
    missed: Mapping[Path, Missed] | None = None,
    stop: threading.Event | None = None,
) -> None:
    """Calls `finished` with each module, its result and how many are left, one call at a time.

    `options.seconds` is for all the modules together, and `options.executions` for each. With `missed`,
    only gaps are filled. Modules in which nothing is left to find are passed over, and so is the rest after
    `stop`.
    """
    weights, lock = {}, threading.Lock()
    for module in modules if missed is None else missed:
        try:
            if targets(module) and (weight := left_to_find(module, missed[module] if missed else None)):
                weights[module] = weight
        except CollaudoError as error:
            finished(module, error, len(modules))
    lanes = max(1, min(LANES, os.cpu_count() or 1, len(weights)))
    seconds = options.seconds or (DEFAULT_SECONDS + CHECKING_SECONDS) * len(weights) / lanes
    schedule = Schedule(weights, seconds, lanes, time.monotonic())
    is_timed = options.seconds is not None or options.executions is None

    def work() -> None:
        while not (stop and stop.is_set()):
            with lock:
                if not (taken := schedule.take(time.monotonic())):
                    return
            module = taken[0]
            own = replace(options, seconds=taken[1] if is_timed else None, cores=LANES // lanes)
            result: Generation | CollaudoError
            try:
                result = (
                    fill_gaps(module, missed[module], own, stop=stop)
                    if missed
                    else generate(module, own, stop=stop)
                )
            except CollaudoError as error:
                result = error
            with lock:
                del weights[module]
                finished(module, result, len(weights))

    with thread_pool(lanes) as threads:
        for lane in [threads.submit(work) for _ in range(lanes)]:
            lane.result()
