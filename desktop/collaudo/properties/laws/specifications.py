# ruff: noqa: E501
"""Short ways to work out what many algorithms work out cleverly, as forms for the table of laws.

`forms.py` lists the placeholders. A guard after `when` says where the expression has a meaning, or keeps
trying every choice affordable. No guard is ever fitted to the code under study.
"""

SIZES = """
    {a}
    {n} + 1
    {n} - 1
    len({p})
    len({p}) - 1 when {p}
    len({p}) + 1
    len({p}) + len({q})
    len({p}) * len({q})
    max(len({p}), len({q}))
    min(len({p}), len({q}))
    len(set({xs}))
    len({s}.split())
    2 ** len({p})
    2 ** {n} when 0 <= {n} <= 100
    2 ** {n} - 1 when 0 <= {n} <= 100
    math.factorial(len({p})) when len({p}) <= 20
    math.factorial({n}) when 0 <= {n} <= 100
    math.comb(len({p}), {n}) when {n} >= 0
    math.comb({n}, {m}) when 0 <= {n} <= 100 and {m} >= 0
    math.comb(len(range({n}, {m} + 1)), {k}) when abs({m} - {n}) <= 100 and {k} >= 0
    min(len({xs}), {n}) when {n} >= 0
    len({xs}) - {n} + 1 when 0 < {n} <= len({xs})
    math.ceil(len({xs}) / {n}) when {n} > 0
"""

NUMBERS = """
    abs({a})
    {a} * {a}
    {n} * ({n} + 1) // 2 when {n} >= 0
    math.isqrt({n}) when {n} >= 0
    math.sqrt({a}) when {a} >= 0
    math.comb(2 * {n}, {n}) // ({n} + 1) when 0 <= {n} <= 100
    {n}.bit_count() when {n} >= 0
    {n}.bit_length() when {n} >= 0
    len(digits_of({n}))
    sum(digits_of({n}))
    int(str({n})[::-1]) when {n} >= 0
    len(divisors_of({n})) when 0 < {n} <= 100000
    sum(divisors_of({n})) when 0 < {n} <= 100000
    sum(divisors_of({n})) - {n} when 0 < {n} <= 100000
    sum(math.gcd(each, {n}) == 1 for each in range({n})) when 0 < {n} <= 200
    math.gcd({n}, {m})
    math.lcm({n}, {m})
    max({a}, {b})
    min({a}, {b})
    {a} + {b}
    {a} - {b}
    abs({a} - {b})
    {a} * {b}
    {a} // {b} when {b}
    {a} % {b} when {b}
    {a} ** {n} when 0 <= {n} <= 30
    pow({n}, {m}, {k}) when {m} >= 0 and {k} > 0
    math.perm({n}, {m}) when 0 <= {n} <= 100 and {m} >= 0
    ({n} ^ {m}).bit_count() when {n} >= 0 and {m} >= 0
    max({b}, min({a}, {c})) when {b} <= {c}
    max({xs}) when {xs}
    min({xs}) when {xs}
    sum({ns})
    math.prod({ns})
    max({ns}) - min({ns}) when {ns}
    statistics.mean({ns}) when {ns}
    statistics.median({ns}) when {ns}
    statistics.median({ns} + {ms}) when {ns} + {ms}
    math.gcd(*{ns})
    sum(each * other for each, other in zip({ns}, {ms}))
    sum(each * {a} ** at for at, each in enumerate({ns}))
    sum(leaves_of({rows}))
    sorted({xs})[{n}] when 0 <= {n} < len({xs})
    sorted({xs})[{n} - 1] when 0 < {n} <= len({xs})
    sorted({xs})[-{n}] when 0 < {n} <= len({xs})
    sorted(set({ns}))[-2] when len(set({ns})) > 1
    statistics.mode({xs}) when {xs} and 2 * {xs}.count(statistics.mode({xs})) > len({xs})
    {xs}.count({x})
    {s}.find({t})
    {xs}.index({x}) when {x} in {xs}
    len({xs}) - 1 - {xs}[::-1].index({x}) when {x} in {xs}
    {xs}.index(max({xs})) when {xs}
    {xs}.index(min({xs})) when {xs}
    {ns}.index({a}) when {a} in {ns} and {ns} == sorted({ns})
    bisect.bisect_right({ns}, {a}) - 1 when {a} in {ns} and {ns} == sorted({ns})
    bisect.bisect_left({ns}, {a}) when {ns} == sorted({ns})
    bisect.bisect_right({ns}, {a}) when {ns} == sorted({ns})
    sum(each != other for each, other in zip({xs}, {ys}))
    sum(each > other for each, other in itertools.combinations({xs}, 2))
    int({s})
    int({s}, 2)
    int({s}, 16)
    int({s}, {n}) when 2 <= {n} <= 36
    max(depths_in({s}))
    distances_from({graph}, {x})[{y}] when has_no_negative_length({graph}) and {y} in distances_from({graph}, {x})
    len(groups_in(edges_of({graph}), range(len({graph}))))
    len(groups_in(edges_of({dict}), {dict}))
    len(groups_in({rows}, range({n})))
    sum(each[2] for each in lightest_forest(edges_of({graph})))
    sum(each[2] for each in lightest_forest([(*each[1:], each[0]) for each in {rows}]))
    value_of_postfix({xs}) when len({xs}) > 1 and value_of_postfix({xs}) is not None
    sum(each[at] for at, each in enumerate({rows}))
    max(leaves_of({rows})) when leaves_of({rows})
    min(leaves_of({rows})) when leaves_of({rows})
    leaves_of({rows}).count({x})
"""

