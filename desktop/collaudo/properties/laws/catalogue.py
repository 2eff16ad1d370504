"""The laws of a single function. Each is one entry in `LAWS`, and one function that says where it applies."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from collaudo.base.language import phrase
from collaudo.properties.laws.built_ins import agreements
from collaudo.properties.laws.functions import NUMBER, Function, is_sequence, is_sized
from collaudo.properties.laws.promises import Promise, likely
from collaudo.properties.laws.runners import as_tuple
from collaudo.properties.laws.statements import Law, Statement

Statements = Iterator[Statement]

_ORDERABLE = ("[number]", "[str]")
_SPARES = re.compile(
    r"(not|n't|never|without) (\w+ )?(modif|chang|mutat|alter|touch)\w* (the |its |any )?"
    r"(input|argument|original|list|given|`)|is not (modified|changed|mutated)"
    r"|(left|leaves?|leaving) (the |its )?(input|argument|original)\w* (\S+ )?"
    r"(unchanged|untouched|alone|intact)"
)
_POSITIONS = re.compile(r"\w*(pos|position|index|idx|offset|start|end)_?|[ij]|row|col|column")
_IDENTITIES = {NUMBER: ("0", "1"), "str": ('""',), "bytes": ('b""',), "bool": ("True", "False")}
_EMPTY = {"list": "[]", "tuple": "()", "set": "set()", "frozenset": "frozenset()", "dict": "{}"}


def _alone(f: Function, promise: Promise) -> Promise:
    """With more arguments, such as a range or a direction, a name promises less."""
    return promise if len(f.given) == 1 else Promise.NONE


def _gives_elements(f: Function) -> bool:
    return is_sequence(f.gives) and f.often(lambda _, result: len(result) > 1)


def _ordered(f: Function, descending: bool) -> Statements:
    if _gives_elements(f) and f.gives.endswith(_ORDERABLE) and f.gives.count("[") == 1:
        promise = f.wording.orders(descending=descending)
        own_order = "key=" in f.code and (
            promise is Promise.LIKELY or f.takes != "list[number]" or len(f.given) > 1
        )
        # `sort_colors` may know only a few values, and `sort_scores` may put the best first.
        special = re.search(r"\] == \d" + "|reverse=True" * (not descending), f.code)
        if own_order or (promise is Promise.LIKELY and special):
            promise = Promise.NONE
        # What keeps a list in order is given one that is.
        presorted = len(f.given) > 1 and any(is_sequence(kind) for kind in f.kinds)
        if presorted and not all(".map(sorted)" in one for one in f.given.values() if "st.lists" in one):
            promise = Promise.NONE
        result = "result" if f.gives.startswith("list") else "list(result)"
        yield Statement(f"{result} == sorted(result{', reverse=True' * descending})", promise)


def _same_elements(f: Function) -> Statements:
    if f.gives.partition("[")[2] == f.takes.partition("[")[2] and (
        _gives_elements(f) or f.gives == f.takes == "str"
    ):
        promise = _alone(
            f, f.wording.keeps_elements if f.takes != "str" or not f.wording.sorts else Promise.NONE
        )
        yield Statement(f"sorted(result) == sorted({f.x})", promise)


def _same_values(f: Function) -> Statements:
    if _gives_elements(f) and is_sequence(f.takes) and f.takes.count("[") == 1:
        # `unique` may also mean those that occur once.
        promise = likely(f.wording.only_drops_duplicates and "== 1" not in f.code)
        yield Statement(f"set(result) == set({f.x})", _alone(f, promise))


def _no_duplicates(f: Function) -> Statements:
    if _gives_elements(f) and f.gives.endswith(_ORDERABLE):
        promise = f.wording.drops_duplicates
        needs_order = (
            f.wording.mentions(r"(from|of|in|given) (an? |the )?sorted") and "sorted" not in f.given[f.x]
        )
        yield Statement(
            "len(set(result)) == len(result)", Promise.NONE if needs_order else _alone(f, promise)
        )


def _length_kept(f: Function) -> Statements:
    if is_sized(f.gives) and is_sized(f.takes) and f.often(lambda x, _: len(x) > 1):
        yield Statement(
            f"len(result) == len({f.x})",
            _alone(f, likely(f.wording.states(r"(of|has|with) the same length"))),
        )


def _no_longer(f: Function) -> Statements:
    if is_sized(f.gives) and f.gives == f.takes and f.often(lambda x, result: len(result) < len(x)):
        yield Statement(f"len(result) <= len({f.x})")


def _type_kept(f: Function) -> Statements:
    if f.gives == f.takes and not f.annotated and not f.in_place and not f.lazy:
        yield Statement(f"type(result) is type({f.x})")


def _bounds(f: Function) -> Statements:
    if f.gives != NUMBER:
        return
    slack = f.inexact

    def between(low: object, high: object, promise: Promise = Promise.NONE) -> Statement:
        below, above = (" - 1e-6", " + 1e-6") if slack else ("", "")
        return Statement(
            f"{low}{below} <= result <= {high}{above}", promise, {"low": str(low), "high": str(high)}
        )

    if f.limits:
        yield between(*f.limits, Promise.FIRM if f.wording.means("clamp|clip|constrain") else Promise.NONE)
    for low, high, of_result in f.wording.ranges():
        if of_result:
            # Numbers outside a formula's sense, such as a part larger than the whole, prove nothing.
            clamps = re.search(r"\b(min|max)\(|\bif\b|%", f.code) or not any(
                NUMBER in kind for kind in f.kinds
            )
            yield between(low, high, likely(clamps and not re.search(r"return -1", f.code)))
    if f.takes.endswith("[number]") and f.takes.count("[") == 1 and f.often(lambda x, _: len(x) > 1):
        statement = between(
            f"min({f.x})", f"max({f.x})", _alone(f, likely(f.wording.means("mean|average|median")))
        )
        statement.body = [f"assume({f.x})", f"result = {f.call()}", f"assert {statement.check}"]
        yield statement
    if slack:
        yield between(0, 1)
    if is_sized(f.takes) and not slack:
        yield between(0, f"len({f.x})")
        yield between(-1, f"len({f.x}) - 1")


def _not_negative(f: Function) -> Statements:
    signed = any(bounds.low is None for bounds in f.bounds) or not any(NUMBER in kind for kind in f.kinds)
    promise = likely(
        f.wording.states(r"(result|returns?) (is )?(an? |always )?(non-?negative|never negative)")
    )
    if f.gives == NUMBER and (signed or promise):
        yield Statement("result >= 0", promise)


def _maps_to_itself(f: Function) -> bool:
    return f.comparable and f.gives == f.takes and f.gives != "mixed"


def _idempotent(f: Function) -> Statements:
    if _maps_to_itself(f):
        promise = f.wording.is_idempotent
        scales = f.inexact or (NUMBER in f.takes and re.search(r" //? ", f.code))
        if promise is Promise.LIKELY and (scales or (len(f.given) > 1 and not f.limits)):
            promise = Promise.NONE
        elif promise and f.takes == "str":
            promise = Promise.FIRM
        yield Statement(f.equal(f.call("result"), "result"), promise)


def _own_inverse(f: Function) -> Statements:
    if _maps_to_itself(f) and not _is_binary(f):
        promise = f.wording.is_own_inverse
        lossy = promise is Promise.LIKELY and (
            f.takes == NUMBER and f.wording.meaning != "negate" or len(f.given) > 1
        )
        yield Statement(
            f.equal(f.call("result"), f.x), Promise.NONE if lossy or "split(" in f.code else promise
        )


def _is_binary(f: Function) -> bool:
    return f.comparable and len(f.given) == 2 and len(set(f.given.values())) == 1


def _commutative(f: Function) -> Statements:
    if _is_binary(f):
        a, b = f.names
        named = f.wording.means(r"gcd|lcm|(edit|hamming|levenshtein)(_distance)?|distance") or (
            f.wording.means("add|multiply|max|min|maximum|minimum") and f.takes == NUMBER
        )
        stated = f.wording.firm(
            r"commutative|\bsymmetric(?! diff)|order of the arguments does(n't| not) matter"
        )
        yield Statement(f.equal(f.call(a, b), f.call(b, a)), stated or likely(named))


def _associative(f: Function) -> Statements:
    if _is_binary(f) and _maps_to_itself(f):
        a, b = f.names
        c = next(name for name in ("c" if b == "b" else "z", "third", "other") if name not in f.names)
        check = f.equal(f.call(f.call(a, b), c), f.call(a, f.call(b, c)))
        yield Statement(check, f.wording.firm(r"(?<!left-)(?<!right-)associative"), extra={c: f.given[a]})


def _identity(f: Function) -> Statements:
    if _is_binary(f) and _maps_to_itself(f):
        x = f.x
        for unit in _IDENTITIES.get(f.takes) or filter(None, [_EMPTY.get(f.takes.partition("[")[0])]):
            right, left = f.equal(f.call(x, unit), x), f.equal(f.call(unit, x), x)
            for check in f"{right} and {left}", right:
                yield Statement(
                    check, fields={"unit": unit}, given={x: f.given[x]}, rows=[row[:1] for row in f.rows]
                )


def _monotonic(f: Function, falling: bool) -> Statements:
    if f.gives == f.takes == NUMBER and f.comparable and not _is_binary(f):
        words = r"never (increases|rises)|non-?increasing|monotonic(ally)? decreasing"
        stated = f.wording.states(
            words if falling else r"never (decreases|falls)|non-?decreasing|monoton\w+\b(?! decr)"
        )
        # Two inputs at random seldom straddle a small dip. Neighbours among all the samples do.
        results = [
            sample.result
            for sample in sorted(f.samples, key=lambda one: one.arguments[f.main], reverse=falling)
        ]
        dips = len(f.given) == 1 and any(left > right + 1e-9 for left, right in pairwise(results))
        if stated or not dips:
            other = next(name for name in ("y", "other", "z") if name not in f.names)
            low, high = f.call(f"min({f.x}, {other})"), f.call(f"max({f.x}, {other})")
            check = f"{high} <= {low}" if falling else f"{low} <= {high}"
            yield Statement(check + " + 1e-6" * f.inexact, likely(stated), extra={other: f.given[f.x]})


def _spares_arguments(f: Function) -> Statements:
    mutable = [
        name for name, kind in zip(f.names, f.kinds, strict=True) if kind.startswith(("list", "dict", "set"))
    ]
    stated = _SPARES.search(f.wording.text)
    promise = (
        Promise.FIRM if stated or f.wording.states(r"returns? an? (new|(\w+ )?copy)\b") else Promise.NONE
    )
    if mutable and not f.in_place and (promise or (is_sized(f.gives) and not f.changes_arguments)):
        both = as_tuple(mutable)
        call = f"{f.callee}({', '.join(f.names)})" if f.changes_arguments else f.call()
        lines = [f"list({call})" if f.lazy and f.changes_arguments else call]
        if f.changes_arguments and (caught := f.refusals + f.crashes):
            lines = [f"with suppress({', '.join(caught)}):", f"    {lines[0]}"]
        body = [f"before = deepcopy({both})", *lines, f"assert {both} == before"]
        yield Statement(f"{f.call()} leaves {', '.join(mutable)} unchanged", promise, body=body)


def _raises(f: Function) -> Statements:
    allowed = sorted({*f.documented, *f.refusals})
    if not allowed:
        return
    call = f"{f.callee}({', '.join(f.names)})"
    body = [f"with suppress({', '.join(allowed)}):", f"    list({call})" if f.lazy else f"    {call}"]
    errors = ", ".join(allowed)
    statement = Statement(f"{call} raises only {errors}", fields={"errors": errors}, body=body)
    # A position is meant to lie inside what it points into, which no annotation can say.
    typed = (f.annotated or f.kinds == ["str"]) and not any(map(_POSITIONS.fullmatch, f.names[1:]))
    if (
        f.documented
        and typed
        and f.wording.mentions(r"\braise|\bthrow")
        and not f.wording.mentions(r"assum|\bmust\b")
    ):
        statement.promise = Promise.FIRM
        if f.suspect:
            statement.given, statement.rows = f.suspect[0], [f.suspect[1]]
    yield statement


_SORTED = ("ordered+same_elements", "descending+same_elements", "ordered+no_duplicates+same_values")

LAWS: tuple[Law[Function], ...] = (
    Law(
        "ordered",
        "{f}_is_ordered",
        phrase("The result of {f} is in ascending order."),
        partial(_ordered, descending=False),
    ),
    Law(
        "descending",
        "{f}_is_descending",
        phrase("The result of {f} is in descending order."),
        partial(_ordered, descending=True),
        ("ordered",),
    ),
    Law(
        "same_elements",
        "{f}_keeps_the_elements",
        phrase("{f} gives the elements that it was given, each as many times."),
        _same_elements,
    ),
    Law(
        "no_duplicates",
        "{f}_has_no_duplicates",
        phrase("The result of {f} has no duplicates."),
        _no_duplicates,
    ),
    Law(
        "same_values",
        "{f}_keeps_every_value",
        phrase("{f} loses no value, and adds none."),
        _same_values,
        ("same_elements",),
    ),
    Law("built_in", "{f}_agrees_with_python", phrase("{f} gives the same as {call}."), agreements, _SORTED),
    Law(
        "idempotent",
        "{f}_is_idempotent",
        phrase("Applying {f} twice gives the same as applying it once."),
        _idempotent,
        _SORTED,
    ),
    Law(
        "own_inverse",
        "{f}_is_its_own_inverse",
        phrase("Applying {f} twice gives the original back."),
        _own_inverse,
    ),
    Law(
        "commutative",
        "{f}_is_commutative",
        phrase("The order of the arguments of {f} does not matter."),
        _commutative,
    ),
    Law(
        "associative",
        "{f}_is_associative",
        phrase("It does not matter how calls of {f} are grouped."),
        _associative,
    ),
    Law(
        "identity",
        "{f}_has_an_identity",
        phrase("{unit} is an identity of {f}: it leaves the other argument as it is."),
        _identity,
    ),
    Law(
        "bounds",
        "{f}_is_within_bounds",
        phrase("The result of {f} lies between {low} and {high}."),
        _bounds,
        ("built_in",),
    ),
    Law(
        "not_negative",
        "{f}_is_never_negative",
        phrase("The result of {f} is never negative."),
        _not_negative,
        ("bounds", "built_in"),
        slight=True,
    ),
    Law(
        "rising",
        "{f}_never_decreases",
        phrase("A larger argument never makes the result of {f} smaller."),
        partial(_monotonic, falling=False),
        ("built_in",),
    ),
    Law(
        "falling",
        "{f}_never_increases",
        phrase("A larger argument never makes the result of {f} larger."),
        partial(_monotonic, falling=True),
        ("built_in", "rising"),
    ),
    Law(
        "length_kept",
        "{f}_keeps_the_length",
        phrase("The result of {f} is as long as its argument."),
        _length_kept,
        ("same_elements", "built_in"),
    ),
    Law(
        "no_longer",
        "{f}_never_grows",
        phrase("The result of {f} is no longer than its argument."),
        _no_longer,
        ("no_duplicates+same_values", "built_in"),
        slight=True,
    ),
    Law(
        "spares_arguments",
        "{f}_leaves_its_arguments_alone",
        phrase("{f} does not change its arguments."),
        _spares_arguments,
        slight=True,
    ),
    Law(
        "raises",
        "{f}_raises_nothing_unexpected",
        phrase("{f} raises nothing but {errors}."),
        _raises,
        slight=True,
    ),
    Law(
        "type_kept",
        "{f}_keeps_the_type",
        phrase("The result of {f} has the type of its argument."),
        _type_kept,
        ("anything",),
        slight=True,
    ),
)
