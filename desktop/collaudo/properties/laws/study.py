"""All that is known of the module under study, and the means to experiment on it."""

from collections.abc import Callable, Iterable
from typing import Any

from collaudo.base.language import phrase
from collaudo.properties.laws.caller import Caller, Unfit, listing
from collaudo.properties.laws.pairs import pairs_in
from collaudo.properties.laws.promises import Promise
from collaudo.properties.laws.scope import Scope
from collaudo.properties.laws.sources import Sources
from collaudo.properties.laws.strategies import Strategies

NO_INPUT = phrase("no input was found that it accepts")
HAS_EFFECT = phrase("it uses files, programs, the keyboard or the clock, so random input is not safe")


class Study:
    def __init__(self, caller: Caller, left_out: frozenset[str]) -> None:
        """What was `left_out` before is not called again."""
        self.left_out = left_out
        self.caller = caller
        self.catalog = caller.catalog
        self.scope = Scope(self.catalog.module)
        self.sources = Sources(caller.probes.program.source)
        self.strategies = Strategies(self.catalog, self.scope)
        self.pairs = pairs_in(self.catalog.operations)
        """By the name of the encoder."""
        self.decoders = {pair.decoder.name for pair in self.pairs.values() if pair.promise is Promise.FIRM}
        """Random input says little about these: their domain is what their encoders give."""

    def begin(self, name: str) -> None:
        """Turns to a function or a class, if it is safe to call."""
        if self.sources.has_effect(name):
            raise Unfit(HAS_EFFECT)
        self.caller.begin()

    def compiled(self, variables: Iterable[str], expression: str) -> Callable[..., Any]:
        return listing(eval(f"lambda {', '.join(variables)}: {expression}", self.scope.namespace))
