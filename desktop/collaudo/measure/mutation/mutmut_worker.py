"""The jobs, in a child process, that have mutmut make a module's mutants."""

import gc
import sys
from collections.abc import Iterator

from collaudo.adapters.mutmut_internals import DroppedCase, find_mutations
from collaudo.measure.messages import CodeChange, ModuleToMutate
from collaudo.measure.mutation.patches import RECURSION_LIMIT, Patcher
from collaudo.sandbox import Link


def make_mutants(module: ModuleToMutate, link: Link) -> None:
    """Sends each mutant back compiled."""
    _prepare()
    patcher = Patcher(module.text, module.script_lines)
    for patch in patcher.patches(_changes(patcher.without_decorators(), module.script_lines)):
        link.send(patch)


def find_changes(module: ModuleToMutate, link: Link) -> None:
    """For `patch_worker.py`, which compiles them."""
    _prepare()
    link.send(list(_changes(module.text, module.script_lines)))


def _prepare() -> None:
    gc.disable()  # the trees are large, and hold no garbage
    sys.setrecursionlimit(RECURSION_LIMIT)


def _changes(text: str, script_lines: list[int]) -> Iterator[CodeChange]:
    for change in find_mutations(text, set(script_lines)):
        if isinstance(change, DroppedCase):
            yield CodeChange(change.line, dropped_case=change.position)
        else:
            yield CodeChange(change.line, change.column, change.old, change.new, change.is_fragment)
