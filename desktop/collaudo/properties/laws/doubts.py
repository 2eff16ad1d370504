"""Decides what the exceptions to a law amount to: a failure, a question for the user, or nothing."""

from dataclasses import dataclass

from collaudo.base.language import phrase
from collaudo.properties.laws.catalogue import Promise
from collaudo.properties.laws.recording import spread
from collaudo.properties.laws.shrinking import Values, complexity, scalars_in, shrink
from collaudo.properties.laws.subject import InputRow
from collaudo.properties.laws.trial import Trial, compiled
from collaudo.properties.results import Words

_LEAST_TELLING = 10
_SHARE_AT_AN_EDGE = 0.5  # of what is asked of an exact law whose exceptions have no simple cause
_LEAST_RUN = 8
_LONGEST_RUN = 2000
_MOST_EXCLUDED = 2
_SWAPS = 60
_APART = 5  # an input is often a small change of the one before it

_MOSTLY = phrase("It is true of {share}% of the inputs tried, but not for {input}. Is that meant?")
_UP_TO = phrase("It is true from {low} up to {high}, but not for {input}. Is that meant?")
_WHERE = phrase("It is true where {condition}, but not for {input}. Is that meant?")


@dataclass
class Doubt:
    trial: Trial
    shrinking: list[Values]
    is_failure: bool
    weight: float
    """The most telling question has the greatest."""
    template: str = ""
    fields: dict[str, str] | None = None
    condition: str = ""
    """Under which the law is true."""
    is_settled_elsewhere: bool = False
    """Whether the condition sets apart a whole kind of input, so that the rest is worth a test meanwhile."""

    def words(self, smallest: str) -> Words:
        return Words(self.template, (self.fields or {}) | {"input": smallest})


def share_of(trial: Trial) -> float:
    """Of the telling inputs, those that it is true of. A result that is very common counts apart.

    What is wrong in either group is taken off, so that a guess at a yes or a no comes to 0 and not to a half.
    """
    is_telling = trial.subject.is_telling
    judged = [(row, True) for row in trial.passed] + [(row, False) for row in trial.failed]
    judged = [(row, verdict) for row, verdict in judged if is_telling(row)]
    if len(judged) < _LEAST_TELLING:
        return 0
    results = [repr(row.result) for row, _ in judged]
    if is_a_guess(trial):
        results = [str(result in ("False", "None", "-1")) for result in results]
    commonest = max(dict.fromkeys(results), key=results.count)
    usual = [verdict for (_, verdict), result in zip(judged, results, strict=True) if result == commonest]
    others = [verdict for (_, verdict), result in zip(judged, results, strict=True) if result != commonest]
    if is_a_guess(trial) and len(others) <= 3:
        return 0
    groups = [usual, others] if len(usual) > len(judged) / 3 and len(others) > 3 else [usual + others]
    return max(0, 1 - sum(group.count(False) / len(group) for group in groups))


def is_a_guess(trial: Trial) -> bool:
    """Whether it only says when the answer is yes."""
    is_truth = all(type(row.result) is bool for row in trial.subject.rows)
    return (
        trial.law.is_exact
        and not trial.statement.partners
        and (is_truth or trial.check.startswith("(result"))
    )


def doubt_about(trial: Trial) -> Doubt | None:
    """For a trial with exceptions."""
    share, asks = share_of(trial), trial.law.asks
    foreseen = [row for row in trial.failed if trial.answer or not trial.subject.is_unforeseen(row.values)]
    if trial.promise is Promise.STATED and foreseen:
        return Doubt(trial, _shrunk(trial, foreseen), is_failure=True, weight=1)
    if trial.promise and trial.passed:
        unexcused = [row for row in trial.failed if _breaks_a_name(trial, row)]
        if unexcused and any(map(trial.subject.is_telling, trial.passed)) | bool(_run_of(trial)):
            return Doubt(trial, _shrunk(trial, unexcused, keeps_sign=True), is_failure=True, weight=1)
    if asks is None and not trial.promise:
        return None
    condition, is_edge = _condition(trial)
    run = None if condition else _run_of(trial)
    is_strong = (trial.law.is_exact or trial.law.is_basic) and not is_a_guess(trial)
    if trial.law.is_exact and trial.is_direct and not is_a_guess(trial):
        chance = _share_by_chance(trial)
        share = (share - chance) / (1 - chance) if chance < 1 else 0
    enough = asks or 0
    if is_edge and is_strong:
        enough *= 0 if trial.law.is_basic else _SHARE_AT_AN_EDGE
    is_likely = asks == 0 or (asks is not None and share >= enough and _is_varied(trial))
    if not (is_likely or (run and trial.law.is_basic) or (trial.promise and trial.passed)):
        return None
    weight = share + trial.promise + trial.law.is_basic / 4
    if run:
        (name,), (low, high) = trial.subject.names, run
        steps = [
            *_shrunk(trial, [one for one in trial.failed if one.values[0] > high], keeps_sign=True)[:-1],
            (high + 1,),
        ]
        fields = {"low": str(low), "high": str(high)}
        return Doubt(trial, steps, False, weight, _UP_TO, fields, f"{low} <= {name} <= {high}")
    steps = _shrunk(trial, trial.failed)
    if condition:
        return Doubt(trial, steps, False, weight, _WHERE, {"condition": condition}, condition, True)
    percent = 100 * len(trial.passed) // (len(trial.passed) + len(trial.failed))
    return Doubt(trial, steps, False, weight, _MOSTLY, {"share": str(percent)}, _exclusion(trial))


