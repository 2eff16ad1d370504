"""The set's modules, loaded, and what each name in a case means."""

import ast
import builtins
import enum
import importlib
import sys
from difflib import get_close_matches
from functools import cached_property, lru_cache, partial
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from collaudo.base.language import phrase
from collaudo.exam import custom
from collaudo.exam.names import global_reads
from collaudo.exam.outline import Mistake
from collaudo.exam.predicates import STANDARD, Either
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.running import sml_basis
from collaudo.exam.running.calling import GIVEN, find
from collaudo.exam.running.signatures import arity
from collaudo.exam.running.statements import DEFINITIONS, Modules, is_blank, run_leniently
from collaudo.exam.running.wrappers import wrappers_over
from collaudo.exam.teacher.interface import Interface, interface_of, may_keep_state
from collaudo.exam.teacher.messages import Fault
from collaudo.exam.teacher.showing import Printers
from collaudo.hosting.placing import place_in_copy
from collaudo.values import Record

PUBLIC = {name: getattr(custom, name) for name in custom.__all__}


class Constructor(type):
    """A type that only the answer defines. Here its values are just a name and their fields."""

    def __call__(cls, /, *fields: object, **named: object) -> Record:
        return Record(cls.__name__, *fields, **named)

    def __getattr__(cls, member: str) -> Record:
        if member.startswith("_"):
            raise AttributeError(member)
        return Record(f"{cls.__name__}.{member}")


