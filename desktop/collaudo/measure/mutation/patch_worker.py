"""The job that compiles mutants on another version of Python, where mutmut's compiled parser cannot run."""

import sys

from collaudo.measure.messages import CodeChange, ModuleToMutate
from collaudo.measure.mutation.patches import RECURSION_LIMIT, Patcher
from collaudo.sandbox import Link


def make_mutants(module: ModuleToMutate, link: Link) -> None:
    """Sends the text that mutmut is to see, is given mutmut's changes, and sends a patch for each."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    patcher = Patcher(module.text, module.script_lines)
    link.send(ModuleToMutate(patcher.without_decorators(), module.script_lines))
    for patch in patcher.patches(link.receive(list[CodeChange])):
        link.send(patch)
