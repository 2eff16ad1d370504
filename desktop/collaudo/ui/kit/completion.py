"""The editor's side of code completion: asking the worker, and showing the list."""

import re
import threading
from collections.abc import Mapping
from contextlib import suppress

from PySide6.QtCore import QObject

from collaudo.base.errors import CollaudoError
from collaudo.sandbox import Child, workers
from collaudo.ui.kit.completion_worker import Question, Session
from collaudo.ui.kit.scintilla import TextPane
from collaudo.ui.kit.task import BackgroundTask

_WORKER = "collaudo.ui.kit.completion_worker"
_SECONDS = 20


class _Conversation:
    """One child for the whole program, kept while the modules stay the same: jedi's caches stay warm."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: Child | None = None
        self._session: Session | None = None

    def ask(self, session: Session, question: Question, stop: threading.Event) -> list[str]:
        with self._lock:
            if stop.is_set():
                return []
            if session != self._session:
                self._end()
            with suppress(CollaudoError):
                self._child = self._child or workers(_WORKER).start("complete", session, readable=[])
                self._session = session
                self._child.send(question)
                return self._child.receive(list[str], _SECONDS)
            self._end()
            return []

    def _end(self) -> None:
        if self._child:
            self._child.close()
        self._child = None


_conversation = _Conversation()


class Completer(QObject):
    def __init__(self, pane: TextPane) -> None:
        super().__init__(pane)
        self._pane = pane
        self._task = BackgroundTask(self)
        workers(_WORKER).warm()

    def complete(self, modules: Mapping[str, str]) -> None:
        line, stem, _ = self._place()
        session, question = Session(dict(modules)), Question(self._pane.text(), line, len(stem))
        self._task.start(
            lambda stop, _: _conversation.ask(session, question, stop),
            lambda words: self._offer(words, (line, stem)),
        )

    def _place(self) -> tuple[int, str, str]:
        """The caret's line, the text before the word that is being typed, and that word so far."""
        line = self._pane.line_at(self._pane.caret())
        before = self._pane.text_between(self._pane.line_start(line), self._pane.caret())
        word = re.split(r"\W", before)[-1]
        return line, before.removesuffix(word), word

    def _offer(self, words: list[str], asked_at: tuple[int, str]) -> None:
        line, stem, typed = self._place()
        private = typed.startswith("_")
        words = [
            word for word in words if word.lower().startswith(typed.lower()) and (private or word[0] != "_")
        ]
        if (line, stem) == asked_at and words and words != [typed] and not self._pane.is_locked():
            self._pane.offer(typed, words)
