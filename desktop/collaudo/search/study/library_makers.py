"""How to make objects of library classes whose constructors do not tell: arrays, frames, syntax trees."""

import ast
import re
from collections.abc import Iterable, Iterator

from collaudo.search.cases import Snippet
from collaudo.search.shapes import FLOAT, INT, STR, Name, Operation, Parameter, Passing, Shape, union
from collaudo.search.study.constants import keys_in

MAX_COLUMNS = 6
MAX_FRAMES = 8

ARRAY, SERIES, FRAME = Name("numpy", "ndarray"), Name("pandas", "Series"), Name("pandas", "DataFrame")

PROGRAMS = (
    "x = 1",
    "x: int = f(a, *b, key='c', **d)",
    "a.b[1:2] += -c * 2",
    "import os.path as p, sys",
    "from .a import b as c",
    "from a import *",
    "assert a < b and not c, f'{a!r:>3}'",
    "a, *b = [1], {2}, {'c': 3}",
    "def f(a, b: int = 1, *c, d, **e) -> str:\n    'Text.'\n    return a",
    "def f():\n    yield 1\n    yield from a",
    "@wrap\nclass A(B, metaclass=M):\n    size = 1\n\n    def f(self):\n        pass",
    "del a",
    "if a:\n    b = 1\nelse:\n    raise E from c",
    "for a in b:\n    break",
    "while a:\n    continue",
    "try:\n    a()\nexcept E as e:\n    pass\nfinally:\n    b()",
    "with a as b:\n    global c",
    "async def f():\n    await a",
    "[a for a in b if (c := a)]",
    "lambda a: a if b else None",
    "1 < 2 <= 3 and 0 or 'a' in 'ab'",
    "[x * 2 for x in [1, 2] if x]",
    "{k: v for k, v in [(1, 2)]}",
    "[*(1, 2), {**{'a': None}}][0]",
    "f'{1.5:.1f}'.strip()",
)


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
    if issubclass(cls, ast.AST) and (nodes := _syntax_nodes(cls)):
        node = Parameter.known("node", Shape("choice", hints=nodes))
        return [Operation(f"<{name.path}>", [node], template="_0", gives=name)]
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


def _syntax_nodes(cls: type) -> tuple[Snippet, ...]:
    """Expressions for nodes of this class, such as `parse("x = 1").body[0]`: one from each small program."""
    found = []
    for program in PROGRAMS:
        paths = [path for path, node in _with_paths(ast.parse(program), "") if isinstance(node, cls)]
        found += [Snippet(f"parse({program!r}){path}", Name("ast", "parse")) for path in paths[:1]]
    return tuple(found)


def _with_paths(node: object, path: str) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(node, list):
        for at, item in enumerate(node):
            yield from _with_paths(item, f"{path}[{at}]")
    elif isinstance(node, ast.AST):
        yield path, node
        for field, child in ast.iter_fields(node):
            yield from _with_paths(child, f"{path}.{field}")


def column_names(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    """The texts with which a function picks or groups: `frame["a"]`, `frame[["a", "b"]]`, `groupby("a")`."""
    names = list(keys_in(function))
    for node in ast.walk(function):
        match node:
            case ast.Subscript(_, ast.List(picked) | ast.Tuple(picked)):
                names += [
                    one.value for one in picked if isinstance(one, ast.Constant) and type(one.value) is str
                ]
            case ast.Call(ast.Attribute(_, "groupby" | "sort_values" | "set_index")):
                given = [part for one in (*node.args, *node.keywords) for part in ast.walk(one)]
                names += [
                    one.value for one in given if isinstance(one, ast.Constant) and type(one.value) is str
                ]
    return names
