"""Values of every sort, for code that the guessed types do not reach.

Libraries ask what they were given (a mapping, a named tuple, a class, a coroutine function), and no reading
of the source tells all the answers. Such a value makes a test only if nothing else covers that code.
"""

import re
from collections.abc import Set
from contextlib import suppress
from datetime import datetime, time, timedelta, timezone
from functools import cache
from types import ModuleType
from typing import Any

from collaudo.search.building import Builder
from collaudo.search.cases import Snippet
from collaudo.search.catalog import Catalog
from collaudo.search.shapes import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    STR,
    Guess,
    Name,
    Operation,
    Parameter,
    Passing,
    Shape,
    union,
)
from collaudo.search.support import helper

MAX_CLASSES = 16


def _choice(*hints: Any) -> Shape:
    return Shape("choice", hints=hints)


def _calls(module: str, *sources: str) -> list[Snippet]:
    """Expressions that each begin with a name from the module."""
    return [Snippet(source, Name(module, re.split(r"\W", source)[0])) for source in sources]


_RECORD = 'make_dataclass("Record", [("name", str), ("count", int, 0)])'
_NESTED_RECORD = (
    'make_dataclass("Order", [("items", list[int]), ("notes", dict[str, str]), ("price", float | None)])'
)
_SAMPLE = 'type("Sample", (), {"size": 1, "grow": lambda self: 2})'
_PAIR = 'namedtuple("Pair", "left right")'
_SCALARS = (NONE, BOOL, INT, FLOAT, STR, Shape("bytes"))
_CLASSES = (
    *map(
        Snippet,
        ("int", "str", "bool", "float", "list", "dict", "ValueError", "list[int]", "int | None", _SAMPLE),
    ),
    *_calls("dataclasses", _RECORD, _NESTED_RECORD),
    *_calls("collections", _PAIR),
    *_calls("enum", 'Enum("Colour", "RED GREEN")'),
)
_ABOUT_ANNOTATIONS = {
    "__origin__", "__args__", "__annotations__", "get_origin", "get_args", "get_type_hints", "is_dataclass",
    "__dataclass_fields__", "MISSING", "Union",
}  # fmt: skip
_ANNOTATIONS = (
    *map(
        Snippet,
        ("tuple[int, ...]", "tuple[int, str]", "tuple[()]", "dict[str, int]", "set[int]", "type[int]"),
    ),
    *_calls("typing", "Optional[int]", "Union[int, str]", "Union[int, str, None]", "Optional[list[str]]"),
    *_calls(
        "typing", "List[int]", "List", "Tuple", "Dict[str, int]", "Sequence[int]", "Callable[[int], str]"
    ),
    *_calls("typing", "Any", 'Literal["a", 1]', 'TypeVar("T")', 'NewType("Id", int)', 'Annotated[int, "a"]'),
    *_calls("dataclasses", "InitVar[int]", _RECORD),
    *_calls("enum", 'Enum("Colour", "RED GREEN")'),
    *(Name(*pair) for pair in (("datetime", "datetime"), ("decimal", "Decimal"), ("uuid", "UUID"))),
)
_FUNCTIONS = (
    *map(
        Snippet, ("lambda *args, **kwargs: args", "lambda x: x", "lambda x: [x]", "lambda a, b=2: a", "len")
    ),
    *map(Snippet, ("lambda *args: args[0]", "lambda *args: args[0](1)", "lambda *args: args[-1](1)")),
    *map(Snippet, ("lambda *args, **kwargs: None", "lambda *args: (x for x in args)")),
    Snippet("raising(ValueError)", helper("raising")),
    helper("answer_later"),
)
_OBJECTS = (
    *map(Snippet, ("object()", f"{_SAMPLE}()", "Exception()", 'ValueError("bad")', 'OSError(2, "missing")')),
    *map(Snippet, ("range(3)", 'bytearray(b"ab")', "slice(1, 3)", "1j")),
    *_calls(
        "collections", f"{_PAIR}(1, 2)", 'namedtuple("Empty", "")()', "OrderedDict(b=1, a=2)", "deque([1, 2])"
    ),
    *_calls("collections", "defaultdict(list, a=[1])", 'ChainMap({"a": 1}, {"b": 2})', 'Counter("aab")'),
    *_calls("dataclasses", f'{_RECORD}("Ada", 2)', f'{_NESTED_RECORD}([1], {{"a": "b"}}, None)'),
    *_calls("types", "SimpleNamespace(a=1, b=[2])", 'ModuleType("sample")'),
    *_calls("enum", 'Enum("Colour", "RED GREEN").RED'),
    *_calls("uuid", "UUID(int=7)"),
    *_calls("pathlib", 'Path("notes.txt")'),
    *_calls("io", 'StringIO("one\\ntwo\\n")', 'BytesIO(b"ab")'),
)
_RARE_KINDS = ("decimal", "date", "datetime", "time", "timedelta")
_ZONES = [timezone(timedelta(hours=hours)) for hours in (0, 1, -5.5)]
_RARE_SCALARS = union(
    *map(Shape, _RARE_KINDS),
    _choice(*(datetime(2024, 2, 29, 9, 30, 15, 250000, zone) for zone in _ZONES)),
    _choice(*(time(9, 30, tzinfo=zone) for zone in _ZONES)),
)


