"""Moved to `collaudo.generate.mutant_killing`."""

from collaudo.generate.mutant_killing import *  # noqa: F403
from collaudo.generate.mutant_killing import MutantKiller

Hunter = MutantKiller
