"""`msgspec.msgpack`: writing and reading MessagePack (https://msgpack.org), without its extension types."""

from struct import Struct as Layout
from typing import Any

from .converting import Pairs, Raw, converter, simplified

# The first byte of each value says what follows.
_SMALL_MAP, _SMALL_ARRAY, _SMALL_TEXT, _SMALL_NEGATIVE = 0x80, 0x90, 0xA0, 0xE0
_NONE, _FALSE, _TRUE = 0xC0, 0xC2, 0xC3
_BYTES, _FLOAT, _UNSIGNED, _SIGNED, _TEXT, _ARRAY, _MAP = 0xC6, 0xCB, 0xCF, 0xD3, 0xDB, 0xDD, 0xDF

_CONSTANTS = {_NONE: None, _FALSE: False, _TRUE: True}
# For each other first byte: the type of the value, and the layout of the number that is it or its length.
_HEADS: dict[int, tuple[type, Layout]] = {
    first + offset: (kind, Layout(f">{letter}"))
    for first, kind, letters in [
        (0xC4, bytes, "BHI"),
        (0xCA, float, "fd"),
        (0xCC, int, "BHIQbhiq"),
        (0xD9, str, "BHI"),
        (0xDC, list, "HI"),
        (0xDE, Pairs, "HI"),
    ]
    for offset, letter in enumerate(letters)
}
_with_length, _with_float = Layout(">BI").pack, Layout(">Bd").pack
_with_unsigned, _with_signed = Layout(">BQ").pack, Layout(">Bq").pack


def encode(value: Any) -> bytes:
    output = bytearray()
    _write(value, output)
    return bytes(output)


def decode(data: bytes | Raw, *, type: Any = Any) -> Any:
    return Decoder(type).decode(data)


class Decoder:
    def __init__(self, type: Any = Any) -> None:
        self._convert = converter(type)

    def decode(self, data: bytes | Raw) -> Any:
        return self._convert(data.data if isinstance(data, Raw) else _read(data, 0)[0])


def _write(value: Any, output: bytearray) -> None:
    kind = type(value)
    if kind is int:
        if 0 <= value < _SMALL_MAP:
            output.append(value)
        else:
            output += _with_signed(_SIGNED, value) if value < 0 else _with_unsigned(_UNSIGNED, value)
    elif kind is str:
        data = value.encode()
        output += _with_length(_TEXT, len(data))
        output += data
    elif kind in (tuple, list, frozenset, set):
        output += _with_length(_ARRAY, len(value))
        for item in value:
            _write(item, output)
    elif kind is dict:
        output += _with_length(_MAP, len(value))
        for key, item in value.items():
            _write(key, output)
            _write(item, output)
    elif value is None:
        output.append(_NONE)
    elif kind is bool:
        output.append(_TRUE if value else _FALSE)
    elif kind is float:
        output += _with_float(_FLOAT, value)
    elif kind in (bytes, bytearray):
        output += _with_length(_BYTES, len(value))
        output += value
    else:
        _write(simplified(value), output)


def _read(data: bytes, position: int) -> tuple[Any, int]:
    """The value that starts at `position`, and the position after it."""
    first = data[position]
    position += 1
    kind: type
    if first < _SMALL_MAP:
        return first, position
    if first < _SMALL_ARRAY:
        kind, number = Pairs, first - _SMALL_MAP
    elif first < _SMALL_TEXT:
        kind, number = list, first - _SMALL_ARRAY
    elif first < _NONE:
        kind, number = str, first - _SMALL_TEXT
    elif first >= _SMALL_NEGATIVE:
        return first - 0x100, position
    elif first in _CONSTANTS:
        return _CONSTANTS[first], position
    else:
        kind, layout = _HEADS[first]
        (number,) = layout.unpack_from(data, position)
        position += layout.size
    if kind is int or kind is float:
        return number, position
    if kind is str or kind is bytes:
        content = data[position : position + number]
        return content.decode() if kind is str else content, position + number
    items = kind()
    for _ in range(number):
        item, position = _read(data, position)
        if kind is Pairs:
            value, position = _read(data, position)
            item = item, value
        items.append(item)
    return items, position
