"""What code requires of a value. Values that meet (compared, assigned, passed on) share one need."""

from collections import Counter
from typing import Any

MAX_HINTS = 40

ELEMENT, KEY, VALUE, RESULT = "element", "key", "value", "result"


class TypeVariable:
    def __init__(self, kind: str = "", strength: float = 1.0) -> None:
        self._same: TypeVariable | None = None
        self.votes: Counter[str] = Counter()
        self.members: set[str] = set()
        # ELEMENT, KEY, VALUE or RESULT; a position in a tuple; or a constant key, as `("key",)`.
        self.parts: dict[str | int | tuple[str], TypeVariable] = {}
        self.hints: list[Any] = []
        self.labels: list[str] = []
        self.classes: list[str] = []
        self.tested: list[str] = []  # the types that `isinstance` and the like ask about
        self.arity: int | None = None
        if kind:
            self.vote(kind, strength)

    @property
    def root(self) -> "TypeVariable":
        need = self
        while need._same:
            need = need._same
        if need is not self:
            self._same = need
        return need

    def vote(self, kind: str, strength: float = 1.0) -> "TypeVariable":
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
        parts = self.root.parts
        if role not in parts:
            parts[role] = TypeVariable()
        return parts[role]

    def join(self, other: "TypeVariable") -> "TypeVariable":
        waiting = [(self, other)]
        while waiting:
            kept, merged = (need.root for need in waiting.pop())
            if kept is merged:
                continue
            merged._same = kept
            kept.absorb(merged)
            for role, part in merged.parts.items():
                waiting.append((kept.parts.setdefault(role, part), part))
        return self

    def absorb(self, other: "TypeVariable") -> None:
        """Takes over all that `other` knows, but for its parts."""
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


def holding(kind: str, element: TypeVariable) -> TypeVariable:
    """A collection that the code itself makes."""
    need = TypeVariable(kind)
    need.part(ELEMENT).join(element)
    need.part(KEY if kind == "dict" else VALUE).join(element)
    return need
