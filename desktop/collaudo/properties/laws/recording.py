"""Follows one run of a Hypothesis test: its examples, a sample of them, and each step of the shrinking."""

import re
from typing import Any, TypeVar

from hypothesis.internal.observability import TestCaseObservation

from collaudo.properties.laws.internals import complexity
from collaudo.properties.results import Example, LawStatus, LawVerdict

T = TypeVar("T")

SAMPLE_SIZE = 20
MAX_STEPS = 200
MAX_SOURCE = 10_000


class Recording:
    def __init__(self) -> None:
        self.examples = 0
        self._rejected = 0
        self._sample: list[str] = []
        self._steps: list[str] = []
        self._smallest: Any = None

    def add(self, observation: TestCaseObservation) -> None:
        text = observation.representation
        if observation.how_generated == "minimal failing test case":
            self._steps.append(text)
        elif observation.status == "failed":
            self.examples += not self._steps
            if (size := complexity(observation)) != self._smallest and (
                not self._steps or size < self._smallest
            ):
                self._smallest = size
                self._steps.append(text)
        elif self._steps:
            return
        elif observation.status == "gave_up":
            self._rejected += bool(re.search("assume|reject|filter", observation.status_reason))
        else:
            self.examples += 1
            self._sample.append(text)
            if len(self._sample) > 50 * SAMPLE_SIZE:
                self._sample = self._sample[::2]

    def verdict(self, status: LawStatus, message: str) -> LawVerdict:
        sample = tuple(map(_example, spread(list(dict.fromkeys(self._sample)), SAMPLE_SIZE)))
        steps = distinct_steps(list(map(_example, self._steps))) if status is LawStatus.FAILS else ()
        return LawVerdict(status, self.examples, self._rejected, sample, steps, message)


def spread(items: list[T], count: int) -> list[T]:
    """At most so many, evenly spaced, with the first and the last."""
    if len(items) <= count:
        return items
    return [items[round(at * (len(items) - 1) / (count - 1))] for at in range(count)]


def distinct_steps(steps: list[Example]) -> tuple[Example, ...]:
    """Simpler choices can make the same value, which is no step to a reader."""
    return tuple(
        spread([step for at, step in enumerate(steps) if not at or step != steps[at - 1]], MAX_STEPS)
    )


def _example(text: str) -> Example:
    """Hypothesis prints a call, an argument to a line, and then draws; or a state machine's steps."""
    names, sources = [], []
    if call := re.match(r"\w+\(\n(.*?)\n\)(?:\n|$)", text, re.DOTALL):
        _, *pieces = re.split(r"^    (\w+)=", call[1], flags=re.MULTILINE)
        for name, source in zip(pieces[::2], pieces[1::2], strict=True):
            source = re.sub(r",?\n\s*(?=[])}])|(?<=[([{])\n\s*", "", source.rstrip().removesuffix(","))
            if name != "self" and source != "data(...)":
                names.append(name)
                sources.append(re.sub(r"\n\s*", " ", source))
        text = text[call.end() :]
    for line in re.split(r"\n(?!\s)", text):
        if line and line != "state.teardown()":
            names.append("")
            sources.append(re.sub(r"\n\s*", " ", re.sub(r"^Draw \d+( \(.*?\))?: ", "", line)))
    return Example(tuple(names), tuple(source[:MAX_SOURCE] for source in sources))
