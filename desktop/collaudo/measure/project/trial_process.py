"""The parent's hold on one child that runs trials of mutants."""

import threading
from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from collaudo.measure.project.messages import JudgingJob, MutantTrial, ProjectJob, TrialResult, unpacked
from collaudo.measure.project.suite_process import LIMITS, WORKER
from collaudo.measure.results import MutantStatus
from collaudo.sandbox import Breach, Cause, Child, patience, workers


class TrialProcess:
    """Its child can be started before the version to judge is known, if that has the same settings."""

    def __init__(self, job: ProjectJob, stop: threading.Event) -> None:
        self.job, self._stop = job, stop
        self._child: Child | None = None
        self._has_request = self._is_ready = self._is_unused = False
        self._imports_only_once = False
        """The project's import does something that cannot be undone, so each new import needs a new child."""

    def start(self) -> None:
        """Lets the child start pytest, while the caller does something else."""
        if not self._child:
            self._child = self._new_child(self.job)
            self._has_request = self._is_ready = False

    def load(self, request: JudgingJob) -> None:
        """Lets it import the project too. Trials may follow."""
        self._request = request
        self.start()
        assert self._child
        if not self._has_request:
            self._child.send(request)
            self._has_request = True

    def _ready_child(self) -> Child:
        self.load(self._request)
        assert self._child
        if not self._is_ready:
            try:
                self._wait_until_loaded(self._child)
            except Breach:
                self.close()  # it may have been ended while it waited for an edit
                self.load(self._request)
                self._wait_until_loaded(self._child)
            self._is_ready = self._is_unused = True
        return self._child

    def _new_child(self, job: ProjectJob) -> Child:
        return workers(WORKER).start("judge_project", job, limits=LIMITS, stop=self._stop, own_project=True)

    def _wait_until_loaded(self, child: Child) -> None:
        child.receive(None, patience(self._request.loading_seconds))

    def run(self, trials: list[MutantTrial]) -> list[TrialResult]:
        results = list(self._run(trials))
        put_off = [
            replace(trial, may_put_off=False)
            for trial, result in zip(trials, results, strict=True)
            if not result
        ]
        later = iter(list(filter(None, self._run(put_off))))
        return [result or next(later) for result in results]

    def _run(self, trials: list[MutantTrial]) -> Iterator[TrialResult | None]:
        """A trial that ends its child is thereby caught, and the rest go to another."""
        waiting = deque(trials)
        while waiting:
            if waiting[0].reloads and self._imports_only_once:
                yield self.run_alone(waiting.popleft())
                continue
            child = self._ready_child()
            child.send(list(waiting))
            while waiting and self._child:
                is_first, self._is_unused = self._is_unused, False
                result, has_ended = self._receive(child, waiting[0])
                is_refused = result is not None and result.status is MutantStatus.NOT_JUDGED
                if has_ended or is_refused:
                    self.close()
                if not is_refused:
                    waiting.popleft()
                    yield result
                elif is_first:
                    self._imports_only_once = True
                    waiting[0] = replace(waiting[0], reloads=True)

    def run_alone(self, trial: MutantTrial) -> TrialResult:
        """In a child of its own, which imports the project only once."""
        with self._new_child(replace(self.job, learns_state=False)) as child:
            child.send(replace(self._request, only_trial=trial))
            self._wait_until_loaded(child)
            result, _ = self._receive(child, trial)
        assert result
        return result

    def _receive(self, child: Child, trial: MutantTrial) -> tuple[TrialResult | None, bool]:
        usual = sum(self._request.tests[test].seconds for test in unpacked(trial.tests))
        try:
            seconds = patience(self._request.loading_seconds + 10 * usual)
            return child.receive(TrialResult | None, seconds), False
        except Breach as breach:
            status = MutantStatus.TIMEOUT if breach.cause is Cause.TIME else MutantStatus.KILLED
            return TrialResult(status, reloaded=trial.reloads), True

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None
