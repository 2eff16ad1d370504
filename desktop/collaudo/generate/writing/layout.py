"""Moved to `collaudo.generate.layout`."""

from collaudo.generate.layout import *  # noqa: F403
