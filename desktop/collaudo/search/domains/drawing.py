"""Draws inputs of a domain: values that resemble its examples, repaired until its conditions hold."""

import re
import string
from collections import defaultdict
from collections.abc import Sized
from random import Random
from typing import Any

from collaudo.search.domains import conditions as table
from collaudo.search.domains.domain import InputDomain
from collaudo.search.domains.places import COLLECTION_TYPES, Arguments, Every, Place, inner_shapes, kinds_of
from collaudo.search.shapes import Shape

RUNS = re.compile(r"\d+|[^\W\d_]+|.", re.DOTALL)
"""Splits a text into numbers, words and single other characters."""

_ATTEMPTS = 8
_REPAIR_ROUNDS = 3
_LONGEST = 9
# A number is often a size, and a slow but right answer must manage it. So only examples go beyond this.
_LARGEST = 25
_WORDS = ("apple", "fig", "kiwi", "pear", "plum", "banana", "a", "to", "level", "noon", "tree", "sky")
_SCALARS = {"int", "float", "str", "any"}


class DomainDrawer:
    """The same seed gives the same inputs."""

    def __init__(self, domain: InputDomain, seed: int = 0) -> None:
        self.domain = domain
        self.random = Random(seed)
        self._conditions = sorted(domain.conditions, key=lambda one: table.RULES.index(one.rule))
        self._seen = {place: domain.seen(place) for place in domain.places}
        self._numbers = [one for one in domain.constants if not isinstance(one, str)]
        self._texts = [one for one in domain.constants if isinstance(one, str)]
        # An edit could turn "09:30" into "79:30", which fits the pattern but is no time of day.
        self._formatted = {
            one.place
            for one in domain.conditions
            if one.rule is table.PATTERN and self._seen[one.place] and all(map(one.holds, domain.examples))
        }
        self._related = {
            place: [other for other in domain.places if self._are_related(place, other)]
            for place in domain.places
        }
        self._begin()

    def draw(self) -> Arguments | None:
        """None if several attempts met no input that is allowed."""
        for _ in range(_ATTEMPTS):
            self._begin()
            # Containers come first, so that a single value can be one of their items.
            names = sorted(self.domain.parameters, key=lambda name: self._is_scalar(Place(name)))
            drawn = {name: self.fresh(Place(name)) for name in names}
            if (
                arguments := self.repaired({name: drawn[name] for name in self.domain.parameters})
            ) is not None:
                return arguments
        return None

    def vary(self, arguments: Arguments) -> Arguments | None:
        """An allowed input that differs from the given one in one part, and in what that made necessary."""
        self._begin()
        self._drawn.update({place: place.values(arguments) for place in self.domain.places})
        if not (filled := [place for place in self.domain.places if self._drawn[place]]):
            return None
        place = self.random.choice(filled)
        values = place.values(arguments)
        at = self.random.randrange(len(values))
        values[at] = self._changed(place, values[at])
        return self.repaired(place.replaced(arguments, values))

    def repaired(self, arguments: Arguments) -> Arguments | None:
        for _ in range(_REPAIR_ROUNDS):
            before = arguments
            for condition in self._conditions:
                if not condition.holds(arguments):
                    arguments = condition.repaired(arguments, self)
            if arguments is before:
                break
            self._repeating = 0.0
        return arguments if self.domain.allows(arguments) else None

    def fresh(self, place: Place) -> Any:
        return self._value(place, self.domain.places[place])

    def resized(self, place: Place, value: Any, length: int) -> Any:
        if isinstance(value, str):
            return (value + "".join(self._character(place) for _ in range(length - len(value))))[:length]
        if isinstance(value, dict):
            more = [(self.fresh(place / Every.KEY), self.fresh(place / Every.VALUE)) for _ in range(length)]
            return dict(list(dict([*value.items(), *more]).items())[:length])
        if place / Every.ITEM not in self.domain.places:
            return value
        items = [*value, *(self.fresh(place / Every.ITEM) for _ in range(length - len(value)))]
        return type(value)(items[:length])

    def like_examples(self, place: Place) -> Any:
        """A text in the examples' format: from "09:30" and "17:05", one such as "12:18"."""
        examples = [RUNS.findall(one) for one in self._seen[place] if isinstance(one, str)]
        if len(set(map(len, examples))) != 1:
            return self._text(place)
        runs = []
        for choices in zip(*examples, strict=True):
            if all(choice.isdecimal() for choice in choices):
                number = self.random.randint(min(map(int, choices)), max(map(int, choices)))
                runs.append(str(number).zfill(min(map(len, choices))))
            else:
                runs.append(self.random.choice(choices))
        return "".join(runs)

    def _begin(self) -> None:
        """Each input has a style of its own, so that some are short, some uniform and some varied."""
        self._drawn: defaultdict[Place, list[Any]] = defaultdict(list)
        self._repeating = self.random.choice((0, 0, 0, 0.2, 0.3, 0.6, 0.9))
        self._share_of_constants: float = self.random.choice((0.1, 0.25, 0.7))
        self._letters: dict[Place, list[str]] = {}

    def _is_scalar(self, place: Place) -> bool:
        return kinds_of(self.domain.places[place]) <= _SCALARS

    def _are_related(self, place: Place, other: Place) -> bool:
        """Whether a value of the other place is a sensible one here, as an item is for `x` in `x in xs`."""
        if place == other or not (self._is_scalar(place) and self._is_scalar(other)):
            return False
        if place.parameter == other.parameter and Every.KEY not in other.steps:
            return False
        if not kinds_of(self.domain.places[other]) <= kinds_of(self.domain.places[place]):
            return False
        ours, theirs = self._seen[place], self._seen[other]
        if not ours or not theirs or any(value in theirs for value in ours):
            return True
        if all(isinstance(value, int | float) for value in ours + theirs):
            return bool(min(ours) <= max(theirs) and min(theirs) <= max(ours))
        return False

    def _value(self, place: Place, shape: Shape) -> Any:
        weights = [0.15 if member.kind == "none" else 1 for member in shape.members]
        shape = self.random.choices(shape.members, weights)[0]
        parts = list(inner_shapes(shape))
        if shape.kind in COLLECTION_TYPES:
            items = [self._value(place / Every.ITEM, shape.items[0]) for _ in range(self._length(place))]
            return COLLECTION_TYPES[shape.kind](self._arranged(items))
        if shape.kind == "dict":
            keys = [self._value(place / Every.KEY, shape.items[0]) for _ in range(self._length(place))]
            return {key: self._value(place / Every.VALUE, shape.items[1]) for key in keys}
        if shape.kind in ("tuple", "row"):
            fields = [self._value(place / step, inner) for step, inner in parts]
            return fields if shape.kind == "row" else tuple(fields)
        if shape.kind == "record":
            return {step: self._value(place / step, inner) for step, inner in parts}
        value = self._scalar(place, shape)
        self._drawn[place].append(value)
        return value

    def _arranged(self, items: list[Any]) -> list[Any]:
        """Now and then in an order that chance seldom gives."""
        roll = self.random.random()
        if roll < 0.05:
            return items[: (len(items) + 1) // 2] + items[: len(items) // 2][::-1]
        if roll < 0.15 and len(set(map(type, items))) == 1 and isinstance(items[0], int | float | str):
            return sorted(items, reverse=roll < 0.09)
        return items

    def _length(self, place: Place) -> int:
        lengths = [len(one) for one in self._seen[place] if isinstance(one, Sized)]
        is_grid = place / Every.ITEM / Every.ITEM in self.domain.places
        longest = 4 if place.depth or is_grid else 6
        longest = min(max([longest, *(length + 1 for length in lengths)]), _LONGEST)
        return 0 if self.random.random() < 0.06 else self.random.randint(1, longest)

    def _scalar(self, place: Place, shape: Shape) -> Any:
        random = self.random
        if shape.kind in ("none", "bool"):
            return None if shape.kind == "none" else random.random() < 0.5
        if shape.kind == "seen":
            return random.choice(self._seen[place])
        if shape.kind not in _SCALARS:
            return self.domain.make(shape, random)
        cls = {"float": float, "str": str}.get(shape.kind, int)
        earlier = [value for value in self._drawn[place] if type(value) is cls]
        if earlier and random.random() < self._repeating:
            return random.choice((earlier[0], earlier[-1], random.choice(earlier)))
        related = [one for other in self._related[place] for one in self._drawn[other] if type(one) is cls]
        if related and random.random() < (0.5 if not place.depth else 0.3):
            return random.choice(related)
        if cls is str:
            return self.like_examples(place) if place in self._formatted else self._text(place)
        whole = self._integer(place)
        return whole if cls is int else self._real(place, whole)

    def _integer(self, place: Place) -> int:
        random = self.random
        seen = [round(one) for one in self._seen[place] if isinstance(one, int | float) and abs(one) < 1e15]
        if seen:
            low = min(seen) - max(3, (max(seen) - min(seen)) // 3)
            high = max(max(seen), min(2 * max(seen) + 5, _LARGEST))
            high += 3 + (max(seen) - min(seen)) // 2 if place.depth else 0
        else:
            low, high = (0, 9) if place.depth > 1 else (-4, 12)
        bounds = {one.rule: int(one.operand) for one in self._conditions if _is_bound(one, place)}
        if table.AT_LEAST in bounds and table.AT_MOST in bounds:
            ends = sorted((bounds[table.AT_LEAST], bounds[table.AT_MOST]))
            if random.random() < 0.15:
                return random.choice(ends)
            if ends[1] - ends[0] <= 400:
                low, high = ends
        roll = random.random()
        if random.random() < self._share_of_constants * (1 if place.depth else 0.7) and self._numbers:
            constant = round(random.choice(self._numbers))
            if roll < 0.25 and 1 < constant <= high:
                return random.randint(low, high) // constant * constant
            return constant + random.choice((0, 0, 0, -1, 1))
        if roll < 0.15 and seen:
            return random.choice(seen) + random.choice((0, -1, 1))
        if roll > 0.93 and place.depth < 2:
            return -random.randint(1, 9)  # a repair takes it back, unless negative numbers are allowed
        return random.randint(low, high)

    def _real(self, place: Place, whole: int) -> float:
        seen = [one for one in self._seen[place] if isinstance(one, int | float)]
        if seen and max(map(abs, seen)) < 3:  # a rate or a height in metres, where whole steps are too large
            return round(self.random.uniform(min(seen) - 0.1, max(seen) + 0.1), 2)
        if self._numbers and self.random.random() < 0.1:
            return float(self.random.choice(self._numbers))
        # Quarters add up exactly, so the order of a sum does not matter.
        return whole + self.random.choice((0.0, 0.0, 0.5, 0.25, 0.75))

    def _text(self, place: Place) -> str:
        random = self.random
        seen = [one for one in self._seen[place] if isinstance(one, str)]
        roll = random.random()
        if seen and roll < (0.45 if place.steps else 0.1):
            return random.choice(seen)
        if seen and roll < (0.6 if place.steps else 0.3):
            return self._edited(place, random.choice(seen))
        if seen and not place.steps and roll < 0.4:
            # Two features in one text, where each example shows one.
            return random.choice(seen) + self._edited(place, random.choice(seen))
        if self._texts and not place.steps and roll > 0.8:
            # What the code looks for, cut in two and put at the ends.
            text = self.random.choice(self._texts)
            at = self.random.randint(0, len(text))
            return text[at:] + self.random.choice(("", self._character(place))) + text[:at]
        if self._texts and roll > 0.93:
            return random.choice(self._texts)
        has_words = any(" " in text for text in seen) if seen else " " in self._texts and not place.steps
        if has_words and random.random() < 0.85:
            words = [word for text in seen for word in text.split()] + self._texts
            few = [random.choice(words if random.random() < 0.7 else _WORDS) for _ in range(5)]
            return " ".join(random.choices(few, k=random.randint(1, 6)))
        if not seen and random.random() < 0.5:
            return random.choice(_WORDS)
        pieces = [self._piece(place) for _ in range(self._length(place))]
        return "".join(self._arranged(pieces))

    def _piece(self, place: Place) -> str:
        if self._texts and self.random.random() < self._share_of_constants:
            text = self.random.choice(self._texts)
            return text if self.random.random() < 0.7 else self.random.choice((text[:-1], text[1:], *text))
        return self._character(place)

    def _character(self, place: Place) -> str:
        """One input uses few characters, so that they repeat."""
        if place not in self._letters:
            seen = "".join(one for one in self._seen[place] if isinstance(one, str))
            choices = 3 * seen + string.ascii_lowercase + "aeiou"
            elsewhere = "".join(
                text
                for other, drawn in self._drawn.items()
                if other != place
                for text in drawn
                if isinstance(text, str)
            )
            if elsewhere and self.random.random() < 0.5:  # as a word shares letters with the guesses at it
                choices = elsewhere
            self._letters[place] = self.random.choices(choices, k=self.random.choice((1, 2, 2, 3, 5, 12)))
        return self.random.choice(self._letters[place])

    def _edited(self, place: Place, text: str) -> str:
        start = self.random.randint(0, len(text))
        end = self.random.choice((start, start + 1, self.random.randint(start, len(text))))
        middle = self.random.choice(("", self._piece(place), 2 * text[start:end], text[start:end][::-1]))
        return text[:start] + middle + text[end:]

    def _changed(self, place: Place, value: Any) -> Any:
        random = self.random
        is_free = isinstance(value, str) and place not in self._formatted
        is_sequence = isinstance(value, list | tuple) and place / Every.ITEM in self.domain.places
        if (is_free or is_sequence) and len(value) > 1 and random.random() < 0.25:
            # What stood side by side now stands at the two ends, where an index of -1 joins it again.
            at = random.randrange(1, len(value))
            return value[at:] + value[:at]
        if is_free and random.random() < 0.6:
            return self._edited(place, value)
        if type(value) is int and random.random() < 0.5:
            return value + random.choice((-1, 1))
        if not is_sequence or not value:
            return self.fresh(place)
        items = list(value)
        at, other = random.randrange(len(items)), random.randrange(len(items))
        match random.randrange(4):
            case 0:
                del items[at]
            case 1:
                items.insert(other, items[at])
            case 2:
                items[at], items[other] = items[other], items[at]
            case _:
                items.insert(random.randint(0, len(items)), self.fresh(place / Every.ITEM))
        return type(value)(items)


def _is_bound(condition: table.Condition, place: Place) -> bool:
    return condition.place == place and condition.rule in (table.AT_LEAST, table.AT_MOST)
