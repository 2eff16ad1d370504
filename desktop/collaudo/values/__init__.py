"""Plain values: a live object is frozen in the child, then compared, shown or written as source anywhere."""

from collaudo.values.comparing import Leeway, agrees, equal, same_elements
from collaudo.values.freezing import freeze
from collaudo.values.model import Flat, Kind, Value, flatten, is_whole, unflatten
from collaudo.values.record import Record
from collaudo.values.thawing import thaw
from collaudo.values.writing import Unwritable, imports, show, to_source

__all__ = [
    "Flat",
    "Kind",
    "Leeway",
    "Record",
    "Unwritable",
    "Value",
    "agrees",
    "equal",
    "flatten",
    "freeze",
    "imports",
    "is_whole",
    "same_elements",
    "show",
    "thaw",
    "to_source",
    "unflatten",
]
