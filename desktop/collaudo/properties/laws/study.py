"""Learns by experiment what a function takes and gives."""

import builtins
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from collaudo.base.language import phrase
from collaudo.generate.shapes import FLOAT, INT, STR, Operation, Shape
from collaudo.properties.laws import calls, sampling
from collaudo.properties.laws.bench import EXHAUSTION, Bench, Unfit, listing
from collaudo.properties.laws.decoders import are_alike, decoders_in
from collaudo.properties.laws.functions import Function, Row
from collaudo.properties.laws.limits import (
    Ladders,
    keep_ordinary,
    keep_within,
    ladders,
    minds_the_sign,
    other_alphabets,
    periods,
)
from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.runners import define_runner, limits_of
from collaudo.properties.laws.scope import Scope, snake
from collaudo.properties.laws.sources import Sources
from collaudo.properties.laws.strategies import NoStrategy, Strategies, kinds_in, likeliest
from collaudo.properties.laws.widening import Attempt, Widener, narrowest
from collaudo.properties.live import same
from collaudo.properties.recording import spread

NO_INPUT = phrase("no input was found that it accepts")
NO_STRATEGY = phrase("Hypothesis cannot make its arguments")
HAS_EFFECT = phrase("it uses files, programs, the keyboard or the clock, so random input is not safe")

_DRAWN_ROWS = 150
_LEAST_SAMPLES = 2
_MOST_TEXTS = 25
_NUMBERS = Shape("list", (INT,))
_PLAIN_SHAPES = (STR, Shape("bytes"), INT, _NUMBERS, Shape("list", (STR,)), FLOAT)
_WHOLE = ("int", "any")
_LOOSE = {"dict", "set", "any"}
_SLIPS = (IndexError, NameError, *EXHAUSTION)
_NOT_SUSPECT = (TypeError, AttributeError, OverflowError, UnicodeError, *EXHAUSTION)


