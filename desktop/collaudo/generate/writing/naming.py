"""Names a test after its operation, condition and outcome: `test_pop_when_empty_raises_index_error`."""

import re
from collections import Counter
from collections.abc import Iterator

from collaudo.generate.spelling import snake_case
from collaudo.generate.writing.observing import message_pattern
from collaudo.generate.writing.phrases import branch_phrase, literal_phrase
from collaudo.measure.plan import Plan
from collaudo.measure.results import GapKind
from collaudo.search.building import arranged
from collaudo.search.cases import Call, Case, Container, Input, walk
from collaudo.search.selection import ChosenCase
from collaudo.search.shapes import PROGRAM, Name, Operation
from collaudo.values import Kind, Value

MAX_NAME = 76
MAX_PHRASE = 38

_OF_LOOPS = (GapKind.ENTER, GapKind.EXHAUST)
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
                yield from (branch_phrase(guard), branch_phrase(guard, brief=True))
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
        telling.sort(key=lambda one: one.lack not in (GapKind.TRUE, GapKind.MATCH))
        yield from map(branch_phrase, [one for one in telling if one.goal in choice.purpose][:3])
        yield from _ordinary_arguments(call)
        yield from _history(run.case)
        if len(run.case) > 1:
            yield from _ordinary_arguments(run.case[0])
        yield from map(branch_phrase, telling[:3])


def returning(value: Value | None, live: object) -> str:
    """The end of a name for a call that gave this result, such as "returns_empty_list"."""
    if value is None or value.kind in (Kind.CALL, Kind.NAMED_TUPLE):
        return f"returns_{snake_case(type(live).__name__)}"
    if value.kind in _NOUNS and (value.text == "''" or (value.kind is not Kind.STR and not value.items)):
        return f"returns_empty_{_NOUNS[value.kind]}"
    if value.kind in _NOUNS and value.kind is not Kind.STR:
        return f"returns_{_items(len(value.items))}"
    word = snake_case(value.text.rpartition(".")[2]) if value.module else literal_phrase(live)
    return f"returns_{word or _NOUNS.get(value.kind, type(live).__name__.lower())}"


def _special_arguments(call: Call) -> Iterator[str]:
    """Phrases for edge values among the arguments, such as "with_empty_items"."""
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
    """Phrases for any arguments, such as "of_3_and_4" or "with_amount_50"."""
    given = [(snake_case(parameter.name), item) for parameter, item, _ in arranged(call)]
    if call.operation.has_receiver:
        given = given[1:]
    words = [_size(item) or literal_phrase(item) for _, item in given]
    if 0 < len(words) <= 3 and all(words) and not call.operation.owner:
        yield f"of_{'_and_'.join(words)}"
    given.sort(key=lambda pair: isinstance(pair[1], str | Call))  # a number usually matters more than a name
    for name, item in given:
        if isinstance(item, Container) and item.keys and item.kind in ("file", "path"):
            yield f"with_{snake_case(item.keys[0])}"
        elif isinstance(item, Container) and item.kind == "command":
            texts = [node for node in walk(item.items) if type(node) is str and node != PROGRAM]
            yield from (f"with_{word}" for text in texts if (word := literal_phrase(text.lstrip("-"))))
        elif isinstance(item, Container) and item.keys:
            given += zip(map(snake_case, item.keys), item.items, strict=True)
        elif isinstance(item, Call):
            yield from (one for one in _ordinary_arguments(item) if one.startswith("with_"))
        elif size := _size(item):
            yield f"of_{size}"
        elif word := literal_phrase(item):
            yield f"with_{name}_{word}"
        elif isinstance(item, str):
            yield f"with_{name}_of_{len(item)}_characters"


def _size(item: Input) -> str:
    holders = ("function", "file", "path", "stream", "command")
    if not isinstance(item, Container) or item.keys or item.kind in holders:
        return ""
    return _items(len(item.items))


def _items(count: int) -> str:
    return "1_item" if count == 1 else f"{count}_items"


def _history(case: Case) -> Iterator[str]:
    """A phrase for the calls that came before, such as "after_push_3_times"."""
    methods = [snake_case(call.operation.method) for call in case[:-1] if call.operation.method]
    if methods:
        times = methods.count(methods[-1])
        yield f"after_{methods[-1]}" + (f"_{times}_times" if times > 1 else "")
