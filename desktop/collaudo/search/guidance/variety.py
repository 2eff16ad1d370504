"""Picks a few full-sized cases that differ from each other: they catch faults that coverage misses."""

from collections.abc import Hashable, Iterator, Set
from typing import Any

from collaudo.search.cases import Call, Container, in_order, size, walk
from collaudo.search.execution import Run
from collaudo.search.shapes import Operation, Passing

FULL_SIZE = 300
FOR_AN_ALGORITHM = 6


def varied_samples(operation: Operation, samples: list[Run], code: Set[int]) -> list[Run]:
    samples = [run for run in samples if size(run.case) <= FULL_SIZE]
    picked: list[Run] = []
    seen: set[Hashable] = set()
    traits = {id(run): set(_traits(run)) for run in samples}

    def worth(run: Run) -> tuple[float, int, bool]:
        # A list that is in order already would not show that a call sorts it.
        unsorted = any(
            type(node) is Container and node.items != in_order(node.items) for node in run.case[-1].items
        )
        return len(run.hits & code) + 0.4 * len(traits[id(run)] - seen), run.steps, unsorted

    for _ in range(_number_wanted(operation, samples)):
        if samples := [run for run in samples if not traits[id(run)] <= seen]:
            picked.append(best := max(samples, key=worth))
            seen |= traits[id(best)]
    return picked


def result_class(result: Any) -> object:
    """A coarse class of a result. Numbers are negative, zero, up to 1 or more; containers empty or not."""
    if type(result) in (int, float):
        if result > 1:
            return 2
        if result > 0:
            return 1
        return -1 if result < 0 else 0
    return type(result).__name__, type(result) in (bool, str, list, tuple, dict, set) and bool(result)


def is_bulky(result: Any) -> bool:
    """Whether a result is too large for the reader of a test to check."""
    if type(result) is int:
        return result.bit_length() > 64
    if type(result) is str:
        return len(result) > 150
    return type(result) in (list, tuple, set, dict) and len(result) > 30


def _number_wanted(operation: Operation, samples: list[Run]) -> int:
    """How many full-sized cases an operation deserves: most for a function with loops."""
    if any(parameter.passing is Passing.TYPED for parameter in operation.parameters):
        return 0
    nodes = [walk(run.case) for run in samples]
    calls = [sum(type(node) is Call for node in inside) for inside in nodes]
    loops = any(run.steps > 3 * count + 3 for run, count in zip(samples, calls, strict=True))
    if operation.has_receiver or operation.constructs:
        return int(loops) + int(operation.changes)
    if loops:
        return FOR_AN_ALGORITHM
    takes_containers = any(type(node) is Container for inside in nodes for node in inside)
    return 1 if takes_containers else 0


def _traits(run: Run) -> Iterator[Hashable]:
    """Coarse features of a run's input and result. A case is picked only if it has a new one."""
    nodes = walk(run.case)
    numbers = [node for node in nodes if type(node) in (int, float)]
    letters = "".join(node for node in nodes if type(node) is str)
    values = numbers if len(numbers) > len(letters) else list(letters)
    sort = (
        any(number < 0 for number in numbers),
        min(int(4 * len(set(values)) / (len(values) + 1)), 2),
        " " in letters,
    )
    yield sort
    yield sort[:2], run.answer
    yield run.answer, run.steps.bit_length()
