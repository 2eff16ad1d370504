"""Finds a function's types and domain, and the inputs on which its laws are tried.

Everything here is bounded by counts of calls and of steps, so a slow computer finds the same.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from collaudo.measure.plan import Plan
from collaudo.properties.evidence import constants_of, evidence_of, fits
from collaudo.properties.laws import internals
from collaudo.properties.laws.caller import STEPS, Unfit
from collaudo.properties.laws.crowding import crowded
from collaudo.properties.laws.observing import CallObserver, Observed
from collaudo.properties.laws.options import with_option
from collaudo.properties.laws.scope import required, snake
from collaudo.properties.laws.shrinking import Values, complexity
from collaudo.properties.laws.signatures import signatures
from collaudo.properties.laws.strategies import SMALL, Given, Sizes, given_for, given_from
from collaudo.properties.laws.study import HAS_EFFECT, NO_INPUT, Study
from collaudo.properties.live import same
from collaudo.properties.messages import EXAMPLES
from collaudo.search.domains import (
    Arguments,
    CallTrial,
    DomainDrawer,
    InputDomain,
    stated_domain,
    with_shown,
    working_domain,
)
from collaudo.search.domains.places import Place, kinds_of
from collaudo.search.errors import Ending
from collaudo.search.shapes import Operation, Parameter, Shape

_GLANCE = 40
_DRAWN = 160
_VARIED = 200
_PROBES = 10
_SORTED = 50
_LISTED = 60
_NEARLY_AS_LIKELY = 0.45
_MOSTLY = 0.8
_LEAST_ACCEPTED = 0.25
_LENGTHS = (3, 5, 8, 12)
_ITEMS = (5, SMALL, 120)
_NUMBERS = (4, 7, SMALL, 30, 100, 1000, 10**5, 10**12)
_RUNS = (10, 11, 17, 100, 300)
_COUNTED = range(-3, 70)


@dataclass
class Sampling:
    observer: CallObserver
    stated: InputDomain
    """What the types, the author's words and the examples allow."""
    working: InputDomain
    """The same, less what makes the function crash or refuse. A crash is always asked about."""
    inputs: list[Values]
    """Of the working domain, however the calls ended."""
    given: Given
    sizes: Sizes | None
    """None if the written tests list their inputs."""


def sample(operation: Operation, examples: Sequence[Values], study: Study) -> Sampling:
    """Raises Unfit."""
    observer, domain = _best_typed(operation, examples, study)
    observer = _reading_output(observer, domain) or observer
    evidence = evidence_of(operation, domain, study.sources)
    stated = with_shown(evidence, stated_domain(evidence, observer.trial), observer.trial)
    first = _drawn(stated, _DRAWN)
    if observer.find_hang(stated, first):
        most = max((seen.steps for seen in map(observer.observe, first) if seen.is_usable), default=0)
        observer.hangs, observer.steps = True, min(STEPS, 300 + 5 * most)

    def trial(arguments: Arguments) -> CallTrial:
        """What breaks a stated precondition counts as going wrong, which leads to conditions that keep it."""
        found = observer.trial(arguments)
        return (
            found._replace(is_meant=False) if stated.expressions and not stated.allows(arguments) else found
        )

    working = replace(
        working_domain(evidence, replace(stated, expressions=()), trial), expressions=stated.expressions
    )
    observer.steps = STEPS
    drawn = _drawn(working, _DRAWN)
    inputs = [*(tuple(one.values()) for one in working.examples), *drawn, *_edges(working), *_in_order(drawn)]
    inputs += crowded(working, drawn)
    inputs = [one for one in inputs if observer.allows(working, one)]
    inputs += _varied(observer, working, inputs)
    if study.caller.had_effect:
        raise Unfit(HAS_EFFECT)
    if observer.signature.callee and unreached_lines(observer):
        inputs += [one for one in study.caller.explore(operation) if observer.allows(working, one)]
    climber = _Climber(observer, working, inputs)
    sizes = climber.sizes()
    inputs += climber.larger
    accepted = sum(observer.observe(one).is_usable for one in drawn)
    given, used = _given(observer, working, sizes if accepted > _LEAST_ACCEPTED * _DRAWN else None, inputs)
    if study.caller.had_effect:
        raise Unfit(HAS_EFFECT)
    return Sampling(observer, stated, working, list({repr(one): one for one in inputs}.values()), given, used)


