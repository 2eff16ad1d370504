"""Drafts the cases of one class: short scripts that use it through its public methods and operators."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from collaudo.base.language import tr
from collaudo.exam.drafting.choosing import Candidate, Chooser
from collaudo.exam.drafting.inputs import Inputs
from collaudo.exam.drafting.interface import is_public, reachable
from collaudo.exam.drafting.making import CannotMake
from collaudo.exam.drafting.messages import DraftedTask, DraftRequest
from collaudo.exam.drafting.model import NOTHING, Action, CaseObservation
from collaudo.exam.drafting.scripts import attributes_in, run_script, script_case
from collaudo.exam.drafting.sources import SourceValue, preamble_of
from collaudo.exam.names import global_reads
from collaudo.search.domains import Arguments
from collaudo.search.shapes import Name, Operation
from collaudo.values import Kind

WANTED_SCRIPTS = 14
# A script's results are not written into the set, and one long getter would otherwise rule out every script.
_LONGEST_RESULT = 3000
_MOST_STEPS = 6
# What these give is the implementation's own affair, or cannot be seen in one line.
_NOT_TRIED = {"__hash__", "__next__", "__enter__", "__getattr__", "__format__"}
_ITERATING = {"__iter__": "list({})", "__reversed__": "list(reversed({}))"}


def methods_of(inputs: Inputs, cls: Name) -> list[Operation]:
    catalog = inputs.model.catalog
    static = [
        one for one in catalog.operations.values() if one.owner == cls and one.callee and not one.constructs
    ]
    # A subclass comes later than its base, so its own version of a method wins.
    by_name = {one.name.rpartition(".")[2]: one for one in [*catalog.methods(cls), *static]}
    return [one for name, one in by_name.items() if is_public(name) and name not in _NOT_TRIED]


def observing_lines(inputs: Inputs, cls: Name, variable: str) -> list[str]:
    """Expressions that show an object's state and leave it as it is.

    Attributes are read only if a docstring or an example names them, or if nothing else shows the state.
    """
    lines = []
    for method in methods_of(inputs, cls):
        if method.has_receiver and len(method.parameters) == 1 and not method.changes:
            if method.method in _ITERATING:
                lines.append(_ITERATING[method.method].format(variable))
            elif inputs.calls.gives_values(method):
                lines.append(inputs.calls.call_text(method, {}, variable))
    node = next(one for one in ast.walk(inputs.model.tree) if getattr(one, "name", "") == cls.last)
    told = [
        ast.get_docstring(one) or ""
        for one in ast.walk(node)
        if isinstance(one, ast.ClassDef | ast.FunctionDef)
    ]
    used = "\n".join(ast.unparse(one) for session in inputs.examples.sessions for one in session)
    attributes = _public_attributes(node)
    named = [name for name in attributes if re.search(rf"[.`]{name}\b", "\n".join([used, *told]))]
    lines += [f"{variable}.{name}" for name in (named if named or lines else attributes)]
    return list(dict.fromkeys(lines))


def _public_attributes(cls: ast.AST) -> list[str]:
    declared = [one.target for one in getattr(cls, "body", ()) if isinstance(one, ast.AnnAssign)]
    names = [one.id for one in declared if isinstance(one, ast.Name)]
    for node in ast.walk(cls):
        if (
            isinstance(node, ast.Attribute)
            and isinstance(node.ctx, ast.Store)
            and ast.unparse(node.value) == "self"
        ):
            names.append(node.attr)
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


class ClassDrafter:
    def __init__(self, inputs: Inputs, name: str, request: DraftRequest) -> None:
        self._inputs, self._model, self._request = inputs, inputs.model, request
        self._class = Name("", name)
        self._random = Random(1)
        self._methods = []
        for method in methods_of(inputs, self._class):
            with suppress(CannotMake):
                inputs.draw(method, self._random)
                self._methods.append(method)
        self._reason = tr("it has no public method, operator or attribute that shows what an object holds")

    def draft(self) -> DraftedTask:
        name = self._class.path
        examples = [self._candidate(lines, is_example=True) for lines in self._example_scripts()]
        chooser = Chooser(self._model, self._draw, lambda one: self._draw(), self._is_fair, _LONGEST_RESULT)
        chosen = chooser.choose(list(filter(None, examples)), self._request.mutants, WANTED_SCRIPTS)
        operations = [one for one in self._model.catalog.makers(self._class)[:1] if one.constructs]
        allowed = [self._inputs.allowed(one) for one in (*operations, *self._methods)]
        cases = [script_case(name, one.content, self._request.language, one.is_example) for one in chosen]
        return DraftedTask(
            name,
            cases,
            [one for one in allowed if one.parameters],
            is_scripted=True,
            attributes=attributes_in(one.content for one in chosen),
            reason="" if cases else self._reason,
        )

    def _run(self, lines: Sequence[str]) -> CaseObservation:
        return self._model.observe(_action(lines))

    def _candidate(self, lines: list[str], is_example: bool = False) -> Candidate | None:
        seen = self._run(lines)
        if seen.raised:
            self._reason = tr("no input was found that it accepts ({detail})", detail=seen.failure)
        if seen.raised or all(item == NOTHING for item in seen.result.items):
            return None
        return Candidate(lines, "\n".join(lines), _action(lines), seen, is_example=is_example)

    def _is_fair(self, candidate: Candidate) -> bool:
        if all(map(candidate.agrees_with, self._model.by_other_chances(candidate.action))):
            return True
        self._reason = tr("it does not do the same from one run to the next")
        return False

    def _draw(self) -> Candidate | None:
        made = self._inputs.maker.new_object(self._class, self._random)
        lines = [*preamble_of(made), f"a = {made.text}"]
        if self._run(lines).is_deliberate:
            return self._candidate([*lines[:-1], f"raised(lambda: {made.text})"])
        earlier: list[Any] = []
        changing = [one for one in self._methods if one.changes and len(one.parameters) > 1]
        for step in range(self._random.randint(0, _MOST_STEPS) if self._methods else 0):
            # An object shows more once something has been put into it.
            is_filling = changing and step < 3 and self._random.random() < 0.5
            method = self._random.choice(changing if is_filling else self._methods)
            if (arguments := self._arguments(method, made, earlier)) is not None:
                text = self._inputs.calls.call_text(method, arguments, "a")
                if method.changes or text not in lines[-1]:
                    lines += preamble_of(arguments)
                    lines += self._step(lines, method, text)
        for line in observing_lines(self._inputs, self._class, "a"):
            if line not in lines[-1]:
                lines += self._looking(lines, line)
        return self._candidate(lines)

    def _arguments(self, method: Operation, made: SourceValue, earlier: list[Any]) -> Arguments | None:
        """Often with a value that the script has used before, such as a key, or with an equal object."""
        arguments = self._inputs.draw(method, self._random)
        if arguments is None:
            return None
        domain = self._inputs.domain(method)
        for name, value in arguments.items():
            alike = [one for one in earlier if type(one) is type(value) and not isinstance(one, SourceValue)]
            if domain.parameters[name].name == self._class and not made.setup:
                alike = [made]
            if alike and self._random.random() < 0.4:
                changed = arguments | {name: self._random.choice(alike)}
                arguments = changed if domain.allows(changed) else arguments
        earlier += arguments.values()
        return arguments

    def _step(self, before: list[str], method: Operation, text: str) -> list[str]:
        """The lines for one call, or none if the model did not mean what it does there."""
        if method.method in _ITERATING:
            text = _ITERATING[method.method].format("a")
        if not _is_expression(text):
            return [] if self._run([*before, text]).raised else [text]
        lines = self._looking(before, text, method.documented)
        # What a method returns is not looked at if the model's never returns anything.
        is_command = lines == [text] and not self._inputs.calls.gives_values(method) and not method.template
        is_generator = any(
            isinstance(one, ast.Yield)
            for f in reachable(self._model.tree, method.name)[:1]
            for one in ast.walk(f)
        )
        return [f"_ = {text}"] if is_command and not is_generator else lines

    def _looking(self, before: list[str], expression: str, documented: str = "") -> list[str]:
        """Lines that evaluate the expression, and show what it gives, prints or raises on purpose."""
        seen = self._run([*before, expression])
        if seen.raised:
            is_meant = seen.is_deliberate or seen.raised in documented
            return [f"raised(lambda: {expression})"] if is_meant else []
        if seen.printed and seen.printed != self._run(before).printed:
            return [f"printed(lambda: {expression})"]
        result = seen.result.items[-1]
        if result.kind in (Kind.CALL, Kind.OBJECT) and result.text in self._inputs.task_classes:
            lines = [f"b = {expression}"]
            observers = observing_lines(self._inputs, Name("", result.text), "b")
            return lines + (
                [one for one in observers if not self._run([*before, *lines, one]).raised]
                or self._asking([*before, *lines], result.text)
            )
        if result.kind is Kind.ITERATOR:
            return [f"list({expression})"]
        hides_objects = any(part.text in self._inputs.task_classes for part in result.walk())
        return [] if hides_objects and result.kind >= Kind.LIST else [expression]

    def _asking(self, before: list[str], cls: str) -> list[str]:
        """For an object `b` that shows itself only to methods with arguments, as a polynomial to `at(x)`."""
        lines = []
        for method in self._methods if cls == self._class.path else ():
            if (
                method.has_receiver
                and not method.changes
                and (arguments := self._inputs.draw(method, self._random))
            ):
                line = self._inputs.calls.call_text(method, arguments, "b")
                if _is_expression(line) and not preamble_of(arguments):
                    seen = self._run([*before, line])
                    if not seen.raised and seen.result.items[-1].kind < Kind.CALL:
                        lines.append(line)
        return lines[:2]

    def _example_scripts(self) -> Iterator[list[str]]:
        """Each session that makes an object of the class, without the lines that students could not run."""
        for session in self._inputs.examples.sessions:
            lines: list[str] = []
            for statement in session:
                text = ast.unparse(_observed(statement))
                if self._inputs.uses_only_public_names(text):
                    if _is_expression(text):
                        lines += self._looking(lines, text)
                    elif not self._run([*lines, text]).raised:
                        lines.append(text)
            if self._class.path in global_reads("\n".join(lines)) and len(lines) <= 40:
                yield lines


def _observed(statement: ast.stmt) -> ast.AST:
    match statement:
        case ast.Assert(ast.Compare(observed, [ast.Eq() | ast.Is()], [ast.Constant() | ast.List()])):
            return observed
        case ast.Assert(observed):
            return observed
    return statement


def _is_expression(text: str) -> bool:
    return isinstance(ast.parse(text).body[0], ast.Expr)


def _action(lines: Sequence[str]) -> Action:
    lines = tuple(lines)
    return lambda names: (run_script(lines, names), None)
