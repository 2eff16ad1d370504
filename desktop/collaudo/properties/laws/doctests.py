"""Runs the examples that a module's texts show with `>>>`, and takes their arguments as examples of input."""

import ast
import doctest
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from collaudo.base.language import phrase
from collaudo.properties.evidence import loose_texts
from collaudo.properties.laws.caller import EXHAUSTION
from collaudo.properties.laws.catalogue import equation
from collaudo.properties.laws.findings import described, finding
from collaudo.properties.laws.observing import PATIENT_STEPS
from collaudo.properties.laws.scope import names_in, required, snake
from collaudo.properties.laws.shrinking import Values, scalars_in
from collaudo.properties.laws.study import Study
from collaudo.properties.live import alike, frozen, same
from collaudo.properties.messages import Claim, Finding
from collaudo.properties.results import Example, LawQuestion, LawStatus, LawVerdict, Words
from collaudo.search.shapes import Name, Operation
from collaudo.values import show

_SENTENCE = phrase("{f} does what its examples show.")
_DIFFERS = phrase("The example shows something else than {f} gives. Is that meant?")
_MOST_SHOWN = 2
_NO_VALUE = object()


def shown_inputs(operation: Operation, study: Study) -> list[Values]:
    """The arguments of the calls that are shown with literals, here and in the module's top-level code."""
    found = study.caller.built(operation, operation.examples)
    for examples, _ in _scripts(operation, study):
        for node in (node for one in examples for node in ast.walk(ast.parse(one.source))):
            if _is_call_of(node, operation) and len(node.args) == len(required(operation)):  # type: ignore[attr-defined]
                with suppress(ValueError, TypeError):
                    found.append(tuple(map(ast.literal_eval, node.args)))  # type: ignore[attr-defined]
    return list({repr(one): one for one in found}.values())


def example_findings(operation: Operation, study: Study) -> Iterator[Finding]:
    for examples, is_doctest in _scripts(operation, study):
        study.caller.restore_module()  # earlier calls may have left something in its variables
        if found := _Script(operation, study, is_doctest).run(examples):
            yield found


def _scripts(operation: Operation, study: Study) -> Iterator[tuple[list[doctest.Example], bool]]:
    """Each with whether `doctest` would run it as this function's, which makes it a promise."""
    own = [(operation.documented, True)]
    for text, is_doctest in own + [(one, False) for one in loose_texts(study.sources.tree)]:
        with suppress(ValueError, SyntaxError):
            examples = doctest.DocTestParser().get_examples(text)
            nodes = [node for one in examples for node in ast.walk(ast.parse(one.source))]
            if examples and (is_doctest or any(_is_call_of(node, operation) for node in nodes)):
                yield examples, is_doctest


def _is_call_of(node: ast.AST, operation: Operation) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == operation.name


