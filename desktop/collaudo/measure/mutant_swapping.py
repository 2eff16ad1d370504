"""Puts a strong mutant into the loaded module and takes it out again, inside a child process."""

import gc
import marshal
from ast import literal_eval
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType
from typing import Any

from collaudo.measure.messages import Patch
from collaudo.measure.mutation.step_budget import function_code, with_steps
from collaudo.measure.probes import Probes


class Swapper:
    """Changes the module's function objects in place, with no new import. Make it after the module loads."""

    def __init__(self, probes: Probes) -> None:
        self._probes = probes
        self._functions: dict[tuple[str, int], list[FunctionType]] = defaultdict(list)
        for found in gc.get_objects():
            if type(found) is FunctionType and (code := found.__code__).co_filename == probes.program.path:
                self._functions[code.co_qualname, code.co_firstlineno].append(found)

    def can_swap(self, patch: Patch) -> bool:
        changes_only_its_function = bool(patch.code) or patch.default is not None
        return changes_only_its_function and (patch.mutant.function, patch.first_line) in self._functions

    @contextmanager
    def swapped(self, patch: Patch) -> Iterator[None]:
        """The mutant is in place during the block. Its function counts steps, but may record no coverage."""
        functions = self._functions[patch.mutant.function, patch.first_line]
        name, mutated = self._change(functions[0], patch)
        originals = [getattr(function, name) for function in functions]
        for function in functions:
            setattr(function, name, mutated)
        try:
            yield
        finally:
            for function, original in zip(functions, originals, strict=True):
                setattr(function, name, original)

    def _change(self, function: Any, patch: Patch) -> tuple[str, object]:
        """Which attribute of the function the mutant changes, such as `__code__`, and its new value."""
        if patch.default is None:
            return "__code__", self._probes.bind(marshal.loads(patch.code))
        return changed_default(function, patch.default, patch.mutant.text)


def changed_default(function: Any, place: int | str, literal: str) -> tuple[str, object]:
    """The attribute that holds this default value of the function, and what it holds in the mutant."""
    value = literal_eval(literal)
    if isinstance(place, str):
        return "__kwdefaults__", function.__kwdefaults__ | {place: value}
    defaults = list(function.__defaults__)
    defaults[place] = value
    return "__defaults__", tuple(defaults)


@contextmanager
def loading_mutant(probes: Probes, patch: Patch, *, marks_entries: bool = False) -> Iterator[None]:
    """During the block, a fresh import of the module gets the mutant."""
    original = probes.code
    if patch.code and (function := function_code(original, patch.mutant.function, patch.first_line)):
        probes.code = _replaced(original, function, probes.bind(marshal.loads(patch.code)))
    else:
        mutated = patch.mutant.applied_to(probes.program.source)
        probes.code = probes.bind(with_steps(mutated, marks_entries=marks_entries))
    try:
        yield
    finally:
        probes.code = original


def _replaced(code: CodeType, old: CodeType, new: CodeType) -> CodeType:
    """A copy of `code` with `new` in place of the function `old`, however deep that is nested."""
    if code is old:
        return new
    constants = (_replaced(part, old, new) if type(part) is CodeType else part for part in code.co_consts)
    return code.replace(co_consts=tuple(constants))
