"""The program's end of the teacher's process: preparing a set, and asking what only its code knows."""

import threading
from collections.abc import Callable
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.exam.marking.weak_cases import asks_nothing, function_problems
from collaudo.exam.messages import WORKER, CaseOutcome, FunctionSpec
from collaudo.exam.outline import FunctionOutline, Generated, SetProblem
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.predicates import CheckKind
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.teacher.expecting import values_in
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
from collaudo.exam.teacher.showing import LONGEST_SHOWN, has_objects
from collaudo.sandbox import Breach, Child, Limits, Supervisor, workers
from collaudo.values import Value, flatten, show
from collaudo.values.freezing import MAX_PARTS

_LOAD_SECONDS = 30
_DRAW_SECONDS = 120
_MOST_REMEMBERED = 5000
_SMALL_BYTES = 4000
_LEAST_PARTS = 10_000


class TeacherProcess:
    """Each thread needs its own. The process starts when it is first needed, and again after a breach."""

    def __init__(self, exam_set: ExamSet, stop: threading.Event | None = None) -> None:
        self._set = exam_set
        self.stop = stop
        self._supervisor = Supervisor(self._start)
        self._faults: list[Fault] = []
        # Generous: on a busy machine, a right reference must not turn into a problem of the set.
        self._limits = Limits(
            seconds=2 * exam_set.config.seconds + 2, memory_mb=2 * exam_set.config.memory_mb + 256
        )

    def close(self) -> None:
        self._supervisor.close()

    def prepare(self) -> MarkingPlan:
        """Evaluates every case. `SetPlan.check` then tries the reference on them."""
        outline = self._set.outline
        self._supervisor.ensure_running()
        problems = [*outline.problems, *map(Fault.problem, self._faults)]
        tasks = []
        for number, task in enumerate(outline.tasks):
            found = [
                self._function_plan(number, n, function, problems)
                for n, function in enumerate(task.functions)
            ]
            tasks.append((task, _without_models([each for each in found if each])))
        return MarkingPlan(self._set, tasks, sorted(set(problems)))

    def rule(self, plan: MarkingPlan, case: Case, outcome: CaseOutcome) -> Ruling:
        """Asks whether one of the case's custom predicates holds. The plan remembers small answers."""
        outcome = replace(outcome.packed(), line=0, printed="", turns=())
        key = case.place, outcome
        if key in plan.rulings:
            return plan.rulings[key]
        try:
            ruling: Ruling = self._ask(Rule(case.place, case.call, outcome), Ruling)
        except Breach as breach:
            return Ruling(False, self._unfinished(case.line, breach))
        is_small = len(msgpack.encode(outcome)) < _SMALL_BYTES
        if is_small and len(plan.rulings) < _MOST_REMEMBERED:
            plan.rulings[key] = ruling
        return ruling

    def show(self, value: Value) -> str:
        if Role.PRINTERS in self._set.modules and has_objects(value):
            try:
                return str(self._ask(Show(flatten(value)), str))
            except Breach:
                pass
        return show(value, LONGEST_SHOWN)

    def shrink(self, plan: MarkingPlan, case: Case, fails: Callable[[Case], bool]) -> None:
        """Asks `fails` about ever simpler cases. Which comes next depends only on the answers so far."""
        verdicts: tuple[bool, ...] = ()
        while (key := (case.place, case.source, verdicts)) in plan.shrinks:
            if not (candidate := plan.shrinks[key]):
                return
            verdicts += (fails(candidate),)
        try:
            step, message = 0, self._ask(Shrink(case.place, case.source), Case | End, _DRAW_SECONDS)
            while True:
                if len(plan.shrinks) < _MOST_REMEMBERED:
                    plan.shrinks[case.place, case.source, verdicts[:step]] = (
                        message if isinstance(message, Case) else None
                    )
                if isinstance(message, End):
                    return
                if step == len(verdicts):
                    verdicts += (fails(message),)
                step, message = step + 1, self._ask(verdicts[step], Case | End)
        except Breach:
            return
        except BaseException:
            self.close()  # it is still waiting for a verdict
            raise

    def lines_reached(self, functions: list[FunctionPlan]) -> dict[int, str] | None:
        """The colour of each line of the reference, after the cases of these functions."""
        work = [(each.spec, [case.call for case in each.cases]) for each in functions]
        try:
            colours: dict[int, str] | None = self._ask(Cover(work), dict[int, str] | None, _DRAW_SECONDS)
        except Breach:
            return None
        return colours

    def _start(self) -> Child:
        """A process in which the set's Python files have been loaded."""
        child = workers(WORKER).start("serve", self._set, limits=self._limits, stop=self.stop)
        try:
            self._faults = child.receive(list[Fault], _LOAD_SECONDS)
        except BaseException as error:
            child.close()
            if not isinstance(error, Breach):
                raise
            raise CollaudoError(
                tr(
                    "The Python files of {folder} cannot be loaded. {cause}",
                    folder=self._set.folder,
                    cause=error,
                )
            ) from None
        return child

    def _ask(self, question: object, kind: object, seconds: float | None = None) -> Any:
        self._supervisor.send(question)
        return self._receive(kind, seconds)

    def _receive(self, kind: object, seconds: float | None = None) -> Any:
        message = self._supervisor.receive(kind, seconds)
        if isinstance(message, Case):
            return replace(message, checks=tuple(check.unpacked() for check in message.checks))
        return message

    def _unfinished(self, line: int, breach: Breach) -> Fault:
        sentence = phrase("The set's own code does not finish this case. {cause}")
        return Fault(line, self._set.outline.file, sentence, {"cause": str(breach)})

    def _receive_line(self, cases: list[Case], *, is_generated: bool) -> Fault | None:
        """Adds the cases of the next line. Generated ones are followed by an End, as is a fault."""
        message = self._receive(Case | End, _DRAW_SECONDS if is_generated else None)
        while isinstance(message, Case):
            cases.append(message)
            message = self._receive(Case | End) if is_generated else End()
        fault: Fault | None = message.fault
        return fault

    def _function_plan(
        self, task: int, number: int, function: FunctionOutline, problems: list[SetProblem]
    ) -> FunctionPlan | None:
        spec: FunctionSpec | None = None
        cases: list[Case] = []
        for position, line in enumerate(function.cases):
            try:
                if not spec or not self._supervisor.is_running:
                    prepared: Prepared = self._ask(Prepare((task, number, position)), Prepared, _LOAD_SECONDS)
                    problems += map(Fault.problem, prepared.faults)
                    if not (spec := prepared.spec):
                        return None
                if fault := self._receive_line(cases, is_generated=isinstance(line, Generated)):
                    problems.append(fault.problem())
            except Breach as breach:
                problems.append(self._unfinished(line.line, breach).problem())
        problems += function_problems(function, spec, cases, self._set.outline)
        if not spec or not cases or asks_nothing(spec, cases):
            return None
        weights = _weights(function, cases)
        return FunctionPlan(
            replace(spec, max_parts=_max_parts(cases)),
            round(sum(weights.values()), 6),
            cases,
            weights,
            function.all_or_nothing,
            function.line,
        )


