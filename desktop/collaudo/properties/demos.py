"""The examples that ship with the program."""

from pathlib import Path

from collaudo.base.folders import shipped
from collaudo.base.language import phrase

LAW_DEMOS = {
    "sorting.py": phrase("Sorting: in order, with the same elements"),
    "unique.py": phrase("Sorted and without duplicates"),
    "encoding.py": phrase("Decoding what was encoded"),
    "shrinking.py": phrase("Shrinking: a sort with a bug"),
    "run_length.py": phrase("A round trip with a bug"),
    "stack.py": phrase("A class: pop undoes push"),
}
PAIR_DEMO = ("searching.py", "linear_search", "binary_search")


def demo_path(name: str) -> Path:
    return shipped("resources") / "demos" / name
