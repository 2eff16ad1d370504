"""The editor, for Python, SQL and plain text."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal

from collaudo.base.language import tr
from collaudo.ui.kit.brackets import erase_closing, follow_character
from collaudo.ui.kit.code_frame import CodeFrame
from collaudo.ui.kit.scintilla import TextPane
from collaudo.ui.kit.syntax import (
    LEXERS,
    indentation_after,
    indentation_of_test,
    leading_space,
    syntax_problem,
    toggle_comments,
)

if TYPE_CHECKING:
    from collaudo.ui.kit.completion import Completer

PAUSE_MS = 900
LONG_PAUSE_MS = 2500

_STARTS_OF_TESTS = "def test_", "async def test_", "@given", "@pytest"


class CodeEditor(CodeFrame):
    changed = Signal()
    """Emitted after each edit, but not after `set_text`."""

    def __init__(
        self, name: str, language: str = "python", read_only: bool = False, *, coverage: bool = False
    ) -> None:
        super().__init__(TextPane(name, language, coverage=coverage))
        self.problems: dict[int, str] = {}
        self._language = language
        self._modules: dict[str, str] = {}
        self._completer: Completer | None = None
        self._loading = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._check_syntax)
        self.pane.lock(read_only)
        self.pane.edited.connect(self._on_edit)
        self.pane.typed.connect(self._on_typed)
        self.pane.erasing.connect(lambda: erase_closing(self.pane))
        self.add_command(tr("Replace"), lambda: self.find_bar.open(replace=True), "Ctrl+H", edits=True)
        # Italian and Danish keyboards have no key of their own for the slash.
        self.add_command(tr("Comment out or in"), self.toggle_comment, "Ctrl+K", "Ctrl+/", edits=True)
        if language == "python":
            self.add_command(tr("Complete the word"), self.complete, "Ctrl+Space", edits=True)

    def set_text(self, text: str) -> None:
        """Open another text. Undo does not go back past this."""
        self._loading = True
        self.pane.load(text)
        self._loading = False
        self.problems = {}
        self._pause.stop()

    def replace_text(self, text: str) -> None:
        """Put in another text as if it were typed: it can be undone, and `changed` is emitted."""
        self.show_problems({})
        self.pane.replace(0, self.pane.end(), text)
        self.pane.go_to(1)

    def append(self, text: str) -> None:
        """Add to the end as if it were typed: it can be undone, and `changed` is emitted."""
        end = self.pane.replace(self.pane.end(), self.pane.end(), text)
        self.pane.select(end, end)

    def set_language(self, language: str) -> None:
        self._language = language
        self.pane.set_language(language)

    def set_read_only(self, read_only: bool) -> None:
        self.pane.lock(read_only)

    def is_read_only(self) -> bool:
        return self.pane.is_locked()

    def set_modules(self, sources: Mapping[str, str]) -> None:
        """The modules whose members are completed, by name. They are read, never run."""
        self._modules = dict(sources)

    def show_problems(self, problems: Mapping[int, str]) -> None:
        """Mark lines in red, each with its explanation below, in place of the earlier marks."""
        self._pause.stop()
        self.problems = {min(max(line, 1), self.pane.line_count()): text for line, text in problems.items()}
        self.pane.paint_lines(dict.fromkeys(self.problems, "none"))
        self.pane.annotate(self.problems)
        self.pane.hover_texts = self.problems

    def definition_at_caret(self) -> str:
        """The name of the last top-level function or class that begins at or above the caret's line."""
        above = self.pane.text_between(0, self.pane.line_start(self.current_line() + 1))
        return "".join(re.findall(r"^(?:async +def|def|class) +(\w+)", above, re.MULTILINE)[-1:])

    def toggle_comment(self) -> None:
        pane = self.pane
        start, end = pane.selection()
        first, last = pane.line_at(start), pane.line_at(max(start, end - 1))
        lines = [pane.line_text(line) for line in range(first, last + 1)]
        start, toggled = pane.line_start(first), toggle_comments(lines, LEXERS[self._language].comment)
        with pane.one_undo_step():
            end = pane.replace(start, start + len("\n".join(lines).encode()), "\n".join(toggled))
        pane.select(start if last > first else end, end)

    def complete(self) -> None:
        if self._language == "python":
            self._warm_completer().complete()

    def _warm_completer(self) -> "Completer":
        from collaudo.ui.kit.completion import Completer

        self._completer = self._completer or Completer(self.pane, lambda: self._modules)
        return self._completer

    def _on_edit(self) -> None:
        if not self._loading:
            self.pane.hover_texts = {}
            self._pause.start(PAUSE_MS)
            self.changed.emit()

    def _on_typed(self, character: str) -> None:
        if self.pane.is_locked():
            return
        if character == "\n":
            self._indent_new_line()
        elif self._language != "text":
            follow_character(self.pane, character, self._language)
        if self._language == "python":
            if character != "\n":
                self._place_test()
            self._warm_completer().follow_typing()

    def _place_test(self) -> None:
        pane, line = self.pane, self.current_line()
        text, start = pane.line_text(line), pane.line_start(line)
        if (indent := leading_space(text)) and text.lstrip() in _STARTS_OF_TESTS:
            above = pane.text_between(0, start).splitlines()
            pane.replace(start, start + len(indent), indentation_of_test(above, indent))

    def _indent_new_line(self) -> None:
        pane, line = self.pane, self.current_line()
        start = pane.line_start(line)
        rest, above = pane.line_text(line), pane.line_text(line - 1)
        indent = indentation_after(above) if above.strip() else above + leading_space(rest)
        end = pane.replace(start, start + len(leading_space(rest)), indent)
        pane.select(end, end)

    def _check_syntax(self) -> None:
        """Removes the marks that an edit has outdated. The line being typed is checked only after a pause."""
        problem = syntax_problem(self.text()) if self._language == "python" else None
        typing_there = problem and self.pane.hasFocus() and 0 <= self.current_line() - problem[0] <= 1
        under_way = self.pane.is_offering() or not self.pane.line_text(self.current_line()).strip()
        if typing_there and (under_way or self._pause.interval() == PAUSE_MS):
            self.show_problems({})
            self._pause.start(LONG_PAUSE_MS)
        else:
            self.show_problems(dict([problem]) if problem else {})
