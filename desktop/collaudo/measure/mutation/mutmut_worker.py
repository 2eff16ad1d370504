"""The job, in a child process, that has mutmut make a module's mutants and sends each back compiled."""

import gc
import sys

from collaudo.adapters.mutmut_internals import DroppedCase, find_mutations
from collaudo.measure.mutation.patches import Patcher
from collaudo.sandbox import Link


def make_mutants(text: str, link: Link) -> None:
    gc.disable()  # the trees are large, and hold no garbage
    sys.setrecursionlimit(6000)  # enough for the deepest module that can be measured
    patcher = Patcher(text)
    for change in find_mutations(patcher.without_decorators()):
        if isinstance(change, DroppedCase):
            patch = patcher.drop_case(change.line, change.position)
        else:
            patch = patcher.replace(
                change.line, change.column, change.old, change.new, is_fragment=change.is_fragment
            )
        if patch:
            link.send(patch)
