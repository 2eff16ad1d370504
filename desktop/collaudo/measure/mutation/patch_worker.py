"""The job that compiles mutants on another version of Python, where mutmut's compiled parser cannot run."""

import sys

from collaudo.measure.messages import CodeChange
from collaudo.measure.mutation.patches import RECURSION_LIMIT, Patcher
from collaudo.sandbox import Link


def make_mutants(text: str, link: Link) -> None:
    """Sends the text that mutmut is to see, is given mutmut's changes, and sends a patch for each."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    patcher = Patcher(text)
    link.send(patcher.without_decorators())
    for patch in patcher.patches(link.receive(list[CodeChange])):
        link.send(patch)
