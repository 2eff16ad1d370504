"""What names and docstrings promise. When in doubt, nothing is promised: an alarm must mean a bug."""

import enum
import re
from collections.abc import Iterable

from collaudo.properties.laws.scope import words_of
from collaudo.search.shapes import Operation


class Promise(enum.IntEnum):
    NONE = 0
    LIKELY = 1
    """A failure is a bug if the law is true of a good share of inputs, and otherwise a misreading."""
    FIRM = 2


def likely(condition: object) -> Promise:
    return Promise.LIKELY if condition else Promise.NONE


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that say how, or on what, but do not change what is computed.
_NEUTRAL = _set(
    """my the a of get calc calculate compute find do own simple custom manual fast faster slow quick naive
    brute force recursive recursion rec iterative iter loop memo memoized cached dp optimized optimised
    efficient reference ref impl buggy broken bad good wrong new old alt v1 v2 v3 1 2 3 in place inplace
    copy list lists lst array arr seq sequence items values value elements numbers number nums ints
    integers data string str text euclid euclidean"""
)
_SORT = re.compile(r"\w*sort|sorted|sortuj|posortuj|sorter|sortér|ordina")
_OTHER_ORDERS = re.compile(
    r"topo|arg|wiggle|wave|stalin|nat|partial|version|human|dutch|cyclic|bitonic|zigzag|parity|assort|resort"
)
_OWN_ORDER = (
    r"\bby (?!insert|select|merg|swap|repeated|count|split|partition)|\bcase\b|length|\blast\b"
    r"|\bevens?\b|\bodds?\b|absolute|priorit|alphanum|natural order|topolog"
)
_DESCENDING = (
    r"descending|(?<!non-)(?<!non)decreasing|reverse"
    r"|(largest|highest|biggest|greatest|high) (first|to)|\bdesc\b"
)
_DROPS = (
    r"remov|drop|without|uniq|distinct|duplicat|filter|only|ignor"
    r"|skip|exclud|discard|(posi|nega)tives|\btop\b|first \w+|\bonce\b"
)
_QUALIFIES = (
    r"leav\w+ out|exclud|except\b(?! for an? empty)|ignor|skip|drop|\bonly\b|\b(even|odd|second|word)s?\b"
    r"|weight|absolute values|(position|index) of|round|square|digit|modul"
)
_UNIQUE = re.compile(
    r"unique|uniquify|distinct|dedup\w*|(remove|drop|without|no|delete)_(duplicates|dups|dupes|repeats)"
)
_TIDYING = re.compile(r"normali[sz]ed?|normali[sz]uj|canonical(i[sz]e)?|slugify|normpath|normcase")
_SPACES = re.compile(r"(collapse|squeeze|squash|trim|strip|clean)_(white)?_?spaces?|trim|strip|clamp|clip")
_NEGATION = r"(?:\bnot\b|n't\b|\bnever\b|\bnon-?|\bunless\b|\bif\b|\bwhether\b|\bwhen\b)[^.;]{0,40}$"

_NUMBER = r"(-?\d[\d_]*(?:,\d{3})*(?:\.0)?)"
_RANGE = re.compile(
    rf"(?:between {_NUMBER} and |from {_NUMBER} (?:to|through|up to) |[\[(]{_NUMBER}, ?"
    rf"|{_NUMBER} ?(?:\.\.\.?|–|-(?=\d)| to |<=? ?\w+ ?<=?) ?){_NUMBER}(?![\d.]*\d|\*|\^)"
)


