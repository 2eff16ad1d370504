"""The ways to call a function with plain values: a linked list is given as a list, a point as a pair."""

import ast
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from collaudo.base.language import phrase
from collaudo.properties.laws.scope import Scope, required, snake
from collaudo.properties.laws.study import Study
from collaudo.properties.results import Words
from collaudo.search.cases import Snippet
from collaudo.search.catalog import Catalog
from collaudo.search.domains import conditions as table
from collaudo.search.domains import shape_of
from collaudo.search.domains.conditions import Condition
from collaudo.search.domains.places import COLLECTION_TYPES, Every, Place, kinds_of
from collaudo.search.shapes import INT, NONE, STR, Guess, Name, Operation, Parameter, Passing, Shape, union

_MOST_SIGNATURES = 8
_MOST_PARTS = 60
_LINKS = "links"
_POINTS_BACK = re.compile(r"prev|parent|incoming|pred")
_FROM_PLAIN = {
    "bytes": (STR, "{}.encode()"),
    "decimal": (INT, "Decimal({}) / 4"),
    "fraction": (INT, "Fraction({}, 6)"),
    "complex": (Shape("tuple", (INT, INT)), "complex(*{})"),
    "date": (INT, "datetime.date(2024, 2, 25) + datetime.timedelta({})"),
    "datetime": (INT, "datetime.datetime(2024, 2, 28) + datetime.timedelta(hours={})"),
    "timedelta": (INT, "datetime.timedelta(hours={})"),
}
_NODE_WORDS = {
    "chain_of": phrase("{name} stands for the linked list of its values"),
    "ring_of": phrase("{name} stands for linked nodes, and says where each one points"),
    "search_tree_of": phrase("{name} stands for the search tree of its values"),
    "level_tree_of": phrase("{name} stands for the tree that has its values level by level"),
}
_OUTPUT_WORDS = {
    "printed_by": phrase("what it prints counts as its result"),
    "numbers_printed_by": phrase("the numbers that it prints count as its result"),
    "last_number_printed_by": phrase("the last number that it prints counts as its result"),
}
_GRAPH_WORDS = phrase("nodes are numbered from 0, and {name} lists where each one points")
_OBJECT_WORDS = phrase("{name} stands for {call}")


class NotPlain(Exception):
    """No plain value can stand for this shape."""


@dataclass
class Signature:
    shapes: dict[str, Shape] = field(default_factory=dict)
    """Of each variable."""
    built: dict[str, str] = field(default_factory=dict)
    """The source that makes the argument, for each variable that is not passed as it is."""
    setup: list[str] = field(default_factory=list)
    call: str = ""
    reading: str = "{}"
    """The source that makes a result plain again."""
    conditions: list[Condition] = field(default_factory=list)
    notes: list[Words] = field(default_factory=list)
    likelihood: float = 1
    callee: str = ""
    """Its name, if the variables can be handed to it just as they are."""

    reads_output: bool = False
    """Whether what the function prints stands for its result."""

    def printing(self, helper: str) -> "Signature":
        note = Words(_OUTPUT_WORDS[helper])
        call = f"{helper}(lambda: {self.call})"
        return replace(self, call=call, callee="", notes=[*self.notes, note], reads_output=True)

    @property
    def lines(self) -> list[str]:
        """What has to run before the call."""
        return [*self.setup, *(f"{name} = {source}" for name, source in self.built.items())]


@dataclass
class _Node:
    """A class whose objects are linked."""

    make: str
    single: list[str]
    many: list[str]


def signatures(operation: Operation, examples: Sequence[Sequence[Any]], study: Study) -> Iterator[Signature]:
    """The likeliest first. Each example has a value for each required parameter."""
    catalog, scope = study.catalog, study.scope
    options = [
        _options(parameter, [example[at] for example in examples])
        for at, parameter in enumerate(required(operation))
    ]
    texts = tuple(catalog.constants(operation).texts)
    for parameter, own in zip(required(operation), options, strict=True):
        likeliest = repr(own[0].shape)
        if examples or parameter.annotated or likeliest not in ("str", "list[str]", "list[int]"):
            continue
        if any(map(str.strip, texts)):
            own.insert(1, Guess(Shape("list", (union(STR, INT),)), 0.6 * own[0].prior))
        if likeliest == "list[str]" and _has_letters_as_items(parameter.name, operation, study):
            own.insert(0, Guess(STR, 1.1 * own[0].prior))
    if math.prod(map(len, options)) > 1000:
        options = [one[:1] for one in options]
    ranked = sorted(product(*options), key=_likelihood, reverse=True)
    for guesses in ranked[:_MOST_SIGNATURES]:
        with suppress(NotPlain):
            yield (usual := _Encoder(catalog, scope, unusual=False).signature(operation, guesses))
            if "values_in" in usual.reading:
                yield _Encoder(catalog, scope, unusual=True).signature(operation, guesses)


