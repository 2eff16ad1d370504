"""Works out a function's domain: what it states, what it needs, and what its examples plausibly promise."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from collaudo.search.domains import conditions as table
from collaudo.search.domains.candidates import candidates, from_code
from collaudo.search.domains.conditions import Condition
from collaudo.search.domains.domain import InputDomain
from collaudo.search.domains.drawing import DomainDrawer
from collaudo.search.domains.evidence import Evidence, Run
from collaudo.search.domains.places import Arguments, Every, Place, kinds_of
from collaudo.search.domains.plausibility import Plausibility
from collaudo.search.domains.stated import asserted, stated_conditions
from collaudo.search.domains.ties import has_tie, leaves_ties_open
from collaudo.values import Kind, thaw

_SAMPLE = 60
_FEW_INPUTS = 30
_FEW_OPTIONS = 6
_MOST_NEEDED = 5
_LEAST_LEFT = 0.7
_MOST_CANDIDATES = 60
# These change what a function is for, so they are never adopted merely because they avoid a crash.
_NEVER_NEEDED = (table.RISING, table.FALLING, table.ALPHABET, table.SINGLE_SPACES)
_OF_BUILD = (
    *(table.SAME_LENGTH, table.AS_LONG_AS, table.MEMBER, table.INDEX),
    *(table.ONE_OF, table.PATTERN, table.RISING, table.FALLING),
)


def infer_domain(evidence: Evidence, run: Run) -> InputDomain:
    """Calls `run` a few thousand times. Every example is in the result."""
    proposed, inference = candidates(evidence), _Inference(evidence, run)
    domain = stated_domain(evidence, run)
    stated = list(domain.conditions)
    domain = inference.with_needed(domain, [one for one in proposed if one.rule not in _NEVER_NEEDED])
    plausibility = Plausibility(evidence, inference.working(domain), run)
    accepted = [one for one in proposed if not _is_overruled(one, stated) and plausibility.accepts(one)]
    codes = [one for one in plausibility.codes() if not _is_overruled(one, stated)]
    domain = domain.keeping([*domain.conditions, *accepted, *codes])
    for condition in domain.conditions:
        if condition not in stated and condition in domain.conditions:
            domain = inference.widened(domain, condition)
    return _tidied(inference.without_ties(domain))


def stated_domain(evidence: Evidence, run: Run) -> InputDomain:
    """Only what the author has said: in the docstring, or in the opening `assert`s."""
    domain = evidence.domain.keeping([*evidence.domain.conditions, *stated_conditions(evidence)])
    domain = replace(domain, expressions=tuple(asserted(evidence)))
    return _Inference(evidence, run).without_misreadings(domain)


def with_shown(evidence: Evidence, domain: InputDomain, run: Run) -> InputDomain:
    """Adds the build that the examples have in common, such as a grid's, unless that shuts out some code."""
    if not domain.examples:
        return domain
    inference = _Inference(evidence, run)
    inputs = inference.working(domain)
    plausibility = Plausibility(evidence, inputs, run)
    shown = [
        one
        for one in candidates(evidence)
        if one.rule in _OF_BUILD or (one.rule is table.AT_LEAST and one.operand == 0)
        if len(one.place.values(domain.examples[0])) > 2 or len(domain.examples) > 1
        if not _is_overruled(one, list(domain.conditions)) and plausibility.accepts(one)
    ]
    for condition in shown:
        narrower = domain.keeping([*domain.conditions, condition])
        within = [*domain.examples, *_sample(narrower, _SAMPLE)]
        is_order = condition.rule in (table.RISING, table.FALLING)
        if is_order or inference.reached(inputs) <= inference.reached(within):
            domain = narrower
    return _tidied(domain)


def working_domain(evidence: Evidence, domain: InputDomain, run: Run) -> InputDomain:
    """Adds the conditions without which calls go wrong. Nobody has said that they are meant."""
    inference = _Inference(evidence, run, is_hurried=True)
    if all(run(one).is_meant for one in _sample(domain, 2 * _SAMPLE)):
        return domain
    # A crash on equal items is more often a bug than a need, and so gets a question of its own.
    proposed = [one for one in candidates(evidence) if one.rule not in (*_NEVER_NEEDED, table.DISTINCT)]
    proposed = [one for one in (*proposed, *from_code(evidence)) if not inference.shuts_out_code(domain, one)]
    listed = {one.place for one in domain.conditions if one.rule is table.ONE_OF}
    proposed = [one for one in proposed if one.place not in listed]
    simple = [one for one in proposed if one.rule not in table.RELATIONS]
    signs = [one for one in simple if (one.rule, one.operand) == (table.AT_LEAST, 0)]
    to_keys = [one for one in proposed if one.rule is table.MEMBER and one.operand.steps == (Every.KEY,)]
    # Conditions that help only together, such as those that make a dict a graph, are also tried together.
    attempts = [(simple, signs), *([(simple, to_keys)] if to_keys else []), (proposed, [])]
    found = []
    for options, start in attempts:
        found.append(_tidied(inference.with_needed(domain, options, start)))
        if inference.failure_rate(found[-1]) == 0:
            return found[-1]
    return min(found, key=lambda one: (round(inference.failure_rate(one), 1), len(one.conditions)))


