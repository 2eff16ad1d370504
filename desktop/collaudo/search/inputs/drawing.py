"""Draws random cases: containers, objects, calls and sequences of calls."""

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
    in_order,
    is_well_typed,
    size,
    walk,
    with_items,
)
from collaudo.search.catalog import Catalog
from collaudo.search.inputs.assorted import Assortment
from collaudo.search.inputs.lending import Lender
from collaudo.search.inputs.linking import Linkage, blank, linkage_in, node_class
from collaudo.search.inputs.rewards import Rewards
from collaudo.search.inputs.samples import FILE_CONTENTS
from collaudo.search.inputs.scalars import LETTERS, Dice, ScalarDrawer
from collaudo.search.shapes import COLLECTIONS, Guess, Name, Operation, Parameter, Passing, Shape

MAX_DEPTH = 6
MAX_NODES = 32
MAX_LINKED = 6
MAX_WORKING_CALLS = 40
MANY_MAKERS = 4
BORROWING = 0.3  # the share of calls that take another's arguments, once the search is broad
_HISTORY_LENGTHS = (0, 0, 1, 1, 2, 2, 3, 4, 5, 8, 14, 25)
_MULTIPLYING = ("__imul__", "__ipow__", "__ilshift__")  # a few in a row would fill the memory
_REMOVING = re.compile("pop|del|remove|discard|get")  # mostly refused by an object that is still empty
_STARRED = (Passing.STAR, Passing.DOUBLE_STAR)
_RECEIVER_INDEXES = (0, 0, 0, 0, 0, 0, 0, 0, -1, 1)