def sample_with(option: Parameter, plain: Sampling) -> Sampling:
    """The other parameters keep the types that they had with its default. Raises Unfit."""
    observer = plain.observer
    operation = with_option(observer.operation, option)
    shapes = {} if observer.signature.built else observer.signature.shapes
    operation.parameters = [
        Parameter.known(one.name, shapes[one.name], one.passing)
        if one.name in shapes and one is not option
        else one
        for one in operation.parameters
    ]
    return sample(operation, [], observer.study)


def unreached_lines(observer: CallObserver) -> list[int]:
    """Of the function itself."""
    plan = observer.study.caller.probes.plan
    hits = frozenset[int]().union(*(seen.hits for _, seen in observer.seen.values()))
    node = next(iter(observer.study.sources.functions_reached(observer.operation.name)), None)
    span = range(node.body[0].lineno, (node.end_lineno or 0) + 1) if node else ()
    return [line for line in span if (goals := plan.statements.get(line)) and hits.isdisjoint(goals)]


def _best_typed(
    operation: Operation, examples: Sequence[Values], study: Study
) -> tuple[CallObserver, InputDomain]:
    """The likeliest types, unless others let more of the code run."""
    constants = constants_of(operation, study.catalog)
    best: tuple[float, CallObserver, InputDomain] | None = None
    enough = 0.0
    for signature in signatures(operation, examples, study):
        if signature.likelihood < enough:
            break
        observer = CallObserver(operation, signature, study)
        shapes = signature.shapes.values()
        fitting = [one for one in examples if not signature.built and len(one) == len(shapes)]
        shown = [
            dict(zip(signature.shapes, one, strict=True))
            for one in fitting
            if all(map(fits, one, shapes)) and observer.observe(one).ending is not Ending.REJECTED
        ]
        conditions = [one for one in signature.conditions if all(map(one.holds, shown))]
        domain = InputDomain(signature.shapes, tuple(conditions), examples=tuple(shown), constants=constants)
        seen = list(
            map(observer.observe, [*(tuple(one.values()) for one in shown), *_drawn(domain, _GLANCE)])
        )
        stumbles = _stumbles(seen)
        if stumbles or unreached_lines(observer):
            seen += map(observer.observe, _drawn(domain, 3 * _GLANCE)[_GLANCE:])
        is_shown = bool(shown) or all(one.annotated for one in required(operation))
        if not is_shown and _is_wrong_guess(seen):
            continue
        merit = _merit(seen, study.caller.probes.plan, is_shown=is_shown)
        if not best or merit > best[0]:
            best = merit, observer, domain
        is_well_typed = sum(one.ending is Ending.WRONG_TYPE for one in seen) < len(seen) / 2
        is_done = any(one.is_usable for one in seen) and (
            shown or not (stumbles or unreached_lines(observer))
        )
        if is_well_typed and is_done and signature.callee:
            break
        if is_well_typed:
            enough = max(enough, signature.likelihood * _NEARLY_AS_LIKELY)
    if not best or best[0] <= 0:
        raise Unfit(NO_INPUT)
    return best[1:]


def _reading_output(observer: CallObserver, domain: InputDomain) -> CallObserver | None:
    """For a function whose only effect is to print."""

    def reading(helper: str) -> CallObserver:
        return CallObserver(observer.operation, observer.signature.printing(helper), observer.study)

    calls = [(one, seen) for one in _drawn(domain, _GLANCE) if (seen := observer.observe(one)).is_usable]
    if any(seen.result is not None or not same(seen.after, one) for one, seen in calls):
        return None
    texts = [text for one, _ in calls if (text := reading("printed_by").observe(one).result)]
    if not texts:
        return None
    if sum(any(map(str.isdigit, text)) for text in texts) < _MOSTLY * len(texts):
        return reading("printed_by")
    counts = [len(re.findall("[0-9.]+", text)) for text in texts]
    is_series = max(counts) > min(counts) + 1 or any("\n" in text for text in texts)
    is_series |= max(counts) > 1 and not any(map(str.isalpha, "".join(texts)))
    return reading("numbers_printed_by" if is_series else "last_number_printed_by")


def _stumbles(seen: list[Observed]) -> bool:
    """Whether a call failed on a type, or some code has run only in calls that crashed."""
    returned = frozenset[int]().union(*(one.hits for one in seen if one.is_usable))
    return any(one.ending is Ending.WRONG_TYPE or (one.is_crash and one.hits - returned) for one in seen)


