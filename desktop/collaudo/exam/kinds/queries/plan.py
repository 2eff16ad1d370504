"""Marks the `query` questions of a set: an answer is right if no data tells it from the reference."""

import threading
from collections.abc import Callable
from pathlib import Path

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import plain_text, read_bytes, read_text
from collaudo.base.language import tr
from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds.interface import (
    CaseLine,
    Conditions,
    ExamQuestion,
    Gaps,
    KindMarks,
    KindPlan,
    Progress,
    SetFiles,
    Starter,
)
from collaudo.exam.kinds.queries.sections import QueryText, is_sql, queries_in
from collaudo.exam.outline import FunctionOutline, SetProblem
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.results import Counterexample, FunctionResult, Status
from collaudo.exam.wording import say
from collaudo.sql.compare import SqlError
from collaudo.sql.marking import QueryMarker, QueryProcesses
from collaudo.sql.messages import DifferingData, QueryJudgement, QueryProblem, ShownTable

SCHEMA = "schema.sql"
SOLUTIONS = "solution.sql", "vejl.sql"
_MOST_VERSIONS = 5


def _solution_files(exam_set: ExamSet) -> list[Path]:
    names = *SOLUTIONS, *(f"{outline.name}.sql" for outline in exam_set.outline.questions)
    return [path for name in names if (path := Path(exam_set.folder, name)).is_file()]


