"""Collects, from the source alone, what each function requires of its arguments."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from collaudo.generate.study import library
from collaudo.generate.study.calls import CallReader
from collaudo.generate.study.needs import ELEMENT, KEY, VALUE, Need, holding

Function = ast.FunctionDef | ast.AsyncFunctionDef

BLURRED = 7  # names that one need goes by

_ARITHMETIC = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Pow: "pow"}
_SET_OR_BITS = {ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor"}
_DISPLAYS = {
    ast.List: "list",
    ast.Set: "set",
    ast.ListComp: "list",
    ast.SetComp: "set",
    ast.GeneratorExp: "list",
}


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
        self.fields: defaultdict[str, Need] = defaultdict(Need)
        self.called: set[str] = set()
        self.parameters: dict[str, dict[str, Need]] = {}
        self.results: defaultdict[str, Need] = defaultdict(Need)
        self.typed: Need | None = None
        """What is required of the lines that `input` reads, if it is called."""
        self.globals: dict[str, Need] = {}
        self._alone: dict[str, dict[str, Need]] = {}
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

    def alone(self, function: str, parameter: str) -> Need | None:
        """What the function's own lines require, if the parameter has met so many values that it blurred."""
        need = self.parameters.get(function, {}).get(parameter)
        if need is None or len(need.root.labels) < BLURRED:
            return None
        if function not in self._alone:
            node = self.definitions[function]
            self._alone[function] = Usage(ast.Module([node], [])).parameters[node.name]
        own = self._alone[function].get(parameter, Need()).root
        return own if own.members or +own.votes else None


def _fresh_parameters(arguments: ast.arguments) -> dict[str, Need]:
    needs = {}
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            needs[node.arg] = need = Need()
            need.labels.append(node.arg)
            if isinstance(node.annotation, ast.Name):
                need.vote(node.annotation.id, 2)
    return needs


