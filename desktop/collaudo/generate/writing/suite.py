"""Moved to `collaudo.generate.suite`."""

from collaudo.generate.suite import *  # noqa: F403
from collaudo.generate.file_head import head as head
