"""A result as text, in IPTest's layout and the set's language."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from collaudo.exam.kinds.table import FUNCTION
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.results import Counterexample, ExamResult, FunctionResult, Status, points_text
from collaudo.exam.wording import say

_MOST_NOTES = 10
_MOST_PRINTED = 5  # lines
# A value is broken only after a comma or an `&` outside its strings.
_PIECE = re.compile(r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|.)+?(?:, | & |$)""")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def report_of(exam_set: ExamSet, result: ExamResult, student: str = "") -> str:
    header = exam_set.header.removesuffix("\n") + "\n" if exam_set.header else ""
    return header + printable("\n".join(_Report(exam_set, result).lines(student))) + "\n"


def function_report(exam_set: ExamSet, result: ExamResult, function: FunctionResult) -> str:
    return printable("\n".join(_Report(exam_set, result).function(function)))


def printable(text: str) -> str:
    """An answer's messages must not be able to steer the teacher's terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


class _Report:
    def __init__(self, exam_set: ExamSet, result: ExamResult) -> None:
        self._outline = exam_set.outline
        self._config = exam_set.config
        self._result = result
        self._functions = {each.name for each in self._outline.questions if each.kind == FUNCTION}
        self._indent = " " * self._config.indent

    def lines(self, student: str) -> Iterator[str]:
        result = self._result
        answer = result.file if result.file.startswith(student) else f"{student}/{result.file}".rstrip("/")
        yield self._say("heading", set=self._outline.name, answer=answer)
        if result.error:
            yield result.error
        for task in [] if result.error and not result.score else result.tasks:
            title = f" - {task.title}" if task.title else ""
            yield f"{self._say('task', name=task.name)}{title}."
            for note in task.notes:
                yield from self._prose(note, self._indent)
            for function in task.functions:
                yield from self.function(function)
        yield from self._notes()
        for heading, still_counts in ("problems", False), ("doubts", True):
            problems = [each for each in result.set_problems if each.still_counts == still_counts]
            if problems:
                yield from ("", self._say(heading))
            for problem in problems:
                yield from self._placed(problem.file, problem.line, problem.message)
        if result.needs_a_look:
            yield from ("", self._say("look"))
        for reason in result.needs_a_look:
            yield from self._prose(reason, self._indent)
        yield ""
        yield self._say("score", score=points_text(result.score), max_score=points_text(result.max_score))

    def _say(self, key: str, **fields: object) -> str:
        return say(self._outline.language, key, **fields)

    def _prose(self, text: str, indent: str) -> Iterator[str]:
        for line in text.split("\n"):
            if len(indent + line) <= self._config.columns:
                yield indent + line
            else:
                yield from textwrap.wrap(
                    line,
                    self._config.columns,
                    initial_indent=indent,
                    subsequent_indent=indent,
                    break_on_hyphens=False,
                )

    def _placed(self, file: str, line: object, text: str) -> Iterator[str]:
        return self._prose(
            self._say("place", file=file, line=line, text=text.replace("\n", " ")), self._indent
        )

    def _file(self, file: str, cell: int) -> str:
        file = file or self._result.file
        return self._say("in_cell", file=file, cell=cell) if cell else file

    def _notes(self) -> Iterator[str]:
        alike = groupby(self._result.notes, lambda note: (self._file(note.file, note.cell), note.text))
        groups = [(file, text, [note.line for note in notes]) for (file, text), notes in alike]
        if groups:
            yield from ("", self._say("outside"))
        for file, text, lines in groups[:_MOST_NOTES]:
            listed = ", ".join(map(str, [*lines[:_MOST_NOTES], "…"] if len(lines) > _MOST_NOTES else lines))
            yield from self._placed(file, listed, text)
        if len(groups) > _MOST_NOTES:
            yield self._indent + self._say("more", count=len(groups) - _MOST_NOTES)

    def function(self, function: FunctionResult) -> Iterator[str]:
        keys: list[str] = [] if function.status is Status.FAILED else [function.status]
        if function.breaks_rule:
            keys = ["breaks_rule"]
        if function.by_hand:
            keys = ["by_hand"]
        if function.failed_lines:
            keys.append("failures" if function.failed > 1 else "one_failure")
        counts = {"total": function.total, "failed": function.failed, "shown": len(function.counterexamples)}
        status = " ".join(self._say(key, **counts) for key in keys)
        if function.not_run:
            status += " " + self._say("skipped_rest", count=function.not_run)
        heading = "function" if function.name in self._functions else "question"
        yield self._indent + self._say(heading, name=function.name, status=status)
        if function.remark:
            yield from self._prose(function.remark, self._indent * 2)
        for number, counterexample in enumerate(function.counterexamples):
            if number:
                yield ""
            yield from self._counterexample(counterexample, self._file(function.file, counterexample.cell))

    def _counterexample(self, example: Counterexample, file: str) -> Iterator[str]:
        yield from self._field(self._say("input"), example.input)
        yield from self._field(self._say("result"), example.result)
        label, shown = self._say("expected"), example.expected[: self._config.expectations]
        for number, text in enumerate(shown):
            joint = self._say("or") if number == len(example.expected) - 1 else ","
            yield from self._field(joint.rjust(len(label)) if number else label, text)
        if hidden := len(example.expected) - len(shown):
            yield from self._field(" " * len(label), self._say("more", count=hidden))
        if example.printed.strip():
            lines = example.printed.rstrip().split("\n")
            shown = [*lines[:_MOST_PRINTED], "…"] if len(lines) > _MOST_PRINTED else lines
            yield from self._field(self._say("printed_label"), "\n".join(shown))
        remark = example.remark
        if example.line:
            remark = self._say("place", file=file, line=example.line, text=remark).removesuffix(": ")
        if remark:
            yield from self._field(self._say("remark"), remark)

    def _field(self, label: str, text: str) -> Iterator[str]:
        line = f"{self._indent * 2}{label} "
        margin = " " * len(line)
        for part in text.split("\n"):
            fits = len(line + part) <= self._config.columns
            for piece in [part] if fits else _PIECE.findall(part):
                if len(line) > len(margin) and len(line + piece.rstrip()) > self._config.columns:
                    yield line.rstrip()
                    line = margin
                line += piece
            yield line.rstrip()
            line = margin
