"""Type variables: the evidence about one unknown type, and how two of them are unified."""

from collections import Counter
from typing import Any

MAX_HINTS = 40

ELEMENT, KEY, VALUE, RESULT = "element", "key", "value", "result"
ERROR_CLASS = "class of errors"
"""Among the `tested` types of what stands after `except`."""


class TypeVariable:
    """What the code does with a value whose type is unknown.

    Values that are compared, assigned or passed to each other are taken to have one type, so their variables
    are unified. After `x == y` and `y.upper()`, `x` requires `upper` too.
    """

    def __init__(self, kind: str = "", strength: float = 1.0) -> None:
        self._parent: TypeVariable | None = None
        self.votes: Counter[str] = Counter()  # the evidence for each kind: "int", "list", "number"…
        # The attributes and special methods that are used. "truth" is `if x`, "index" is `x[i]`
        # and "slice" is `x[i:j]`.
        self.members: set[str] = set()
        # ELEMENT, KEY, VALUE or RESULT; a position in a tuple; or a constant key, as `("key",)`.
        self.parts: dict[str | int | tuple[str], TypeVariable] = {}
        self.hints: list[Any] = []  # the constants that it is compared with
        self.labels: list[str] = []  # the names of the variables that hold it
        self.classes: list[str] = []  # the module's classes of which it is known to be an instance
        self.tested: list[str] = []  # the types that `isinstance` and the like ask about
        self.arity: int | None = None  # the number of arguments, if it is called
        if kind:
            self.vote(kind, strength)

    @property
    def root(self) -> "TypeVariable":
        """The variable that holds the evidence of all that were unified with this one (union-find)."""
        type_var = self
        while type_var._parent:
            type_var = type_var._parent
        if type_var is not self:
            self._parent = type_var
        return type_var

    def vote(self, kind: str, strength: float = 1.0) -> "TypeVariable":
        """Notes evidence for a kind. Only the strongest vote for each kind counts."""
        votes: Any = self.root.votes
        votes[kind] = max(votes[kind], strength)
        return self

    def require(self, member: str) -> "TypeVariable":
        self.root.members.add(member)
        return self

    def hint(self, *values: Any) -> "TypeVariable":
        hints = self.root.hints
        hints += [value for value in dict.fromkeys(values) if value not in hints][: MAX_HINTS - len(hints)]
        return self

    def part(self, role: str | int | tuple[str]) -> "TypeVariable":
        """The variable of something inside the value, such as its `ELEMENT`. It is made on first use."""
        parts = self.root.parts
        if role not in parts:
            parts[role] = TypeVariable()
        return parts[role]

    def unify(self, other: "TypeVariable") -> "TypeVariable":
        """Makes the two variables one, and likewise their parts."""
        waiting = [(self, other)]
        while waiting:
            kept, merged = (type_var.root for type_var in waiting.pop())
            if kept is merged:
                continue
            merged._parent = kept
            kept.absorb(merged)
            for role, part in merged.parts.items():
                waiting.append((kept.parts.setdefault(role, part), part))
        return self

    def absorb(self, other: "TypeVariable") -> None:
        """Copies the evidence of `other`, except for its parts."""
        self.votes |= other.votes
        self.members |= other.members
        self.hint(*other.hints)
        for mine, theirs in (
            (self.labels, other.labels),
            (self.classes, other.classes),
            (self.tested, other.tested),
        ):
            mine += [name for name in theirs if name not in mine]
        self.arity = other.arity if self.arity is None else self.arity


def collection_of(kind: str, element: TypeVariable) -> TypeVariable:
    """The variable of a collection that the code itself makes, such as `[element]`."""
    type_var = TypeVariable(kind)
    type_var.part(ELEMENT).unify(element)
    type_var.part(KEY if kind == "dict" else VALUE).unify(element)
    return type_var


def attributes_of(type_var: TypeVariable) -> set[str]:
    """The ordinary attributes that the code reads, such as `left` in `node.left`."""
    return {name for name in type_var.members if not name.startswith("__")} - {"truth", "index", "slice"}


def merged_view(type_vars: list[TypeVariable]) -> TypeVariable:
    """A variable with the evidence of all of these, which stay separate."""
    if len(type_vars) == 1:
        return type_vars[0].root
    merged = TypeVariable()
    for type_var in type_vars:
        merged.absorb(type_var.root)
    return merged


def parts_of(type_vars: list[TypeVariable], *roles: str | int | tuple[str]) -> list[TypeVariable]:
    """The distinct variables that these have in any of the roles."""
    found = (type_var.root.parts.get(role) for type_var in type_vars for role in roles)
    return list(dict.fromkeys(part.root for part in found if part))


def positions_of(type_vars: list[TypeVariable]) -> list[int]:
    """The constant positions that are read: `x[0]` and `x[2]` give `[0, 2]`."""
    return sorted({role for type_var in type_vars for role in type_var.root.parts if isinstance(role, int)})


def elements_of(type_vars: list[TypeVariable]) -> list[TypeVariable]:
    return parts_of(type_vars, ELEMENT, VALUE, *positions_of(type_vars))
