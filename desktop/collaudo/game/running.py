"""Whether a match is being played on a module, so that nothing writes its tests for the player."""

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


def decline_during_match(module: Path) -> None:
    """In any window and for any profile of this data folder."""
    digest = source_digest(read_source(module))
    try:
        is_running = Store().is_match_running(digest, time.time())
    except CollaudoError:
        return  # No match can start on a store that cannot be read.
    if is_running:
        raise CollaudoError(
            tr(
                "A match on {name} is running. Finish it first: these tests are yours to write.",
                name=module.name,
            )
        )
