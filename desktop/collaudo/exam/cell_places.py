"""Rewrites the places in a notebook's marks, so that they name a cell and a line in that cell."""

import re

from msgspec.structs import replace

from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds.interface import KindMarks
from collaudo.exam.notebooks import Notebook
from collaudo.exam.outline import Language
from collaudo.exam.results import Counterexample, FunctionResult, Note, Status
from collaudo.exam.wording import say


def with_cells(marks: KindMarks, hand_in: HandIn, language: Language) -> KindMarks:
    notebooks = {name_in(path): each for path, each in hand_in.notebooks.items()} | hand_in.notebooks

    def function(result: FunctionResult) -> FunctionResult:
        if not (notebook := notebooks.get(result.file or marks.file)):
            return result
        examples = [_placed(example, notebook) for example in result.counterexamples]
        return replace(result, counterexamples=examples, remark=_remark(result, notebook, language))

    def note(each: Note) -> Note:
        notebook = notebooks.get(each.file or marks.file)
        cell, line = notebook.place_of(each.line) if notebook else (0, each.line)
        return replace(each, cell=cell, line=line)

    return marks._replace(functions=[*map(function, marks.functions)], notes=[*map(note, marks.notes)])


def _placed(example: Counterexample, notebook: Notebook) -> Counterexample:
    cell, line = notebook.place_of(example.line)
    return replace(example, cell=cell, line=line)


def _remark(result: FunctionResult, notebook: Notebook, language: Language) -> str:
    """A function that is missing because its cell cannot be read is told so."""
    definition = re.compile(rf"\b(def|class) +{re.escape(result.name.partition('.')[0])}\b")
    for cell in notebook.broken if result.status is not Status.OK else ():
        if definition.search(cell.source):
            return say(language, "broken_cell", cell=cell.number, line=cell.line, detail=cell.error)
    return result.remark
