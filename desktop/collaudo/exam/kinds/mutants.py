"""Finds the mutants of a Python reference that a set's cases do not catch."""

import ast
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from collaudo.exam.kinds.interface import Gaps, Survivor
from collaudo.exam.reading.folder import ExamSet
from collaudo.measure.strong import mutants_of


def surviving_mutants(
    exam_set: ExamSet,
    file: str,
    source: str,
    survives: Callable[[str], bool],
    progress: Callable[[int, int], None],
) -> Gaps:
    """`survives` is given the source of each mutant, on several threads."""
    original = _unworded(source)
    made = mutants_of(Path(exam_set.folder, file))
    mutants = [mutant for mutant in made if _unworded(mutant.applied_to(source)) != original]
    survivors = []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        verdicts = pool.map(lambda mutant: survives(mutant.applied_to(source)), mutants)
        for done, (mutant, is_alive) in enumerate(zip(mutants, verdicts, strict=True), 1):
            if is_alive:
                survivors.append(Survivor(mutant.line, mutant.before, mutant.after, file))
            progress(done, len(mutants))
    finally:
        pool.shutdown(cancel_futures=True)
    return Gaps(None, len(mutants), survivors)


def _unworded(source: str) -> str:
    """The program without the messages of its exceptions, which are not marked."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
            node.exc.args = []
    return ast.dump(tree)
