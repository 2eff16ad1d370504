"""Drawing and shrinking generated cases. The seed is fixed, so that every student meets the same ones."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import cycle, islice
from typing import Any

from hypothesis import Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from collaudo.exam.outline import Expression, Generated, Mistake
from collaudo.exam.predicates import CheckKind, Wanted
from collaudo.exam.teacher.arguments import tuple_of, written
from collaudo.exam.teacher.cases import Cases
from collaudo.exam.teacher.messages import Case, Place
from collaudo.exam.teacher.scope import SetScope
from collaudo.exam.teacher.strategies import from_annotations
from collaudo.values import Unwritable

_MOST_SHRINKS = 300
_NAMES: dict[str, Any] = {name: getattr(st, name) for name in st.__all__} | {"st": st, "strategies": st}


class GeneratedCases:
    """Those of one line of the set."""

    def __init__(self, scope: SetScope, cases: Cases, place: Place, line: Generated) -> None:
        self._scope, self._cases, self._place, self._line = scope, cases, place, line
        name = cases.spec.name
        self._predicate = Wanted(CheckKind.REFERENCE, scope.evaluate(line.reference, name))
        own = {key: value for key, value in _NAMES.items() if key not in scope.extra}
        self._strategies = [scope.evaluate(source, name, **own) for source in line.strategies]
        if not line.strategies:
            self._strategies = from_annotations(scope.stub.get(name) or scope.solution.get(name))
        if not all(isinstance(strategy, st.SearchStrategy) for strategy in self._strategies):
            raise Mistake("This is no strategy. Write one such as integers(1, 9), and & between two.")

    def drawn(self) -> Iterator[Case]:
        """As many as the line asks for. Where there are fewer different ones, they repeat."""
        drawn: list[list[str]] = []
        self._run([Phase.generate], drawn.append)
        return map(self._case, islice(cycle(drawn), self._line.count))

    def shrink(self, failed: str, fails: Callable[[Case], bool]) -> None:
        """Meets the drawn cases again until the one that `failed`, and then asks about simpler ones."""
        verdicts: dict[str, bool] = {}

        def test(sources: list[str]) -> None:
            source = tuple_of(sources)
            if not verdicts and source == failed:
                verdicts[source] = True
            elif source not in verdicts and 0 < len(verdicts) < _MOST_SHRINKS:
                verdicts[source] = False
                with suppress(Mistake):
                    verdicts[source] = fails(self._case(sources))
            if verdicts.get(source):
                raise AssertionError

        with suppress(Exception):
            self._run([Phase.generate, Phase.shrink], test)

    def _case(self, sources: list[str]) -> Case:
        arguments = [Expression(source, "") for source in sources]
        case = self._cases.of(self._place, self._line.line, arguments, [self._predicate])
        return replace(case, is_generated=True)

    def _run(self, phases: list[Phase], test: Callable[[list[str]], None]) -> None:
        @seed(0)
        @settings(
            max_examples=self._line.count,
            phases=phases,
            report_multiple_bugs=False,
            verbosity=Verbosity.quiet,
        )
        @given(st.tuples(*self._strategies))
        def run(arguments: tuple[Any, ...]) -> None:
            test([written(self._scope, argument) for argument in arguments])

        try:
            run()
        except Unwritable as error:
            raise Mistake(
                "A generated argument must be plain data or a type of stub.py, not {value}.", value=error
            ) from None
