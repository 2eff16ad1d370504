"""Builds the ranked shapes to try for a parameter, from its annotation, examples and type variable.

`scoring.py` says which kinds are likely; this module fills in their elements, keys and fields.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from collaudo.search.cases import Snippet
from collaudo.search.shapes import ANY, COLLECTIONS, INT, NONE, STR, Guess, Shape, union
from collaudo.search.study.annotations import BYTES, KINDS, callable_shape
from collaudo.search.study.scoring import (
    COMMON_MEMBERS,
    MEMBERS_BY_KIND,
    UNHASHABLE,
    kind_chances,
    members_of,
)
from collaudo.search.study.type_variables import (
    ELEMENT,
    ERROR_CLASS,
    KEY,
    RESULT,
    VALUE,
    TypeVariable,
    attributes_of,
    elements_of,
    merged_view,
    parts_of,
    positions_of,
)
from collaudo.search.study.usage import Usage

MAX_GUESSES = 6
MAX_DEPTH = 4

Ranked = list[tuple[float, Shape]]
"""Shapes with their chances, the likeliest first."""


_FILE_NAME = Shape("choice", hints=(Snippet("'new.txt'"),))
_CLASSES = {
    "type": Shape("choice", hints=tuple(map(Snippet, ("int", "str", "list")))),
    ERROR_CLASS: Shape("choice", hints=tuple(map(Snippet, ("ValueError", "KeyError", "Exception")))),
}
_LINKS = re.compile(r"next|prev|previous|parent|successor")
_KIND_BY_TYPE_NAME = {
    "integer": "int", "string": "str", "boolean": "bool", "dictionary": "dict", "sequence": "list",
    "iterable": "list", "array": "list", "function": "callable", "Number": "int", "Real": "int",
    "Integral": "int", "Sequence": "list", "Iterable": "list", "Mapping": "dict", "tuple": "sequence",
    **{cls.__name__: kind for cls, kind in KINDS.items() if cls is not tuple},
}  # fmt: skip


class Guesser:
    def __init__(self, usage: Usage, classes: dict[str, tuple[Shape, set[str], type]]) -> None:
        """`classes` has the shape and the fields of each class that the file defines or imports."""
        self._usage = usage
        self._class_shapes = {name: shape for name, (shape, _, _) in classes.items()}
        self._class_members = {name: members_of(cls) | fields for name, (_, fields, cls) in classes.items()}
        self._ranked_cache: dict[Hashable, Ranked] = {}
        self._tested_cache: dict[Hashable, list[Shape]] = {}

    def guesses(
        self,
        type_var: TypeVariable,
        label: str,
        declared: Shape,
        examples: Sequence[Shape] = (),
        documented: str = "",
        own: TypeVariable | None = None,
    ) -> list[Guess]:
        """The shapes to try for the parameter named `label`, each with its prior and its weight.

        `declared` is the shape of its annotation, and `examples` are those of its default and of the
        arguments that docstrings show. `own` is from `Usage.in_isolation`, if there is one.
        """
        type_var = type_var.root
        tested = self._tested([type_var], 0)
        annotated = declared.kind != "any"
        if annotated:
            guesses = self._from_annotation(type_var, label, declared, examples)
            fallbacks = [*tested, STR, NONE, INT] if tested else []
        else:
            guesses = self._from_usage(type_var, label, examples, documented, own)
            guesses += [Guess(shape, 0.5, stated=True) for shape in tested]
            max(guesses, key=lambda guess: guess.prior).accepted = True
            # Unification can mix up unrelated values, so the two plainest types always get a try.
            for guess in guesses:
                if guess.shape.kind == "int":
                    guess.prior = max(guess.prior, 0.04)
            kinds = {guess.shape.kind for guess in guesses}
            fallbacks = [shape for shape in (INT, STR) if shape.kind not in kinds]
        if tested or "none" in type_var.votes:
            fallbacks.append(NONE)
        return _distinct(guesses + [Guess(shape, 0.02) for shape in fallbacks], annotated)

    def stand_in(self, type_var: TypeVariable, label: str) -> Shape | None:
        """The shape of an object with the attributes that the code reads, if no built-in type has them."""
        if not attributes_of(type_var.root) - COMMON_MEMBERS:
            return None
        return _best(self._build("standin", type_var.root, [type_var.root], 0, label))

    def _from_annotation(
        self, type_var: TypeVariable, label: str, declared: Shape, examples: Sequence[Shape]
    ) -> list[Guess]:
        """The annotation's types, and None if that is the default, as in `x: int = None`."""
        refined = self._refine(declared, [type_var], label)
        return _stated(union(refined, *(shape for shape in examples if shape == NONE)).members)

    def _from_usage(
        self,
        type_var: TypeVariable,
        label: str,
        examples: Sequence[Shape],
        documented: str,
        own: TypeVariable | None,
    ) -> list[Guess]:
        """The examples' types, then the types that best fit how the code uses the value."""
        documented_kinds = _kinds_in_docstring(documented, label)
        ranked = _relative(self._rank([type_var], 0, label, documented_kinds))
        if own:
            from_own_lines = _relative(self._rank([own], 0, label, documented_kinds))[:2]
            ranked = from_own_lines + [(0.8 * chance, shape) for chance, shape in ranked]
        shown = union(*(self._refine(shape, [type_var], label) for shape in examples)).members
        if any(shape != NONE for shape in shown):  # an example outweighs any inference
            ranked = [(chance / 20, shape) for chance, shape in ranked[:3]]
        return _stated(shown) + [Guess(shape, chance) for chance, shape in ranked[:MAX_GUESSES]]

    def _tested(self, type_vars: list[TypeVariable], depth: int) -> list[Shape]:
        """The shapes of the types that the code checks for, as in `isinstance(x, list)`."""
        type_var, key = merged_view(type_vars), _cache_key(type_vars, depth)
        if key not in self._tested_cache:
            self._tested_cache[key] = shapes = []
            for name in dict.fromkeys(type_var.tested):
                kind = _KIND_BY_TYPE_NAME.get(name, "none")
                if name in self._class_shapes:
                    shapes.append(self._class_shapes[name])
                elif name in _CLASSES:
                    shapes.append(_CLASSES[name])
                # Each level of containers would multiply the shapes.
                elif kind != "none" and (depth < 2 or kind not in (*COLLECTIONS, "dict")):
                    shapes += [
                        shape for _, shape in self._build(kind, type_var, type_vars, depth + 1, "")[:1]
                    ]
        return list(self._tested_cache[key])

    def _refine(self, shape: Shape, type_vars: list[TypeVariable], label: str, depth: int = 0) -> Shape:
        """Fills what an annotation leaves open, and adds the constants that the code compares with."""
        type_var = merged_view(type_vars)
        if shape.kind == "any":
            return _best(self._rank(type_vars, min(depth, MAX_DEPTH), "" if depth else label))
        if shape.kind == "union":
            return union(*(self._refine(one, type_vars, label, depth) for one in shape.items))
        if shape.kind == "str" and type_var.votes["file"]:
            return union(Shape("file", (STR,), label=label), _FILE_NAME)
        if shape.kind in COLLECTIONS:
            parts = [elements_of(type_vars)]
        elif shape.kind == "dict":
            parts = [parts_of(type_vars, KEY, ELEMENT), parts_of(type_vars, VALUE)]
        elif shape.kind == "tuple":
            parts = [parts_of(type_vars, position, ELEMENT) for position in range(len(shape.items))]
        elif shape.kind == "record":
            parts = [parts_of(type_vars, (key,)) for key in shape.keys]
        elif shape.items or shape.name or shape.kind in ("choice", "none"):
            return shape
        else:
            return _scalar(shape.kind, type_var, type_vars, label)
        labels = shape.keys or [label] * len(parts)
        items = zip(shape.items, parts, labels, strict=True)
        return replace(shape, label=label, items=tuple(self._refine(*item, depth + 1) for item in items))

    def _rank(
        self, type_vars: list[TypeVariable], depth: int, label: str, documented_kinds: Iterable[str] = ()
    ) -> Ranked:
        """The likeliest shapes for a value that stands `depth` containers deep in the parameter."""
        key = _cache_key(type_vars, depth)
        if depth and key in self._ranked_cache:
            return [(chance, replace(shape, label=label)) for chance, shape in self._ranked_cache[key]]
        type_var = merged_view(type_vars)
        chances = kind_chances(type_vars, label, list(documented_kinds), self._class_members)
        ranked: Ranked = []
        for kind, chance in sorted(chances.items(), key=lambda pair: -pair[1])[: 2 if depth else 5]:
            shapes = self._build(kind, type_var, type_vars, depth, label)
            ranked += [(chance * share, shape) for share, shape in shapes]
        ranked.sort(key=lambda pair: -pair[0])
        self._ranked_cache[key] = ranked = ranked or [(1, ANY)]
        return ranked

    def _build(
        self, kind: str, type_var: TypeVariable, type_vars: list[TypeVariable], depth: int, label: str
    ) -> Ranked:
        """The shapes of one kind that fit, each with its share of that kind's chance.

        For the kind "list", that may be `[(1, list[int]), (0.6, list[str])]`.
        """
        inside = partial(self._part_shapes, type_vars, depth)
        if kind.startswith("class "):
            return [(1, self._class_shapes[kind.removeprefix("class ")])]
        if kind in COLLECTIONS:
            elements = inside(elements_of(type_vars))
            if kind in ("set", "frozenset"):
                elements = [(share, _hashable(element)) for share, element in elements]
            return [(share, Shape(kind, (element,), label=label)) for share, element in elements]
        match kind:
            case "dict":
                return self._dict_shapes(type_vars, depth, label)
            case "tuple":
                positions = range(max(2, max(positions_of(type_vars)) + 1))
                members = tuple(_best(inside(parts_of(type_vars, at, ELEMENT))) for at in positions)
                return [(1, Shape("tuple", members))]
            case "standin":
                keys = tuple(sorted(self._node_attributes(type_var)))
                linked = any(self._links_to_node(self._usage.fields[key], set(keys)) for key in keys)
                values = tuple(self._field(key, inside, type_var) for key in keys)
                return [(1, Shape("standin", values, keys, label=label, linked=linked))]
            case "callable":
                result = merged_view(parts_of(type_vars, RESULT))
                returns = Shape("bool") if "truth" in result.members else ANY
                if result.members - MEMBERS_BY_KIND["int"]:
                    returns = _best(inside(parts_of(type_vars, RESULT)))
                return [(1, callable_shape(type_var.arity, returns))]
            case "stream":
                return [(1, Shape(kind, (STR,))), (0.6, Shape(kind, (BYTES,)))]
            case "file":
                return [(1, union(Shape(kind, (STR,), label=label), _FILE_NAME))]
        return [(1, _scalar(kind, type_var, type_vars, label))]

    def _dict_shapes(self, type_vars: list[TypeVariable], depth: int, label: str) -> Ranked:
        """A record if the code uses constant keys, as in `row["age"]`; otherwise mappings."""
        inside = partial(self._part_shapes, type_vars, depth)
        fields = [role[0] for one in type_vars for role in one.root.parts if isinstance(role, tuple)]
        if keys := tuple(dict.fromkeys(fields)):
            values = tuple(_best(inside(parts_of(type_vars, (key,)), key)) for key in keys)
            return [(1, Shape("record", values, keys))]
        return [
            (key_share * share, Shape("dict", (_hashable(key), value), label=label))
            for key_share, key in inside(parts_of(type_vars, KEY, ELEMENT))[:2]
            for share, value in inside(parts_of(type_vars, VALUE))
            if key.kind not in UNHASHABLE
        ]

    def _part_shapes(
        self, containers: list[TypeVariable], depth: int, parts: list[TypeVariable], label: str = ""
    ) -> Ranked:
        """The likeliest shapes of one part of a container, such as its elements or its keys."""
        if depth >= MAX_DEPTH:
            return [(1, NONE if attributes_of(merged_view(parts)) - COMMON_MEMBERS else INT)]
        ranked = self._rank(parts, depth + 1, label)
        best_chance, best = ranked[0]
        part = merged_view(parts)
        alternatives = self._tested(parts, depth)
        may_be_none = "none" in part.votes or "truth" in part.members
        if may_be_none and best.kind in ("standin", "object"):
            alternatives.append(NONE)
        is_recursive = any(one.root is container.root for one in parts for container in containers)
        if (alternatives or is_recursive) and all(shape.items for shape in (*alternatives, best)):
            alternatives.append(INT)  # a nested structure has to end in something
        if alternatives:
            ranked = [(best_chance * 2, union(best, *alternatives)), *ranked]
        return _relative(ranked[: 1 if depth > 1 else 3])

    def _node_attributes(self, type_var: TypeVariable) -> set[str]:
        """The attributes that a stand-in must have, with those that are read of its neighbours.

        `node.next.value` gives both `next` and `value`, since the nodes of one structure are alike.
        """
        keys = attributes_of(type_var)
        for key in sorted(keys):
            field = self._usage.fields[key]
            for neighbour in field.root, merged_view(elements_of([field])):
                if attributes_of(neighbour) & keys:
                    keys |= attributes_of(neighbour)
        return keys

    def _links_to_node(self, field: TypeVariable, keys: set[str]) -> bool:
        """Whether a field holds, or holds a collection of, objects with any of these attributes."""
        return bool(keys & (attributes_of(field.root) | attributes_of(merged_view(elements_of([field])))))

    def _field(self, key: str, inside: Callable[..., Ranked], owner: TypeVariable) -> Shape:
        """The shape of one attribute of a stand-in object."""
        type_var = self._usage.fields[key]
        if key in self._usage.called:
            return Shape("function", (_best(inside([type_var.part(RESULT)], key)),))
        # A field that is only handed on is of its owner's kind if its name says so.
        if _LINKS.fullmatch(key) and not attributes_of(type_var.root) and not type_var.root.parts:
            type_var.root.members |= attributes_of(owner)
        shape = _best(inside([type_var], key))
        return union(shape, NONE) if shape.kind == "standin" else shape


