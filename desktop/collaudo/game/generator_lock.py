"""Refusing to generate tests for a module while a timed match on it is running."""

import hashlib
import time
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.store.store import Store


def source_digest(source: str) -> str:
    """A hash of the source without its white space, so that a copy of a module is recognised."""
    return hashlib.sha256("".join(source.split()).encode()).hexdigest()


def decline_during_match(module: Path) -> None:
    """Raises `CollaudoError` if a match's clock is running on this module, in any window or profile."""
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
