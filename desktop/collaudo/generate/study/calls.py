"""What a call requires of its arguments, be it of the module's own function or of a built-in."""

import abc
import ast
from typing import TYPE_CHECKING, Any

from collaudo.generate.study import library
from collaudo.generate.study.needs import ELEMENT, RESULT, VALUE, Need, holding

if TYPE_CHECKING:
    from collaudo.generate.study.usage import Usage

_RANKERS = ("min", "max", "sorted", "nlargest", "nsmallest", "groupby")


class CallReader(abc.ABC):
    def __init__(self, usage: "Usage", function: str, names: dict[str, Need]) -> None:
        self.usage = usage
        self.function = function
        self.owner = function.rpartition(".")[0]
        self.names = names

    @abc.abstractmethod
    def need(self, node: ast.expr) -> Need: ...

    @abc.abstractmethod
    def element(self, node: ast.expr) -> Need: ...

    @abc.abstractmethod
    def entry(self, container: Need, index: ast.expr) -> Need: ...

    def tested(self, need: Need, types: ast.expr) -> None:
        for node in ast.walk(self.usage.aliases.get(getattr(types, "id", ""), types)):
            name: Any = getattr(node, "id", None) or getattr(node, "attr", None)
            if isinstance(node, ast.Constant):
                name = type(node.value).__name__
            if name and name not in need.root.tested:
                need.root.tested.append(self.owner if name in ("self", "__class__") else name)

    def instance(self, cls: str) -> Need:
        need = Need()
        need.classes.append(cls)
        return need

    def call(self, node: ast.Call) -> Need:
        function = node.func
        name = getattr(function, "id", None) or getattr(function, "attr", "")
        arguments = [self.need(argument) for argument in node.args]
        keywords = {keyword.arg: self.need(keyword.value) for keyword in node.keywords}
        for keyword in node.keywords:
            if keyword.arg == "key":
                self.applied(keyword.value, self.ranked(node, name, arguments))
        if isinstance(function, ast.Attribute) and not self.is_module(function.value):
            return self.method(function, node.args, arguments, keywords)
        if isinstance(function, ast.Name):
            if name in self.usage.classes or name == "cls":
                cls = self.owner if name == "cls" else name
                self.construct(cls, arguments, keywords)
                return self.instance(cls)
            for local in f"{self.function}:{name}", f"{self.function.rpartition(':')[0]}:{name}", name:
                if local in self.usage.parameters:
                    return self.enter(local, arguments, keywords)
            if name in self.names:
                return self.invoke(self.names[name], arguments)
        return self.builtin(name, node, arguments)

    def ranked(self, call: ast.Call, name: str, arguments: list[Need]) -> Need:
        """The things to which a call's `key` is applied."""
        if name == "sort" and isinstance(call.func, ast.Attribute):
            return self.element(call.func.value)
        if name in ("min", "max") and arguments[1:]:
            return arguments[0]
        return arguments[-1].part(ELEMENT) if name in _RANKERS and arguments else Need()

    def applied(self, function: ast.expr, given: Need) -> None:
        """What a function that is passed along asks of its parameter, it asks of what it is given."""
        match function:
            case ast.Lambda(ast.arguments(args=[one]), body):
                outer, self.names = self.names, {**self.names, one.arg: given}
                self.need(body)
                self.names = outer
            case ast.Call(getter, [ast.Constant(field) as index]):
                if ast.unparse(getter).endswith("attrgetter"):
                    given.require(str(field).partition(".")[0])
                elif ast.unparse(getter).endswith("itemgetter"):
                    self.entry(given.require("__getitem__"), index)
            case ast.Name(name) if name in self.usage.parameters and name not in self.names:
                self.enter(name, [given], {})

    def is_module(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name) and not any(
            node.id in known for known in (self.names, self.usage.globals, self.usage.classes)
        )

    def invoke(self, callee: Need, arguments: list[Need]) -> Need:
        callee.root.arity = len(arguments)
        return callee.require("__call__").vote("callable", 2).part(RESULT)

    def construct(self, cls: str, arguments: list[Need], keywords: dict[str | None, Need]) -> None:
        for special in "__init__", "__new__":
            if f"{cls}.{special}" in self.usage.parameters:
                self.enter(f"{cls}.{special}", arguments, keywords)

    def enter(self, function: str, arguments: list[Need], keywords: dict[str | None, Need]) -> Need:
        parameters = {
            name: need
            for name, need in self.usage.parameters[function].items()
            if name not in ("self", "cls")
        }
        definition = self.usage.definitions.get(function)
        named = len(parameters)
        if definition:
            named = sum(one.arg in parameters for one in definition.args.posonlyargs + definition.args.args)
        for parameter, argument in zip(list(parameters.values())[:named], arguments, strict=False):
            parameter.join(argument)
        for keyword, argument in keywords.items():
            if keyword in parameters:
                parameters[keyword].join(argument)
        return self.usage.results[function]

    def method(
        self,
        node: ast.Attribute,
        nodes: list[ast.expr],
        arguments: list[Need],
        keywords: dict[str | None, Need],
    ) -> Need:
        if node.attr == "total_seconds" and isinstance(node.value, ast.BinOp):
            return self.need(node)
        name, receiver = node.attr, self.need(node.value).require(node.attr)
        self.usage.called.add(name)
        own = self.usage.methods.get(name, [])
        classes = self.classes_meant(node.value) or receiver.root.classes
        known = [method for cls in classes for method in own if method == f"{cls}.{name}"]
        if known or (len(own) == 1 and name not in library.METHODS and name != "pop"):
            self.invoke(self.usage.fields[name], arguments)  # an object may have its own in place of it
            # In `Base.method(self, x)`, the object is among the arguments.
            explicit = bool(nodes) and self.classes_meant(node.value) and ast.unparse(nodes[0]) == "self"
            return self.enter((known or own)[0], arguments[bool(explicit) :], keywords)
        if name == "get" and nodes and isinstance(nodes[0], ast.Constant):
            return self.entry(receiver, nodes[0])
        if name == "pop":
            return receiver.part(VALUE if receiver.root.votes["dict"] else ELEMENT)
        if name in ("format", "format_map") and isinstance(node.value, ast.Constant):
            if record := keywords.get(None) or (arguments[0] if name != "format" and arguments else None):
                library.fill(str(node.value.value), r"(?<!{){([^\W\d]\w*)([^{}]*)}", record)
            return Need("str")
        if name in library.METHODS:
            result = library.apply(library.METHODS[name], arguments, receiver)
            # What is asked of a cleaned or split text was in the text.
            if library.METHODS[name].endswith("> str") and name not in ("join", "read", "readline", "decode"):
                return result.join(receiver)
            return result
        if name in ("match", "search", "fullmatch", "findall", "finditer", "sub") and arguments:
            arguments[-1].vote("str")
        return self.invoke(self.usage.fields[name], arguments)

    def classes_meant(self, receiver: ast.expr) -> list[str]:
        """Those whose method is called by way of `super()` or of a class's name."""
        match receiver:
            case ast.Name(name) if name in self.usage.classes:
                return [name]
            case ast.Call(ast.Name("super")) if self.owner in self.usage.classes:
                return list(map(ast.unparse, self.usage.classes[self.owner].bases))
        return []

    def builtin(self, name: str, node: ast.Call, arguments: list[Need]) -> Need:
        if name == "input":
            self.usage.typed = line = self.usage.typed or Need("str")
            return line
        if name in ("today", "now", "date", "datetime", "timedelta"):
            return Need({"today": "date", "now": "datetime"}.get(name, name), 20)
        if not arguments:
            return holding(name, Need()) if name in ("list", "set", "dict") else Need()
        match name:
            case "isinstance" if len(arguments) == 2:
                self.tested(arguments[0], node.args[1])
            case "getattr" | "hasattr" if len(arguments) > 1 and isinstance(node.args[1], ast.Constant):
                arguments[0].require(str(node.args[1].value))
            case "zip" if isinstance(rows := node.args[0], ast.Starred):
                cell = self.element(rows.value).vote("list").require("__iter__").part(ELEMENT)
                return holding("list", holding("list", cell))
            case "enumerate" | "zip":
                members = [argument.require("__iter__").part(ELEMENT) for argument in arguments]
                return holding(
                    "list", library.tuple_of(members if name == "zip" else [Need("int"), members[0]])
                )
            case "map" | "filter" if len(arguments) > 1:
                self.invoke(arguments[0], arguments[1:])
                self.applied(node.args[0], element := self.element(node.args[1]))
                return holding("list", element if name == "filter" else Need())
            case "min" | "max":
                if len(arguments) == 1:
                    return self.element(node.args[0])
                for argument in arguments:
                    arguments[0].require("__lt__").join(argument)
                return arguments[0]
            case "callable" | "partial" | "wraps":
                arguments[0].require("__call__").vote("callable", 2)
            case "defaultdict":
                return holding("dict", Need())
            case "float" if isinstance(node.args[0], ast.Constant):
                return Need("number")
            case "match" | "search" | "fullmatch" | "findall" | "finditer" | "sub" | "split":
                arguments[min(len(arguments) - 1, 2 if name == "sub" else 1)].vote("str")
        return library.apply(library.FUNCTIONS.get(name, "> any"), arguments)
