"""All that is known of the module under study, and the means to experiment on it."""

from collaudo.base.language import phrase
from collaudo.properties.laws.caller import Caller, Unfit
from collaudo.properties.laws.scope import Scope
from collaudo.properties.results import LawAnswer
from collaudo.properties.sources import Sources
from collaudo.search.shapes import Operation

NO_INPUT = phrase("no input was found that it accepts")
HAS_EFFECT = phrase("it uses files, programs, the keyboard or the clock, so random input is not safe")

_NEIGHBOURS = 6


class Study:
    def __init__(self, caller: Caller, left_out: frozenset[str], answers: dict[str, LawAnswer]) -> None:
        """What was `left_out` before is not called again."""
        self.left_out = set(left_out)
        self.caller = caller
        self.answers = answers
        self.catalog = caller.catalog
        self.scope = Scope(self.catalog.module)
        self.sources = Sources(caller.probes.program.source)
        self.operations = list(filter(self._is_public, self.catalog.operations.values()))
        self.test_names: set[str] = set()

    def begin(self, name: str) -> None:
        """Turns to a function or a class, if it is safe to call."""
        if self.sources.has_effect(name):
            raise Unfit(HAS_EFFECT)
        self.caller.begin()

    def neighbours(self, name: str) -> list[Operation]:
        """The functions near this one that are safe to call, for laws about two of them."""
        operation = self.catalog.operations[name]
        functions = [one for one in self.operations if not one.constructs and not one.has_receiver]
        functions += [operation] if operation not in functions else []
        functions.sort(key=self.operations.index)
        at = functions.index(operation)
        near = functions[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]
        return [one for one in near if one is not operation and self.is_safe(one)]

    def is_safe(self, operation: Operation) -> bool:
        return operation.name not in self.left_out and not self.sources.has_effect(operation.name)

    def unique_name(self, wanted: str) -> str:
        name, number = wanted, 1
        while name in self.test_names:
            number += 1
            name = f"{wanted}_{number}"
        self.test_names.add(name)
        return name

    def _is_public(self, operation: Operation) -> bool:
        exported = getattr(self.catalog.module, "__all__", None)
        parts, home = operation.name.split("."), operation.owner or operation.callee
        is_hidden = any(part.startswith("_") for part in parts) or parts == ["main"] or len(parts) > 2
        if is_hidden or operation.template or (home and home.module):
            return False
        return not exported or parts[0] in exported