class Assortment:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._families: dict[str, dict[str, Shape]] = {}
        self._guesses: dict[tuple[str, Parameter], list[Guess]] = {}

    def guesses(self, operation: Operation, parameter: Parameter) -> list[Guess]:
        """What to try for a parameter in a case of this operation. Likelier guesses are repeated."""
        key = operation.name, parameter
        if key not in self._guesses:
            families = self.families(operation)
            shapes = [*families.values(), families["named"], families["named"]]
            if family := _family_of(parameter):
                shapes += [families[family]] * 2 * len(shapes)
            if parameter.stand_in:
                shapes += [parameter.stand_in] * 2 * len(shapes)
            if parameter.passing is Passing.STAR:
                shapes = [Shape("list", (shape,)) for shape in shapes]
            elif parameter.passing is Passing.DOUBLE_STAR:
                keys = _choice("a", *self._catalog.constants(operation).keys)
                shapes = [Shape("dict", (keys, shape)) for shape in shapes]
            self._guesses[key] = [Guess(shape) for shape in shapes]
        return self._guesses[key]

    def families(self, operation: Operation) -> dict[str, Shape]:
        if operation.name not in self._families:
            self._families[operation.name] = self._families_for(operation)
        return self._families[operation.name]

    def _families_for(self, operation: Operation) -> dict[str, Shape]:
        catalog = self._catalog
        near = {name: cls for cls in catalog.classes_near(operation) if (name := catalog.name_of(cls))}
        names = list(near)[:MAX_CLASSES]
        own = [name for name in names if catalog.is_users(near[name])] + list(filter(None, [operation.owner]))
        objects = union(
            *(Shape("object", name=name) for name in own if catalog.makers(name)), _choice(*_OBJECTS)
        )
        asked = [catalog.shape_of(near[name]) for name in names if not issubclass(near[name], BaseException)]
        if values := catalog.values_near(operation):
            asked.append(_choice(*values))
        named = union(*asked) if asked else objects
        classes = union(_choice(*_CLASSES), _choice(*names or _CLASSES))
        if catalog.mentions(operation, _ABOUT_ANNOTATIONS):
            classes = union(
                classes, _choice(*_ANNOTATIONS), _dataclass(_choice(*_ANNOTATIONS, *_CLASSES[:9]))
            )
            objects = union(objects, _dataclass_object(union(*_SCALARS, Shape("list", (INT,)))))
        keys = catalog.constants(operation).keys
        key = union(STR, _choice(*keys)) if keys else STR
        data = union(*_SCALARS, _choice(*_OBJECTS))
        for _ in range(2):
            containers = [Shape(kind, (data,)) for kind in ("list", "sequence")]
            containers += [Shape("dict", (key, data)), Shape("set", (INT,))]
            data = union(*_SCALARS, objects, named, *containers)
        errors = [
            name.path for name in names if name.module == "builtins" and issubclass(near[name], Exception)
        ]
        raising = [Snippet(f"raising({error})", helper("raising")) for error in errors]
        return {
            "scalar": union(*_SCALARS),
            "rare": _RARE_SCALARS,
            "object": objects,
            "named": named,
            "list": containers[0],
            "dict": containers[2],
            "container": union(*containers),
            "class": classes,
            "function": union(
                _choice(*_FUNCTIONS, *raising), Shape("function", (objects,)), Shape("function", (data,))
            ),
        }


def objects_of(cls: type) -> Shape:
    """A choice of the sample objects that are of this class. It may be empty."""
    with suppress(Exception):  # not every class answers `isinstance`
        return _choice(*(one for one in _OBJECTS if isinstance(_built(one), cls)))
    return _choice()


def annotations_for(words: Set[str]) -> Shape:
    """A choice of annotations if code with these names looks into them, or else an empty one."""
    return _choice(*_ANNOTATIONS) if words & _ABOUT_ANNOTATIONS else _choice()


@cache
def _built(sample: Snippet) -> object:
    return Builder(ModuleType("")).build(sample)


def _dataclass(annotation: Shape) -> Shape:
    """A class with a field or two, each of such a type, and perhaps with a default."""
    name = _choice(*map(Snippet, ("'a'", "'b'", "'name'")))
    defaults = _calls(
        "dataclasses", "field(default=None)", "field(default_factory=list)", "field(init=False)"
    )
    field = union(Shape("tuple", (name, annotation)), Shape("tuple", (name, annotation, _choice(*defaults))))
    fields = union(Shape("tuple", (field,)), Shape("tuple", (field, field)))
    parameters = [Parameter.known("name", _choice("Record")), Parameter.known("fields", fields)]
    making = Operation("<dataclass>", parameters, Name("dataclasses", "make_dataclass"))
    return Shape("result", hints=(making,))


def _dataclass_object(value: Shape) -> Shape:
    parameters = [
        Parameter.known("record", _dataclass(_choice(*_ANNOTATIONS))),
        Parameter("a", [Guess(value)]),
    ]
    return Shape("result", hints=(Operation("<record>", parameters, method="__call__"),))


def _family_of(parameter: Parameter) -> str:
    """The family that the parameter's own guesses, or its name, suggest. Empty if none."""
    for shape in parameter.shape.members:
        sources = [hint.source for hint in shape.hints if isinstance(hint, Snippet)]
        if shape.kind == "function" or any(source.startswith("lambda") for source in sources):
            return "function"
        if shape.kind in _RARE_KINDS:
            return "rare"
        if "int" in sources:
            return "class"
    if re.fullmatch(r"(\w+_)?(cls|class|klass|type)_?", parameter.name):
        return "class"
    return next((shape.kind for shape in parameter.shape.members if shape.kind in ("list", "dict")), "")
