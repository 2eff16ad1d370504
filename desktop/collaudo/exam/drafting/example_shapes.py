"""Completes the shape that a task's examples show for an argument, and writes it for the teacher."""

from collections.abc import Collection

import msgspec

from collaudo.search.shapes import ANY, Shape, union

_PLAIN = {
    "none",
    "bool",
    "int",
    "float",
    "str",
    "any",
    "list",
    "sequence",
    "set",
    "frozenset",
    "dict",
    "tuple",
}


def merged_shape(shown: Shape, known: Shape, is_declared: bool) -> Shape:
    """The shape that the examples show, completed from the annotation or from the code."""
    if shown.kind == "any" or (shown.kind == "none" and known.members):
        return known if known.members else ANY
    if shown.kind == "union":
        return union(
            *(one if one.kind == "none" else merged_shape(one, known, is_declared) for one in shown.items)
        )
    for one in known.members:
        if shown.items and one.kind == shown.kind and len(one.items) == len(shown.items):
            items = (merged_shape(a, b, is_declared) for a, b in zip(shown.items, one.items, strict=True))
            return msgspec.structs.replace(shown, items=tuple(items))
        if (is_declared and (shown.kind, one.kind) == ("int", "float")) or one.kind == "file":
            return one
        if one.kind not in _PLAIN and one.kind != "standin" and (is_declared or shown.kind == "seen"):
            return one if shown.kind != "seen" else union(shown, one)
    return shown


def with_any_length(shape: Shape, parameters: Collection[Shape]) -> Shape:
    """The examples' pairs are no records if a list is passed in their place, or other tuples beside them."""
    sequences = [one for one in shape.members if one.kind == "list"]
    sequences += [one for other in parameters for one in other.members if one.kind == "sequence"]

    def widened(member: Shape) -> Shape:
        if member.kind == "tuple" and any(set(member.items) == set(one.items) for one in sequences):
            return Shape("sequence", member.items[:1])
        return member

    members = [widened(member) for member in shape.members]
    return shape if members == list(shape.members) else union(*members)


def type_text(shape: Shape) -> str:
    if shape.kind == "union":
        return " | ".join(dict.fromkeys(map(type_text, shape.items)))
    if shape.kind == "sequence":
        return f"tuple[{type_text(shape.items[0])}, ...]"
    if shape.kind == "row":
        return f"[{', '.join(map(type_text, shape.items))}]"
    if shape.kind == "record":
        fields = (f"{key!r}: {type_text(item)}" for key, item in zip(shape.keys, shape.items, strict=True))
        return "{" + ", ".join(fields) + "}"
    if shape.kind in _PLAIN and shape.items:
        return f"{shape.kind}[{', '.join(map(type_text, shape.items))}]"
    words = {"any": "int", "none": "None", "seen": "as in the examples"}
    return shape.name.path if shape.name else words.get(shape.kind, shape.kind)
