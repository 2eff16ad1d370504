"""Drafts the cases of one function."""

from collections.abc import Hashable, Iterator, Sequence, Sized
from typing import Any

from collaudo.base.language import tr
from collaudo.exam.drafting.boundaries import Boundary, boundary_inputs, smallest_inputs
from collaudo.exam.drafting.choosing import Boundaries, Candidate, Chooser
from collaudo.exam.drafting.classes import observing_lines
from collaudo.exam.drafting.closures import RESULT
from collaudo.exam.drafting.inputs import Inputs
from collaudo.exam.drafting.messages import DraftedCase, DraftedTask, DraftRequest
from collaudo.exam.drafting.model import EXAMPLE_STEPS, NOTHING, STEPS
from collaudo.exam.drafting.scripts import attributes_in, reference_to, script_case
from collaudo.exam.drafting.sources import argument_text, imports_of, preamble_of, setup_of
from collaudo.search.domains import Arguments, DomainDrawer, has_tie
from collaudo.search.shapes import Name, Operation
from collaudo.values import Kind, Value, equal, freeze, imports, same_elements, show, to_source

WANTED_CASES = 60
_TOLERANCE = 1e-9
_ORDERED = Kind.LIST, Kind.TUPLE, Kind.ITERATOR
_BASES = 6
_CASES_ON_EDGES = 55
_SMALLEST_CASES = 15
_CASES_ON_ARGUMENTS = 10


