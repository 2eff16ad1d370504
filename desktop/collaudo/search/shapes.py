"""The types that describe code under test: operations, their parameters, and the shapes of values."""

import enum
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec import Struct


class Name(Struct, frozen=True, order=True):
    """Something that a test can import. `module` is empty for the module under test."""

    module: str
    path: str

    @property
    def last(self) -> str:
        return self.path.rpartition(".")[2]


class Shape(Struct, frozen=True):
    """A type, as far as making values of it goes.

    | kind | other fields |
    |---|---|
    | none bool int float complex str bytes decimal fraction date datetime time timedelta | `hints` |
    | any | nothing is known |
    | choice | `hints` are the only inputs allowed: literals, enum members, classes, lambdas |
    | list sequence (a tuple of any length) set frozenset deque iterator typed | `items` = (element,) |
    | dict | `items` = (key, value) |
    | tuple, union | `items` = the members |
    | record (a dict with known keys), standin (an object with known attributes) | `keys` and `items` |
    | function (returns a constant), stream, file, path (each holds text or bytes) | `items` = (content,) |
    | file, path with `keys` (a folder) | `keys` = (the one file in it,), `items` = (that file's content,) |
    | object | `name` of the class; `Catalog.makers` builds it |
    | result | `hints` = (the operation that returns it,) |
    | variable (of the environment) | `keys` = (its name,), `items` = (its text,) |
    | command (line) | `items` = (its words, in nested groups,); with `keys`, it is put into `sys.argv` |
    """

    kind: str
    items: tuple["Shape", ...] = ()
    keys: tuple[str, ...] = ()
    name: Name | None = None
    hints: tuple[Any, ...] = ()  # constants that the code compares the value with
    label: str = ""  # the name of the parameter or field
    ordered: bool = False  # a list that has to be sorted
    linked: bool = False  # a stand-in whose attributes lead to more of its kind

    @property
    def members(self) -> tuple["Shape", ...]:
        """The alternatives of a union; any other shape is its own only member."""
        return self.items if self.kind == "union" else (self,)

    def __repr__(self) -> str:
        if self.name:
            return self.name.path
        if self.kind == "union":
            return " | ".join(map(repr, self.items))
        inside = self.keys or tuple(map(repr, self.items))
        return f"{self.kind}[{', '.join(inside)}]" if inside else self.kind


ANY, NONE, BOOL, INT, FLOAT, STR = map(Shape, ("any", "none", "bool", "int", "float", "str"))
PROGRAM = "program"  # the first word of each command line that the search makes up
ARRAY_LIBRARIES = ("numpy", "pandas")
COLLECTIONS = frozenset({"list", "sequence", "set", "frozenset", "deque", "iterator", "typed"})


def union(*shapes: Shape) -> Shape:
    members: list[Shape] = []
    for shape in shapes:
        members += [one for one in shape.members if one not in members]
    return members[0] if len(members) == 1 else Shape("union", tuple(members))


@dataclass(eq=False, slots=True)
class Guess:
    """One shape that a parameter may have, and how it has fared at run time."""

    shape: Shape
    prior: float = 1.0  # how likely it is, from the source alone
    stated: bool = False  # by an annotation, a default or an `isinstance`
    accepted: bool = False  # counts as well typed
    weight: float = 1.0  # how often it is drawn
    trials: int = 0
    successes: float = 0
    reached: set[int] = field(default_factory=set)


class Passing(enum.Enum):
    POSITION = enum.auto()
    EITHER = enum.auto()
    KEYWORD = enum.auto()
    STAR = enum.auto()
    DOUBLE_STAR = enum.auto()
    FIELD = enum.auto()  # assigned after the constructor has run
    TYPED = (
        enum.auto()
    )  # not passed, but put in place: the lines that `input` reads, or an environment variable


@dataclass(eq=False, slots=True)
class Parameter:
    name: str
    guesses: list[Guess]
    passing: Passing = Passing.EITHER
    optional: bool = False
    annotated: bool = False
    fixed: bool = False  # no value of another type is worth a try
    stand_in: Shape | None = None  # an object with just the attributes that the code reads of it

    @classmethod
    def known(cls, name: str, shape: Shape, passing: Passing = Passing.EITHER) -> "Parameter":
        return cls(name, [Guess(shape, stated=True, accepted=True)], passing, annotated=True, fixed=True)

    @property
    def shape(self) -> Shape:
        """The union of the guesses that are accepted at present."""
        return union(*(guess.shape for guess in self.guesses if guess.accepted))


@dataclass(eq=False)
class Operation:
    """A function, constructor, method, property or operator.

    It is called through `callee`; or as the `method` of its first parameter; or by a `template`, which is
    source with `_0`, `_1`… in place of the parameters.
    """

    name: str
    parameters: list[Parameter] = field(default_factory=list)
    callee: Name | None = None
    method: str = ""
    template: str = ""
    owner: Name | None = None
    constructs: bool = False
    has_code: bool = True  # not so a constructor that the class inherits or generates
    changes: bool = False  # it seems to change its object, or to give a new one of the same class
    documented: str = ""
    examples: list[tuple[Any, ...]] = field(default_factory=list)
    gives: Name | None = None  # the class of its result, if it serves to make objects of another's class
    follows: "Operation | None" = None  # its first parameter is what that operation returns
    last_resort: bool = False  # private: it is tested directly only for code that nothing else reaches

    @property
    def makes(self) -> Name | None:
        """The class of the object that a case is about, if it begins with this operation."""
        return self.gives or self.owner

    @property
    def has_receiver(self) -> bool:
        return self.callee is None

    @cached_property
    def is_simple(self) -> bool:
        """Every argument is required, and passed by position."""
        return all(
            not one.optional and one.passing in (Passing.POSITION, Passing.EITHER) for one in self.parameters
        )

    def __repr__(self) -> str:
        return self.name
