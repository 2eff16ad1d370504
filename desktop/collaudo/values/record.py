"""A stand-in for an object whose class is not at hand."""

from collaudo.values.comparing import equal
from collaudo.values.freezing import freeze
from collaudo.values.model import RecordFields
from collaudo.values.writing import show


class Record(RecordFields):
    """`Record("Node", 1, right=None)` is a class's name and an object's fields.

    Fields can be read by name or by position, and freezing it gives a value that equals the real object's.
    """

    def __eq__(self, other: object) -> bool:
        return equal(freeze(self), freeze(other))

    def __hash__(self) -> int:
        return hash(self._name.rpartition(".")[2])

    def __repr__(self) -> str:
        return show(freeze(self))
