"""The laws of a method that takes back what another did, as `pop` does after `push`."""

import re
from collections.abc import Iterator
from itertools import permutations

from collaudo.properties.laws.catalogue import Statement, Statements
from collaudo.properties.laws.classes import Class
from collaudo.properties.laws.kinds import NUMBER, is_inexact
from collaudo.properties.laws.promises import Promise
from collaudo.properties.live import frozen, same
from collaudo.values import equal

_UNDOING = {
    "push": "pop", "append": "pop popleft", "enqueue": "dequeue", "put": "get delete", "offer": "poll",
    "add": "remove delete discard pop", "insert": "delete remove", "set": "delete", "appendleft": "popleft",
    "deposit": "withdraw", "increment": "decrement", "increase": "decrease", "credit": "debit",
    "lock": "unlock", "acquire": "release", "subscribe": "unsubscribe", "register": "unregister",
    "borrow": "return", "reserve": "cancel",
}  # fmt: skip
_TOPS = re.compile(r"\w+\.(peek|top|is_empty)(\(\))?")
_OWN_TURN = (
    r"heap|priorit|oldest|drop|discard|evict|ignor|random|sorted|\bmin\b.*queue|\bmax\b.*queue|monoton"
)
_REORDERS = re.compile(r"heap|sort\w*\(|bisect")
_CHARGES = re.compile(r"(?i)fee|charge|interest|bonus|tax|limit|minimum|commission|penalty")


def _pairs(c: Class) -> Iterator[tuple[str, str]]:
    for do, undo in permutations(c.commands, 2):
        verb, gap, rest = do.partition("_")
        if any(undo == opposite + gap + rest for opposite in _UNDOING.get(verb, "").split()):
            yield do, undo


def _is_a(c: Class, kind: str) -> bool:
    """A stack or a queue. The name's last word decides, since either can be built from the other."""
    wording = c.wording
    signs = {"stack": r"stack|lifo|last.in", "queue": r"queue|fifo|first.in"}
    said = [name for name, pattern in signs.items() if wording.mentions(pattern)]
    named = [wording.words[-1]] if wording.words[-1] in signs and "lifo" not in wording.words else said
    return named == [kind] and not wording.mentions(_OWN_TURN) and not _REORDERS.search(c.code)


def _hands_back(c: Class, do: str, undo: str) -> bool:
    """Whether `undo` returns the kind of thing that `do` took, and not a node or nothing."""
    arguments, study = c.commands[do][1], c.study
    if len(arguments) != 1 or c.commands[undo][1]:
        return False
    it, given = c.it, c.given | arguments
    steps = f"({it} := after({c.make}, calls)), {it}.{do}({''.join(arguments)}), {it}.{undo}()"
    run = study.compiled(given, f"({steps})")
    for row in study.scope.rows(given.values(), 30):
        seen, error = study.caller.call(run, [one.fresh() for one in row])
        if not error and type(seen[-1]) is type(row[-1].value):
            return True
    return False


def first_in_first_out(c: Class) -> Statements:
    it = c.it
    for do, undo in _pairs(c) if _is_a(c, "queue") else ():
        if c.any_size and (do, undo) != ("append", "pop") and "_" not in do and _hands_back(c, do, undo):
            (size,), ((value, strategy),) = c.any_size, c.commands[do][1].items()
            values = c.study.scope.variable("values", [it, value, *c.given])
            body = [
                f"before = {size}",
                f"assume(all(accepts({it}.{do}, {value}) for {value} in {values}))",
                f"assume({size} == before + len({values}))",
                f"result = [{it}.{undo}() for _ in range({size})]",
                f"assert result[before:] == {values}",
            ]
            yield Statement(
                f"{it}.{undo}() gives the values in the order of {it}.{do}({value})",
                Promise.FIRM,
                {"a": do, "b": undo},
                {values: f"st.lists({strategy}, min_size=1, max_size=4)"},
                body,
                [do, undo],
            )
            return


