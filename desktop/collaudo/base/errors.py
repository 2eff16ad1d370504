"""The two ways in which a request ends without a result and without a bug."""


class CollaudoError(Exception):
    """The work could not be done. The message names the thing, the cause and the way out."""


class Stopped(Exception):
    """The user pressed Stop."""
