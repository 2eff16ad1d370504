"""What a process that takes several answers tells the program."""

from msgspec import Struct


class Admission(Struct, frozen=True, tag=True):
    """Is sent before any of the answer's code has run, so the answer cannot forge it."""

    is_self_contained: bool


class Vacant(Struct, frozen=True, tag=True):
    """The process has tidied up, and waits for the next answer."""