class Study:
    def __init__(self, bench: Bench, left_out: frozenset[str]) -> None:
        """What was `left_out` before is not called again."""
        self.left_out = left_out
        self.bench = bench
        self.catalog = bench.catalog
        self.scope = Scope(self.catalog.module)
        self.sources = Sources(bench.probes.program.source)
        self.strategies = Strategies(self.catalog, self.scope)
        self.widener = Widener(bench, self.scope, self.strategies)
        self.decoders = decoders_in(self.catalog.operations)
        self.functions: dict[str, Function] = {}

    def is_decoder(self, operation: Operation) -> bool:
        """Random input says little about one: its domain is what its encoder gives."""
        return any(
            decoder is operation and promise is Promise.FIRM for decoder, promise in self.decoders.values()
        )

    def compiled(self, variables: Iterable[str], expression: str) -> Callable[..., Any]:
        return listing(eval(f"lambda {', '.join(variables)}: {expression}", self.scope.namespace))

    def function(self, operation: Operation) -> Function:
        """Raises Unfit."""
        bench, code = self.bench, self.sources.reached_from(operation.name)
        if self.sources.has_effect(code):
            raise Unfit(HAS_EFFECT)
        bench.begin()
        explored = bench.explore(operation)
        parameters = calls.required(operation)
        variables: list[str] = []
        for parameter in parameters:
            name = (
                snake(operation.owner.last)
                if operation.owner and parameter.name == "self"
                else parameter.name
            )
            variables.append(self.scope.variable(name, variables))
        call = self.compiled(variables, calls.call(operation, variables, self.scope))
        shapes, steps = self._shapes(operation, variables, call, code)
        inputs = list(bench.values(explored, parameters))
        try:
            return self._studied(operation, variables, call, shapes, steps, inputs)
        except Unfit as unfit:
            if str(unfit) != NO_INPUT or len(parameters) > 1 or not wording_of(operation).is_idempotent:
                raise
        # It wants text of some format, which the search can find but Hypothesis cannot.
        inputs += bench.values(bench.explore(operation, 2000), parameters)
        texts = sorted({text for (text,) in inputs if type(text) is str and not bench.call(call, [text])[1]})
        if not texts:
            raise Unfit(NO_INPUT)
        listed = Shape("choice", hints=tuple(spread(sorted(texts, key=len), _MOST_TEXTS)))
        function = self._studied(operation, variables, call, [listed], [{}], [])
        function.by_example = True
        return function

    def _studied(
        self,
        operation: Operation,
        variables: list[str],
        call: Callable[..., Any],
        shapes: list[Shape],
        steps: list[Ladders],
        inputs: list[list[Any]],
    ) -> Function:
        bench, wording, code = self.bench, wording_of(operation), self.sources.reached_from(operation.name)
        parameters, main = calls.required(operation), calls.main_position(operation)
        takes_any_text = operation.name in self.decoders or wording.is_idempotent
        promising = wording.sorts or (takes_any_text and shapes[main].kind in ("str", "bytes"))
        suspects: list[tuple[dict[str, str], Row]] = []

        def crashed(sources: list[str], error: BaseException, row: Row) -> None:
            if not isinstance(error, _NOT_SUSPECT) and not bench.is_deliberate(error):
                suspects.append((dict(zip(variables, sources, strict=True)), row))

        def is_bug(error: BaseException) -> bool:
            return bool(promising) and isinstance(error, _SLIPS) and not bench.is_deliberate(error)

        bounds = self.widener.widen(call, shapes, steps, is_bug, crashed)
        sources = self.widener.sources(shapes, bounds)
        given, annotated = (
            dict(zip(variables, sources, strict=True)),
            all(one.annotated for one in parameters),
        )
        function = Function(
            operation.name, wording, code, calls.callee(operation, self.scope), given, bounds, annotated, main
        )
        errors = self._sample(function, call, inputs)
        for error, row in errors:
            crashed(sources, error, row)
        function.suspect = next(iter(suspects), None)
        # A slip on a few inputs is left for the laws to report. On most, it shows a wrong domain.
        rare = sum(is_bug(error) for error, _ in errors) < len(function.rows) / 2
        outside = [
            error for error, _ in errors if isinstance(error, Exception) and not (rare and is_bug(error))
        ]
        function.refusals = self._spelt(type(error) for error in outside if bench.is_deliberate(error))
        function.crashes = self._spelt(type(error) for error in outside if not bench.is_deliberate(error))
        known = vars(builtins) | vars(self.catalog.module)
        named = (known.get(name) for name in re.findall(r"\b[A-Z]\w+", wording.prose))
        function.documented = self._spelt(
            one for one in named if isinstance(one, type) and issubclass(one, Exception)
        )
        function.limits = None if operation.name in self.decoders else limits_of(function)
        function.runner = define_runner(function, operation, self.scope)
        self.functions[function.name] = function
        return function

    def _sample(
        self, function: Function, call: Callable[..., Any], explored: Iterable[list[Any]]
    ) -> list[tuple[BaseException, Row]]:
        sources = list(function.given.values())
        pools, drawn = list(map(self.scope.pool, sources)), self.widener.rows(sources, _DRAWN_ROWS)
        rows = sampling.distinct([*drawn[:30], *sampling.admitted(pools, explored), *drawn[30:]])
        errors = sampling.sample(
            function, call, rows, sampling.stretched(pools, drawn, function.main), self.bench
        )
        if self.bench.had_effect:
            raise Unfit(HAS_EFFECT)
        if len(function.samples) < max(_LEAST_SAMPLES, len(function.rows) / 10):
            raise Unfit(NO_INPUT)
        return errors

    def _spelt(self, errors: Iterable[type]) -> list[str]:
        classes = set(errors)
        widest = [cls for cls in classes if classes.isdisjoint(cls.__mro__[1:])]
        return sorted(set(map(self.scope.refer_to_error, widest)))

    def _shapes(
        self, operation: Operation, variables: list[str], call: Callable[..., Any], code: str
    ) -> tuple[list[Shape], list[Ladders]]:
        """The likeliest shapes that work. An encoder takes what its decoder gives."""
        parameters, main = calls.required(operation), calls.main_position(operation)
        decoder = self.decoders[operation.name][0] if operation.name in self.decoders else None
        options = [likeliest(parameter) for parameter in parameters]
        if not all(options):
            raise Unfit(NO_STRATEGY)
        if not parameters[main].annotated:
            options[main] = [_NUMBERS] * bool(wording_of(operation).sorts) + options[main]
            if decoder:
                mixed = [one for one in options[main] if "union" in kinds_in(one)]
                options[main] = [one for one in options[main] if one not in mixed] + [*_PLAIN_SHAPES]
        wordings = [wording_of(one) for one in (operation, decoder) if one]
        back = decoder and calls.undoing(operation, decoder, variables, "result", self.scope)
        decode = self.compiled([*variables, "result"], back) if back else None
        keyed = decoder and not calls.encodes_all(operation, decoder)
        keys = [at for at in range(len(parameters)) if keyed and at != main]
        tried = []
        for shape in options[main]:
            shapes = [shape if at == main else others[0] for at, others in enumerate(options)]
            steps = [
                ladders(one, parameter.name, wordings, code if decoder and at not in keys else "")
                for at, (one, parameter) in enumerate(zip(shapes, parameters, strict=True))
            ]
            if decoder:
                self._fit_encoding(operation, shapes, steps, keys)
            if decode and len(shapes) == 1 and shape.kind in _WHOLE and steps[0]["high"][-1] is None:
                self._keep_to_one_turn(steps[0], call, decode, code)
            with suppress(NoStrategy):
                attempt = self._start(call, shapes, steps, main)
                if self._comes_back(attempt, decode, operation, shape) if decode else attempt.share >= 0.3:
                    return shapes, steps
                tried.append((attempt.share, shapes, steps))
        if self.bench.had_effect or not tried:
            raise Unfit(HAS_EFFECT if self.bench.had_effect else NO_STRATEGY)
        return max(tried, key=lambda one: one[0])[1:]

    def _fit_encoding(
        self, encoder: Operation, shapes: list[Shape], steps: list[Ladders], keys: list[int]
    ) -> None:
        """Cuts the ladders down to the keys and the signs that make sense."""
        pair = encoder, self.decoders[encoder.name][0]
        code = "\n".join(self.sources.reached_from(one.name) for one in pair)
        signed = minds_the_sign(list(map(wording_of, pair)), code)
        for at, (shape, ladder) in enumerate(zip(shapes, steps, strict=True)):
            if at in keys:
                keep_ordinary(ladder, steps[calls.main_position(encoder)])
            elif shape.kind in _WHOLE and not signed and None in ladder["low"]:
                ladder["low"].remove(None)

    def _keep_to_one_turn(
        self, ladder: Ladders, encode: Callable[..., Any], decode: Callable[..., Any], code: str
    ) -> None:
        """An encoding that wraps around is meant for the numbers before it does."""
        for period in periods(code):
            if self.bench.call(lambda n: (encode(n), encode(n + 1)) == (encode(0), encode(1)), [period])[0]:
                signed = self.bench.call(lambda n: decode(n, encode(n)) == n, [-1])[0]
                low = -period // 2 if signed else 0
                keep_within(ladder, low, low + period - 1)
                break

    def _start(
        self, call: Callable[..., Any], shapes: Sequence[Shape], steps: list[Ladders], main: int
    ) -> Attempt:
        """Changes the main argument's first alphabet if the function does much better with another."""
        attempt = self.widener.attempt(call, shapes, narrowest(steps))
        if attempt.share < 0.5 and "alphabet" in steps[main]:
            for alphabet in other_alphabets(shapes[main]):
                changed = [*steps[:main], steps[main] | {"alphabet": [alphabet]}, *steps[main + 1 :]]
                other = self.widener.attempt(call, shapes, narrowest(changed))
                if other.share > attempt.share + 0.2:
                    attempt, steps[main] = other, changed[main]
        return attempt

    def _comes_back(
        self, attempt: Attempt, decode: Callable[..., Any], encoder: Operation, shape: Shape
    ) -> bool:
        decoder, pairs = self.decoders[encoder.name][0], []
        for row, result in attempt.returned[:8]:
            back, error = self.bench.call(decode, [*(specimen.fresh() for specimen in row), result])
            pairs += (
                [] if error else [(calls.encoded_part(encoder, decoder, [one.value for one in row]), back)]
            )
        # A guess such as tuples inside dicts may ask more of a format than it was meant to keep.
        daring = (
            not calls.required(encoder)[calls.main_position(encoder)].annotated and kinds_in(shape) & _LOOSE
        )
        if daring and not all(same(given, back) for given, back in pairs):
            return False
        return bool(pairs) and are_alike([given for given, _ in pairs], [back for _, back in pairs])
