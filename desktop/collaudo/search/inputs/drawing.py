"""Draws fresh inputs of any shape, calls, and sequences of calls."""

import re
from contextlib import suppress
from itertools import product

from collaudo.search.cases import (
    OMITTED,
    Call,
    CannotDraw,
    Case,
    Container,
    Input,
    Reference,
    fits,
    is_well_typed,
    size,
    walk,
    with_items,
)
from collaudo.search.cases import in_order as in_order
from collaudo.search.catalog import Catalog
from collaudo.search.inputs.linking import blank, linkage_in, node_class
from collaudo.search.inputs.samples import FILE_CONTENTS
from collaudo.search.inputs.scalars import LETTERS, Dice, Scalars
from collaudo.search.shapes import COLLECTIONS, Guess, Name, Operation, Parameter, Passing, Shape

MAX_DEPTH = 6
MAX_NODES = 32
MAX_LINKED = 6
MAX_PROVEN = 40
_HISTORIES = (0, 0, 1, 1, 2, 2, 3, 4, 5, 8, 14, 25)
_MULTIPLYING = ("__imul__", "__ipow__", "__ilshift__")  # a few in a row would fill the memory
_TAKING = re.compile("pop|del|remove|discard|get")  # mostly refused by an object that is still empty
_RECEIVERS = (0, 0, 0, 0, 0, 0, 0, 0, -1, 1)


