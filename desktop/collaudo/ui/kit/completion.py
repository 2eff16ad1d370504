"""The editor's side of code completion: asking the worker, and showing the list and the signature."""

import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from collaudo.base.errors import CollaudoError
from collaudo.sandbox import Child, workers
from collaudo.ui.kit.completion_worker import Question, Session, Suggestions
from collaudo.ui.kit.scintilla import TextPane
from collaudo.ui.kit.signature_tip import SignatureTip
from collaudo.ui.kit.syntax import LONGEST_CHECKED, names_something_new, place_after
from collaudo.ui.kit.task import BackgroundTask

_WORKER = "collaudo.ui.kit.completion_worker"
_SECONDS = 20
_PAUSE_MS = 150
_LEAST_LETTERS = 3


class _Conversation:
    """One child for the whole program, kept while the modules stay the same: jedi's caches stay warm."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: Child | None = None
        self._session: Session | None = None

    def ask(self, session: Session, question: Question, stop: threading.Event) -> Suggestions:
        with self._lock:
            if stop.is_set():
                return Suggestions()
            if session != self._session:
                self._end()
            with suppress(CollaudoError):
                self._child = self._child or workers(_WORKER, own_python=True).start(
                    "complete", session, readable=[]
                )
                self._session = session
                self._child.send(question)
                return self._child.receive(Suggestions, _SECONDS)
            self._end()
            return Suggestions()

    def _end(self) -> None:
        if self._child:
            self._child.close()
        self._child = None


_conversation = _Conversation()


class _Caret(NamedTuple):
    line: int
    stem: str
    """The line's text before the word that is being typed."""
    word: str
    is_in_text: bool
    bracket: int | None
    """The position of the opening bracket of the call that it is in."""


class Completer(QObject):
    """It asks only when the typing pauses, and never waits for the answer."""

    def __init__(self, pane: TextPane, modules: Callable[[], Mapping[str, str]]) -> None:
        super().__init__(pane)
        self._pane, self._modules = pane, modules
        self._task = BackgroundTask(self)
        self.tip = SignatureTip(pane)
        self._tip_at: tuple[int, int | None] | None = None
        self._typed_at = 0
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._after_pause)
        pane.caret_moved.connect(self._hide_outdated_tip)
        pane.interrupted.connect(self._give_up)
        workers(_WORKER, own_python=True).warm()

    def complete(self) -> None:
        self._pause.stop()
        self._ask(self._caret(), wants_names=True, was_asked=True)

    def follow_typing(self) -> None:
        self._typed_at = self._pane.caret()
        if self._pane.end() <= LONGEST_CHECKED:
            self._pause.start()

    def _after_pause(self) -> None:
        if self._pane.caret() != self._typed_at:
            return
        caret = self._caret()
        is_begun = len(caret.word) >= _LEAST_LETTERS and caret.word.isidentifier()
        is_member = re.search(r"(\b[^\W\d]\w*|[])}'\"])\.$", caret.stem) is not None
        wants_names = (is_begun or is_member) and not (caret.is_in_text or names_something_new(caret.stem))
        if wants_names or caret.bracket is not None:
            self._ask(caret, wants_names=wants_names and not self._pane.is_offering(), was_asked=False)

    def _ask(self, caret: _Caret, *, wants_names: bool, was_asked: bool) -> None:
        column = len(caret.stem + caret.word)
        question = Question(self._pane.text(), caret.line, column, wants_names, caret.bracket is not None)
        session = Session(dict(self._modules()))
        self._task.start(
            lambda stop, _: _conversation.ask(session, question, stop),
            lambda found: self._show(found, caret, was_asked),
        )

    def _caret(self) -> _Caret:
        before = self._pane.text_between(0, self._pane.caret())
        line = before.rpartition("\n")[2]
        word = re.split(r"\W", line)[-1]
        is_in_text, call = place_after(before, "python")
        bracket = None if call is None else len(before[:call].encode())
        return _Caret(before.count("\n") + 1, line.removesuffix(word), word, is_in_text, bracket)

    def _show(self, found: Suggestions, asked_at: _Caret, was_asked: bool) -> None:
        caret = self._caret()
        if self._pane.is_locked() or caret.line != asked_at.line:
            return
        if found.signature and caret.bracket is not None and caret.bracket == asked_at.bracket:
            self._tip_at = caret.line, caret.bracket
            self.tip.show_signature(found.signature, caret.bracket)
        typed = caret.word
        words = [word for word in found.words if word.lower().startswith(typed.lower())]
        words = [word for word in words if typed.startswith("_") or not word.startswith("_")]
        # A word that is whole, such as `pass`, needs no help.
        is_whole = words == [typed] if was_asked else typed in words
        if caret.stem == asked_at.stem and typed.startswith(asked_at.word) and words and not is_whole:
            self._pane.offer(typed, words, was_asked=was_asked)

    def _hide_outdated_tip(self) -> None:
        if self.tip.isVisible() and ((caret := self._caret()).line, caret.bracket) != self._tip_at:
            self.tip.hide()

    def _give_up(self) -> None:
        self._pause.stop()
        self._task.cancel()
        self.tip.hide()
