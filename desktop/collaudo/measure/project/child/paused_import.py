"""Keeps a copy of the process as it was just before it loaded the first measured file.

A mutant of code that runs at import needs a new import. A fork of this copy goes on from the pause, so pytest
need not start again.
"""

import gc
import importlib
import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress

from collaudo.measure.project.child.forks import end_fork, fork, is_new_fork, wait_for
from collaudo.measure.project.child.loaded_tests import UsualTests
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.shared_patterns import SharedPatterns
from collaudo.measure.project.messages import MutantTrial


class PausedImport:
    """To make one forks. `is_paused` is true in the copy, which must then call `wait_for_trial`."""

    def __init__(self, site: ProjectSite) -> None:
        self._site = site
        site.copy.keep_changes()
        requests, answers = os.pipe(), os.pipe()
        self._pid = fork()
        self.is_paused = not self._pid
        reading, writing = (requests, answers) if self.is_paused else (answers, requests)
        os.close(reading[1])
        os.close(writing[0])
        self._incoming, self._outgoing = os.fdopen(reading[0], "rb"), os.fdopen(writing[1], "wb")

    def prepare(self, usual: UsualTests, libraries: list[str]) -> bool:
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
        try:
            usual, libraries = pickle.load(self._incoming)
            if not self._import(libraries):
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

    def _import(self, libraries: Iterable[str]) -> bool:
        before = self._site.own_modules().keys()
        for name in libraries:
            # One that fails now is left to the project's own import.
            with suppress(Exception):
                if name not in sys.modules:
                    importlib.import_module(name)
        return self._site.own_modules().keys() == before

    def _send(self, message: object) -> None:
        pickle.dump(message, self._outgoing)
        self._outgoing.flush()
