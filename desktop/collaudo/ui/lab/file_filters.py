"""The filters with which file dialogs show only course files or exported profiles."""

from collaudo.base.language import tr
from collaudo.lab.names import COURSE_SUFFIX, PROFILE_SUFFIX


def course_filter() -> str:
    return tr("Course files ({pattern})", pattern=f"*{COURSE_SUFFIX}")


def profile_filter() -> str:
    return tr("Exported profiles ({pattern})", pattern=f"*{PROFILE_SUFFIX}")
