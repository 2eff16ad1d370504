"""Scores each kind of value (int, list, a class…) by how well it fits what the code does with a value."""

import io
import re

from collaudo.search.study.annotations import KINDS
from collaudo.search.study.type_variables import (
    ELEMENT,
    KEY,
    TypeVariable,
    attributes_of,
    elements_of,
    merged_view,
    parts_of,
    positions_of,
)

MISSING = 0.03  # what is left of a type's chance for each thing that it lacks


def members_of(cls: type) -> frozenset[str]:
    """What a class supports, in the words of `TypeVariable.members`."""
    members = {*dir(cls), "truth"}
    if "__getitem__" in members:
        members |= {"index", "__iter__", "__contains__"} | (set() if cls is dict else {"slice"})
    if not any("__lt__" in vars(base) for base in cls.__mro__[:-1]) or cls in (dict, complex):
        members.discard("__lt__")
    return frozenset(members)


MEMBERS_BY_KIND = {
    kind: members_of(cls) for cls, kind in {**KINDS, io.StringIO: "stream"}.items() if kind != "none"
}
MEMBERS_BY_KIND["tuple"] = MEMBERS_BY_KIND["sequence"]
MEMBERS_BY_KIND["file"] = MEMBERS_BY_KIND["str"]
MEMBERS_BY_KIND["callable"] = members_of(type(members_of))
COMMON_MEMBERS = frozenset().union(
    *(MEMBERS_BY_KIND[kind] for kind in ("int", "float", "str", "list", "dict", "set"))
)
_PRIORS = {
    "int": 1, "list": 0.7, "str": 0.6, "dict": 0.3, "float": 0.25, "set": 0.1, "tuple": 0.05, "bool": 0.05,
}  # fmt: skip
_RARE_PRIOR = 0.01
_NAME_PATTERNS = {
    "str": r"s\d?|t|str\w*|\w*(text|string|word|name|line|char|prefix|suffix|pattern|url|path|title"
    r"|sentence|msg|message|expr|expression|sep|indent|label|email|password|phrase|haystack|needle|roman"
    r"|parola|testo|nome)\d?",
    "list": r"arr\w*|\w*(list|lst|seq|sequence|array|matrix|grid|board|data|lista)\d?|\w{2,}[^s]s\d?|xs",
    "dict": r"d|\w*(dict|graph|mapping|map|table|config|counts)\d?",
    "float": r"\w*(price|rate|ratio|radius|temperature|celsius|weight|height|epsilon|tolerance|angle)",
    "bool": r"(is|has|use|allow|keep|ignore)_\w+|flag|reverse|strict|verbose",
    "int": r"[nkij]|\w*(num|count|index|size|width|length|number|amount|capacity|year|age)",
    "date": r"\w*(date|giorno|birthday|deadline)",
    "callable": r"f|fn|func\w*|\w*(func|function|callback)|predicate|action|handler",
}
UNHASHABLE = ("list", "dict", "set", "deque")
_NOT_OF_A_LETTER = {"__sub__", "__len__", "slice", "split", "startswith", "endswith", "strip", "title"}


def kind_chances(
    type_vars: list[TypeVariable], label: str, documented_kinds: list[str], classes: dict[str, frozenset[str]]
) -> dict[str, float]:
    """A score for each kind. For `x.upper()`, "str" scores far above "int" and "list".

    `label` is the name of the parameter, and `documented_kinds` the types that its docstring names.
    `classes` has the members of each of the module's classes, which are scored as "class Name".
    """
    type_var = merged_view(type_vars)
    votes = _votes(type_var, type_vars, label, documented_kinds)
    chances = {
        kind: _PRIORS.get(kind, _RARE_PRIOR)
        * (1 + 5 * votes[kind])
        * MISSING ** len(type_var.members - members)
        for kind, members in MEMBERS_BY_KIND.items()
    }
    _adjust_for_structure(chances, type_var, type_vars)
    attributes = attributes_of(type_var)
    if attributes - COMMON_MEMBERS:
        for kind in chances:
            if attributes <= MEMBERS_BY_KIND[kind]:
                chances[kind] *= 20  # a rare type, but the code asks for what only it has
    for name, members in classes.items():
        chances[f"class {name}"] = _class_chance(name, members, type_var, label, documented_kinds)
    if not type_var.members - {"truth", "__lt__"}:  # with nothing to go by, a scalar makes the plainest test
        chances |= {kind: chances[kind] / 5 for kind in ("list", "dict", "set") if not votes[kind]}
    if attributes and not any(attributes <= members for members in MEMBERS_BY_KIND.values()):
        chances["standin"] = 0.3 * MISSING ** len(type_var.members - attributes - {"truth"})
    return chances