def _cache_key(type_vars: list[TypeVariable], depth: int) -> Hashable:
    return frozenset(type_var.root for type_var in type_vars), depth


def _scalar(kind: str, type_var: TypeVariable, type_vars: list[TypeVariable], label: str) -> Shape:
    """A scalar shape whose hints are the constants of its own type that the code compares with."""
    hints = type_var.hints + (merged_view(elements_of(type_vars)).hints if kind in ("str", "bytes") else [])
    wanted = {"str": (str,), "bytes": (bytes,), "int": (int,)}.get(kind, (int, float))
    fitting = dict.fromkeys(hint for hint in hints if type(hint) in wanted and len(repr(hint)) < 40)
    return Shape(kind, hints=tuple(fitting), label=label or "".join(type_var.labels[:1]))


def _relative(ranked: Ranked) -> Ranked:
    """Scales the chances so that the first is 1."""
    return [(chance / ranked[0][0], shape) for chance, shape in ranked]


def _hashable(shape: Shape) -> Shape:
    """The part of a shape that can be a key or a member of a set, or `int` if there is none."""
    kept = [
        replace(one, items=tuple(map(_hashable, one.items))) if one.kind in ("tuple", "sequence") else one
        for one in shape.members
        if one.kind not in (*UNHASHABLE, "record", "standin") or one.linked
    ]
    return union(*kept) if kept else INT


