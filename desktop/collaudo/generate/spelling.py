"""Writes an input as Python source: an expression, and the statements that must come before it."""

import ast
import builtins
import keyword
import re
from collections.abc import Iterable
from typing import Any

from collaudo.generate.file_head import FOR_LOADING
from collaudo.generate.messages import Imports
from collaudo.search.building import arranged, file_names, is_expression
from collaudo.search.cases import Call, Case, Container, Input, Reference, Snippet
from collaudo.search.shapes import Name, Passing
from collaudo.search.support import SOURCES, STAND_IN
from collaudo.values import Value, freeze, to_source

MODULES = ("pytest", "math", "asyncio", "itertools", "ast")
FIXTURES = ("tmp_path", "monkeypatch", "capsys", "request")
_RESERVED = {*MODULES, *SOURCES, *FIXTURES, "module", "result", "spec", "subject", "sys", "importlib"}
_NEEDED_BUILT_INS = {"list", "len", "str", "repr", "sorted", "isinstance", "float", "set", "iter", "type"}
# pytest would take these, once imported, for tests or for its own hooks.
_COLLECTED = re.compile(r"test|Test|pytest|(setup|teardown)_(module|function)$|(setUp|tearDown)Module$")


def snake_case(name: str) -> str:
    """A class that is made at run time can have any text for its name."""
    return re.sub(r"\W+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower().strip("_")


def parsed(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


class Names:
    """The imports of one file, each under a name that clashes with nothing."""

    def __init__(self, module_name: str, defined: Iterable[str] = ()) -> None:
        self.imports: Imports = {module: (module, "") for module in MODULES}
        self._module_name = module_name
        self._defined = frozenset(defined)

    def of(self, name: Name) -> str:
        """What to call a name in the file, which then imports it. A function `test_x` becomes `_test_x`."""
        module = "" if name.module == self._module_name else name.module
        head, dot, rest = name.path.partition(".")
        if module in ("builtins", STAND_IN.module):
            return name.path
        local = head
        while (
            self.imports.get(local, (module, head)) != (module, head)
            or FOR_LOADING.get(local, (module, head)) != (module, head)
            or _COLLECTED.match(local)
            or local in _RESERVED
            or (not module and local in _NEEDED_BUILT_INS)
        ):
            local = f"_{local}" if _COLLECTED.match(local) else f"{local}_"
        self.imports[local] = module, head
        return local + dot + rest

    def module(self) -> str:
        """What to call the module under test in the file, which then imports it."""
        local = self._module_name.rpartition(".")[2]
        if not (local.isidentifier() and (self.is_free(local) or self.imports.get(local) == ("", ""))):
            local = "module"
        self.imports[local] = "", ""
        return local

    def is_free(self, variable: str) -> bool:
        known = self.imports, self._defined, _RESERVED, vars(builtins)
        return not keyword.iskeyword(variable) and not any(variable in names for names in known)

    def value(self, value: Value) -> str:
        """A frozen value as source. Raises `Unwritable` if it has none."""
        return to_source(self._renamed(value))

    def _renamed(self, value: Value) -> Value:
        text = self.of(Name(value.module, value.text)) if value.module else value.text
        items = tuple(map(self._renamed, value.items))
        if text == "Decimal" and re.fullmatch(r"'-?\d+'", items[0].text):
            items = (freeze(int(items[0].text[1:-1])),)
        return Value(value.kind, text, items, value.names, value.module, value.keywords)


class Speller:
    """Writes one case. `links`, from a `Builder` that has built it, say what each `Reference` means."""

    def __init__(self, names: Names, links: list[int]) -> None:
        self.statements: list[ast.stmt] = []
        self.variables: dict[int, str] = {}
        """By place among the builder's results."""
        self._names = names
        self._shared = set(links)
        self._links = iter(links)
        self._used: set[str] = set()
        self._calls = self._files = 0

    def step(self, call: Call, form: str = "{}") -> None:
        """Adds a statement for a call that prepares the last one."""
        action = self.action(call, self.arguments(call), form)
        if isinstance(action, ast.stmt):
            self._calls += 1
            self.statements.append(action)
        elif not isinstance(done := self.finish(call, action), ast.Name):
            self.statements.append(evaluated(done))

    def arguments(self, call: Call) -> list[ast.expr]:
        """An expression for each of `arranged(call)`."""
        return [self.expression(item) for _, item, _ in arranged(call)]

    def action(self, call: Call, arguments: list[ast.expr], form: str = "{}") -> ast.expr | ast.stmt:
        """The call itself. `form` is source around it that reads its result, such as "list({})"."""
        operation = call.operation
        if operation.template:
            if not is_expression(operation.template):
                arguments[0] = self.named(arguments[0], snake_case(operation.name.partition(".")[0]))
                statement: ast.stmt = _filled(ast.parse(operation.template).body[0], arguments)
                return statement
            if operation.method == "__iter__" and form == "list({})":
                return ast.Call(ast.Name("list"), arguments, [])
            return _in_form(form, _filled(parsed(operation.template), arguments))
        positional, keywords = _by_position_and_keyword(call, arguments)
        if operation.callee:
            callee = parsed(self._names.of(operation.callee))
        elif operation.method == "__call__":
            callee = positional.pop(0)
        else:
            callee = ast.Attribute(positional.pop(0), operation.method)
        made: ast.expr = ast.Call(callee, positional, keywords)
        for (parameter, _, passing), argument in zip(arranged(call), arguments, strict=True):
            if passing is Passing.FIELD:
                made = self.named(made, _noun(call))
                self.statements.append(assignment(ast.Attribute(made, parameter.name), argument))
        return _in_form(form, made)

    def finish(self, call: Call, made: ast.expr) -> ast.expr:
        """Counts a call, and gives its result a name if something refers to it later."""
        if self._calls in self._shared:
            made = self.named(made, _noun(call))
            self.variables[self._calls] = made.id
        self._calls += 1
        return made

    def named(self, expression: ast.expr, noun: str) -> ast.Name:
        """Assigns an expression to a new variable named after `noun`, and gives that variable."""
        if isinstance(expression, ast.Name) and expression.id in self._used:
            return expression
        noun = noun if self._names.is_free(noun) else f"my_{noun}"
        options = (noun, *(f"{noun}_{number}" for number in range(2, len(self._used) + 9)))
        name = next(one for one in options if one not in self._used and self._names.is_free(one))
        self._used.add(name)
        self.statements.append(assignment(ast.Name(name), expression))
        return ast.Name(name)

    def expression(self, node: Input) -> ast.expr:
        if isinstance(node, Call):
            made = self.action(node, self.arguments(node))
            assert isinstance(made, ast.expr)
            return self.finish(node, made)
        if isinstance(node, Reference):
            return ast.Name(self.variables[next(self._links)])
        if isinstance(node, Name):
            return parsed(self._names.of(node))
        if isinstance(node, Snippet):
            if node.uses:
                return parsed(node.source.replace(node.uses.last, self._names.of(node.uses), 1))
            return parsed(node.source)
        if isinstance(node, Container):
            return self._container(node, [self.expression(item) for item in node.items])
        return parsed(self._names.value(freeze(node)))

    def _container(self, container: Container, items: list[ast.expr]) -> ast.expr:
        def call(module: str, name: str, *arguments: ast.expr) -> ast.Call:
            return ast.Call(parsed(self._names.of(Name(module, name))), list(arguments), [])

        match container.kind:
            case "list":
                return ast.List(items)
            case "tuple" | "sequence":
                return ast.Tuple(items)
            case "set" | "frozenset":
                members = [ast.Set(list({ast.dump(item): item for item in items}.values()))] if items else []
                return (
                    members[0]
                    if members and container.kind == "set"
                    else call("builtins", container.kind, *members)
                )
            case "dict":
                pairs = {ast.dump(item.elts[0]): item.elts for item in items if isinstance(item, ast.Tuple)}
                return ast.Dict([key for key, _ in pairs.values()], [value for _, value in pairs.values()])
            case "record":
                return ast.Dict([ast.Constant(key) for key in container.keys], items)
            case "typed":
                lines = ast.Constant("".join(f"{line}\n" for line in container.items))
                self._add('monkeypatch.setattr("sys.stdin", _0)', call("io", "StringIO", lines))
                return lines
            case "variable":
                self._add("monkeypatch.setenv(_0, _1)", ast.Constant(container.keys[0]), items[0])
                return items[0]
            case "command":
                words = ast.List(_words(items))
                if container.keys:
                    self._add('monkeypatch.setattr("sys.argv", _0)', words)
                return words
            case "standin" | "node":
                home = (
                    (STAND_IN.module, STAND_IN.path)
                    if container.kind == "node"
                    else ("types", "SimpleNamespace")
                )
                standin = call(*home)
                standin.keywords = [
                    ast.keyword(key, item) for key, item in zip(container.keys, items, strict=True)
                ]
                return standin
            case "function":
                constant = (
                    self.named(items[0], "answer")
                    if type(container.items[0]) in (Call, Container)
                    else items[0]
                )
                return _in_form("lambda *args, **kwargs: {}", constant)
            case "stream":
                return call("io", "StringIO" if isinstance(container.items[0], str) else "BytesIO", *items)
            case "file" | "path":
                self._files += 1
                passed, written = file_names(container, self._files)
                if container.keys:
                    folder = call("pathlib", "Path", ast.Constant(written.rpartition("/")[0]))
                    self._add("_0.mkdir(parents=True)", folder)
                file = call("pathlib", "Path", ast.Constant(written))
                self._add('_0.write_text(_1, "utf-8")', file, items[0])
                name = ast.Constant(passed)
                return call("pathlib", "Path", name) if container.kind == "path" else name
            case "deque":
                return call("collections", "deque", ast.List(items))
        return call("builtins", "iter", ast.List(items))

    def _add(self, template: str, *arguments: ast.expr) -> None:
        self.statements.append(_filled(ast.parse(template).body[0], list(arguments)))


def assignment(target: ast.expr, value: ast.expr) -> ast.stmt:
    return ast.Assign([target], value, lineno=0)


def evaluated(expression: ast.expr) -> ast.stmt:
    """A statement that evaluates an expression. It is `_ = a + b` unless it is a call, to satisfy linters."""
    return ast.Expr(expression) if isinstance(expression, ast.Call) else assignment(ast.Name("_"), expression)


def _noun(call: Call) -> str:
    operation = call.operation
    if operation.owner == STAND_IN:
        return "node"
    return snake_case(operation.makes.last) if operation.makes else "made"


def _in_form(form: str, expression: ast.expr) -> ast.expr:
    return expression if form == "{}" else _filled(parsed(form.format("_0")), [expression])


def _filled(template: ast.AST, arguments: list[ast.expr]) -> Any:
    """A template with the arguments in place of `_0`, `_1`…"""

    class Filler(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return arguments[int(node.id[1])] if re.fullmatch(r"_\d", node.id) else node

    return Filler().visit(template)


def spelled_arguments(case: Case, links: list[int], names: Names) -> tuple[list[str], list[str]]:
    """The statements that prepare the last call, and each of its arguments, as source."""
    speller = Speller(names, links)
    for call in case[:-1]:
        speller.step(call)
    arguments = speller.arguments(case[-1])
    prefixes = {Passing.STAR: "*", Passing.DOUBLE_STAR: "**", Passing.POSITION: ""}
    setup = list(map(ast.unparse, speller.statements))
    spelled = [
        prefixes.get(passing, f"{parameter.name}=") + ast.unparse(argument)
        for (parameter, _, passing), argument in zip(arranged(case[-1]), arguments, strict=True)
    ]
    if any(f"{STAND_IN.path}(" in source for source in setup + spelled):
        setup.insert(0, SOURCES[STAND_IN.path])
    return setup, spelled


def _by_position_and_keyword(
    call: Call, arguments: list[ast.expr]
) -> tuple[list[ast.expr], list[ast.keyword]]:
    """Sorts a call's arguments, with `*args` and `**kwargs` written out one by one."""
    positional, keywords = [], []
    for (parameter, _, passing), argument in zip(arranged(call), arguments, strict=True):
        if passing is Passing.POSITION:
            positional.append(argument)
        elif passing is Passing.STAR and isinstance(argument, ast.List | ast.Tuple):
            positional += argument.elts
        elif passing is Passing.DOUBLE_STAR and isinstance(argument, ast.Dict):
            for key, value in zip(argument.keys, argument.values, strict=True):
                name = str(getattr(key, "value", ""))
                plain = name.isidentifier() and not keyword.iskeyword(name)
                keywords.append(
                    ast.keyword(name, value) if plain else ast.keyword(None, ast.Dict([key], [value]))
                )
        elif passing is Passing.KEYWORD:
            keywords.append(ast.keyword(parameter.name, argument))
    return positional, keywords


def _words(group: list[ast.expr]) -> list[ast.expr]:
    """The texts of a command line, out of their nested groups."""
    words: list[ast.expr] = []
    for item in group:
        if isinstance(item, ast.List | ast.Tuple):
            words += _words(item.elts)
        elif isinstance(item, ast.Constant | ast.UnaryOp):
            words.append(ast.Constant(str(ast.literal_eval(item))))
        else:
            words.append(_in_form("str({})", item))
    return words
