"""The domain that the reference states, such as "n is at least 1". A difference outside it is no news."""

from collections.abc import Iterator
from typing import Any

from collaudo.properties.evidence import constants_of, evidence_of, fits
from collaudo.properties.results import Words
from collaudo.properties.sources import Sources
from collaudo.search.cases import OMITTED, Call, Case, Container, from_value
from collaudo.search.catalog import Catalog
from collaudo.search.domains import Arguments, CallTrial, DomainDrawer, InputDomain, stated_domain
from collaudo.search.domains.places import COLLECTION_TYPES
from collaudo.search.errors import Ending
from collaudo.search.execution import Runner
from collaudo.search.shapes import Operation
from collaudo.values import freeze

_PLAIN = {"none", "bool", "int", "float", "str", "any", "dict", "tuple", "union", *COLLECTION_TYPES}
_DRAWN = 200


class StatedInputs:
    def __init__(self, operation: Operation, catalog: Catalog, runner: Runner) -> None:
        self._operation, self._runner = operation, runner
        self._guesses = tuple(
            max(one.guesses, key=lambda guess: guess.prior) for one in operation.parameters if one.guesses
        )
        pairs = zip(operation.parameters, self._guesses, strict=False)
        domain = InputDomain({one.name: guess.shape for one, guess in pairs if not one.optional})
        self._domain = InputDomain({})
        is_plain = all(shape.kind in _PLAIN for shape in domain.places.values())
        if is_plain and len(self._guesses) == len(operation.parameters):
            shown = [
                one for items in operation.examples if (one := self._arguments(items, domain)) is not None
            ]
            domain = InputDomain(
                domain.parameters, examples=tuple(shown), constants=constants_of(operation, catalog)
            )
            sources = Sources(runner.probes.program.source)
            self._domain = stated_domain(evidence_of(operation, domain, sources), self._trial)

    @property
    def words(self) -> tuple[Words, ...]:
        conditions = [Words(one.rule.words, one.fields) for one in self._domain.conditions]
        return (*conditions, *map(Words, self._domain.expressions))

    def allows(self, case: Case) -> bool:
        if not self._domain.conditions and not self._domain.expressions:
            return True
        arguments = self._arguments(case[-1].items, self._domain)
        return arguments is not None and self._domain.allows(arguments)

    def cases(self) -> Iterator[Case]:
        """Some inside the domain, which the search may seldom hit by itself."""
        drawer = DomainDrawer(self._domain)
        for _ in range(_DRAWN if self.words else 0):
            if (arguments := drawer.draw()) is not None:
                yield self._case(arguments)

    def _arguments(self, items: tuple[Any, ...], domain: InputDomain) -> Arguments | None:
        """None if they are not of the domain's types."""
        names = [one.name for one in self._operation.parameters]
        try:
            values = {
                name: _value(item)
                for name, item in zip(names, items, strict=True)
                if name in domain.parameters
            }
        except (TypeError, ValueError, KeyError):
            return None
        return values if all(fits(values[name], shape) for name, shape in domain.parameters.items()) else None

    def _case(self, arguments: Arguments) -> Case:
        items = (
            from_value(arguments[one.name]) if one.name in arguments else OMITTED
            for one in self._operation.parameters
        )
        return (Call(self._operation, tuple(items), self._guesses),)

    def _trial(self, arguments: Arguments) -> CallTrial:
        run = self._runner.run(self._case(arguments))
        shown = run.arguments[0] if run.result is None and run.arguments else run.result
        return CallTrial(run.ending is Ending.RETURNED, freeze(shown, max_parts=200, read_iterators=False))


def _value(item: Any) -> Any:
    if type(item) is not Container:
        return item
    maker: Any = {**COLLECTION_TYPES, "tuple": tuple, "dict": dict}[item.kind]
    return maker(map(_value, item.items))
