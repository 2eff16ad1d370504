"""Changes one part of a case without regard to its type, and keeps the rest, which is known to work.

Code that checks nested data is reached so: a valid document with a key missing, or a value of another sort.
"""

import re
from collections.abc import Sequence

from collaudo.search.cases import Case, Container, Input, replaced, size, walk
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.editing import edited, entries, slots, with_key
from collaudo.search.inputs.mutation import MAX_TEXT

MAX_SIZE = 900
TYING = 0.25

_WORD = re.compile(r"\w+")
_EMPTY = (None, None, "", 0, False, True, *(Container(kind, ()) for kind in ("list", "dict", "sequence")))


class FreeMutator:
    def __init__(self, drawer: Drawer) -> None:
        self._drawer = drawer
        self._dice = drawer.dice

    def mutate(self, case: Case, other: Case) -> Case:
        """Parts may be taken from the `other` case. It is the same case if there is nothing to change."""
        dice = self._dice
        if not (own := slots(case)):
            return case
        if dice.chance(TYING) and (tied := self._tied(case)) != case:
            return tied
        of_last_call = [slot for slot in own if slot.path[0] == len(case) - 1]
        path, node = dice.pick(of_last_call if of_last_call and dice.chance(0.6) else own)
        donors = [slot.node for slot in (own if dice.chance(0.4) else slots(other) or own)]
        changed = edited(case, path, self._instead_of(node, donors, case))
        return changed if size(changed) <= MAX_SIZE else case

    def _tied(self, case: Case) -> Case:
        """One text, or one word of it, becomes the same as another: a template names a key of its data."""
        dice = self._dice
        texts = list(dict.fromkeys(node for node in walk(case) if type(node) is str))
        if len(texts) < 2:
            return case
        in_last_call = [node for node in walk(case[-1:]) if type(node) is str]
        old = dice.pick(in_last_call if in_last_call and dice.chance(0.7) else texts)
        source = dice.pick([text for text in texts if text != old])
        new = dice.pick([source, *_WORD.findall(source)])
        if (words := _WORD.findall(old)) and dice.chance(0.6):
            word = dice.pick(words)
            return replaced(
                case, old, _WORD.sub(lambda one: new if one[0] == word else one[0], old)[:MAX_TEXT]
            )
        return replaced(case, old, new)

    def _instead_of(self, node: Input, donors: Sequence[Input], case: Case) -> Input:
        dice, operation = self._dice, case[-1].operation
        if type(node) is Container and node.kind in ("dict", "record") and dice.chance(0.6):
            pairs = entries(node)
            if pairs and dice.chance(0.4):
                lost = dice.pick(pairs)
                return Container("dict", tuple(pair for pair in pairs if pair is not lost))
            return with_key(node, self._key(donors), self._drawer.any_value(operation))
        texts = [one for one in donors if type(one) is str and one]
        if type(node) is str and texts and dice.chance(0.4):
            return self._spliced(node, dice.pick(texts))
        roll = dice.random()
        if roll < 0.2:
            return dice.pick(_EMPTY)
        if roll < 0.4:
            return dice.pick(donors)
        if roll < 0.5:
            items = dice.pick(((node,), (node, node), (node, dice.pick(donors))))
            return Container(dice.pick(("list", "list", "sequence")), items)
        if roll < 0.55:
            return with_key(Container("dict", ()), self._key(donors), node)
        if roll < 0.6:
            return Container("function", (node,))
        return self._drawer.any_value(operation)

    def _key(self, donors: Sequence[Input]) -> Input:
        """One that the code looks up, or that the case has elsewhere, perhaps as a word of a text."""
        constants = self._drawer.scalars.constants
        scalars = [one for one in donors if type(one) in (str, int)]
        words = [word for one in scalars if type(one) is str for word in _WORD.findall(one)]
        return self._dice.pick(self._dice.pick((constants.keys, constants.texts, scalars, words)) or ["a"])

    def _spliced(self, text: str, other: str) -> str:
        """Two texts that a parser accepts, one inside or after the other, often make a third."""
        dice = self._dice
        start = dice.pick((0, len(text), dice.between(0, len(text)), dice.between(0, len(text))))
        end = dice.pick((start, start, start + 1, len(text)))
        return (text[:start] + other[dice.pick((0, 0, dice.between(0, len(other)))) :] + text[end:])[
            :MAX_TEXT
        ]
