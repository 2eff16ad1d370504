"""The job of the teacher's process: answer questions about one set, for as long as they come."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from collaudo.base.language import phrase
from collaudo.exam.calling import WorkFolder
from collaudo.exam.messages import Brief, Call
from collaudo.exam.outline import Example, Expression, Generated
from collaudo.exam.predicates import Test, Wanted
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.statements import Asked
from collaudo.exam.teacher.arguments import tuple_of, written
from collaudo.exam.teacher.briefing import brief_of, files_of
from collaudo.exam.teacher.cases import Cases
from collaudo.exam.teacher.messages import (
    Briefing,
    Case,
    Cover,
    End,
    Fault,
    Place,
    Prepare,
    Rule,
    Ruling,
    Show,
    Shrink,
)
from collaudo.exam.teacher.scope import SetMistake, SetScope, fault_of
from collaudo.exam.teacher.showing import Printers
from collaudo.sandbox import Link
from collaudo.values import Unwritable, unflatten

_FAULTS = Exception, SystemExit, Asked
_MOST_SHRINKS = 300


def serve(exam_set: ExamSet, link: Link) -> None:
    teacher = _Teacher(exam_set, link)
    link.send(teacher.scope.faults)
    while True:
        link.take_output()
        match link.receive(Prepare | Rule | Show | Shrink | Cover):
            case Prepare(place):
                teacher.prepare(place)
            case Rule(place, call, outcome):
                example = teacher.line(place)
                try:
                    link.send(Ruling(teacher.cases(place).rule(example, call, outcome.unpacked())))
                except _FAULTS as error:
                    link.send(Ruling(False, teacher.fault(example.line, error)))
            case Show(value):
                link.send(teacher.printers.show(unflatten(value)))
            case Shrink(place, source):
                teacher.shrink(place, source)
                link.send(End())
            case Cover(work):
                link.send(teacher.cover(work))


class _Teacher:
    def __init__(self, exam_set: ExamSet, link: Link) -> None:
        self._link = link
        self._folder = WorkFolder()
        self._outline = exam_set.outline
        self.scope = SetScope(exam_set)
        self.printers = Printers(self.scope.printers, self.scope.shared)
        self._files: dict[int, tuple[dict[str, bytes], list[Fault]]] = {}
        self._cases: dict[tuple[int, int], Cases] = {}

    def line(self, place: Place) -> Any:
        return self._outline.tasks[place[0]].functions[place[1]].cases[place[2]]

    def fault(self, line: int, error: BaseException) -> Fault:
        return fault_of(error, line, self._outline.file)

    def cases(self, place: Place) -> Cases:
        number, key = place[0], place[:2]
        task = self._outline.tasks[number]
        if number not in self._files:
            self._files[number] = files_of(self.scope, task)
        if key not in self._cases:
            brief = brief_of(self.scope, task.functions[place[1]], self._files[number][0])
            self._cases[key] = Cases(self.scope, brief, self.printers, self._folder, self._link)
        return self._cases[key]

    def prepare(self, place: Place) -> None:
        function = self._outline.tasks[place[0]].functions[place[1]]
        try:
            cases = self.cases(place)
        except SetMistake as mistake:
            self._link.send(Briefing(None, (self.fault(function.line, mistake),)))
            return
        faults = tuple(self._files[place[0]][1])
        self._link.send(Briefing(cases.brief, faults))
        for number, line in enumerate(function.cases[place[2] :], place[2]):
            here = place[0], place[1], number
            try:
                if isinstance(line, Example):
                    self._link.send(cases.of_example(here, line, lacks_files=bool(faults)))
                    continue
                for case in self._generated(here, line):
                    self._link.send(case)
                self._link.send(End())
            except _FAULTS as error:
                self._link.send(End(self.fault(line.line, error)))
            finally:
                self._link.take_output()

    def shrink(self, place: Place, failed: str) -> None:
        from collaudo.exam.teacher.strategies import shrink

        line: Generated = self.line(place)
        verdicts: dict[str, bool] = {}

        def fails(arguments: tuple[Any, ...]) -> bool:
            sources = self._sources(arguments)
            source = tuple_of(sources)
            if not verdicts and source == failed:
                verdicts[source] = True
            elif source not in verdicts and 0 < len(verdicts) < _MOST_SHRINKS:
                try:
                    self._link.send(self._case(place, line, sources))
                    verdicts[source] = self._link.receive(bool)
                except SetMistake:
                    verdicts[source] = False
            return verdicts.get(source, False)

        shrink(self._strategies(place, line), line.count, fails)

    def cover(self, work: list[tuple[Brief, list[Call]]]) -> dict[int, str] | None:
        from collaudo.exam.teacher.covering import lines_reached

        try:
            return {
                n: line.colour
                for n, line in lines_reached(self.scope, work, self._folder, self._link).items()
            }
        except _FAULTS:
            return None

    def _generated(self, place: Place, line: Generated) -> Iterator[Case]:
        from collaudo.exam.teacher.strategies import draw

        self._reference(place, line)
        for sources in draw(self._strategies(place, line), line.count, self._sources):
            yield self._case(place, line, sources)

    def _strategies(self, place: Place, line: Generated) -> list[Any]:
        from collaudo.exam.teacher.strategies import NAMES, from_annotations

        name = self.cases(place).brief.name
        if not line.strategies:
            return from_annotations(self.scope.stub.get(name) or self.scope.solution.get(name))
        own = {key: value for key, value in NAMES.items() if key not in self.scope.extra}
        return [self.scope.evaluate(source, name, **own) for source in line.strategies]

    def _reference(self, place: Place, line: Generated) -> Any:
        return self.scope.evaluate(line.reference, self.cases(place).brief.name)

    def _sources(self, arguments: tuple[Any, ...]) -> list[str]:
        try:
            return [written(self.scope, argument) for argument in arguments]
        except Unwritable as error:
            raise SetMistake(
                phrase("A generated argument must be plain data or a type of stub.py, not {value}."),
                value=error,
            ) from None

    def _case(self, place: Place, line: Generated, sources: list[str]) -> Case:
        arguments = [Expression(source, "") for source in sources]
        predicate = Wanted(Test.REFERENCE, self._reference(place, line))
        return replace(self.cases(place).of(place, line.line, arguments, [predicate]), is_generated=True)