def _votes(
    type_var: TypeVariable, type_vars: list[TypeVariable], label: str, documented_kinds: list[str]
) -> dict[str, float]:
    """The evidence for each kind: from the code, from the docstring and from the parameter's name."""
    votes: dict[str, float] = {kind: type_var.votes[kind] for kind in MEMBERS_BY_KIND}
    for kind in "int", "float":
        votes[kind] = max(votes[kind], type_var.votes["number"] / 2)
    if type_var.votes["float"] >= 1:
        votes["float"] *= 6
    votes["file"] *= 300
    if type_var.members == {"truth"} and not any(type_var.votes.values()):
        votes["bool"] += 6
    if "index" in type_var.members:
        votes[_indexed_kind(type_vars)] += 1
    element = merged_view(elements_of(type_vars))
    if element.votes["str"] or element.members & (MEMBERS_BY_KIND["str"] - MEMBERS_BY_KIND["list"]):
        texts = [hint for hint in element.hints if isinstance(hint, str)]
        are_letters = texts and all(len(text) == 1 for text in texts)
        votes["str"] += 1.5 if are_letters else 0.5
    for kind in documented_kinds:
        votes[kind] = votes.get(kind, 0) + 1
    for kind, pattern in _NAME_PATTERNS.items():
        if re.fullmatch(pattern, label or "".join(type_var.labels[:1])):
            votes[kind] += 1.5 if kind == "str" else 0.6
    return votes


def _indexed_kind(type_vars: list[TypeVariable]) -> str:
    """Whether `x[key]` is more likely a "list" or a "dict". `for key in x: x[key]` is a dict."""
    key = merged_view(parts_of(type_vars, KEY))
    key_is_number = key.votes["int"] >= 1 or "__sub__" in key.members
    iterates_keys = set(parts_of(type_vars, ELEMENT)) & set(parts_of(type_vars, KEY))
    return "list" if key_is_number and not iterates_keys else "dict"


def _adjust_for_structure(
    chances: dict[str, float], type_var: TypeVariable, type_vars: list[TypeVariable]
) -> None:
    """A text holds only letters, a key must be hashable, and `a, b = x` suggests a tuple."""
    element = merged_view(elements_of(type_vars))
    if element.votes["number"] or element.votes["tuple"] or element.members & _NOT_OF_A_LETTER:
        chances["str"] *= MISSING
    if type_var.votes["key"]:
        for kind in UNHASHABLE:
            chances[kind] *= MISSING
    if not (positions := positions_of(type_vars)):
        del chances["tuple"]
    elif not type_var.members & {"index", "__len__", "slice"}:
        chances["tuple"] *= 20 if max(positions) else 2


def _class_chance(
    name: str, members: frozenset[str], type_var: TypeVariable, label: str, documented_kinds: list[str]
) -> float:
    prior = 5 if name in type_var.classes + type_var.tested + documented_kinds else 0.02
    boost = 1
    if attributes_of(type_var) - COMMON_MEMBERS:
        boost += 40
    if name.lower() in label.lower().split("_"):
        boost += 20
    return prior * boost * MISSING ** len(type_var.members - members)
