"""Keeps parameters that are named as a month and a day within the calendar."""

import re
from dataclasses import replace

from collaudo.exam.drafting.fairness import sample_of
from collaudo.search.domains import Evidence, InputDomain
from collaudo.search.domains.conditions import ABOVE, AT_LEAST, AT_MOST, Condition
from collaudo.search.domains.evidence import Run
from collaudo.search.domains.places import Place, kinds_of
from collaudo.search.domains.stated import stated_conditions
from collaudo.values import Kind, freeze

_MONTHS = 12
_SHORTEST_MONTH = 28
_LONGEST_MONTH = 31
_LENGTHS = 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31


def with_calendar(domain: InputDomain, evidence: Evidence, run: Run) -> InputDomain:
    """Not where the docstring or an example says otherwise, or the task is to refuse impossible dates."""
    stated = {one.place for one in stated_conditions(evidence) if one.rule in (AT_LEAST, AT_MOST)}
    limited: dict[str, int] = {}
    for name, greatest in _greatest_values(domain).items():
        place = Place(name)
        limits = Condition(AT_LEAST, place, 1), Condition(AT_MOST, place, greatest)
        others = [
            one
            for one in domain.conditions
            if one.place != place or one.rule not in (ABOVE, AT_LEAST, AT_MOST)
        ]
        narrower = domain.keeping([*others, *limits])
        if place not in stated and all(map(narrower.allows, domain.examples)):
            beyond = (_MONTHS if greatest == _MONTHS else _LONGEST_MONTH) + 1
            if not _refuses(narrower, name, beyond, run):
                domain = narrower
                limited[name] = greatest
    return _with_lengths_of_months(domain, limited)


def _with_lengths_of_months(domain: InputDomain, limited: dict[str, int]) -> InputDomain:
    """Where days go past 28, each goes only as far as its month. They are paired in order."""
    months = [name for name, greatest in limited.items() if greatest == _MONTHS]
    days = [name for name, greatest in limited.items() if greatest > _SHORTEST_MONTH]
    for month, day in zip(months, days, strict=True) if len(months) == len(days) else ():
        condition = f"{day} <= {_LENGTHS}[{month} - 1]"
        narrower = replace(domain, expressions=(*domain.expressions, condition))
        if all(map(narrower.allows, domain.examples)):
            domain = narrower
    return domain


def _greatest_values(domain: InputDomain) -> dict[str, int]:
    """A day alone may be a weekday, and a single letter may be anything. So those count only in pairs."""
    numbers = [name for name, shape in domain.parameters.items() if kinds_of(shape) == {"int"}]
    months = [name for name in numbers if re.fullmatch(r"m\d?|(\w+_)?month(\d|_\w+)?", name)]
    days = [name for name in numbers if re.fullmatch(r"d\d?|(\w+_)?day(\d|_\w+)?", name)]
    if not (months and days):
        return {name: _MONTHS for name in months if "month" in name}
    # Days that some months lack are drawn only if the model or an example speaks of them.
    mentioned = [*domain.constants, *(day for name in days for day in domain.seen(Place(name)))]
    last_day = max(
        [_SHORTEST_MONTH, *(one for one in mentioned if type(one) is int and one <= _LONGEST_MONTH)]
    )
    return dict.fromkeys(months, _MONTHS) | dict.fromkeys(days, last_day)


def _refuses(domain: InputDomain, name: str, value: int, run: Run) -> bool:
    """Whether the model always answers this value with one exception, False, or a result kept for that."""
    inputs = sample_of(domain)
    trials = [run(one | {name: value}) for one in inputs]
    if not all(trial.is_meant for trial in trials) or len({trial.result for trial in trials}) != 1:
        return False
    result = trials[0].result
    if result.kind in (Kind.NAME, Kind.NONE) or result == freeze(False):
        return True
    nearest = [one | {name: each} for one in inputs[:3] for each in range(1, value)]
    return all(run(one).result != result for one in nearest)
