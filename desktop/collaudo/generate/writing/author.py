"""Writes one case as a test: its steps, and what to assert about the result, the state and the output."""

import ast
import re
from dataclasses import dataclass, field
from typing import Any

from collaudo.generate.inputs.building import arranged, is_expression
from collaudo.generate.inputs.trees import Call, Case
from collaudo.generate.messages import Test
from collaudo.generate.search.errors import Ending
from collaudo.generate.search.execution import Run
from collaudo.generate.search.explorer import Explorer
from collaudo.generate.search.selection import Choice
from collaudo.generate.shapes import Name, Passing
from collaudo.generate.study.catalog import Catalog
from collaudo.generate.writing.assertions import conditions
from collaudo.generate.writing.facts import MAX_TEXT, Fact, Inspector
from collaudo.generate.writing.naming import Namer, returning
from collaudo.generate.writing.spelling import Names, Speller, assignment, evaluated, parsed, snake_case
from collaudo.values import Kind, freeze

MAX_ABOUT_RESULT = 10
MAX_ABOUT_STATE = 8
MAX_UNCHANGED = 2

_IMMUTABLE = (int, float, str, bytes, type(None))


@dataclass
class Observation:
    """Arguments are called `_0`, `_1`… in the facts."""

    run: Run
    result: list[Fact] = field(default_factory=list)
    changed: list[Fact] = field(default_factory=list)
    unchanged: list[Fact] = field(default_factory=list)

    @property
    def asserted(self) -> object:
        """Equal for two runs unless the test written from one would fail on the other."""
        run = self.run
        if run.error:
            return len(run.case), type(run.error).__name__, message_of(run)
        return run.ending, self.result, self.changed, run.printed


def message_of(run: Run) -> str:
    """The wording of Python's own errors changes between releases, so only the module's own is asserted."""
    try:
        return str(run.error)[:200] if run.deliberate else ""
    except Exception:
        return ""


