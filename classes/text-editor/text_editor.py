"""The inside of a small text editor."""

from dataclasses import dataclass

HISTORY = 5


class NothingSelected(Exception):
    """The command needs a selection."""


@dataclass
class _Edit:
    start: int
    removed: str
    inserted: str


class Editor:
    """Positions lie between characters, from 0 to the length of the text.

    The last five edits can be undone.
    """

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.cursor = 0
        self.anchor = 0
        self.clipboard = ""
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []

    def move(self, distance: int, select: bool = False) -> int:
        """Move the cursor, stopping at the ends, and return its position.

        `select` is the Shift key.
        """
        self.cursor = max(0, min(len(self.text), self.cursor + distance))
        if not select:
            self.anchor = self.cursor
        return self.cursor

    def go_to_line(self, line: int) -> int:
        """Move to the start of a line, counted from 1."""
        lines = self.text.split("\n")
        if not 1 <= line <= len(lines):
            raise IndexError(f"there is no line {line}")
        start = sum(len(earlier) + 1 for earlier in lines[: line - 1])
        return self.move(start - self.cursor)

    def selection(self) -> str:
        """The text between the anchor and the cursor."""
        start, end = sorted((self.anchor, self.cursor))
        return self.text[start:end]

    def find(self, wanted: str) -> bool:
        """Select the next occurrence, starting again from the top if there is
        none below.
        """
        if not wanted:
            raise ValueError("nothing to look for")
        start = self.text.find(wanted, self.cursor)
        if start < 0:
            start = self.text.find(wanted)
        if start < 0:
            return False
        self.anchor, self.cursor = start, start + len(wanted)
        return True

    def write(self, text: str) -> None:
        """Type over the selection.

        Letters typed one after another are undone together.
        """
        if not text:
            return
        last = self._done[-1] if self._done and not self._undone else None
        if (
            last is not None
            and self.anchor == self.cursor == last.start + len(last.inserted)
            and last.inserted.isalpha()
            and text.isalpha()
        ):
            self._splice(self.cursor, 0, text)
            last.inserted += text
        else:
            self._replace_selection(text)

    def new_line(self) -> None:
        """Start a line with the same indentation as this one, and four spaces
        more after a colon.
        """
        line = self.text[: min(self.anchor, self.cursor)].split("\n")[-1]
        indent = len(line) - len(line.lstrip(" "))
        if line.endswith(":"):
            indent += 4
        self._replace_selection("\n" + " " * indent)

    def backspace(self) -> bool:
        """Delete the selection, or else the character before the cursor.

        Return whether anything went.
        """
        if self.anchor == self.cursor:
            if self.cursor == 0:
                return False
            self.anchor -= 1
        self._replace_selection("")
        return True

    def cut(self) -> str:
        """Move the selection to the clipboard."""
        if self.anchor == self.cursor:
            raise NothingSelected("select something to cut")
        self.clipboard = self.selection()
        self._replace_selection("")
        return self.clipboard

    def paste(self) -> None:
        """Put the clipboard, unless it is empty, in place of the selection."""
        if self.clipboard:
            self._replace_selection(self.clipboard)

    def undo(self) -> bool:
        """Take back the last edit, if there is one."""
        if not self._done:
            return False
        edit = self._done.pop()
        self._splice(edit.start, len(edit.inserted), edit.removed)
        self._undone.append(edit)
        return True

    def redo(self) -> bool:
        """Make the last undone edit again. Any new edit ends that chance."""
        if not self._undone:
            return False
        edit = self._undone.pop()
        self._splice(edit.start, len(edit.removed), edit.inserted)
        self._done.append(edit)
        return True

    def _replace_selection(self, text: str) -> None:
        edit = _Edit(min(self.anchor, self.cursor), self.selection(), text)
        self._splice(edit.start, len(edit.removed), text)
        self._done.append(edit)
        self._undone.clear()
        if len(self._done) > HISTORY:
            del self._done[0]

    def _splice(self, start: int, length: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[start + length :]
        self.anchor = self.cursor = start + len(text)
