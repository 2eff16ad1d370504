"""The catalog for generating tests: it adds the ways to call a module that only a test file can spell.

They are the rest of the package's classes and factories, subclasses of abstract classes, descriptors and
context managers, what can be done with a result, arrays, frames, folders, typed lines and variables.
"""

import ast
import builtins
import inspect
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from collaudo.adapters.python_internals import is_protocol
from collaudo.search.cases import OMITTED, Reference
from collaudo.search.catalog import Catalog, fit_to_template
from collaudo.search.result_uses import ResultUse, own_signature, result_uses
from collaudo.search.shapes import INT, STR, Guess, Name, Operation, Parameter, Passing, Shape, union
from collaudo.search.study import command_lines, library_makers, operators
from collaudo.search.study.annotations import scope_of
from collaudo.search.study.borrowed import Borrowed, borrowed_by, foreign_methods
from collaudo.search.study.conditions import deciding
from collaudo.search.study.constants import Clue, keys_in
from collaudo.search.study.fields import initial_fields
from collaudo.search.study.forwarding import spell_out_kwargs
from collaudo.search.study.package import Package
from collaudo.search.support import helper

MAX_FACTORIES = 4
MAX_USES = 150
MAX_CHAIN = 3  # a decorator's factory gives the decorator, which gives the wrapper, which is called
MAX_VARIABLES = MAX_SUFFIXES = 4

_DATA = frozenset({type(None), bool, int, float, str, bytes, list, tuple, dict, set})
_VARIABLE = re.compile(r"""(?:environ\[|environ\.get\(|getenv\()['"](\w+)['"]""")
_COMMAND_LINE = re.compile(r"\bsys\.argv\b|\.parse_(known_)?args\(")
_LISTING = re.compile(r"\b(?:listdir|scandir|os\.walk|iterdir|[ir]?glob)\(")
_SUFFIX = re.compile(r"""['"*](\.\w{1,8})['"]""")


