"""Which inputs each of the model's functions, constructors and methods allows."""

import ast
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.drafting.calls import ModelCalls, given_parameters
from collaudo.exam.drafting.dates import with_calendar
from collaudo.exam.drafting.effects import ARGUMENTS_ARE_CHECKED, settles_arguments
from collaudo.exam.drafting.example_shapes import merged_shape, type_text, with_any_length
from collaudo.exam.drafting.examples import Examples
from collaudo.exam.drafting.fairness import with_fair_edges
from collaudo.exam.drafting.interface import ModelInterface, reachable
from collaudo.exam.drafting.making import CannotMake, ValueMaker
from collaudo.exam.drafting.messages import AllowedInputs
from collaudo.exam.drafting.model import EXAMPLE_STEPS, Model
from collaudo.exam.drafting.order import ORDER_IS_FREE, frees_order
from collaudo.exam.drafting.sources import mapped
from collaudo.exam.names import bound_names
from collaudo.exam.running.statements import DEFINITIONS
from collaudo.search.domains import (
    Arguments,
    DomainDrawer,
    Evidence,
    InputDomain,
    UnknownCondition,
    infer_domain,
    shape_of,
)
from collaudo.search.shapes import Operation, Parameter, Passing
from collaudo.values import Kind

_TRIES = 25
_ABOUT_CHECKS = ARGUMENTS_ARE_CHECKED, ORDER_IS_FREE
# Where the code calls one of these methods, it expects such a character in its texts.
_EXPECTED_CHARACTERS = {
    **dict.fromkeys(("lower", "upper", "casefold", "swapcase", "isupper", "islower"), "AE"),
    **dict.fromkeys(("isdigit", "isalpha", "isalnum", "isnumeric"), "7,"),
    **dict.fromkeys(("strip", "isspace", "title"), " "),
}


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
        # Each needs the other: a method is called on a new object, which is made by a call.
        self.calls: ModelCalls = ModelCalls(model, lambda name, random: self.maker.new_object(name, random))
        self.maker = ValueMaker(model, self.draw, self.calls.call_text)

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
        checked += [ORDER_IS_FREE] if self.order_is_free(operation) else []
        return AllowedInputs(operation.name, parameters, [*domain.describe(), *checked])

    def order_is_free(self, operation: Operation) -> bool:
        if operation.name in self._conditions:
            return ORDER_IS_FREE in self._conditions[operation.name]
        return not operation.owner and frees_order(
            operation.name, operation.documented, self.examples.sessions
        )

    def checks_arguments(self, operation: Operation) -> bool:
        """Whether they are compared with the model's after the call, although the function gives a value."""
        if operation.name in self._conditions:
            return ARGUMENTS_ARE_CHECKED in self._conditions[operation.name]
        kinds = {one.kind for shape in self.domain(operation).places.values() for one in shape.members}
        return (
            not (operation.owner or self.calls.is_async(operation) or self.calls.calls_of_result(operation))
            and self.calls.gives_values(operation)
            and not kinds.isdisjoint({"list", "dict", "set"})
            and settles_arguments(operation.name, operation.documented, self.examples.sessions)
        )

    def _find_calls_of_result(self, operation: Operation, domain: InputDomain) -> None:
        if not operation.owner:
            drawer = DomainDrawer(domain)
            inputs = [*domain.examples, *filter(None, (drawer.draw() for _ in range(_TRIES)))]
            self.calls.find_calls_of_result(operation, inputs, self.examples.calls_of_results[operation.name])

    def draw(self, operation: Operation, random: Random) -> Arguments | None:
        return DomainDrawer(self.domain(operation), random.getrandbits(32)).draw()

    def _conditioned(self, operation: Operation, domain: InputDomain) -> InputDomain:
        for parameter in given_parameters(operation):
            if not parameter.annotated and not domain.examples:
                domain = self._with_best_type(operation, domain, parameter)
        if operation.name in self._conditions:
            try:
                lines = self._conditions[operation.name]
                return domain.with_conditions(line for line in lines if line not in _ABOUT_CHECKS)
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
        run = partial(self.calls.trial, operation)
        domain = with_fair_edges(infer_domain(evidence, run), evidence, run)
        return with_calendar(domain, evidence, run)

    def shown(self, operation: Operation) -> list[Arguments]:
        """The arguments of its examples."""
        parameters = given_parameters(operation)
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
            actions = [self.calls.action(operation, one) for one in examples]
            raised = [self.model.observe(action, EXAMPLE_STEPS).raised for action in actions]
            examples = [one for one, error in zip(examples, raised, strict=True) if not error]
        shapes = {}
        for parameter in given_parameters(operation):
            shown = shape_of([example[parameter.name] for example in examples])
            shapes[parameter.name] = merged_shape(shown, parameter.shape, parameter.annotated)
        shapes |= {
            one.name: with_any_length(shapes[one.name], shapes.values())
            for one in given_parameters(operation)
            if not any(member.kind == "tuple" and one.annotated for member in one.shape.members)
        }
        return InputDomain(
            shapes, examples=tuple(examples), constants=self._constants(operation), make=self.maker.make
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
                    trial = self.calls.trial(operation, arguments)
                    if trial.is_meant and trial.result.kind is not Kind.NAME:
                        reached |= trial.reached
            return len(reached)

        guesses = sorted(parameter.guesses, key=lambda guess: -guess.prior)[:4]
        shapes = [domain.parameters[parameter.name], *(guess.shape for guess in guesses)]
        options = [replace(domain, parameters=domain.parameters | {parameter.name: one}) for one in shapes]
        return max(options, key=reach)
