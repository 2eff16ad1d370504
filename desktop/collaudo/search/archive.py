"""Moved to `collaudo.search.guidance.archive`."""

from collaudo.search.guidance.archive import *  # noqa: F403
