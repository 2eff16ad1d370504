"""What a layout says about one entry of a download: whose it is, and what the student called it."""

import enum
from typing import NamedTuple

from collaudo.base.archives import Entry, Parts


class Purpose(enum.Enum):
    WORK = enum.auto()
    ONLINE_TEXT = enum.auto()  # typed into the platform's page, or a link
    RECEIPT = enum.auto()  # the platform's own note on an attempt
    FEEDBACK = enum.auto()  # from the teacher


class Owner(NamedTuple):
    """A student or a team. Each gets one row."""

    name: str
    id: str = ""
    folder: Parts = ()  # of the download, in which this owner's files or folders lie
    assignment: str = ""  # where the platform names it


class FileClaim(NamedTuple):
    entry: Entry
    owner: Owner
    parts: Parts  # within the student's own folder; empty for that folder itself
    purpose: Purpose = Purpose.WORK
    is_late: bool = False
    attempt: tuple[int, ...] | str = ()  # a later one is greater; text is a date that was not understood
    upload_id: str = ""
    doubt: str = ""  # why the row needs a look

    @property
    def file(self) -> Entry:
        """The entry, under the name that the student gave it."""
        return Entry(self.parts, self.entry.read)

    @property
    def item(self) -> str:
        """The name of the file or folder, directly in the owner's `folder`, that this is or lies in."""
        return self.entry.parts[len(self.owner.folder)]
