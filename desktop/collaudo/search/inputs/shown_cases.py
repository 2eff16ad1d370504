"""Turns code that uses the module (its tests, doctests and manual) into cases. None of that code is run.

Whatever cannot be read from the text, such as a fixture's value, is drawn at random.
"""

import ast
import builtins
import enum
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from collaudo.search.cases import (
    OMITTED,
    Call,
    CannotDraw,
    Case,
    Container,
    Input,
    Reference,
    Snippet,
    fits,
    walk,
)
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.editing import shape_of
from collaudo.search.shapes import Guess, Name, Operation, Parameter, Passing

MAX_ROWS = 40
MAX_STEPS = 12
MAX_TEXT = 1000
MAX_CASES = 2000

_UNKNOWN: Any = object()
_KINDS = {ast.List: "list", ast.Tuple: "tuple", ast.Set: "set"}
_METHODS_OF_SIGNS = {
    ast.Eq: "__eq__", ast.NotEq: "__ne__", ast.Lt: "__lt__", ast.LtE: "__le__", ast.Gt: "__gt__",
    ast.GtE: "__ge__", ast.Add: "__add__", ast.Sub: "__sub__", ast.Mult: "__mul__", ast.Div: "__truediv__",
    ast.BitAnd: "__and__", ast.BitOr: "__or__", ast.BitXor: "__xor__",
}  # fmt: skip


@dataclass
class _Script:
    """What the statements so far have defined and done."""

    variables: dict[str, Input] = field(default_factory=dict)
    steps: list[Call] = field(default_factory=list)

    def copy(self) -> "_Script":
        return _Script(dict(self.variables), list(self.steps))


