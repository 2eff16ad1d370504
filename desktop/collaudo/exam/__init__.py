"""Exams: sets of cases for Python answers. A set's `ekstra.py` makes its predicates with these names."""

from collaudo.exam.custom import (
    Beskrivelse,
    Description,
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
    "Vaerdi",
    "Value",
    "aekvivalens",
    "equivalence",
    "praedikat",
    "predicate",
]
