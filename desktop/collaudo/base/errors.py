"""The two exceptions that are not bugs: `CollaudoError` for the user to read, and `Stopped`."""


class CollaudoError(Exception):
    """The work could not be done. The message names the thing, the cause and the way out."""


class Stopped(Exception):
    """The user pressed Stop."""
