"""Gives operations what they take from outside: folders, arrays, typed lines, variables and command lines."""

import ast
import re
from dataclasses import replace
from itertools import product

from collaudo.search.cases import OMITTED
from collaudo.search.catalog import Catalog
from collaudo.search.shapes import STR, Guess, Name, Operation, Parameter, Passing, Shape, union
from collaudo.search.study import command_lines, library_makers
from collaudo.search.study.usage import Usage

MAX_VARIABLES = MAX_SUFFIXES = 4

_VARIABLE = re.compile(r"""(?:environ\[|environ\.get\(|getenv\()['"](\w+)['"]""")
_COMMAND_LINE = re.compile(r"\bsys\.argv\b|\.parse_(known_)?args\(")
_LISTING = re.compile(r"\b(?:listdir|scandir|os\.walk|iterdir|[ir]?glob)\(")
_SUFFIX = re.compile(r"""['"*](\.\w{1,8})['"]""")


class Surroundings:
    def __init__(self, catalog: Catalog, usage: Usage, always_imported: set[str]) -> None:
        self._catalog, self._usage, self._always_imported = catalog, usage, always_imported

    def add_to_operations(self, source: str) -> None:
        lists_folders, has_variables = bool(_LISTING.search(source)), bool(_VARIABLE.search(source))
        for operation in self._catalog.operations.values():
            with self._catalog.own_errors.contained(operation.name):
                if lists_folders:
                    self._suggest_folder(operation)
                self._suggest_arrays(operation)
                self._suggest_node(operation)
                self._add_lines_and_variables(operation, has_variables)
        if _COMMAND_LINE.search(source):
            with self._catalog.own_errors.contained():
                self._add_command_lines(ast.parse(source))

    def _suggest_arrays(self, operation: Operation) -> None:
        """In a module that needs numpy or pandas, a parameter without an annotation may be one of theirs."""
        names = (library_makers.ARRAY, library_makers.SERIES, library_makers.FRAME)
        shapes = [Shape("object", name=name) for name in names if name.module in self._always_imported]
        members = {member for shape in shapes if shape.name for member in dir(self._catalog.find(shape.name))}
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
        functions = self._catalog.functions_reached(operation)
        return "\n".join(ast.unparse(self._usage.definitions[name]) for name in functions)

    def _suggest_node(self, operation: Operation) -> None:
        """By the rules of `ast.NodeVisitor`, a method `visit_Name` is given an `ast.Name`."""
        kind = operation.method.removeprefix("visit_")
        is_visitor = operation.owner and issubclass(self._catalog.find(operation.owner), ast.NodeVisitor)
        if is_visitor and len(operation.parameters) == 2 and isinstance(vars(ast).get(kind), type):
            node = Shape("object", name=Name("ast", kind))
            operation.parameters[1].guesses = [Guess(node, stated=True, accepted=True)]

    def _add_command_lines(self, tree: ast.Module) -> None:
        """What reads a command line gets one: as the list that it parses, or else in `sys.argv`."""
        arguments, parsed = command_lines.arguments_of(tree), command_lines.parsed_variables(tree)
        for operation in self._catalog.operations.values():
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

    def _add_lines_and_variables(self, operation: Operation, has_variables: bool) -> None:
        """Gives the operation a parameter for the lines that it reads, and for each environment variable."""
        if operation.template:
            return
        if self._usage.typed and self._catalog.mentions(operation, {"input"}):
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
