"""Tells a condition that is part of the task from one that a few examples share by accident.

Keeping an accident lets wrong answers through, and dropping a real condition fails right ones. So each
rule has its own test here, which mostly asks whether the function behaves as if it relied on the condition.
"""

import ast
import math
import re
from collections.abc import Callable, Sequence, Sized
from functools import cached_property

from collaudo.search.docstrings import prose_of
from collaudo.search.domains import conditions as table
from collaudo.search.domains.comparisons import Comparisons, comparisons_in
from collaudo.search.domains.conditions import Condition, ConditionRule
from collaudo.search.domains.evidence import Evidence, Run
from collaudo.search.domains.places import Arguments, Every, Place, kinds_of
from collaudo.search.domains.ties import other_result
from collaudo.values import Kind, Value, freeze

_NUMERIC = (Kind.INT, Kind.FLOAT)


class Plausibility:
    """`inputs` are some on which the function works, drawn without the conditions in question."""

    def __init__(self, evidence: Evidence, inputs: Sequence[Arguments], run: Run) -> None:
        self._evidence, self._domain, self._run = evidence, evidence.domain, run
        self._inputs = [*self._domain.examples, *inputs]
        self._prose = prose_of(evidence.docstring).lower()
        self._tests: dict[ConditionRule, Callable[[Condition], bool]] = {
            table.NOT_EMPTY: self._is_not_empty,
            table.LENGTH: self._has_length,
            table.SAME_LENGTH: self._is_grid,
            table.AS_LONG_AS: self._is_as_long,
            table.AT_LEAST: self._has_sign,
            table.ABOVE: self._has_sign,
            table.COUNT: self._is_count,
            table.INDEX: self._is_index,
            table.NOT_ABOVE: self._is_interval,
            table.MEMBER: lambda one: one.place.parameter == one.operand.parameter and self._is_shown(one),
            table.DISTINCT: self._is_distinct,
            table.RISING: self._is_sorted,
            table.FALLING: self._is_sorted,
            **dict.fromkeys(
                (table.ONE_OF, table.PATTERN, table.ALPHABET, table.SINGLE_SPACES), self._is_shown
            ),
        }

    def accepts(self, condition: Condition) -> bool:
        return condition.rule in self._tests and self._tests[condition.rule](condition)

    def codes(self) -> list[Condition]:
        """Upper bounds for numbers that stand for something, such as a weekday that is tested for 0 and 6."""
        bounds = []
        for place in self._domain.places:
            tested = {number for one, number in self._compared.with_constants if one == place}
            seen = [one for one in self._domain.seen(place) if type(one) is int]
            is_mentioned = tested <= set(self._domain.constants)
            if not place.depth and seen and len(tested) > 1 and is_mentioned and max(seen) <= max(tested):
                bounds.append(Condition(table.AT_MOST, place, max(tested)))
        return bounds

    @cached_property
    def _compared(self) -> Comparisons:
        return comparisons_in(self._domain, self._inputs[:20], self._run)

    def _is_shown(self, condition: Condition) -> bool:
        return bool(self._domain.seen(condition.place))

    def _is_ranked(self, place: Place) -> bool:
        """Whether values inside this place are compared with each other by size."""
        return any(a == b and a.is_within(place) for a, b in self._compared.by_size)

    def _order_matters(self, place: Place) -> bool:
        whole = Place(place.parameter)
        affected = [one for one in self._inputs[:25] if other_result(whole, one, self._run)]
        return len(affected) > 1

    def _is_not_empty(self, condition: Condition) -> bool:
        """The empty input is part of the task, unless the function's result for it is a leftover."""
        place = condition.place
        if place.steps:
            return True
        promised = "".join(ast.unparse(one.returns) for one in self._evidence.code[:1] if one.returns)
        if "empty" in self._prose or re.search(r"\| None|Optional", promised):
            return False
        texts = [shape for shape in self._domain.parameters.values() if kinds_of(shape) == {"str"}]
        if len(texts) > 1 and kinds_of(self._domain.places[place]) == {"str"}:
            return True  # whether an empty text occurs in another is a matter of convention
        filled = [one for one in self._inputs[:25] if condition.holds(one)]
        results = [self._run(one).result for one in filled]
        kinds = {_family(result) for result in results}
        for arguments in filled[:3]:
            if isinstance(value := arguments[place.parameter], Sized):
                result = self._run(arguments | {place.parameter: type(value)()}).result
                if _family(result) not in kinds or (result.kind is Kind.FLOAT and "inf" in result.text):
                    return True
        # "The largest" and "the longest" of nothing are whatever the loop happened to start from.
        picks_an_item = all(
            result in list(freeze(arguments[place.parameter]).walk())[1:]
            for arguments, result in zip(filled, results, strict=True)
        )
        is_searched = any(a.is_within(place) and not b.is_within(place) for a, b in self._compared.by_size)
        return picks_an_item or (kinds == {Kind.INT} and self._is_ranked(place) and not is_searched)

    def _has_length(self, condition: Condition) -> bool:
        seen = self._domain.seen(condition.place)
        if kinds_of(self._domain.places[condition.place]) == {"str"} and condition.operand == 1:
            return len(seen) > 1
        is_mentioned = condition.operand > 2 and condition.operand in self._domain.constants
        if seen and is_mentioned:
            return True
        if condition.place.depth:  # rows of one length in grids of different heights
            heights = {len(condition.place.values(example)) for example in self._domain.examples}
            return len(heights) > 1 and len(seen) >= 5
        return len(seen) >= 3 and not self._evidence.takes_any_length

    def _is_grid(self, condition: Condition) -> bool:
        if kinds_of(self._domain.places[condition.place]) != {"str"}:
            return True
        return self._pairs(condition.place) >= 6

    def _is_as_long(self, condition: Condition) -> bool:
        examples = self._domain.examples
        if not examples:
            return not condition.place.steps and "zip" in self._evidence.names
        is_text = kinds_of(self._domain.places[condition.place]) == {"str"}
        return len(examples) > 1 or not is_text

    def _has_sign(self, condition: Condition) -> bool:
        place = condition.place
        if re.search(r"(?<!non-)\bnegative", self._prose) or (
            not self._domain.examples and "abs" in self._evidence.names
        ):
            return False
        partners = self._compared.partners(place) - {place}
        if any(isinstance(one, int | float) and one < 0 for p in partners for one in self._domain.seen(p)):
            return False
        if not self._is_shown(condition):
            # A single whole number is usually a count or a size, unless it is sought among others.
            is_count = kinds_of(self._domain.places[place]) == {"int"} and not place.depth and not partners
            return condition.operand == 0 and condition.rule is table.AT_LEAST and is_count
        if condition.rule is table.AT_LEAST and condition.operand == 0:
            return True
        if place.depth:
            return place.steps[-1] is not Every.ITEM  # a field, such as an age or a price
        if place.parameter in self._evidence.with_base_case:
            return False
        # Zero is a fair value to look for, or a fair number of items to take.
        has_items = any(
            other.depth or "str" in kinds_of(shape) for other, shape in self._domain.places.items()
        )
        return not partners and not has_items

    def _is_count(self, condition: Condition) -> bool:
        return self._is_shown(condition) and not self._compared.partners(condition.place)

    def _is_index(self, condition: Condition) -> bool:
        """Where a wrong index makes no crash, the code at least uses the number as one."""
        used = self._evidence.subscripts
        return not condition.place.steps and condition.place.parameter in used and self._is_shown(condition)

    def _is_interval(self, condition: Condition) -> bool:
        """Two bounds, if swapping them always gives the same dull result, as an empty range does."""
        if len(self._domain.examples) < 2:
            return False
        within = {self._run(one).result for one in self._inputs if condition.holds(one)}
        outside = {self._run(one).result for one in self._inputs if not condition.holds(one)}
        encloses = bool(self._compared.partners(condition.place) - {condition.operand})
        return len(outside) <= 1 and len(within) > (1 if encloses else 3)

    def _pairs(self, place: Place) -> int:
        return sum(math.comb(len(place.values(one)), 2) for one in self._domain.differing(place))

    def _is_distinct(self, condition: Condition) -> bool:
        place = condition.place
        if self._pairs(place) < 2:
            return False
        if place.steps[-1] is Every.VALUE:
            return self._order_matters(place)
        if place.steps[-1] is not Every.ITEM:  # a field, such as the age by which people are sorted
            return self._is_ranked(place) or self._pairs(place) >= 6
        if kinds_of(self._domain.places[place]) == {"tuple"}:
            return True
        # With equal items, "the position of the largest" has more than one right answer.
        gives_number = all(self._run(one).result.kind is Kind.INT for one in self._domain.examples)
        is_compared = any(one == place for one, _ in self._compared.by_size)
        return gives_number and is_compared and self._order_matters(place)

    def _is_sorted(self, condition: Condition) -> bool:
        """People write [1, 2, 3] without thinking. It counts if the function's comparisons depend on it."""
        place = condition.place
        # Tuples are in order by their first field.
        is_compared = any(one in (place, place / 0) for one, _ in self._compared.by_size)
        if self._pairs(place) < 2 or not is_compared:
            return False
        # Order also decides between equal items, as in any sort, but that is no reason to keep it.
        whole = Place(place.parameter)
        inner = [one for one in self._domain.places if one.is_within(whole) and one.depth == 1]
        untied = [one for one in self._inputs if all(Condition(table.DISTINCT, p).holds(one) for p in inner)]
        return any(other_result(whole, one, self._run) for one in untied[:40])


def _family(value: Value) -> Kind:
    return Kind.INT if value.kind in _NUMERIC else value.kind
