"""Chooses a task's cases: its examples, each kind of input, a varied rest, and a killer for each mutant."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple

from collaudo.exam.drafting.model import EXAMPLE_STEPS, STEPS, Action, CaseObservation, Model
from collaudo.measure.messages import PlacedMutant
from collaudo.values import Kind, Value, is_whole, show

_MOST_TEXT = 6000
"""Characters for a task's cases, past which only the killer of a mutant is still added."""
_MOST_BOUNDARY_TEXT = 4000
_LONGEST_RESULT = 300
_DRAWS = 400
_VARIATIONS = 600
_TRIES_FOR_A_MUTANT = 250


@dataclass(eq=False)
class Candidate:
    content: Any
    """A function's arguments, or the lines of a script."""
    text: str
    action: Action
    seen: CaseObservation
    traits: set[Hashable] = field(default_factory=set)
    """What is special about its input, such as being empty. Each trait gets a case."""
    is_example: bool = False
    is_unordered: bool = False
    """The order of its result's items is not checked: it is that of a set, or the task leaves it open."""

    @cached_property
    def result_size(self) -> int:
        return len(show(self.seen.result)) + len(self.seen.printed)

    @property
    def size(self) -> int:
        return len(self.text) + self.result_size

    @cached_property
    def behaviour(self) -> Hashable:
        return self.seen.hits, self.seen.raised, _sort_of(self.seen.result)

    def agrees_with(self, other: CaseObservation) -> bool:
        if self.is_unordered and not other.raised:
            return sorted(map(repr, other.result.items)) == sorted(map(repr, self.seen.result.items))
        return other.visible == self.seen.visible


class Boundaries(NamedTuple):
    inputs: Iterable[tuple[Hashable, Candidate | None]]
    """Each with the name of the edge that it lies on."""
    most_cases: int