class SetScope:
    """Loads the set's modules. What fails as they load is listed in `faults`."""

    def __init__(self, exam_set: ExamSet) -> None:
        self.set = exam_set
        self.faults: list[Fault] = []
        self.trees = {role: ast.parse(exam_set.source(role)) for role in Role}
        self.tested = {function.name for task in exam_set.outline.tasks for function in task.functions}
        self._modules: dict[Role, ModuleType] = {}
        self._given: dict[str, Any] = {}  # what the helpers and the printers know without importing it
        roles = [role for role in exam_set.modules if role is not Role.WRAPPERS]
        fill = {name: partial(self._fill, role) for role in roles for name in role.names}
        sys.meta_path.insert(0, Modules(fill))
        sys.path.append(exam_set.folder)
        self.stub, self.solution = self._names(Role.STUB), self._names(Role.SOLUTION)
        self.shared = self._shared()
        if self.stub:
            # Where the reference has its own copy of a class, a predicate must meet only that one.
            copies = {n: cls for n, cls in self.shared.items() if isinstance(cls, type) and n in self.stub}
            vars(self._modules[Role.STUB]).update(copies)
        self._given = {**PUBLIC, **self.shared, **self._reference_module()}
        self.extra = self._own_names(Role.EXTRA)
        self.printers = Printers(self._own_names(Role.PRINTERS), self.shared)
        self.namespace: dict[str, Any] = {
            **GIVEN,
            **STANDARD,
            "undtagelse": Exception,
            "_set": SimpleNamespace(
                **STANDARD, **PUBLIC, applied=_applied, either=lambda *all: Either(all), generator=_generator
            ),
            **self._given,
            **self.extra,
        }

    @cached_property
    def interface(self) -> Interface:
        return interface_of(self.trees[Role.STUB], self.trees[Role.SOLUTION])

    @cached_property
    def keeps_state(self) -> bool:
        """Whether one call of the reference can change what a later one gives."""
        return any(may_keep_state(self.trees[role]) for role in (Role.STUB, Role.SOLUTION, Role.WRAPPERS))

    def definitions(self, role: Role) -> dict[str, ast.stmt]:
        return {node.name: node for node in self.trees[role].body if isinstance(node, DEFINITIONS)}

    def is_unfinished(self, name: str) -> bool:
        """Whether the stub leaves this name for the student to write."""
        node = self.definitions(Role.STUB).get(name)
        if isinstance(node, ast.ClassDef):
            return any(map(is_blank, node.body))
        return bool(node and (is_blank(node) or name in self.tested))

    def evaluate(self, source: str, function: str = "", **more: object) -> Any:
        code, names = compiled(source)
        for name in names:
            if name not in more:
                self.meaning(name, function)
        return eval(code, self.namespace | more if more else self.namespace)

    def meaning(self, name: str, function: str = "") -> Any:
        """What a name stands for in a case of this function. Raises Mistake if nothing."""
        if name in self.namespace:
            return self.namespace[name]
        if hasattr(builtins, name):
            return getattr(builtins, name)
        try:
            meaning = find(name, self.shared)
        except NameError:
            if not (self._may_be_the_answers(name, function) or name in self.stub or name in self.tested):
                raise self.unknown(name) from None
            meaning = Constructor(sml_basis.spelling(name), (), {})
        self.namespace[name] = meaning
        return meaning

    def unknown(self, name: str) -> Mistake:
        if name in Role.SOLUTION.names:
            return Mistake("This needs the reference solutions. Add {name}.py to the set.", name=name)
        if close := get_close_matches(name, self._known(), 1, 0.75):
            return Mistake("'{name}' is not defined. Did you mean '{close}'?", name=name, close=close[0])
        return Mistake(
            "'{name}' is not defined. Define it in ekstra.py, or in stub.py if it is a type.", name=name
        )

    def _known(self) -> list[str]:
        known = {**vars(builtins), **self.namespace}
        return [name for name, value in known.items() if not isinstance(value, Constructor)]

    def _may_be_the_answers(self, name: str, function: str) -> bool:
        """Whether an unknown name is a class that students write.

        It must begin with a capital. It is taken for a typing mistake if it nearly matches a known name, or
        if the reference has the function, since the reference would then define the class too.
        """
        if self.set.outline.is_sml or not name[0].isupper():
            return name[0].isupper()
        similar = get_close_matches(name, self._known(), 1, 0.85)
        return function not in self.solution and not any(abs(len(s) - len(name)) <= 1 for s in similar)

    def _names(self, role: Role) -> dict[str, Any]:
        if role not in self.set.modules:
            return {}
        importlib.import_module(role.value)
        return {name: value for name, value in vars(self._modules[role]).items() if not name.startswith("__")}

    def _own_names(self, role: Role) -> dict[str, Any]:
        """What a module defines itself, as opposed to what it gets from the stub or the reference."""
        theirs = self._given, self.stub, self.solution
        return {
            name: value
            for name, value in self._names(role).items()
            if name not in self._given or not any(name in names and names[name] is value for names in theirs)
        }

    def _fill(self, role: Role, module: ModuleType) -> None:
        if role in self._modules:  # its other name
            sys.modules[module.__name__] = self._modules[role]
            return
        self._modules[role] = module
        file = self.set.modules[role].file

        def failed(line: int, error: BaseException) -> None:
            if not isinstance(error, SystemExit):
                self.faults.append(fault_of(error, line, file))

        if role in (Role.EXTRA, Role.PRINTERS):
            vars(module).update(self._given)
        module.__file__ = f"{self.set.folder}/{file}"
        place_in_copy(module)
        # A printer is known by the text of its annotation, since the class may be the answer's alone.
        run_leniently(self.set.source(role), file, vars(module), failed, role is Role.PRINTERS)

    def _shared(self) -> dict[str, Any]:
        """The names that an answer defines too, such as its classes, taken from the reference or stub."""
        from_stub = {name: value for name, value in self.stub.items() if not self.is_unfinished(name)}
        return from_stub | {
            name: value
            for name, value in self.solution.items()
            if name in self.stub
            or name[0].isupper()
            or not name.isidentifier()
            or isinstance(value, enum.Enum)
        }

    def _reference_module(self) -> dict[str, Any]:
        if Role.SOLUTION not in self.set.modules:
            return {}
        module = ModuleType("vejl")
        vars(module).update(self.solution)
        if wrappers := self.set.source(Role.WRAPPERS):
            loaded = wrappers_over(wrappers, self.stub | self.solution)
            vars(module).update({name: loaded.get(name) for name in self.definitions(Role.WRAPPERS)})
        return dict.fromkeys(Role.SOLUTION.names, module)


@lru_cache(maxsize=16)
def compiled(source: str) -> tuple[CodeType, list[str]]:
    """An expression, and the global names that it reads."""
    code = compile(source, "<case>", "eval")
    # Most are plain values, for which the symbol table would take longer than all the rest.
    is_plain = not code.co_names or (code.co_names[0] == "_set" and len(code.co_names) == 2)
    if is_plain and CodeType not in map(type, code.co_consts):
        return code, list(code.co_names[:1])
    return code, sorted(global_reads(source))


def fault_of(error: BaseException, line: int, file: str) -> Fault:
    if isinstance(error, Mistake):
        return Fault(line, file, error.sentence, error.fields)
    described = f"{type(error).__name__}: {error}"[:300].removesuffix(": ")
    return Fault(line, file, phrase("This fails with {error}. Correct it."), {"error": described})


def _applied(predicate: Any, argument: object) -> object:
    """In `between (1, 5)` the brackets hold two arguments, and in `lig (1, 5)` one."""
    takes = arity(predicate)
    is_spread = type(argument) is tuple and takes.most != 1 and takes.takes(len(argument))
    return predicate(*argument) if is_spread else predicate(argument)  # type: ignore[misc]


def _generator(name: str) -> object:
    from collaudo.exam.teacher.strategies import SML_GENERATORS

    return SML_GENERATORS[name]
