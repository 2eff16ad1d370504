"""The laws of functions. Each gives its statements about the function `f`, the best first, if it applies."""

import builtins
import re
from itertools import pairwise

from collaudo.base.language import phrase
from collaudo.properties.laws.catalogue import Catalogue, Statement, Statements
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.promises import Promise, likely
from collaudo.properties.laws.round_trips import NEIGHBOURS, round_trips
from collaudo.properties.laws.scope import as_tuple
from collaudo.properties.live import NUMBER, is_sequence, is_sized

LAWS = Catalogue[Function]()

_SORTED = ("ordered+same_elements", "descending+same_elements", "ordered+no_duplicates+same_values")
_ORDERABLE = ("[number]", "[str]")
_SPARES = re.compile(
    r"(not|n't|never|without) (\w+ )?(modif|chang|mutat|alter|touch)\w* (the |its |any )?"
    r"(input|argument|original|list|given|`)|is not (modified|changed|mutated)"
    r"|(left|leaves?|leaving) (the |its )?(input|argument|original)\w* (\S+ )?"
    r"(unchanged|untouched|alone|intact)"
)
_POSITIONS = re.compile(r"\w*(pos|position|index|idx|offset|start|end)_?|[ij]|row|col|column")
_METHODS = re.compile(
    r"fast(er)?|slow|naive|brute|force|recursive|iterative|memo\w*|cached|dp|optimi[sz]ed|reference|loop"
)
_IDENTITIES = {
    NUMBER: ("0", "1"), "str": ('""',), "bytes": ('b""',), "bool": ("True", "False"), "list": ("[]",),
    "tuple": ("()",), "set": ("set()",), "frozenset": ("frozenset()",), "dict": ("{}",),
}  # fmt: skip
# By what they take, the calls of Python's own, each with the names that promise to do the same.
_BUILT_INS = {
    "list": {
        "sorted({0})": "",
        "sorted(set({0}))": "",
        "list(dict.fromkeys({0}))": "",
        "{0}[::-1]": "reversed?",
        "max({0})": "max|maximum|largest",
        "min({0})": "min|minimum|smallest",
        "sum({0})": "sum",
        "len({0})": "",
        "math.prod({0})": "",
        "statistics.mean({0})": "mean|average",
        "statistics.median({0})": "",
    },
    "str": {
        "{0}[::-1]": "reversed?",
        **dict.fromkeys(["len({0})", "{0}.upper()", "{0}.lower()", "{0}.strip()", "{0}.split()"], ""),
    },
    "number": {"abs({0})": "abs|absolute", "math.factorial({0})": "factorial", "math.isqrt({0})": "isqrt"},
    "number number": {
        "math.gcd({0}, {1})": "gcd|greatest_common_divisor",
        "math.lcm({0}, {1})": "lcm|least_common_multiple",
        "max({0}, {1})": "max|maximum",
        "min({0}, {1})": "min|minimum",
        "math.comb({0}, {1})": "",
    },
    "list number": {"bisect.bisect_left({0}, {1})": "", "bisect.bisect_right({0}, {1})": ""},
    "list list": {"sorted({0} + {1})": ""},
}


@LAWS.add("{f}_is_ordered", phrase("The result of {f} is in ascending order."))
def ordered(f: Function) -> Statements:
    return _in_order(f, descending=False)


@LAWS.add("{f}_is_descending", phrase("The result of {f} is in descending order."), "ordered")
def descending(f: Function) -> Statements:
    return _in_order(f, descending=True)


