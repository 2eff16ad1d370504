"""Writes down what was found about a law, with all that its test and its report need."""

import ast
import traceback
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from collaudo.properties.laws.caller import EXHAUSTION
from collaudo.properties.laws.doubts import Doubt
from collaudo.properties.laws.recording import MAX_SOURCE, SAMPLE_SIZE, distinct_steps, spread
from collaudo.properties.laws.scope import names_in, snake
from collaudo.properties.laws.shrinking import Values
from collaudo.properties.laws.study import Study
from collaudo.properties.laws.subject import InputRow, Subject
from collaudo.properties.laws.trial import Trial
from collaudo.properties.live import frozen
from collaudo.properties.messages import Claim, Finding
from collaudo.properties.results import NEVER_ENDS, Example, LawQuestion, LawStatus, LawVerdict, Words
from collaudo.values import show

_LONGEST_VALUE = 120


def listed(subject: Subject, rows: Sequence[InputRow]) -> str:
    """Puts these inputs in the written file, and gives the decorator that tries a law on each."""
    scope = subject.study.scope
    name = scope.variable(f"{snake(subject.name).upper()}_EXAMPLES")
    entries = "".join(f"    dict({subject.given.example(row.values)}),\n" for row in rows)
    scope.define(name, f"{name} = [\n{entries}]")
    return f"examples_from({name})"


def holding(trial: Trial, name: str, kills: int | None, pinned: Sequence[InputRow], shared: str) -> Finding:
    claim, study = _claim(trial, name), trial.subject.study
    if not claim.given:
        return finding(claim, LawVerdict(LawStatus.HOLDS, 1), study, kills=kills, answer=trial.answer)
    verdict = LawVerdict(LawStatus.HOLDS, len(trial.passed), sample=_sample(trial))
    examples = tuple(trial.subject.given.example(row.values) for row in pinned)
    return finding(claim, verdict, study, examples=examples, shared=shared, kills=kills, answer=trial.answer)


def doubted(doubt: Doubt, shared: str) -> Finding:
    trial, smallest = doubt.trial, doubt.shrinking[-1]
    subject = trial.subject
    claim = _claim(trial, test_name(trial))
    steps = distinct_steps([example_of(subject.names, one) for one in doubt.shrinking])
    row = subject.row_for(smallest) or InputRow(smallest)
    trial.judge(row)
    hangs = isinstance(trial.error, EXHAUSTION) and not isinstance(trial.error, RecursionError)
    message = NEVER_ENDS if hangs else _evidence(trial, row)
    status = LawStatus.FAILS if doubt.is_failure else LawStatus.QUESTION
    verdict = LawVerdict(status, len(trial.passed) + len(trial.failed), 0, _sample(trial), steps, message)
    question = (
        None if doubt.is_failure else LawQuestion(trial.key, doubt.words(str(steps[-1])), doubt.condition)
    )
    so_far = _lines(trial, doubt.condition) if doubt.is_settled_elsewhere else ()
    pinned = [subject.given.example(one.values) for one in _passing_under(doubt)] if so_far else []
    return finding(
        claim,
        verdict,
        subject.study,
        examples=(subject.given.example(smallest), *pinned),
        hangs=hangs,
        question=question,
        answer=trial.answer,
        so_far=so_far,
        shared=shared if so_far else "",
        replay=replay(subject.names, smallest, claim.body[len(subject.given.unpacking) :]),
    )


def finding(claim: Claim, verdict: LawVerdict, study: Study, *, hangs: bool = False, **more: Any) -> Finding:
    if hangs:
        claim = replace(claim, body=("with ending_soon():", *(f"    {line}" for line in claim.body)))
    sources = [
        *claim.given.values(),
        "\n".join(claim.body),
        "\n".join(more.get("so_far", ())),
        more.get("shared", ""),
    ]
    return Finding(claim, verdict, *study.scope.needs(*sources), study.caller.is_script, **more)


def test_name(trial: Trial) -> str:
    return trial.subject.study.unique_name(f"test_{snake(trial.subject.name)}_{trial.law.key}")


def example_of(names: Sequence[str], values: Values) -> Example:
    return Example(tuple(names), tuple(repr(value)[:MAX_SOURCE] for value in values))


def replay(names: Sequence[str], values: Values, body: Sequence[str]) -> str:
    return "\n".join([*(f"{name} = {value!r}" for name, value in zip(names, values, strict=True)), *body])


def described(error: BaseException) -> str:
    return traceback.format_exception_only(error)[0].partition("\n")[0][:500]


def _claim(trial: Trial, name: str) -> Claim:
    subject, statement = trial.subject, trial.statement
    fields = {key: _short(trial, text) for key, text in statement.fields.items()} | {"f": subject.name}
    condition = [Words(trial.spelt(trial.guard))] if trial.guard else []
    claim = Claim(
        name,
        trial.formula,
        tuple(statement.words or [Words(trial.law.sentence, fields)]),
        (subject.name, *statement.partners),
        subject.given.strategies,
        _lines(trial),
        (*subject.domain, *condition),
        tuple(subject.tried),
        bool(trial.promise),
    )
    if trial.uses_result or not names_in("\n".join(trial.body())).isdisjoint(subject.names):
        return claim
    return replace(claim, given={}, body=tuple(trial.body()), domain=(), tried=())


def _short(trial: Trial, text: str) -> str:
    """For a sentence, which names the function already and so can keep the word `result`."""
    for source, spelt in trial.subject.spellings.items():
        text = text.replace(f"{source}(", f"{spelt}(")
    return text


def _lines(trial: Trial, guard: str = "") -> tuple[str, ...]:
    subject = trial.subject
    result = [f"result = {subject.result_source}"] if trial.uses_result else []
    return (*subject.given.unpacking, *result, *trial.body(guard))


def _sample(trial: Trial) -> tuple[Example, ...]:
    return tuple(example_of(trial.subject.names, row.values) for row in spread(trial.passed, SAMPLE_SIZE))


def _passing_under(doubt: Doubt) -> list[InputRow]:
    """A condition such as "sorted" is seldom met by chance, so some inputs that meet it are written down."""
    trial = doubt.trial
    short = [row for row in trial.passed if len(repr(row.values)) < 60 and trial.subject.is_telling(row)]
    return spread([row for row in short if trial.value_of(doubt.condition, row)[0]], 8)


def _evidence(trial: Trial, row: InputRow) -> str:
    """What the calls in the law gave, such as `from_hex(to_hex(16)) == 10`."""
    if trial.error and not isinstance(trial.error, AssertionError):
        return described(trial.error)
    subject = trial.subject
    if not subject.result_source:
        return ""
    check = trial.statement.check.replace("result", subject.result_source)
    shown = []
    for call in dict.fromkeys(_outermost_calls(ast.parse(check), subject, trial.statement.partners)):
        value, error = trial.value_of(call, row)
        if not error:
            filled = _Filling(dict(zip(subject.names, row.values, strict=True))).visit(ast.parse(call))
            shown.append(f"{trial.spelt(ast.unparse(filled))} == {show(frozen(value), _LONGEST_VALUE)}")
    return "; ".join(shown)


def _outermost_calls(node: ast.AST, subject: Subject, partners: Sequence[str]) -> list[str]:
    if isinstance(node, ast.Call) and ast.unparse(node.func) in (*subject.stand_ins, *partners):
        return [ast.unparse(node)]
    return [
        call for child in ast.iter_child_nodes(node) for call in _outermost_calls(child, subject, partners)
    ]


class _Filling(ast.NodeTransformer):
    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(repr(self._values[node.id])) if node.id in self._values else node
