"""The exam paper: all that a set tells its students, task by task. Nothing is run to find it."""

import ast
import re
from typing import NamedTuple

from collaudo.exam.outline import Task
from collaudo.exam.reading.folder import ExamSet


class StubEntry(NamedTuple):
    """A function, class or method of the stub."""

    name: str
    heading: str
    """Such as `mean(numbers: list[float]) -> float`."""
    docstring: str
    methods: list["StubEntry"]


class PaperTask(NamedTuple):
    task: Task
    entries: list[StubEntry]


class Paper(NamedTuple):
    introduction: list[str]
    tasks: list[PaperTask]
    others: list[StubEntry]
    """What the stub describes, and no task names."""


def paper_of(exam_set: ExamSet, stub: str) -> Paper:
    """An entry of the stub goes under the task that tests it, or else under the first that mentions it."""
    try:
        tree = ast.parse(stub)
    except SyntaxError:  # such as SQL, or Python with gaps to fill in
        tree = ast.Module([], [])
    left = {entry.name: entry for entry in _entries(tree.body)}
    tasks = [PaperTask(task, []) for task in exam_set.outline.tasks]
    for task, entries in tasks:
        tested = (question.name.partition(".")[0] for question in task.functions)
        entries += [left.pop(name) for name in tested if name in left]
    for task, entries in tasks:
        words = dict.fromkeys(re.findall(r"\w+", " ".join([task.title, *task.notes])))
        entries[:0] = [left.pop(word) for word in words if word in left]
    introduction = [exam_set.header.strip(), ast.get_docstring(tree) or ""]
    return Paper(list(filter(None, introduction)), tasks, list(left.values()))


def _entries(body: list[ast.stmt]) -> list[StubEntry]:
    entries = []
    for node in body:
        if isinstance(node, ast.ClassDef):
            heading, methods = f"class {node.name}", _entries(node.body)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            result = f" -> {ast.unparse(node.returns)}" if node.returns else ""
            heading, methods = f"{node.name}({ast.unparse(node.args)}){result}", []
        else:
            continue
        entries.append(StubEntry(node.name, heading, ast.get_docstring(node) or "", methods))
    return entries
