"""Exams: sets of cases for Python answers. Start reading at `taking.py`.

The names here are what a set's `extra.py` imports to make predicates of its own.
"""

from collaudo.exam.custom import (
    Beskrivelse,
    Description,
    Lazy,
    Predicate,
    Vaerdi,
    Value,
    aekvivalens,
    equivalence,
    praedikat,
    predicate,
)

__all__ = [
    "Beskrivelse",
    "Description",
    "Lazy",
    "Predicate",
    "Vaerdi",
    "Value",
    "aekvivalens",
    "equivalence",
    "praedikat",
    "predicate",
]