def _kinds_in_docstring(docstring: str, name: str) -> list[str]:
    """The first type that the docstring names just after the parameter: `:type n: int`, `n (int):`."""
    pattern = rf"(?:\b{re.escape(name)}\b\W{{1,6}}|:param )(?:is |an? |the |must be )*(\w+)"
    words = [word for word in re.findall(pattern, docstring) if word != name]
    return [
        _KIND_BY_TYPE_NAME.get(word, word)
        for word in words
        if word in _KIND_BY_TYPE_NAME or word[0].isupper()
    ]


def _stated(shapes: Iterable[Shape]) -> list[Guess]:
    return [Guess(shape, 0.2 if shape == NONE else 1, stated=True) for shape in shapes]


def _distinct(guesses: list[Guess], annotated: bool) -> list[Guess]:
    """Keeps the first guess of each shape, and sets how often it is drawn."""
    kept: dict[tuple[str, str], Guess] = {}
    for guess in guesses:
        choices = repr(guess.shape.hints) if guess.shape.kind == "choice" else ""
        first = kept.setdefault((repr(guess.shape), choices), guess)
        first.stated |= guess.stated
        first.accepted |= guess.accepted or guess.stated
        # Without an annotation, even unlikely guesses get their turn at first.
        first.weight = first.prior if annotated else max(first.prior**0.5, 0.2)
    return list(kept.values())


def _best(ranked: Ranked) -> Shape:
    return ranked[0][1]