class CaseReader:
    def __init__(self, drawer: Drawer, operations: list[Operation]) -> None:
        self.cases: list[Case] = []
        """Each ends with one of `operations`."""
        self.texts: list[str] = []
        """Every text that the code spells out: tests often reach the module through helpers of their own."""
        self._drawer, self._catalog = drawer, drawer.catalog
        self._operations = set(operations)
        self._methods = {one.method: one for one in operations if one.has_receiver}
        self._names: dict[str, Any] = {}

    def read(self, statements: list[ast.stmt]) -> None:
        module = self._catalog.module
        self._names = {**vars(builtins), module.__name__.rpartition(".")[2]: module, **vars(module)}
        self._block(statements, _Script())

    def _block(self, statements: list[ast.stmt], script: _Script) -> None:
        for node in statements:
            if len(self.cases) < MAX_CASES:
                with suppress(CannotDraw):
                    self._statement(node, script)

    def _statement(self, node: ast.AST, script: _Script) -> None:
        match node:
            case ast.Import() | ast.ImportFrom():
                self._import(node)
            case ast.ClassDef():
                inner = script.copy()
                for member in node.body:
                    is_setup = getattr(member, "name", "").lower().startswith("setup")
                    self._block(member.body if is_setup else [member], inner)  # type: ignore[attr-defined]
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                for inner in self._parametrized(node, script):
                    self._block(node.body, inner)
                script.variables[node.name] = Container("function", (1,))
            case ast.Assign([target, *_], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self._bind(target, self._as_object(self._input(value, script), script), script)
            case ast.For(target, rows, body):
                for row in _items(self._input(rows, script)) or [_UNKNOWN]:
                    self._bind(target, row, script)
                    self._block(body, script)
            case ast.With(items) if "raises" in ast.unparse(items[0]).lower():
                self._block(node.body, script.copy())  # a call that fails prepares nothing
            case ast.Expr(ast.Constant()):
                pass
            case _:
                for child in ast.iter_child_nodes(node):
                    if isinstance(child, ast.expr):
                        self._input(child, script)
                    else:
                        self._statement(child, script)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        """Only what is loaded already is looked up."""
        for alias in node.names:
            if isinstance(node, ast.Import):
                name = alias.name if alias.asname else alias.name.partition(".")[0]
                found, local = sys.modules.get(name), alias.asname or name
            else:
                home = self._catalog.module if node.level else sys.modules.get(node.module or "")
                found, local = getattr(home, "__dict__", {}).get(alias.name), alias.asname or alias.name
            if found is not None:
                self._names[local] = found

    def _parametrized(
        self, function: ast.FunctionDef | ast.AsyncFunctionDef, script: _Script
    ) -> list[_Script]:
        """A script for each row of the function's `pytest.mark.parametrize`, or just one."""
        scripts = [script.copy()]
        for decorator in function.decorator_list:
            match decorator:
                case ast.Call(ast.Attribute(_, "parametrize"), [header, rows, *_]):
                    texts = [str(one.value) for one in ast.walk(header) if isinstance(one, ast.Constant)]
                    names = ",".join(texts).replace(",", " ").split()
                    scripts = [
                        _Script(
                            one.variables
                            | dict(zip(names, _items(row) if names[1:] else [row], strict=False)),
                            list(one.steps),
                        )
                        for row in _items(self._input(rows, script))
                        for one in scripts
                    ][:MAX_ROWS] or scripts
        return scripts

    def _bind(self, target: ast.expr, value: Input, script: _Script) -> None:
        if isinstance(target, ast.Tuple):
            for part, item in zip(target.elts, _items(value), strict=False):
                self._bind(part, item, script)
        else:
            script.variables[ast.unparse(target)] = value

    def _as_object(self, value: Input, script: _Script) -> Input:
        """A call that makes an object becomes a step, to which the variable then refers."""
        if type(value) is not Call or not (value.operation.constructs or value.operation.gives):
            return value
        cls = value.operation.makes
        assert cls
        script.steps.append(value)
        made = [step for step in script.steps if step.operation is value.operation]
        return Reference(cls, len(made) - 1)

    def _input(self, node: ast.expr, script: _Script) -> Input:
        """The input that an expression stands for, or `_UNKNOWN`. Calls in it are noted as cases."""
        match node:
            case ast.Constant(value) if value is not ...:
                if isinstance(value, str | bytes) and len(value) > MAX_TEXT:
                    return _UNKNOWN
                if isinstance(value, str):
                    self.texts.append(value)
                return value
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number) | float(number))):
                return -number
            case ast.List(members) | ast.Tuple(members) | ast.Set(members):
                items = [self._input(member, script) for member in members]
                return Container(_KINDS[type(node)], tuple(None if one is _UNKNOWN else one for one in items))
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                return _dictionary(
                    [(self._input(key, script), self._input(one, script)) for key, one in pairs if key]
                )
            case ast.Name() | ast.Attribute() if (variable := ast.unparse(node)) in script.variables:
                return script.variables[variable]
            case ast.Name() | ast.Attribute() if name := self._name_for(self._object(node)):
                return name
            case ast.Lambda() if _is_closed(node):
                return Snippet(ast.unparse(node))
            case ast.Await(inner) | ast.Yield(ast.expr() as inner):
                return self._input(inner, script)
            case ast.Call():
                return self._call(node, script)
            case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
                method = _METHODS_OF_SIGNS.get(type(sign), "")
                return self._operator(method, [self._input(left, script), self._input(right, script)], script)
            case ast.Subscript(holder, key):
                return self._operator(
                    "__getitem__", [self._input(holder, script), self._input(key, script)], script
                )
            case ast.Attribute(holder, attribute):
                return self._operator("__getattr__", [self._input(holder, script), attribute], script)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self._input(child, script)
        return _UNKNOWN

    def _operator(self, method: str, operands: list[Input], script: _Script) -> Input:
        """An expression such as `a + b`, if `a` is an object and the module defines the method."""
        operation = self._methods.get(method)
        if (
            not operation
            or type(operands[0]) not in (Call, Reference)
            or len(operation.parameters) != len(operands)
        ):
            return _UNKNOWN
        return self._noted(self._bound(operation, operands, {}), script)

    def _object(self, node: ast.expr) -> Any:
        """The module, class or function that a dotted name stands for, or None."""
        if isinstance(node, ast.Attribute) and issubclass(
            type(holder := self._object(node.value)), ModuleType | type
        ):
            return getattr(holder, node.attr, None)
        return self._names.get(node.id) if isinstance(node, ast.Name) else None

    def _name_for(self, live: Any) -> Name | None:
        kind = type(live)
        if issubclass(kind, type):
            return self._catalog.name_of(live)
        if (
            issubclass(kind, enum.Enum)
            and (cls := self._catalog.name_of(kind))
            and live.name in kind.__members__
        ):
            return Name(cls.module, f"{cls.path}.{live.name}")
        if kind in (FunctionType, BuiltinFunctionType) and live.__module__:
            name = Name(live.__module__, live.__qualname__)
            return name if self._catalog.find(name) is live else None
        return None

    def _call(self, node: ast.Call, script: _Script) -> Input:
        positional = [self._input(one, script) for one in node.args]
        keywords = {one.arg: self._input(one.value, script) for one in node.keywords if one.arg}
        callee = self._object(node.func)
        operation = self._operation(node.func, callee)
        if not operation and isinstance(node.func, ast.Attribute) and callee is None:
            receiver = self._input(node.func.value, script)
            if type(receiver) is str:
                return receiver  # near enough, as for `text.strip()`
            operation = self._method(receiver, node.func.attr)
            positional.insert(0, receiver)
        if (
            not operation
            and callee is None
            and type(called := script.variables.get(ast.unparse(node.func))) in (Call, Reference)
        ):
            operation, positional = self._methods.get("__call__"), [called, *positional]
        if not operation:
            return self._other_call(node, callee, positional, keywords)
        return self._noted(self._bound(operation, positional, keywords), script)

    def _noted(self, call: Call, script: _Script) -> Call:
        operation = call.operation
        if operation in self._operations:
            steps = script.steps if Reference in map(type, walk((call,))) else []
            self.cases.append((*steps[:MAX_STEPS], call))
        if operation.has_receiver and operation.changes and type(call.items[0]) is Reference:
            script.steps.append(call)
        return call

    def _operation(self, function: ast.expr, callee: Any) -> Operation | None:
        """For a function of the module, a static method or a class."""
        if issubclass(type(callee), type):
            name = self._catalog.name_of(callee) if self._catalog.is_users(callee) else None
            makers = self._catalog.makers(name) if name else []
            return next((one for one in makers if one.callee == name), None)
        written = ast.unparse(function).split(".")
        for key in ".".join(written[-2:]), getattr(callee, "__name__", written[-1]):
            operation = self._catalog.operations.get(key)
            if (
                operation
                and operation.callee
                and callee is not None
                and self._catalog.find(operation.callee) == callee
            ):
                return operation
        return None

    def _method(self, receiver: Input, name: str) -> Operation | None:
        cls: Name | None = receiver.cls if type(receiver) is Reference else None
        if type(receiver) is Call and receiver.operation.constructs:
            cls = receiver.operation.owner
        if cls:
            methods = [one for one in self._catalog.methods(cls) if one.method == name and not one.template]
            return methods[-1] if methods else None
        method = self._methods.get(name) if receiver is _UNKNOWN or type(receiver) is Call else None
        return method if method and not method.template else None

    def _other_call(
        self, node: ast.Call, callee: Any, positional: list[Input], keywords: dict[str, Input]
    ) -> Input:
        """A value of a standard class, such as `date(2024, 2, 29)`."""
        if callee is dict and not positional:
            return _dictionary(list(keywords.items()))
        if ast.unparse(node.func).endswith(".param"):
            return Container("tuple", tuple(positional)) if len(positional) != 1 else positional[0]
        name = self._catalog.name_of(callee) if issubclass(type(callee), type) else None
        if name and all(map(_is_closed, [*node.args, *node.keywords])):
            return Snippet(ast.unparse(ast.Call(ast.Name(name.last), node.args, node.keywords)), name)
        return _UNKNOWN

    def _bound(self, operation: Operation, positional: list[Input], keywords: dict[str, Input]) -> Call:
        self._drawer.begin(operation, realistic=True)
        items, guesses = [], []
        for parameter in operation.parameters:
            item = _take_argument(parameter, positional, keywords)
            guess = self._drawer.guess(parameter)
            if item is _UNKNOWN or (item is OMITTED and not parameter.optional):
                item = self._drawer.argument(parameter, guess, 1)
            elif item is not OMITTED:
                guess = _guess_for(parameter, item)
            items.append(item)
            guesses.append(guess)
        return Call(operation, tuple(items), tuple(guesses))