class Wording:
    """The name and the docstring of a function or a class."""

    def __init__(self, name: str, docstring: str) -> None:
        self.words = words_of(name.rpartition(".")[2])
        self.name = "_".join(self.words)
        self.meaning = "_".join(word for word in self.words if word not in _NEUTRAL)
        prose = re.sub(r"^\s*>>>.*(\n(?!\s*$).*)*", "", docstring, flags=re.MULTILINE)
        self.prose = " ".join(prose.split())
        self.text = self.prose.lower()

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, f"{' '.join(self.words)}. {self.text}"))

    def states(self, pattern: str) -> bool:
        """Whether the docstring says so outright, with no denial or condition around it."""
        return any(
            not re.search(_NEGATION, self.text[: match.start()])
            and not re.match(r"[^.;]*\b(if|when|unless|except|provided|only)\b", self.text[match.end() :])
            for match in re.finditer(pattern, self.text)
        )

    def firm(self, pattern: str) -> Promise:
        return Promise.FIRM if self.states(pattern) else Promise.NONE

    def means(self, pattern: str) -> bool:
        """Whether the name says just this, and the docstring does not qualify it."""
        return bool(re.fullmatch(pattern, self.meaning)) and not re.search(_QUALIFIES, self.text)

    @property
    def sorts(self) -> Promise:
        """`merge_sort` does; `sort_scores` probably does; `sort_key` and `topological_sort` do not."""
        words = [
            word for word in self.meaning.split("_") if not re.fullmatch(r"asc|desc|(a|de)scending", word)
        ]
        if not words or _OTHER_ORDERS.search(self.name) or self.mentions(_OWN_ORDER):
            return Promise.NONE
        rest = [
            word
            for word in words
            if not _SORT.fullmatch(word) and not _UNIQUE.fullmatch(word) and word != "and"
        ]
        if any(map(_SORT.fullmatch, words)) and (not rest or words[-1].endswith("sort")):
            return Promise.FIRM
        return (
            Promise.LIKELY
            if words[0] == "sort" and len(rest) == 1 and rest[0].endswith("s")
            else Promise.NONE
        )

    def orders(self, *, descending: bool) -> Promise:
        stated = self.states(
            r"(returns?|gives?|yields?|result is|into) (\w+ ){0,3}(sorted|ordered)"
            r" (list|copy|array|sequence|order)"
            r"|(result|output) is (always |still )?(sorted|in order)"
            r"|keep(s|ing) (it|the \w+) (sorted|in order)"
            r"|^(returns?|sorts?|gives?|lists?|the)\b[^.]* in"
            r" (ascending|descending|increasing|decreasing|sorted) order"
        )
        if self.mentions(_DESCENDING) != descending or (descending and self.mentions("ascending|reverse")):
            return Promise.NONE
        return (
            Promise.FIRM
            if self.sorts and stated
            else self.sorts or likely(stated and not self.mentions(_OWN_ORDER))
        )

    @property
    def keeps_elements(self) -> Promise:
        if self.states(r"same (elements|items|multiset)|(is|returns?) a permutation of"):
            return Promise.LIKELY if self.mentions(_DROPS) else Promise.FIRM
        if self.mentions(_DROPS + "|dedup"):
            return Promise.NONE
        return self.sorts or (
            Promise.FIRM if self.means("shuffled?|reversed?|rotated?(_left|_right)?") else Promise.NONE
        )

    @property
    def drops_duplicates(self) -> Promise:
        if self.mentions(r"consecutive|adjacent|\bruns?\b|justseen|neighbo|\bcount|\bindices|\bindex"):
            return Promise.NONE
        if _UNIQUE.search(self.name):
            return Promise.FIRM if self.only_drops_duplicates else Promise.LIKELY
        stated = self.states(
            r"without (any )?duplicates|with no duplicates|remov\w+ (all |the )?duplicate|duplicates removed"
        )
        return Promise.LIKELY if stated else Promise.NONE

    @property
    def only_drops_duplicates(self) -> bool:
        rest = _UNIQUE.sub("", self.meaning).split("_")
        filler = {"", "and", "sort", "sorted", "keep", "order", "ordered", "preserving", "preserve", "stable"}
        doubt = r"(appear|occur)\w* (exactly |only |just )?once|\bcase\b|empty|none|falsy|\bkey\b"
        return bool(_UNIQUE.search(self.name)) and set(rest) <= filler and not self.mentions(doubt)

    @property
    def is_idempotent(self) -> Promise:
        named = any(map(_TIDYING.fullmatch, self.words[:1] + self.words[-1:])) or _SPACES.fullmatch(
            self.meaning
        )
        if self.mentions("not idempotent") or self.words[0] in ("is", "de", "un"):
            return Promise.NONE
        stated = self.firm(r"idempotent|twice (is the same|changes nothing|gives the same|has no)")
        return stated or (Promise.LIKELY if named else Promise.NONE)

    @property
    def is_own_inverse(self) -> Promise:
        if re.fullmatch("rot_?13|atbash", self.meaning):
            return Promise.FIRM
        named = self.means("reversed?|negate|toggle|(reverse_)?complement")
        stated = self.firm(
            r"own inverse|self-inverse|involution|twice (gives|returns|restores) (back )?the original"
        )
        return stated or (Promise.LIKELY if named else Promise.NONE)

    def ranges(self) -> Iterable[tuple[int, int, bool]]:
        """Each range that the docstring gives, and whether it is said of the result."""
        for match in _RANGE.finditer(self.text):
            low, high = (int(float(re.sub("[_,]", "", number))) for number in match.groups() if number)
            clause = re.split(r"[.;] ", self.text[: match.start()])[-1]
            of_result = re.search(
                r"\b(returns?|results?|output|always|gives)\b:?( (?!for|of|from|given|if|when)\w+,?){0,5} ?$",
                clause,
            )
            if low < high:
                yield low, high, bool(of_result)


def wording_of(operation: Operation) -> Wording:
    return Wording(operation.name, operation.documented)
