"""Moved to `collaudo.search.shrinking`."""

from collaudo.search.shrinking import *  # noqa: F403