class BroadCatalog(Catalog):
    """Making one may import more of the module's package, so make it inside a call of the host."""

    def __init__(self, module: ModuleType, source: str, path: str) -> None:
        self._path = path
        self._package = Package(module)
        self._uses: set[tuple[Operation, str, str]] = set()
        self._givers: set[tuple[Operation, type]] = set()
        self._names: dict[str, dict[str, Any]] = {}
        self._forwarded: dict[FunctionType, Operation] = {}
        self._setters: dict[Name, list[Operation]] = {}
        # Not what a `try` or an `if` imports: the tests have to run where that is missing too.
        self._always_imported = _imported_at_top(source) & sys.modules.keys()
        super().__init__(module, source)
        self.protocols: list[Operation] = []
        """More ways to call methods, such as `__get__`. Several may have one name."""
        for cls in self._own:
            with self.own_errors.contained():
                self.protocols += self._protocol_operations(cls)
        lists_folders = bool(_LISTING.search(source))
        for operation in self.operations.values():
            with self.own_errors.contained(operation.name):
                if lists_folders:
                    self._suggest_folder(operation)
                self._suggest_arrays(operation)
                self._suggest_node(operation)
                self._add_surroundings(operation, has_variables=bool(_VARIABLE.search(source)))

        if _COMMAND_LINE.search(source):
            with self.own_errors.contained():
                self._add_command_lines(ast.parse(source))

    def classes_near(self, operation: Operation) -> list[type]:
        """The classes that the operation's code names, as in `isinstance(x, OrderedDict)`."""
        found = (one for name in self.functions_reached(operation) for one in self._named_in(name).values())
        return list(dict.fromkeys(one for one in found if issubclass(type(one), type)))

    def values_near(self, operation: Operation) -> list[Name]:
        """The markers and other objects that the operation's code names, as in `x is MISSING`."""
        named = map(self._named_in, self.functions_reached(operation))
        return list(dict.fromkeys(name for things in named for name in self._markers(things)))

    def clue(self, function: str, line: int) -> Clue:
        if function not in self._usage.definitions:
            return Clue()
        expressions = deciding(self._usage.definitions[function], line)
        things = self._globals_in(expressions)
        members = [one for thing in things.values() for one in (thing if type(thing) is tuple else [thing])]
        classes = [one for one in members if issubclass(type(one), type) and one is not type]
        return replace(self._finder.clue(expressions), classes=classes, markers=self._markers(things))

    def _markers(self, things: dict[str, Any]) -> list[Name]:
        return [
            Name("", path)
            for path, one in things.items()
            if not (type(one) in _DATA or issubclass(type(one), type | ModuleType) or _is_function(one))
            if path in vars(self.module)
        ]

    def _named_in(self, function: str) -> dict[str, Any]:
        """The global things that a function names, by how it spells them."""
        if function not in self._names:
            self._names[function] = self._globals_in(ast.Module(self._usage.definitions[function].body, []))
        return self._names[function]

    def _globals_in(self, code: ast.AST) -> dict[str, Any]:
        found = ((one, self._named(one)) for one in ast.walk(code) if type(one) in (ast.Name, ast.Attribute))
        return {ast.unparse(node): one for node, one in found if one is not None}

    def field_setters(self, name: Name) -> list[Operation]:
        if name not in self._setters:
            cls, self._setters[name] = self.find(name), []
            for field in initial_fields(cls, self._usage):
                value = self._signatures.field(field, Any, scope_of(cls))
                # The assignment may break the class's invariants, so such a case never counts as well typed.
                guesses = [replace(guess, accepted=False) for guess in value.guesses]
                parameters = [
                    Parameter.known("self", Shape("object", name=name)),
                    Parameter(field, guesses, annotated=True),
                ]
                self._setters[name].append(
                    Operation(f"<{field}>", parameters, template=f"_0.{field} = _1", owner=name)
                )
        return self._setters[name]

    def _named(self, node: ast.AST) -> Any:
        match node:
            case ast.Name(name):
                return vars(self.module).get(name, vars(builtins).get(name))
            case ast.Attribute(value, name) if type(holder := self._named(value)) is ModuleType:
                return vars(holder).get(name)
        return None

    def _borrowed(self, tree: ast.Module) -> Borrowed:
        borrowed = borrowed_by(tree, self.module)
        borrowed.classes.extend(self._package.classes_defining(foreign_methods(tree, self.module)))
        return borrowed

    def _spell_out_kwargs(self, operation: Operation, definition: str, cls: type | None) -> None:
        spell_out_kwargs(operation, definition, cls, self._usage, vars(self.module), self._forwarded_to)

    def _forwarded_to(self, function: FunctionType) -> Operation:
        """Described once, so what one subclass learns about its base's parameters serves them all."""
        if function not in self._forwarded:
            self._forwarded[function] = operation = Operation("")
            self._signatures.describe(operation, function, {}, function.__qualname__)
        return self._forwarded[function]

    def _other_classes(self) -> list[type]:
        self._package.import_users_of(self._classes)
        return self._package.classes(self._classes)

    def makers(self, name: Name) -> list[Operation]:
        if name not in self._makers and (cls := self.find(name)):
            columns = map(_column_names, self._usage.definitions.values())
            if special := library_makers.library_makers(name, cls, columns):
                self._makers[name] = special
        return super().makers(name)

    def _factories(self, name: Name, cls: type) -> list[Operation]:
        found = super()._factories(name, cls)
        if not inspect.isabstract(cls) and (subclass := self._subclass_constructor(cls, name)):
            found.append(subclass)
        for home, holder, function in islice(self._package.factories(cls), MAX_FACTORIES):
            path = f"{holder.__qualname__}.{function.__name__}" if holder else function.__name__
            factory = Operation(f"<{path}>", callee=Name(home, path), gives=name)
            if callable(called := self.find(Name(home, path))):
                self._signatures.describe(factory, called, {}, "")
                if holder and type(vars(holder).get(function.__name__)) is FunctionType:
                    factory.callee, factory.method, factory.owner = (
                        None,
                        function.__name__,
                        self.name_of(holder),
                    )
                    factory.parameters[:1] = [Parameter.known("self", Shape("object", name=factory.owner))]
                if factory.callee or factory.owner:
                    found.append(factory)
        return found

    def _constructor(self, cls: type) -> Operation | None:
        if inspect.isabstract(cls) and (name := self.name_of(cls)) and self.is_users(cls):
            return self._subclass_constructor(cls, name)
        return super()._constructor(cls)

    def _subclass_constructor(self, cls: type, name: Name) -> Operation | None:
        """Makes an object of a subclass that fills in the missing methods. None if none is missing."""
        base = Parameter.known("base", Shape("choice", hints=(name,)))
        members = list(self._missing_members(cls, name))
        if not members or is_protocol(cls):
            return None
        subclassing = Operation("<subclass>", [base, *members], callee=helper("subclass"))
        constructor = self._described_constructor(cls, name)
        parameters = [_result_of(subclassing, "concrete"), *constructor.parameters]
        return replace(
            constructor,
            parameters=parameters,
            callee=None,
            method="__call__",
            follows=subclassing,
            examples=[],
        )

    def _missing_members(self, cls: type, name: Name) -> Iterator[Parameter]:
        """One for each method that is abstract, or that only raises `NotImplementedError`."""
        for key in dir(cls):
            member = inspect.getattr_static(cls, key, None)
            definition = next((f"{base.__qualname__}.{key}" for base in cls.__mro__ if key in vars(base)), "")
            is_abstract = key in getattr(cls, "__abstractmethods__", ())
            if key == "__init__" or not (is_abstract or _is_stub(self._usage.definitions.get(definition))):
                continue
            function = member.fget if isinstance(member, property) else getattr(cls, key)
            returned = getattr(function, "__annotations__", {}).get("return", Any)
            guesses = self._signatures.result(definition, returned, scope_of(cls))
            if isinstance(member, classmethod):
                guesses.append(Guess(Shape("choice", hints=(name,)), 0.5))
            for guess in guesses:
                if guess.shape.name == name:  # or else no first object could be made
                    guess.shape = Shape("none")
                if key == "__iter__":
                    guess.shape = Shape("iterator", (INT,))
                if not isinstance(member, property):
                    guess.shape = Shape("function", (guess.shape,))
            yield Parameter(key, guesses, Passing.KEYWORD, annotated=returned is not Any)

    def _protocol_operations(self, cls: type) -> Iterator[Operation]:
        if not (owner := self.name_of(cls)) or is_protocol(cls):
            return
        receiver = Parameter.known("self", Shape("object", name=owner))
        for method, templates in operators.PROTOCOLS.items():
            for template in templates if method in vars(cls) else ():
                operation = Operation(f"{owner.path}.{method}", [receiver], None, method, template, owner)
                if "_1" in template:
                    operation.parameters.append(self._operand(operation.name, vars(cls)[method], cls))
                yield operation
        for method in "__exit__", "__aexit__":
            if method in vars(cls):
                template = f"_0.{method}(None, None, None)"
                yield Operation(
                    f"{owner.path}.{method}", [receiver], None, method, template, owner, last_resort=True
                )
        for method in "__eq__", "__ne__":
            if method in vars(cls):  # linters reject `a == a`, so `if self is other` needs this spelling
                template = f"_0.{method}(_1)"
                itself = Parameter.known("other", Shape("choice", hints=(Reference(owner, -1),)))
                yield Operation(
                    f"{owner.path}.{method}", [receiver, itself], None, "", template, owner, last_resort=True
                )
        yield from self._class_methods_of_subclasses(cls, owner)
        itself = Parameter.known("base", Shape("choice", hints=(owner,)))
        if "__init_subclass__" in vars(cls):
            yield Operation(f"{owner.path}.__init_subclass__", [itself], callee=helper("subclass"))
        if issubclass(cls, type):
            for template in "_0('Made', (), {'size': 1})", "_0('Made', (), {})()":
                yield Operation(owner.path, [itself], template=template)

    def _class_methods_of_subclasses(self, cls: type, owner: Name) -> Iterator[Operation]:
        """A base's class method often works only when it is called on a subclass."""
        written = [key for key, member in vars(cls).items() if type(member) is classmethod]
        shapes = [
            maker.parameters[0].shape if maker.follows else Shape("choice", hints=(maker.callee,))
            for maker in (self.makers(owner) if written else [])
            if maker.constructs and maker.callee != owner
        ]
        for key in written if shapes else []:
            if on_base := self.operations.get(f"{owner.path}.{key}"):
                parameters = [Parameter.known("concrete", union(*shapes)), *on_base.parameters]
                yield Operation(on_base.name, parameters, method=key, documented=on_base.documented)

    def _operand(self, definition: str, function: Any, cls: type) -> Parameter:
        """The value that a descriptor is given, or the name of the attribute that is asked for."""
        if "getatt" in definition.rpartition(".")[2]:
            return Parameter.known(
                "name", union(Shape("str", label="name"), Shape("choice", hints=("real", "upper")))
            )
        described = Operation(definition)
        self._signatures.describe(described, function, scope_of(cls), definition)
        is_setter = definition.endswith("__set__") and len(described.parameters) == 3
        return described.parameters[2] if is_setter else Parameter.known("value", INT)

    def uses_of(self, operation: Operation, result: object) -> list[Operation]:
        if type(result) in _DATA or len(self._uses) >= MAX_USES:
            return []
        cls: Any = result if issubclass(type(result), type) else type(result)
        name = self.name_of(cls)
        if name and cls is not result and not operation.constructs:
            self._note_giver(operation, cls)
        if _chain_length(operation) >= MAX_CHAIN:
            return []
        found = []
        for use in result_uses(result, self._path, is_listed=name is not None):
            is_tried = operation.constructs and not operation.follows and use.method in operators.PROTOCOLS
            if (key := (operation, use.method, use.template)) not in self._uses and not is_tried:
                self._uses.add(key)
                found.append(self._following(operation, use))
        return found

    def _note_giver(self, operation: Operation, cls: type) -> None:
        """An operation that was seen to return an object becomes one more way to make such objects."""
        if (
            (operation, cls) in self._givers
            or not self.is_users(cls)
            or operation.follows
            or operation.last_resort
        ):
            return
        self._givers.add((operation, cls))
        if operation.has_receiver and operation.owner and issubclass(cls, self.find(operation.owner)):
            return  # such a method is a step in the object's history already
        for name in filter(None, map(self.name_of, filter(self.is_users, cls.__mro__))):
            if operation not in self.makers(name):
                self.makers(name).append(operation)
                operation.gives = operation.gives or name

    def _following(self, first: Operation, use: ResultUse) -> Operation:
        operation = Operation("", method=use.method, template=use.template, follows=first)
        if use.function:
            function = own_signature(use.function)
            written = getattr(getattr(function, "__code__", None), "co_qualname", "")
            self._signatures.describe(operation, function, {}, written.replace(".<locals>.", ":"))
        elif "_1" in use.template:
            operation.parameters.append(Parameter.known("value", INT))
        is_self_first = (
            use.is_bound and operation.parameters and operation.parameters[0].passing is not Passing.STAR
        )
        noun = "function" if use.method == "__call__" else "made"
        operation.parameters[: 1 if is_self_first else 0] = [_result_of(first, noun)]
        if use.template:
            fit_to_template(operation)
        operation.name = first.name
        operation.documented = first.documented
        operation.last_resort = first.last_resort or not use.is_usual
        return operation

    def _suggest_arrays(self, operation: Operation) -> None:
        """In a module that needs numpy or pandas, a parameter without an annotation may be one of theirs."""
        names = (library_makers.ARRAY, library_makers.SERIES, library_makers.FRAME)
        shapes = [Shape("object", name=name) for name in names if name.module in self._always_imported]
        members = {member for shape in shapes if shape.name for member in dir(self.find(shape.name))}
        for parameter in operation.parameters if shapes else []:
            if not parameter.annotated and parameter.passing in (Passing.POSITION, Passing.EITHER):
                # A stand-in with only `shape` and `sum` would do, but it is an array that is meant.
                others = [
                    one
                    for one in parameter.guesses
                    if one.shape.kind != "standin" or not members.issuperset(one.shape.keys)
                ]
                is_meant = len(others) < len(parameter.guesses)
                parameter.guesses = others + [
                    Guess(shape, 1 if is_meant else 0.5, accepted=is_meant) for shape in shapes
                ]

    def _suggest_folder(self, operation: Operation) -> None:
        """Where code lists a folder, a text or a path may be the name of one.

        It holds a single file, since the order of several would depend on the computer.
        """
        if not _LISTING.search(code := self._code_reached(operation)):
            return
        suffixes = list(dict.fromkeys([".txt", *_SUFFIX.findall(code)]))[:MAX_SUFFIXES]
        files = [f"{place}notes{suffix}" for suffix in suffixes for place in ("", "inner/")]
        for parameter in operation.parameters:
            if parameter.fixed or parameter.passing in (Passing.STAR, Passing.DOUBLE_STAR):
                continue
            known = {shape.kind for guess in parameter.guesses for shape in guess.shape.members}
            kinds = ["path"] if "path" in known else []
            if known & {"str", "file"} or not parameter.annotated:
                kinds.append("file")
            for kind in kinds:
                folders = union(*(Shape(kind, (STR,), (file,)) for file in files))
                parameter.guesses.append(Guess(folders, accepted=parameter.annotated))

    def _code_reached(self, operation: Operation) -> str:
        functions = self.functions_reached(operation)
        return "\n".join(ast.unparse(self._usage.definitions[name]) for name in functions)

    def _suggest_node(self, operation: Operation) -> None:
        """By the rules of `ast.NodeVisitor`, a method `visit_Name` is given an `ast.Name`."""
        kind = operation.method.removeprefix("visit_")
        is_visitor = operation.owner and issubclass(self.find(operation.owner), ast.NodeVisitor)
        if is_visitor and len(operation.parameters) == 2 and isinstance(vars(ast).get(kind), type):
            node = Shape("object", name=Name("ast", kind))
            operation.parameters[1].guesses = [Guess(node, stated=True, accepted=True)]

    def _add_command_lines(self, tree: ast.Module) -> None:
        """What reads a command line gets one: as the list that it parses, or else in `sys.argv`."""
        arguments, parsed = command_lines.arguments_of(tree), command_lines.parsed_variables(tree)
        for operation in self.operations.values():
            if operation.template or not _COMMAND_LINE.search(self._code_reached(operation)):
                continue
            lists = [one for one in operation.parameters if one.name in parsed and not one.fixed]
            lists = [one for one in lists if one.passing not in (Passing.STAR, Passing.DOUBLE_STAR)]
            for parameter, with_program in product(lists, (False, True)):
                shape = command_lines.command_line(arguments, with_program=with_program, is_given=True)
                parameter.guesses.append(Guess(shape, stated=True, accepted=True))
            if not lists:
                shape = command_lines.command_line(arguments, with_program=True, is_given=False)
                operation.parameters.append(Parameter.known("argv", shape, Passing.TYPED))
                operation.examples = []

    def _add_surroundings(self, operation: Operation, has_variables: bool) -> None:
        """Gives the operation a parameter for the lines that it reads, and for each environment variable."""
        if operation.template:
            return
        if self._usage.typed and self.mentions(operation, {"input"}):
            hints = tuple(hint for hint in self._usage.typed.root.hints if isinstance(hint, str))
            lines = Shape("typed", (Shape("str", hints=hints, label="typed"),))
            operation.parameters.append(Parameter.known("typed", lines, Passing.TYPED))
            operation.examples = []
        code = self._code_reached(operation) if has_variables else ""
        for variable in list(dict.fromkeys(_VARIABLE.findall(code)))[:MAX_VARIABLES]:
            if variable not in ("HOME", "USERPROFILE", "PATH"):  # the fixture and the sandbox own these
                shape = Shape("variable", (STR,), (variable,))
                operation.parameters.append(
                    replace(Parameter.known(variable.lower(), shape, Passing.TYPED), optional=True)
                )
                operation.examples = [(*example, OMITTED) for example in operation.examples]


