"""The laws of two functions: one undoes the other, or they agree."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

from collaudo.base.language import phrase
from collaudo.generate.shapes import Operation
from collaudo.properties.laws import calls
from collaudo.properties.laws.decoders import are_alike
from collaudo.properties.laws.functions import NUMBER, Function, is_inexact
from collaudo.properties.laws.losses import ignores_negatives, loses_on_purpose, promise_of_conversion
from collaudo.properties.laws.promises import Promise
from collaudo.properties.laws.runners import as_tuple
from collaudo.properties.laws.statements import Law, Statement
from collaudo.properties.laws.study import Study
from collaudo.properties.live import same

_GLANCE = 12


@dataclass
class Company:
    """A function among the others of its module."""

    function: Function
    study: Study


def _round_trips(company: Company) -> Iterator[Statement]:
    f, study = company.function, company.study
    encoder = study.catalog.operations[f.name]
    if promised := study.decoders.get(f.name):
        yield from _round_trip(f, encoder, *promised, study)
    elif f.comparable and not f.is_trivial and len(f.given) <= 2 and not encoder.has_receiver:
        for other in study.catalog.operations.values():
            alike = other.callee and not other.constructs and len(calls.required(other)) == len(f.given)
            if alike and other is not encoder and not other.name.rpartition(".")[2].startswith("_"):
                named = study.decoders.get(other.name)
                if not (named and named[0] is encoder and named[1] is Promise.FIRM):
                    yield from _round_trip(f, encoder, other, Promise.NONE, study)


def _round_trip(
    f: Function, encoder: Operation, decoder: Operation, promise: Promise, study: Study
) -> Iterator[Statement]:
    together = calls.encodes_all(encoder, decoder)
    x = f.x if together or "x" in f.names else "x"
    variables = [x if at == f.main else name for at, name in enumerate(f.names)]
    back = calls.undoing(encoder, decoder, variables, "result", study.scope)
    code = study.sources.reached_from(decoder.name)
    if not back or decoder.name in study.left_out or study.sources.has_effect(code):
        return
    decode = study.compiled([*variables, "result"], back)
    samples = f.samples[:: max(1, len(f.samples) // _GLANCE)]
    given, returned = [], []
    study.bench.begin()
    for sample in samples:
        value, error = study.bench.call(decode, deepcopy([*sample.arguments, sample.result]))
        data = calls.encoded_part(encoder, decoder, sample.arguments)
        if not promise and (error or not (same(value, data) or is_inexact(value))):
            return
        if not error:
            given.append(data)
            returned.append(value)
    if not returned or study.bench.had_effect or not are_alike(given, returned):
        return

    left = re.sub(r"\bresult\b", lambda _: f.call(x), back)
    right = as_tuple(variables) if together else x
    if type(given[0]) is not type(returned[0]) and isinstance(given[0], list | tuple):
        left = f"{type(given[0]).__name__}({left})"
    elif hasattr(given[0], "__dict__") and not same(given[0], deepcopy(given[0])):
        left, right, promise = f"vars({left})", f"vars({x})", min(promise, Promise.LIKELY)
    inexact = any(map(is_inexact, given + returned))
    statement = Statement(f"{left} == close_to({right})" if inexact else f"{left} == {right}")
    keys = [one.name for at, one in enumerate(calls.required(encoder)) if at != f.main and not together]
    if not loses_on_purpose(f, keys, given, returned, f.code + code):
        statement.promise = promise_of_conversion(f, promise, inexact)
    statement.fields, statement.partners = {"g": decoder.name}, [decoder.name]
    statement.given = dict(zip(variables, f.given.values(), strict=True))
    if statement.promise and f.takes == NUMBER and ignores_negatives(f):
        statement.body = [f"assume({x} >= 0)", f"assert {statement.check}"]
    yield statement


def _siblings(company: Company) -> Iterator[Statement]:
    f = company.function
    for g in company.study.functions.values():
        if g is f or (g.kinds, g.gives) != (f.kinds, f.gives) or "." in f.name + g.name or g.hangs:
            continue
        if not (f.comparable and g.comparable) or re.search(
            rf"return ({f.name}|{g.name})\([\w, ]*\)$", f.code + "\n" + g.code, re.MULTILINE
        ):
            continue
        if (f.refusals, f.crashes) != (g.refusals, g.crashes) and f.wording.meaning != g.wording.meaning:
            continue
        narrower = min(f, g, key=_breadth)
        twins = f.wording.meaning and f.wording.meaning == g.wording.meaning and _differ_in_method(f, g)
        check = f.equal(f.call(), f"{g.runner}({', '.join(f.names)})")
        statement = Statement(check, Promise.LIKELY if twins else Promise.NONE, {"g": g.name}, partners=[g])
        statement.given, statement.rows = (
            dict(zip(f.names, narrower.given.values(), strict=True)),
            narrower.rows,
        )
        if twins and f.takes == NUMBER and narrower.bounds[0].low is None:
            statement.body = [f"assume({f.x} >= 0)", f"assert {check}"]
        yield statement


def _differ_in_method(f: Function, g: Function) -> bool:
    methods = re.compile(
        r"fast(er)?|slow|naive|brute|force|recursive|iterative|memo\w*|cached|dp|optimi[sz]ed|reference|loop"
    )
    return all(map(methods.fullmatch, set(f.wording.words) ^ set(g.wording.words)))


def _breadth(f: Function) -> list[float]:
    return [
        sum(one.high or 1e30 for one in f.bounds),
        sum(one.longest or 1e30 for one in f.bounds),
        -sum(one.low is not None for one in f.bounds),
    ]


ROUND_TRIP: Law[Company] = Law(
    "round_trip",
    "{g}_undoes_{f}",
    phrase("{g} gives back what {f} was given."),
    _round_trips,
)
SIBLING: Law[Company] = Law(
    "sibling",
    "{f}_agrees_with_{g}",
    phrase("{f} and {g} always give the same."),
    _siblings,
    ("built_in", "ordered+same_elements"),
)