def _in_order(f: Function, descending: bool) -> Statements:
    if _gives_elements(f) and f.gives.endswith(_ORDERABLE) and f.gives.count("[") == 1:
        promise = f.wording.orders(descending=descending)
        # Text has many orders. `sort_colors` may know only a few values, `sort_scores` put the best first.
        own_way = re.search(r"== \d|key=" + "|reverse" * (not descending), f.code)
        misread = promise is Promise.LIKELY and (own_way or NUMBER not in f.gives)
        own_order = "key=" in f.code and f.kinds != ["list[number]"]
        # What keeps a list in order is given one that is.
        unsorted = [one for one in f.given.values() if "st.lists" in one and ".map(sorted)" not in one]
        if misread or own_order or (len(f.given) > 1 and unsorted):
            promise = Promise.NONE
        result = "result" if f.gives.startswith("list") else "list(result)"
        yield Statement(f"{result} == sorted(result{', reverse=True' * descending})", promise)


@LAWS.add("{f}_keeps_the_elements", phrase("{f} gives the elements that it was given, each as many times."))
def same_elements(f: Function) -> Statements:
    text = f.gives == f.takes == "str"
    if text or (_gives_elements(f) and f.gives.partition("[")[2] == f.takes.partition("[")[2]):
        by_words = text and (f.wording.sorts or "split(" in f.code)
        promise = Promise.NONE if by_words else _alone(f, f.wording.keeps_elements)
        yield Statement(f"sorted(result) == sorted({f.x})", promise)


@LAWS.add("{f}_has_no_duplicates", phrase("The result of {f} has no duplicates."))
def no_duplicates(f: Function) -> Statements:
    if _gives_elements(f) and f.gives.endswith(_ORDERABLE):
        misfed = f.wording.mentions(r"(from|of|in|given) (an? |the )?sorted") and "sorted" not in f.given[f.x]
        promise = Promise.NONE if misfed else _alone(f, f.wording.drops_duplicates)
        yield Statement("len(set(result)) == len(result)", promise)


@LAWS.add("{f}_keeps_every_value", phrase("{f} loses no value, and adds none."), "same_elements")
def same_values(f: Function) -> Statements:
    if _gives_elements(f) and is_sequence(f.takes) and f.takes.count("[") == 1:
        # `unique` may also mean those that occur once.
        promise = likely(f.wording.only_drops_duplicates and "== 1" not in f.code)
        yield Statement(f"set(result) == set({f.x})", _alone(f, promise))


@LAWS.add("{f}_agrees_with_python", phrase("{f} gives the same as {call}."), *_SORTED)
def built_in(f: Function) -> Statements:
    takes = " ".join(kind.partition("[")[0] for kind in f.kinds)
    own_way = re.search(r"split\(|key=|round\(|index\(" + "|//" * (takes == "list"), f.code)
    plain = not own_way and (takes != "list" or f.takes == "list[number]")
    named = {
        call: bool(names and f.wording.means(names)) for call, names in _BUILT_INS.get(takes, {}).items()
    }
    for template in sorted(named, key=lambda one: not named[one]):
        call = template.format(*f.names)
        costly = re.search("factorial|comb", call) and (f.domain.bounds[0].high or 2**64) > 1000
        if not costly and f"return {call}\n" not in f.code + "\n":
            assumed = f.x if takes == "list" and call.startswith(("max", "min", "stat")) else ""
            promise = likely(named[template] and plain)
            # `find_max` may give a position, and `sum_numbers` may pick some. `factorial` means one thing.
            picks = takes == "list" and (
                call.startswith(("max", "min")) or re.search(r"(?s)for .*if ", f.code)
            )
            if promise and f.gives == NUMBER and not picks:
                promise = Promise.FIRM
            yield Statement(f.equal("result", call), promise, {"call": call}, assumed=assumed)


@LAWS.add("{f}_is_idempotent", phrase("Applying {f} twice gives the same as applying it once."), *_SORTED)
def idempotent(f: Function) -> Statements:
    if _maps_to_itself(f):
        promise = f.wording.is_idempotent
        scales = f.inexact or (NUMBER in f.takes and re.search(r" //? ", f.code))
        if promise is Promise.LIKELY and (scales or (len(f.given) > 1 and not f.limits)):
            promise = Promise.NONE
        elif promise and f.takes == "str":
            promise = Promise.FIRM
        yield Statement(f.equal(f.call("result"), "result"), promise)


