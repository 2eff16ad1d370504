"""The functions of Python's own that a user's function may agree with."""

import re
from collections.abc import Iterator

from collaudo.properties.laws.functions import NUMBER, Function
from collaudo.properties.laws.promises import likely
from collaudo.properties.laws.statements import Statement

# What a built-in takes, its call, and the names that promise to do the same.
_BUILT_INS = (
    ("list", "sorted({0})", ""),
    ("list", "sorted(set({0}))", ""),
    ("list", "list(dict.fromkeys({0}))", ""),
    ("list", "{0}[::-1]", "reversed?"),
    ("list", "max({0})", "max|maximum|largest"),
    ("list", "min({0})", "min|minimum|smallest"),
    ("list", "sum({0})", "sum"),
    ("list", "len({0})", ""),
    ("list", "math.prod({0})", ""),
    ("list", "statistics.mean({0})", "mean|average"),
    ("list", "statistics.median({0})", ""),
    ("str", "{0}[::-1]", "reversed?"),
    ("str", "len({0})", ""),
    ("str", "{0}.upper()", ""),
    ("str", "{0}.lower()", ""),
    ("str", "{0}.strip()", ""),
    ("str", "{0}.split()", ""),
    (NUMBER, "abs({0})", "abs|absolute"),
    (NUMBER, "math.factorial({0})", "factorial"),
    (NUMBER, "math.isqrt({0})", "isqrt"),
    (f"{NUMBER} {NUMBER}", "math.gcd({0}, {1})", "gcd|greatest_common_divisor"),
    (f"{NUMBER} {NUMBER}", "math.lcm({0}, {1})", "lcm|least_common_multiple"),
    (f"{NUMBER} {NUMBER}", "max({0}, {1})", "max|maximum"),
    (f"{NUMBER} {NUMBER}", "min({0}, {1})", "min|minimum"),
    (f"{NUMBER} {NUMBER}", "math.comb({0}, {1})", ""),
    (f"list {NUMBER}", "bisect.bisect_left({0}, {1})", ""),
    (f"list {NUMBER}", "bisect.bisect_right({0}, {1})", ""),
    ("list list", "sorted({0} + {1})", ""),
)


def agreements(f: Function) -> Iterator[Statement]:
    takes = " ".join(kind.partition("[")[0] for kind in f.kinds)
    for kinds, template, names in sorted(_BUILT_INS, key=lambda entry: not f.wording.means(entry[2] or "-")):
        call = template.format(*f.names, "")
        costly = re.search("factorial|comb", call) and (f.bounds[0].high or 2**64) > 1000
        if kinds == takes and not costly and f"return {call}\n" not in f.code + "\n":
            plain = f.takes.count("[") < 2 and not (
                "split(" in f.code or "key=" in f.code or "round(" in f.code
            )
            promise = likely(
                names and f.wording.means(names) and plain and not (takes == "list" and "//" in f.code)
            )
            check = f.equal("result", call)
            guard = [f"assume({f.x})"] * bool(re.match(r"max|min|stat", call) and takes == "list")
            yield Statement(
                check, promise, {"call": call}, body=[*guard, f"result = {f.call()}", f"assert {check}"]
            )