class FunctionDrafter:
    def __init__(self, inputs: Inputs, operation: Operation, request: DraftRequest) -> None:
        self._inputs, self._model, self._operation, self._request = inputs, inputs.model, operation, request
        self._domain = inputs.domain(operation)
        self._order_is_free = inputs.order_is_free(operation)
        self._drawer = DomainDrawer(self._domain, seed=1)
        self._imports: set[tuple[str, str]] = set()
        self._reason = tr("no input meets its conditions")

    def draft(self) -> DraftedTask:
        name = self._operation.name
        examples = [self._candidate(one, is_example=True) for one in self._inputs.shown(self._operation)]
        chooser = Chooser(
            self._model,
            lambda: self._candidate(self._drawer.draw()),
            lambda one: self._candidate(self._drawer.vary(one.content)),
            self._is_fair,
        )
        chosen = chooser.choose(
            list(filter(None, examples)), self._request.mutants, WANTED_CASES, self._boundaries()
        )
        allowed = [self._inputs.allowed(self._operation)] if self._domain.parameters else []
        if not any(map(self._shows_work, chosen)):
            if any(not one.seen.raised for one in chosen):
                self._reason = tr(
                    "it returns nothing, prints nothing and changes nothing that a caller can see"
                )
            return DraftedTask(name, inputs=allowed, reason=self._reason)
        if self._inputs.calls.is_async(self._operation) or any(
            setup_of(one.content) or self._observers(one) for one in chosen
        ):
            scripts = [self._script(one) for one in chosen]
            cases = [
                script_case(name, lines, self._request.language, one.is_example)
                for lines, one in zip(scripts, chosen, strict=True)
            ]
            return DraftedTask(name, cases, allowed, True, attributes_in(scripts))
        # What one call leaves in the module, the next one meets. Only the reference can follow that.
        keeps_state = any(one.seen.changed_module for one in chosen)
        cases = [
            DraftedCase(one.text, expected, one.is_example)
            for one in (3 * chosen if keeps_state and len(chosen) == 1 else chosen)
            for expected in ([self._reference()] if keeps_state else self._expectations(one))
        ]
        if self._inputs.checks_arguments(self._operation) and not keeps_state:
            cases += self._cases_on_arguments(chosen)
        self._imports.update(imports_of([one.content for one in chosen]))
        return DraftedTask(name, cases, allowed, imports=sorted(self._imports))

    def _boundaries(self) -> list[Boundaries]:
        """The edges are reached from the examples, and from a few drawn inputs."""
        drawn = filter(None, (self._drawer.draw() for _ in range(_BASES)))
        bases = [*self._domain.examples[: _BASES // 2], *drawn][:_BASES]
        smallest = (one for base in bases[:1] for one in smallest_inputs(self._domain, base))
        return [
            Boundaries(self._tried(boundary_inputs(self._domain, bases)), _CASES_ON_EDGES),
            Boundaries(self._tried(smallest), _SMALLEST_CASES),
        ]

    def _tried(self, inputs: Iterator[Boundary]) -> Iterator[tuple[Hashable, Candidate | None]]:
        tried: dict[str, Candidate | None] = {}
        for edge, arguments in inputs:
            if (key := repr(arguments)) not in tried:
                tried[key] = self._candidate(arguments)
            yield edge, tried[key]

    def _cases_on_arguments(self, chosen: list[Candidate]) -> list[DraftedCase]:
        """Some of the inputs once more. The largest of each behaviour comes first."""
        usable = [one for one in chosen if not (one.seen.raised or one.is_unordered)]
        usable.sort(key=lambda one: one.size)
        largest = {one.behaviour: one for one in usable}
        picked = list(dict.fromkeys([*largest.values(), *reversed(usable)]))[:_CASES_ON_ARGUMENTS]
        expected = reference_to(self._operation.name, self._request.language, with_effects=True)
        return [DraftedCase(one.text, expected) for one in picked]

    def _candidate(self, arguments: Arguments | None, is_example: bool = False) -> Candidate | None:
        if arguments is None:
            return None
        action = self._inputs.calls.action(self._operation, arguments)
        seen = self._model.observe(action, EXAMPLE_STEPS if is_example else STEPS)
        is_shown = is_example and seen.raised not in ("refused", "OutOfSteps", "Overdue", "RecursionError")
        if not (is_shown or self._inputs.calls.is_meant(self._operation, seen)):
            if seen.failure:
                self._reason = tr("no input was found that it accepts ({detail})", detail=seen.failure)
            return None
        self._reason = tr("its results are too large, or are not plain data")
        text = " & ".join(map(argument_text, self._inputs.calls.passed(self._operation, arguments))) or "()"
        is_unordered = self._order_is_free and seen.result.kind in _ORDERED
        return Candidate(
            arguments, text, action, seen, set(self._traits(arguments)), is_example, is_unordered
        )

    def _is_fair(self, candidate: Candidate) -> bool:
        """False if the task leaves the result open, so that a right answer may give another."""
        if not candidate.is_example and has_tie(
            self._domain, candidate.content, lambda one: self._inputs.calls.trial(self._operation, one)
        ):
            return False
        ours = candidate.seen
        for theirs in self._model.by_other_chances(candidate.action):
            if (theirs.raised, theirs.printed) == (ours.raised, ours.printed):
                pairs = (theirs.result, ours.result), (theirs.arguments, ours.arguments)
                if all(equal(a, b, _TOLERANCE) or a == b for a, b in pairs):
                    continue
                if ours.result.kind in _ORDERED and same_elements(theirs.result.items, ours.result.items):
                    candidate.is_unordered = True
                    continue
            self._reason = tr("it does not do the same from one run to the next")
            return False
        return True

    def _traits(self, arguments: Arguments) -> Iterator[Hashable]:
        lists = {place: values for place in self._domain.places if (values := place.values(arguments))}
        for place, values in lists.items():
            yield from ((place, _trait(value)) for value in values)
            if not place.steps and isinstance(values[0], str | list | tuple) and values[0]:
                yield place, "ends", *self._ends(values[0])
                if len(set(map(repr, values[0]))) == 1:
                    yield place, "uniform", min(len(values[0]), 4)
            if place.depth:
                yield place, "repeats", min(len(values) - len(set(map(repr, values))), 2)
                continue
            for other, items in lists.items():
                if other.depth and isinstance(values[0], int | float | str):
                    yield place, other, _position(values[0], items)

    def _ends(self, sequence: Sequence[Any]) -> tuple[Hashable, Hashable]:
        """The constant of the code, or the sign, with which it begins and with which it ends, if any."""
        constants = self._domain.constants
        if not isinstance(sequence, str):
            first, last = (one if one in constants else None for one in (sequence[0], sequence[-1]))
            return first, last
        texts = [one for one in constants if isinstance(one, str)]
        texts += [one for one in (sequence[0], sequence[-1]) if not one.isalnum()]
        return next(filter(sequence.startswith, texts), None), next(filter(sequence.endswith, texts), None)

    def _shows_work(self, candidate: Candidate) -> bool:
        seen = candidate.seen
        if seen.raised:
            return False
        return bool(seen.result != NOTHING or seen.printed or seen.wrote_files or self._changes(candidate))

    def _changes(self, candidate: Candidate) -> bool:
        values = self._inputs.calls.passed(self._operation, candidate.content)
        return candidate.seen.result == NOTHING and candidate.seen.arguments != freeze(values)

    def _expectations(self, candidate: Candidate) -> list[str]:
        seen, is_danish = candidate.seen, self._request.language == "da"
        if seen.raised:
            return [f"!!! {seen.raised}"]
        prints = f"::: {'udskriver' if is_danish else 'prints'} {seen.printed!r}"
        if seen.result == NOTHING and not self._inputs.calls.gives_values(self._operation):
            if seen.printed and not (seen.wrote_files or self._changes(candidate)):
                return [prints]
            after = " & ".join(show(one, 100) for one in seen.arguments.items)
            return [f"{self._reference()}  # {after}" if self._changes(candidate) else self._reference()]
        return [self._about_result(candidate), prints] if seen.printed else [self._about_result(candidate)]

    def _about_result(self, candidate: Candidate) -> str:
        result, is_danish = candidate.seen.result, self._request.language == "da"
        if any(part.kind in (Kind.OBJECT, Kind.CYCLE) for part in result.walk()):
            return f"{self._reference()}  # {show(result, 100)}"
        self._imports |= {pair for pair in imports(result) if pair[0] != self._model.module.__name__}
        text = to_source(result) if result.items or result.kind is not Kind.TUPLE else "tuple()"
        if candidate.is_unordered:
            return f"::: permutation {text}"
        if any(part.kind is Kind.FLOAT for part in result.walk()):
            return f"::: {'omtrent' if is_danish else 'about'} {text}"
        return f"==> {text}"

    def _reference(self) -> str:
        return reference_to(self._operation.name, self._request.language)

    def _observers(self, candidate: Candidate) -> list[str]:
        """Lines that look at the result, if it is a function, or an object whose methods students write."""
        if calls := self._inputs.calls.calls_of_result(self._operation):
            return [f"printed(lambda: {call})" if candidate.seen.printed else call for call in calls]
        result: Value = candidate.seen.result
        if result.kind not in (Kind.CALL, Kind.OBJECT) or result.text not in self._inputs.task_classes:
            return []
        return observing_lines(self._inputs, Name("", result.text), RESULT)

    def _script(self, candidate: Candidate) -> list[str]:
        lines = preamble_of(candidate.content)
        call = self._inputs.calls.call_text(self._operation, candidate.content)
        if candidate.seen.raised:
            if calls := self._inputs.calls.calls_of_result(self._operation):
                call = f"[[{', '.join(calls)}] for {RESULT} in [{call}]]"
            return [*lines, f"raised(lambda: {call})"]
        if observers := self._observers(candidate):
            return [*lines, f"{RESULT} = {call}", *observers]
        lines.append(f"printed(lambda: {call})" if candidate.seen.printed else call)
        if candidate.seen.result == NOTHING:
            for value in candidate.content.values():
                lines += self._afterwards(value)
        return lines

    def _afterwards(self, argument: Any) -> list[str]:
        """Lines that look at an object or a file that the function may have changed."""
        text = repr(argument)
        if text.endswith((".txt'", ".txt')")):
            return [f"Path({text}).read_text()"]
        if not (text.isidentifier() and setup_of(argument)):
            return []
        classes = [one for one in self._inputs.task_classes if text.startswith(f"{one.lower()}__")]
        return observing_lines(self._inputs, Name("", classes[0]), text) if classes else [text]


def _trait(value: Any) -> Hashable:
    if isinstance(value, Sized):
        return type(value).__name__, min(len(value), 3)
    if isinstance(value, int | float):
        return type(value).__name__, (value > 0) - (value < 0)
    return type(value).__name__


def _position(value: Any, items: list[Any]) -> Hashable:
    """Where a single value lies among the items of another argument."""
    if value in items:
        return value == items[0], value == items[-1], items.count(value) > 1
    try:
        return value < min(items), value > max(items)
    except TypeError:
        return None