@LAWS.add("{f}_is_its_own_inverse", phrase("Applying {f} twice gives the original back."))
def own_inverse(f: Function) -> Statements:
    if _maps_to_itself(f) and not _is_binary(f):
        promise = f.wording.is_own_inverse
        drops_zeros = f.takes == NUMBER and f.wording.meaning != "negate"
        if "split(" in f.code or (promise is Promise.LIKELY and (drops_zeros or len(f.given) > 1)):
            promise = Promise.NONE
        yield Statement(f.equal(f.call("result"), f.x), promise)


@LAWS.add("{f}_is_commutative", phrase("The order of the arguments of {f} does not matter."))
def commutative(f: Function) -> Statements:
    if _is_binary(f):
        a, b = f.names
        named = f.wording.means(r"gcd|lcm|(edit|hamming|levenshtein)(_distance)?|distance") or (
            f.wording.means("add|multiply|max|min|maximum|minimum") and f.takes == NUMBER
        )
        stated = r"commutative|\bsymmetric(?! diff)|order of the arguments does(n't| not) matter"
        yield Statement(f.equal(f.call(a, b), f.call(b, a)), f.wording.firm(stated) or likely(named))


@LAWS.add("{f}_is_associative", phrase("It does not matter how calls of {f} are grouped."))
def associative(f: Function) -> Statements:
    if _is_binary(f) and _maps_to_itself(f):
        a, b = f.names
        c = next(name for name in ("c" if b == "b" else "z", "third", "other") if name not in f.names)
        check = f.equal(f.call(f.call(a, b), c), f.call(a, f.call(b, c)))
        yield Statement(check, f.wording.firm(r"(?<!left-)(?<!right-)associative"), extra={c: f.given[a]})


@LAWS.add(
    "{f}_has_an_identity", phrase("{unit} is an identity of {f}: it leaves the other argument as it is.")
)
def identity(f: Function) -> Statements:
    if _is_binary(f) and _maps_to_itself(f):
        x, rows = f.x, [row[:1] for row in f.rows]
        for unit in _IDENTITIES.get(f.takes.partition("[")[0], ()):
            right, left = f.equal(f.call(x, unit), x), f.equal(f.call(unit, x), x)
            for check in f"{right} and {left}", right:
                yield Statement(check, fields={"unit": unit}, given={x: f.given[x]}, rows=rows)


@LAWS.add("{f}_is_within_bounds", phrase("The result of {f} lies between {low} and {high}."), "built_in")
def bounds(f: Function) -> Statements:
    def between(low: object, high: object, promise: Promise = Promise.NONE, assumed: str = "") -> Statement:
        check = f"{low}{' - 1e-6' * f.inexact} <= result <= {high}{' + 1e-6' * f.inexact}"
        return Statement(check, promise, {"low": str(low), "high": str(high)}, assumed=assumed)

    if f.gives != NUMBER:
        return
    if f.limits:
        yield between(*f.limits, Promise.FIRM if f.wording.means("clamp|clip|constrain") else Promise.NONE)
    # Numbers outside a formula's sense, such as a part larger than the whole, prove nothing.
    clamps = re.search(r"\b(min|max)\(|\bif\b|%", f.code) or NUMBER not in "".join(f.kinds)
    for low, high, of_result in f.wording.ranges():
        if of_result:
            yield between(low, high, likely(clamps and "return -1" not in f.code))
    if f.takes.endswith("[number]") and f.takes.count("[") == 1 and f.often(lambda x, _: len(x) > 1):
        promise = _alone(f, likely(f.wording.means("mean|average|median")))
        yield between(f"min({f.x})", f"max({f.x})", promise, assumed=f.x)
    if f.inexact:
        yield between(0, 1)
    elif is_sized(f.takes):
        yield between(0, f"len({f.x})")
        yield between(-1, f"len({f.x}) - 1")


