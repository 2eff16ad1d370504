"""Which function of a module is meant to undo which, and how the two are called."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.scope import Scope, main_position, required
from collaudo.search.shapes import Operation

_INVERSES = {
    "encode": ("decode",), "pack": ("unpack",), "serialize": ("deserialize", "unserialize"),
    "serialise": ("deserialise",), "compress": ("decompress", "uncompress"), "encrypt": ("decrypt",),
    "escape": ("unescape",), "quote": ("unquote",), "dumps": ("loads",), "marshal": ("unmarshal",),
    "encipher": ("decipher",), "hexlify": ("unhexlify",), "obfuscate": ("deobfuscate",),
    "koduj": ("dekoduj",), "zakoduj": ("odkoduj",), "codifica": ("decodifica",),
}  # fmt: skip
_UNDOES = re.compile(r"(?i)(?:inverse of|undoes) (?:the function )?(?::func:)?\W*(\w+)")


@dataclass
class Pair:
    encoder: Operation
    decoder: Operation
    promise: Promise = Promise.NONE

    @property
    def encodes_all(self) -> bool:
        """Whether all the arguments are data, as in `unpack(pack(a, b))`, and not data and a key."""
        one_code = len(required(self.decoder)) == 1
        return one_code and len(required(self.encoder)) > 1 and not self.encoder.has_receiver

    @property
    def keys(self) -> list[int]:
        """The positions of the encoder's arguments that the decoder is given too."""
        main = main_position(self.encoder)
        return [] if self.encodes_all else [at for at in range(len(required(self.encoder))) if at != main]

    def data(self, arguments: Sequence[Any]) -> Any:
        """What should come back, of the encoder's arguments."""
        return tuple(arguments) if self.encodes_all else arguments[main_position(self.encoder)]

    def decoding(self, variables: Sequence[str], scope: Scope) -> str | None:
        """The call that decodes `result`, with the keys among the encoder's variables, if they fit."""
        decoder, keys = self.decoder, [variables[at] for at in self.keys]
        wanted = [one.name for one in required(decoder)]
        if len(wanted) > 1 and not keys and not decoder.has_receiver:
            return scope.call(decoder, ["*result"])
        if len(wanted) != len(keys) + 1:
            return None
        del wanted[main_position(decoder)]
        named = {required(self.encoder)[at].name: variables[at] for at in self.keys}
        arguments = [named[name] for name in wanted] if named.keys() == set(wanted) else keys
        arguments.insert(main_position(decoder), "result")
        return scope.call(decoder, arguments)


def pairs_in(operations: dict[str, Operation]) -> dict[str, Pair]:
    """For each encoder's name, the function whose name or docstring promises to undo it."""
    found: dict[str, Pair] = {}
    for full_name, encoder in operations.items():
        owner, dot, name = full_name.rpartition(".")
        for decoder_name, promise in _names_that_undo(name):
            decoder = operations.get(owner + dot + decoder_name) or operations.get(decoder_name)
            if decoder and decoder is not encoder:
                found.setdefault(full_name, Pair(encoder, decoder, promise))
    named = {pair.decoder.name for pair in found.values() if pair.promise is Promise.FIRM}
    for decoder in operations.values():
        owner, dot, _ = decoder.name.rpartition(".")
        for undone in _UNDOES.findall(decoder.documented):
            name = owner + dot + undone
            is_other = name in operations and name not in named and name != decoder.name
            if is_other and wording_of(decoder).states("inverse of|undoes"):
                found.setdefault(name, Pair(operations[name], decoder, Promise.LIKELY))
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