class _Reader(CallReader):
    def __init__(self, usage: Usage, function: str, names: dict[str, Need]) -> None:
        super().__init__(usage, function, names)
        # Names rebound to another type (`text = text.split()`), which must not meet their old selves.
        self.converted: set[str] = set()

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
                    if isinstance(target, ast.Name) and _converts(value, target.id):
                        self.converted.add(target.id)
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
        before, after = self.names, dict[str, Need]()
        for body in bodies:
            self.names = dict(before)
            self.read(body)
            for name, need in self.names.items():
                if name in after and name not in self.converted:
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

    def pattern(self, node: ast.pattern, subject: Need) -> None:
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

    def bind(self, target: ast.expr, need: Need) -> None:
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

    def element(self, node: ast.expr) -> Need:
        return self.need(node).require("__iter__").part(ELEMENT)

    def need(self, node: ast.expr) -> Need:
        match node:
            case ast.Constant(None):
                return Need("none")
            case ast.Constant(value):
                return Need(type(value).__name__, 0.3 if isinstance(value, bool) else 1).hint(value)
            case ast.Name("self") if self.owner:
                return self.instance(self.owner)
            case ast.Name(name):
                return self.names.get(name) or self.usage.globals.get(name) or Need()
            case ast.Attribute(ast.BinOp(_, ast.Sub()) as gap, "days" | "seconds" | "total_seconds" as unit):
                self.need(gap).vote("date" if unit == "days" else "datetime", 40)
                return Need("int")
            case ast.Attribute(value, attribute):
                self.need(value).require(attribute)
                return self.usage.fields[attribute]
            case ast.Subscript(value, index):
                return self.entry(self.need(value).require("__getitem__"), index)
            case ast.BinOp(left, operator, right):
                return self.arithmetic(left, operator, right)
            case ast.UnaryOp(ast.Not()):
                self.condition(node)
                return Need("bool", 0.3)
            case ast.UnaryOp(_, operand):
                return self.need(operand).vote("number")
            case ast.BoolOp(ast.Or(), [ast.Name() as given, fallback]) if not isinstance(
                fallback, ast.Compare
            ):
                return self.need(given).join(self.need(fallback))
            case ast.BoolOp(_, values):
                return [self.need(value) for value in values][-1]
            case ast.IfExp(test, body, orelse):
                self.condition(test)
                return self.need(body).join(self.need(orelse))
            case ast.Compare(left, operators, comparators):
                for one, comparison, other in zip([left, *comparators], operators, comparators, strict=False):
                    self.compare(one, comparison, other)
                return Need("bool", 0.3)
            case ast.Call():
                return self.call(node)
            case ast.NamedExpr(target, value):
                self.bind(target, need := self.need(value))
                return need
            case ast.Await(value):
                return self.need(value)
        return self.display(node)

    def display(self, node: ast.expr) -> Need:
        for loop in getattr(node, "generators", ()):
            self.bind(loop.target, self.element(loop.iter))
            for test in loop.ifs:
                self.condition(test)
        match node:
            case ast.Tuple(members):
                return library.tuple_of([self.need(member) for member in members])
            case ast.List(members) | ast.Set(members):
                element = Need()
                for member in members:
                    element.join(
                        self.element(member.value) if isinstance(member, ast.Starred) else self.need(member)
                    )
                return holding(_DISPLAYS[type(node)], element)
            case ast.ListComp(member) | ast.SetComp(member) | ast.GeneratorExp(member):
                return holding(_DISPLAYS[type(node)], self.need(member))
            case ast.Dict() | ast.DictComp():
                need = holding("dict", Need())
                pairs = (
                    zip(node.keys, node.values, strict=True)
                    if isinstance(node, ast.Dict)
                    else [(node.key, node.value)]
                )
                for key, value in pairs:
                    if key:
                        need.part(KEY).join(self.need(key))
                        self.entry(need, key).join(self.need(value))
                return need
            case ast.FormattedValue(value, _, ast.JoinedStr([*_, ast.Constant(str(spec))])) if (
                spec[-1:] in "fd%"
            ):
                self.need(value).vote("int" if spec.endswith("d") else "float")
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.need(child)
        return Need("str" if isinstance(node, ast.JoinedStr) else "")

    def entry(self, container: Need, index: ast.expr) -> Need:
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

    def arithmetic(self, left_node: ast.expr, operator: ast.operator, right_node: ast.expr) -> Need:
        left, right = self.need(left_node), self.need(right_node)
        kind = type(operator)
        if kind in (ast.Add, ast.Sub):
            return left.require(f"__{_ARITHMETIC[kind]}__").join(right)
        if kind in _SET_OR_BITS:
            return left.require(f"__{_SET_OR_BITS[kind]}__").join(right)
        if kind is ast.Mod and left.root.votes["str"]:
            library.fill(str(getattr(left_node, "value", "")), r"%\((\w+)\)([^a-z]*[a-z])", right)
            return Need("str")
        for repeated, count in (left, right), (right, left):
            if kind is ast.Mult and (repeated.root.votes["str"] >= 1 or repeated.root.votes["list"]):
                count.vote("int")
                return repeated
        floating = max(left.root.votes["float"], right.root.votes["float"])
        for operand in left, right:
            operand.vote("number" if kind in _ARITHMETIC else "int").vote("float", floating / 2)
        return Need("float", 0.5) if kind is ast.Div else Need("number").vote("float", floating)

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

    def membership(self, member: Need, node: ast.expr) -> None:
        match node:
            case ast.Constant(str(characters)):
                member.vote("str").hint(*characters)
            case ast.Tuple(options):
                for option in options:
                    member.join(self.need(option))
            case _:
                container = self.need(node).require("__contains__")
                container.hint(*member.root.hints).part(ELEMENT).join(member)


def _converts(value: ast.expr, name: str) -> bool:
    if (
        isinstance(value, ast.Call)
        and isinstance(value.func, ast.Attribute)
        and value.func.attr.startswith("get")
    ):
        return False
    wraps = isinstance(value, ast.Call | ast.List | ast.Tuple | ast.ListComp)
    return wraps and any(isinstance(node, ast.Name) and node.id == name for node in ast.walk(value))