@LAWS.add(
    "{f}_is_never_negative", phrase("The result of {f} is never negative."), "bounds", "built_in", slight=True
)
def not_negative(f: Function) -> Statements:
    signed = any(one.low is None for one in f.domain.bounds) or NUMBER not in "".join(f.kinds)
    stated = f.wording.states(r"(result|returns?) (is )?(an? |always )?(non-?negative|never negative)")
    if f.gives == NUMBER and (signed or stated):
        yield Statement("result >= 0", likely(stated))


@LAWS.add(
    "{f}_never_decreases", phrase("A larger argument never makes the result of {f} smaller."), "built_in"
)
def rising(f: Function) -> Statements:
    return _monotonic(f, r"never (decreases|falls)|non-?decreasing|monoton\w+\b(?! decr)", falling=False)


@LAWS.add(
    "{f}_never_increases",
    phrase("A larger argument never makes the result of {f} larger."),
    "built_in",
    "rising",
)
def falling(f: Function) -> Statements:
    return _monotonic(f, r"never (increases|rises)|non-?increasing|monotonic(ally)? decreasing", falling=True)


def _monotonic(f: Function, words: str, falling: bool) -> Statements:
    if f.gives == f.takes == NUMBER and f.comparable and not _is_binary(f):
        # Two inputs at random seldom straddle a small dip. Neighbours among all the samples do.
        samples = sorted(f.samples, key=lambda one: one.arguments[f.main], reverse=falling)
        dips = len(f.given) == 1 and any(a.result - b.result > 1e-9 for a, b in pairwise(samples))
        if (stated := f.wording.states(words)) or not dips:
            other = next(name for name in ("y", "other", "z") if name not in f.names)
            low, high = f.call(f"min({f.x}, {other})"), f.call(f"max({f.x}, {other})")
            check = f"{high} <= {low}" if falling else f"{low} <= {high}"
            yield Statement(check + " + 1e-6" * f.inexact, likely(stated), extra={other: f.given[f.x]})


@LAWS.add(
    "{f}_keeps_the_length",
    phrase("The result of {f} is as long as its argument."),
    "same_elements",
    "built_in",
)
def length_kept(f: Function) -> Statements:
    if is_sized(f.gives) and is_sized(f.takes) and f.often(lambda x, _: len(x) > 1):
        stated = f.wording.states(r"(of|has|with) the same length")
        yield Statement(f"len(result) == len({f.x})", _alone(f, likely(stated)))


@LAWS.add(
    "{f}_never_grows",
    phrase("The result of {f} is no longer than its argument."),
    "no_duplicates+same_values",
    "built_in",
    slight=True,
)
def no_longer(f: Function) -> Statements:
    if is_sized(f.gives) and f.gives == f.takes and f.often(lambda x, result: len(result) < len(x)):
        yield Statement(f"len(result) <= len({f.x})")


@LAWS.add("{f}_leaves_its_arguments_alone", phrase("{f} does not change its arguments."), slight=True)
def spares_arguments(f: Function) -> Statements:
    kinds = zip(f.names, f.kinds, strict=True)
    mutable = [name for name, kind in kinds if kind.startswith(("list", "dict", "set"))]
    stated = _SPARES.search(f.wording.text) or f.wording.states(r"returns? an? (new|(\w+ )?copy)\b")
    if mutable and not f.in_place and (stated or (is_sized(f.gives) and not f.changes_arguments)):
        # The runner would hide a change, by working on a copy.
        lines = _tolerating(f, f.refusals + f.crashes) if f.changes_arguments else [f.call()]
        body = [f"before = deepcopy({as_tuple(mutable)})", *lines, f"assert {as_tuple(mutable)} == before"]
        promise = Promise.FIRM if stated else Promise.NONE
        yield Statement(f"{f.call()} leaves {', '.join(mutable)} unchanged", promise, body=body)


