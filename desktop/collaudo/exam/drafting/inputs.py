"""The inputs of the model's functions, constructors and methods: their domains, and calls drawn from them."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, TypeGuard

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.drafting.closures import RESULT, ways_to_call
from collaudo.exam.drafting.dates import with_calendar
from collaudo.exam.drafting.effects import ARGUMENTS_ARE_CHECKED, settles_arguments
from collaudo.exam.drafting.example_shapes import merged_shape, type_text, with_any_length
from collaudo.exam.drafting.examples import Examples
from collaudo.exam.drafting.fairness import with_fair_edges
from collaudo.exam.drafting.interface import ModelInterface, facts_of, reachable
from collaudo.exam.drafting.messages import AllowedInputs
from collaudo.exam.drafting.model import EXAMPLE_STEPS, NOTHING, Action, CaseObservation, Model
from collaudo.exam.drafting.scripts import awaited
from collaudo.exam.drafting.sources import SourceValue, imports_of, mapped, preamble_of, recorded, setup_of
from collaudo.exam.names import bound_names
from collaudo.exam.running.statements import DEFINITIONS
from collaudo.search.cases import Snippet
from collaudo.search.domains import (
    Arguments,
    CallTrial,
    DomainDrawer,
    Evidence,
    InputDomain,
    UnknownCondition,
    infer_domain,
    shape_of,
)
from collaudo.search.shapes import STR, Name, Operation, Parameter, Passing, Shape
from collaudo.values import Kind, Value, freeze, is_whole

_POSITIONAL = (Passing.POSITION, Passing.EITHER, Passing.STAR)
_DEEPEST = 3
_TRIES = 25
# Where the code calls one of these methods, it expects such a character in its texts.
_EXPECTED_CHARACTERS = {
    **dict.fromkeys(("lower", "upper", "casefold", "swapcase", "isupper", "islower"), "AE"),
    **dict.fromkeys(("isdigit", "isalpha", "isalnum", "isnumeric"), "7,"),
    **dict.fromkeys(("strip", "isspace", "title"), " "),
}
_LIBRARY: dict[str, tuple[str, Callable[[Callable[[int, int], int]], str]]] = {
    "bytes": ("", lambda pick: repr(bytes(pick(97, 101) for _ in range(pick(0, 5))))),
    "complex": ("", lambda pick: f"complex({pick(-3, 5)}, {pick(-3, 5)})"),
    "decimal": ("decimal", lambda pick: f"Decimal('{pick(0, 20)}.{pick(10, 99)}')"),
    "fraction": ("fractions", lambda pick: f"Fraction({pick(-3, 9)}, {pick(1, 6)})"),
    "date": ("datetime", lambda pick: f"date({pick(2019, 2024)}, {pick(1, 12)}, {pick(1, 28)})"),
    "datetime": ("datetime", lambda pick: f"datetime(2024, {pick(1, 12)}, {pick(1, 28)}, {pick(0, 23)})"),
    "time": ("datetime", lambda pick: f"time({pick(0, 23)}, {pick(0, 59)})"),
    "timedelta": ("datetime", lambda pick: f"timedelta(hours={pick(0, 60)})"),
}


class CannotMake(Exception):
    """No value of this type can be written in a case."""


class Inputs:
    def __init__(
        self, model: Model, examples: Examples, interface: ModelInterface, conditions: dict[str, list[str]]
    ) -> None:
        self.model, self.examples = model, examples
        self.task_classes = [one for one in interface.tasks if isinstance(vars(model.module).get(one), type)]
        self._hidden = bound_names(node for node in model.tree.body if isinstance(node, DEFINITIONS)) - {
            *interface.tasks,
            *interface.given_types,
        }
        self._conditions = conditions
        self._domains: dict[str, InputDomain] = {}
        self._calls_of_result: dict[str, list[str]] = {}
        self._making: list[Name] = []
        self._numbers = count()
        self._facts = cache(partial(facts_of, model.tree))

    def domain(self, operation: Operation) -> InputDomain:
        if operation.name not in self._domains:
            # A constructor may need objects of its own class, which are then drawn without conditions.
            domain = self._domains[operation.name] = self._unconditioned(operation)
            try:
                self._find_calls_of_result(operation, domain)
                self._domains[operation.name] = self._conditioned(operation, domain)
            except CannotMake:
                del self._domains[operation.name]
                raise
        return self._domains[operation.name]

    def allowed(self, operation: Operation) -> AllowedInputs:
        domain = self.domain(operation)
        parameters = ", ".join(f"{name}: {type_text(shape)}" for name, shape in domain.parameters.items())
        checked = [ARGUMENTS_ARE_CHECKED] if self.checks_arguments(operation) else []
        return AllowedInputs(operation.name, parameters, [*domain.describe(), *checked])

    def checks_arguments(self, operation: Operation) -> bool:
        """Whether they are compared with the model's after the call, although the function gives a value."""
        if operation.name in self._conditions:
            return ARGUMENTS_ARE_CHECKED in self._conditions[operation.name]
        kinds = {one.kind for shape in self.domain(operation).places.values() for one in shape.members}
        return (
            not (operation.owner or self.is_async(operation) or self.calls_of_result(operation))
            and self.gives_values(operation)
            and not kinds.isdisjoint({"list", "dict", "set"})
            and settles_arguments(operation.name, operation.documented, self.examples.sessions)
        )

    def is_async(self, operation: Operation) -> bool:
        return self._facts(operation.name).is_async

    def calls_of_result(self, operation: Operation) -> list[str]:
        """Expressions that try the function that it returns. There are none if it returns no function."""
        return self._calls_of_result.get(operation.name, [])

    def _find_calls_of_result(self, operation: Operation, domain: InputDomain) -> None:
        """Takes the way of calling that works for the most inputs."""
        if operation.owner:
            return
        drawer = DomainDrawer(domain)
        inputs = [*domain.examples, *filter(None, (drawer.draw() for _ in range(_TRIES)))]

        def gives_function(names: dict[str, Any], arguments: Arguments) -> tuple[bool, None]:
            result = self.action(operation, arguments)(names)[0]
            return inspect.isroutine(result) or isinstance(result, partial), None

        def successes(calls: list[str]) -> int:
            self._calls_of_result[operation.name] = calls
            seen = [self.model.observe(self.action(operation, one)) for one in inputs]
            return sum(not one.raised and is_whole(one.result) for one in seen)

        trials = (self.model.observe(partial(gives_function, arguments=one)) for one in inputs)
        if any(one.result == freeze(True) for one in trials):
            shown = self.examples.calls_of_results[operation.name]
            ways = ways_to_call(reachable(self.model.tree, operation.name), shown)
            self._calls_of_result[operation.name] = max(ways, key=successes, default=[])

    def draw(self, operation: Operation, random: Random) -> Arguments | None:
        return DomainDrawer(self.domain(operation), random.getrandbits(32)).draw()

    def passed(self, operation: Operation, arguments: Arguments) -> list[Any]:
        """The values that a call is written with. Last parameters that have their default are left out."""
        values: list[Any] = []
        defaults = self._facts(operation.name).defaults
        for parameter in _parameters(operation):
            value = arguments[parameter.name]
            values += value if parameter.passing is Passing.STAR else [value]
        for parameter in reversed(_parameters(operation)):
            if parameter.name not in defaults or repr(arguments[parameter.name]) != defaults[parameter.name]:
                break
            values.pop()
        return values

    def call_text(self, operation: Operation, arguments: Arguments, receiver: str = "") -> str:
        texts = list(map(repr, self.passed(operation, arguments)))
        if operation.template:
            return re.sub(r"\b_(\d)", lambda found: [receiver, *texts][int(found[1])], operation.template)
        callee = operation.callee.path if operation.callee else f"{receiver}.{operation.method}"
        call = f"{callee}({', '.join(texts)})"
        return f"awaited({call})" if self.is_async(operation) else call

    def action(self, operation: Operation, arguments: Arguments) -> Action:
        """A call of a function or a constructor, or of a method on a new object."""
        values = self.passed(operation, arguments)
        receiver = self.new_object(operation.owner, Random(0)) if operation.has_receiver else None
        preamble = "\n".join(preamble_of([values, receiver]))

        def act(names: dict[str, Any]) -> tuple[Any, Any]:
            if preamble:
                exec(preamble, names := dict(names, Path=Path))
            live = mapped(values, lambda one: eval(one.text, names) if isinstance(one, SourceValue) else one)
            if operation.callee:
                first, *members = operation.callee.path.split(".")
                function = names[first]
                for member in members:
                    function = getattr(function, member)
            else:
                function = getattr(eval(repr(receiver), names), operation.method)
            result = function(*live) if callable(function) else function
            if self.is_async(operation):
                result = awaited(result)
            if calls := self.calls_of_result(operation):
                result = [eval(call, {**names, RESULT: result}) for call in calls]
            return result, live

        return act

    def trial(self, operation: Operation, arguments: Arguments) -> CallTrial:
        seen = self.model.observe(self.action(operation, arguments))
        if seen.raised:
            result = Value(Kind.NAME, seen.raised)
        elif seen.result != NOTHING or self.gives_values(operation):
            result = seen.result
        else:
            result = freeze(seen.printed) if seen.printed else seen.arguments
        return CallTrial(self.is_meant(operation, seen), result, seen.hits & self.model.regions)

    def is_meant(self, operation: Operation, seen: CaseObservation) -> bool:
        if seen.raised:
            return seen.is_deliberate or seen.raised in operation.documented
        # A function that gives values, and never speaks of None, has run past its last `return`.
        is_blank = seen.result == NOTHING and not seen.printed
        return not (is_blank and self.gives_values(operation) and not self._may_give_none(operation))

    def gives_values(self, operation: Operation) -> bool:
        return self._facts(operation.name).gives_values

    def _may_give_none(self, operation: Operation) -> bool:
        return self._facts(operation.name).may_give_none or "None" in operation.documented

    def _conditioned(self, operation: Operation, domain: InputDomain) -> InputDomain:
        for parameter in _parameters(operation):
            if not parameter.annotated and not domain.examples:
                domain = self._with_best_type(operation, domain, parameter)
        if operation.name in self._conditions:
            try:
                lines = self._conditions[operation.name]
                return domain.with_conditions(line for line in lines if line != ARGUMENTS_ARE_CHECKED)
            except UnknownCondition as error:
                raise CollaudoError(
                    tr(
                        "The condition '{line}' of {name} is not understood. Word it like '{nearest}', or "
                        "as a Python expression about the parameters.",
                        line=error.line,
                        name=operation.name,
                        nearest=error.nearest,
                    )
                ) from None
        if not domain.parameters:
            return domain
        evidence = Evidence(
            operation.name, domain, reachable(self.model.tree, operation.name), operation.documented
        )
        run = partial(self.trial, operation)
        domain = with_fair_edges(infer_domain(evidence, run), evidence, run)
        return with_calendar(domain, evidence, run)

    def shown(self, operation: Operation) -> list[Arguments]:
        """The arguments of its examples."""
        parameters = _parameters(operation)
        return [
            {
                one.name: list(e[one.name]) if one.passing is Passing.STAR else e[one.name]
                for one in parameters
            }
            for e in self.examples.calls[operation.name]
            if all(one.name in e for one in parameters)
        ]

    def uses_only_public_names(self, statement: str) -> bool:
        for node in ast.walk(ast.parse(statement)):
            if isinstance(node, ast.Attribute) and node.attr.startswith("_"):
                return False
            if isinstance(node, ast.Name) and node.id in self._hidden:
                return False
        return True

    def _unconditioned(self, operation: Operation) -> InputDomain:
        examples = self.shown(operation)
        # An example that shows a refusal says nothing about what is accepted.
        if not operation.has_receiver:
            actions = [self.action(operation, one) for one in examples]
            raised = [self.model.observe(action, EXAMPLE_STEPS).raised for action in actions]
            examples = [one for one, error in zip(examples, raised, strict=True) if not error]
        shapes = {}
        for parameter in _parameters(operation):
            shown = shape_of([example[parameter.name] for example in examples])
            shapes[parameter.name] = merged_shape(shown, parameter.shape, parameter.annotated)
        shapes |= {
            one.name: with_any_length(shapes[one.name], shapes.values())
            for one in _parameters(operation)
            if not any(member.kind == "tuple" and one.annotated for member in one.shape.members)
        }
        return InputDomain(
            shapes, examples=tuple(examples), constants=self._constants(operation), make=self._make
        )

    def _constants(self, operation: Operation) -> tuple[int | float | str, ...]:
        found = self.model.catalog.constants(operation)
        code = [
            node for function in reachable(self.model.tree, operation.name) for node in ast.walk(function)
        ]
        literals = {node.value for node in code if isinstance(node, ast.Constant)}
        # The catalog counts the examples' values among the constants.
        shown: list[Any] = []
        mapped(self.examples.calls[operation.name], shown.append)
        values = [*found.numbers, *found.texts, *found.separators, *found.matches]
        tables = set(found.texts)
        values = [one for one in values if one in literals or one in tables or one not in shown]
        methods = (node.attr for node in code if isinstance(node, ast.Attribute))
        values += [character for name in methods for character in _EXPECTED_CHARACTERS.get(name, "")]
        return tuple(dict.fromkeys(values))

    def _with_best_type(self, operation: Operation, domain: InputDomain, parameter: Parameter) -> InputDomain:
        """The likeliest type, unless another lets more of the code run to a result."""

        def reach(option: InputDomain) -> int:
            drawer, reached = DomainDrawer(option), set[int]()
            with suppress(CannotMake):
                for arguments in filter(None, (drawer.draw() for _ in range(_TRIES))):
                    trial = self.trial(operation, arguments)
                    if trial.is_meant and trial.result.kind is not Kind.NAME:
                        reached |= trial.reached
            return len(reached)

        guesses = sorted(parameter.guesses, key=lambda guess: -guess.prior)[:4]
        shapes = [domain.parameters[parameter.name], *(guess.shape for guess in guesses)]
        options = [replace(domain, parameters=domain.parameters | {parameter.name: one}) for one in shapes]
        return max(options, key=reach)

    def _make(self, shape: Shape, random: Random) -> Any:
        """A value that is not plain data."""
        if shape.kind == "choice":
            return self._chosen(random.choice(shape.hints))
        if shape.kind == "object" and shape.name:
            return self._object(shape.name, random)
        if shape.kind in _LIBRARY:
            module, write = _LIBRARY[shape.kind]
            text = write(random.randint)
            return SourceValue(text, (), frozenset([(module, text.partition("(")[0])] if module else []))
        if shape.kind == "function":
            result = self._any(shape.items[0], random)
            return SourceValue(f"lambda *_: {result!r}", setup_of(result), imports_of(result))
        if shape.kind in ("iterator", "deque"):
            items = self._any(Shape("list", shape.items), random)
            if shape.kind == "iterator":
                return SourceValue(f"iter({items!r})", setup_of(items), imports_of(items))
            return SourceValue(
                f"deque({items!r})", setup_of(items), imports_of(items) | {("collections", "deque")}
            )
        if shape.kind == "stream":
            return SourceValue(f"StringIO({self._file_text(random)!r})", (), frozenset([("io", "StringIO")]))
        if shape.kind in ("file", "path"):
            name = f"data__{next(self._numbers)}.txt"
            setup = f"_ = Path({name!r}).write_text({self._file_text(random)!r})"
            return SourceValue(repr(name) if shape.kind == "file" else f"Path({name!r})", (setup,))
        raise CannotMake(repr(shape))

    def _any(self, shape: Shape, random: Random) -> Any:
        drawer = DomainDrawer(InputDomain({"value": shape}, make=self._make), random.getrandbits(32))
        return (drawer.draw() or {})["value"]

    def _file_text(self, random: Random) -> str:
        """Lines of words and numbers, in columns if the model splits at something."""
        separators = [node.args[0] for node in ast.walk(self.model.tree) if _is_split(node)]
        separator = random.choice([" ", *(one.value for one in separators if isinstance(one, ast.Constant))])
        columns = random.choices([STR, Shape("int")], k=random.randint(1, 3))
        rows = [[self._any(column, random) for column in columns] for _ in range(random.randint(0, 4))]
        return "".join(str(separator).join(map(str, row)) + "\n" for row in rows)

    def _chosen(self, hint: Snippet | Name) -> Any:
        uses = hint if isinstance(hint, Name) else hint.uses
        needs = frozenset([(uses.module, uses.path.partition(".")[0])] if uses and uses.module else [])
        if isinstance(hint, Name):
            return SourceValue(hint.path, (), needs)
        with suppress(ValueError):
            return recorded(ast.literal_eval(hint.source), "")
        return SourceValue(hint.source, (), needs)

    def _object(self, name: Name, random: Random) -> SourceValue | None:
        """None where a linked structure ends."""
        depth = self._making.count(name)
        if depth and (depth >= _DEEPEST or random.random() < 0.25 * depth):
            return None
        self._making.append(name)
        try:
            made = self.new_object(name, random)
            variable = f"{name.last.lower().strip('_')}__{next(self._numbers)}"
            steps = list(self._preparation(name, variable, random))
        finally:
            self._making.pop()
        if not steps:
            return made
        lines = [line for values, step in steps for line in (*preamble_of(values), step)]
        return SourceValue(variable, (*made.setup, f"{variable} = {made.text}", *lines), made.imports)

    def new_object(self, name: Name | None, random: Random) -> SourceValue:
        makers = self.model.catalog.makers(name) if name and not name.last.startswith("_") else []
        constructors = [one for one in makers if one.constructs and one.callee]
        own = [one for one in constructors if one.callee == name]
        if name and constructors:
            constructor = random.choice(own or constructors)
            if (arguments := self.draw(constructor, random)) is not None:
                needs = imports_of(arguments) | ({(name.module, name.path)} if name.module else set())
                return SourceValue(self.call_text(constructor, arguments), setup_of(arguments), needs)
        raise CannotMake(name.path if name else "")

    def _preparation(self, name: Name, variable: str, random: Random) -> Iterator[tuple[Any, str]]:
        """Statements that bring a new object into some state, each with the values that it uses."""
        catalog = self.model.catalog
        fields = [one for one in catalog.makers(name)[0].parameters if one.passing is Passing.FIELD]
        if fields and catalog.are_assignable(name, fields):
            for field in fields:
                value = self._any(field.shape, random)
                if value is not None and not field.name.startswith("_"):
                    yield value, f"{variable}.{field.name} = {value!r}"
        methods = [one for one in catalog.methods(name) if one.changes and not one.template]
        for method in random.choices(methods, k=random.randint(0, 3)) if methods else ():
            if len(self._making) == 1 and (arguments := self.draw(method, random)) is not None:
                yield arguments, f"_ = {self.call_text(method, arguments, variable)}"


def _parameters(operation: Operation) -> list[Parameter]:
    """Those that a case can give. The rest keep their defaults."""
    return [one for one in operation.parameters[operation.has_receiver :] if one.passing in _POSITIONAL]


def _is_split(node: ast.AST) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "split" and bool(node.args)
