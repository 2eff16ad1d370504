"""Moved to `collaudo.search.building`."""

from collaudo.search.building import *  # noqa: F403
