"""From a line of the set to a case: its expectations evaluated and its reference run, once for all."""

import ast
import builtins
import enum
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from collaudo.exam import custom
from collaudo.exam.dialogue import matching_in
from collaudo.exam.kinds.table import PROGRAM
from collaudo.exam.messages import CaseCall, CaseEnding, CaseOutcome, FunctionSpec
from collaudo.exam.outline import Expression, FunctionOutline, Mistake, WrittenCase
from collaudo.exam.predicates import EPSILON, Check, CheckKind, Either, Wanted, is_sequence
from collaudo.exam.reading.folder import Role
from collaudo.exam.running.calling import MAX_DEPTH, arguments_of, frozen_arguments
from collaudo.exam.running.signatures import arity, fitted
from collaudo.exam.running.sml_basis import EXCEPTIONS
from collaudo.exam.teacher.arguments import call_of, portable, tuple_of
from collaudo.exam.teacher.expecting import comparable, effects_of, float_leeway, values_in
from collaudo.exam.teacher.function_spec import content_of, file_name
from collaudo.exam.teacher.interface import returns_nothing
from collaudo.exam.teacher.messages import Case, Place
from collaudo.exam.teacher.reference import ReferenceRunner
from collaudo.exam.teacher.scope import Constructor, SetScope, compiled
from collaudo.exam.teacher.showing import LONGEST_SHOWN, shown_text
from collaudo.exam.wording import say
from collaudo.values import Kind, Leeway, Record, Value, freeze, thaw
from collaudo.values.model import contents_of
from collaudo.values.visible import Discovering, views_in

_BUGS_OF_THE_REFERENCE = {"NameError", "ImportError", "RecursionError", "MemoryError", "NotImplementedError"}
_REFERENCES = CheckKind.REFERENCE, CheckKind.ACTS_LIKE
_FILE_PATH = re.compile(r"""\bfile?[(,] ?(['"])(.+?)\1\)""")


