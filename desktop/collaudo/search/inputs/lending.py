"""Lends the arguments that took one operation far to others whose parameters have the same names.

The `node` that one method of a visitor accepts suits the next, and what builds one subclass builds another.
"""

from collections import defaultdict

from collaudo.search.cases import OMITTED, Call, Case, Reference, fits, size, walk
from collaudo.search.inputs.scalars import Dice
from collaudo.search.shapes import Guess, Parameter, Passing

MAX_SIZE = 250
MAX_KEPT = 60  # for each name

_BY_NAME = (Passing.POSITION, Passing.EITHER, Passing.KEYWORD)


class Lender:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._calls: defaultdict[str, list[Call]] = defaultdict(list)
        """By the name of each parameter for which they have an argument to lend."""

    def keep(self, case: Case) -> None:
        """Takes note of a case that reached new code."""
        for call in walk(case):
            if type(call) is Call and size((call,)) < MAX_SIZE:
                for name in _lendable(call):
                    self._calls[name].append(call)
                    del self._calls[name][:-MAX_KEPT]

    def lent_to(self, call: Call) -> Call:
        """The call with all the arguments that one earlier call has to lend it."""
        parameters = call.operation.parameters
        names = [one.name for one in parameters if _may_borrow(one) and one.name in self._calls]
        if not names:
            return call
        lender = self._dice.pick(self._calls[self._dice.pick(names)])
        places = _lendable(lender)
        items, guesses = list(call.items), list(call.guesses)
        for at, parameter in enumerate(parameters):
            if _may_borrow(parameter) and parameter.name in places:
                items[at], theirs = (
                    lender.items[places[parameter.name]],
                    lender.guesses[places[parameter.name]],
                )
                alike = (one for one in parameter.guesses if repr(one.shape) == repr(theirs.shape))
                guesses[at] = next((one for one in alike if fits(items[at], one.shape)), Guess(theirs.shape))
                if not theirs.accepted:  # it may have been changed without regard to its type
                    guesses[at] = Guess(theirs.shape)
        return Call(call.operation, tuple(items), tuple(guesses))


def _may_borrow(parameter: Parameter) -> bool:
    return not parameter.fixed and parameter.passing in _BY_NAME


def _lendable(call: Call) -> dict[str, int]:
    """The position of each argument that needs no earlier step of its case, by its parameter's name."""
    return {
        parameter.name: at
        for at, (parameter, item) in enumerate(zip(call.operation.parameters, call.items, strict=True))
        if _may_borrow(parameter) and item is not OMITTED and Reference not in map(type, walk((item,)))
    }
