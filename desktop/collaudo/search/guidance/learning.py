"""Corrects the guessed types of parameters from what happens at run time."""

from collections.abc import Iterable, Set

from collaudo.search.cases import guesses_in
from collaudo.search.errors import Ending
from collaudo.search.execution import Run
from collaudo.search.shapes import ANY, INT, STR, Guess, Parameter, Passing, Shape
from collaudo.search.study.annotations import BYTES, callable_shape

_CREDIT = {
    Ending.RETURNED: 1.0,
    Ending.REJECTED: 0.7,
    Ending.CRASHED: 0.3,
    Ending.WRONG_TYPE: 0.0,
    Ending.INVALID: 0.2,
}
_PLAIN = (
    *(Shape("list", (element,)) for element in (INT, STR, Shape("tuple", (INT, INT)))),
    Shape("dict", (STR, INT)),
    Shape("stream", (STR,)),
    BYTES,
    callable_shape(None, ANY),
)
AS_GOOD = 0.75


def learn(run: Run, code: Set[int]) -> list[Parameter]:
    """Counts a run's success for each guess that it used, and gives the parameters of those guesses.

    `code` is the goals that stand for blocks and branches.
    """
    if (credit := _CREDIT.get(run.ending)) is None:
        return []
    # In a sequence, what is reached depends more on the other calls than on any one argument.
    reached = run.hits & code if credit == 1 and len(run.case) == 1 else ()
    used = dict(guesses_in(run.case))
    for guess in used:
        guess.trials += 1
        guess.successes += credit
        guess.reached.update(reached)
    return list(used.values())


def revise_types(parameters: Iterable[Parameter]) -> None:
    """Decides which guesses count as well typed, and how often each is drawn from now on."""
    for parameter in parameters:
        if parameter.annotated or len(parameter.guesses) == 1:
            continue
        _widen(parameter)
        widest = max(len(guess.reached) for guess in parameter.guesses)
        scores = [_score(guess, widest) for guess in parameter.guesses]
        best = max(scores)
        favourite = parameter.guesses[scores.index(best)]
        for guess, score in zip(parameter.guesses, scores, strict=True):
            works = guess.trials < 8 or guess.successes > 0
            adds = (
                score >= AS_GOOD * best and guess.trials >= 4 and len(guess.reached - favourite.reached) > 1
            )
            guess.accepted = guess is favourite or adds or (guess.stated and works)
            guess.weight = (
                max(score / best, 0.25) if guess.accepted else 0.1 * score / best + 0.3 / (10 + guess.trials)
            )


def _widen(parameter: Parameter) -> None:
    """Adds common types to the guesses of a parameter, if all the inferred ones have failed."""
    guesses = parameter.guesses
    failing = sum(one.trials for one in guesses) >= 6 and all(one.successes < 1 for one in guesses)
    if failing and parameter.passing not in (Passing.STAR, Passing.DOUBLE_STAR):
        known = {repr(guess.shape) for guess in guesses}
        guesses += [Guess(shape, 0.3) for shape in _PLAIN if repr(shape) not in known]


def _score(guess: Guess, widest: int) -> float:
    """A guess scores by its prior, by how often it works, and by how much code it reaches."""
    rate = (guess.successes + 0.25) / (guess.trials + 0.5)
    breadth = (len(guess.reached) + 1) / (widest + 1) if guess.trials >= 4 or not widest else 0.7
    return float(guess.prior**0.6 * rate**1.5 * breadth**2)
