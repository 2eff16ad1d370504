"""The layouts that a download can have, by the names that the command line and the window give them."""

import enum

from collaudo.base.language import phrase, tr


class LayoutName(enum.StrEnum):
    MOODLE = "moodle"
    CANVAS = "canvas"
    BLACKBOARD = "blackboard"
    BRIGHTSPACE = "brightspace"
    ILIAS = "ilias"
    GITHUB = "github"
    FILES = "files"
    FOLDERS = "folders"
    GROUPS = "groups"
    ONE = "one"

    @property
    def caption(self) -> str:
        return _PLATFORMS.get(self) or f"{tr(_PLAIN[self])} ({self})"


_PLATFORMS = {
    LayoutName.MOODLE: "Moodle",
    LayoutName.CANVAS: "Canvas",
    LayoutName.BLACKBOARD: "Blackboard",
    LayoutName.BRIGHTSPACE: "Brightspace",
    LayoutName.ILIAS: "ILIAS",
    LayoutName.GITHUB: "GitHub Classroom",
}
_PLAIN = {
    LayoutName.FILES: phrase("A file each"),
    LayoutName.FOLDERS: phrase("A folder or zip each"),
    LayoutName.GROUPS: phrase("Students in folders of groups"),
    LayoutName.ONE: phrase("All of it is one student's"),
}
