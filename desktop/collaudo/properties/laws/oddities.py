"""Asks about conduct that is seldom meant: ignoring some of the input, or remembering earlier calls."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from collaudo.base.language import phrase
from collaudo.properties.laws.findings import example_of, finding, replay
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.sampling import unreached_lines
from collaudo.properties.laws.scope import snake
from collaudo.properties.laws.shrinking import Values, complexity
from collaudo.properties.laws.subject import InputRow, copied, one_of_each
from collaudo.properties.live import alike
from collaudo.properties.messages import Claim, Finding
from collaudo.properties.results import LawQuestion, LawStatus, LawVerdict, Words

_ROWS = 40
_LEAST_CHANGES = 30
_LEAST_AFFECTED = 0.15
_LISTED = 12
_SUSPECTS = 5

_REPEATS = phrase("{f} gives the same when it is called again.")
_REMEMBERS = phrase("A later call gives something else for {input}. Is that meant?")
_VARIES = phrase("What {f} gives depends on its input.")
_IS_CONSTANT = phrase("It gives {value} for every input tried, such as {input}. Is that meant?")
_DEPENDS = phrase("What {f} gives depends on {part}.")
_IGNORES = phrase("No change to {part} made a difference, as for {input}. Is that meant?")

Changes = list[tuple[InputRow, InputRow]]
"""Each is an input, and the same with one part changed."""


class Oddity(NamedTuple):
    key: str
    says: str
    sentence: str
    question: str
    fields: dict[str, str]
    example: Values
    body: list[str]
    """Of a test that fails for as long as the function behaves so."""


def remembering(f: Function) -> list[Finding] | None:
    """None unless a call leaves something that changes a later one, as in a default list or a global."""
    caller, run = f.study.caller, f.study.scope.namespace[f.runner]
    if f.is_random or all(one is None for one in f.results):
        return None

    def outcomes(*inputs: Values) -> list[str]:
        caller.restore_module()
        return [repr(caller.call(run, copied(values))) for values in inputs]

    def call(values: Values) -> str:
        return f.call(**dict(zip(f.names, map(repr, values), strict=True)))

    rows = sorted(one_of_each(f.rows), key=lambda row: complexity(row.values))
    inputs = [row.values for row in rows]
    changed = (
        row.values for row in rows if {*outcomes(row.values, row.values)} != {repr((row.result, None))}
    )
    for values in islice(changed, _SUSPECTS):
        (first,) = outcomes(values)
        for other in [values, *inputs] if " at 0x" not in first else []:
            if outcomes(values, other, values)[-1] != first:
                body = [f"first = repr({call(values)})", call(other), f"assert repr({call(values)}) == first"]
                return list(
                    _asked(
                        f, Oddity("is_repeatable", "is repeatable", _REPEATS, _REMEMBERS, {}, values, body)
                    )
                )
    return None


def indifference(f: Function) -> Iterator[Finding]:
    """At most one question, about all the input or a part of it that makes no difference."""
    if len(rows := _varied(f)) < _ROWS or f.is_random or all(one is None for one in f.results):
        return
    if odd := _constant(f, rows) or next(_ignored(f, rows), None):
        yield from _asked(f, odd)


def _varied(f: Function) -> list[InputRow]:
    return one_of_each(sorted(f.rows, key=lambda row: not f.is_telling(row)))[:_ROWS]


def _constant(f: Function, rows: list[InputRow]) -> Oddity | None:
    """If a line was not reached, it is rather the inputs that are too alike."""
    if not f.is_constant or unreached_lines(f.observer) or " at 0x" in repr(f.results[0]):
        return None
    body = _listing([f"{row.values!r}" for row in rows[:_LISTED]])
    body.append(f"assert len({{repr({f.runner}(*each)) for each in inputs}}) > 1")
    fields = {"value": repr(f.results[0])[:40]}
    return Oddity("varies", "is not constant", _VARIES, _IS_CONSTANT, fields, rows[0].values, body)


def _ignored(f: Function, rows: list[InputRow]) -> Iterator[Oddity]:
    """A whole argument, or the first or last item of one whose other items count."""
    if f.is_constant or f.signature.reads_output:  # only some of what is printed may have been read
        return
    conditions = f.sampling.working.conditions
    for at, name in enumerate(f.names):
        is_limit = any(getattr(one.operand, "parameter", None) == name for one in conditions)
        if is_limit or (
            at in f.changed and len(f.names) > 1
        ):  # it bounds another argument, or is a place to put results
            continue
        suspects = {}
        if len(f.names) > 1:
            suspects[name] = _changes(f, rows, at, lambda own, other, values: [other])
        if name in f.roles["sequence"] and _share_affected(_changes(f, rows, at, _item(1))) > _LEAST_AFFECTED:
            suspects |= {f"{name}[{end}]": _changes(f, rows, at, _item(end)) for end in (0, -1)}
        for part, changes in suspects.items():
            if len(changes) >= _LEAST_CHANGES and not _share_affected(changes):
                listed = sorted(changes[:: len(changes) // (2 * _LISTED)], key=lambda one: len(repr(one)))[
                    :_LISTED
                ]
                body = _listing([f"{(row.values, other.values)!r}" for row, other in listed])
                body.append(f"assert any({f.runner}(*each) != {f.runner}(*other) for each, other in inputs)")
                example = min((row.values for row, _ in changes), key=complexity)
                yield Oddity(
                    "uses_its_input", f"depends on {part}", _DEPENDS, _IGNORES, {"part": part}, example, body
                )


def _item(at: int) -> Callable[[Any, Any, Values], list[Any]]:
    """Puts there an item of another input, a neighbour, or another argument, which may be sought."""

    def changed(own: Any, other: Any, values: Values) -> list[Any]:
        if len(own) < 3:
            return []
        items = [*other[:1], own[2 if at >= 0 else -2], *(one for one in values if type(one) is type(own[0]))]
        pieces = [one if isinstance(own, str) else type(own)([one]) for one in items if one is not own]
        return [own[:at] + piece + own[at:][1:] for piece in pieces if len(piece) == 1]

    return changed


def _changes(
    f: Function, rows: list[InputRow], at: int, change: Callable[[Any, Any, Values], list[Any]]
) -> Changes:
    found = []
    for row, *donors in zip(rows, rows[1:] + rows[:1], rows[::-1], strict=True):
        own = row.values[at]
        for new in [one for donor in donors for one in change(own, donor.values[at], row.values) if own]:
            if new != own and (other := f.row_for((*row.values[:at], new, *row.values[at + 1 :]))):
                found.append((row, other))
    return found


def _share_affected(changes: Changes) -> float:
    return sum(not alike(row.result, other.result) for row, other in changes) / max(1, len(changes))


def _listing(sources: list[str]) -> list[str]:
    return ["inputs = [", *(f"    {one}," for one in sources), "]"]


def _asked(f: Function, odd: Oddity) -> Iterator[Finding]:
    formula = f"{f.name}({', '.join(f.names)}) {odd.says}"
    answer = f.study.answers.get(formula)
    if answer and not answer.is_bug:
        return
    example = example_of(f.names, odd.example)
    fields = odd.fields | {"f": f.name, "input": str(example)}
    claim = Claim(
        f.study.unique_name(f"test_{snake(f.name)}_{odd.key}"),
        formula,
        (Words(odd.sentence, fields),),
        (f.name,),
        {},
        tuple(odd.body),
        tuple(f.domain),
        tuple(f.tried),
        promised=bool(answer),
    )
    yield finding(
        claim,
        LawVerdict(LawStatus.FAILS if answer else LawStatus.QUESTION, len(f.rows), 0, (), (example,)),
        f.study,
        question=None if answer else LawQuestion(formula, Words(odd.question, fields)),
        answer=answer,
        replay=replay(f.names, odd.example, [*f.signature.lines, f.signature.call]),
    )