class Cases:
    """The cases of one function."""

    def __init__(
        self, scope: SetScope, spec: FunctionSpec, reference: ReferenceRunner, question: FunctionOutline
    ) -> None:
        self._is_program = question.kind == PROGRAM
        asked = [setting.text for setting in question.settings if setting.word == "compare"]
        self._matching = matching_in(asked[-1] if asked else scope.set.config.compare)
        self._has_matching = bool(asked or scope.set.config.compare)
        self._scope = scope
        self.spec = spec
        self._printers = scope.printers
        self._reference = reference
        self._opener = Discovering(scope.interface.inherited, scope.interface.constants)
        self._language = scope.set.outline.language
        self._is_sml = scope.set.outline.is_sml

    def of_line(self, place: Place, written: WrittenCase, *, lacks_files: bool) -> Case:
        """The case of a line that is written out. `lacks_files` says that some file could not be made."""
        match written.arguments:
            case [lone] if _is_call_of(self.spec.name, lone.source):
                raise Mistake(
                    "Write only the arguments after ?, without '{name}', and & between them.",
                    name=self.spec.name,
                )
        arguments = [
            replace(each, source=portable(self._scope, each.source, self.spec.name))
            for each in written.arguments
        ]
        case = self.of(place, written.line, arguments, self.predicates(written), self._typed(written))
        if written.name:
            case = replace(case, input=f"{written.name}: {case.input}")
        has_custom = any(check.test is CheckKind.CUSTOM for check in case.checks)
        absent = [name for _, name in _FILE_PATH.findall(case.source) if name not in self.spec.files]
        unmade = [name for name in absent if name not in case.call.collect]
        if lacks_files and unmade:
            raise _no_file(unmade[0])
        reference = getattr(self._scope.namespace.get("vejl"), self.spec.name, None)
        if reference and (has_custom or absent):
            self._try_with_reference(reference, case, written, absent)
        # A predicate that cannot run is best found now, when its case can be left out for everybody.
        if has_custom and self.rule(written, case.call, CaseOutcome(value=freeze(None))):
            self._require_a_test(written, case.call)
        if not any(check.is_from_reference for check in case.checks):
            self._reference.skip(case.call)
        return replace(case, is_trusted=True) if has_custom and reference else case

    def _typed(self, written: WrittenCase) -> str | None:
        match self._scope.evaluate(written.typed, self.spec.name) if written.typed else None:
            case None if not written.typed:
                return "" if self._is_program else None
            case str(text):
                return text
            case [*lines]:
                return "".join(f"{line}\n" for line in lines)
        raise Mistake("What is typed is a text in quotes, or a list of lines.")

    def of(
        self,
        place: Place,
        line: int,
        arguments: Sequence[Expression],
        predicates: Sequence[Any],
        typed: str | None = None,
    ) -> Case:
        source = tuple_of(argument.source for argument in arguments)
        call = call_of(self._scope, source)
        given = self._arguments(call)
        declared = self.spec.declared
        if declared and not declared.arity.takes(count := len(fitted(given, declared.arity, self._is_sml))):
            raise Mistake(
                "This case has {count} argument(s), but stub.py has {wanted}. Write & between arguments.",
                count=count,
                wanted=declared.arity.least,
            )
        shown = " & ".join(map(self._shown_argument, given, arguments))
        if typed:
            shown = f"{shown} {say(self._language, 'typing', value=shown_text(typed.encode()))}".lstrip()
        shown = shown or "()"
        collect = tuple(
            dict.fromkeys(file_name(p.file) for p in predicates if isinstance(p, Wanted) and p.file)
        )
        listen = any(isinstance(p, Wanted) and p.test is CheckKind.PRINTS for p in predicates)
        call = replace(call, collect=collect, listen=listen, typed=typed)
        checks = [self._check(predicate, call, shown) for predicate in predicates]
        case = self._with_objects(Case(place, line, shown, source, _reporting(call, checks), ()), checks)
        return replace(case, checks=tuple(check.packed() for check in checks))

    def _with_objects(self, case: Case, checks: list[Check]) -> Case:
        """Adds what must be read of the objects that the case expects, if it expects any."""
        if not self._opener.parameters:
            return case
        views = views_in((v for check in checks for v in values_in(check)), self._opener.parameters)
        attributes = {f"{cls}.{name}" for cls, view in views.items() for name in view.names}
        results = (part for check in checks for part in check.value.walk())
        unseen = [p.text for p in results if _shows_nothing(p) and p.text in self._opener.unseen]
        if unseen and any(_shows_nothing(check.value) for check in checks):
            raise Mistake(
                "Nothing could fail this case: a {name} has no public attribute to compare. Try its methods "
                "through a wrapper.",
                name=unseen[0],
            )
        return replace(
            case,
            call=replace(case.call, views=views),
            unseen=min(unseen, default=""),
            required=self._scope.interface.required & attributes,
        )

    def _require_a_test(self, written: WrittenCase, call: CaseCall) -> None:
        """Raises Mistake if a custom predicate holds whatever the result is."""
        for predicate in self.predicates(written):
            if not isinstance(predicate, Wanted):
                test, _ = self._test_and_expectations(predicate, call)
                if _accepts_anything(test):
                    raise Mistake("Nothing could fail this case: its predicate holds for any result.")

    def predicates(self, written: WrittenCase) -> list[Any]:
        """The case's alternatives, evaluated."""
        found: list[Any] = []
        for source in written.predicates:
            options = _options([self._scope.evaluate(source, self.spec.name)])
            uses_reference = not set(Role.SOLUTION.names).isdisjoint(compiled(source)[1])
            found += map(_with_tolerance, options) if uses_reference else options
        return found

    def rule(self, written: WrittenCase, call: CaseCall, outcome: CaseOutcome) -> bool:
        """Whether one of the case's custom predicates holds.

        A NameError or ImportError is the predicate's own bug, and is raised. Any other exception means that
        the result was not what the predicate can work with, so it does not hold.
        """
        for predicate in self.predicates(written):
            if isinstance(predicate, Wanted):
                continue
            test, _ = self._test_and_expectations(predicate, call)
            lazy, error = self._lazy(outcome)
            try:
                if test(lazy):
                    return True
            except Exception as raised:
                if raised is not error and type(raised) in (NameError, ImportError, ModuleNotFoundError):
                    raise
        return False

    def _lazy(self, outcome: CaseOutcome) -> tuple[custom.Lazy, BaseException | None]:
        if outcome.value:
            return custom.Lazy(thaw(outcome.value, self._scope.shared), None), None
        known = (self._scope.shared.get(name, getattr(builtins, name, None)) for name in outcome.exception)
        base = next((cls for cls in known if isinstance(cls, type) and issubclass(cls, Exception)), Exception)
        cls: Any = base if base.__name__ == outcome.exception[0] else type(outcome.exception[0], (base,), {})
        error = cls.__new__(cls)
        error.args = (outcome.detail,)
        return custom.Lazy(None, error), error

    def _try_with_reference(
        self, reference: Any, case: Case, written: WrittenCase, absent: list[str]
    ) -> None:
        """Finds the mistakes that would fail every answer: a misspelt file, a predicate that cannot run."""
        outcome = self._reference.try_out(reference, case.call)
        missing = [name for name in absent if name in outcome.detail]
        if "FileNotFoundError" in outcome.exception and missing and not any(c.names for c in case.checks):
            raise _no_file(missing[0])
        if outcome.value and [check.test for check in case.checks] == [CheckKind.CUSTOM]:
            test, _ = self._test_and_expectations(self.predicates(written)[0], case.call)
            test(self._lazy(outcome)[0])

    def _arguments(self, call: CaseCall) -> tuple[Any, ...]:
        return arguments_of(call, lambda name: self._scope.meaning(name, self.spec.name))

    def _shown_argument(self, live: object, argument: Expression) -> str:
        value = freeze(live, read_iterators=False)
        is_code = any(
            part.kind in (Kind.NAME, Kind.OPAQUE) or part.module == "collaudo.exam.running.sml_basis"
            for part in value.walk()
        )
        return (
            argument.written[:LONGEST_SHOWN] if is_code and argument.written else self._printers.show(value)
        )

    def _test_and_expectations(self, predicate: Any, call: CaseCall) -> tuple[Any, Sequence[Any]]:
        given = self._arguments(call)
        opened = None
        if callable(predicate) and not isinstance(predicate, Constructor) and arity(predicate).takes(1):
            opened = predicate(given[0] if len(given) == 1 else given)
        match opened:
            case (test, [*expectations]) if callable(test) and not isinstance(opened, Wanted):
                return test, expectations
        raise Mistake(
            "This is no predicate. Give it its argument, or make it with predicate() or equivalence()."
        )

    def _check(self, predicate: Any, call: CaseCall, shown_input: str) -> Check:
        match predicate:
            case Wanted(CheckKind.RAISES, exception):
                return self._raises(exception)
            case Wanted(test, reference) if test in _REFERENCES:
                check = self._from_reference(reference, call, with_effects=test is CheckKind.ACTS_LIKE)
                return replace(check, is_from_reference=True)
            case Wanted(CheckKind.PRINTS, live):
                text = say(self._language, "prints", value=shown_text(content_of(live)))
                matching = self._matching if self._has_matching or call.typed is not None else None
                if matching and matching.contains and not content_of(live).strip():
                    raise Mistake("Nothing could fail this case: its predicate holds for any result.")
                return Check(
                    CheckKind.PRINTS, (text,), compared=text, content=content_of(live), matching=matching
                )
            case Wanted(CheckKind.WRITES | CheckKind.MATCHES):
                return self._writes(predicate, call)
            case Wanted(test, live):
                return self._on_value(test, live, call)
        expectations = self._test_and_expectations(predicate, call)[1]
        return Check(CheckKind.CUSTOM, tuple(self._expectation(each, shown_input) for each in expectations))

    def _writes(self, wanted: Wanted, call: CaseCall) -> Check:
        model = (file_name(wanted.value),) if wanted.test is CheckKind.MATCHES else ()
        if model and model[0] not in self.spec.files:
            raise _no_file(wanted.value)
        content = self.spec.files[model[0]] if model else content_of(wanted.value)
        text = say(self._language, "writes", file=wanted.file, value=shown_text(content))
        file = call.collect.index(file_name(wanted.file))
        return Check(CheckKind.WRITES, (text,), compared=text, content=content, file=file, model=model)

    def _on_value(self, test: CheckKind, live: object, call: CaseCall) -> Check:
        if isinstance(live, range) and test not in (CheckKind.EQUALS, CheckKind.ABOUT):
            live = list(live)
        value = comparable(freeze(live, max_depth=MAX_DEPTH, opener=self._opener))
        if test in (CheckKind.PERMUTATION, CheckKind.SUBLIST):
            value = contents_of(value)
        shown = self._printers.show(value)
        if test is CheckKind.EQUALS:
            return Check(test, (shown,), value, compared=shown)
        if test is CheckKind.ABOUT:
            leeway = float_leeway([value], frozen_arguments(self._arguments(call), self._opener))
            return Check(CheckKind.EQUALS, (shown,), value, leeway, compared=shown)
        text = say(self._language, test, value=shown)
        if test is CheckKind.CLOSE:
            return Check(CheckKind.EQUALS, (text,), value, Leeway(EPSILON), compared=shown)
        if not (
            is_sequence(value) or (test is CheckKind.PERMUTATION and value.kind in (Kind.SET, Kind.DICT))
        ):
            raise Mistake("{value} is no list. Give this predicate a list.", value=shown)
        return Check(test, (text,), value)

    def _expectation(self, expectation: object, shown_input: str) -> str:
        match expectation:
            case custom.Value(value, str(text)):
                return text.replace("_", self._printers.show(freeze(value)))
            case custom.Description(str(text)) | str(text):
                return text.replace("_", shown_input)
        raise Mistake("A predicate's expectations must each be a Value or a Description.")

    def _raises(self, exception: object) -> Check:
        names = [_exception_name(each) for each in (exception if type(exception) is tuple else [exception])]
        accepted = {name: [cls.__name__ for cls in EXCEPTIONS.get(name, ())] for name in names}
        texts = [f"{name} ({' / '.join(others)})" if others else name for name, others in accepted.items()]
        texts = [say(self._language, "any_exception") if text == "Exception" else text for text in texts]
        return Check(
            CheckKind.RAISES, tuple(texts), names=(*names, *(n for ns in accepted.values() for n in ns))
        )

    def _from_reference(self, reference: Any, call: CaseCall, *, with_effects: bool) -> Check:
        """The check that an answer does what the reference does."""
        if not callable(reference) or isinstance(reference, Constructor):
            raise Mistake("A reference is a function of the set, such as solution.f.")
        run = self._reference.run(reference, call, self._opener)
        outcome = run.outcome
        if outcome.value:
            value = comparable(outcome.value)
            shown = self._printers.show(value)
            text = say(self._language, "reference", value=shown)
            check = Check(CheckKind.EQUALS, (text,), value, compared=shown)
            if with_effects or value.kind is Kind.NONE:
                effects = effects_of(run)
                # A search that finds nothing also gives None, but only its result matters.
                if with_effects or not effects.is_nothing or self._returns_nothing(reference):
                    check = replace(check, effects=effects)
            return replace(check, leeway=float_leeway(values_in(check), run.before))
        if outcome.ending is not CaseEnding.RAISED or _BUGS_OF_THE_REFERENCE.intersection(outcome.exception):
            error = outcome.error or outcome.ending
            raise Mistake("The reference fails with {error}. Correct it.", error=error)
        text = say(self._language, "reference", value=outcome.exception[0])
        return Check(CheckKind.RAISES_LIKE, (text,), names=outcome.exception[:1])

    def _returns_nothing(self, reference: Any) -> bool:
        definitions = self._scope.definitions(Role.SOLUTION) | self._scope.definitions(Role.WRAPPERS)
        definition = definitions.get(getattr(reference, "__name__", ""))
        return definition is not None and returns_nothing(definition)


