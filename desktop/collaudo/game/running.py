"""Whether a match is being played on a module, so that the Generator can decline it."""

import hashlib
import time
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.store.store import Store


def source_digest(source: str) -> str:
    """The same for a copy of a module, wherever it is and however an editor spaced it."""
    return hashlib.sha256("".join(source.split()).encode()).hexdigest()


def match_running_on(module: Path) -> bool:
    """In any window and for any profile of this data folder."""
    digest = source_digest(read_source(module))
    try:
        return Store().is_match_running(digest, time.time())
    except CollaudoError:
        return False  # No match can start on a store that cannot be read.


def decline_during_match(module: Path) -> None:
    if match_running_on(module):
        raise CollaudoError(
            tr(
                "A match on {name} is running. Finish it first: these tests are yours to write.",
                name=module.name,
            )
        )