class Drawer:
    def __init__(self, catalog: Catalog, seed: int) -> None:
        self.catalog = catalog
        self.dice = Dice(seed)
        self.scalars = Scalars(self.dice)
        self.made: list[Name] = []
        self._proven: dict[Operation, list[Call]] = {}
        """Calls that a constructor accepted, for classes that turn most arguments down."""
        self.network: Name | None = None
        """The class whose objects were all made and linked beforehand, and are now only referred to."""
        self.stateful: list[Operation] = []
        """What uses the variables in which the module keeps something from call to call."""
        self._nodes = 0

    def begin(self, operation: Operation, realistic: bool = False) -> None:
        self.scalars.constants = self.catalog.constants(operation)
        self.scalars.for_object = operation.owner is not None
        self.scalars.restyle(realistic)
        self.made = []
        self.network = None
        self._nodes = 0

    def case(self, operation: Operation, realistic: bool = False) -> Case:
        """Calls that end with this operation. An object that it needs may be given a history first."""
        self.begin(operation, realistic)
        steps = self._network(operation) if not operation.has_receiver and self.dice.chance(0.5) else []
        if operation in self.stateful and not steps and self.dice.chance(0.6):
            steps = self._prelude()
        for position, parameter in enumerate(operation.parameters):
            shape = self.guess(parameter).shape
            receiver = position == 0 and operation.has_receiver
            if not shape.name or shape.name == self.network:
                continue
            if receiver or (self.catalog.methods(shape.name) and self.dice.chance(0.5)):
                steps += self._history(shape.name)
        last = self.step(operation)
        # Fields that are assigned afterwards are no part of what a constructor does.
        pairs = zip(operation.parameters, last.items, strict=True)
        items = tuple(OMITTED if one.passing is Passing.FIELD else item for one, item in pairs)
        return *steps, with_items(last, items)

    def examples(self, operation: Operation) -> list[Case]:
        cases = []
        for items in operation.examples:
            *before, last = self.case(operation, realistic=True)
            items = last.items[:1] + items[1:] if operation.has_receiver else items
            guesses = tuple(
                next((guess for guess in parameter.guesses if fits(item, guess.shape)), parameter.guesses[0])
                for parameter, item in zip(operation.parameters, items, strict=True)
            )
            cases.append((*before, Call(operation, items, guesses)))
        return cases

    def approve(self, call: Call) -> None:
        """Notes that a constructor took these arguments."""
        if size((call,)) < 80 and is_well_typed((call,)) and Reference not in map(type, walk((call,))):
            proven = self._proven.setdefault(call.operation, [])
            proven.append(call)
            del proven[:-MAX_PROVEN]

    def step(self, operation: Operation) -> Call:
        self._nodes = 0
        return self.call(operation, 0)

    def call(self, operation: Operation, depth: int) -> Call:
        guesses = tuple(map(self.guess, operation.parameters))
        optional = sum(parameter.optional for parameter in operation.parameters)
        omitting = 0.4 if optional < 3 else 0.7
        items: list[Input] = []
        for parameter, guess in zip(operation.parameters, guesses, strict=True):
            links = guess.shape.name and self._has_room(depth)
            if parameter.optional and self.dice.chance(0.25 if links else omitting + depth / 8):
                items.append(OMITTED)
            elif not items and operation.has_receiver and guess.shape.name and self.made:
                items.append(Reference(guess.shape.name, self.dice.pick(_RECEIVERS)))
            else:
                items.append(self.argument(parameter, guess, depth))
        return Call(operation, tuple(items), guesses)

    def argument(self, parameter: Parameter, guess: Guess, depth: int) -> Input:
        try:
            # The values of `*args` are arguments, not the elements of one.
            return self.value(guess.shape, depth, int(parameter.passing is Passing.STAR))
        except CannotDraw:
            if parameter.optional:
                return OMITTED
            raise

    def guess(self, parameter: Parameter) -> Guess:
        guesses = parameter.guesses
        if len(guesses) > 1 and self.scalars.realistic:
            guesses = [guess for guess in guesses if guess.accepted]
        if len(guesses) == 1:
            return guesses[0]
        roll = self.dice.random() * sum([guess.weight for guess in guesses])
        for guess in guesses:
            if (roll := roll - guess.weight) < 0:
                break
        return guess

    def value(self, shape: Shape, depth: int = 0, nesting: int = 0) -> Input:
        """`depth` counts the objects around the value, and `nesting` the collections within the nearest."""
        kind = shape.kind
        if self.network and node_class(shape) == self.network:
            anywhere = nesting or self.dice.chance(0.5)
            return Reference(self.network, self.dice.between(0, MAX_LINKED) if anywhere else 0)
        if not shape.items:
            if shape.name:
                return self._object(shape.name, depth)
            return self.dice.pick(shape.hints) if kind == "choice" else self.scalars.draw(shape, nesting)
        if kind == "union":
            return self.value(self._member(shape, depth + nesting), depth, nesting)
        self._nodes += 1
        if kind in COLLECTIONS:
            count = self._count(shape.items[0], depth, nesting)
            if self.network and node_class(shape.items[0]) == self.network and not nesting:
                return Container(kind, tuple(Reference(self.network, at) for at in range(self._linked)))
            items = tuple([self.value(shape.items[0], depth, nesting + 1) for _ in range(count)])
            return Container(kind, in_order(items) if shape.ordered or self.scalars.ordered else items)
        if kind == "dict":
            keys = self._keys(shape, depth, nesting)
            pairs = [
                Container("tuple", (key, self.value(shape.items[1], depth, nesting + 1))) for key in keys
            ]
            return Container(kind, tuple(pairs))
        if kind in ("file", "path", "stream") and shape.items[0].kind == "str" and self.dice.chance(0.7):
            if self.dice.chance(0.2):
                return Container(kind, (self.dice.pick(FILE_CONTENTS),))
            lines = [self.value(shape.items[0]) for _ in range(self.dice.between(0, 3))]
            return Container(kind, ("".join(f"{line}\n" for line in lines),))
        depth += kind == "standin"
        nesting = nesting + 1 if kind == "tuple" else 0
        items = tuple([self.value(item, depth, nesting) for item in shape.items])
        return Container("node" if shape.linked else kind, items, shape.keys)

    def _has_room(self, depth: int) -> bool:
        return self._nodes < MAX_NODES / 3 and depth < self.scalars.size and depth < MAX_DEPTH - 1

    def _count(self, element: Shape, depth: int, nesting: int) -> int:
        if self._nodes > MAX_NODES or (element.name and depth and not self._has_room(depth)):
            return 0
        count = self.scalars.length(nesting)
        return min(count, 4 - min(depth, 2)) if element.name or element.kind == "standin" else count

    def _keys(self, shape: Shape, depth: int, nesting: int) -> list[Input]:
        key, count = shape.items[0], self._count(shape.items[1], depth, nesting)
        if self.network and key.kind == "tuple" and set(map(node_class, key.items)) == {self.network}:
            nodes = [Reference(self.network, at) for at in range(min(self._linked, 4))]
            return [Container("tuple", pair) for pair in product(nodes, repeat=len(key.items))]
        if self.scalars.indices and not nesting and key.kind in ("int", "str"):
            keys = list(range(count) if key.kind == "int" else LETTERS[:count])
            (self.scalars.numbers if key.kind == "int" else self.scalars.texts).extend(keys)  # type: ignore[arg-type]
            return keys
        return list(dict.fromkeys(self.value(key, depth, nesting + 1) for _ in range(count)))

    def _member(self, shape: Shape, depth: int) -> Shape:
        simple = [member for member in shape.items if not member.items and not member.name]
        if simple and len(simple) < len(shape.items):
            if not self._has_room(depth) or self.dice.chance(0.25):
                return self.dice.pick(simple)
            if all(member.kind == "none" for member in simple):
                return self.dice.pick([member for member in shape.items if member.kind != "none"])
        if self.scalars.tidy and len(simple) == len(shape.items):
            return simple[int(self.scalars.manner**2 * len(simple))]
        return self.dice.pick(shape.items)

    def _object(self, name: Name, depth: int) -> Input:
        if name in self.made and self.dice.chance(0.1 * (not self.scalars.realistic) if depth else 0.5):
            return Reference(name, self.dice.between(-1, 3))
        return self._make(name, depth)

    def _make(self, name: Name, depth: int) -> Call:
        makers = self.catalog.makers(name)
        if not makers or depth > MAX_DEPTH:
            raise CannotDraw(name.path)
        self._nodes += 1
        usual = [maker for maker in makers if maker.constructs != name.last.startswith("_")]
        maker = self.dice.pick(usual if usual and self.dice.chance(0.8) else makers)
        proven = self._proven.get(maker) if not self.scalars.realistic and self.dice.chance(0.5) else None
        call = self.dice.pick(proven) if proven else self.call(maker, depth + 1)
        self.made += [name, call.operation.owner or name]
        return call

    @property
    def _linked(self) -> int:
        return max(1, min(self.scalars.size, MAX_LINKED))

    def _network(self, operation: Operation) -> list[Call]:
        """Nodes, then their links: a chain that may turn back on itself, or links at random."""
        found = (linkage_in(parameter.shape, self.catalog) for parameter in operation.parameters)
        if operation.constructs or not (linkage := next(filter(None, found), None)):
            return []
        self.network, dice, count = linkage.cls, self.dice, self._linked
        steps = []
        for _ in range(count):
            made = self.call(linkage.maker, 1)
            fields = zip(linkage.maker.parameters, made.items, strict=True)
            unlinked = [
                item if one.name not in linkage.links else OMITTED if one.optional else blank(one)
                for one, item in fields
            ]
            steps.append(with_items(made, tuple(unlinked)))
        for at, link in product(range(count), linkage.links.values()):
            guesses = tuple(parameter.guesses[0] for parameter in link.parameters)
            target = self.value(guesses[1].shape, 0, 1)
            if isinstance(target, Reference | None) and len(linkage.links) == 1 and at + 1 < count:
                target = Reference(linkage.cls, at + 1)
            elif isinstance(target, Reference) and dice.chance(0.7):
                target = Reference(linkage.cls, dice.between(at + 1, count - 1)) if at + 1 < count else None
            elif isinstance(target, Container) and self.scalars.manner < 0.5 and target.kind == "list":
                later = [Reference(linkage.cls, other) for other in range(at + 1, count) if dice.chance(0.5)]
                if all(type(one) is Reference for one in target.items):
                    target = Container(target.kind, tuple(later))
            if target is not None and not (isinstance(target, Container) and not target.items):
                steps.append(Call(link, (Reference(linkage.cls, at), target), guesses))
        return steps

    def _prelude(self) -> list[Call]:
        steps: list[Call] = []
        for operation in [self.dice.pick(self.stateful) for _ in range(self.dice.between(1, 4))]:
            with suppress(CannotDraw):
                steps.append(self.step(operation))
        return steps

    def _history(self, name: Name) -> list[Call]:
        dice = self.dice
        made = self._make(name, 0)
        methods = self.catalog.methods(made.operation.owner or name)
        if not any(method.changes or not self.scalars.realistic for method in methods):
            return [made]
        # A few methods, often repeated, fill a structure; all of them alike would keep it nearly empty.
        changing = [one for one in methods if one.changes and one.method not in _MULTIPLYING] or methods
        filling = [one for one in changing if len(one.parameters) > 1 and not _TAKING.search(one.method)]
        favourites = [
            dice.pick(filling or changing),
            *(dice.pick(changing) for _ in range(dice.between(0, 3))),
        ]
        count = dice.between(1, 6) if self.scalars.realistic else dice.pick(_HISTORIES)
        if count > 6:
            self.scalars.low, self.scalars.high = 1, 3 * count
        steps = [made]
        for at in range(count):
            with suppress(CannotDraw):
                steps.append(
                    self.step(favourites[0] if dice.chance(0.4 if at else 0.8) else dice.pick(favourites))
                )
        return steps
