"""The job of the teacher's process: answer questions about one set, for as long as they come."""

from pathlib import Path
from time import sleep
from typing import TYPE_CHECKING, Any

from collaudo.exam.messages import CaseCall, CaseOutcome, FunctionSpec
from collaudo.exam.outline import Mistake, WrittenCase
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.running.calling import CaseCaller
from collaudo.exam.teacher.cases import Cases
from collaudo.exam.teacher.function_spec import files_of, spec_of
from collaudo.exam.teacher.messages import (
    Case,
    Cover,
    End,
    Fault,
    Place,
    Prepare,
    Prepared,
    Rule,
    Ruling,
    Show,
    Shrink,
)
from collaudo.exam.teacher.reference import ReferenceRunner
from collaudo.exam.teacher.scope import SetScope, fault_of
from collaudo.hosting.host import Host
from collaudo.sandbox import Link
from collaudo.values import unflatten

if TYPE_CHECKING:  # Hypothesis takes long to import
    from collaudo.exam.teacher.generated import GeneratedCases

_FAULTS = Exception, SystemExit


def serve(exam_set: ExamSet, link: Link) -> None:
    _Teacher(exam_set, link).serve()


class _Teacher:
    def __init__(self, exam_set: ExamSet, link: Link) -> None:
        self._link = link
        host = Host(link)
        host.on_sleep = sleep
        host.open_folder(Path(exam_set.folder))
        self._caller = CaseCaller(host)
        self._outline = exam_set.outline
        self._scope = SetScope(exam_set)
        self._files: dict[int, tuple[dict[str, bytes], list[Fault]]] = {}
        self._known_cases: dict[tuple[int, int], Cases] = {}

    def serve(self) -> None:
        send = self._link.send
        send(self._scope.faults)
        while True:
            self._link.take_output()
            match self._link.receive(Prepare | Rule | Show | Shrink | Cover):
                case Prepare(place):
                    self._prepare(place)
                case Rule(place, call, outcome):
                    send(self._ruling(place, call, outcome.unpacked()))
                case Show(value):
                    send(self._scope.printers.show(unflatten(value)))
                case Shrink(place, source):
                    self._generated(place).shrink(source, self._fails)
                    send(End())
                case Cover(work):
                    send(self._colours(work))

    def _line(self, place: Place) -> Any:
        return self._outline.tasks[place[0]].functions[place[1]].cases[place[2]]

    def _cases(self, place: Place) -> Cases:
        number, key = place[0], place[:2]
        task = self._outline.tasks[number]
        if number not in self._files:
            self._files[number] = files_of(self._scope, task)
        if key not in self._known_cases:
            spec = spec_of(self._scope, task.functions[place[1]], self._files[number][0])
            reference = ReferenceRunner(self._scope, spec, self._caller)
            self._known_cases[key] = Cases(self._scope, spec, reference, task.functions[place[1]])
        return self._known_cases[key]

    def _generated(self, place: Place) -> "GeneratedCases":
        from collaudo.exam.teacher.generated import GeneratedCases

        return GeneratedCases(self._scope, self._cases(place), place, self._line(place))

    def _prepare(self, place: Place) -> None:
        function = self._outline.tasks[place[0]].functions[place[1]]
        try:
            cases = self._cases(place)
        except Mistake as mistake:
            self._link.send(Prepared(None, (fault_of(mistake, function.line, self._outline.file),)))
            return
        faults = tuple(self._files[place[0]][1])
        self._link.send(Prepared(cases.spec, faults))
        for number, line in enumerate(function.cases[place[2] :], place[2]):
            here = place[0], place[1], number
            try:
                if isinstance(line, WrittenCase):
                    self._link.send(cases.of_line(here, line, lacks_files=bool(faults)))
                    continue
                for case in self._generated(here).drawn():
                    self._link.send(case)
                self._link.send(End())
            except _FAULTS as error:
                self._link.send(End(fault_of(error, line.line, self._outline.file)))
            finally:
                self._link.take_output()

    def _ruling(self, place: Place, call: CaseCall, outcome: CaseOutcome) -> Ruling:
        written = self._line(place)
        try:
            return Ruling(self._cases(place).rule(written, call, outcome))
        except _FAULTS as error:
            return Ruling(False, fault_of(error, written.line, self._outline.file))

    def _fails(self, case: Case) -> bool:
        self._link.send(case)
        return self._link.receive(bool)

    def _colours(self, work: list[tuple[FunctionSpec, list[CaseCall]]]) -> dict[int, str] | None:
        from collaudo.exam.teacher.covering import lines_reached

        try:
            return lines_reached(self._scope, work, self._caller)
        except _FAULTS:
            return None