def _is_overruled(condition: Condition, stated: list[Condition]) -> bool:
    """A docstring's "from 0 to 9" is not narrowed to "at least 1" because no example has a 0."""
    bounds = (table.AT_LEAST, table.ABOVE), (table.AT_MOST,)
    return any(
        one.place == condition.place and one.rule in side and condition.rule in side
        for one in stated
        for side in bounds
    )


class _Inference:
    def __init__(self, evidence: Evidence, run: Run, *, is_hurried: bool = False) -> None:
        """If it `is_hurried`, only the most promising conditions are tried out with new calls."""
        self._evidence, self._run, self._is_hurried = evidence, run, is_hurried

    def working(self, domain: InputDomain, count: int = _SAMPLE) -> list[Arguments]:
        return [one for one in _sample(domain, count) if self._run(one).is_meant]

    def without_misreadings(self, domain: InputDomain) -> InputDomain:
        """Words are not taken as a limit if the function then always gives the same result."""
        for condition in domain.conditions:
            if condition.rule is table.DISTINCT and condition in self._evidence.domain.conditions:
                continue  # it comes from the type, as for the keys of a search tree
            wider = _without(domain, condition)
            if self._variety(domain) == 1 < self._variety(wider) and condition.rule is not table.LENGTH:
                domain = wider
            elif condition.rule in (table.RISING, table.DISTINCT) and self._is_about_result(wider, condition):
                domain = wider  # "a sorted list" was said of the result
        return domain

    def _is_about_result(self, domain: InputDomain, condition: Condition) -> bool:
        """Whether the function mostly makes the condition true, of a list that is given to it without."""
        name = condition.place.parameter
        breaking = [one for one in self.working(domain) if not condition.holds(one)]
        results = [self._run(one).result for one in breaking]
        lists = [
            thaw(one)
            for one in results
            if one.kind is Kind.LIST and all(p.kind <= Kind.DICT for p in one.walk())
        ]
        mended = [one for one in lists if len(one) > 1 and condition.holds({name: one})]
        return len(domain.parameters) == 1 and len(mended) > len(breaking) / 4

    def with_needed(
        self, domain: InputDomain, proposed: list[Condition], start: Sequence[Condition] = ()
    ) -> InputDomain:
        """Adds the conditions without which the function crashes, the one that helps most first.

        Then an input on which it only works by luck, as on a ragged board, is left out as well.
        Those of `start` are tried first, all at once.
        """
        options = [[one] for one in proposed][: _MOST_CANDIDATES * (2 if self._is_hurried else 1)]
        # A board needs its height and its width at once.
        options += [
            [outer, inner]
            for outer in proposed
            for inner in proposed
            if outer.rule is inner.rule is table.LENGTH
            and (inner.place, inner.operand) == (outer.place / Every.ITEM, outer.operand)
        ]
        added = [one for one in start if one not in domain.conditions]
        domain = domain.keeping([*domain.conditions, *added])
        for _ in range(_MOST_NEEDED):
            failing = [one for one in _sample(domain, 2 * _SAMPLE) if not self._run(one).is_meant]
            failing = failing[:_FEW_INPUTS] if self._is_hurried else failing
            helpful = [option for option in options if self._explains(option, failing)]
            if self._is_hurried:
                working = self.working(domain)
                helpful = _most_promising(helpful, failing, working[:_FEW_INPUTS])
                helpful = [one for one in helpful if self._leaves_work(domain, one, working)]
            if not helpful:
                break
            now = self.failure_rate(domain)
            rates = [self.failure_rate(domain.keeping([*domain.conditions, *one])) for one in helpful]
            # Of options that are about as good, the table lists the weakest first.
            best = next(one for one, rate in zip(helpful, rates, strict=True) if rate <= min(rates) + 0.03)
            if min(rates) > 0.9 * now or min(rates) == 1:
                break
            added += best
            domain = domain.keeping([*domain.conditions, *best])
        for condition in added:  # a later one may have made it needless
            wider = domain.keeping(one for one in domain.conditions if one != condition)
            broken = [one for one in _sample(wider, 3 * _SAMPLE) if not condition.holds(one)]
            if broken and all(self._run(one).is_meant for one in broken):
                domain = wider
        return domain

    def widened(self, domain: InputDomain, condition: Condition) -> InputDomain:
        """Drops the condition if the function has code that only runs where it fails, such as `if not xs`."""
        if condition.rule in (table.RISING, table.FALLING) and self._variety(domain) > 1:
            return domain  # a search may well run more of its code on unsorted items, to no purpose
        wider, repairer = _without(domain, condition), DomainDrawer(domain)
        reached = self.reached([*domain.examples, *_sample(domain, 3 * _SAMPLE)])
        for arguments in _sample(wider, 3 * _SAMPLE):
            if not condition.holds(arguments) and (beyond := self.reached([arguments]) - reached):
                # Chance may have kept the allowed inputs from that code, so the nearest ones get a try.
                nearest = (repairer.repaired(arguments) for _ in range(5))
                if beyond - self.reached(one for one in nearest if one is not None):
                    return wider
        return domain

    def shuts_out_code(self, domain: InputDomain, condition: Condition) -> bool:
        """For a condition on texts: a calculator that is given no operators never crashes."""
        place = condition.place
        is_on_words = condition.rule in (table.LENGTH, table.LONG_ENOUGH, table.AS_LONG_AS) and place.depth
        is_on_texts = "str" in kinds_of(domain.places[place])
        if not is_on_texts or not (is_on_words or condition.rule in (table.ALPHABET, table.ONE_OF)):
            return False
        within = _sample(domain.keeping([*domain.conditions, condition]), _SAMPLE)
        return not self._ran(_sample(domain, _SAMPLE)) <= self._ran(within)

    def _ran(self, inputs: Iterable[Arguments]) -> set[int]:
        return {piece for trial in map(self._run, inputs) for piece in trial.reached}

    def without_ties(self, domain: InputDomain) -> InputDomain:
        for name in domain.parameters:
            inputs = self.working(domain)
            if leaves_ties_open(self._evidence, Place(name), inputs, self._run):
                narrower = domain.keeping([*domain.conditions, Condition(table.NO_TIES, Place(name))])
                untied = [one for one in inputs if not has_tie(narrower, one, self._run)]
                if self.reached(untied) == self.reached(inputs):
                    domain = narrower
        return domain

    def _leaves_work(self, domain: InputDomain, option: list[Condition], working: list[Arguments]) -> bool:
        """A search of an empty range never crashes, but most of its code never runs either."""
        within = _sample(domain.keeping([*domain.conditions, *option]), _SAMPLE)
        return len(self._ran(within)) >= _LEAST_LEFT * len(self.reached(working))

    def _explains(self, option: list[Condition], failing: list[Arguments]) -> bool:
        broken = [one for one in failing if not all(condition.holds(one) for condition in option)]
        return bool(broken) and len(broken) >= 0.3 * len(failing)

    def failure_rate(self, domain: InputDomain) -> float:
        inputs = _sample(domain, _SAMPLE)
        if len(inputs) < _SAMPLE // 2:
            return 1
        trials = list(map(self._run, inputs))
        return sum(not trial.is_meant for trial in trials) / len(trials)

    def _variety(self, domain: InputDomain) -> int:
        return len({self._run(one).result for one in [*domain.examples, *self.working(domain)]})

    def reached(self, inputs: Iterable[Arguments]) -> set[int]:
        return {piece for trial in map(self._run, inputs) if trial.is_meant for piece in trial.reached}