def _imported_at_top(source: str) -> set[str]:
    lines = re.findall(r"^import (.*)|^from (\w+)", source, re.MULTILINE)
    return set(re.findall(r"\w+", " ".join(map("".join, lines))))


def _is_function(value: object) -> bool:
    return type(value) in (FunctionType, BuiltinFunctionType, MethodType)


def _result_of(operation: Operation, noun: str) -> Parameter:
    return Parameter.known(noun, Shape("result", hints=(operation,)), Passing.POSITION)


def _chain_length(operation: Operation) -> int:
    return 1 + _chain_length(operation.follows) if operation.follows else 0


def _is_stub(function: ast.FunctionDef | ast.AsyncFunctionDef | None) -> bool:
    body = [node for node in function.body if not isinstance(node, ast.Expr)] if function else []
    return len(body) == 1 and ast.unparse(body[0]).startswith("raise NotImplementedError")


def _column_names(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    """The texts with which a function picks or groups: `frame["a"]`, `frame[["a", "b"]]`, `groupby("a")`."""
    names = list(keys_in(function))
    for node in ast.walk(function):
        match node:
            case ast.Subscript(_, ast.List(picked) | ast.Tuple(picked)):
                names += [
                    one.value for one in picked if isinstance(one, ast.Constant) and type(one.value) is str
                ]
            case ast.Call(ast.Attribute(_, "groupby" | "sort_values" | "set_index")):
                given = [part for one in (*node.args, *node.keywords) for part in ast.walk(one)]
                names += [
                    one.value for one in given if isinstance(one, ast.Constant) and type(one.value) is str
                ]
    return names