def _take_argument(parameter: Parameter, positional: list[Input], keywords: dict[str, Input]) -> Input:
    """Removes the parameter's argument from those that are left, and gives it."""
    if parameter.passing is Passing.STAR:
        rest, positional[:] = [one for one in positional if one is not _UNKNOWN], []
        return Container("list", tuple(rest)) if rest else OMITTED
    if parameter.passing is Passing.DOUBLE_STAR:
        return _dictionary(list(keywords.items())) if keywords else OMITTED
    if parameter.passing in (Passing.FIELD, Passing.TYPED):
        return OMITTED
    if positional and parameter.passing is not Passing.KEYWORD:
        return positional.pop(0)
    return keywords.pop(parameter.name, OMITTED)


def _guess_for(parameter: Parameter, item: Input) -> Guess:
    """A type that people have used counts as right, unless it goes against an annotation."""
    fitting = [guess for guess in parameter.guesses if fits(item, guess.shape)]
    if parameter.annotated and fitting:
        return fitting[0]
    return Guess(shape_of(item), accepted=not parameter.annotated or type(item) in (Name, Snippet))


def _dictionary(pairs: list[tuple[Input, Input]]) -> Container:
    return Container("dict", tuple(Container("tuple", pair) for pair in pairs if _UNKNOWN not in pair))


def _items(value: Input) -> list[Input]:
    is_sequence = type(value) is Container and value.kind in _KINDS.values()
    return list(value.items[:MAX_ROWS]) if is_sequence else []


def _is_closed(node: ast.AST) -> bool:
    """Whether an expression needs no names but Python's own, and those that it defines."""
    parts = list(ast.walk(node))
    own = {part.arg for part in parts if isinstance(part, ast.arg)}
    return all(part.id in own or part.id in vars(builtins) for part in parts if isinstance(part, ast.Name))