def _weights(function: FunctionOutline, cases: list[Case]) -> dict[Place, float]:
    """The points of each usable line: its own, or an equal share of what the function has left."""
    own = {case.place: function.cases[case.place[2]].points for case in cases}
    left = function.points - sum(line.points or 0 for line in function.cases)
    sharing = list(own.values()).count(None)
    return {place: left / sharing if points is None else points for place, points in own.items()}


def _max_parts(cases: list[Case]) -> int:
    """A result that is much larger than any that is expected is wrong, and need not be sent in full."""
    checks = [check for case in cases for check in case.checks]
    if any(check.test is CheckKind.CUSTOM for check in checks):
        return MAX_PARTS
    return _LEAST_PARTS + 2 * max(len(list(value.walk())) for check in checks for value in values_in(check))


def _without_models(functions: list[FunctionPlan]) -> list[FunctionPlan]:
    """A file that says what a case must write is not laid before the answer, unless it is an input too."""
    cases = [case for each in functions for case in each.cases]
    models = {name for case in cases for check in case.checks for name in check.model}
    hidden = {name for name in models if not any(repr(name) in case.input for case in cases)}
    files = {
        name: data for each in functions[:1] for name, data in each.spec.files.items() if name not in hidden
    }
    return [each._replace(spec=replace(each.spec, files=files)) for each in functions]
