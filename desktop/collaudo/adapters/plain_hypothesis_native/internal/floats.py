"""The bits of IEEE 754 floats that are 16, 32 or 64 bits wide, and the steps between such floats."""

import math
import struct

_FORMATS = {16: ">e", 32: ">f", 64: ">d"}
_LEAST_EXPONENTS = {16: -14, 32: -126, 64: -1022}


def float_to_int(value: float, width: int = 64) -> int:
    return int.from_bytes(struct.pack(_FORMATS[width], value))


def int_to_float(value: int, width: int = 64) -> float:
    number: float = struct.unpack(_FORMATS[width], value.to_bytes(width // 8))[0]
    return number


def float_of(x: float, width: int) -> float:
    """Rounded to that width."""
    return int_to_float(float_to_int(float(x), width), width)


def is_negative(x: float) -> bool:
    return math.copysign(1, x) < 0


def _rank(value: float, width: int) -> int:
    """Its place among all floats in order, where 0.0 has 0 and -0.0 has -1."""
    distance = float_to_int(abs(value), width)
    return -distance - 1 if is_negative(value) else distance


def count_between_floats(x: float, y: float, width: int = 64) -> int:
    return _rank(y, width) - _rank(x, width) + 1


def next_up(value: float, width: int = 64) -> float:
    if math.isnan(value) or value == math.inf:
        return value
    rank = _rank(value, width) + 1
    return int_to_float(rank, width) if rank >= 0 else -int_to_float(-rank - 1, width)


def next_down(value: float, width: int = 64) -> float:
    return -next_up(-value, width)


def width_smallest_normals(width: int) -> float:
    return math.ldexp(1, _LEAST_EXPONENTS[width])


def next_up_normal(value: float, width: int, *, allow_subnormal: bool) -> float:
    above, smallest = next_up(value, width), width_smallest_normals(width)
    if allow_subnormal or not 0 < abs(above) < smallest:
        return above
    return smallest if above > 0 else -0.0


def next_down_normal(value: float, width: int, *, allow_subnormal: bool) -> float:
    return -next_up_normal(-value, width, allow_subnormal=allow_subnormal)