COLLECTIONS = """
    {xs}[::-1]
    sorted(set({xs}))
    list(dict.fromkeys({xs}))
    [each for each, _ in itertools.groupby({xs})]
    list(itertools.accumulate({ns}))
    {xs} + {ys}
    sorted({xs} + {ys})
    sorted({ns} + {ms}) when {ns} == sorted({ns}) and {ms} == sorted({ms})
    {xs}[{n}:] + {xs}[:{n}] when 0 <= {n} <= len({xs})
    {xs}[-{n}:] + {xs}[:-{n}] when 0 <= {n} <= len({xs})
    [each for each in {list} if each != {x}]
    leaves_of({list})
    {s}.upper()
    {s}.lower()
    {s}.strip()
    {s}.split()
    " ".join({s}.split()[::-1])
    format({n}, "b") when {n} >= 0
    bin({n})
    digits_of({n})
    divisors_of({n}) when 0 < {n} <= 100000
    [each for each in range(2, {n} + 1) if len(divisors_of(each)) == 2] when {n} <= 200
    [each for each in range(2, {n}) if len(divisors_of(each)) == 2] when {n} <= 200
    [list(each) for each in zip(*{rows})]
    [list(each) for each in zip(*{rows}[::-1])]
    [[math.comb(at, each) for each in range(at + 1)] for at in range({n})] when 0 < {n} <= 30
    dict(Counter({xs}))
    {us} | {vs}
    {us} & {vs}
    {us} - {vs}
    dict(Counter({s}.split()))
    distances_from({graph}, {x}) when has_no_negative_length({graph})
    [distances_from({graph}, {x}).get(at, math.inf) for at in range(len({items}))] when has_no_negative_length({graph})
    [sum(each) for each in {rows}]
    [sum(each) for each in zip(*{rows})]
    [[sum(map(math.prod, zip(each, other))) for other in zip(*{others})] for each in {rows}]
"""