def _share_by_chance(trial: Trial) -> float:
    """How often it is true of the result for another input of about the same size."""
    rows = sorted(
        filter(trial.subject.is_telling, trial.passed + trial.failed),
        key=lambda row: complexity(row.values)[0],
    )
    pairs = spread(list(zip(rows, rows[_APART:], strict=False)), _SWAPS)
    return sum(bool(trial.judge(row._replace(result=other.result))) for row, other in pairs) / max(
        1, len(pairs)
    )


def _is_varied(trial: Trial) -> bool:
    """Whether it is true of several results, other than those that just hand a collection back."""

    def results(rows: list[InputRow]) -> set[str]:
        is_copy = [isinstance(row.result, str | list) and row.result in row.values for row in rows]
        return {repr(row.result) for row, copy in zip(rows, is_copy, strict=True) if not copy}

    return len(results(trial.passed)) >= min(3, len(results(trial.subject.rows)))


def _breaks_a_name(trial: Trial, row: InputRow) -> bool:
    excuse = trial.statement.excuse
    return trial.subject.is_ordinary(row.values) and not (excuse and trial.value_of(excuse, row)[0])


def _shrunk(trial: Trial, failed: list[InputRow], *, keeps_sign: bool = False) -> list[Values]:
    """With `keeps_sign`, it does not stray from an ordinary input to one that the name may not cover."""

    def fails(values: Values) -> bool:
        is_odd = any(_is_odd(one) for one in scalars_in(values[: None if trial.subject.result_source else 0]))
        row = None if keeps_sign and is_odd else trial.subject.row_for(values)
        return row is not None and trial.judge(row) is False

    # The first shows more of how shrinking works, and the smallest may lead further.
    first, smallest = failed[0].values, min((row.values for row in failed), key=complexity)
    steps = shrink(first, fails)
    return steps + shrink(smallest, fails) if complexity(smallest) < complexity(steps[-1]) else steps


def _is_odd(value: object) -> bool:
    if isinstance(value, str):
        return bool(value) and not (value.isalpha() and value.islower())
    return isinstance(value, int | float) and value < 0


def _condition(trial: Trial) -> tuple[str, bool]:
    """The widest under which there is no exception, and whether it leaves out only edge cases."""
    caller, best, most = trial.subject.study.caller, ("", False), _LEAST_TELLING - 1
    telling = list(filter(trial.subject.is_telling, trial.passed))
    for condition, is_edge in trial.subject.conditions():
        test = compiled(trial.subject, f"return {condition}")

        def is_met(row: InputRow, test: object = test) -> bool:
            value, error = caller.call(test, (row.result, *row.values))  # type: ignore[arg-type]
            return bool(value or error)

        if not any(map(is_met, trial.failed)):
            within = list(filter(is_met, telling))
            is_varied = len({repr(row.result) for row in within}) > 1 or not trial.subject.result_source
            if len(within) > most and is_varied:
                best, most = (condition, is_edge), len(within)
    return best


def _run_of(trial: Trial) -> tuple[int, int] | None:
    """For a law of one integer: a long run from 0 or 1 of which it is true, up to its first exception."""
    numbers = [row.values[0] for row in trial.failed if len(row.values) == 1 and type(row.values[0]) is int]
    limit = min((one for one in numbers if one > 0), default=0)
    if limit < _LEAST_RUN:
        return None
    low = 1 if 0 in numbers else 0
    for number in range(low, min(limit, _LONGEST_RUN) + 1):
        if (row := trial.subject.row_for((number,))) and trial.judge(row) is False:
            return (low, number - 1) if number >= _LEAST_RUN else None
    return None


def _exclusion(trial: Trial) -> str:
    """A condition that names the exceptions, if there are only one or two."""
    names = trial.subject.names
    if len(trial.failed) > _MOST_EXCLUDED or any(complexity(row.values)[0] > 4 for row in trial.failed):
        return ""
    if len(names) == 1:
        return " and ".join(f"{names[0]} != {row.values[0]!r}" for row in trial.failed)
    return " and ".join(f"({', '.join(names)}) != {row.values!r}" for row in trial.failed)
