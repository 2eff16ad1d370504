"""Names a test for what is called, under which condition, and what comes of it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from collaudo.generate.spelling import snake_case
from collaudo.generate.writing.observing import message_pattern
from collaudo.measure.plan import Branch, Plan
from collaudo.measure.results import Lack
from collaudo.search.building import arranged
from collaudo.search.cases import Call, Case, Container, Input
from collaudo.search.selection import ChosenCase
from collaudo.search.shapes import Name, Operation
from collaudo.values import Kind, Value

MAX_NAME = 76
MAX_PHRASE = 38

_RELATIONS: dict[type, tuple[str, str]] = {
    ast.Lt: ("less_than", "at_least"), ast.LtE: ("at_most", "more_than"), ast.Gt: ("more_than", "at_most"),
    ast.GtE: ("at_least", "less_than"), ast.Eq: ("is", "is_not"), ast.NotEq: ("is_not", "is"),
    ast.Is: ("is", "is_not"), ast.IsNot: ("is_not", "is"), ast.In: ("in", "not_in"),
    ast.NotIn: ("not_in", "in"),
}  # fmt: skip
_AGAINST_ZERO = {
    "less_than": "is_negative",
    "more_than": "is_positive",
    "at_most": "is_not_positive",
    "at_least": "is_not_negative",
}
_SIGNS = {
    "+": "plus", "-": "dash", "*": "star", "/": "slash", "(": "open_paren", ")": "close_paren", "=": "equals",
    " ": "space", ",": "comma", ".": "dot", ":": "colon", "\n": "newline", "\t": "tab", "#": "hash",
    "": "empty", "?": "question_mark", '"': "quote", "'": "quote", "\\": "backslash", "%": "percent",
}  # fmt: skip
_OPERATORS: dict[type, str] = {ast.Add: "plus", ast.Sub: "minus", ast.Mult: "times", ast.Mod: "mod"}
_OF_LOOPS = (Lack.ENTER, Lack.EXHAUST)
_ADJECTIVE = re.compile(r"(is|has|can)_\w+|\w*(frozen|open|ed|full|empty|ready|done|over|valid|ive|ble)")
_NOUNS = {Kind.LIST: "list", Kind.TUPLE: "tuple", Kind.SET: "set", Kind.DICT: "dict", Kind.STR: "text"}


class Namer:
    def __init__(self, plan: Plan, operations: list[Operation]) -> None:
        self._branches = {branch.goal: branch for branch in plan.branches}
        self._taken: set[str] = set()
        self._several_classes = len({one.owner for one in operations if one.has_receiver}) > 1

    def name(self, choice: ChosenCase, outcome: str) -> str:
        case = choice.run.case
        subject = self._subject(case[-1].operation)
        conditions = [one for one in dict.fromkeys(self._conditions(choice)) if 0 < len(one) <= MAX_PHRASE]
        pairs = [f"{one}_{other}" for at, one in enumerate(conditions) for other in conditions[at + 1 :]]
        options = [(subject, condition, outcome) for condition in [*conditions, "", *pairs]]
        names = ["_".join(["test", *filter(None, parts)]) for parts in options]
        names = [one for one in names if len(one) <= MAX_NAME and one.isidentifier()] or [
            names[len(conditions)]
        ]
        name = next((one for one in names if one not in self._taken), names[0])
        self._taken.add(name)
        return name

    def _subject(self, operation: Operation) -> str:
        *owners, last = map(snake_case, operation.name.replace("=", "").split("."))
        if operation.constructs:
            return f"new_{last}"
        last = f"set_{last}" if operation.name.endswith("=") else last
        special = operation.method.startswith("__")
        return f"{owners[-1]}_{last}" if owners and (self._several_classes or special) else last

    def _conditions(self, choice: ChosenCase) -> Iterator[str]:
        """Ways to say what is special about the case, the most telling first."""
        run, call = choice.run, choice.run.case[-1]
        taken = [self._branches[goal] for goal in sorted(choice.goals & self._branches.keys())]
        parameters = {parameter.name for parameter in call.operation.parameters}
        if run.error and run.line:
            guards = [branch for branch in taken if run.line - 3 <= branch.line <= run.line]
            nearest = [branch for branch in guards if branch.line == max(one.line for one in guards)]
            for guard in nearest[-1:]:
                yield from (_branch_phrase(guard), _branch_phrase(guard, brief=True))
        if not choice.realistic:
            yield from _special_arguments(call)
        if run.error:  # any other condition would seem to be the cause
            taken = []
            if words := re.findall(r"\b[a-z]+\b", message_pattern(run).lower().partition("'")[0]):
                yield f"when_{'_'.join(words)}"
        # A condition that went both ways, in a loop or a recursion, says nothing about the case as a whole.
        ways = Counter((branch.line, branch.code) for branch in taken)
        telling = [one for one in taken if ways[one.line, one.code] == 1 and one.lack not in _OF_LOOPS]
        telling.sort(key=lambda one: parameters.isdisjoint(re.findall(r"\w+", one.code)))
        telling.sort(key=lambda one: one.lack not in (Lack.TRUE, Lack.MATCH))
        yield from map(_branch_phrase, [one for one in telling if one.goal in choice.purpose][:3])
        yield from _ordinary_arguments(call)
        yield from _history(run.case)
        if len(run.case) > 1:
            yield from _ordinary_arguments(run.case[0])
        yield from map(_branch_phrase, telling[:3])


def returning(value: Value | None, live: object) -> str:
    """How a name ends when the call gave this."""
    if value is None or value.kind in (Kind.CALL, Kind.NAMED_TUPLE):
        return f"returns_{snake_case(type(live).__name__)}"
    if value.kind in _NOUNS and (value.text == "''" or (value.kind is not Kind.STR and not value.items)):
        return f"returns_empty_{_NOUNS[value.kind]}"
    if value.kind in _NOUNS and value.kind is not Kind.STR:
        return f"returns_{len(value.items)}_item{'s' * (len(value.items) > 1)}"
    word = snake_case(value.text.rpartition(".")[2]) if value.module else _literal(live)
    return f"returns_{word or _NOUNS.get(value.kind, type(live).__name__.lower())}"


def _literal(value: object) -> str:
    if isinstance(value, str):
        plain = re.fullmatch(r"[A-Za-z0-9_ ]{1,14}", value) and value.strip("_ ")
        return _SIGNS.get(value, "_".join(value.lower().split()).strip("_") if plain else "")
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if (
        isinstance(value, int | float)
        and not abs(value) >= 1e7
        and re.fullmatch("[^e]{1,6}", text := f"{value:g}")
    ):
        return "zero" if value == 0 else text.replace("-", "minus_").replace(".", "_point_")
    return ""


def _special_arguments(call: Call) -> Iterator[str]:
    for parameter, item, _ in arranged(call):
        name = snake_case(parameter.name)
        if item is None:
            yield f"without_{name}"
        elif item == "" or (isinstance(item, Container) and not item.items):
            yield f"with_empty_{name}"
        elif type(item) is bool:
            yield f"{'with' if item else 'without'}_{name}"
        elif isinstance(item, Name):
            yield f"{'of' if name == 'self' else 'with'}_{snake_case(item.last)}"
        elif type(item) in (int, float) and item <= 0:
            yield f"with_{'zero' if item == 0 else 'negative'}_{name}"


def _ordinary_arguments(call: Call) -> Iterator[str]:
    given = [(snake_case(parameter.name), item) for parameter, item, _ in arranged(call)]
    given = given[call.operation.has_receiver :]
    words = [_size(item) or _literal(item) for _, item in given]
    if 0 < len(words) <= 3 and all(words) and not call.operation.owner:
        yield f"of_{'_and_'.join(words)}"
    given.sort(key=lambda pair: isinstance(pair[1], str | Call))  # a number usually matters more than a name
    for name, item in given:
        if isinstance(item, Container) and item.keys:
            given += zip(map(snake_case, item.keys), item.items, strict=True)
        elif isinstance(item, Call):
            yield from (one for one in _ordinary_arguments(item) if one.startswith("with_"))
        elif size := _size(item):
            yield f"of_{size}"
        elif word := _literal(item):
            yield f"with_{name}_{word}"
        elif isinstance(item, str):
            yield f"with_{name}_of_{len(item)}_characters"


def _size(item: Input) -> str:
    if not isinstance(item, Container) or item.keys or item.kind in ("function", "file", "path", "stream"):
        return ""
    return f"{len(item.items)}_item{'s' * (len(item.items) != 1)}"


def _history(case: Case) -> Iterator[str]:
    methods = [snake_case(call.operation.method) for call in case[:-1] if call.operation.method]
    if methods:
        times = methods.count(methods[-1])
        yield f"after_{methods[-1]}" + (f"_{times}_times" if times > 1 else "")


def _branch_phrase(branch: Branch, brief: bool = False) -> str:
    try:
        node = ast.parse(f"({branch.code})", mode="eval").body
    except SyntaxError:
        return ""
    holds = branch.lack in (Lack.TRUE, Lack.MATCH, Lack.ENTER)
    while isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        node, holds = node.operand, not holds
    match node:
        case ast.Constant():
            return ""
        case ast.Compare(left, [operator], [right]):
            while brief and isinstance(left, ast.BinOp):
                left = left.left
            while brief and isinstance(right, ast.BinOp):
                right = right.left
            relation = _RELATIONS[type(operator)][not holds]
            words = [_words(left), relation, _words(right)]
            if words[0] == words[2]:
                words[2] = "same" if relation.startswith("is") else "other"
            if words[2] == "zero" and relation in _AGAINST_ZERO:
                words[1:] = [_AGAINST_ZERO[relation]]
        case ast.Compare(_, _, [middle, _]) if not isinstance(middle, ast.Constant):
            words = [_words(middle), "in_range" if holds else "out_of_range"]
        case ast.Call(ast.Name("isinstance"), [value, kinds]):
            words = [_words(value), "is" if holds else "is_not", _words(kinds)]
        case ast.Name() | ast.Attribute() if not _ADJECTIVE.fullmatch(_words(node)):
            return f"{'with' if holds else 'without'}_{_words(node)}"
        case _:
            words = [_words(node)] if holds else ["not", _words(node)]
    return f"when_{'_'.join(words)}" if all(words) else ""


def _words(node: ast.expr) -> str:
    """Empty if it cannot be put in a few words."""
    parts: list[str]
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return snake_case(name)
        case ast.Constant(value):
            return _literal(value)
        case ast.UnaryOp(ast.USub(), operand):
            parts = ["minus", _words(operand)]
        case ast.Subscript(_, ast.Constant(str(key))):
            return _literal(key)
        case ast.Call(ast.Name("Decimal"), [ast.Constant(str(digits))]):
            return digits.replace(".", "_point_").replace("-", "minus_")
        case ast.Subscript(value):
            parts = [_words(value), "item"]
        case ast.BinOp(left, operator, right):
            parts = [_words(left), _OPERATORS.get(type(operator), ""), _words(right)]
        case ast.Call(ast.Name("len"), [value]):
            parts = [_words(value), "length"]
        case ast.Call(ast.Attribute(ast.Name("self"), name)):
            return snake_case(name)
        case ast.Call(ast.Attribute(value, name), arguments):
            parts = [_words(value), snake_case(name), *filter(None, map(_words, arguments[:1]))]
        case ast.Call(ast.Name(name), arguments):
            parts = [snake_case(name), *filter(None, map(_words, arguments[:1]))]
        case ast.Tuple([first, *_]) | ast.BinOp(first):
            return _words(first)
        case _:
            return ""
    return "_".join(parts) if all(parts) else ""
