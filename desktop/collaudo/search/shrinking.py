"""Shrinks a case: makes it as simple as it can be while a condition still holds."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, TypeVar

from collaudo.search.cases import (
    OMITTED,
    Call,
    Case,
    Container,
    Input,
    Reference,
    Snippet,
    fits,
    in_order,
    is_well_typed,
    narrowed,
    put,
    replaced,
    shapes_inside,
    walk,
    with_items,
)
from collaudo.search.inputs.editing import edited, slots
from collaudo.search.inputs.samples import READABLE, texts_for
from collaudo.search.shapes import COLLECTIONS, Shape

S = TypeVar("S", bound=Sequence[Any])
Accepts = Callable[[Any], bool]

MAX_ROUNDS = 4
SMALL = 20

_PLAIN_VALUES = {"int": (1, 0), "float": (1.0, 0.0), "str": ("a",)}


def shrink(case: Case, interesting: Accepts, attempts: int = 2000, gentle: bool = False) -> Case:
    """The simplest variant found for which `interesting` holds, within so many attempts.

    If `f([7, 30, -4])` fails for any negative number, this gives `f([-1])`. A `gentle` shrink leaves small
    numbers and real words alone, since they make a clearer test than 0 and "" do.
    """
    shrinker = _Shrinker(case, interesting, attempts, gentle)
    with suppress(_OutOfAttempts):
        for _ in range(2 if gentle else MAX_ROUNDS):
            before = shrinker.best
            shrinker.round()
            if shrinker.best is before:
                break
    return shrinker.best


def with_plain_values(case: Case, interesting: Accepts) -> Case:
    """The case with a number or a text in place of each object that is only there to fill a place."""
    for path in [slot.path for slot in slots(case) if type(slot.node) in (Call, Snippet)]:
        if any(slot.path == path for slot in slots(case)):  # or else it was inside one that has gone
            case = next(filter(interesting, _plainer(case, path)), case)
    return case


def _plainer(case: Case, path: tuple[int, ...]) -> Iterator[Case]:
    """Variants with a scalar at that slot, which are as well typed as the case is."""
    if not is_well_typed(case):
        yield edited(case, path, 1)
        return
    holder = reduce(lambda node, at: node.items[at], path[1:-1], case[path[0]])
    for guess in holder.operation.parameters[path[-1]].guesses if type(holder) is Call else ():
        for value in _PLAIN_VALUES.get(guess.shape.kind, ()) if guess.accepted else ():
            yield edited(case, path, value, guess)


class _OutOfAttempts(Exception):
    pass


@dataclass
class _Shrinker:
    """Each method takes a node and `accepts`, which tries a replacement, and gives the simplest accepted."""

    best: Case
    interesting: Accepts
    attempts: int
    gentle: bool

    def round(self) -> None:
        without_parts(self.best[:-1], lambda steps: self.accepts((*steps, self.best[-1])))
        # A step may be there only for an object that is made inside it.
        for at, step in enumerate(self.best[:-1]):
            for item in step.items:
                if type(item) is Call and self.accepts(put(self.best, at, item)):
                    break
        for at in reversed(range(len(self.best))):
            self.call(self.best[at], lambda step, at=at: self.accepts(put(self.best, at, step)))  # type: ignore[misc]
        self.equal_values()

    def equal_values(self) -> None:
        """Shrinks all copies of a value at once, for when what matters is that they are equal."""
        scalars = Counter((type(node), node) for node in walk(self.best) if type(node) in (int, float, str))
        for (kind, old), times in scalars.items():
            if times > 1:
                swap = partial(replaced, self.best, old)
                self.value(old, Shape(kind.__name__), lambda new, swap=swap: self.accepts(swap(new)))  # type: ignore[misc]

    def accepts(self, case: Case) -> bool:
        self.attempts -= 1
        if self.attempts < 0:
            raise _OutOfAttempts
        if accepted := self.interesting(case):
            self.best = case
        return accepted

    def value(self, node: Input, declared: Shape, accepts: Accepts) -> Input:
        shape = narrowed(node, declared)
        if not shape or shape.kind == "choice":
            return node
        if isinstance(node, Container | Call):
            for simpler in _replacements(node, declared):
                if accepts(simpler):
                    return self.value(simpler, declared, accepts)
            return (
                self.call(node, accepts) if isinstance(node, Call) else self.container(node, shape, accepts)
            )
        if isinstance(node, Reference):
            return Reference(node.cls) if node.index and accepts(Reference(node.cls)) else node
        if isinstance(node, str | bytes):
            return self.text(node, shape, accepts)
        if type(node) in (int, float):
            return self.number(node, accepts)
        return node

    def call(self, call: Call, accepts: Accepts) -> Call:
        for at, parameter in enumerate(call.operation.parameters):
            if parameter.optional and call.items[at] is not OMITTED:
                shorter = with_items(call, put(call.items, at, OMITTED))
                call = shorter if accepts(shorter) else call
        shrunk: Call = self.each(call, Shape("object"), accepts)
        return shrunk

    def container(self, container: Container, shape: Shape, accepts: Accepts) -> Input:
        if shape.kind in COLLECTIONS or shape.kind == "dict":
            for at in reversed(range(len(container.items))):
                if (smaller := _without_row_and_column(container, at)) and accepts(smaller):
                    container = smaller
            kind = container.kind
            container = Container(
                kind, without_parts(container.items, lambda items: accepts(Container(kind, items)))
            )
        if shape.ordered:
            return self.each(container, shape, lambda new: new.items == in_order(new.items) and accepts(new))
        return self.each(container, shape, accepts)

    def each(self, node: Container | Call, shape: Shape, accepts: Accepts) -> Input:
        items = list(node.items)
        for at, inner in enumerate(shapes_inside(node, shape)):

            def accepts_item(item: Input, at: int = at) -> bool:
                return accepts(with_items(node, put(tuple(items), at, item)))

            items[at] = self.value(items[at], inner, accepts_item)
        return with_items(node, tuple(items))

    def number(self, number: Any, accepts: Accepts) -> Any:
        """Tries the simplest numbers, then fewer decimals, then no sign, then a binary search towards 0."""
        kind = type(number)
        if self.gentle and 0 <= number <= SMALL and number == round(number, 2):
            return number
        for simple in (1, 2, 10, 0, -1, 100) if self.gentle else (0, 1, 2, -1):
            if number == simple or accepts(kind(simple)):
                return kind(simple)
        if not math.isfinite(number if kind is float else 0):
            return number
        if kind is float:
            rounder = (round(number, digits) for digits in (0, 1, 2, 4))
            number = next((one for one in rounder if one == number or accepts(one)), number)
        if number < 0 and accepts(-number):
            number = -number
        if number == int(number) and not (self.gentle and abs(number) <= 5 * SMALL):
            failing, passing = 0, int(number)
            while abs(passing - failing) > 1:
                middle = (passing + failing) // 2
                failing, passing = (failing, middle) if accepts(kind(middle)) else (middle, passing)
            number = kind(passing)
        return number

    def text(self, text: Any, shape: Shape, accepts: Accepts) -> Any:
        if self.gentle and isinstance(text, str):
            if text in READABLE and 0 < len(text) < 8:
                return text
            usual = texts_for(shape.label)[0]
            if not (len(text) == 1 and text.isalnum()) and text not in shape.hints and accepts(usual):
                return usual
        text = without_parts(text, lambda part: (bool(part) or not self.gentle) and accepts(part))
        for at in range(len(text) if isinstance(text, str) else 0):
            if text[at] != "a" and not (self.gentle and text[at].isascii() and text[at].isalnum()):
                plainer = f"{text[:at]}a{text[at + 1 :]}"
                text = plainer if accepts(plainer) else text
        return text


def without_parts(parts: S, accepts: Accepts) -> S:
    """Removes as many parts as `accepts` allows: all at once, then halves, and so on down to single ones."""
    rest: Any = parts
    width = len(parts)
    while width:
        start = len(rest) - width
        while start > -width:
            shorter = rest[: max(start, 0)] + rest[start + width :]
            if len(shorter) < len(rest) and accepts(shorter):
                rest = shorter
            start -= width
        width = min(width // 2, len(rest))
    shortest: S = rest
    return shortest


def _without_row_and_column(container: Container, at: int) -> Container | None:
    """A square matrix without row and column `at`, so still square. None for anything else."""
    rows = container.items
    if len(rows) < 2 or at >= len(rows):
        return None
    if not all(
        isinstance(row, Container) and row.kind == "list" and len(row.items) == len(rows) for row in rows
    ):
        return None
    rows = rows[:at] + rows[at + 1 :]
    return Container(
        container.kind, tuple(Container("list", row.items[:at] + row.items[at + 1 :]) for row in rows)
    )


def _replacements(node: Container | Call, declared: Shape) -> Iterator[Input]:
    """Simpler inputs to try in a node's place: None if allowed, and its subtrees of the same kind."""
    if fits(None, declared):
        yield None
    for item in node.items:
        same_class = isinstance(item, Call) and isinstance(node, Call) and item.operation is node.operation
        if same_class or (
            isinstance(item, Container) and isinstance(node, Container) and item.keys == node.keys != ()
        ):
            yield item
