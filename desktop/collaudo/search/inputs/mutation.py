"""Mutates a case: at random, or towards a value that the code compared with."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from collaudo.search.cases import (
    OMITTED,
    Call,
    CannotDraw,
    Case,
    Container,
    Input,
    in_order,
    narrowed,
    put,
    replaced,
    shapes_inside,
    walk,
    with_items,
)
from collaudo.search.inputs.drawing import MAX_DEPTH, Drawer
from collaudo.search.inputs.linking import LINKING
from collaudo.search.shapes import COLLECTIONS, INT, Operation, Shape

MAX_CALLS = 50
MAX_ITEMS = 30
MAX_TEXT = 200
HUGE = 1e30
_MIRROR = str.maketrans("([{<", ")]}>")
_SLOPES = (2, -2, 3, -3, 4, 10, 100, 0.5, 0.1)


class Mutator:
    def __init__(self, drawer: Drawer) -> None:
        self._drawer = drawer
        self._dice = drawer.dice
        self._scalars = drawer.scalars

    def mutate(self, case: Case, followers: Sequence[Operation] = ()) -> Case:
        """The case with a few random changes. It may come to end with one of `followers`."""
        self.reuse_values_of(case)
        for _ in range(self._dice.pick((1, 1, 1, 2, 2, 3, 5))):
            with suppress(CannotDraw):
                if (len(case) > 1 or followers) and self._dice.chance(0.5):
                    case = self._sequence(case, followers)
                else:
                    at = len(case) - 1 if self._dice.chance(0.5) else self._dice.between(0, len(case) - 1)
                    case = put(case, at, self._call(case[at], 0))
        return case

    def substitute(self, case: Case, seen: Any, wanted: Any) -> Case:
        """Changes an input so that a comparison which saw `seen` may see `wanted`.

        If `f(3)` led to `3 == 40`, this likely gives `f(40)`. It gives the same case if no input fits.
        """
        dice, everywhere = self._dice, self._dice.chance(0.3)
        change: tuple[Any, Any] | None = None
        if type(seen) in (int, float) and type(wanted) in (int, float):
            change = self._number_towards(case, seen, wanted)
        elif issubclass(type(seen), str) and issubclass(type(wanted), str):
            change = self._text_towards(case, seen, wanted)
        elif type(seen) is type(wanted) and issubclass(type(seen), bytes | datetime.date):
            change = seen, wanted
        if change is None:
            return case
        return replaced(case, *change, lambda: everywhere or dice.chance(0.6))

    def _number_towards(self, case: Case, seen: float, wanted: float) -> tuple[float, float] | None:
        """One of the case's numbers, and what to put in its place."""
        dice = self._dice
        numbers = _plain_numbers(case)
        if not (numbers and abs(seen) < HUGE and abs(wanted) < HUGE):
            return None
        if seen in numbers and dice.chance(0.8):
            numbers = [node for node in numbers if node == seen]
        elif not dice.chance(0.5):
            numbers = _plain_numbers(case[-1:]) or numbers
        old, gap = dice.pick(numbers), wanted - seen
        # What was compared may be any multiple of the input, or go against it.
        slope = 1 if old == seen else dice.pick((1, -1) if dice.chance(0.65) else _SLOPES)
        new = old + (gap * slope if abs(slope) == 1 else gap / slope) + dice.pick((0, 0, 0, 1, -1))
        return old, round(new, 6) if type(old) is float else round(new)

    def _text_towards(self, case: Case, seen: str, wanted: str) -> tuple[str, str] | None:
        """One of the case's texts that contains `seen`, and the same with `wanted` in that place."""
        texts = [node for node in walk(case) if type(node) is str and seen.lower() in node.lower()]
        if not texts:
            return None
        old = self._dice.pick(texts)
        starts = [at for at in range(len(old) + 1) if old.lower().startswith(seen.lower(), at)]
        start = self._dice.pick(starts or [0])
        return old, (old[:start] + wanted + old[start + len(seen) :])[:MAX_TEXT]

    def reuse_values_of(self, case: Case) -> None:
        """Makes the drawer go on from this case, so that new inputs may reuse its values and objects."""
        self._drawer.begin(case[-1].operation)
        scalars = self._scalars
        for node in walk(case):
            kind = type(node)
            if kind is int or kind is float:
                scalars.numbers.append(node)
            elif kind is str:
                scalars.texts.append(node)
            elif kind is Call:
                for parameter, item in zip(node.operation.parameters, node.items, strict=True):
                    scalars.remember(parameter.name, item)
                if node.operation.makes:
                    self._drawer.made.append(node.operation.makes)
                if node.operation.name == LINKING:
                    self._drawer.linked_class = node.operation.owner
        whole = [number for number in scalars.numbers if type(number) is int]
        if len(whole) > 2 and self._dice.chance(0.6):
            scalars.indices, scalars.low, scalars.high = False, min(whole), max(whole)

    def _sequence(self, case: Case, followers: Sequence[Operation]) -> Case:
        """Removes, repeats, appends or inserts calls."""
        dice = self._dice
        if len(case) == 1:
            return (*case, self._drawer.step(dice.pick(followers)))
        at, roll = dice.between(1, len(case) - 1), dice.random()
        if len(case) >= MAX_CALLS or (roll < 0.15 and at < len(case) - 1):
            return case[: at - 1] + case[at:] if at == len(case) - 1 else case[:at] + case[at + 1 :]
        if roll < 0.25:
            return (*case[:at], *[case[at]] * dice.between(1, 3), *case[at:])
        if roll < 0.4:
            return (*case, self._drawer.step(case[-1].operation))
        if roll < 0.65 and followers:
            kept = case[:-1] if dice.chance(0.3) else case
            return (*kept, self._drawer.step(dice.pick(followers)))
        if case[-1].operation in self._drawer.stateful and dice.chance(0.5):
            return (*case[:at], self._drawer.step(dice.pick(self._drawer.stateful)), *case[at:])
        owner = dice.pick(case).operation.makes
        methods = self._drawer.catalog.methods(owner) if owner else []
        if not methods:
            return case
        method = dice.pick([one for one in methods if one.changes] or methods)
        added = [self._drawer.step(method) for _ in range(dice.pick((1, 1, 2, 4)))]
        return (*case[:at], *added, *case[at:])

    def _call(self, call: Call, depth: int) -> Call:
        """Changes, omits or draws again one argument."""
        dice, operation = self._dice, call.operation
        if not call.items:
            return call
        first = int(
            operation.has_receiver and len(call.items) > 1 and dice.chance(0.5 if operation.follows else 0.9)
        )
        at = dice.between(first, len(call.items) - 1)
        if self._drawer.adventure and first + 1 < len(call.items):
            at = self._drawer.rewards.pick(range(first, len(call.items)), operation)
        parameter, item, guess = operation.parameters[at], call.items[at], call.guesses[at]
        if parameter.optional and item is not OMITTED and dice.chance(0.1):
            item = OMITTED
        elif item is OMITTED or dice.chance(
            0.15 if guess.accepted else 0.5 if guess in parameter.guesses else 0.25
        ):
            guess = self._drawer.guess(parameter)
            item = self._drawer.argument(parameter, guess, depth)
        else:
            item = self._value(item, guess.shape, depth, int(operation.name == LINKING))
        return Call(operation, put(call.items, at, item), put(call.guesses, at, guess))

    def _value(self, node: Input, declared: Shape, depth: int, nesting: int) -> Input:
        """Changes an input a little, or now and then draws a new one."""
        dice, shape = self._dice, narrowed(node, declared)
        if shape and depth <= MAX_DEPTH and not dice.chance(0.25 if declared.kind == "union" else 0.1):
            if type(node) is Call:
                return self._call(node, depth + 1)
            if type(node) is Container:
                items = self._items(node, shape, depth, nesting)
                return with_items(node, in_order(items) if shape.ordered else items)
            if shape.kind == "str":
                return self._text(node, shape)[: max(MAX_TEXT, len(node))]
            if shape.kind == "bytes":
                return self._text(node.decode("latin-1"), Shape("str"))[:MAX_TEXT].encode("latin-1", "ignore")
            if shape.kind == "bool":
                return not node
            if shape.kind in ("int", "float") and dice.chance(0.6) and abs(node) < HUGE:
                step = dice.pick((1, -1, 1, -1, 2, -2, dice.between(-10, 10), node, -2 * node, -(node // 2)))
                if shape.kind == "int":
                    return node + step
                return round(node + step * dice.pick((1, 0.1, 0.01)), 4)
            if shape.kind in ("date", "datetime") and dice.chance(0.6) and 1000 < node.year < 9000:
                return node + datetime.timedelta(dice.pick((1, -1, 7, -7, 30, 365, -365)))
        return self._drawer.value(declared, depth, nesting)

    def _items(self, container: Container, shape: Shape, depth: int, nesting: int) -> tuple[Input, ...]:
        """Removes, reorders, adds or changes the items of a container."""
        dice, items = self._dice, container.items
        at = dice.between(0, max(0, len(items) - 1))
        if (shape.kind in COLLECTIONS or shape.kind == "dict") and (not items or dice.chance(0.5)):
            roll = dice.random()
            if items and (roll < 0.3 or len(items) >= MAX_ITEMS):
                return items[:at] + items[at + 1 :]
            if items and roll < 0.55 and shape.kind != "dict":
                other = dice.between(0, len(items) - 1)
                swapped = put(put(items, at, items[other]), other, items[at])
                copied = (*items[:at], items[other], *items[at:])
                overwritten = put(items, at, items[other])
                return dice.pick((swapped, copied, items * 2, overwritten, in_order(items), items[::-1]))
            element = Shape("tuple", shape.items) if shape.kind == "dict" else shape.items[0]
            at = dice.between(0, len(items))
            return (*items[:at], self._drawer.value(element, depth, nesting + 1), *items[at:])
        if not items:
            return items
        return put(items, at, self._value(items[at], shapes_inside(container, shape)[at], depth, nesting + 1))

    def _text(self, text: str, shape: Shape) -> str:
        dice, scalars = self._dice, self._scalars
        start = dice.pick((0, len(text), dice.between(0, len(text)), dice.between(0, len(text))))
        end = start + dice.pick((1, 1, 2, 4, len(text)))
        piece = scalars.token(shape) if dice.chance(0.6) else scalars.atom()
        known = scalars.constants.separators
        if scalars.pools and ("\n" in known or "\n" in text) and dice.chance(0.35):
            return self._lines(text, shape)
        has_signs = self._drawer.adventure and scalars.constants.signs
        if has_signs and self._drawer.rewards.pick((True, False), shape.label):
            return self._punctuated(text)
        if (gaps := known or re.findall(r"\W", text)) and dice.chance(0.4 if known else 0.15):
            return self._words(text, dice.pick(gaps), shape)
        match dice.between(0, 11):
            case 0 | 1:
                return text[:start] + text[end:]
            case 2 | 3:
                return text[:start] + piece + text[end:]
            case 4:
                return text[:end] + text[start:]
            case 5:
                return dice.pick(
                    (text.upper(), text.lower(), text.title(), text + text[::-1], f"{text} {text}")
                )
            case 6:
                return text[:start] + scalars.text(shape, 0) + text[start:]
        return text[:start] + piece + text[start:]

    def _punctuated(self, text: str) -> str:
        """Adds a sign between two tokens, or a pair of them as brackets, or repeats a part with another."""
        dice, signs = self._dice, self._scalars.constants.signs
        tokens = re.findall(r"\w+|\W", text)
        start = dice.pick((len(tokens), dice.between(0, len(tokens))))
        end = dice.pick((start, start + 1, dice.between(start, len(tokens)), len(tokens)))
        part, sign, word = tokens[start:end], dice.pick(signs), dice.pick(("a", "a", "b", "1"))
        closing = sign[::-1].translate(_MIRROR)
        match dice.between(0, 5):
            case 0:
                part = [sign, *(part or word), closing]
            case 1:
                part = [sign, dice.pick(signs), *(part or word), closing]
            case 2:
                part = [dice.pick((sign, sign, sign * 2, sign + dice.pick(signs))), word, *part]
            case 3:
                part = [sign, *part[1:]]
            case 4:
                part = [dice.pick((sign, word)), *part]
            case _:
                start, end, other = 0, len(tokens), dice.pick(tokens or "a")
                part = [text, dice.pick(("", word)), text.replace(other, sign, 1)]
        return "".join([*tokens[:start], *part, *tokens[end:]])

    def _lines(self, text: str, shape: Shape) -> str:
        """Adds or replaces a whole line, indented like its neighbour or otherwise, or lengthens one."""
        dice, lines = self._dice, text.split("\n")
        at, token = dice.between(0, len(lines) - 1), self._scalars.token(shape)
        margin = lines[at][: len(lines[at]) - len(lines[at].lstrip())]
        line = dice.pick((margin, margin, margin + "    ", "")) + token
        lines[at : at + 1] = dice.pick(([lines[at], line], [lines[at], line], [line], [lines[at] + token]))
        return "\n".join(lines)

    def _words(self, text: str, gap: str, shape: Shape) -> str:
        """Replaces, adds or removes a whole word or line of a text that is split at `gap`."""
        dice, words = self._dice, text.split(gap)
        at = dice.between(0, len(words))
        number = dice.pick((dice.between(0, 5), abs(self._scalars.integer(INT, 0))))
        new = dice.pick((self._scalars.token(shape), str(number), dice.pick(words)))
        added = [new] if dice.chance(0.85) else []
        end = at + 1 if dice.chance(0.5) else at
        words[at:end] = added
        return gap.join(words)


def emptied(case: Case) -> list[Case]:
    """For each collection that the last call is given, the case with that one empty."""
    call = case[-1]
    return [
        (*case[:-1], with_items(call, put(call.items, at, with_items(item, ()))))
        for at, (item, guess) in enumerate(zip(call.items, call.guesses, strict=True))
        if type(item) is Container and item.items and guess.shape.kind in (*COLLECTIONS, "dict")
    ]


def _plain_numbers(case: Case) -> list[float]:
    return [node for node in walk(case) if type(node) in (int, float) and abs(node) < HUGE]
