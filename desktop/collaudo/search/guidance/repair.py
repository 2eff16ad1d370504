"""Mends a case that failed, by what its error says is missing, one error after another.

`KeyError: 'op'` adds that key to a dict, an `IndexError` makes a list longer, and "'int' object is not
callable" puts a function in place of a number. A name that is refused gives way to one that the code knows.
So a call with many arguments is got right a piece at a time, which chance alone would never do.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace

from collaudo.search.cases import Call, Case, Container, Input, Reference, Snippet, with_items
from collaudo.search.errors import origin
from collaudo.search.execution import Run
from collaudo.search.guidance.refusals import accepted_texts, refused_text
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.editing import edited, entries, slots, with_key
from collaudo.search.inputs.mutation import Mutator
from collaudo.search.shapes import INT, STR, Operation, Shape

TRIES = 6  # to get past one error
MAX_ERRORS = 12  # in a row
SHARE = 0.25  # of all runs, at most

_TYPE_NAMES = {"sequence": "tuple", "record": "dict", "standin": "SimpleNamespace", "file": "str"}
_SEQUENCES = ("list", "sequence", "tuple")
_UNPACKING = re.compile(r"values to unpack \(expected (?:at least )?(\d+)")
_SYNONYMS = {"lambda": "function", "string": "str", "byte": "bytes"}
# What Python's own messages ask for, and the family of `assorted.py` or the shape that has it.
_ASKED_FOR: dict[str, str | Shape] = {
    **dict.fromkeys(("callable", "positional", "keyword"), "function"),
    **dict.fromkeys(("iterable", "subscriptable", "len", "item", "sequence", "unpack"), "container"),
    **dict.fromkeys(("mapping", "dict", "indices"), "dict"),
    **dict.fromkeys(("class", "BaseException", "dataclass"), "class"),
    **dict.fromkeys(("int", "integer", "number", "float", "unhashable"), INT),
    "str": STR,
    "list": "list",
    "bytes": Shape("bytes"),
    "iterator": Shape("iterator", (INT,)),
}


@dataclass(frozen=True)
class _Complaint:
    where: object
    key: Input = None
    """The one that a mapping lacked."""
    attribute: str = ""
    """The one that an object lacked."""
    words: tuple[str, ...] = ()
    """Those of the message, among which is the name of the type at fault."""

    length: int | None = None
    """The one that a sequence should have had, or 0 if it only had to be longer."""
    refused: str | None = None
    """The text of the case that the error names."""

    def may_be_about(self, node: Input) -> bool:
        if self.length is not None:
            return type(node) is Container and node.kind in _SEQUENCES
        if self.key is None:
            return _type_name(node) in self.words
        is_mapping = type(node) is Container and node.kind in ("dict", "record")
        return is_mapping and all(pair.items[0] != self.key for pair in entries(node))


@dataclass
class _Attempt:
    case: Case
    complaint: _Complaint
    steps: int
    """How far the case got."""
    met: set[tuple[object, int]]
    """Where each error so far was, and after how many steps."""
    alternatives: list[list[str]]
    """The tables of texts that might do in place of the refused one."""
    tries: int = 0


class Repairer:
    def __init__(self, drawer: Drawer, mutator: Mutator) -> None:
        self._drawer, self._mutator, self._dice = drawer, mutator, drawer.dice
        self._attempt: _Attempt | None = None
        self._begun: Counter[object] = Counter()
        self._seen = self._made = 0
        self._insists = False

    def insist(self) -> None:
        """If the next run fails, it is worked on, however often its error has been before."""
        self._insists = True

    def see(self, run: Run) -> None:
        """Takes in each run while its error still has a traceback."""
        self._seen += 1
        attempt, insists, self._insists = self._attempt, self._insists, False
        if not run.error:
            self._attempt = None
        elif (attempt or insists or self._made < SHARE * self._seen) and (
            complaint := _complaint(run.error, run.case)
        ):
            if insists:
                self._attempt = _attempt_on(run, complaint, set())
            elif not attempt:
                self._begin(run, complaint)
            elif run.steps >= attempt.steps and (complaint.where, run.steps) not in attempt.met:
                may_go_on = len(attempt.met) + 1 < MAX_ERRORS
                self._attempt = _attempt_on(run, complaint, attempt.met) if may_go_on else None

    def _begin(self, run: Run, complaint: _Complaint) -> None:
        """The more often an error has been worked on, the less likely is another attempt."""
        key = run.case[-1].operation, complaint.where
        if self._dice.chance(1 / (1 + self._begun[key]) ** 2):
            self._begun[key] += 1
            self._attempt = _attempt_on(run, complaint, set())

    def next_case(self) -> Case | None:
        """The next try of the attempt that is under way, if any is."""
        attempt, self._attempt = self._attempt, None
        if not attempt or attempt.tries == TRIES:
            return None
        complaint = attempt.complaint
        suspects = [slot for slot in slots(attempt.case) if complaint.may_be_about(slot.node)]
        if not suspects and (asked := complaint.words[-1:]) and asked[0] in _ASKED_FOR:
            # "name must be a string" does not say what it got instead.
            suspects = [slot for slot in slots(attempt.case) if _type_name(slot.node) != asked[0]]
        if not suspects and complaint.length is not None:
            suspects = slots(attempt.case)  # it may have been made from a text, or from any other iterable
        if attempt.alternatives and not (suspects and self._dice.chance(0.4)):
            wanted = self._dice.pick(self._dice.pick(attempt.alternatives))
            mended = self._mutator.substitute(attempt.case, complaint.refused, wanted)
        elif suspects:
            path, node = self._dice.pick(suspects)
            self._mutator.reuse_values_of(attempt.case)
            mended = edited(attempt.case, path, self._mended(node, complaint, attempt.case[-1].operation))
        else:
            return None
        self._attempt = attempt
        attempt.tries += 1
        self._made += 1
        return mended

    def _mended(self, node: Input, complaint: _Complaint, operation: Operation) -> Input:
        drawer, dice = self._drawer, self._dice
        if complaint.key is not None:
            return with_key(node, complaint.key, drawer.any_value(operation, dice.pick(("scalar", ""))))
        if complaint.length is not None:
            node = node if complaint.may_be_about(node) else Container("list", ())
            length = complaint.length or len(node.items) + dice.between(1, 3)
            filler = (
                dice.pick(node.items) if node.items else dice.pick((1, drawer.any_value(operation, "scalar")))
            )
            return with_items(node, (*node.items, *[filler] * length)[:length])
        if name := complaint.attribute:
            is_stand_in = type(node) is Container and node.kind == "standin"
            having = [] if is_stand_in else drawer.catalog.shapes_having(name)
            if having and dice.chance(0.85):
                return drawer.value(dice.pick(having), 1)
            value = drawer.any_value(operation, dice.pick(("scalar", "function", "")))
            fields = dict(zip(node.keys, node.items, strict=True)) if is_stand_in else {}
            fields[name] = value
            return Container("standin", tuple(fields.values()), tuple(fields))
        asked = [
            _ASKED_FOR[word] for word in complaint.words if word in _ASKED_FOR and word != _type_name(node)
        ]
        wanted = dice.pick(asked) if asked and dice.chance(0.85) else ""
        return drawer.value(wanted) if isinstance(wanted, Shape) else drawer.any_value(operation, wanted)


def _attempt_on(run: Run, complaint: _Complaint, met: set[tuple[object, int]]) -> _Attempt:
    assert run.error
    alternatives = [] if complaint.refused is None else accepted_texts(run.error, complaint.refused)
    return _Attempt(run.case, complaint, run.steps, met | {(complaint.where, run.steps)}, alternatives)


def _complaint(error: BaseException, case: Case) -> _Complaint | None:
    """What the error says about an input."""
    complaint = _pythons_complaint(error)
    if (refused := refused_text(error, case)) is None or not (trace := origin(error)):
        return complaint
    where = trace.tb_frame.f_code, trace.tb_lasti  # the same, whichever text it refuses
    return replace(complaint or _Complaint(where), where=where, refused=refused)


def _pythons_complaint(error: BaseException) -> _Complaint | None:
    """Code often turns Python's error into one of its own, so the error behind it is read too."""
    for one in error.__context__, error:
        if one is None or not (trace := origin(one)):
            continue
        where, first = (trace.tb_frame.f_code, trace.tb_lasti), one.args[0] if one.args else None
        if isinstance(one, KeyError) and type(first) in (str, int):
            return _Complaint((where, first), key=first)
        if type(one) is IndexError:
            return _Complaint(where, length=0)
        if type(one) is ValueError and type(first) is str and (unpacking := _UNPACKING.search(first)):
            return _Complaint(where, length=int(unpacking[1]))
        if type(one) is AttributeError and one.name and one.name.isidentifier():
            return _Complaint(where, attribute=one.name, words=(type(one.obj).__name__,))
        if isinstance(one, TypeError) and type(first) is str:
            words = [_SYNONYMS.get(word, word) for word in re.findall(r"\w+", first)]
            return _Complaint(where, words=tuple(words))
    return None


def _type_name(node: Input) -> str:
    """The name of the class of the value that an input stands for, as far as that is known."""
    if type(node) is Container:
        return _TYPE_NAMES.get(node.kind, node.kind)
    if type(node) is Call:
        return node.operation.makes.last if node.operation.makes else ""
    if type(node) is Reference:
        return node.cls.last
    if type(node) is Snippet:
        return "function" if node.source.startswith("lambda") else node.source.partition("(")[0]
    return type(node).__name__