def plain_shape(parameter: Parameter, catalog: Catalog, scope: Scope) -> Shape:
    """The likeliest shape that needs no building. What a class only stores is clearest as a number."""
    for guess in _options(parameter, []):
        with suppress(NotPlain):
            shape, source = _Encoder(catalog, scope, unusual=False).encoded(guess.shape, Place("x"), "x")
            if source == "x":
                return shape
    if parameter.annotated:
        raise NotPlain
    return INT


def _has_letters_as_items(name: str, operation: Operation, study: Study) -> bool:
    """Whether the code knows only single characters, and loops over items that it never looks into."""
    nodes = [node for one in study.sources.functions_reached(operation.name)[:1] for node in ast.walk(one)]
    loops = [node for node in nodes if isinstance(node, ast.For | ast.comprehension)]
    items = "|".join(re.escape(ast.unparse(one.target)) for one in loops if ast.unparse(one.iter) == name)
    looks_inside = rf"\b(len\(|in )({items})\b|\b({items})(\[|\.(?!is|lower|upper))"
    is_short = all(len(text) <= 1 for text in study.catalog.constants(operation).texts)
    return (
        bool(items) and is_short and not re.search(looks_inside, study.sources.reached_from(operation.name))
    )


def _likelihood(guesses: Sequence[Guess]) -> float:
    """Two sequences are more often of one type than of two."""
    sequences = [repr(one.shape) for one in guesses if one.shape.kind in ("list", "str")]
    return math.prod(one.prior for one in guesses) * 1.5 ** (len(sequences) - len(set(sequences)))


def _options(parameter: Parameter, shown: list[Any]) -> list[Guess]:
    guesses = [one for one in parameter.guesses if one.shape.kind != "none"]
    guesses.sort(key=lambda one: -one.prior)
    if parameter.annotated and (stated := [one for one in guesses if one.stated]):
        # An annotation such as `list` leaves the items open, which the examples may show.
        alike = [one for one in shown if type(one).__name__ == stated[0].shape.kind and one]
        return [Guess(shape_of(alike), 2), *stated[:2]] if alike and stated[0].shape.items else stated[:3]
    options = [one for one in guesses if one.prior >= 0.1 * guesses[0].prior][:3] or [Guess(INT)]
    if options[0].shape.kind == "dict":  # the source seldom shows that the values are lists of keys
        options.insert(1, Guess(Shape("dict", (INT, Shape("list", (INT,)))), 0.7 * options[0].prior))
    if filled := [one for one in shown if one]:
        options.insert(0, Guess(shape_of([one for one in filled if _kind(one) == _kind(filled[0])]), 10))
    return options


def _kind(value: Any) -> object:
    """A list of words and a list of numbers are no sign that one list may have both."""
    return type(value), type(value) is list and all(type(one) is str for one in value)