def _is_wrong_guess(seen: list[Observed]) -> bool:
    """Whether every call that got far enough stumbled over a type."""
    endings = {one.ending for one in seen}
    return Ending.WRONG_TYPE in endings and Ending.RETURNED not in endings


def _merit(seen: list[Observed], plan: Plan, *, is_shown: bool) -> float:
    """How many lines ran on values that it could work with. Those of a call that returned count twice."""
    well_typed = [one for one in seen if one.ending not in (Ending.WRONG_TYPE, Ending.INVALID)]
    reached = sum(
        len(plan.reached(frozenset[int]().union(*(one.hits for one in calls))))
        for calls in (well_typed, [one for one in seen if one.is_usable])
    )
    return reached if is_shown or len(well_typed) > len(seen) / 2 else reached / 2


def _drawn(domain: InputDomain, count: int) -> list[Values]:
    drawer = DomainDrawer(domain)
    return [tuple(one.values()) for _ in range(count) if (one := drawer.draw()) is not None]


def _edges(domain: InputDomain) -> list[Values]:
    """For a function of one integer: every small one, and those next to the code's constants."""
    if [kinds_of(shape) for shape in domain.parameters.values()] != [{"int"}]:
        return []
    constants = [one for one in domain.constants if type(one) is int]
    return [(number,) for number in [*_COUNTED, *(one + step for one in constants for step in (-1, 0, 1))]]


def _in_order(inputs: list[Values]) -> list[Values]:
    """Some with their lists sorted, since much code is meant for those and chance seldom gives a long one."""

    def ordered(value: Any) -> Any:
        return sorted(value) if type(value) is list and all(type(one) is int for one in value) else value

    return [tuple(map(ordered, values)) for values in inputs[:_SORTED]]


def _varied(observer: CallObserver, domain: InputDomain, inputs: list[Values]) -> list[Values]:
    """Small changes to the inputs that work, with most attention to those that take a rare path."""
    drawer = DomainDrawer(domain, seed=1)
    by_path: dict[frozenset[int], list[Values]] = {}

    def note(values: Values) -> None:
        if (seen := observer.observe(values)).is_usable:
            by_path.setdefault(seen.hits, []).append(values)

    for values in inputs:
        note(values)
    found = []
    for _ in range(_VARIED if by_path else 0):
        parent = drawer.random.choice(drawer.random.choice(list(by_path.values())))
        varied = drawer.vary(dict(zip(observer.names, parent, strict=True)))
        if varied is not None and observer.allows(domain, values := tuple(varied.values())):
            found.append(values)
            note(values)
    return found