def _most_promising(
    options: list[list[Condition]], failing: list[Arguments], working: list[Arguments]
) -> list[list[Condition]]:
    """Those that rule out most of the failing inputs and fewest of the others, in their given order."""

    def ruled_out(option: list[Condition], inputs: list[Arguments]) -> float:
        return sum(not all(one.holds(each) for one in option) for each in inputs) / max(1, len(inputs))

    best = sorted(options, key=lambda one: ruled_out(one, working) - ruled_out(one, failing))[:_FEW_OPTIONS]
    return [one for one in options if one in best]


def _sample(domain: InputDomain, count: int) -> list[Arguments]:
    drawer = DomainDrawer(domain)
    drawn = (drawer.draw() for _ in range(count))
    return [one for one in drawn if one is not None]


def _implies(strong: Condition, weak: Condition) -> bool:
    if strong.place != weak.place or strong == weak:
        return False
    if strong.rule is table.ONE_OF:
        return weak.rule in (table.NOT_EMPTY, table.LENGTH, table.SAME_LENGTH, table.AT_LEAST)
    if weak.rule is table.AT_LEAST:
        is_bound = strong.rule in (table.AT_LEAST, table.ABOVE) and strong.operand >= weak.operand
        return is_bound or (strong.rule is table.INDEX and weak.operand <= 0)
    if weak.rule in (table.NOT_EMPTY, table.LONG_ENOUGH):
        return strong.rule in (table.LENGTH, table.LONG_ENOUGH) and strong.operand >= (weak.operand or 1)
    if weak.rule is table.SAME_LENGTH:
        return strong.rule in (table.LENGTH, table.AS_LONG_AS)
    return weak.rule is table.COUNT and strong.rule is table.INDEX and strong.operand == weak.operand


def _without(domain: InputDomain, condition: Condition) -> InputDomain:
    return domain.keeping(
        one for one in domain.conditions if one != condition and not _implies(one, condition)
    )


def _tidied(domain: InputDomain) -> InputDomain:
    """Without what follows from the rest, so that deleting a line has an effect."""
    conditions = domain.conditions
    return domain.keeping(one for one in conditions if not any(_implies(other, one) for other in conditions))
