"""Keeps a copy of the process as it was just before it loaded the first measured file.

A mutant of code that runs at import needs a new import. A fork of this copy goes on from the pause, so pytest
need not start again.
"""

import gc
import os
import pickle
from contextlib import suppress

from collaudo.measure.project.child.forks import end_fork, fork, is_new_fork, wait_for
from collaudo.measure.project.child.loaded_tests import UsualTests
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.shared_patterns import SharedPatterns
from collaudo.measure.project.child.state.shared_state import SharedState
from collaudo.measure.project.messages import MutantTrial


class PausedImport:
    """To make one forks. `is_paused` is true in the copy, which must then call `wait_for_trial`."""

    def __init__(self, site: ProjectSite, state: SharedState) -> None:
        self._site, self._state = site, state
        site.copy.keep_changes()
        requests, answers = os.pipe(), os.pipe()
        state.look()
        self._pid = fork()
        self.is_paused = not self._pid
        reading, writing = (requests, answers) if self.is_paused else (answers, requests)
        os.close(reading[1])
        os.close(writing[0])
        self._incoming, self._outgoing = os.fdopen(reading[0], "rb"), os.fdopen(writing[1], "wb")

    def prepare(self, usual: UsualTests, libraries: dict[str, bool]) -> bool:
        """Has the copy import the libraries that the project needs. False if they import the project."""
        return self._ask((usual, libraries))

    def run(self, trial: MutantTrial) -> None:
        """Returns when the fork for this trial has ended."""
        self._ask(trial)

    def _ask(self, request: object) -> bool:
        with suppress(EOFError, BrokenPipeError):
            self._send(request)
            return bool(pickle.load(self._incoming))
        wait_for(self._pid)
        return False

    def wait_for_trial(self, patterns: SharedPatterns) -> tuple[MutantTrial, UsualTests]:
        """Returns once for each trial, in a new fork."""
        self._state.overlook()
        try:
            usual, libraries = pickle.load(self._incoming)
            if not self._state.import_ahead(libraries):
                end_fork()
            gc.freeze()
            while True:
                self._send(True)
                trial = pickle.load(self._incoming)
                self._site.copy.restore()
                if is_new_fork():
                    return trial, usual
                patterns.learn()
        except (EOFError, BrokenPipeError):
            end_fork()

    def _send(self, message: object) -> None:
        pickle.dump(message, self._outgoing)
        self._outgoing.flush()