class _Climber:
    """Tries ever longer inputs and ever larger numbers, for as long as calls stay cheap."""

    def __init__(self, observer: CallObserver, domain: InputDomain, inputs: list[Values]) -> None:
        self._observer, self._domain = observer, domain
        self._drawer, self._random = DomainDrawer(domain, seed=2), Random(0)
        usable = [one for one in inputs if observer.observe(one).is_usable]
        usable.sort(key=lambda one: -len(observer.observe(one).hits))
        self._base = [dict(zip(observer.names, one, strict=True)) for one in usable[:_PROBES]]
        self.larger: list[Values] = []

    def sizes(self) -> Sizes:
        places = self._domain.places
        numbers = [place for place, shape in places.items() if kinds_of(shape) & {"int", "float"}]
        single, items = [one for one in numbers if not one.depth], [one for one in numbers if one.depth]
        sized = [Place(name) for name, shape in self._domain.parameters.items() if _has_length(shape)]
        length = self._climb(_LENGTHS, sized, self._drawer.resized)
        # Next to a collection, a number is mostly an item, an index or a total.
        number = self._climb(_NUMBERS[:4] if sized else _NUMBERS, single, self._near)
        item = self._climb(_ITEMS if len(places) == 2 else _ITEMS[:2], items, self._below)
        if length == _LENGTHS[-1] and len(sized) == 1:
            self._base = self._base[:2]
            self._climb(_RUNS, sized, _repeated)
        return Sizes(number, item, length if len(sized) == 1 else min(length, 8))

    def _climb(
        self,
        rungs: Sequence[int],
        places: list[Place],
        grow: Callable[[Place, Any, int], Any],
    ) -> int:
        """The highest rung that is cheap. The next climb starts from its inputs, if they are small."""
        reached, base = rungs[0], self._base
        for rung in rungs if places else ():
            grown = [one for arguments in base if (one := self._grown(arguments, places, grow, rung))]
            if not all(self._is_cheap(tuple(one.values())) for one in grown):
                break
            reached = rung
            self.larger += [tuple(one.values()) for one in grown]
            if grown and rung <= SMALL:
                self._base = grown
        return reached

    def _grown(
        self, arguments: Arguments, places: list[Place], grow: Callable[[Place, Any, int], Any], rung: int
    ) -> Arguments | None:
        for place in places:
            values = [one if one is None else grow(place, one, rung) for one in place.values(arguments)]
            arguments = place.replaced(arguments, values)
        repaired = self._drawer.repaired(arguments) if grow is not _repeated else arguments
        return (
            repaired if repaired and self._observer.allows(self._domain, tuple(repaired.values())) else None
        )

    def _is_cheap(self, values: Values) -> bool:
        seen = self._observer.observe(values)
        if seen.ending is Ending.RETURNED:
            return seen.is_usable and seen.steps < STEPS / 2
        return seen.ending is not Ending.RAN_AWAY and seen.error is not OverflowError

    def _near(self, place: Place, value: Any, rung: int) -> Any:
        return (
            type(value)(self._random.randint(rung * 2 // 3, rung)) if type(value) in (int, float) else value
        )

    def _below(self, place: Place, value: Any, rung: int) -> Any:
        return type(value)(self._random.randint(0, rung)) if type(value) in (int, float) else value


def _has_length(shape: Shape) -> bool:
    return bool(kinds_of(shape)) and kinds_of(shape) <= {
        "list",
        "sequence",
        "str",
        "set",
        "frozenset",
        "dict",
    }


def _repeated(place: Place, value: Any, count: int) -> Any:
    """A long run of one item, which chance hardly ever gives."""
    return value[:1] * count if isinstance(value, str | list | tuple) else value


def _given(
    observer: CallObserver, domain: InputDomain, sizes: Sizes | None, inputs: list[Values]
) -> tuple[Given, Sizes | None]:
    """The strategies of the written tests. What they will draw is added to `inputs`."""
    scope, title = observer.study.scope, snake(observer.operation.name)
    for attempt in dict.fromkeys([sizes, Sizes(*map(min, sizes, Sizes(5, 5, 3)))] if sizes else []):
        given = given_for(domain, attempt, title, scope)
        met = _met_by(given, observer, domain)
        inputs += [one for one in met if observer.allows(domain, one)]
        seen = list(map(observer.observe, met))
        is_sound = all(observer.allows(domain, one) for one in met) and not any(map(_is_costly, seen))
        if is_sound and sum(one.is_usable for one in seen) > _LEAST_ACCEPTED * len(seen):
            return given, attempt
    return given_from(_most_telling(observer, inputs), observer.names, title, scope), None


def _is_costly(seen: Observed) -> bool:
    return seen.ending is Ending.RAN_AWAY or (seen.ending is Ending.RETURNED and not seen.is_usable)


def _met_by(given: Given, observer: CallObserver, domain: InputDomain) -> list[Values]:
    met: list[Values] = []
    is_spoilt = False

    def accepts(drawn: Values) -> bool:
        nonlocal is_spoilt
        if is_spoilt:
            return True  # so that Hypothesis is soon done
        met.append(values := drawn[0] if given.is_joint else drawn)
        seen = observer.observe(values)
        is_spoilt = _is_costly(seen) or not observer.allows(domain, values) or len(met) > 3 * EXAMPLES
        return seen.is_usable

    namespace = observer.study.scope.namespace
    internals.examples_of({name: eval(one, namespace) for name, one in given.strategies.items()}, accepts)
    return met


def _most_telling(observer: CallObserver, inputs: Iterable[Values]) -> list[Values]:
    """Some that work: one for each path through the code, then a second, and so on."""
    by_path: dict[frozenset[int], dict[str, Values]] = {}
    for values in inputs:
        if (seen := observer.observe(values)).is_usable and len(repr(values)) < 200:
            by_path.setdefault(seen.hits, {})[repr(values)] = values
    ranked = [(at, values) for group in by_path.values() for at, values in enumerate(group.values())]
    ranked.sort(key=lambda one: one[0])
    return sorted((values for _, values in ranked[:_LISTED]), key=complexity)
