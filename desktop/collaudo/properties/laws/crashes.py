"""Asks about the inputs on which a function crashes or never ends, though nothing rules them out."""

from collections.abc import Iterator

from collaudo.base.language import phrase
from collaudo.properties.laws.findings import example_of, finding, replay
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.observing import PATIENT_STEPS, Observed
from collaudo.properties.laws.recording import distinct_steps
from collaudo.properties.laws.scope import snake
from collaudo.properties.laws.shrinking import Values, complexity, shrink
from collaudo.properties.laws.strategies import Sizes, domain_words, given_for
from collaudo.properties.messages import Claim, Finding
from collaudo.properties.results import NEVER_ENDS, LawQuestion, LawStatus, LawVerdict, Words
from collaudo.search.domains import InputDomain
from collaudo.search.errors import Ending

_RAISES_NO = phrase("{f} never raises {error}.")
_ENDS = phrase("{f} always comes to an end.")
_TAKES_ALL = phrase("{f} copes with every input of its types.")
_RAISES = phrase("It raises {error} for {input}. Is that meant?")
_HANGS = phrase("It does not end for {input}. Is that meant?")
_NEEDS = phrase("It raises {error} for {input}, and works only if {condition}. Is that meant?")
_NEEDS_TO_END = phrase("It does not end for {input}, and works only if {condition}. Is that meant?")


def crashes_within(f: Function) -> Iterator[Finding]:
    """Those that no simple condition explains, one for each kind of error."""
    working = f.sampling.working
    for steps in _exceptions(f, working, f.sampling.inputs):
        seen = f.observer.observe_afresh(steps[-1], PATIENT_STEPS)
        if _is_endless(seen):
            yield from _asked(f, steps, seen, "ends", Words(_ENDS), _HANGS, working)
        else:
            yield from _asked(f, steps, seen, f"raises no {_name(seen)}", Words(_RAISES_NO), _RAISES, working)


def crashes_outside(f: Function) -> Iterator[Finding]:
    """One question about all the conditions that the function needs and nobody has stated."""
    stated, working, observer = f.sampling.stated, f.sampling.working, f.observer
    needed = "; ".join(str(one) for one in working.conditions if one not in stated.conditions)
    outside = [values for values, _ in observer.seen.values()] if needed else []
    outside = [one for one in outside if observer.allows(stated, one) and not observer.allows(working, one)]
    for steps in sorted(_exceptions(f, stated, outside, working), key=lambda one: complexity(one[-1]))[:1]:
        seen = observer.observe_afresh(steps[-1], PATIENT_STEPS)
        template = _NEEDS_TO_END if _is_endless(seen) else _NEEDS
        yield from _asked(
            f, steps, seen, f"does not need: {needed}", Words(_TAKES_ALL), template, stated, needed
        )


def _exceptions(
    f: Function, domain: InputDomain, inputs: list[Values], shunned: InputDomain | None = None
) -> Iterator[list[Values]]:
    """The shrinking of a hang, and of each kind of crash."""
    observer = f.observer
    if hang := observer.find_hang(domain, inputs):
        yield hang
    crashing = sorted((one for one in inputs if observer.observe(one).is_crash), key=complexity, reverse=True)
    for error, start in {observer.observe(one).error: one for one in crashing}.items():

        def crashes(values: Values, error: object = error) -> bool:
            if not observer.allows(domain, values) or (shunned and observer.allows(shunned, values)):
                return False
            return observer.observe(values).is_crash and observer.observe(values).error is error

        if error is not OverflowError:  # a limit of the computer's, not of the code's
            yield shrink(start, crashes)


def _asked(
    f: Function,
    steps: list[Values],
    seen: Observed,
    says: str,
    sentence: Words,
    template: str,
    domain: InputDomain,
    needed: str = "",
) -> Iterator[Finding]:
    """Nothing if the user has said that it is meant: the domain of the other laws then states it."""
    study, signature = f.study, f.signature
    formula = f"{f.name}({', '.join(f.names)}) {says}"
    lines = study.caller.probes.program.source.splitlines()
    place = lines[seen.line - 1].strip() if seen.line and not _is_endless(seen) else ""
    key = formula if needed else f"{formula} {place}".strip()
    answer = study.answers.get(key)
    if answer and not answer.is_bug:
        return
    given = given_for(domain, f.sampling.sizes or Sizes(5, 5, 3), f"any_{snake(f.name)}", study.scope)
    call = [*signature.lines, f"list({signature.call})" if f.is_lazy else signature.call]
    body = (
        [f"with suppress({', '.join(f.refusals)}):", *(f"    {one}" for one in call)] if f.refusals else call
    )
    examples = distinct_steps([example_of(f.names, one) for one in steps])
    fields = {"f": f.name, "error": _name(seen), "input": str(examples[-1]), "condition": needed}
    name = study.unique_name(
        f"test_{snake(f.name)}_{snake(says.partition(':')[0]).replace('does_not_need', 'takes_any_input')}"
    )
    claim = Claim(
        name,
        formula,
        (Words(sentence.template, fields),),
        (f.name,),
        given.strategies,
        (*given.unpacking, *body),
        (*domain_words(domain), *signature.notes),
        promised=bool(answer),
    )
    message = NEVER_ENDS if _is_endless(seen) else f"{_name(seen)}: {place}"
    verdict = LawVerdict(
        LawStatus.FAILS if answer else LawStatus.QUESTION, len(f.rows), 0, (), examples, message
    )
    yield finding(
        claim,
        verdict,
        study,
        examples=(given.example(steps[-1]),),
        hangs=_is_endless(seen),
        question=None if answer else LawQuestion(key, Words(template, fields), needed or says),
        answer=answer,
        replay=replay(f.names, steps[-1], call),
    )


def _is_endless(seen: Observed) -> bool:
    return seen.ending is Ending.RAN_AWAY and seen.error is not RecursionError


def _name(seen: Observed) -> str:
    return seen.error.__name__ if seen.error else ""