class Drawer:
    def __init__(self, catalog: Catalog, seed: int) -> None:
        self.catalog = catalog
        self.dice = Dice(seed)
        self.scalars = ScalarDrawer(self.dice)
        self.rewards = Rewards(self.dice)
        self.lender = Lender(self.dice)
        self.operation: Operation | None = None
        """The one that the current case is for."""
        self.made: list[Name] = []
        """The classes of which the current case has an object."""
        self._working_calls: dict[Operation, list[Call]] = {}
        """Constructor calls that worked. They are reused, since some classes reject most arguments."""
        self.linked_class: Name | None = None
        """The class whose objects were all made and linked beforehand, and are now only referred to."""
        self.stateful: list[Operation] = []
        """The operations that use a global variable which calls have been seen to change."""
        self.adventure = 0.0
        """The share of cases in which arguments may be of any sort: see `assorted.py`."""
        self.results: list[Input] = []
        """Containers that the module's functions have returned, to try as arguments."""
        self._assortment = Assortment(catalog)
        self._adventurous: Operation | None = None
        self._nodes = 0

    def begin(self, operation: Operation, realistic: bool = False) -> None:
        """Starts a new case for this operation, with a new style and no objects."""
        self.operation = operation
        self.scalars.constants = self.catalog.constants(operation)
        self.scalars.for_object = operation.owner is not None
        self.scalars.new_style(realistic)
        is_adventure = self.adventure and not realistic and self.dice.chance(self.adventure)
        self._adventurous = operation if is_adventure else None
        self.made = []
        self.linked_class = None
        self._nodes = 0

    def case(self, operation: Operation, realistic: bool = False) -> Case:
        """A random case that ends with this operation. Its objects may have methods called on them first.

        A `realistic` case has several items in each collection and no edge values. Raises `CannotDraw`.
        """
        if operation.follows and not operation.constructs:
            return self.followed(self.case(operation.follows, realistic), operation)
        self.begin(operation, realistic)
        steps = self._linked_nodes(operation) if not operation.has_receiver and self.dice.chance(0.5) else []
        if operation in self.stateful and not steps and self.dice.chance(0.6):
            steps = self._global_state_calls()
        for position, parameter in enumerate(operation.parameters):
            shape = self.guess(parameter).shape
            receiver = position == 0 and operation.has_receiver
            if not shape.name or shape.name == self.linked_class:
                continue
            if receiver or (self.catalog.methods(shape.name) and self.dice.chance(0.5)):
                steps += self._object_history(shape.name)
        last = self.step(operation)
        # Fields that are assigned afterwards are no part of what a constructor does.
        pairs = zip(operation.parameters, last.items, strict=True)
        items = tuple(OMITTED if one.passing is Passing.FIELD else item for one, item in pairs)
        return *steps, with_items(last, items)

    def followed(self, case: Case, operation: Operation) -> Case:
        """The case, with the result of its last call handed to an operation that uses it."""
        last = self.step(operation)
        return *case[:-1], with_items(last, (case[-1], *last.items[1:]))

    def examples(self, operation: Operation) -> list[Case]:
        """The cases for the example calls that the module shows of this operation."""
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

    def remember_working(self, call: Call) -> None:
        """Notes that a constructor took these arguments."""
        if size((call,)) < 80 and is_well_typed((call,)) and Reference not in map(type, walk((call,))):
            working = self._working_calls.setdefault(call.operation, [])
            working.append(call)
            del working[:-MAX_WORKING_CALLS]

    def step(self, operation: Operation) -> Call:
        """One more call for the current case."""
        self._nodes = 0
        return self.call(operation, 0)

    def call(self, operation: Operation, depth: int) -> Call:
        guesses = tuple(map(self.guess, operation.parameters))
        optional = sum(parameter.optional for parameter in operation.parameters)
        omitting = 0.4 if optional < 3 else 0.7
        items: list[Input] = []
        for parameter, guess in zip(operation.parameters, guesses, strict=True):
            links = guess.shape.name and self._may_grow(depth)
            if parameter.optional and self.dice.chance(0.25 if links else omitting + depth / 8):
                items.append(OMITTED)
            elif (
                not items
                and operation.has_receiver
                and guess.shape.name
                and self._has(guess.shape.name, depth)
            ):
                items.append(Reference(guess.shape.name, self.dice.pick(_RECEIVER_INDEXES)))
            else:
                items.append(self.argument(parameter, guess, depth))
        call = Call(operation, tuple(items), guesses)
        may_borrow = self.adventure and not self.scalars.realistic and self.dice.chance(BORROWING)
        return self.lender.lent_to(call) if may_borrow else call

    def _has(self, name: Name, depth: int) -> bool:
        """Whether a method can be called on an earlier object. One that makes an argument needs its own."""
        return name in self.made if depth else bool(self.made)

    def argument(self, parameter: Parameter, guess: Guess, depth: int) -> Input:
        is_assorted = self.results and guess not in parameter.guesses
        if is_assorted and parameter.passing not in _STARRED and self.dice.chance(0.1):
            return self.dice.pick(self.results)
        try:
            # The values of `*args` are arguments, not the elements of one.
            return self.value(guess.shape, depth, int(parameter.passing is Passing.STAR))
        except CannotDraw:
            if parameter.optional:
                return OMITTED
            raise

    def any_value(self, operation: Operation, family: str = "") -> Input:
        """A value for a case of this operation, from one of the families of `assorted.py` or from any."""
        families = self._assortment.families(operation)
        return self.value(families[family or self.dice.pick([*families, "scalar", "scalar", "named"])], 1)

    def guess(self, parameter: Parameter) -> Guess:
        """One of a parameter's guesses, picked by weight."""
        guesses = parameter.guesses
        if self._adventurous and not parameter.fixed and self.dice.chance(0.4):
            return self.dice.pick(self._assortment.guesses(self._adventurous, parameter))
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
        """A random input of a shape.

        `depth` counts the objects around it, and `nesting` the collections around it within the nearest
        object. In `Team([[x]])`, `x` has depth 1 and nesting 2.
        """
        kind = shape.kind
        if self.linked_class and node_class(shape) == self.linked_class:
            anywhere = nesting or self.dice.chance(0.5)
            return Reference(self.linked_class, self.dice.between(0, MAX_LINKED) if anywhere else 0)
        if not shape.items:
            if shape.name:
                return self._object(shape.name, depth)
            if kind == "result":
                return self.call(shape.hints[0], depth)
            return self.dice.pick(shape.hints) if kind == "choice" else self.scalars.draw(shape, nesting)
        if kind == "union":
            return self.value(self._union_member(shape, depth + nesting), depth, nesting)
        self._nodes += 1
        if kind in COLLECTIONS:
            return Container(kind, self._elements(shape, depth, nesting))
        if kind == "dict":
            keys = self._keys(shape, depth, nesting)
            pairs = [
                Container("tuple", (key, self.value(shape.items[1], depth, nesting + 1))) for key in keys
            ]
            return Container(kind, tuple(pairs))
        if kind in ("file", "path", "stream") and shape.items[0].kind == "str" and self.dice.chance(0.7):
            return Container(kind, (self._file_content(shape.items[0]),), shape.keys)
        if kind == "standin":
            depth += 1
        nesting = nesting + 1 if kind == "tuple" else 0
        items = tuple([self.value(item, depth, nesting) for item in shape.items])
        return Container("node" if shape.linked else kind, items, shape.keys)

    def _elements(self, collection: Shape, depth: int, nesting: int) -> tuple[Input, ...]:
        element = collection.items[0]
        count = self._count(element, depth, nesting)
        if self.linked_class and node_class(element) == self.linked_class and not nesting:
            return tuple(Reference(self.linked_class, at) for at in range(self._node_count))
        items = tuple([self.value(element, depth, nesting + 1) for _ in range(count)])
        return in_order(items) if collection.ordered or self.scalars.ordered else items

    def _file_content(self, line: Shape) -> str:
        if self.dice.chance(0.2):
            return self.dice.pick(FILE_CONTENTS)
        return "".join([f"{self.value(line)}\n" for _ in range(self.dice.between(0, 3))])

    def _may_grow(self, depth: int) -> bool:
        return self._nodes < MAX_NODES / 3 and depth < self.scalars.size and depth < MAX_DEPTH - 1

    def _count(self, element: Shape, depth: int, nesting: int) -> int:
        if self._nodes > MAX_NODES or (element.name and depth and not self._may_grow(depth)):
            return 0
        count = self.scalars.length(nesting)
        return min(count, 4 - min(depth, 2)) if element.name or element.kind == "standin" else count

    def _keys(self, shape: Shape, depth: int, nesting: int) -> list[Input]:
        key, count = shape.items[0], self._count(shape.items[1], depth, nesting)
        if (
            self.linked_class
            and key.kind == "tuple"
            and set(map(node_class, key.items)) == {self.linked_class}
        ):
            nodes = [Reference(self.linked_class, at) for at in range(min(self._node_count, 4))]
            return [Container("tuple", pair) for pair in product(nodes, repeat=len(key.items))]
        if self.scalars.indices and not nesting and key.kind in ("int", "str"):
            keys = list(range(count) if key.kind == "int" else LETTERS[:count])
            (self.scalars.numbers if key.kind == "int" else self.scalars.texts).extend(keys)  # type: ignore[arg-type]
            return keys
        return list(dict.fromkeys(self.value(key, depth, nesting + 1) for _ in range(count)))

    def _union_member(self, shape: Shape, depth: int) -> Shape:
        simple = [member for member in shape.items if not member.items and not member.name]
        if simple and len(simple) < len(shape.items):
            if not self._may_grow(depth) or self.dice.chance(0.25):
                return self.dice.pick(simple)
            if all(member.kind == "none" for member in simple):
                return self.dice.pick([member for member in shape.items if member.kind != "none"])
        if self.scalars.uniform and len(simple) == len(shape.items):
            return simple[int(self.scalars.style_roll**2 * len(simple))]
        return self.dice.pick(shape.items)

    def _object(self, name: Name, depth: int) -> Input:
        """A new object of the class or, now and then, one that the case has made already."""
        reuse_inside_object = 0 if self.scalars.realistic else 0.1
        reuse = reuse_inside_object if depth else 0.5
        if name in self.made and self.dice.chance(reuse):
            return Reference(name, self.dice.between(-1, 3))
        return self._make(name, depth)

    def _make(self, name: Name, depth: int) -> Call:
        makers = self.catalog.makers(name)
        if not makers or depth > MAX_DEPTH:
            raise CannotDraw(name.path)
        self._nodes += 1
        usual = [maker for maker in makers if maker.constructs != name.last.startswith("_")]
        if len(usual) > MANY_MAKERS and self.dice.chance(0.4):
            usual = usual[:1]  # the class itself, before its many subclasses
        maker = self.dice.pick(usual if usual and self.dice.chance(0.8) else makers)
        working = (
            self._working_calls.get(maker) if not self.scalars.realistic and self.dice.chance(0.5) else None
        )
        call = self.dice.pick(working) if working else self.call(maker, depth + 1)
        self.made += [name, call.operation.makes or name]
        return call

    @property
    def _node_count(self) -> int:
        return max(1, min(self.scalars.size, MAX_LINKED))

    def _linked_nodes(self, operation: Operation) -> list[Call]:
        """Calls that make some nodes and then link them, if the operation takes a linked structure."""
        found = (linkage_in(parameter.shape, self.catalog) for parameter in operation.parameters)
        if operation.constructs or not (linkage := next(filter(None, found), None)):
            return []
        self.linked_class = linkage.cls
        steps = [self._unlinked_node(linkage) for _ in range(self._node_count)]
        for at, link in product(range(self._node_count), linkage.links.values()):
            guesses = tuple(parameter.guesses[0] for parameter in link.parameters)
            target = self._link_target(linkage, at, guesses[1].shape)
            is_empty = target is None or (isinstance(target, Container) and not target.items)
            if not is_empty:
                steps.append(Call(link, (Reference(linkage.cls, at), target), guesses))
        return steps

    def _unlinked_node(self, linkage: Linkage) -> Input:
        made = self.call(linkage.maker, 1)
        items = list(made.items)
        for at, parameter in enumerate(linkage.maker.parameters):
            if parameter.name in linkage.links:
                items[at] = OMITTED if parameter.optional else blank(parameter)
        return with_items(made, tuple(items))

    def _link_target(self, linkage: Linkage, at: int, field: Shape) -> Input:
        """What a field of node number `at` points to. Most links go forwards, so cycles are the exception."""
        dice, count = self.dice, self._node_count
        target = self.value(field, 0, 1)
        is_last = at + 1 >= count
        if isinstance(target, Reference | None) and len(linkage.links) == 1 and not is_last:
            return Reference(linkage.cls, at + 1)  # a linked list
        if isinstance(target, Reference) and dice.chance(0.7):
            return None if is_last else Reference(linkage.cls, dice.between(at + 1, count - 1))
        if isinstance(target, Container) and self.scalars.style_roll < 0.5 and target.kind == "list":
            later = [Reference(linkage.cls, other) for other in range(at + 1, count) if dice.chance(0.5)]
            if all(type(one) is Reference for one in target.items):
                return Container(target.kind, tuple(later))
        return target

    def _global_state_calls(self) -> list[Call]:
        steps: list[Call] = []
        for operation in [self.dice.pick(self.stateful) for _ in range(self.dice.between(1, 4))]:
            with suppress(CannotDraw):
                steps.append(self.step(operation))
        return steps

    def _object_history(self, name: Name) -> list[Call]:
        """A call that makes an object, then calls of its methods that bring it into some state."""
        dice = self.dice
        made = self._make(name, 0)
        methods = self.catalog.methods(made.operation.makes or name)
        if self._adventurous and dice.chance(0.4) and (setters := self.catalog.field_setters(name)):
            return [made, *(self.step(dice.pick(setters)) for _ in range(dice.between(1, 2)))]
        if not any(method.changes or not self.scalars.realistic for method in methods):
            return [made]
        # A few methods, often repeated, fill a structure; all of them alike would keep it nearly empty.
        changing = [one for one in methods if one.changes and one.method not in _MULTIPLYING] or methods
        filling = [one for one in changing if len(one.parameters) > 1 and not _REMOVING.search(one.method)]
        favourites = [
            dice.pick(filling or changing),
            *(dice.pick(changing) for _ in range(dice.between(0, 3))),
        ]
        count = dice.between(1, 6) if self.scalars.realistic else dice.pick(_HISTORY_LENGTHS)
        if count > 6:
            self.scalars.low, self.scalars.high = 1, 3 * count
        steps = [made]
        for at in range(count):
            with suppress(CannotDraw):
                steps.append(
                    self.step(favourites[0] if dice.chance(0.4 if at else 0.8) else dice.pick(favourites))
                )
        return steps
