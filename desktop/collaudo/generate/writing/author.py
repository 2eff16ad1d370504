"""Moved to `collaudo.generate.writing.case_writer`."""

from collaudo.generate.writing.case_writer import *  # noqa: F403
from collaudo.generate.writing.case_writer import CaseWriter

Author = CaseWriter
