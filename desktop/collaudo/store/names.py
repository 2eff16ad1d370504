"""Profile names: which are allowed, and when two spellings are the same name."""

import getpass
import unicodedata

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr

MAX_NAME_LENGTH = 60


def tidy_name(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    if not tidy or len(tidy) > MAX_NAME_LENGTH or any(unicodedata.category(c) in ("Cc", "Cs") for c in tidy):
        raise CollaudoError(tr("A profile needs a name of 1 to {limit} letters.", limit=MAX_NAME_LENGTH))
    return tidy


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or the way accents are encoded."""
    return tidy_name(name).casefold()


def login_name() -> str:
    """A name to start with, before the user has given one."""
    try:
        return tidy_name(getpass.getuser())
    except (OSError, KeyError, ImportError, CollaudoError):
        return "Player"
