"""Walks a function's statements and expressions, and notes what each requires of its values.

To infer a type from a new kind of syntax, add a case here. What a built-in function or method requires is a
row in `standard_library.py`.
"""

import ast
from collections.abc import Iterable

from collaudo.search.study import standard_library
from collaudo.search.study.module_variables import ModuleVariables
from collaudo.search.study.type_variables import (
    ELEMENT,
    ERROR_CLASS,
    KEY,
    RESULT,
    VALUE,
    TypeVariable,
    collection_of,
)

Keywords = dict[str | None, TypeVariable]
_ARITHMETIC = (ast.Mult, ast.Div, ast.Pow)
_SAME_TYPE_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor"}
_TAKE_A_KEY = ("min", "max", "sorted", "nlargest", "nsmallest", "groupby")
_REGEX_FUNCTIONS = ("match", "search", "fullmatch", "findall", "finditer", "sub")


def fresh_parameters(arguments: ast.arguments) -> dict[str, TypeVariable]:
    type_vars = {}
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            type_vars[node.arg] = type_var = TypeVariable()
            type_var.labels.append(node.arg)
            if isinstance(node.annotation, ast.Name):
                type_var.vote(node.annotation.id, 2)
    return type_vars


class SourceReader:
    """Reads one function. `names` has the type variable of each local name."""

    def __init__(self, usage: ModuleVariables, function: str, names: dict[str, TypeVariable]) -> None:
        self.usage = usage
        self.function = function
        self.owner = function.rpartition(".")[0]
        self.names = names

    def read(self, body: list[ast.stmt]) -> None:
        for node in body:
            self.statement(node)

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(
                [ast.Name()], ast.Call(ast.Name("type"), [value])
            ):  # `kind = type(x)`, tested later
                self.infer(value).root.tested += "str", "dict", "tuple", "set", "bytes", "list"
            case ast.Assign(targets, value):
                type_var = self.infer(value)
                for target in targets:
                    self.bind(target, type_var)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self.bind(target, self.infer(value))
            case ast.AugAssign(target, operator, value):
                self.bind(target, self.arithmetic(target, operator, value))
            case ast.Return(ast.expr() as value):
                self.usage.results[self.function].unify(self.infer(value))
            case ast.For() | ast.AsyncFor():
                self.bind(node.target, self.element(node.iter))
                self.branches(node.body + node.orelse, [])
            case ast.If() | ast.While():
                self.condition(node.test)
                self.branches(node.body, node.orelse)
            case ast.Try(body, handlers, orelse, finalbody):
                for caught in filter(None, (handler.type for handler in handlers)):
                    self.infer(caught).root.tested.append(ERROR_CLASS)
                self.branches(body + orelse, *(handler.body for handler in handlers))
                self.read(finalbody)
            case ast.Match(subject, cases):
                for case in cases:
                    self.pattern(case.pattern, self.infer(subject))
                self.branches(*(case.body for case in cases))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                name, own = f"{self.function}:{node.name}", fresh_parameters(node.args)
                self.usage.parameters[name] = own
                SourceReader(self.usage, name, {**self.names, **own}).read(node.body)
            case _:
                for child in ast.iter_child_nodes(node):
                    if isinstance(child, ast.stmt):
                        self.statement(child)
                    elif isinstance(child, ast.expr | ast.withitem):
                        self.infer(child.context_expr if isinstance(child, ast.withitem) else child)

    def branches(self, *bodies: list[ast.stmt]) -> None:
        """Reads alternative blocks. A name that several of them assign has one type afterwards."""
        before, after = self.names, dict[str, TypeVariable]()
        for body in bodies:
            self.names = dict(before)
            self.read(body)
            for name, type_var in self.names.items():
                if name in after:
                    type_var.unify(after[name])
                after[name] = type_var
        before.update(after)
        self.names = before

    def condition(self, node: ast.expr) -> None:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self.condition(node.operand)
        elif isinstance(node, ast.BoolOp):
            for value in node.values:
                self.condition(value)
        else:
            self.infer(node).require("truth")

    def pattern(self, node: ast.pattern, subject: TypeVariable) -> None:
        match node:
            case ast.MatchValue(value):
                subject.unify(self.infer(value))
            case ast.MatchOr(patterns):
                for pattern in patterns:
                    self.pattern(pattern, subject)
            case ast.MatchClass(cls):
                self.note_type_test(subject, cls)
            case ast.MatchSequence(patterns):
                for pattern in patterns:
                    self.pattern(pattern, subject.vote("list").part(ELEMENT))
            case ast.MatchMapping(keys, patterns):
                for key, pattern in zip(keys, patterns, strict=True):
                    self.pattern(pattern, self.subscript(subject, key))

    def bind(self, target: ast.expr, type_var: TypeVariable) -> None:
        """Notes an assignment to a name, a field or an item, or an unpacking."""
        if isinstance(target, ast.Name):
            self.names[target.id] = type_var
            if len(type_var.root.labels) < 3:
                type_var.root.labels.append(target.id)
        elif isinstance(target, ast.Tuple | ast.List):
            starred = any(isinstance(member, ast.Starred) for member in target.elts)
            type_var.require("__iter__").vote("list" if starred else "tuple")
            for position, member in enumerate(target.elts):
                self.bind(member, type_var.part(ELEMENT if starred else position))
        elif not isinstance(target, ast.Starred):
            self.infer(target).unify(type_var)
            if isinstance(target, ast.Subscript):
                self.infer(target.value).require("__setitem__")

    def element(self, node: ast.expr) -> TypeVariable:
        return self.infer(node).require("__iter__").part(ELEMENT)

    def infer(self, node: ast.expr) -> TypeVariable:
        """Notes what an expression requires of its operands, and gives the type variable of its value."""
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
                self.infer(gap).vote("date" if unit == "days" else "datetime", 40)
                return TypeVariable("int")
            case ast.Attribute(value, attribute):
                self.infer(value).require(attribute)
                return self.usage.fields[attribute]
            case ast.Subscript(value, index):
                return self.subscript(self.infer(value).require("__getitem__"), index)
            case ast.BinOp(left, operator, right):
                return self.arithmetic(left, operator, right)
            case ast.UnaryOp(ast.Not()):
                self.condition(node)
                return TypeVariable("bool", 0.3)
            case ast.UnaryOp(_, operand):
                return self.infer(operand).vote("number")
            case ast.BoolOp(ast.Or(), [ast.Name() as given, fallback]) if type(fallback) is not ast.Compare:
                return self.infer(given).unify(self.infer(fallback))
            case ast.BoolOp(_, values):
                return [self.infer(value) for value in values][-1]
            case ast.IfExp(test, body, orelse):
                self.condition(test)
                return self.infer(body).unify(self.infer(orelse))
            case ast.Compare(left, operators, comparators):
                for one, comparison, other in zip([left, *comparators], operators, comparators, strict=False):
                    self.compare(one, comparison, other)
                return TypeVariable("bool", 0.3)
            case ast.Call():
                return self.call(node)
            case ast.NamedExpr(target, value):
                self.bind(target, type_var := self.infer(value))
                return type_var
            case ast.Await(value):
                return self.infer(value)
        return self.collection_literal(node)

    def collection_literal(self, node: ast.expr) -> TypeVariable:
        """A list, set, tuple, dict, comprehension or f-string; of any other node, only its children."""
        for loop in getattr(node, "generators", ()):
            self.bind(loop.target, self.element(loop.iter))
            for test in loop.ifs:
                self.condition(test)
        kind = "set" if isinstance(node, ast.Set | ast.SetComp) else "list"
        match node:
            case ast.Tuple(members):
                return standard_library.tuple_of([self.infer(member) for member in members])
            case ast.List(members) | ast.Set(members):
                element = TypeVariable()
                for member in members:
                    starred = isinstance(member, ast.Starred) and member.value
                    element.unify(self.element(starred) if starred else self.infer(member))
                return collection_of(kind, element)
            case ast.ListComp(member) | ast.SetComp(member) | ast.GeneratorExp(member):
                return collection_of(kind, self.infer(member))
            case ast.Dict(keys, values):
                return self.mapping(zip(keys, values, strict=True))
            case ast.DictComp(key, value):
                return self.mapping([(key, value)])
            case ast.FormattedValue(value, _, ast.JoinedStr([*_, ast.Constant(str(spec))])):
                if kind := standard_library.STYLES.get(spec[-1:], ""):
                    self.infer(value).vote(kind)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.infer(child)
        return TypeVariable("str" if isinstance(node, ast.JoinedStr) else "")

    def mapping(self, pairs: Iterable[tuple[ast.expr | None, ast.expr]]) -> TypeVariable:
        type_var = collection_of("dict", TypeVariable())
        for key, value in pairs:
            if key:
                type_var.part(KEY).unify(self.infer(key))
                self.subscript(type_var, key).unify(self.infer(value))
        return type_var

    def subscript(self, container: TypeVariable, index: ast.expr) -> TypeVariable:
        """The type variable of `container[index]`."""
        match index:
            case ast.Slice(lower, upper, step):
                for bound in filter(None, (lower, upper, step)):
                    self.infer(bound).vote("int")
                return container.require("slice")
            case ast.Constant(str(key)):
                return container.vote("dict").part((key,))
            case ast.Constant(int(position)) if position < 8:
                container.part(KEY).vote("int", 0.5)
                # Code that makes a list fills it alike; a position may be special only in a tuple.
                return container.part(VALUE if container.root.votes["list"] else position)
        container.require("index").part(KEY).unify(self.infer(index).vote("key"))
        return container.part(VALUE)

    def arithmetic(self, left_node: ast.expr, operator: ast.operator, right_node: ast.expr) -> TypeVariable:
        left, right = self.infer(left_node), self.infer(right_node)
        kind = type(operator)
        if kind in _SAME_TYPE_OPERATORS:
            return left.require(f"__{_SAME_TYPE_OPERATORS[kind]}__").unify(right)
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
            self.note_type_test(self.infer(left.args[0]), right)
        elif isinstance(operator, ast.In | ast.NotIn):
            self.membership(self.infer(left), right)
        else:
            match left, right:
                case ast.Call(ast.Name("len"), [sized]), ast.Constant(int(length)) if 3 < length < 30:
                    self.infer(sized).hint(("1234567890" * 3)[:length], ("Abc1" * 8)[:length])
            type_var = self.infer(left).unify(self.infer(right))
            if isinstance(operator, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
                type_var.require("__lt__")

    def membership(self, member: TypeVariable, node: ast.expr) -> None:
        match node:
            case ast.Constant(str(characters)):
                member.vote("str").hint(*characters)
            case ast.Tuple(options):
                for option in options:
                    member.unify(self.infer(option))
            case _:
                container = self.infer(node).require("__contains__")
                container.hint(*member.root.hints).part(ELEMENT).unify(member)

    def note_type_test(self, type_var: TypeVariable, types: ast.expr) -> None:
        """Notes the types that a value is checked for, as in `isinstance(x, (int, float))`."""
        for node in ast.walk(self.usage.aliases.get(getattr(types, "id", ""), types)):
            name = getattr(node, "id", None) or getattr(node, "attr", None)
            if isinstance(node, ast.Constant):
                name = type(node.value).__name__
            if name and name not in type_var.root.tested:
                type_var.root.tested.append(self.owner if name in ("self", "__class__") else name)

    def instance(self, cls: str) -> TypeVariable:
        type_var = TypeVariable()
        type_var.classes.append(cls)
        return type_var

    def call(self, node: ast.Call) -> TypeVariable:
        """Notes what a call requires of its arguments, and gives the type variable of its result."""
        function = node.func
        name = getattr(function, "id", None) or getattr(function, "attr", "")
        arguments = [self.infer(argument) for argument in node.args]
        keywords = {keyword.arg: self.infer(keyword.value) for keyword in node.keywords}
        for keyword in node.keywords:
            if keyword.arg == "key":
                self.apply_function(keyword.value, self.key_argument(node, name, arguments))
        if isinstance(function, ast.Attribute) and not self.is_module(function.value):
            return self.method(function, node.args, arguments, keywords)
        if isinstance(function, ast.Attribute) and name in self.usage.borrowed:
            return self.call_defined(name, arguments, keywords)
        if isinstance(function, ast.Name):
            if name in self.usage.classes or name == "cls":
                return self.construct(self.owner if name == "cls" else name, arguments, keywords)
            nested, sibling = f"{self.function}:{name}", f"{self.function.rpartition(':')[0]}:{name}"
            for defined in nested, sibling, name:
                if defined in self.usage.parameters:
                    return self.call_defined(defined, arguments, keywords)
            if name in self.names:
                return self.call_variable(self.names[name], arguments)
        return self.builtin(name, node, arguments)

    def construct(self, cls: str, arguments: list[TypeVariable], keywords: Keywords) -> TypeVariable:
        for constructor in f"{cls}.__init__", f"{cls}.__new__":
            if constructor in self.usage.parameters:
                self.call_defined(constructor, arguments, keywords)
        return self.instance(cls)

    def key_argument(self, call: ast.Call, name: str, arguments: list[TypeVariable]) -> TypeVariable:
        """What a `key` function receives: in `sorted(rows, key=f)`, an element of `rows`."""
        if name == "sort" and isinstance(call.func, ast.Attribute):
            return self.element(call.func.value)
        if name in ("min", "max") and arguments[1:]:
            return arguments[0]
        return arguments[-1].part(ELEMENT) if name in _TAKE_A_KEY and arguments else TypeVariable()

    def apply_function(self, function: ast.expr, given: TypeVariable) -> None:
        """Notes a call that is made for us: `key=lambda row: row.age` requires `age` of `given`."""
        match function:
            case ast.Lambda(ast.arguments(args=[one]), body):
                outer, self.names = self.names, {**self.names, one.arg: given}
                self.infer(body)
                self.names = outer
            case ast.Call(getter, [ast.Constant(field) as index]):
                if ast.unparse(getter).endswith("attrgetter"):
                    given.require(str(field).partition(".")[0])
                elif ast.unparse(getter).endswith("itemgetter"):
                    self.subscript(given.require("__getitem__"), index)
            case ast.Name(name) if name in self.usage.parameters and name not in self.names:
                self.call_defined(name, [given], {})

    def is_module(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name) and not any(
            node.id in known for known in (self.names, self.usage.globals, self.usage.classes)
        )

    def call_variable(self, callee: TypeVariable, arguments: list[TypeVariable]) -> TypeVariable:
        """Notes that a parameter or a field is called, and gives the type variable of the result."""
        callee.root.arity = len(arguments)
        return callee.require("__call__").vote("callable", 2).part(RESULT)

    def call_defined(self, function: str, arguments: list[TypeVariable], keywords: Keywords) -> TypeVariable:
        """Unifies the arguments with the parameters of one of the module's functions. Gives its result."""
        parameters = dict(self.usage.parameters[function])
        for receiver in "self", "cls":
            parameters.pop(receiver, None)
        definition = self.usage.definitions.get(function)
        named = len(parameters)
        if definition:
            named = sum(one.arg in parameters for one in definition.args.posonlyargs + definition.args.args)
        for parameter, argument in zip(list(parameters.values())[:named], arguments, strict=False):
            parameter.unify(argument)
        for keyword, argument in keywords.items():
            if keyword in parameters:
                parameters[keyword].unify(argument)
        return self.usage.results[function]

    def method(
        self, node: ast.Attribute, nodes: list[ast.expr], arguments: list[TypeVariable], keywords: Keywords
    ) -> TypeVariable:
        if node.attr == "total_seconds" and isinstance(node.value, ast.BinOp):
            return self.infer(node)
        name, receiver = node.attr, self.infer(node.value).require(node.attr)
        self.usage.called.add(name)
        own = self.usage.methods.get(name, [])
        classes = self.named_classes(node.value) or receiver.root.classes
        known = [method for cls in classes for method in own if method == f"{cls}.{name}"]
        if known or (len(own) == 1 and name not in standard_library.METHODS and name != "pop"):
            self.call_variable(
                self.usage.fields[name], arguments
            )  # an object may have its own in place of it
            # In `Base.method(self, x)`, the object is among the arguments.
            explicit = bool(nodes) and self.named_classes(node.value) and ast.unparse(nodes[0]) == "self"
            return self.call_defined((known or own)[0], arguments[1:] if explicit else arguments, keywords)
        if name == "get" and nodes and isinstance(nodes[0], ast.Constant):
            return self.subscript(receiver, nodes[0])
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
                return result.unify(receiver)
            return result
        if name in _REGEX_FUNCTIONS and arguments:
            arguments[-1].vote("str")
        return self.call_variable(self.usage.fields[name], arguments)

    def named_classes(self, receiver: ast.expr) -> list[str]:
        """The classes whose method is called in `super().method()` or `Base.method(self)`."""
        match receiver:
            case ast.Name(name) if name in self.usage.classes:
                return [name]
            case ast.Call(ast.Name("super")) if self.owner in self.usage.classes:
                return list(map(ast.unparse, self.usage.classes[self.owner].bases))
        return []

    def builtin(self, name: str, node: ast.Call, arguments: list[TypeVariable]) -> TypeVariable:
        """The result of a function that the module does not define, such as `len` or `math.sqrt`."""
        if name == "input":
            self.usage.typed = line = self.usage.typed or TypeVariable("str")
            return line
        if name in ("today", "now", "date", "datetime", "timedelta"):
            return TypeVariable({"today": "date", "now": "datetime"}.get(name, name), 20)
        if not arguments:
            return collection_of(name, TypeVariable()) if name in ("list", "set", "dict") else TypeVariable()
        match name:
            case "isinstance" if len(arguments) == 2:
                self.note_type_test(arguments[0], node.args[1])
                arguments[1].root.tested.append("type")
            case "issubclass" | "isclass" | "get_origin" | "get_args" | "get_type_hints":
                for argument in arguments:
                    argument.root.tested.append("type")
            case "getattr" | "hasattr" if len(arguments) > 1 and isinstance(node.args[1], ast.Constant):
                arguments[0].require(str(node.args[1].value))
            case "zip" if isinstance(rows := node.args[0], ast.Starred):
                cell = self.element(rows.value).vote("list").require("__iter__").part(ELEMENT)
                return collection_of("list", collection_of("list", cell))
            case "enumerate" | "zip":
                members = [argument.require("__iter__").part(ELEMENT) for argument in arguments]
                members = members if name == "zip" else [TypeVariable("int"), members[0]]
                return collection_of("list", standard_library.tuple_of(members))
            case "map" | "filter" if len(arguments) > 1:
                self.call_variable(arguments[0], arguments[1:])
                self.apply_function(node.args[0], element := self.element(node.args[1]))
                return collection_of("list", element if name == "filter" else TypeVariable())
            case "min" | "max":
                if len(arguments) == 1:
                    return self.element(node.args[0])
                for argument in arguments:
                    arguments[0].require("__lt__").unify(argument)
                return arguments[0]
            case "callable" | "partial" | "wraps":
                arguments[0].require("__call__").vote("callable", 2)
            case "defaultdict":
                return collection_of("dict", TypeVariable())
            case "float" if isinstance(node.args[0], ast.Constant):
                return TypeVariable("number")
            case _ if name in (*_REGEX_FUNCTIONS, "split"):
                arguments[min(len(arguments) - 1, 2 if name == "sub" else 1)].vote("str")
        return standard_library.apply(standard_library.FUNCTIONS.get(name, "> any"), arguments)
