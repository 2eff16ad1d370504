"""Makes the mutants of a Python reference, and finds those that a set's cases do not catch."""

import ast
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from collaudo.base.scratch import Scratch
from collaudo.exam.kinds.interface import Gaps, Survivor
from collaudo.measure.error_wording import without_wording
from collaudo.measure.strong import mutants_of

_HEADING = "def program():\n"


def surviving_mutants(
    file: str,
    source: str,
    survives: Callable[[str], bool],
    progress: Callable[[int, int], None],
    *,
    is_program: bool = False,
) -> Gaps:
    """`survives` is given the source of each mutant, on several threads."""
    mutants = mutated_sources(file, source, is_program=is_program)
    survivors = []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for done, (mutant, is_alive) in enumerate(
            zip(mutants.values(), pool.map(survives, mutants), strict=True), 1
        ):
            if is_alive:
                survivors.append(mutant)
            progress(done, len(mutants))
    finally:
        pool.shutdown(cancel_futures=True)
    return Gaps(None, len(mutants), survivors)


def mutated_sources(file: str, source: str, *, is_program: bool) -> dict[str, Survivor]:
    """Each with its change. Those that change only words that are not marked are left out."""
    try:
        original = _without_prompts(source)
        found = dict(_mutants(file, source, is_program))
        return {text: mutant for text, mutant in found.items() if _without_prompts(text) != original}
    except SyntaxError:  # It is written for a later Python than this.
        return {}


def _mutants(file: str, source: str, is_program: bool) -> Iterator[tuple[str, Survivor]]:
    """Only the bodies of functions are mutated, so a program is made into one for the time being."""
    text = _HEADING + "".join(f" {line}" for line in source.splitlines(True)) if is_program else source
    with Scratch() as scratch:
        (path := Path(scratch, "reference.py")).write_text(text, "utf-8")
        made = without_wording(mutants_of(path), text)
    for mutant in made:
        changed, line = mutant.applied_to(text), mutant.line
        if is_program:
            changed, line = "".join(each.removeprefix(" ") for each in changed.splitlines(True)[1:]), line - 1
        yield changed, Survivor(line, mutant.before, mutant.after, file)


def _without_prompts(source: str) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("input")):
                node.args = []
    return ast.dump(tree)
