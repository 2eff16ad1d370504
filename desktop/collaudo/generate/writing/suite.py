"""Moved to `collaudo.generate.suite`."""

from collaudo.generate.file_head import head as head
from collaudo.generate.suite import *  # noqa: F403
