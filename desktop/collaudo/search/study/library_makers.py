"""How to make objects of library classes whose constructors do not tell: arrays, frames and a few more."""

import re
from collections.abc import Iterable

from collaudo.search.cases import Snippet
from collaudo.search.shapes import FLOAT, INT, STR, Name, Operation, Parameter, Passing, Shape, union

MAX_COLUMNS = 6
MAX_FRAMES = 8

ARRAY, SERIES, FRAME = Name("numpy", "ndarray"), Name("pandas", "Series"), Name("pandas", "DataFrame")


def _list_of(element: Shape) -> Shape:
    return Shape("list", (element,))


def _maker(gives: Name, callee: Name, *parameters: Parameter) -> Operation:
    return Operation(f"<{gives.path}>", list(parameters), callee=callee, gives=gives)


def library_makers(name: Name, cls: type, columns: Iterable[list[str]]) -> list[Operation]:
    """Empty for any other class. `columns` has, for each function, the texts that may name a frame's."""
    library = Name(name.module.partition(".")[0], name.path)
    if library == ARRAY:
        rows = [_list_of(Shape("tuple", (FLOAT,) * width)) for width in (2, 3)]
        data = Parameter.known("values", union(_list_of(INT), _list_of(FLOAT), *rows))
        return [_maker(name, Name("numpy", "array"), data)]
    if library == SERIES:
        data = Parameter.known("values", union(*map(_list_of, (INT, FLOAT, STR))))
        return [_maker(name, name, data)]
    if library == FRAME:
        layouts = dict.fromkeys(tuple(dict.fromkeys(one))[:MAX_COLUMNS] for one in columns if one)
        return [_frame_maker(name, layout) for layout in list(layouts)[:MAX_FRAMES] or [("a", "b")]]
    if cls is re.Match:
        pattern = Parameter.known("pattern", Shape("choice", hints=("(?s)(.*)", "(?s)(.?)(.*)")))
        return [_maker(name, Name("re", "match"), pattern, Parameter.known("text", STR))]
    if issubclass(cls, BaseException) and name.module == "builtins":
        errors = [name] if cls not in (BaseException, Exception) else [Name("builtins", "ValueError")]
        return [_maker(name, error, Parameter.known("message", STR)) for error in errors]
    return []


def _frame_maker(name: Name, columns: tuple[str, ...]) -> Operation:
    """A frame from its rows. All of the columns hold numbers, or all but one, or none."""
    kinds = [["int"] * len(columns), ["float"] * len(columns), ["str"] * len(columns)]
    kinds += [["str" if one == text else "int" for one in columns] for text in columns]
    rows = [
        Shape("tuple", tuple(Shape(kind, label=column) for kind, column in zip(row, columns, strict=True)))
        for row in kinds
    ]
    header = Shape("choice", hints=(Snippet(repr(list(columns))),))
    data = Parameter.known("rows", union(*map(_list_of, rows)))
    return _maker(name, name, data, Parameter.known("columns", header, Passing.KEYWORD))
