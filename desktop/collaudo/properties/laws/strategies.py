"""From a shape, and bounds on its size, to the source of a Hypothesis strategy."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.language import phrase
from collaudo.properties.laws.scope import Scope
from collaudo.search.cases import Snippet
from collaudo.search.catalog import Catalog
from collaudo.search.shapes import Name, Parameter, Passing, Shape

LOWERCASE, UPPERCASE, LETTERS = "string.ascii_lowercase", "string.ascii_uppercase", "string.ascii_letters"
ASCII = "string.printable"
ALPHABETS = [LOWERCASE, LETTERS, ASCII, f'{ASCII} + "àéñüąęłóÉŁ"', ""]
"""From narrow to wide. The last is all of Unicode."""

NO_STRATEGY = phrase("Hypothesis cannot make its arguments")

_LARGEST_FLOAT = 10**6
_MAX_DEPTH = 3
_FIXED = {
    "none": "st.none()",
    "bool": "st.booleans()",
    "date": "st.dates()",
    "datetime": "st.datetimes()",
    "time": "st.times()",
    "timedelta": "st.timedeltas()",
    "complex": "st.complex_numbers(max_magnitude=1000)",
}
_COLLECTIONS = {
    "list": "st.lists({})",
    "iterator": "st.lists({})",
    "sequence": "st.lists({}).map(tuple)",
    "deque": "st.lists({}).map(deque)",
    "set": "st.sets({})",
    "frozenset": "st.frozensets({})",
    "dict": "st.dictionaries({})",
}
NUMBERS = frozenset({"int", "any", "float", "decimal", "fraction"})
SIZED = frozenset({*_COLLECTIONS, "str", "bytes"})


class Bounds(Struct, frozen=True):
    """None is no bound. Without a `low`, numbers go as far below zero as above it."""

    low: int | None = 1
    high: int | None = 8
    shortest: int = 1
    longest: int | None = 4
    alphabet: str = LOWERCASE


class NoStrategy(Exception):
    """Hypothesis cannot be told how to make this shape."""


def kinds_in(shape: Shape) -> set[str]:
    return {part.kind for part in parts_of(shape)}


def parts_of(shape: Shape) -> Iterator[Shape]:
    yield shape
    for item in shape.items:
        yield from parts_of(item)


def likeliest(parameter: Parameter) -> list[Shape]:
    """The well-typed shapes, the best first. The usual guess leads unless another reaches more."""
    guesses = [guess for guess in parameter.guesses if guess.shape.kind != "none"]
    widest = max((len(guess.reached) for guess in guesses), default=0)
    usual = max(guesses, key=lambda guess: guess.prior, default=None)
    leads = usual if usual and usual.successes > usual.trials / 3 and len(usual.reached) == widest else None
    guesses.sort(key=lambda guess: (not guess.stated, guess is not leads, -guess.weight))
    return [guess.shape for guess in guesses if guess.accepted or guess is leads]


class Strategies:
    def __init__(self, catalog: Catalog, scope: Scope) -> None:
        self._catalog = catalog
        self._scope = scope

    def source(self, shape: Shape, bounds: Bounds, depth: int = 0) -> str:
        kind = shape.kind
        if kind in _FIXED:
            return _FIXED[kind]
        if kind in NUMBERS:
            return _numbers(kind, bounds)
        if kind in ("str", "bytes"):
            alphabet = [bounds.alphabet] if kind == "str" and bounds.alphabet else []
            return f"st.{'text' if kind == 'str' else 'binary'}({', '.join(alphabet + _sizes(bounds))})"
        if kind == "choice":
            return f"st.sampled_from([{', '.join(map(self._literal, shape.hints))}])"
        if shape.name:
            return self._object(shape.name, bounds, depth)
        if kind == "union":
            return self._union(shape, bounds, depth)
        if kind in _COLLECTIONS and any(item.kind in _COLLECTIONS for item in shape.items):
            bounds = replace(bounds, longest=min(bounds.longest or 5, 5))
        items = [self.source(item, bounds, depth) for item in shape.items]
        if kind in _COLLECTIONS:
            return (
                _COLLECTIONS[kind].format(", ".join(items + _sizes(bounds))) + ".map(sorted)" * shape.ordered
            )
        if kind == "tuple":
            return f"st.tuples({', '.join(items)})"
        fields = list(zip(shape.keys, items, strict=False))
        if kind == "record":
            return f"st.fixed_dictionaries({{{', '.join(f'{quoted(key)}: {item}' for key, item in fields)}}})"
        if kind == "standin":
            return f"st.builds(SimpleNamespace, {', '.join(f'{key}={item}' for key, item in fields)})"
        raise NoStrategy

    def _union(self, shape: Shape, bounds: Bounds, depth: int) -> str:
        members = []
        for member in shape.items:
            try:
                members.append(self.source(member, bounds, depth))
            except NoStrategy:
                continue
        if not members:
            raise NoStrategy
        return members[0] if len(members) == 1 else f"st.one_of({', '.join(members)})"

    def _object(self, name: Name, bounds: Bounds, depth: int) -> str:
        maker = next((one for one in self._catalog.makers(name) if one.constructs), None)
        if not maker or not maker.callee or depth >= _MAX_DEPTH:
            raise NoStrategy
        arguments = [self._scope.refer(maker.callee)]
        for parameter in maker.parameters:
            if not parameter.optional:
                shapes = Shape("union", tuple(likeliest(parameter)[:1]))
                by_name = f"{parameter.name}=" * (parameter.passing is not Passing.POSITION)
                arguments.append(by_name + self._union(shapes, bounds, depth + 1))
        return f"st.builds({', '.join(arguments)})"

    def _literal(self, hint: object) -> str:
        if isinstance(hint, Name):
            return self._scope.refer(hint)
        if isinstance(hint, Snippet):
            if hint.uses and self._scope.refer(hint.uses) != hint.uses.last:
                raise NoStrategy
            return hint.source
        if not isinstance(hint, int | float | str | bytes | None):
            raise NoStrategy
        return quoted(hint) if isinstance(hint, str) else repr(hint)


def quoted(text: str) -> str:
    literal = repr(text)
    return literal if '"' in text else f'"{literal[1:-1]}"'


def _sizes(bounds: Bounds) -> list[str]:
    limits = {"min_size": bounds.shortest, "max_size": bounds.longest}
    return [f"{name}={size}" for name, size in limits.items() if size]


def _numbers(kind: str, bounds: Bounds) -> str:
    if kind in ("int", "any") and bounds.high is None:
        return "st.integers()" if bounds.low is None else f"st.integers(min_value={bounds.low})"
    high = bounds.high if kind in ("int", "any") else min(bounds.high or _LARGEST_FLOAT, _LARGEST_FLOAT)
    assert high is not None
    limits = f"{-high if bounds.low is None else min(bounds.low, high)}, {high}"
    return {
        "float": f"st.floats({limits}, allow_subnormal=False)",
        "decimal": f"st.decimals({limits}, places=2)",
        "fraction": f"st.fractions({limits}, max_denominator=100)",
    }.get(kind, f"st.integers({limits})")