class Author:
    def __init__(self, explorer: Explorer, catalog: Catalog) -> None:
        self._explorer = explorer
        self._runner = explorer.runner
        self._catalog = catalog
        self._inspector = Inspector(catalog)
        self._namer = Namer(self._runner.probes.plan, explorer.operations)
        self.names = Names(catalog.module.__name__, [name.partition(".")[0] for name in catalog.operations])
        self.unwritable: dict[str, str] = {}
        """The operations whose result could not be described, each with that result's type."""

    def observe(self, case: Case, steps: int | None = None) -> Observation:
        before: list[Fact] = []
        seen = Observation(Run(case))
        clues = {one.name: item for one, item, _ in arranged(case[-1]) if type(item) in (int, str)}

        def state(arguments: tuple[Any, ...]) -> list[Fact]:
            known = _by_identity(arguments)
            return [
                fact
                for place, argument in enumerate(arguments)
                if known.get(id(argument)) == f"_{place}"
                for fact in self._inspector.facts(f"_{place}", argument, known, clues)
                if fact.relation != "isinstance"
            ]

        def after(run: Run) -> None:
            known = _by_identity(run.arguments)
            seen.result = self._inspector.facts("result", run.result, known, clues)[:MAX_ABOUT_RESULT]
            for fact in state(run.arguments):
                (seen.unchanged if fact in before else seen.changed).append(fact)
            del seen.changed[MAX_ABOUT_STATE:]

        steps = steps or self._explorer.steps_for(case)
        # Looking may disturb, so the state before the call is read in a run of its own.
        self._runner.run(case, 5 * steps, before_last=lambda arguments: before.extend(state(arguments)))
        seen.run = self._runner.run(case, steps, before_last=lambda _: None, after=after)
        return seen

    def write(self, choice: Choice) -> Test | None:
        seen = self.observe(choice.run.case)
        run, operation = seen.run, seen.run.case[-1].operation
        if run.ending is not choice.run.ending or len(run.case) != len(choice.run.case):
            return None
        facts = [] if run.error else self._worth_asserting(seen)
        speller, action, variables = self._spell(run.case, facts)
        checks: list[list[str]] = []
        if run.error:
            speller.statements.append(self._expecting(run, action))
            outcome = f"raises_{snake_case(type(run.error).__name__)}"
        else:
            if isinstance(action, ast.expr):
                action = assignment(ast.Name("result"), action)
            speller.statements.append(action)
            for fact in facts:
                subject, other = (_renamed(text, variables) for text in (fact.subject, fact.value))
                checks.append(conditions(Fact(subject, fact.relation, other), self.names, self._catalog))
            if 0 < len(run.printed) <= MAX_TEXT:
                checks.append([f"capsys.readouterr().out == {run.printed!r}"])
            if not (checks := [check for check in checks if check]):
                self.unwritable[operation.name] = type(run.result).__name__
                return None
            outcome = _outcome(seen)
        steps = [ast.unparse(statement) for statement in speller.statements]
        if run.printed and len(run.case) > 1 and not run.error:
            steps.insert(-1, "capsys.readouterr()")
        comment = (
            "" if run.ending in (Ending.RETURNED, Ending.REJECTED) else "Possible bug: this looks unintended."
        )
        name = self._namer.name(choice, outcome)
        return Test(name, operation.name, steps, checks, comment, bool(run.error))

    def as_source(self, case: Case) -> str:
        """The calls alone, as a person would type them."""
        self._runner.run(case)
        speller, action, _ = self._spell(case, [])
        return "\n".join(map(ast.unparse, [*speller.statements, action]))

    def _worth_asserting(self, seen: Observation) -> list[Fact]:
        run, operation = seen.run, seen.run.case[-1].operation
        if run.result is not None:
            opaque = freeze(run.result, max_parts=1, read_iterators=False).kind is Kind.OPAQUE
            bare = opaque and len(seen.result) == 1 and not callable(run.result) and not operation.constructs
            return seen.changed if bare else seen.result + seen.changed
        if seen.changed or run.printed:
            return seen.changed
        kept = seen.unchanged[:MAX_UNCHANGED]
        is_statement = bool(operation.template) and not is_expression(operation.template)
        returns_values = operation.name in self._explorer.gives_values
        return kept if is_statement else seen.result + kept * (not returns_values)

    def _spell(self, case: Case, facts: list[Fact]) -> tuple[Speller, ast.expr | ast.stmt, dict[str, str]]:
        """The case must be the one that ran last. Arguments that the facts speak of get variables."""
        forms = self._runner.forms + ["{}"] * len(case)
        speller = Speller(self.names, self._runner.builder.links)
        for call, form in zip(case[:-1], forms, strict=False):
            speller.step(call, form)
        arguments = speller.arguments(case[-1])
        mentioned = {
            name
            for fact in facts
            for text in fact[::2]
            if isinstance(text, str)
            for name in _ARGUMENT.findall(text)
        }
        variables, place = {}, 0
        for at, (parameter, item, passing) in enumerate(arranged(case[-1])):
            given = arguments[at]
            if passing in (Passing.STAR, Passing.DOUBLE_STAR):
                spread = given.elts if isinstance(given, ast.List) else getattr(given, "values", [])
                for index, member in enumerate(spread):
                    if f"_{place + index}" in mentioned:
                        spread[index] = named = speller.named(member, "item")
                        variables[f"_{place + index}"] = named.id
                place += len(spread)
            elif passing is not Passing.FIELD:
                receiver = at == 0 and case[-1].operation.has_receiver
                long = len(ast.unparse(given)) > 50 and not case[-1].operation.constructs
                if f"_{place}" in mentioned or long or (receiver and isinstance(item, Call)):
                    owner = case[-1].operation.owner
                    noun = snake_case(owner.last if receiver and owner else parameter.name) or "value"
                    arguments[at] = named = speller.named(given, noun)
                    variables[f"_{place}"] = named.id
                place += 1
        return speller, speller.action(case[-1], arguments, forms[len(case) - 1]), variables

    def _expecting(self, run: Run, action: ast.expr | ast.stmt) -> ast.stmt:
        cls = next(name for base in type(run.error).__mro__ if (name := self._catalog.name_of(base)))
        source = self.names.of(cls)
        if pattern := _pattern(message_of(run)) or "^" * (cls == Name("builtins", "Exception")):
            source += f", match={pattern!r}"
        body = evaluated(action) if isinstance(action, ast.expr) else action
        return ast.With([ast.withitem(parsed(f"pytest.raises({source})"))], [body], lineno=0)


_ARGUMENT = re.compile(r"(?<![\w.'\"])_\d+\b")


def _renamed(text: Any, variables: dict[str, str]) -> Any:
    return (
        _ARGUMENT.sub(lambda found: variables.get(found[0], found[0]), text)
        if isinstance(text, str)
        else text
    )


def _by_identity(arguments: tuple[Any, ...]) -> dict[int, str]:
    known: dict[int, str] = {}
    for place, argument in enumerate(arguments):
        if not isinstance(argument, _IMMUTABLE):
            known.setdefault(id(argument), f"_{place}")
    return known


def _pattern(message: str) -> str:
    """The message's first line, up to anything that varies between runs."""
    line = re.split(r"\n| at 0x|<[\w.]+ object|[{]", message)[0]
    if len(line) > 50:
        line = line[:50].rpartition(" ")[0] or line[:50]
    return re.sub(r"([.^$*+?{}\[\]\\|()])", r"\\\1", line.strip())


def _outcome(seen: Observation) -> str:
    run = seen.run
    if run.case[-1].operation.constructs:
        return ""
    first = seen.result[0] if seen.result else None
    if run.result is not None and not (first and first.relation == "is" and seen.changed):
        return returning(first.value if first and first[:2] == ("result", "==") else None, run.result)
    if seen.changed:
        words = re.findall(r"\.(\w+)", seen.changed[0].subject)
        return f"updates_{snake_case(words[0])}" if words else "changes_contents"
    if run.printed:
        return "prints"
    return "changes_nothing" if run.case[-1].operation.changes else "returns_none"
