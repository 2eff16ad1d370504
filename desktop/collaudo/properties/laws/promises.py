"""The few names and sentences that promise a law. Any other law is at most asked about."""

import re

from collaudo.properties.laws.catalogue import Promise
from collaudo.properties.laws.scope import snake
from collaudo.search.docstrings import prose_of, sentences_of
from collaudo.search.shapes import Operation

_SORTS = r"((bubble|insertion|selection|merge|quick|heap|shell|gnome|cocktail|comb)_?)?sort"

# By the key of a law, or the start of what it says that the result is.
_NAMES = {
    "is_ordered": _SORTS,
    "keeps_the_elements": _SORTS,
    "has_no_duplicates": "dedupe",
    "math.gcd": "gcd|greatest_common_divisor",
    "math.lcm": "lcm|least_common_multiple",
    "math.factorial": "factorial",
    "(len(divisors_of": "is_?prime",
    "last in, first out": "stack",
    "first in, first out": "queue",
}
_SENTENCES = {
    "is_ordered": r"(result is|returns?) (always |an? |new )*sorted( list| copy)?$",
    "is_idempotent": r"\bidempotent\b",
    "is_its_own_inverse": r"\bits own inverse\b",
    "is_commutative": r"\bis commutative\b",
    "leaves_its_arguments_alone": r"\b(does not|never) (modif|chang|mutat)\w+ (the|its) (input|argument)",
    "is_never_negative": r"\b{0} (is never|can never be|cannot be|never (goes|becomes)) negative",
    "stays_within_a_limit": r"\bnever (holds more than|exceeds) (its |the )?{0}\b",
}
_HEDGE = re.compile(r"\b(not|non|no|if|when|whether|unless|except|only|for)\b")
_INVERSES = {
    "encode": "decode",
    "encrypt": "decrypt",
    "pack": "unpack",
    "escape": "unescape",
    "compress": "decompress",
    "serialize": "deserialize",
    "to": "from",
}


def promise_of(key: str, name: str, docstring: str = "", about: str = "") -> Promise:
    """Whether the law with this key is promised. `about` is the field or the limit that it speaks of."""
    if key in _SENTENCES:
        pattern = _SENTENCES[key].format(re.escape(about.lower().replace("_", " ")))
        for sentence in sentences_of(prose_of(docstring)):
            # The promise's own words may hold a "not". Any other makes it less than plain.
            if re.search(pattern, sentence) and not _HEDGE.search(re.sub(pattern, "", sentence)):
                return Promise.NAMED if key == "is_ordered" else Promise.STATED
    is_named = key in _NAMES and re.fullmatch(_NAMES[key], snake(name.rpartition(".")[2]))
    return Promise.NAMED if is_named else Promise.NONE


def named_inverse(encoder: Operation, operations: dict[str, Operation]) -> Operation | None:
    """`decode_runs` for `encode_runs`, and `from_hex` for `to_hex`."""
    owner, _, name = encoder.name.rpartition(".")
    words = snake(name).split("_")
    for at, word in enumerate(words):
        if word in _INVERSES and (word != "to" or at == 0):
            wanted = "_".join([*words[:at], _INVERSES[word], *words[at + 1 :]])
            for other in operations.values():
                if other.name.rpartition(".")[0] == owner and snake(other.name.rpartition(".")[2]) == wanted:
                    return other
    return None
