"""Matches what the code requires of a value against the types that exist, and ranks them."""

import io
import re
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from collaudo.search.cases import Snippet
from collaudo.search.shapes import ANY, COLLECTIONS, INT, NONE, STR, Guess, Shape, union
from collaudo.search.study.annotations import BYTES, KINDS, callable_shape
from collaudo.search.study.type_variables import ELEMENT, KEY, RESULT, VALUE, TypeVariable
from collaudo.search.study.usage import Usage

MAX_GUESSES = 6
MAX_DEPTH = 4
MISSING = 0.03  # what is left of a type's chance for each thing that it lacks

Ranked = list[tuple[float, Shape]]


def _members(cls: type) -> frozenset[str]:
    members = {*dir(cls), "truth"}
    if "__getitem__" in members:
        members |= {"index", "__iter__", "__contains__"} | (set() if cls is dict else {"slice"})
    if not any("__lt__" in vars(base) for base in cls.__mro__[:-1]) or cls in (dict, complex):
        members.discard("__lt__")
    return frozenset(members)


_DATABASE = {kind: _members(cls) for cls, kind in {**KINDS, io.StringIO: "stream"}.items() if kind != "none"}
_DATABASE["tuple"] = _DATABASE["sequence"]
_DATABASE["file"] = _DATABASE["str"]
_DATABASE["callable"] = _members(type(_members))
_USUAL = {
    "int": 1, "list": 0.7, "str": 0.6, "dict": 0.3, "float": 0.25, "set": 0.1, "tuple": 0.05, "bool": 0.05,
}  # fmt: skip
_RARE = 0.01
_LABELS = {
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
_UNHASHABLE = ("list", "dict", "set", "deque")
_FILE_NAME = Shape("choice", hints=(Snippet("'new.txt'"),))
_NOT_OF_A_LETTER = {"__sub__", "__len__", "slice", "split", "startswith", "endswith", "strip", "title"}
_LINKS = re.compile(r"next|prev|previous|parent|successor")
_WORDS = {
    "integer": "int", "string": "str", "boolean": "bool", "dictionary": "dict", "sequence": "list",
    "iterable": "list", "array": "list", "function": "callable", "Number": "int", "Real": "int",
    "Integral": "int", "Sequence": "list", "Iterable": "list", "Mapping": "dict", "tuple": "sequence",
    **{cls.__name__: kind for cls, kind in KINDS.items() if cls is not tuple},
}  # fmt: skip


class Guesser:
    def __init__(self, usage: Usage, classes: dict[str, tuple[Shape, set[str], type]]) -> None:
        """`classes` has the shape and the fields of each class that the file defines or imports."""
        self._usage = usage
        self._classes = {
            name: (shape, _members(cls) | fields) for name, (shape, fields, cls) in classes.items()
        }
        self._known: dict[Hashable, Ranked] = {}
        self._asked: dict[Hashable, list[Shape]] = {}

    def guesses(
        self,
        need: TypeVariable,
        label: str,
        declared: Shape,
        examples: Sequence[Shape] = (),
        documented: str = "",
        own: TypeVariable | None = None,
    ) -> list[Guess]:
        """`examples` are the shapes of the default and of the docstring's arguments.

        `own` is a clearer need than the first, from the function's own lines.
        """
        need = need.root
        tested = self._tested([need], 0)
        if declared.kind != "any":
            stated = union(self._refine(declared, [need], label), *(one for one in examples if one == NONE))
            guesses = [Guess(one, 1 if one != NONE else 0.2, True) for one in stated.members]
            others = [*tested, STR, NONE, INT] if tested else [NONE] * ("none" in need.votes)
        else:
            said = _documented_kinds(documented, label)
            ranked = _relative(self._rank([need], 0, label, said))
            if own:
                ranked = _relative(self._rank([own], 0, label, said))[:2] + [
                    (0.8 * chance, shape) for chance, shape in ranked
                ]
            shown = union(*(self._refine(shape, [need], label) for shape in examples)).members
            if any(shape != NONE for shape in shown):
                ranked = [(chance / 20, shape) for chance, shape in ranked[:3]]
            guesses = [Guess(one, 1 if one != NONE else 0.2, True) for one in shown]
            guesses += [Guess(shape, chance) for chance, shape in ranked[:MAX_GUESSES]]
            guesses += [Guess(shape, 0.5, True) for shape in tested]
            max(guesses, key=lambda guess: guess.prior).accepted = True
            # Values that merely met can mislead, so the two plainest types always get a try.
            for guess in guesses:
                guess.prior = max(guess.prior, 0.04 * (guess.shape.kind == "int"))
            kinds = {guess.shape.kind for guess in guesses}
            others = [one for one in (INT, STR) if one.kind not in kinds]
            others += [NONE] * ("none" in need.votes or bool(tested))
        guesses += [Guess(shape, 0.02) for shape in others]
        best: dict[str, Guess] = {}
        for guess in guesses:
            first = best.setdefault(
                repr(guess.shape) + repr(guess.shape.kind == "choice" and guess.shape.hints), guess
            )
            first.stated |= guess.stated
            first.accepted |= guess.accepted or guess.stated
            # At first even unlikely guesses get their turn.
            first.weight = first.prior if declared.kind != "any" else max(first.prior**0.5, 0.2)
        return list(best.values())

    def _tested(self, needs: list[TypeVariable], depth: int) -> list[Shape]:
        """The types that `isinstance` and the like ask about."""
        need, key = _merged(needs), _key(needs, depth)
        if key not in self._asked:
            self._asked[key] = shapes = []
            for name in dict.fromkeys(need.tested):
                kind = _WORDS.get(name, "none")
                if name in self._classes:
                    shapes.append(self._classes[name][0])
                # Each level of containers would multiply the shapes.
                elif kind != "none" and (depth < 2 or kind not in (*COLLECTIONS, "dict")):
                    shapes += [shape for _, shape in self._build(kind, need, needs, depth + 1, "")[:1]]
        return list(self._asked[key])

    def _refine(self, shape: Shape, needs: list[TypeVariable], label: str, depth: int = 0) -> Shape:
        """Fills what an annotation leaves open, and adds the constants that the code compares with."""
        need = _merged(needs)
        if shape.kind == "any":
            return self._rank(needs, min(depth, MAX_DEPTH), "" if depth else label)[0][1]
        if shape.kind == "union":
            return union(*(self._refine(one, needs, label, depth) for one in shape.items))
        if shape.kind == "str" and need.votes["file"]:
            return union(Shape("file", (STR,), label=label), _FILE_NAME)
        if shape.kind in COLLECTIONS:
            parts = [_elements(needs)]
        elif shape.kind == "dict":
            parts = [_parts(needs, KEY, ELEMENT), _parts(needs, VALUE)]
        elif shape.kind == "tuple":
            parts = [_parts(needs, position, ELEMENT) for position in range(len(shape.items))]
        elif shape.kind == "record":
            parts = [_parts(needs, (key,)) for key in shape.keys]
        elif shape.items or shape.name or shape.kind in ("choice", "none"):
            return shape
        else:
            return _scalar(shape.kind, need, needs, label)
        labels = shape.keys or [label] * len(parts)
        items = zip(shape.items, parts, labels, strict=True)
        return replace(shape, label=label, items=tuple(self._refine(*item, depth + 1) for item in items))

    def _rank(self, needs: list[TypeVariable], depth: int, label: str, said: Iterable[str] = ()) -> Ranked:
        key = _key(needs, depth)
        if depth and key in self._known:
            return [(chance, replace(shape, label=label)) for chance, shape in self._known[key]]
        need = _merged(needs)
        chances = self._chances(need, needs, label, list(said))
        ranked: Ranked = []
        for kind, chance in sorted(chances.items(), key=lambda pair: -pair[1])[: 2 if depth else 5]:
            shapes = self._build(kind, need, needs, depth, label)
            ranked += [(chance * share, shape) for share, shape in shapes]
        ranked.sort(key=lambda pair: -pair[0])
        self._known[key] = ranked = ranked or [(1, ANY)]
        return ranked

    def _chances(
        self, need: TypeVariable, needs: list[TypeVariable], label: str, said: list[str]
    ) -> dict[str, float]:
        votes: dict[str, float] = {kind: need.votes[kind] for kind in _DATABASE}
        for kind in "int", "float":
            votes[kind] = max(votes[kind], need.votes["number"] / 2)
        votes["float"] *= 6 if need.votes["float"] >= 1 else 1
        votes["file"] *= 300
        votes["bool"] += 6 * (need.members == {"truth"} and not +need.votes)
        key = _merged(_parts(needs, KEY))
        walked = set(_parts(needs, ELEMENT)) & set(_parts(needs, KEY))
        if "index" in need.members:
            numbered = key.votes["int"] >= 1 or "__sub__" in key.members
            votes["list" if numbered and not walked else "dict"] += 1
        element = _merged(_elements(needs))
        letters = [hint for hint in element.hints if isinstance(hint, str)]
        if element.votes["str"] or element.members & (_DATABASE["str"] - _DATABASE["list"]):
            votes["str"] += 0.5 + (bool(letters) and all(len(hint) == 1 for hint in letters))
        for kind in said:
            votes[kind] = votes.get(kind, 0) + 1
        for kind, pattern in _LABELS.items():
            if re.fullmatch(pattern, label or "".join(need.labels[:1])):
                votes[kind] += 1.5 if kind == "str" else 0.6
        chances = {
            kind: _USUAL.get(kind, _RARE) * (1 + 5 * votes[kind]) * MISSING ** len(need.members - members)
            for kind, members in _DATABASE.items()
        }
        if element.votes["number"] or element.votes["tuple"] or element.members & _NOT_OF_A_LETTER:
            chances["str"] *= MISSING
        for kind in _UNHASHABLE if need.votes["key"] else ():
            chances[kind] *= MISSING
        if _positions(needs) and not need.members & {"index", "__len__", "slice"}:
            chances["tuple"] *= 20 if max(_positions(needs)) else 2
        elif not _positions(needs):
            del chances["tuple"]
        attributes = _attributes(need)
        for kind in chances:
            if attributes - _BUILT_IN and attributes <= _DATABASE[kind]:
                chances[kind] *= 20  # a rare type, but the code asks for what only it has
        for name, (_, members) in self._classes.items():
            chance = 5 if name in need.classes + need.tested + said else 0.02
            chance *= 1 + 40 * bool(attributes - _BUILT_IN) + 20 * (name.lower() in label.lower().split("_"))
            chances[f"class {name}"] = chance * MISSING ** len(need.members - members)
        if not need.members - {"truth", "__lt__"}:  # with nothing to go by, a scalar makes the plainest test
            chances |= {kind: chances[kind] / 5 for kind in ("list", "dict", "set") if not votes[kind]}
        if attributes and not any(attributes <= members for members in _DATABASE.values()):
            chances["standin"] = 0.3 * MISSING ** len(need.members - attributes - {"truth"})
        return chances

    def _build(
        self, kind: str, need: TypeVariable, needs: list[TypeVariable], depth: int, label: str
    ) -> Ranked:
        """The shapes of one kind that fit, each with its share of that kind's chance."""

        def inside(parts: list[TypeVariable], name: str = "") -> Ranked:
            if depth >= MAX_DEPTH:
                return [(1, NONE if _attributes(_merged(parts)) - _BUILT_IN else INT)]
            ranked = self._rank(parts, depth + 1, name)
            found = _merged(parts)
            shapes = self._tested(parts, depth)
            if "none" in found.votes or "truth" in found.members:
                shapes += [NONE] * (ranked[0][1].kind in ("standin", "object"))
            holds_itself = any(part.root is one.root for part in parts for one in needs)
            if (shapes or holds_itself) and all(one.items for one in (*shapes, ranked[0][1])):
                shapes.append(INT)  # what a nested structure ends in
            if shapes:
                ranked = [(ranked[0][0] * 2, union(ranked[0][1], *shapes)), *ranked]
            return _relative(ranked[: 1 if depth > 1 else 3])

        if kind.startswith("class "):
            return [(1, self._classes[kind.removeprefix("class ")][0])]
        if kind in COLLECTIONS:
            fit = _hashable if kind.endswith("set") else lambda shape: shape
            return [(share, Shape(kind, (fit(one),), label=label)) for share, one in inside(_elements(needs))]
        if kind == "dict":
            fields = [role[0] for one in needs for role in one.root.parts if isinstance(role, tuple)]
            if keys := tuple(dict.fromkeys(fields)):
                values = tuple(inside(_parts(needs, (key,)), key)[0][1] for key in keys)
                return [(1, Shape("record", values, keys))]
            return [
                (key_share * share, Shape("dict", (_hashable(key), value), label=label))
                for key_share, key in inside(_parts(needs, KEY, ELEMENT))[:2]
                for share, value in inside(_parts(needs, VALUE))
                if key.kind not in _UNHASHABLE
            ]
        if kind == "tuple":
            positions = range(max(2, max(_positions(needs)) + 1))
            return [(1, Shape("tuple", tuple(inside(_parts(needs, at, ELEMENT))[0][1] for at in positions)))]
        if kind == "standin":
            keys = tuple(sorted(self._family(need)))
            linked = any(self._leads_on(self._usage.fields[key], set(keys)) for key in keys)
            values = tuple(self._field(key, inside, need) for key in keys)
            return [(1, Shape("standin", values, keys, label=label, linked=linked))]
        if kind == "callable":
            result = _merged(_parts(needs, RESULT))
            returns = Shape("bool") if "truth" in result.members else ANY
            if result.members - _DATABASE["int"]:
                returns = inside(_parts(needs, RESULT))[0][1]
            return [(1, callable_shape(need.arity, returns))]
        if kind == "stream":
            return [(1, Shape(kind, (STR,))), (0.6, Shape(kind, (BYTES,)))]
        if kind == "file":
            return [(1, union(Shape(kind, (STR,), label=label), _FILE_NAME))]
        return [(1, _scalar(kind, need, needs, label))]

    def _family(self, need: TypeVariable) -> set[str]:
        """With the attributes that are read of its neighbours: the nodes of one structure are all alike."""
        keys = _attributes(need)
        for key in sorted(keys):
            field = self._usage.fields[key]
            for neighbour in field.root, _merged(_elements([field])):
                if _attributes(neighbour) & keys:
                    keys |= _attributes(neighbour)
        return keys

    def _leads_on(self, field: TypeVariable, keys: set[str]) -> bool:
        return bool(keys & (_attributes(field.root) | _attributes(_merged(_elements([field])))))

    def _field(self, key: str, inside: Any, owner: TypeVariable) -> Shape:
        need = self._usage.fields[key]
        if key in self._usage.called:
            return Shape("function", (inside([need.part(RESULT)], key)[0][1],))
        # A field that is only handed on is of its owner's kind if its name says so.
        if _LINKS.fullmatch(key) and not _attributes(need.root) and not need.root.parts:
            need.root.members |= _attributes(owner)
        shape: Shape = inside([need], key)[0][1]
        return union(shape, NONE) if shape.kind == "standin" else shape


_BUILT_IN = frozenset().union(*(_DATABASE[kind] for kind in ("int", "float", "str", "list", "dict", "set")))


def _attributes(need: TypeVariable) -> set[str]:
    return {name for name in need.members if not name.startswith("__")} - {"truth", "index", "slice"}


def _key(needs: list[TypeVariable], depth: int) -> Hashable:
    return frozenset(need.root for need in needs), depth


def _merged(needs: list[TypeVariable]) -> TypeVariable:
    """All that several needs know, without making them one."""
    if len(needs) == 1:
        return needs[0].root
    merged = TypeVariable()
    for need in needs:
        merged.absorb(need.root)
    return merged


def _parts(needs: list[TypeVariable], *roles: str | int | tuple[str]) -> list[TypeVariable]:
    found = (need.root.parts.get(role) for need in needs for role in roles)
    return list(dict.fromkeys(part.root for part in found if part))


def _positions(needs: list[TypeVariable]) -> list[int]:
    return sorted({role for need in needs for role in need.root.parts if isinstance(role, int)})


def _elements(needs: list[TypeVariable]) -> list[TypeVariable]:
    return _parts(needs, ELEMENT, VALUE, *_positions(needs))


def _scalar(kind: str, need: TypeVariable, needs: list[TypeVariable], label: str) -> Shape:
    hints = need.hints + (_merged(_elements(needs)).hints if kind in ("str", "bytes") else [])
    wanted = {"str": (str,), "bytes": (bytes,), "int": (int,)}.get(kind, (int, float))
    fitting = dict.fromkeys(hint for hint in hints if type(hint) in wanted and len(repr(hint)) < 40)
    return Shape(kind, hints=tuple(fitting), label=label or "".join(need.labels[:1]))


def _relative(ranked: Ranked) -> Ranked:
    return [(chance / ranked[0][0], shape) for chance, shape in ranked]


def _hashable(shape: Shape) -> Shape:
    kept = [
        replace(one, items=tuple(map(_hashable, one.items))) if one.kind in ("tuple", "sequence") else one
        for one in shape.members
        if one.kind not in (*_UNHASHABLE, "record", "standin") or one.linked
    ]
    return union(*kept) if kept else INT


def _documented_kinds(docstring: str, name: str) -> list[str]:
    """The first type that the docstring names just after the parameter: `:type n: int`, `n (int):`."""
    pattern = rf"(?:\b{re.escape(name)}\b\W{{1,6}}|:param )(?:is |an? |the |must be )*(\w+)"
    words = [word for word in re.findall(pattern, docstring) if word != name]
    return [_WORDS.get(word, word) for word in words if word in _WORDS or word[0].isupper()]