TRUTHS = """
    ({x} in {p})
    ({a} in {ns}) when {ns} == sorted({ns})
    ({p} == {q})
    ({xs} == {xs}[::-1])
    (str({n}) == str({n})[::-1])
    (list({xs}) == sorted({xs}))
    (len(set({xs})) == len({xs}))
    (len(set({xs})) < len({xs}))
    (sorted({xs}) == sorted({ys}))
    (set({xs}) <= set({ys}))
    occurs_in_order({xs}, {ys})
    (len({s}) == len({t}) and {s} in {t} + {t})
    (min(depths_in({s})) == 0 == depths_in({s})[-1])
    (min(depths_in({s}, "(", ")")) == 0 == depths_in({s}, "(", ")")[-1])
    ({n} % 2 == 0)
    ({n} % 2 == 1)
    ({n} % {m} == 0) when {m}
    (len(divisors_of({n})) == 2) when 0 <= {n} <= 100000
    (math.isqrt({n}) ** 2 == {n}) when {n} >= 0
    ({n}.bit_count() == 1) when {n} > 0
    (sum(divisors_of({n})) == 2 * {n}) when 0 < {n} <= 100000
    any(sum(part) == {a} for part in itertools.combinations({ns}, 2))
    any(sum(part) == {a} for part in subsequences_of({ns})) when len({ns}) <= 7
    any(2 * sum(part) == sum({ns}) for part in subsequences_of({ns})) when len({ns}) <= 7
    ({y} in distances_from({graph}, {x}))
    any(each in distances_from({graph}, other) for each, other, _ in set(edges_of({graph})))
"""

_TESTS_OF_NUMBERS = (
    *("each % 2 == 0", "each % 2 == 1", "each > 0", "each < 0", "each >= 0"),
    *("each > {a}", "each < {a}", "each >= {a}", "each <= {a}"),
)
_TESTS_OF_LETTERS = (
    *('each in "aeiou"', 'each in "aeiouAEIOU"', 'each not in "aeiou"', 'each not in "aeiouAEIOU"'),
    *("each.isupper()", "each.islower()", "each.isdigit()", "each.isalpha()", 'each != " "'),
)


def _picking(of_numbers: tuple[str, ...], of_letters: tuple[str, ...]) -> str:
    """Each form, with each test of an item in place of TEST."""
    pairs = (of_numbers, _TESTS_OF_NUMBERS), (of_letters, _TESTS_OF_LETTERS)
    return "\n".join(form.replace("TEST", test) for forms, tests in pairs for form in forms for test in tests)


NUMBERS += _picking(
    ("sum(each for each in {ns} if TEST)", "sum(TEST for each in {ns})"), ("sum(TEST for each in {s})",)
)
COLLECTIONS += _picking(("[each for each in {ns} if TEST]",), ('"".join(each for each in {s} if TEST)',))
TRUTHS += _picking(("all(TEST for each in {ns})", "any(TEST for each in {ns})"), ())

_PARTS_WORTH_MEASURING = (
    "list(part) == sorted(set(part))",
    "list(part) == sorted(part)",
    "len(set(part)) == len(part)",
    "len(set(part)) == 1",
    "part == part[::-1]",
)

LONGEST = "\n".join(
    [
        *(
            f"max(len(part) for part in {parts}({{xs}}) if {test}) when 0 < len({{xs}}) <= 7"
            for parts in ("slices_of", "subsequences_of")
            for test in _PARTS_WORTH_MEASURING
        ),
        "max(len(part) for part in subsequences_of({xs}) if occurs_in_order(part, {ys})) when len({xs}) <= 7",
        "max((len(part) for part in slices_of({xs}) if part in slices_of({ys})), default=0) when len({xs} + {ys}) <= 12",
    ]
)

BEST = """
    max(map(sum, slices_of({ns}))) when 0 < len({ns}) <= 12
    max([0, *map(sum, slices_of({ns}))]) when len({ns}) <= 12
    max(map(math.prod, slices_of({ns}))) when 0 < len({ns}) <= 12
    max(sum(part) for part in slices_of({ns}) if len(part) == {n}) when 0 < {n} <= len({ns}) <= 12
    max([0, *(part[-1] - part[0] for part in slices_of({ns}))]) when len({ns}) <= 12
    sum(sum(part) == {a} for part in subsequences_of({ns})) when len({ns}) <= 7
    max(sum(each[1] for each in part) for part in subsequences_of({rows}) if sum(each[0] for each in part) <= {n}) when len({rows}) <= 6 and {n} >= 0
    max(sum(each[0] for each in part) for part in subsequences_of({rows}) if sum(each[1] for each in part) <= {n}) when len({rows}) <= 6 and {n} >= 0
    max(sum(each[1] for each in part) for part in subsequences_of(zip({ns}, {ms})) if sum(each[0] for each in part) <= {n}) when len({ns}) <= 6 and {n} >= 0
"""
