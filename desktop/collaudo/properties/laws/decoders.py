"""Which function of a module is meant to undo which."""

import re
from collections.abc import Iterator
from typing import Any

from collaudo.generate.shapes import Operation
from collaudo.properties.laws.functions import common_kind
from collaudo.properties.laws.promises import Promise, wording_of

Decoder = tuple[Operation, Promise]

_INVERSES = {
    "encode": ("decode",), "pack": ("unpack",), "serialize": ("deserialize", "unserialize"),
    "serialise": ("deserialise",), "compress": ("decompress", "uncompress"), "encrypt": ("decrypt",),
    "escape": ("unescape",), "quote": ("unquote",), "dumps": ("loads",), "marshal": ("unmarshal",),
    "encipher": ("decipher",), "hexlify": ("unhexlify",), "obfuscate": ("deobfuscate",),
    "koduj": ("dekoduj",), "zakoduj": ("odkoduj",), "codifica": ("decodifica",),
}  # fmt: skip


def decoders_in(operations: dict[str, Operation]) -> dict[str, Decoder]:
    """For each encoder's name, the function whose name or docstring promises to undo it."""
    found: dict[str, Decoder] = {}
    for full_name, encoder in operations.items():
        owner, dot, name = full_name.rpartition(".")
        for decoder_name, promise in _names_that_undo(name):
            decoder = operations.get(owner + dot + decoder_name) or operations.get(decoder_name)
            if decoder and decoder is not encoder:
                found.setdefault(full_name, (decoder, promise))
    named = {decoder.name for decoder, promise in found.values() if promise is Promise.FIRM}
    for decoder in operations.values():
        owner, dot, name = decoder.name.rpartition(".")
        for undone in re.findall(
            r"(?i)(?:inverse of|undoes) (?:the function )?(?::func:)?\W*(\w+)", decoder.documented
        ):
            encoder_name = owner + dot + undone
            if encoder_name in operations.keys() - named - {decoder.name} and wording_of(decoder).states(
                "inverse of|undoes"
            ):
                found.setdefault(encoder_name, (decoder, Promise.LIKELY))
    return found


def _names_that_undo(name: str) -> Iterator[tuple[str, Promise]]:
    for encoder, decoders in _INVERSES.items():
        for decoder in decoders:
            for spell in str.lower, str.capitalize:
                if spell(encoder) in name and decoder not in name.lower():
                    yield name.replace(spell(encoder), spell(decoder)), Promise.FIRM
    yield re.sub(r"(^|_)to(?=_|[A-Z])", r"\1from", name), Promise.FIRM
    if match := re.fullmatch(r"(\w+?)(_to_|2)([a-z]\w*)", name):
        yield f"{match[3]}{match[2]}{match[1]}", Promise.LIKELY


def are_alike(given: list[Any], back: list[Any]) -> bool:
    """Whether they are of one type, down to their elements and fields. A tuple passes for a list."""

    def kind(values: list[Any]) -> str:
        own = common_kind(list(one) if isinstance(one, tuple | list) else one for one in values)
        fields = [getattr(one, "__dict__", {}) for one in values]
        return own + "".join(common_kind(one.get(name) for one in fields) for name in sorted(fields[0]))

    return kind(given) == kind(back)
