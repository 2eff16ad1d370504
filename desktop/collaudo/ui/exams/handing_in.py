"""Saving a student's answer as the file to hand in."""

from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QWidget

from collaudo.base.files import write_file
from collaudo.base.language import tr
from collaudo.exam.grading.handing_in import answer_to_hand_in
from collaudo.store.names import tidy_name
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import pick_destination


def save_for_handing_in(
    parent: QWidget, context: Context, path: Path | None, text: str, draft_name: str = "answer.py"
) -> None:
    """`path` is the answer's file, or None for a draft."""
    # The player's name may be a nickname or the PC's login, which the teacher would not know.
    question = tr("Your full name, as your teacher knows it:")
    typed, is_given = QInputDialog.getText(parent, tr("Save for handing in"), question, text=context.profile)
    if not is_given or not (student := tidy_name(typed)):
        return
    answer = answer_to_hand_in(
        student, path.name if path else draft_name, text, path.parent if path else None
    )
    if destination := pick_destination(parent, tr("Save for handing in"), answer.name):
        write_file(destination, answer.content)
        said = tr("Hand in {name}. It holds: {files}.", name=destination.name, files=", ".join(answer.files))
        context.toast(said, "success")
