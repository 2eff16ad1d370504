"""Changes a case by what one missing branch's condition names, of all that the module might want.

For `if HEADER.match(line):` it puts a match of that pattern into a text, for `isinstance(x, deque)` a deque
into an argument, for `if limit is None:` None into `limit`, and for `if self._closed:` a call of the method
that sets it before the last one.
"""

import re

from collaudo.measure.plan import Branch
from collaudo.search.cases import Case, Container, Input, fits, replaced, size, with_items
from collaudo.search.inputs.assorted import annotations_for, objects_of
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.editing import Slot, arguments, edited, slots, with_key
from collaudo.search.inputs.free_mutation import MAX_SIZE
from collaudo.search.inputs.mutation import MAX_CALLS, MAX_TEXT
from collaudo.search.shapes import Parameter, Passing, Shape
from collaudo.search.study.constants import Clue
from collaudo.search.study.patterns import matching_texts

_SPREAD = (Passing.STAR, Passing.DOUBLE_STAR, Passing.TYPED)
_EMPTY = (None, False, 0, "", Container("list", ()), Container("dict", ()))


class ClueFollower:
    def __init__(self, drawer: Drawer) -> None:
        self._drawer, self._dice, self._catalog = drawer, drawer.dice, drawer.catalog
        self._clues: dict[int, tuple[Clue, list[Shape]]] = {}
        """For each line, also the shapes of the classes and markers that it names."""

    def changed(self, case: Case, branch: Branch) -> Case:
        """It is the same case if the condition gives no clue. The drawer has to go on from this case."""
        clue, shapes = self._clue(branch)
        ways = {
            "text": clue.constants.texts or clue.constants.keys or clue.constants.patterns,
            "object": shapes,
            "argument": (named := self._named_arguments(case, clue)),
            "literal": named,
            "call": clue.writers and len(case) < MAX_CALLS and case[-1].operation.has_receiver,
        }
        if not (open_ways := [way for way, is_open in ways.items() if is_open]):
            return case
        match self._drawer.rewards.pick(open_ways, branch.line):
            case "text":
                changed = self._with_text(case, clue)
            case "object":
                changed = self._with_value(case, clue, self._drawer.value(self._dice.pick(shapes), 1))
            case "argument":
                changed = self._with_argument(case, clue)
            case "literal":
                changed = self._with_literal(case, clue)
            case _:
                changed = self._with_call(case, clue)
        return changed if size(changed) <= MAX_SIZE else case

    def _clue(self, branch: Branch) -> tuple[Clue, list[Shape]]:
        if branch.line not in self._clues:
            catalog = self._catalog
            clue = catalog.clue(branch.function.partition(".<")[0], branch.line)
            shapes = [shape for cls in clue.classes for shape in (catalog.shape_of(cls), objects_of(cls))]
            shapes += [Shape("choice", hints=tuple(clue.markers)), annotations_for(clue.words)]
            self._clues[branch.line] = clue, [one for one in shapes if one.kind != "choice" or one.hints]
        return self._clues[branch.line]

    def _named_arguments(self, case: Case, clue: Clue) -> list[tuple[tuple[int, ...], Parameter]]:
        """Each parameter that is named as the condition's variables are, and the path to its argument."""
        return [(path, one) for path, one in arguments(case) if one.name in clue.words and not one.fixed]

    def _slot(self, case: Case, clue: Clue, options: list[Slot]) -> Slot:
        """One of the options: mostly in an argument that the condition names, or else in the last call."""
        named = self._named_arguments(case, clue)
        likely = [one for one in options if any(one.path[: len(path)] == path for path, _ in named)]
        likely = likely or [one for one in options if one.path[0] == len(case) - 1]
        return self._dice.pick(likely if likely and self._dice.chance(0.7) else options)

    def _with_text(self, case: Case, clue: Clue) -> Case:
        dice, constants = self._dice, clue.constants
        matches = matching_texts(dice.pick(constants.patterns), dice, 1) if constants.patterns else []
        if not (sources := list(filter(None, (constants.texts, constants.keys, matches, matches)))):
            return case
        wanted = dice.pick(dice.pick(sources))
        texts = [one for one in slots(case) if type(one.node) is str]
        if not texts or dice.chance(0.3):
            return self._with_value(case, clue, wanted)
        old = self._slot(case, clue, texts).node
        return replaced(case, old, self._worked_into(old, wanted)[: 2 * MAX_TEXT], lambda: dice.chance(0.8))

    def _worked_into(self, text: str, wanted: str) -> str:
        """`wanted` in place of the text or of one of its tokens, or beside one, or as a line of its own."""
        dice = self._dice
        way = self._drawer.rewards.pick(("whole", "token", "between", "line"), self._drawer.operation)
        if way == "whole":
            return wanted
        if way == "line":
            parts, wanted = [f"{line}\n" for line in text.splitlines()], wanted.removesuffix("\n") + "\n"
        else:
            parts = re.findall(r"\w+|\W", text)
        at = dice.pick((0, len(parts), len(parts), dice.between(0, len(parts)), dice.between(0, len(parts))))
        parts[max(0, at - (way == "token")) : at] = [wanted]
        return "".join(parts)

    def _with_value(self, case: Case, clue: Clue, value: Input) -> Case:
        """The value in place of an input, or as one more item or key of it."""
        dice = self._dice
        if not (options := slots(case)):
            return case
        path, node = self._slot(case, clue, options)
        if type(node) is Container and dice.chance(0.6):
            if node.kind in ("dict", "record") and type(value) is str:
                value = with_key(node, value, self._drawer.any_value(case[-1].operation))
            elif node.kind in ("list", "sequence", "iterator"):
                at = dice.pick((len(node.items), dice.between(0, len(node.items))))
                value = with_items(node, (*node.items[:at], value, *node.items[at:]))
        return edited(case, path, value)

    def _with_argument(self, case: Case, clue: Clue) -> Case:
        path, parameter = self._dice.pick(self._named_arguments(case, clue))
        item = self._drawer.argument(parameter, guess := self._drawer.guess(parameter), 1)
        return edited(case, path, item, guess)

    def _with_literal(self, case: Case, clue: Clue) -> Case:
        """An argument that the condition names becomes one of the condition's own constants, or empty."""
        dice = self._dice
        path, parameter = dice.pick(self._named_arguments(case, clue))
        if parameter.passing in _SPREAD:
            return case
        item = dice.pick(clue.literals if clue.literals and dice.chance(0.8) else (*_EMPTY, True, True))
        return edited(
            case, path, item, next((one for one in parameter.guesses if fits(item, one.shape)), None)
        )

    def _with_call(self, case: Case, clue: Clue) -> Case:
        owner = case[0].operation.makes
        writers = [one for one in self._catalog.methods(owner) if one.name in clue.writers] if owner else []
        if not writers or len(case) < 2:
            return case
        at = self._dice.pick((len(case) - 1, self._dice.between(1, len(case) - 1)))
        return *case[:at], self._drawer.step(self._dice.pick(writers)), *case[at:]
