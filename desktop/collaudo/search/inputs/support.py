"""Moved to `collaudo.search.support`."""

from collaudo.search.support import *  # noqa: F403