class QueriesPlan(KindPlan):
    learns_from_class = True

    def __init__(self, exam_set: ExamSet, stop: threading.Event | None) -> None:
        super().__init__(exam_set, stop)
        self._language = exam_set.outline.language
        self._names = [outline.name for outline in exam_set.outline.questions]
        self._processes = QueryProcesses()
        self._markers: list[QueryMarker] = []
        schema = read_text(Path(exam_set.folder, SCHEMA))
        references = queries_in(
            {path.name: read_text(path) for path in _solution_files(exam_set)}, self._names
        )
        for task, outline in exam_set.outline.questions_with_tasks:
            if stop and stop.is_set():
                self.close()
                raise Stopped
            if marker := self._marker_for(outline, references.get(outline.name, []), schema):
                self._markers.append(marker)
                case = CaseLine(outline.name, outline.points)
                self.questions.append(
                    ExamQuestion(task, outline.line, outline.name, outline.points, 1, {1: case})
                )

    def _marker_for(
        self, outline: FunctionOutline, references: list[QueryText], schema: str
    ) -> QueryMarker | None:
        """None, with a problem of the set, if the question cannot be marked."""
        file = self.set.outline.file
        if len(references) != 1:
            message = tr("solution.sql needs one query under a line `-- {name}`.", name=outline.name)
            self.problems.append(SetProblem(outline.line, message, file))
            return None
        (reference,) = references
        if not schema.strip():  # An inferred schema would differ from one answer to the next.
            self.problems.append(SetProblem(1, tr("There is no CREATE TABLE statement."), SCHEMA))
            return None
        try:
            marker = QueryMarker(self._processes, reference.text, schema, self.set.config.dialect)
        except SqlError as error:
            start, name = (1, SCHEMA) if error.part == "schema" else (reference.line, reference.path)
            self.problems.append(SetProblem(start + (error.line or 1) - 1, error.cause, name))
            return None
        if not marker.gives_rows:
            message = tr(
                "No tables were found on which '{name}' gives a row, so wrong answers may pass.",
                name=outline.name,
            )
            self.problems.append(SetProblem(outline.line, message, file, still_counts=True))
        return marker

    @classmethod
    def files_of(cls, exam_set: ExamSet) -> SetFiles:
        solutions = _solution_files(exam_set)
        return SetFiles([Path(exam_set.folder, SCHEMA), *solutions], solutions)

    @classmethod
    def starter(cls, exam_set: ExamSet) -> Starter:
        text = "".join(f"-- {outline.name}\n\n\n" for outline in exam_set.outline.questions)
        schema = Path(exam_set.folder, SCHEMA)
        return Starter("answer.sql", text, {SCHEMA: read_text(schema)} if schema.is_file() else {})

    def wants(self, name: str) -> bool:
        return is_sql(name)

    def work_in(self, name: str, text: str) -> set[str]:
        return set(queries_in({name: text}, self._names))

    def reference(self) -> HandIn | None:
        files = {path.name: read_bytes(path) for path in _solution_files(self.set)}
        return HandIn(files, list(files)) if self.questions else None

    def gaps(self, reference: KindMarks, progress: Callable[[int, int], None]) -> Gaps:
        """There are no cases to add: the databases are made from the reference's own mutants."""
        return Gaps([])

    def close(self) -> None:
        self._processes.close()

    def learn_from(self, hand_in: HandIn) -> None:
        answers = queries_in(_texts_of(hand_in)[0], self._names)
        for question, marker in zip(self.questions, self._markers, strict=True):
            for query in answers.get(question.name, [])[:_MOST_VERSIONS]:
                marker.learn_from(query.text)

    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress) -> KindMarks:
        files, doubts = _texts_of(hand_in)
        answers = queries_in(files, self._names)
        main = next((versions[0].path for versions in answers.values()), hand_in.answers[0])
        results = []
        for number, (question, marker) in enumerate(zip(self.questions, self._markers, strict=True)):
            if conditions.stop and conditions.stop.is_set():
                raise Stopped
            progress(number, question.name, None)
            results.append(self._result(question, marker, answers.get(question.name, []), main, doubts))
            progress(number, question.name, results[-1])
        used = {query.path for versions in answers.values() for query in versions}
        unused = [path for path, text in files.items() if path not in used and _has_a_query(text)]
        if unused and any(result.status is Status.OMITTED for result in results):
            doubts.append(
                say(self._language, "query_unplaced", files=", ".join(unused[:6]), name=self._names[0])
            )
        return KindMarks(results, name_in(main), needs_a_look=doubts)

    def _result(
        self,
        question: ExamQuestion,
        marker: QueryMarker,
        versions: list[QueryText],
        main: str,
        doubts: list[str],
    ) -> FunctionResult:
        """Adds to `doubts` why the result may be wrong."""
        if not versions:
            return question.not_run(say(self._language, "query_missing", name=question.name))
        faults = [
            (query, self._fault(question, marker, query, doubts)) for query in versions[:_MOST_VERSIONS]
        ]
        if len({fault is None for _, fault in faults}) > 1 or len(versions) > _MOST_VERSIONS:
            places = ", ".join(f"{query.path}:{query.line}" for query, _ in faults)
            doubts.append(say(self._language, "rivals", name=question.name, files=places))
        query, fault = next(((query, fault) for query, fault in faults if fault), faults[0])
        file = "" if query.path == main else query.path
        if fault:
            return FunctionResult(
                question.name, Status.FAILED, 0, 1, question.points, 0, [fault], failed_lines=[1], file=file
            )
        if not marker.gives_rows:
            doubts.append(say(self._language, "query_untried", name=question.name))
        return FunctionResult(question.name, Status.OK, 1, 1, question.points, question.points, file=file)

    def _fault(
        self, question: ExamQuestion, marker: QueryMarker, query: QueryText, doubts: list[str]
    ) -> Counterexample | None:
        judgement = marker.judge(query.text)
        problem = judgement.failure if isinstance(judgement, QueryJudgement) else judgement
        if problem:
            cause = tr(problem.text, **problem.fields)
            if not self._is_certain(judgement):
                doubts.append(say(self._language, "query_not_run", name=question.name, cause=cause))
        if isinstance(judgement, QueryProblem):
            line = query.line + (judgement.line or 1) - 1
            return Counterexample(
                query.text.strip()[:500], cause, [say(self._language, "query_runs")], line=line
            )
        if not judgement.counterexample:
            return None
        if triggers := ", ".join(judgement.counterexample.triggers):
            doubts.append(say(self._language, "query_triggers", name=question.name, triggers=triggers))
        return self._counterexample(judgement.counterexample, query)

    def _is_certain(self, judgement: QueryJudgement | QueryProblem) -> bool:
        """Only SQLite is here itself. What stands in for another database may refuse what that would run."""
        return (
            isinstance(judgement, QueryProblem)
            and judgement.is_from_engine
            and self.set.config.dialect == "sqlite"
        )

    def _counterexample(self, data: DifferingData, query: QueryText) -> Counterexample:
        tables = "\n".join(
            f"{table.name}({', '.join(table.columns)}): {self._shown(table)}" for table in data.tables
        )
        is_order = data.order_only or data.left.rows == data.right.rows
        remark = say(self._language, "query_order") if is_order else ""
        expected = self._shown(data.left)
        return Counterexample(tables, self._shown(data.right), [expected], remark, query.line, expected)

    def _shown(self, table: ShownTable) -> str:
        """The rows as SQL writes them. A result's headings would give away the reference's expressions."""
        rows = ", ".join(f"({', '.join(map(_literal, row))})" for row in table.rows)
        return rows or say(self._language, "query_no_rows")


def _texts_of(hand_in: HandIn) -> tuple[dict[str, str], list[str]]:
    """The text of each file, and why any other cannot be read."""
    texts, faults = {}, []
    for path in hand_in.answers:
        try:
            texts[path] = plain_text(hand_in.files[path], path) if hand_in.text is None else hand_in.text
        except CollaudoError as error:
            faults.append(str(error))
    return texts, faults


def _literal(cell: object) -> str:
    if isinstance(cell, str):
        return "'" + cell.replace("'", "''") + "'"
    return "NULL" if cell is None else str(cell).upper()


def _has_a_query(text: str) -> bool:
    return bool(queries_in({"any.sql": text}, ["any"]))
