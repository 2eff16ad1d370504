"""Whether a task leaves open in which order a function returns its items."""

import ast
import re
from collections.abc import Iterable, Sequence

from collaudo.search.docstrings import prose_of

ORDER_IS_FREE = "the result may come in any order"
"""It stands among the conditions, where the teacher can add it or delete it."""

_SAYS_SO = re.compile(
    r"\b(?:any|no (?:particular|specific)|arbitrary)\s+order\b"
    r"|\border\b[^.]*?\b(?:does not|doesn't|need not)\s+matter"
    r"|\border\b[^.]*?\bis\s+(?:irrelevant|unimportant|not important|unspecified)",
    re.IGNORECASE,
)
_ABOUT_RESULT = re.compile(r"\b(?:returns?|returned|results?|output|gives?)\b", re.IGNORECASE)
_FORGETTING_ORDER = "sorted", "set", "Counter"


def frees_order(name: str, docstring: str, sessions: Iterable[Sequence[ast.stmt]]) -> bool:
    """Its examples all sort the result before they look at it, or its docstring says so of the result."""
    nodes = [node for session in sessions for statement in session for node in ast.walk(statement)]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    own = [call for call in calls if ast.unparse(call.func) == name]
    sorted_ones = [
        call.args[0] for call in calls if call.args and ast.unparse(call.func) in _FORGETTING_ORDER
    ]
    if own and all(call in sorted_ones for call in own):
        return True
    # "The items may come in any order" is about the input.
    sentences = re.split(r"\.\s|\n\s*\n", prose_of(docstring))
    says_so = any(_SAYS_SO.search(each) and _ABOUT_RESULT.search(each) for each in sentences)
    return says_so or (any(call in sorted_ones for call in own) and bool(_SAYS_SO.search(docstring)))
