"""Moved to `collaudo.search.catalog`."""

from collaudo.search.catalog import *  # noqa: F403
