"""Follows one run of a Hypothesis test: its examples, a sample of them, and each step of the shrinking."""

import re
from typing import Any, TypeVar

from collaudo.adapters.hypothesis_internals import ObservedExample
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

    def add(self, example: ObservedExample) -> None:
        is_shrinking = bool(self._steps)
        if example.is_final:
            self._steps.append(example.text)
        elif example.status == "failed":
            if not is_shrinking:
                self.examples += 1
            if not is_shrinking or example.complexity < self._smallest:
                self._smallest = example.complexity
                self._steps.append(example.text)
        elif is_shrinking:
            return
        elif example.status == "gave_up":
            if example.is_rejected:
                self._rejected += 1
        else:
            self.examples += 1
            self._sample.append(example.text)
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