class _Encoder:
    """Makes one signature. With `unusual`, a linked list may have a loop, and a tree need not be in order."""

    def __init__(self, catalog: Catalog, scope: Scope, *, unusual: bool) -> None:
        self._catalog, self._scope, self._unusual = catalog, scope, unusual
        self._signature = Signature()
        self._parts = 0

    def signature(self, operation: Operation, guesses: Sequence[Guess]) -> Signature:
        signature, arguments = self._signature, []
        signature.likelihood = _likelihood(guesses)
        for parameter, shape in zip(required(operation), (one.shape for one in guesses), strict=True):
            wanted = snake(shape.name.last) if parameter.name == "self" and shape.name else parameter.name
            name = self._scope.variable(wanted, signature.shapes)
            plain, source = self.encoded(shape, Place(name), name)
            if plain == NONE:  # such as a function, or an object that takes no arguments
                arguments.append(source)
                continue
            signature.shapes[name] = plain
            arguments.append(name)
            if not parameter.annotated:
                self._add_tokens(operation, Place(name), plain)
            if source != name:
                signature.built[name] = source
                if signature.reading == "{}":
                    signature.notes.append(Words(_OBJECT_WORDS, {"name": name, "call": source}))
        if not signature.shapes:
            raise NotPlain
        signature.call = self._scope.call(operation, arguments)
        callee = self._scope.callee(operation)
        if not signature.lines and signature.call == f"{callee}({', '.join(signature.shapes)})":
            signature.callee = callee
        return signature

    def _add_tokens(self, operation: Operation, place: Place, shape: Shape) -> None:
        """Texts among numbers are signs that the code knows, as in [1, 2, "+"]."""
        texts = self._catalog.constants(operation).texts
        if texts and shape.kind == "list" and kinds_of(shape.items[0]) == {"str", "int"}:
            self._signature.conditions.append(
                Condition(table.ONE_OF, place / Every.ITEM, (*texts, *range(10)))
            )

    def encoded(self, shape: Shape, place: Place, name: str) -> tuple[Shape, str]:
        """A plain shape, and the source that builds the real value from the plain one called `name`."""
        kind = shape.kind
        self._parts += 1
        if self._parts > _MOST_PARTS:  # as when a constructor needs an object of its own class
            raise NotPlain
        if kind in ("none", "bool", "int", "float", "str", "any"):
            return (INT if kind == "any" else Shape(kind)), name
        if kind in _FROM_PLAIN:
            return _FROM_PLAIN[kind][0], _FROM_PLAIN[kind][1].format(name)
        if node := self._node(shape):
            return self._linked(node, place, name)
        match kind:
            case "union":
                return self._union(shape, place, name)
            case "choice":
                return self._choice(shape, place, name)
            case "length":
                self._signature.notes.append(
                    Words(_OBJECT_WORDS, {"name": name, "call": f"len({shape.label})"})
                )
                return NONE, f"len({shape.label})"
            case "function":
                return NONE, "lambda *_: 1"
            case "object" | "standin":
                return self._object(shape, place, name)
            case "dict":
                return self._dict(shape, place, name)
            case "tuple" | "row" | "record":
                return self._fields(shape, place, name)
        if kind in COLLECTION_TYPES or kind in ("deque", "iterator"):
            return self._collection(shape, place, name)
        raise NotPlain

    def _union(self, shape: Shape, place: Place, name: str) -> tuple[Shape, str]:
        members = []
        for member in shape.items:
            with suppress(NotPlain):
                members.append(self.encoded(member, place, name))
                if members[-1][1] != name:
                    return members[-1]
        if not members:
            raise NotPlain
        return union(*(plain for plain, _ in members)), name

    def _choice(self, shape: Shape, place: Place, name: str) -> tuple[Shape, str]:
        sources = [
            self._scope.refer(hint) if isinstance(hint, Name) else hint.source
            for hint in shape.hints
            if isinstance(hint, Name) or (isinstance(hint, Snippet) and not hint.uses)
        ]
        if not sources:
            raise NotPlain
        if sources[0].startswith("lambda"):
            return NONE, sources[0]
        try:
            values = tuple(map(ast.literal_eval, sources))
        except ValueError:
            self._signature.conditions.append(Condition(table.ONE_OF, place, tuple(range(len(sources)))))
            return INT, f"[{', '.join(sources)}][{name}]"
        self._signature.conditions.append(Condition(table.ONE_OF, place, values))
        return shape_of(values), name

    def _collection(self, shape: Shape, place: Place, name: str) -> tuple[Shape, str]:
        node = self._node(shape.items[0])
        if node and node.many and not place.steps:
            self._graph(node)
            return NONE, "list(graph_nodes)"
        each = f"each{len(place.steps) or ''}"
        item, source = self.encoded(shape.items[0], place / Every.ITEM, each)
        if shape.ordered and not place.steps and source == each:
            self._signature.conditions.append(Condition(table.RISING, place / Every.ITEM))
        if source == each and shape.kind in COLLECTION_TYPES:
            return Shape(shape.kind, (item,)), name
        items = name if source == each else f"[{source} for {each} in {name}]"
        maker = {"list": "", "sequence": "tuple", "iterator": "iter"}.get(shape.kind, shape.kind)
        return Shape("list", (item,)), f"{maker}({items})" if maker else items

    def _dict(self, shape: Shape, place: Place, name: str) -> tuple[Shape, str]:
        each, other = f"each{len(place.steps) or ''}", f"other{len(place.steps) or ''}"
        key, key_source = self.encoded(shape.items[0], place / Every.KEY, each)
        value, value_source = self.encoded(shape.items[1], place / Every.VALUE, other)
        if (key_source, value_source) != (each, other):
            name = f"{{{key_source}: {value_source} for {each}, {other} in {name}.items()}}"
        return Shape("dict", (key, value)), name

    def _fields(self, shape: Shape, place: Place, name: str) -> tuple[Shape, str]:
        steps: Sequence[int | str] = shape.keys or range(len(shape.items))
        names = [f"{name}[{step!r}]" for step in steps]
        parts = list(map(self.encoded, shape.items, [place / step for step in steps], names))
        sources = [source for _, source in parts]
        if sources != names and shape.keys:
            raise NotPlain
        plain = Shape(shape.kind, tuple(item for item, _ in parts), shape.keys)
        return plain, name if sources == names else f"({', '.join(sources)},)"

    def _object(self, shape: Shape, place: Place, name: str) -> tuple[Shape, str]:
        maker, fields = "StandIn", dict(zip(shape.keys, shape.items, strict=False))
        if shape.name:
            constructor = self._constructor(shape.name)
            maker = self._scope.callee(constructor)
            fields = {one.name: _options(one, [])[0].shape for one in required(constructor)}
        if len(fields) == 1:
            parts = [self.encoded(one, place, name) for one in fields.values()]
            plain = parts[0][0]
        else:
            parts = [self.encoded(one, place / at, f"{name}[{at}]") for at, one in enumerate(fields.values())]
            plain = Shape("tuple", tuple(item for item, _ in parts)) if parts else NONE
        arguments = ", ".join(f"{key}={source}" for key, (_, source) in zip(fields, parts, strict=True))
        return plain, f"{maker}({arguments})"

    def _constructor(self, name: Name) -> Operation:
        for maker in self._catalog.makers(name):
            if maker.constructs and maker.callee:
                return maker
        raise NotPlain

    def _node(self, shape: Shape) -> _Node | None:
        if shape.linked:
            fields = dict(zip(shape.keys, shape.items, strict=True))
            links = {key: one for key, one in fields.items() if "standin" in repr(one)}
            values = [key for key in fields if key not in links] or ["value"]
            arguments = [*(f"{key}=each" for key in values), *(f"{key}=None" for key in links)]
            maker = "StandIn"
        elif shape.kind == "object" and shape.name:
            constructor = self._constructor(shape.name)
            shapes = {one.name: one.shape for one in constructor.parameters}
            links = {key: one for key, one in shapes.items() if _leads_to(one, shape.name)}
            passed = [one for one in constructor.parameters if one.passing is Passing.EITHER]
            values = [one.name for one in passed if one.name not in links]
            arguments = [
                f"{one.name}={'None' if one.name in links else 'each'}"
                for one in passed
                if not one.optional or one.name in values[:1]
            ]
            maker = self._scope.callee(constructor)
            if not values or not self._catalog.are_assignable(shape.name, []):
                return None
        else:
            return None
        many = [key for key, one in links.items() if any(part.kind == "list" for part in one.members)]
        single = [key for key in links if key not in many]
        return _Node(f"lambda each: {maker}({', '.join(arguments)})", single, many) if links else None

    def _linked(self, node: _Node, place: Place, name: str) -> tuple[Shape, str]:
        signature = self._signature
        if node.many:
            self._graph(node)
            signature.conditions.append(Condition(table.INDEX, place, Place(_LINKS)))
            return INT, f"graph_nodes[{name}]"
        forward = sorted([one for one in node.single if not _POINTS_BACK.search(one)] or node.single)[:2]
        links, item = forward, INT
        if len(forward) == 2:
            helper = "level_tree_of" if self._unusual else "search_tree_of"
            if not self._unusual:
                signature.conditions.append(Condition(table.DISTINCT, place / Every.ITEM))
        elif self._unusual:
            helper, item = "ring_of", union(INT, NONE)
            signature.conditions.append(Condition(table.INDEX, place / Every.ITEM, place))
        else:
            helper, links = "chain_of", [*forward, *(one for one in node.single if one not in forward)][:2]
        signature.reading = f"values_in({{}}, {forward})"
        signature.notes.append(Words(_NODE_WORDS[helper], {"name": str(place)}))
        return Shape("list", (item,)), f"{helper}({name}, {node.make}, {', '.join(map(repr, links))})"

    def _graph(self, node: _Node) -> None:
        signature, links = self._signature, Place(_LINKS)
        if _LINKS in signature.shapes:
            return
        back = [one for one in node.many if _POINTS_BACK.search(one)]
        forward = [one for one in node.many if one not in back]
        signature.shapes[_LINKS] = Shape("list", (Shape("list", (INT,)),))
        signature.conditions.append(Condition(table.INDEX, links / Every.ITEM / Every.ITEM, links))
        signature.setup.append(f"graph_nodes = graph_of({_LINKS}, {node.make}, {forward}, {back})")
        signature.reading = "numbers_in({}, graph_nodes)"
        signature.notes.append(Words(_GRAPH_WORDS, {"name": _LINKS}))


def _leads_to(shape: Shape, cls: Name) -> bool:
    return shape.name == cls or any(_leads_to(item, cls) for item in shape.items)
