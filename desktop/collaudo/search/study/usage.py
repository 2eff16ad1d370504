"""Collects, from the source alone, what each function requires of its arguments."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

from collaudo.search.study import standard_library
from collaudo.search.study.type_variables import ELEMENT, KEY, RESULT, VALUE, TypeVariable, holding

Function = ast.FunctionDef | ast.AsyncFunctionDef
Keywords = dict[str | None, TypeVariable]

BLURRED = 7  # names that one need goes by

_ARITHMETIC = (ast.Mult, ast.Div, ast.Pow)
_OF_ONE_KIND = {ast.Add: "add", ast.Sub: "sub", ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor"}
_RANKERS = ("min", "max", "sorted", "nlargest", "nsmallest", "groupby")
_MATCHERS = ("match", "search", "fullmatch", "findall", "finditer", "sub")


def functions_in(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, Function]]:
    for node in body:
        if isinstance(node, Function):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from functions_in(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.If | ast.Try):
            yield from functions_in(node.body + node.orelse, prefix)


class Usage:
    """Fields are known by their name alone: whatever has a `.left` is taken to hold the same in it."""

    def __init__(self, tree: ast.Module) -> None:
        self.fields: defaultdict[str, TypeVariable] = defaultdict(TypeVariable)
        self.called: set[str] = set()
        self.parameters: dict[str, dict[str, TypeVariable]] = {}
        self.results: defaultdict[str, TypeVariable] = defaultdict(TypeVariable)
        self.typed: TypeVariable | None = None
        """What is required of the lines that `input` reads, if it is called."""
        self.globals: dict[str, TypeVariable] = {}
        self._alone: dict[str, dict[str, TypeVariable]] = {}
        self.classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self.aliases = {
            getattr(node.targets[0], "id", "."): node.value
            for node in tree.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)
        }
        functions = list(functions_in(tree.body))
        self.definitions = dict(functions)
        self.methods: dict[str, list[str]] = {}
        """The full names of those that have each short one."""
        for name in self.definitions:
            if "." in name:
                self.methods.setdefault(name.rpartition(".")[2], []).append(name)
        for name, node in functions:
            self.parameters[name] = {**_fresh_parameters(node.args), **self.parameters.get(name, {})}
        for statement in tree.body:
            if isinstance(statement, ast.Assign | ast.AnnAssign):
                _Reader(self, "", self.globals).read([statement])
        for name, node in functions:
            _Reader(self, name, dict(self.parameters[name])).read(node.body)

    def alone(self, function: str, parameter: str) -> TypeVariable | None:
        """What the function's own lines require, if the parameter has met so many values that it blurred."""
        need = self.parameters.get(function, {}).get(parameter)
        if need is None or len(need.root.labels) < BLURRED:
            return None
        if function not in self._alone:
            node = self.definitions[function]
            self._alone[function] = Usage(ast.Module([node], [])).parameters[node.name]
        own = self._alone[function].get(parameter, TypeVariable()).root
        return own if own.members or +own.votes else None


def _fresh_parameters(arguments: ast.arguments) -> dict[str, TypeVariable]:
    needs = {}
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            needs[node.arg] = need = TypeVariable()
            need.labels.append(node.arg)
            if isinstance(node.annotation, ast.Name):
                need.vote(node.annotation.id, 2)
    return needs


