"""Corrects the guessed types of parameters from what happens at run time."""

import re
from collections.abc import Iterable, Set

from collaudo.generate.inputs.trees import Box, guesses_in
from collaudo.generate.search.errors import Ending
from collaudo.generate.search.execution import Run
from collaudo.generate.shapes import Guess, Operation, Parameter, Passing
from collaudo.generate.study.guessing import shapes_wanted

_CREDIT = {
    Ending.RETURNED: 1.0,
    Ending.REJECTED: 0.7,
    Ending.CRASHED: 0.3,
    Ending.MISFIT: 0.0,
    Ending.INVALID: 0.2,
}
_KINDS = {"NoneType": "none", "tuple": "sequence", "SimpleNamespace": "standin", "function": "choice"}
AS_GOOD = 0.75


def start(operations: Iterable[Operation]) -> None:
    """At first even unlikely guesses get their turn."""
    for parameter in _parameters(operations):
        for guess in parameter.guesses:
            guess.weight = guess.prior if parameter.annotated else max(guess.prior**0.5, 0.2)


def learn(run: Run, code: Set[int]) -> None:
    """`code` is the goals that stand for code reached, as against mutants infected."""
    if (credit := _CREDIT.get(run.ending)) is None:
        return
    _widen(run)
    # In a sequence, what is reached depends more on the other calls than on any one argument.
    alone = len(run.case) == 1 and not run.case[0].operation.constructs
    reached = run.hits & code if credit == 1 and alone else ()
    guesses = set(guesses_in(run.case))
    if run.ending is Ending.MISFIT and (named := set(re.findall(r"'(\w+)'", _message(run)))):
        # Python names the types that did not fit, which clears the arguments of other types.
        named |= {_KINDS[name] for name in named if name in _KINDS}
        guesses = {one for one in guesses if named & set(re.findall(r"\w+", repr(one.shape)))} or guesses
    for guess in guesses:
        guess.trials += 1
        guess.successes += credit
        guess.reached.update(reached)


def _widen(run: Run) -> None:
    """An error that names the type of an argument, and the type that was wanted, gives a new guess."""
    message = _message(run)
    if not (wanted := shapes_wanted(message)):
        return
    for call in run.case[0], run.case[-1]:
        for parameter, item in zip(call.operation.parameters, call.items, strict=True):
            given = item.kind.replace("sequence", "tuple") if isinstance(item, Box) else type(item).__name__
            known = {guess.shape.kind for guess in parameter.guesses}
            is_open = not parameter.annotated and parameter.passing not in (Passing.STAR, Passing.DOUBLE_STAR)
            if is_open and re.search(rf"\b{given}\b", message):
                parameter.guesses += [
                    Guess(shape, 0.3, weight=0.5) for shape in wanted if shape.kind not in known
                ]


def settle(operations: Iterable[Operation]) -> None:
    """Decides which guesses count as well typed, and how often each is drawn from now on."""
    for parameter in _parameters(operations):
        if parameter.annotated:
            continue
        widest = max(len(guess.reached) for guess in parameter.guesses)
        merits = [_merit(guess, widest) for guess in parameter.guesses]
        best = max(merits)
        favourite = parameter.guesses[merits.index(best)]
        for guess, merit in zip(parameter.guesses, merits, strict=True):
            works = guess.trials < 8 or guess.successes > 0
            adds = (
                merit >= AS_GOOD * best and guess.trials >= 4 and len(guess.reached - favourite.reached) > 1
            )
            guess.accepted = guess is favourite or adds or (guess.stated and works)
            guess.weight = (
                max(merit / best, 0.25) if guess.accepted else 0.1 * merit / best + 0.3 / (10 + guess.trials)
            )


def _message(run: Run) -> str:
    return str(run.error) if type(run.error) in (TypeError, AttributeError) else ""


def _merit(guess: Guess, widest: int) -> float:
    rate = (guess.successes + 0.25) / (guess.trials + 0.5)
    breadth = (len(guess.reached) + 1) / (widest + 1) if guess.trials >= 4 or not widest else 0.7
    return float(guess.prior**0.6 * rate**1.5 * breadth**2)


def _parameters(operations: Iterable[Operation]) -> list[Parameter]:
    return [one for operation in operations for one in operation.parameters if len(one.guesses) > 1]