@LAWS.add("{f}_raises_nothing_unexpected", phrase("{f} raises nothing but {errors}."), slight=True)
def raises(f: Function) -> Statements:
    module = f.study.catalog.module
    words = re.findall(r"\b[A-Z]\w+", f.wording.prose)
    named = (vars(module).get(word) or vars(builtins).get(word) for word in words)
    documented = f.study.scope.errors(
        one for one in named if isinstance(one, type) and issubclass(one, Exception)
    )
    if allowed := sorted({*documented, *f.refusals}):
        errors = ", ".join(allowed)
        check = f"{f.plain_call} raises only {errors}"
        statement = Statement(check, fields={"errors": errors}, body=_tolerating(f, allowed))
        # A position is meant to lie inside what it points into, which no annotation can say.
        typed = (f.annotated or f.kinds == ["str"]) and not any(map(_POSITIONS.fullmatch, f.names[1:]))
        complete = f.wording.mentions(r"\braise|\bthrow") and not f.wording.mentions(r"assum|\bmust\b")
        if documented and typed and complete:
            statement.promise = Promise.FIRM
            if suspect := f.domain.suspect:
                statement.given, statement.rows = suspect[0], [suspect[1]]
        yield statement


@LAWS.add("{g}_undoes_{f}", phrase("{g} gives back what {f} was given."), of_pair=True)
def round_trip(f: Function) -> Statements:
    return round_trips(f)


@LAWS.add(
    "{f}_agrees_with_{g}", phrase("{f} and {g} always give the same."), "built_in", "ordered+same_elements"
)
def sibling(f: Function) -> Statements:
    for at, g in enumerate(f.earlier):
        namesakes = f.wording.meaning == g.wording.meaning
        near = at >= len(f.earlier) - NEIGHBOURS and (f.refusals, f.crashes) == (g.refusals, g.crashes)
        if g is f or not (namesakes or near) or (g.kinds, g.gives) != (f.kinds, f.gives):
            continue
        delegates = re.search(rf"(?m)return ({f.name}|{g.name})\([\w, ]*\)$", f"{f.code}\n{g.code}")
        if f.comparable and g.comparable and not (delegates or g.hangs or "." in f.name + g.name):
            differing = set(f.wording.words) ^ set(g.wording.words)
            twins = namesakes and f.wording.meaning and all(map(_METHODS.fullmatch, differing))
            narrower = min(f, g, key=_breadth)
            signed = f.takes == NUMBER and narrower.domain.bounds[0].low is None
            yield Statement(
                f.equal(f.call(), f"{g.runner}({', '.join(f.names)})"),
                likely(twins),
                {"g": g.name},
                partners=[g.name],
                assumed=f"{f.x} >= 0" if twins and signed else "",
                given=dict(zip(f.names, narrower.given.values(), strict=True)),
                rows=narrower.rows,
            )


@LAWS.add(
    "{f}_keeps_the_type", phrase("The result of {f} has the type of its argument."), "anything", slight=True
)
def type_kept(f: Function) -> Statements:
    if f.gives == f.takes and not f.annotated and not f.in_place and not f.lazy:
        yield Statement(f"type(result) is type({f.x})")


def _alone(f: Function, promise: Promise) -> Promise:
    """With more arguments, such as a range or a direction, a name promises less."""
    return promise if len(f.given) == 1 else Promise.NONE


def _gives_elements(f: Function) -> bool:
    return is_sequence(f.gives) and f.often(lambda _, result: len(result) > 1)


def _maps_to_itself(f: Function) -> bool:
    return f.comparable and f.gives == f.takes and f.gives != "mixed"


def _is_binary(f: Function) -> bool:
    return f.comparable and len(f.given) == 2 and len(set(f.given.values())) == 1


def _tolerating(f: Function, errors: list[str]) -> list[str]:
    call = f"list({f.plain_call})" if f.lazy else f.plain_call
    return [f"with suppress({', '.join(errors)}):", f"    {call}"] if errors else [call]


def _breadth(f: Function) -> list[float]:
    bounds = f.domain.bounds
    return [
        sum(one.high or 1e30 for one in bounds),
        sum(one.longest or 1e30 for one in bounds),
        -sum(one.low is not None for one in bounds),
    ]
