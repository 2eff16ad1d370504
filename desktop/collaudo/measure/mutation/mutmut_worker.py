"""The jobs, in a child process, that have mutmut make a module's mutants."""

from collections.abc import Iterator

from collaudo.adapters.mutmut_internals import DroppedCase, find_mutations
from collaudo.measure.messages import CodeChange, ModuleToMutate
from collaudo.measure.mutation.patch_worker import modules_to_mutate
from collaudo.measure.mutation.patches import Patcher
from collaudo.sandbox import Link


def make_mutants(first: ModuleToMutate, link: Link) -> None:
    """Sends each mutant of a module back compiled, and then None."""
    for module in modules_to_mutate(first, link):
        patcher = Patcher(module.text, module.script_lines)
        for patch in patcher.patches(_changes(patcher.without_decorators(), module.script_lines)):
            link.send(patch)
        link.send(None)


def find_changes(first: ModuleToMutate, link: Link) -> None:
    """For `patch_worker.py`, which compiles them."""
    for module in modules_to_mutate(first, link):
        link.send(list(_changes(module.text, module.script_lines)))


def _changes(text: str, script_lines: list[int]) -> Iterator[CodeChange]:
    for change in find_mutations(text, set(script_lines)):
        if isinstance(change, DroppedCase):
            yield CodeChange(change.line, dropped_case=change.position)
        else:
            yield CodeChange(change.line, change.column, change.old, change.new, change.is_fragment)