def undoings(c: Class) -> Statements:
    for do, undo in _pairs(c):
        if len(c.commands[undo][1]) <= len(c.commands[do][1]):
            yield from _undoes(c, do, undo)


def _undoes(c: Class, do: str, undo: str) -> Statements:
    it, arguments = c.it, c.commands[do][1]
    wanted = list(arguments)[: len(c.commands[undo][1])]
    doing, undoing = f"{it}.{do}({', '.join(arguments)})", f"{it}.{undo}({', '.join(wanted)})"
    stack = do == "push" and _is_a(c, "stack")
    changing, doing_code = c.changing, c.study.sources.reached_from(f"{c.name}.{do}")
    # A call may be turned down in silence, or push out something else.
    conditional = "if " in doing_code or "maxlen" in c.code
    promised = [
        one
        for one in changing
        if ((stack or do == "enqueue") and one in c.sizes)
        or (stack and _TOPS.fullmatch(one))
        or (do == "deposit" and re.search(r"\.(get_)?balance", one) and not _CHARGES.search(c.code))
    ]
    restored = _restored(c, changing, doing, undoing, arguments)
    watched = [one for one in changing if one in promised or one in restored][:4]
    gauges = [one for one in watched if one in promised and not _TOPS.fullmatch(one)]
    gauges = gauges or [one for one in watched if stack and c.kind(one) == NUMBER and "(" not in one]
    gives_back = (stack or undoing in restored) and _hands_back(c, do, undo)
    if not watched and not gives_back:
        return
    taking = f"{undoing} == {next(iter(arguments))}" if gives_back else undoing
    check = f"{doing}; {taking}"
    body = [f"assume(accepts({', '.join([f'{it}.{do}', *arguments])}))", "assert " * gives_back + taking]
    if watched:
        state = f"[{', '.join(watched)}]" if len(watched) > 1 else watched[0]
        kinds = set(map(c.kind, watched))
        inexact = kinds == {NUMBER} and (
            "floats" in "".join(arguments.values()) or any(is_inexact(c.readings[one]) for one in watched)
        )
        for gauge in gauges[:1] if conditional or not stack else ():
            body.insert(1, f"assume({gauge} != before{f'[{watched.index(gauge)}]' * (len(watched) > 1)})")
        body.insert(0, f"before = {state}" if kinds <= {NUMBER, "bool"} else f"before = deepcopy({state})")
        body.append(f"assert {state} == {'close_to(before)' if inexact else 'before'}")
        check += f"; {state} is as before"
    unseen = conditional and not gauges and not re.search(r"raise|assert", doing_code)
    promise = Promise.FIRM if (promised or (stack and gives_back)) and not unseen else Promise.NONE
    yield Statement(check, promise, {"a": do, "b": undo}, arguments, body, [do, undo])


def _restored(c: Class, readings: list[str], doing: str, undoing: str, arguments: dict[str, str]) -> set[str]:
    """The readings that one call changes and the other restores; and `undoing`, if it gives the argument."""
    study, state = c.study, f"deepcopy([{', '.join(readings)}])"
    variables = [*c.given, *arguments]
    steps = f"({c.it} := after({c.make}, calls)), {state}, {doing}, {state}, {undoing}, {state}"
    run = eval(f"lambda {', '.join(variables)}: ({steps})", study.scope.namespace)
    moved, lost = set(), set()
    for row in study.scope.rows([*c.given.values(), *arguments.values()], 80):
        seen, error = study.caller.call(run, [one.fresh() for one in row])
        if not error:
            _, before, _, between, returned, afterwards = seen
            moved |= {
                undoing,
                *(one for one, old, new in zip(readings, before, between, strict=True) if old != new),
            }
            lost |= {
                one
                for one, old, new in zip(readings, before, afterwards, strict=True)
                if not equal(frozen(old), frozen(new), 1e-9)
            }
            lost |= set() if same(returned, row[-1].value) else {undoing}
    return moved - lost
