"""Tries the whole table on one function or class, and sorts out its laws, failures and questions."""

from collections.abc import Iterator, Sequence
from typing import Any

from collaudo.properties.laws import class_laws, findings, function_laws
from collaudo.properties.laws.catalogue import Law, Promise
from collaudo.properties.laws.crashes import crashes_outside, crashes_within
from collaudo.properties.laws.doubts import Doubt, doubt_about, is_a_guess, share_of
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.oddities import indifference, remembering
from collaudo.properties.laws.promises import promise_of
from collaudo.properties.laws.ranking import Ranking, demanding
from collaudo.properties.laws.sampling import unreached_lines
from collaudo.properties.laws.subject import Subject
from collaudo.properties.laws.trial import Trial
from collaudo.properties.messages import Finding
from collaudo.properties.results import LawStatus

MOST_QUESTIONS = 3

_MOST_DOUBTS_EXAMINED = 4
_LEAST_REACHED = 0.5


class Discovery:
    """`shown` is what came of the subject's doctests."""

    def __init__(self, subject: Subject, shown: list[Finding]) -> None:
        self.subject = subject
        self._examples = findings.listed(subject, demanding(subject))
        memory = remembering(subject) if isinstance(subject, Function) else None
        # What is seen of a function that remembers depends on the order of the calls.
        trials = [
            one
            for one in _trials(subject)
            if memory is None or one.promise or one.law is function_laws.RETURNS
        ]
        holding = [one for one in trials if one.holds]
        doubts = _doubts([one for one in trials if one.failed and not one.is_dropped], holding)
        within: list[Finding] = []
        outside: list[Finding] = []
        if isinstance(subject, Function):
            within = list(crashes_within(subject))
            # While a crash has no known cause, the conditions found on the way are not worth a question.
            outside = [] if within else list(crashes_outside(subject))
            within += indifference(subject) if memory is None else memory
        found = [*shown, *within, *(findings.doubted(one, self._examples) for one in doubts), *outside]
        failures = [one for one in found if one.verdict.status is LawStatus.FAILS]
        questions = [one for one in found if one.verdict.status is LawStatus.QUESTION]
        if any(not one.answer for one in failures):
            # What is merely observed of code with a bug may be the bug itself.
            holding = [one for one in holding if one.promise]
        self._settled = [*failures, *questions[:MOST_QUESTIONS]]
        self._shown = [one for one in shown if one.verdict.status is LawStatus.HOLDS]
        self._names: dict[Trial, str] = {}
        self.ranking = Ranking(subject, holding)
        self.partners = {name for one in holding for name in one.statement.partners}
        self.has_laws = bool(holding)

    def findings(self) -> list[Finding]:
        ranking, laws = self.ranking, []
        chosen = ranking.chosen()
        first_to_call = next((one for one in chosen if one.uses_result), None)
        for trial in chosen:
            if trial not in self._names:
                self._names[trial] = findings.test_name(trial)
            pinned = ranking.pinned(trial, with_fatal=trial is first_to_call)
            laws.append(
                findings.holding(trial, self._names[trial], ranking.kills(trial), pinned, self._examples)
            )
        return [*self._settled, *laws, *self._shown]


def _trials(subject: Subject) -> Iterator[Trial]:
    laws: Sequence[Law[Any]] = class_laws.LAWS
    is_inexact = is_dull = False
    if isinstance(subject, Function):
        laws, is_inexact = function_laws.LAWS, subject.is_inexact
        # Almost anything is true of a constant, or of inputs that only ever take the first way out.
        is_dull = subject.is_constant or _share_reached(subject) < _LEAST_REACHED
    settled: set[str] = set()
    is_known = False
    for law in laws if subject.rows else ():
        for statement in () if law.is_last_resort and (is_known or is_dull) else law.statements(subject):
            if isinstance(subject, Function):
                statement.promise = statement.promise or _promise(
                    subject, law, statement.fields.get("right", "")
                )
            is_idle = statement.group in settled or (is_dull and law is not function_laws.RETURNS)
            if is_idle and not statement.promise:
                continue
            trial = Trial(subject, law, statement, is_inexact=is_inexact)
            trial.run()
            if trial.holds and statement.group:
                settled.add(statement.group)
            is_known |= trial.holds and _is_specification(trial) and len(trial.passed) > len(subject.rows) / 2
            yield trial
            if statement.group == "equation" and trial.holds:
                is_known = True
                break


def _is_specification(trial: Trial) -> bool:
    return trial.law.is_exact and trial.check.startswith(("result ==", "is_close(result,"))


def _topic(trial: Trial) -> str:
    """Where one statement on a topic holds, another that nearly does is no news."""
    statement = trial.statement
    return (
        statement.group or f"{trial.law.key} {statement.fields.get('left', '') if trial.law.is_exact else ''}"
    )


def _promise(f: Function, law: Law[Any], right: str) -> Promise:
    key = law.key
    if law.key == "agrees_with_python":
        key = right.rpartition("(")[0]
        fits = len(f.names) == right.count(",") + 1 and f.roles["integer"] == f.names
        fits = fits and all(isinstance(one, int) for one in f.results) and "*" not in right
    else:
        # With more arguments, such as a range or a direction, a name promises less.
        fits = key not in ("is_ordered", "keeps_the_elements", "has_no_duplicates") or _maps_numbers(f)
    return promise_of(key, f.name, f.operation.documented) if fits and f.can_promise else Promise.NONE


def _maps_numbers(f: Function) -> bool:
    return len(f.names) == 1 and bool(f.roles["numbers"]) and all(type(one) is list for one in f.results)


def _share_reached(f: Function) -> float:
    statements = f.study.caller.probes.plan.statements
    node = next(iter(f.study.sources.functions_reached(f.name)), None)
    count = sum(line in statements for line in range(node.lineno, (node.end_lineno or 0) + 1)) if node else 1
    return 1 - len(unreached_lines(f.observer)) / max(1, count)


def _doubts(broken: list[Trial], holding: list[Trial]) -> list[Doubt]:
    """Every promise that is broken or in doubt. Of the rest, the most telling question alone."""
    held = set(map(_topic, holding))
    is_known = any(map(_is_specification, holding))
    kept_promises = {_topic(one) for one in holding if one.promise}
    broken = [
        one for one in broken if one.answer or _topic(one) not in (kept_promises if one.promise else held)
    ]
    broken.sort(key=lambda one: (not one.answer, -share_of(one)))
    promised = {_topic(one): one for one in reversed(broken) if one.promise}
    doubts = list(filter(None, map(doubt_about, promised.values())))
    if doubts:
        return sorted(doubts, key=lambda one: -one.weight)
    doubts = list(filter(None, [doubt_about(one) for one in broken if one.law.asks == 0]))
    rest = [one for one in broken if one.law.asks and not one.promise and (one.law.is_basic or not is_known)]
    if isinstance(subject := next((one.subject for one in rest), None), Function) and subject.is_random:
        rest = [one for one in rest if one.is_direct]
    sizes = {one.statement.fields.get("left") for one in holding if one.law.key == "has_the_size"}
    rest = [one for one in rest if one.statement.fields.get("left") not in sizes]
    rest.sort(key=lambda one: -share_of(one) - one.law.is_basic / 4 - one.law.is_exact / 3)
    # A yes or a no often agrees with another by chance, as it must where the code has an equation of its own.
    has_an_equation = "equation" in held
    for trial in [one for one in rest if not (has_an_equation and is_a_guess(one))][:_MOST_DOUBTS_EXAMINED]:
        if doubt := doubt_about(trial):
            return [*doubts, doubt]
    return doubts
