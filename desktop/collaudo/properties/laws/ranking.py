"""Picks the few laws that say most, by the wrong results and the mutants that each would notice."""

from collections.abc import Iterator
from random import Random
from typing import Any

from hypothesis.errors import UnsatisfiedAssumption

from collaudo.measure.messages import Patch
from collaudo.measure.mutant_swapping import Swapper
from collaudo.properties.laws.function_laws import RETURNS
from collaudo.properties.laws.recording import spread
from collaudo.properties.laws.shrinking import scalars_in
from collaudo.properties.laws.subject import LONGEST_WRITTEN, InputRow, Subject, one_of_each
from collaudo.properties.laws.trial import Trial
from collaudo.properties.live import alike, same

MOST_LAWS = 8

_SPOILT_ROWS = 40
_LEAST_GAIN = 0.04
_MUTANT_WEIGHT = 0.1
_MOST_MUTANTS = 40
_ROWS_PER_MUTANT = 140
_MOST_DIFFERING = 8
_MOST_RANKED = 30
_WITHOUT_MUTANTS = 4
_MOST_PINNED = 6
_DEMANDING = 14


class Ranking:
    """Of the laws that hold for one function or class."""

    def __init__(self, subject: Subject, holding: list[Trial]) -> None:
        self.subject = subject
        self.has_mutants = False
        self.fatal: dict[int, list[InputRow]] = {}
        """The mutants that crash or hang, which any law notices that calls the function."""
        direct = [one for one in holding if one.is_direct]
        wrong = list(_wrong_rows(subject)) if direct else []
        self._wrong = max(1, len(wrong))
        for trial in direct:
            trial.caught = {at for at, row in enumerate(wrong) if trial.judge(row) is False}
        self._holding = holding
        kept = self._covering()
        rest = [one for one in holding if not one.is_direct or len(one.caught) > _LEAST_GAIN * self._wrong]
        rest.sort(key=lambda one: one.is_direct)
        ranked = {*kept, *rest[: _MOST_RANKED - len(kept)]}
        self._holding = [one for one in holding if one in ranked or one.law is RETURNS]

    def chosen(self) -> list[Trial]:
        kept = self._covering()
        says_all = self._says_all(kept)
        # No mutant is quite like a real slip, so a law that adds nothing here is still worth a place.
        spare = [one for one in self._holding if one not in kept and not one.is_direct and not says_all]
        if self.has_mutants:
            spare = sorted((one for one in spare if one.killed), key=lambda one: -len(one.killed))
            seen = {(one.law.key, frozenset(one.killed)): one for one in reversed([*kept, *spare])}
            spare = [one for one in spare if seen[one.law.key, frozenset(one.killed)] is one]
        kept += spare[: max(0, (MOST_LAWS if self.has_mutants else _WITHOUT_MUTANTS) - len(kept))]
        if not any(one.uses_result for one in kept):
            kept += [one for one in self._holding if one.law is RETURNS]
        return sorted(kept, key=lambda one: -(self.kills(one) or 0))

    def kills(self, trial: Trial) -> int | None:
        if not self.has_mutants:
            return None
        return len(trial.killed) + (len(self.fatal) if trial.uses_result else 0)

    def pinned(self, trial: Trial, *, with_fatal: bool) -> list[InputRow]:
        """Few inputs that together kill the law's mutants. Hypothesis may not meet them by chance."""
        left = trial.killed | (self.fatal if with_fatal else {})
        found: list[InputRow] = []
        while left and len(found) < _MOST_PINNED:
            rows = [row for rows in left.values() for row in rows if len(repr(row.values)) < LONGEST_WRITTEN]
            if not rows:
                break
            found.append(best := max(rows, key=lambda row: sum(row is other for other in rows)))
            left = {key: rows for key, rows in left.items() if all(row is not best for row in rows)}
        return found

    def meet(self, patches: list[Patch], swapper: Swapper) -> None:
        """Tries the laws on each mutant."""
        subject = self.subject
        light = sorted(subject.rows, key=lambda row: row.steps)[: max(1, len(subject.rows) * 9 // 10)]
        rows = Random(0).sample(light, min(len(light), _ROWS_PER_MUTANT))
        for number, patch in enumerate(spread(patches, _MOST_MUTANTS)):
            subject.study.caller.begin()
            subject.forget_results()
            try:
                with swapper.swapped(patch):
                    self._meet(number, rows)
            finally:
                subject.forget_results()
        self.has_mutants = bool(patches)

    def _meet(self, number: int, rows: list[InputRow]) -> None:
        """A law is tried where the mutant's result differs, and on a few other inputs."""
        subject, suspects = self.subject, []
        if subject.result_source:
            call = subject.stand_ins[subject.result_source.partition("(")[0]]
            for at, row in enumerate(rows):
                result, error = subject.study.caller.call(call, row.values, 200 + 10 * row.steps)
                if error and not isinstance(error, UnsatisfiedAssumption):
                    self.fatal[number] = [row]
                    return
                if not error and (at < 3 or not same(result, row.result)):
                    suspects.append((row, row._replace(result=result)))
                if len(suspects) > _MOST_DIFFERING + 3:
                    break
        else:
            suspects = [(row, row) for row in rows[:30]]
        for trial in self._holding:
            for row, mutated in suspects:
                if trial.judge(mutated, 1000 + 30 * row.steps) is False:
                    trial.killed.setdefault(number, []).append(row)
                    if trial.error or len(trial.killed[number]) > 2:
                        break

    def _says_all(self, kept: list[Trial]) -> bool:
        return len({at for one in kept for at in one.caught}) == self._wrong

    def _covering(self) -> list[Trial]:
        """The promised ones, the basic ones that add something, an exact one, then whichever adds most."""
        kept = [one for one in self._holding if one.promise]

        def gain(trial: Trial) -> float:
            caught = trial.caught.difference(*(one.caught for one in kept))
            killed = set(trial.killed).difference(*(one.killed for one in kept))
            return len(caught) / self._wrong + _MUTANT_WEIGHT * len(killed)

        options = [one for one in self._holding if one not in kept and one.law is not RETURNS]
        for trial in options:
            if trial.law.is_basic and gain(trial) >= _LEAST_GAIN:
                kept.append(trial)
        exact = [one for one in options if one.says_the_result and one not in kept]
        if exact and not self._says_all(kept):
            kept.append(max(exact, key=lambda one: (gain(one), len(one.passed))))
        while options and len(kept) < MOST_LAWS and gain(best := max(options, key=gain)) >= _LEAST_GAIN:
            kept.append(best)
        return kept


def demanding(subject: Subject) -> list[InputRow]:
    """Inputs for the slips that no mutant foresees: each path, many results, and much work on few values."""

    def work_for_each_value(row: InputRow) -> float:
        leaves = [leaf for one in scalars_in(row.values) for leaf in (one if isinstance(one, str) else [one])]
        return row.steps / max(2, len(set(leaves)))

    short = one_of_each(filter(subject.is_telling, subject.rows)) or one_of_each(subject.rows)
    orders = [
        one_of_each(sorted(short, key=lambda row: -row.steps), lambda row: row.path),
        one_of_each(Random(0).sample(short, len(short))),
        one_of_each(sorted(short, key=work_for_each_value, reverse=True)[: 3 * _DEMANDING]),
    ]
    return list({repr(row.values): row for order in orders for row in order[:_DEMANDING]}.values())


def _wrong_rows(subject: Subject) -> Iterator[InputRow]:
    """Inputs with results that are slightly off, or that belong to another input."""
    random = Random(0)
    short = [row for row in subject.rows if len(repr(row.values)) < LONGEST_WRITTEN]
    for row in random.sample(short, min(len(short), _SPOILT_ROWS)):
        for result in [random.choice(short).result, *_spoilt(row.result, random)]:
            if not alike(result, row.result):
                yield row._replace(result=result)


def _spoilt(value: Any, random: Random) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value + 1, value - 1]
    if type(value) is dict and value:
        key = random.choice(list(value))
        return [
            dict(list(value.items())[1:]),
            *(value | {key: one} for one in _spoilt(value[key], random)[:1]),
        ]
    if type(value) in (set, frozenset):
        return [type(value)(sorted(value, key=repr)[1:])]
    if type(value) not in (list, tuple, str) or not value:
        return []
    at = random.randrange(len(value))
    before, item, after = value[:at], value[at : at + 1], value[at + 1 :]
    changed = (
        ["?"] if isinstance(value, str) else [type(value)([one]) for one in _spoilt(item[0], random)[:1]]
    )
    return [
        before + after,
        before + item + item + after,
        item + before + after,
        *(before + one + after for one in changed),
    ]