class Chooser:
    """`draw` and `vary` give None for an input that is not allowed. `is_fair` is the costly last check."""

    def __init__(
        self,
        model: Model,
        draw: Callable[[], Candidate | None],
        vary: Callable[[Candidate], Candidate | None],
        is_fair: Callable[[Candidate], bool],
        longest_result: int = _LONGEST_RESULT,
    ) -> None:
        self._model, self._draw, self._vary, self._is_fair = model, draw, vary, is_fair
        self._random = Random(0)
        self._pool: dict[str, Candidate] = {}
        self._alike: defaultdict[Hashable, list[Candidate]] = defaultdict(list)
        self._chosen: list[Candidate] = []
        self._unfair: set[Candidate] = set()
        self._longest = longest_result

    def choose(
        self,
        examples: Sequence[Candidate],
        mutants: list[PlacedMutant],
        wanted: int,
        boundaries: Sequence[Boundaries] = (),
    ) -> list[Candidate]:
        """The examples first, and then the others from the smallest up."""
        self._longest = max([self._longest, *(example.result_size for example in examples)])
        for example in examples:
            if self._add(example):
                self._take(example)
        self._fill_pool(min(1, wanted / 50))
        smallest_first = sorted(self._pool.values(), key=lambda one: one.size)
        self._cover_traits(smallest_first, wanted)
        self._add_variety(wanted)
        for group in boundaries:
            self._cover_boundaries(group)
        smallest_first = sorted(self._pool.values(), key=lambda one: one.size)
        for mutant in mutants:
            if self._model.swapper.can_swap(mutant.patch):
                self._kill(mutant, smallest_first)
        return sorted(self._chosen, key=lambda one: (not one.is_example, 0 if one.is_example else one.size))

    def _add(self, candidate: Candidate | None) -> bool:
        if not candidate or candidate.text in self._pool or not is_whole(candidate.seen.result):
            return False
        if candidate.result_size > self._longest:
            return False
        self._pool[candidate.text] = candidate
        self._alike[candidate.behaviour].append(candidate)
        return True

    def _take(self, candidate: Candidate) -> bool:
        if candidate in self._chosen or candidate in self._unfair:
            return False
        if not self._is_fair(candidate):
            self._unfair.add(candidate)
            return False
        self._chosen.append(candidate)
        return True

    def _has_room(self, wanted: int) -> bool:
        return len(self._chosen) < wanted and sum(one.size for one in self._chosen) < _MOST_TEXT

    def _fill_pool(self, share: float) -> None:
        """Variations start from each behaviour equally often, so that the rare ones become common."""
        for _ in range(int(share * _DRAWS)):
            self._add(self._draw())
        for _ in range(int(share * _VARIATIONS) if self._pool else 0):
            group = self._random.choice(list(self._alike.values()))
            self._add(self._vary(self._random.choice(group)))

    def _cover_traits(self, smallest_first: list[Candidate], wanted: int) -> None:
        def traits(one: Candidate) -> set[Hashable]:
            result = one.seen.raised, _sort_of(one.seen.result)
            return {*one.traits, *one.seen.hits, result}

        covered = {trait for one in self._chosen for trait in traits(one)}
        for candidate in smallest_first:
            runs_new_code = not candidate.seen.hits <= covered
            is_new = runs_new_code or (self._has_room(wanted * 3 // 4) and not traits(candidate) <= covered)
            if is_new and self._take(candidate):
                covered |= traits(candidate)

    def _add_variety(self, wanted: int) -> None:
        """Mistakes that no mutant resembles show up on ordinary inputs, so these are not the smallest."""
        queue: list[tuple[float, Candidate]] = []
        for group in self._alike.values():
            sizes = sorted(one.size for one in group)
            # Each behaviour has its turns, and more of them the richer its inputs and results are.
            weight = sizes[len(sizes) // 2] * min(len({one.seen.result for one in group}), 3)
            shuffled = self._random.sample(group, len(group))
            shuffled.sort(key=lambda one: one.size < sizes[len(sizes) // 3])
            queue += [(turn / weight, one) for turn, one in enumerate(shuffled, 1)]
        for _, candidate in sorted(queue, key=lambda pair: pair[0]):
            if self._has_room(wanted):
                self._take(candidate)

    def _cover_boundaries(self, boundaries: Boundaries) -> None:
        """A case for each kind of edge, and then for each way in which the model behaves on that edge."""
        edges: defaultdict[Candidate, set[Hashable]] = defaultdict(set)
        for edge, found in boundaries.inputs:
            self._add(found)
            if found and (candidate := self._pool.get(found.text)):
                edges[candidate] |= {edge, (edge, candidate.behaviour)}
        covered = {edge for one in self._chosen for edge in edges.pop(one, ())}
        cases, text = 0, 0
        while edges and cases < boundaries.most_cases and text < _MOST_BOUNDARY_TEXT:
            best = max(edges, key=lambda one: (len(edges[one] - covered), -one.size))
            if not (new := edges.pop(best) - covered):
                return
            if self._take(best):
                covered |= new
                cases, text = cases + 1, text + best.size

    def _kill(self, mutant: PlacedMutant, smallest_first: list[Candidate]) -> None:
        def reaches(one: Candidate) -> bool:
            return not one.seen.hits.isdisjoint(mutant.goals) and one not in self._unfair

        def kills(one: Candidate) -> bool:
            with self._model.swapper.swapped(mutant.patch):
                seen = self._model.observe(one.action, EXAMPLE_STEPS // 20 if one.is_example else 5 * STEPS)
            return not one.agrees_with(seen)

        def variations() -> Iterator[Candidate]:
            for _ in range(_TRIES_FOR_A_MUTANT):
                if self._add(varied := self._vary(self._random.choice(reaching))) and varied:
                    yield varied

        reaching = list(filter(reaches, smallest_first))
        if not reaching or any(map(kills, filter(reaches, self._chosen))):
            return
        for candidate in chain(islice(reaching, 2 * _TRIES_FOR_A_MUTANT), variations()):
            if kills(candidate) and self._take(candidate):
                return


def _sort_of(result: Value) -> Hashable:
    """Results of one sort are alike to a reader: both True, both empty, both negative numbers."""
    if result.kind in (Kind.INT, Kind.FLOAT):
        return result.kind, result.text.startswith("-"), result.text in ("0", "0.0")
    if result.kind is Kind.STR:
        return result.kind, result.text == "''"
    return result.kind, result.text, min(len(result.items), 2)
