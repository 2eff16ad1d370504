"""Where a result differs from what was expected."""

import re
from difflib import SequenceMatcher

from collaudo.exam.results import Counterexample

Piece = tuple[str, bool]  # some text, and whether it differs

_WORD = re.compile(r"-?\d[\d.]*|\\.|\w+|.", re.DOTALL)
_MOST_WORDS = 600


def difference(example: Counterexample) -> tuple[list[Piece], list[Piece]]:
    """The result and the first expectation. Only an expected value is compared, not a description."""
    expected = "".join(example.expected[:1])
    if not example.compared:
        return [(example.result, False)], [(expected, False)]
    before, _, after = expected.partition(example.compared)
    left, right = _WORD.findall(example.result), _WORD.findall(example.compared)
    matcher = SequenceMatcher(None, left, right, autojunk=len(right) > _MOST_WORDS)
    result, wanted = [], [(before, False)]
    for change, start, end, other_start, other_end in matcher.get_opcodes():
        result.append(("".join(left[start:end]), change != "equal"))
        wanted.append(("".join(right[other_start:other_end]), change != "equal"))
    return result, [*wanted, (after, False)]