class _Reader:
    def __init__(self, usage: Usage, function: str, names: dict[str, TypeVariable]) -> None:
        self.usage = usage
        self.function = function
        self.owner = function.rpartition(".")[0]
        self.names = names

    def read(self, body: list[ast.stmt]) -> None:
        for node in body:
            self.statement(node)

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign([ast.Name()], ast.Call(ast.Name("type"), [value])):  # to choose by, later on
                self.need(value).root.tested += "str", "dict", "tuple", "set", "bytes", "list"
            case ast.Assign(targets, value):
                need = self.need(value)
                for target in targets:
                    self.bind(target, need)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self.bind(target, self.need(value))
            case ast.AugAssign(target, operator, value):
                self.bind(target, self.arithmetic(target, operator, value))
            case ast.Return(ast.expr() as value):
                self.usage.results[self.function].join(self.need(value))
            case ast.For() | ast.AsyncFor():
                self.bind(node.target, self.element(node.iter))
                self.branches(node.body + node.orelse, [])
            case ast.If() | ast.While():
                self.condition(node.test)
                self.branches(node.body, node.orelse)
            case ast.Try(body, handlers, orelse, finalbody):
                self.branches(body + orelse, *(handler.body for handler in handlers))
                self.read(finalbody)
            case ast.Match(subject, cases):
                for case in cases:
                    self.pattern(case.pattern, self.need(subject))
                self.branches(*(case.body for case in cases))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                name, own = f"{self.function}:{node.name}", _fresh_parameters(node.args)
                self.usage.parameters[name] = own
                _Reader(self.usage, name, {**self.names, **own}).read(node.body)
            case _:
                for child in ast.iter_child_nodes(node):
                    if isinstance(child, ast.stmt):
                        self.statement(child)
                    elif isinstance(child, ast.expr | ast.withitem):
                        self.need(child.context_expr if isinstance(child, ast.withitem) else child)

    def branches(self, *bodies: list[ast.stmt]) -> None:
        before, after = self.names, dict[str, TypeVariable]()
        for body in bodies:
            self.names = dict(before)
            self.read(body)
            for name, need in self.names.items():
                if name in after:
                    need.join(after[name])
                after[name] = need
        before.update(after)
        self.names = before

    def condition(self, node: ast.expr) -> None:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self.condition(node.operand)
        elif isinstance(node, ast.BoolOp):
            for value in node.values:
                self.condition(value)
        else:
            self.need(node).require("truth")

    def pattern(self, node: ast.pattern, subject: TypeVariable) -> None:
        match node:
            case ast.MatchValue(value):
                subject.join(self.need(value))
            case ast.MatchOr(patterns):
                for pattern in patterns:
                    self.pattern(pattern, subject)
            case ast.MatchClass(cls):
                self.tested(subject, cls)
            case ast.MatchSequence(patterns):
                for pattern in patterns:
                    self.pattern(pattern, subject.vote("list").part(ELEMENT))
            case ast.MatchMapping(keys, patterns):
                for key, pattern in zip(keys, patterns, strict=True):
                    self.pattern(pattern, self.entry(subject, key))

    def bind(self, target: ast.expr, need: TypeVariable) -> None:
        if isinstance(target, ast.Name):
            self.names[target.id] = need
            if len(need.root.labels) < 3:
                need.root.labels.append(target.id)
        elif isinstance(target, ast.Tuple | ast.List):
            starred = any(isinstance(member, ast.Starred) for member in target.elts)
            need.require("__iter__").vote("list" if starred else "tuple")
            for position, member in enumerate(target.elts):
                self.bind(member, need.part(ELEMENT if starred else position))
        elif not isinstance(target, ast.Starred):
            self.need(target).join(need)
            if isinstance(target, ast.Subscript):
                self.need(target.value).require("__setitem__")

    def element(self, node: ast.expr) -> TypeVariable:
        return self.need(node).require("__iter__").part(ELEMENT)

    def need(self, node: ast.expr) -> TypeVariable:
        match node:
            case ast.Constant(None):
                return TypeVariable("none")
            case ast.Constant(value):
                return TypeVariable(type(value).__name__, 0.3 if isinstance(value, bool) else 1).hint(value)
            case ast.Name("self") if self.owner:
                return self.instance(self.owner)
            case ast.Name(name):
                return self.names.get(name) or self.usage.globals.get(name) or TypeVariable()
            case ast.Attribute(ast.BinOp(_, ast.Sub()) as gap, "days" | "seconds" | "total_seconds" as unit):
                self.need(gap).vote("date" if unit == "days" else "datetime", 40)
                return TypeVariable("int")
            case ast.Attribute(value, attribute):
                self.need(value).require(attribute)
                return self.usage.fields[attribute]
            case ast.Subscript(value, index):
                return self.entry(self.need(value).require("__getitem__"), index)
            case ast.BinOp(left, operator, right):
                return self.arithmetic(left, operator, right)
            case ast.UnaryOp(ast.Not()):
                self.condition(node)
                return TypeVariable("bool", 0.3)
            case ast.UnaryOp(_, operand):
                return self.need(operand).vote("number")
            case ast.BoolOp(ast.Or(), [ast.Name() as given, fallback]) if type(fallback) is not ast.Compare:
                return self.need(given).join(self.need(fallback))
            case ast.BoolOp(_, values):
                return [self.need(value) for value in values][-1]
            case ast.IfExp(test, body, orelse):
                self.condition(test)
                return self.need(body).join(self.need(orelse))
            case ast.Compare(left, operators, comparators):
                for one, comparison, other in zip([left, *comparators], operators, comparators, strict=False):
                    self.compare(one, comparison, other)
                return TypeVariable("bool", 0.3)
            case ast.Call():
                return self.call(node)
            case ast.NamedExpr(target, value):
                self.bind(target, need := self.need(value))
                return need
            case ast.Await(value):
                return self.need(value)
        return self.display(node)

    def display(self, node: ast.expr) -> TypeVariable:
        for loop in getattr(node, "generators", ()):
            self.bind(loop.target, self.element(loop.iter))
            for test in loop.ifs:
                self.condition(test)
        kind = "set" if isinstance(node, ast.Set | ast.SetComp) else "list"
        match node:
            case ast.Tuple(members):
                return standard_library.tuple_of([self.need(member) for member in members])
            case ast.List(members) | ast.Set(members):
                element = TypeVariable()
                for member in members:
                    starred = isinstance(member, ast.Starred) and member.value
                    element.join(self.element(starred) if starred else self.need(member))
                return holding(kind, element)
            case ast.ListComp(member) | ast.SetComp(member) | ast.GeneratorExp(member):
                return holding(kind, self.need(member))
            case ast.Dict(keys, values):
                return self.mapping(zip(keys, values, strict=True))
            case ast.DictComp(key, value):
                return self.mapping([(key, value)])
            case ast.FormattedValue(value, _, ast.JoinedStr([*_, ast.Constant(str(spec))])):
                if kind := standard_library.STYLES.get(spec[-1:], ""):
                    self.need(value).vote(kind)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.need(child)
        return TypeVariable("str" if isinstance(node, ast.JoinedStr) else "")

    def mapping(self, pairs: Iterable[tuple[ast.expr | None, ast.expr]]) -> TypeVariable:
        need = holding("dict", TypeVariable())
        for key, value in pairs:
            if key:
                need.part(KEY).join(self.need(key))
                self.entry(need, key).join(self.need(value))
        return need

    def entry(self, container: TypeVariable, index: ast.expr) -> TypeVariable:
        match index:
            case ast.Slice(lower, upper, step):
                for bound in filter(None, (lower, upper, step)):
                    self.need(bound).vote("int")
                return container.require("slice")
            case ast.Constant(str(key)):
                return container.vote("dict").part((key,))
            case ast.Constant(int(position)) if position < 8:
                container.part(KEY).vote("int", 0.5)
                # Code that makes a list fills it alike; a position may be special only in a tuple.
                return container.part(VALUE if container.root.votes["list"] else position)
        container.require("index").part(KEY).join(self.need(index).vote("key"))
        return container.part(VALUE)

    def arithmetic(self, left_node: ast.expr, operator: ast.operator, right_node: ast.expr) -> TypeVariable:
        left, right = self.need(left_node), self.need(right_node)
        kind = type(operator)
        if kind in _OF_ONE_KIND:
            return left.require(f"__{_OF_ONE_KIND[kind]}__").join(right)
        if kind is ast.Mod and left.root.votes["str"]:
            standard_library.fill(str(getattr(left_node, "value", "")), r"%\((\w+)\)([^a-z]*[a-z])", right)
            return TypeVariable("str")
        for repeated, count in (left, right), (right, left):
            if kind is ast.Mult and (repeated.root.votes["str"] >= 1 or repeated.root.votes["list"]):
                count.vote("int")
                return repeated
        floating = max(left.root.votes["float"], right.root.votes["float"])
        for operand in left, right:
            operand.vote("number" if kind in _ARITHMETIC else "int").vote("float", floating / 2)
        return (
            TypeVariable("float", 0.5) if kind is ast.Div else TypeVariable("number").vote("float", floating)
        )

    def compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> None:
        if isinstance(left, ast.Call) and ast.unparse(left.func) == "type" and left.args:
            self.tested(self.need(left.args[0]), right)
        elif isinstance(operator, ast.In | ast.NotIn):
            self.membership(self.need(left), right)
        else:
            match left, right:
                case ast.Call(ast.Name("len"), [sized]), ast.Constant(int(length)) if 3 < length < 30:
                    self.need(sized).hint(("1234567890" * 3)[:length], ("Abc1" * 8)[:length])
            need = self.need(left).join(self.need(right))
            if isinstance(operator, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
                need.require("__lt__")

    def membership(self, member: TypeVariable, node: ast.expr) -> None:
        match node:
            case ast.Constant(str(characters)):
                member.vote("str").hint(*characters)
            case ast.Tuple(options):
                for option in options:
                    member.join(self.need(option))
            case _:
                container = self.need(node).require("__contains__")
                container.hint(*member.root.hints).part(ELEMENT).join(member)

    def tested(self, need: TypeVariable, types: ast.expr) -> None:
        for node in ast.walk(self.usage.aliases.get(getattr(types, "id", ""), types)):
            name = getattr(node, "id", None) or getattr(node, "attr", None)
            if isinstance(node, ast.Constant):
                name = type(node.value).__name__
            if name and name not in need.root.tested:
                need.root.tested.append(self.owner if name in ("self", "__class__") else name)

    def instance(self, cls: str) -> TypeVariable:
        need = TypeVariable()
        need.classes.append(cls)
        return need

    def call(self, node: ast.Call) -> TypeVariable:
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
                for special in f"{cls}.__init__", f"{cls}.__new__":
                    if special in self.usage.parameters:
                        self.enter(special, arguments, keywords)
                return self.instance(cls)
            for local in f"{self.function}:{name}", f"{self.function.rpartition(':')[0]}:{name}", name:
                if local in self.usage.parameters:
                    return self.enter(local, arguments, keywords)
            if name in self.names:
                return self.invoke(self.names[name], arguments)
        return self.builtin(name, node, arguments)

    def ranked(self, call: ast.Call, name: str, arguments: list[TypeVariable]) -> TypeVariable:
        """The things to which a call's `key` is applied."""
        if name == "sort" and isinstance(call.func, ast.Attribute):
            return self.element(call.func.value)
        if name in ("min", "max") and arguments[1:]:
            return arguments[0]
        return arguments[-1].part(ELEMENT) if name in _RANKERS and arguments else TypeVariable()

    def applied(self, function: ast.expr, given: TypeVariable) -> None:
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

    def invoke(self, callee: TypeVariable, arguments: list[TypeVariable]) -> TypeVariable:
        callee.root.arity = len(arguments)
        return callee.require("__call__").vote("callable", 2).part(RESULT)

    def enter(self, function: str, arguments: list[TypeVariable], keywords: Keywords) -> TypeVariable:
        parameters = dict(self.usage.parameters[function])
        for receiver in "self", "cls":
            parameters.pop(receiver, None)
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
        self, node: ast.Attribute, nodes: list[ast.expr], arguments: list[TypeVariable], keywords: Keywords
    ) -> TypeVariable:
        if node.attr == "total_seconds" and isinstance(node.value, ast.BinOp):
            return self.need(node)
        name, receiver = node.attr, self.need(node.value).require(node.attr)
        self.usage.called.add(name)
        own = self.usage.methods.get(name, [])
        classes = self.classes_meant(node.value) or receiver.root.classes
        known = [method for cls in classes for method in own if method == f"{cls}.{name}"]
        if known or (len(own) == 1 and name not in standard_library.METHODS and name != "pop"):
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
                standard_library.fill(str(node.value.value), r"(?<!{){([^\W\d]\w*)([^{}]*)}", record)
            return TypeVariable("str")
        if name in standard_library.METHODS:
            result = standard_library.apply(standard_library.METHODS[name], arguments, receiver)
            # What is asked of a cleaned or split text was in the text.
            if standard_library.METHODS[name].endswith("> str") and name not in (
                "join",
                "read",
                "readline",
                "decode",
            ):
                return result.join(receiver)
            return result
        if name in _MATCHERS and arguments:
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

    def builtin(self, name: str, node: ast.Call, arguments: list[TypeVariable]) -> TypeVariable:
        if name == "input":
            self.usage.typed = line = self.usage.typed or TypeVariable("str")
            return line
        if name in ("today", "now", "date", "datetime", "timedelta"):
            return TypeVariable({"today": "date", "now": "datetime"}.get(name, name), 20)
        if not arguments:
            return holding(name, TypeVariable()) if name in ("list", "set", "dict") else TypeVariable()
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
                members = members if name == "zip" else [TypeVariable("int"), members[0]]
                return holding("list", standard_library.tuple_of(members))
            case "map" | "filter" if len(arguments) > 1:
                self.invoke(arguments[0], arguments[1:])
                self.applied(node.args[0], element := self.element(node.args[1]))
                return holding("list", element if name == "filter" else TypeVariable())
            case "min" | "max":
                if len(arguments) == 1:
                    return self.element(node.args[0])
                for argument in arguments:
                    arguments[0].require("__lt__").join(argument)
                return arguments[0]
            case "callable" | "partial" | "wraps":
                arguments[0].require("__call__").vote("callable", 2)
            case "defaultdict":
                return holding("dict", TypeVariable())
            case "float" if isinstance(node.args[0], ast.Constant):
                return TypeVariable("number")
            case _ if name in (*_MATCHERS, "split"):
                arguments[min(len(arguments) - 1, 2 if name == "sub" else 1)].vote("str")
        return standard_library.apply(standard_library.FUNCTIONS.get(name, "> any"), arguments)
