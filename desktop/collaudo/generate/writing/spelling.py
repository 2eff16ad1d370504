"""Moved to `collaudo.generate.spelling`."""

from collaudo.generate.spelling import *  # noqa: F403