class _Script:
    def __init__(self, operation: Operation, study: Study, is_doctest: bool) -> None:
        self._operation, self._study, self._is_doctest = operation, study, is_doctest
        self._namespace: dict[str, Any] = {}
        self._lines: list[str] = []
        self._checks: list[str] = []

    def run(self, examples: list[doctest.Example]) -> Finding | None:
        """Goes as far as the first example that is wrong, or that cannot be repeated in a test."""
        for example in examples:
            source, (statement, *_) = example.source.strip(), ast.parse(example.source).body or [ast.Pass()]
            if example.exc_msg or example.options.get(doctest.SKIP) or not self._imports_for(statement):
                continue
            is_expression = isinstance(statement, ast.Expr)
            if is_expression:
                source = ast.unparse(statement)
            value, error = self._call(eval if is_expression else exec, source)
            if isinstance(value, Iterator) and example.want:
                source = f"list({source})"
                value, error = self._study.caller.call(list, [value], PATIENT_STEPS)
            expected = _expected(example) if is_expression else _NO_VALUE
            is_foreign = isinstance(error, (NameError, ImportError, *EXHAUSTION))
            if self._study.caller.had_effect or is_foreign or (error and expected is _NO_VALUE):
                break
            if expected is _NO_VALUE or (value is None and not error):
                self._lines += source.splitlines()
            elif not error and same(value, expected):
                self._assert(
                    source, value if isinstance(expected, int) and isinstance(value, int) else expected
                )
            elif error or not _is_nearly(value, expected):
                return self._broken(statement, source, value, expected, error)
        return self._finding(LawVerdict(LawStatus.HOLDS, len(self._checks))) if self._checks else None

    def _imports_for(self, statement: ast.stmt) -> bool:
        """Makes the module's names known. False for a statement that only imports those, or cannot be run."""
        scope = self._study.scope
        own = vars(scope.module)
        if isinstance(statement, ast.ImportFrom) and all(alias.name in own for alias in statement.names):
            return False
        for name in names_in(ast.unparse(statement)) & own.keys() - self._namespace.keys():
            self._namespace[name] = own[name]
            if (alias := scope.refer(Name("", name))) != name:
                self._lines.append(f"{name} = {alias}")
        return True

    def _call(self, run: Any, source: str) -> tuple[Any, BaseException | None]:
        return self._study.caller.call(run, [source, self._namespace], PATIENT_STEPS)

    def _assert(self, source: str, expected: Any) -> None:
        left = (
            source if isinstance(ast.parse(source, mode="eval").body, ast.Call | ast.Name) else f"({source})"
        )
        self._checks.append(equation(left, repr(expected)))
        self._lines.append(f"assert {self._checks[-1]}")

    def _broken(
        self, statement: ast.stmt, source: str, value: Any, expected: Any, error: BaseException | None
    ) -> Finding | None:
        self._assert(source, expected)
        self._checks = self._checks[-1:]
        calls = [node for node in ast.walk(statement) if _is_call_of(node, self._operation)]
        arguments = tuple(map(ast.unparse, calls[0].args)) if calls else (source,)  # type: ignore[attr-defined]
        message = described(error) if error else f"{source} == {show(frozen(value), 200)}"
        # The same items in another order may come from a set, and another type from a loose way of writing.
        is_loose = not error and (type(value) is not type(expected) or _items(value) == _items(expected))
        is_random = "random" in names_in(self._study.caller.probes.program.source)
        answer = self._study.answers.get(self._checks[0])
        if answer and not answer.is_bug:
            return None
        fails = bool(answer) or (self._is_doctest and not is_loose and not is_random)
        steps = (Example(("",) * len(arguments), arguments),)
        verdict = LawVerdict(LawStatus.FAILS if fails else LawStatus.QUESTION, 1, 0, (), steps, message)
        question = (
            None if fails else LawQuestion(self._checks[0], Words(_DIFFERS, {"f": self._operation.name}))
        )
        return self._finding(verdict, question=question, answer=answer, replay="\n".join(self._lines))

    def _finding(self, verdict: LawVerdict, **more: Any) -> Finding:
        name = self._operation.name
        formula = " and ".join(self._checks[:_MOST_SHOWN]) + (" and …" if self._checks[_MOST_SHOWN:] else "")
        claim = Claim(
            self._study.unique_name(f"test_{snake(name)}_examples"),
            formula,
            (Words(_SENTENCE, {"f": name}),),
            (name,),
            {},
            tuple(self._lines),
            promised=self._is_doctest,
        )
        return finding(claim, verdict, self._study, **more)


def _expected(example: doctest.Example) -> Any:
    """With an option such as ELLIPSIS, what is shown is a pattern and no value."""
    if example.options:
        return _NO_VALUE
    try:
        return ast.literal_eval(example.want.strip())
    except (ValueError, SyntaxError, TypeError):
        return _NO_VALUE


def _is_nearly(value: Any, expected: Any) -> bool:
    """Whether the example shows it rounded, or as it is printed."""
    ours, theirs = scalars_in(value), scalars_in(expected)
    if len(ours) == len(theirs) and any(type(one) is float for one in ours):
        with suppress(TypeError):
            return all(a == b or math.isclose(a, b, rel_tol=0.01) for a, b in zip(ours, theirs, strict=True))
    return alike(value, expected) or re.sub(r"\s", "", repr(value)) == re.sub(r"\s", "", repr(expected))


def _items(value: Any) -> object:
    return sorted(map(repr, scalars_in(value))) if isinstance(value, list | tuple | dict) else value