def _shows_nothing(value: Value) -> bool:
    """Whether it is an object with no public attribute but its class's constants."""
    return value.is_public and len(value.names) == value.defaults


def _reporting(call: CaseCall, checks: list[Check]) -> CaseCall:
    """The call, told to send back what these checks need."""
    if effects := [check.effects for check in checks if check.effects]:
        written = (name for each in effects for name, _ in each.files)
        call = replace(call, effects=True, collect=tuple(dict.fromkeys([*call.collect, *written])))
    if all(check.test is CheckKind.CUSTOM for check in checks):
        call = replace(call, all_public=True)
    return call


class _Untouchable:
    """A result that raises as soon as a predicate looks at it."""

    def _refuse(self, *_: object) -> Any:
        raise TypeError

    __eq__ = __ne__ = __hash__ = __bool__ = __repr__ = __str__ = __getattribute__ = _refuse


def _accepts_anything(test: Any) -> bool:
    results: list[object] = [_Untouchable(), None, True, False, 0, 0.5, "", [], (), {}, set()]
    try:
        return all(test(custom.Lazy(result, None)) for result in results)
    except Exception:
        return False


def _is_call_of(name: str, source: str) -> bool:
    if not source.startswith(f"({name}"):
        return False
    call = ast.parse(source, mode="eval").body
    return isinstance(call, ast.Call) and ast.unparse(call.func) == name


def _options(predicates: Iterable[object]) -> Iterator[object]:
    for predicate in predicates:
        yield from _options(predicate) if isinstance(predicate, Either) else [predicate]


def _with_tolerance(predicate: object) -> object:
    """In `==> solution.f(3)` the floats come from the reference, so their last digits are not promised."""
    if isinstance(predicate, Wanted) and predicate.test is CheckKind.EQUALS:
        return predicate._replace(test=CheckKind.ABOUT)
    return predicate


def _no_file(name: str) -> Mistake:
    return Mistake("This task has no file '{name}'. Add it, or correct its name.", name=name)


def _exception_name(exception: object) -> str:
    if isinstance(exception, Record | enum.Enum):
        return freeze(exception).text.rpartition(".")[2]
    cls = exception if isinstance(exception, type) else type(exception)
    if not (issubclass(cls, BaseException) or isinstance(cls, Constructor) or cls.__name__ in EXCEPTIONS):
        raise Mistake("This is no exception. Name its class, such as ValueError.")
    return cls.__name__
