"""The job that compiles mutants on another version of Python, where mutmut's compiled parser cannot run."""

import gc
import sys
from collections.abc import Iterator

from collaudo.measure.messages import CodeChange, ModuleToMutate
from collaudo.measure.mutation.patches import RECURSION_LIMIT, Patcher
from collaudo.sandbox import Link


def make_mutants(first: ModuleToMutate, link: Link) -> None:
    """Sends the text that mutmut is to see, is given mutmut's changes, and sends each patch and then None."""
    for module in modules_to_mutate(first, link):
        patcher = Patcher(module.text, module.script_lines)
        link.send(ModuleToMutate(patcher.without_decorators(), module.script_lines))
        for patch in patcher.patches(link.receive(list[CodeChange])):
            link.send(patch)
        link.send(None)


def modules_to_mutate(first: ModuleToMutate, link: Link) -> Iterator[ModuleToMutate]:
    """For as long as the parent sends more. Garbage is collected only between them, since trees are large."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    gc.disable()
    gc.freeze()
    yield first
    while True:
        module = link.receive(ModuleToMutate)
        gc.collect()
        yield module
