"""A mutant is compiled from its changed statement alone, and must be what the whole changed text gives."""

import marshal
from contextlib import closing
from types import CodeType

from collaudo.measure.messages import ModuleToMutate
from collaudo.measure.mutants import MutantMaker
from collaudo.measure.mutation.step_budget import function_code, with_steps

SOURCE = """\
def plain(a, b=2):
    "A docstring."
    if a > 1: return "è" + "x"
    elif a < 0:
        b += 1; a -= 2
    else:
        if b == 3:
            return max(
                a,
                [n + 4 for n in b if n > 5],
            )
    try:
        while a > 6:
            a -= 7
    except errors(8):
        return 9
    finally:
        b = 10

    @wrapped(11)
    def inner(c=12):
        nonlocal b
        b = c + 13

    match a:
        case 14:
            return inner(15)
        case _:
            return lambda: a + 16  # the last

class Box:
\tdef size(self):
\t\tfor n in range(17):
\t\t\tself.__n = super().size() + n
"""


def instructions(code):
    constants = [instructions(one) if type(one) is CodeType else one for one in code.co_consts]
    return code.co_code, code.co_names, code.co_freevars, constants


def test_each_patch_has_the_code_of_the_whole_mutated_text(tmp_path):
    with closing(MutantMaker(None)) as maker:
        patches = [patch for patch in maker.patches(ModuleToMutate(SOURCE), tmp_path) if patch.code]
    assert {patch.mutant.line for patch in patches} >= {3, 4, 5, 7, 10, 13, 14, 16, 18, 23, 27, 29, 34}
    for patch in patches:
        whole = function_code(with_steps(patch.mutant.applied_to(SOURCE)), patch.mutant.function)
        assert instructions(marshal.loads(patch.code)) == instructions(whole), patch.mutant
