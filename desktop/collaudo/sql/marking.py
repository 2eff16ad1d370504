"""Marks any number of answers against one reference query, on databases that are found once for all."""

import threading
from queue import Empty, SimpleQueue
from typing import Any

from msgspec.structs import replace

from collaudo.base.language import phrase
from collaudo.sandbox import Breach, Child, Limits, Supervisor, workers
from collaudo.sql.compare import WORKER, SqlError
from collaudo.sql.messages import (
    MAX_STATEMENT,
    Dialect,
    JudgeAnswer,
    QueryJudgement,
    QueryProblem,
    Request,
    TellingDatabases,
)

MAX_LENT_DATABASES = 150

_LIMITS = Limits(seconds=60, memory_mb=1024)


class QueryProcesses:
    """The children that run queries. Each thread that asks at the same time gets one of its own."""

    def __init__(self) -> None:
        self._idle: SimpleQueue[Supervisor] = SimpleQueue()

    def ask(self, question: Request | JudgeAnswer, kind: Any) -> Any:
        """The answer of that kind, or else a QueryProblem."""
        try:
            supervisor = self._idle.get_nowait()
        except Empty:
            supervisor = Supervisor(_start)
        try:
            supervisor.send(question)
            answer = supervisor.receive(kind | QueryProblem)
        except Breach as breach:
            answer = QueryProblem("B", phrase("{cause}"), {"cause": str(breach)})
        except BaseException:
            supervisor.close()
            raise
        self._idle.put(supervisor)
        return answer

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()


def _start() -> Child:
    return workers(WORKER, own_python=True).start("serve_marking", 0, limits=_LIMITS)


class QueryMarker:
    """Several threads may use it at once."""

    def __init__(self, processes: QueryProcesses, reference: str, schema: str, dialect: Dialect) -> None:
        """Raises SqlError if the reference or the schema cannot be run."""
        self._processes = processes
        self._request = Request(reference, reference, schema, dialect, left_is_reference=True)
        telling = processes.ask(self._request, TellingDatabases)
        if isinstance(telling, QueryProblem):
            raise SqlError(telling)
        self.gives_rows: bool = telling.any_rows
        """Whether the reference returned a row on any database that was tried."""
        self._databases = telling.databases
        self._judgements: dict[str, QueryJudgement | QueryProblem] = {}
        self._lent: list[bytes] = []  # the counterexamples of a class, smallest first
        self._second_judgements: dict[str, QueryJudgement | QueryProblem] = {}
        self._lock = threading.Lock()

    def learn_from(self, answer: str) -> None:
        """Keeps a wrong answer's counterexample, on which `judge` then tries every other answer."""
        judgement = self._judge_alone(answer)
        if isinstance(judgement, QueryJudgement) and judgement.database:
            with self._lock:
                # Sorted, so that the order of the answers decides no mark.
                lent = sorted({*self._lent, judgement.database}, key=lambda each: (len(each), each))
                self._lent = lent[:MAX_LENT_DATABASES]
                self._second_judgements.clear()

    def judge(self, answer: str) -> QueryJudgement | QueryProblem:
        first = self._judge_alone(answer)
        if isinstance(first, QueryProblem) or first.counterexample or not self._lent:
            return first
        if (second := self._second_judgements.get(answer)) is None:
            question = JudgeAnswer(replace(self._request, right=answer), self._lent, search_further=False)
            second = self._second_judgements[answer] = self._processes.ask(question, QueryJudgement)
        return (
            second if isinstance(second, QueryProblem) or second.counterexample or second.failure else first
        )

    def _judge_alone(self, answer: str) -> QueryJudgement | QueryProblem:
        if len(answer) > MAX_STATEMENT:
            sentence = phrase("It is longer than the limit of {limit} characters.")
            return QueryProblem("B", sentence, {"limit": str(MAX_STATEMENT)})
        if answer not in self._judgements:
            question = JudgeAnswer(replace(self._request, right=answer), self._databases)
            self._judgements[answer] = self._processes.ask(question, QueryJudgement)
        return self._judgements[answer]
