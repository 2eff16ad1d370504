"""A Value as text: for people to read, or as source that builds it again."""

from collections.abc import Callable, Iterator

from collaudo.values.model import Kind, Value

_BRACKETS = {
    Kind.LIST: ("[", "]"),
    Kind.ITERATOR: ("[", "]"),
    Kind.TUPLE: ("(", ")"),
    Kind.SET: ("{", "}"),
    Kind.FROZENSET: ("frozenset({", "})"),
    Kind.DICT: ("{", "}"),
}
_EMPTY = {Kind.SET: "set()", Kind.FROZENSET: "frozenset()"}
_CALLS = (Kind.CALL, Kind.NAMED_TUPLE, Kind.OBJECT)
_UNWRITABLE = (Kind.OBJECT, Kind.CYCLE, Kind.OPAQUE, Kind.CUT)

Printer = Callable[[Value], str | None]


class Unwritable(ValueError):
    """No expression builds this value. `part` is the reason."""

    def __init__(self, part: Value) -> None:
        super().__init__(show(part, 60))
        self.part = part


def show(value: Value, limit: int = 10_000, printer: Printer | None = None) -> str:
    """One line of at most `limit` characters. `printer` may give its own text for any object."""
    pieces, length = [], 0
    for piece in _pieces(value, as_source=False, printer=printer):
        pieces.append(piece)
        if (length := length + len(piece)) > limit:
            return "".join(pieces)[: limit - 1] + "…"
    return "".join(pieces)


def to_source(value: Value) -> str:
    """An expression for the value, given its `imports`. An iterator is written as the list that it gave."""
    for part in value.walk():
        if part.kind in _UNWRITABLE:
            raise Unwritable(part)
    return "".join(_pieces(value, as_source=True))


def imports(value: Value) -> set[tuple[str, str]]:
    """The (module, name) pairs that `to_source(value)` needs."""
    needed, pending = set(), [value]
    while pending:
        part = pending.pop()
        if part.module not in ("", "builtins"):
            needed.add((part.module, part.text.partition(".")[0]))
        if part.kind not in (Kind.ENUM, Kind.PLAIN_ENUM):
            pending += part.items
    return needed


def _pieces(value: Value, as_source: bool, printer: Printer | None = None) -> Iterator[str]:
    pending: list[Iterator[Value | str]] = [iter([value])]
    while pending:
        part = next(pending[-1], None)
        if part is None:
            pending.pop()
        elif isinstance(part, str):
            yield part
        elif printer and Kind.CALL <= part.kind < Kind.NAME and (text := printer(part)) is not None:
            yield text
        elif part.kind in _BRACKETS or part.kind in _CALLS:
            pending.append(_parts(part))
        else:
            yield _word(part, as_source)


def _word(value: Value, as_source: bool) -> str:
    if value.kind is Kind.FLOAT and as_source and value.text in ("nan", "inf", "-inf"):
        return f"float('{value.text}')"
    if value.kind is Kind.OPAQUE:
        return f"<{value.text}>"
    return {Kind.CYCLE: "<itself>", Kind.CUT: "…"}.get(value.kind, value.text)


def _parts(value: Value) -> Iterator[Value | str]:
    if not value.items and value.kind in _EMPTY:
        yield _EMPTY[value.kind]
        return
    opening, closing = _BRACKETS.get(value.kind, (f"{value.text}(", ")"))
    by_position = 0 if value.kind is Kind.OBJECT else len(value.items) - value.keywords
    yield opening
    for position, item in enumerate(value.items):
        if position:
            yield ", "
        if by_position <= position < len(value.names) and value.names[position]:
            yield f"{value.names[position]}="
        if value.kind is Kind.DICT and len(item.items) == 2:
            yield from (item.items[0], ": ", item.items[1])
        else:
            yield item
    yield ",)" if value.kind is Kind.TUPLE and len(value.items) == 1 else closing
