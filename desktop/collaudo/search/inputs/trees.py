"""Moved to `collaudo.search.cases`."""

from collaudo.search.cases import *  # noqa: F403
from collaudo.search.cases import Container, Reference, Snippet

Box = Container
Code = Snippet
Earlier = Reference
