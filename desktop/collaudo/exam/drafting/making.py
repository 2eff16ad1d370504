"""Makes the arguments that are not plain data, such as objects, dates and files, as source for a case."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any, TypeGuard

from collaudo.exam.drafting.model import Model
from collaudo.exam.drafting.sources import SourceValue, imports_of, preamble_of, recorded, setup_of
from collaudo.search.cases import Snippet
from collaudo.search.domains import (
    Arguments,
    DomainDrawer,
    InputDomain,
)
from collaudo.search.shapes import STR, Name, Operation, Passing, Shape

_DEEPEST = 3
_LIBRARY: dict[str, tuple[str, Callable[[Callable[[int, int], int]], str]]] = {
    "bytes": ("", lambda pick: repr(bytes(pick(97, 101) for _ in range(pick(0, 5))))),
    "complex": ("", lambda pick: f"complex({pick(-3, 5)}, {pick(-3, 5)})"),
    "decimal": ("decimal", lambda pick: f"Decimal('{pick(0, 20)}.{pick(10, 99)}')"),
    "fraction": ("fractions", lambda pick: f"Fraction({pick(-3, 9)}, {pick(1, 6)})"),
    "date": ("datetime", lambda pick: f"date({pick(2019, 2024)}, {pick(1, 12)}, {pick(1, 28)})"),
    "datetime": ("datetime", lambda pick: f"datetime(2024, {pick(1, 12)}, {pick(1, 28)}, {pick(0, 23)})"),
    "time": ("datetime", lambda pick: f"time({pick(0, 23)}, {pick(0, 59)})"),
    "timedelta": ("datetime", lambda pick: f"timedelta(hours={pick(0, 60)})"),
}


class CannotMake(Exception):
    """No value of this type can be written in a case."""


class ValueMaker:
    def __init__(
        self,
        model: Model,
        draw: Callable[[Operation, Random], Arguments | None],
        call_text: Callable[..., str],
    ) -> None:
        """Calls make and prepare an object. `draw` gives their arguments, and `call_text` writes them."""
        self._model, self._draw, self._call_text = model, draw, call_text
        self._making: list[Name] = []
        self._numbers = count()

    def make(self, shape: Shape, random: Random) -> Any:
        if shape.kind == "choice":
            return self._chosen(random.choice(shape.hints))
        if shape.kind == "object" and shape.name:
            return self._object(shape.name, random)
        if shape.kind in _LIBRARY:
            module, write = _LIBRARY[shape.kind]
            text = write(random.randint)
            return SourceValue(text, (), frozenset([(module, text.partition("(")[0])] if module else []))
        if shape.kind == "function":
            result = self._any(shape.items[0], random)
            return SourceValue(f"lambda *_: {result!r}", setup_of(result), imports_of(result))
        if shape.kind in ("iterator", "deque"):
            items = self._any(Shape("list", shape.items), random)
            if shape.kind == "iterator":
                return SourceValue(f"iter({items!r})", setup_of(items), imports_of(items))
            return SourceValue(
                f"deque({items!r})", setup_of(items), imports_of(items) | {("collections", "deque")}
            )
        if shape.kind == "stream":
            return SourceValue(f"StringIO({self._file_text(random)!r})", (), frozenset([("io", "StringIO")]))
        if shape.kind in ("file", "path"):
            name = f"data__{next(self._numbers)}.txt"
            setup = f"_ = Path({name!r}).write_text({self._file_text(random)!r})"
            return SourceValue(repr(name) if shape.kind == "file" else f"Path({name!r})", (setup,))
        raise CannotMake(repr(shape))

    def _any(self, shape: Shape, random: Random) -> Any:
        drawer = DomainDrawer(InputDomain({"value": shape}, make=self.make), random.getrandbits(32))
        return (drawer.draw() or {})["value"]

    def _file_text(self, random: Random) -> str:
        """Lines of words and numbers, in columns if the model splits at something."""
        separators = [node.args[0] for node in ast.walk(self._model.tree) if _is_split(node)]
        separator = random.choice([" ", *(one.value for one in separators if isinstance(one, ast.Constant))])
        columns = random.choices([STR, Shape("int")], k=random.randint(1, 3))
        rows = [[self._any(column, random) for column in columns] for _ in range(random.randint(0, 4))]
        return "".join(str(separator).join(map(str, row)) + "\n" for row in rows)

    def _chosen(self, hint: Snippet | Name) -> Any:
        uses = hint if isinstance(hint, Name) else hint.uses
        needs = frozenset([(uses.module, uses.path.partition(".")[0])] if uses and uses.module else [])
        if isinstance(hint, Name):
            return SourceValue(hint.path, (), needs)
        with suppress(ValueError):
            return recorded(ast.literal_eval(hint.source), "")
        return SourceValue(hint.source, (), needs)

    def _object(self, name: Name, random: Random) -> SourceValue | None:
        """None where a linked structure ends."""
        depth = self._making.count(name)
        if depth and (depth >= _DEEPEST or random.random() < 0.25 * depth):
            return None
        self._making.append(name)
        try:
            made = self.new_object(name, random)
            variable = f"{name.last.lower().strip('_')}__{next(self._numbers)}"
            steps = list(self._preparation(name, variable, random))
        finally:
            self._making.pop()
        if not steps:
            return made
        lines = [line for values, step in steps for line in (*preamble_of(values), step)]
        return SourceValue(variable, (*made.setup, f"{variable} = {made.text}", *lines), made.imports)

    def new_object(self, name: Name | None, random: Random) -> SourceValue:
        makers = self._model.catalog.makers(name) if name and not name.last.startswith("_") else []
        constructors = [one for one in makers if one.constructs and one.callee]
        own = [one for one in constructors if one.callee == name]
        if name and constructors:
            constructor = random.choice(own or constructors)
            if (arguments := self._draw(constructor, random)) is not None:
                needs = imports_of(arguments) | ({(name.module, name.path)} if name.module else set())
                return SourceValue(self._call_text(constructor, arguments), setup_of(arguments), needs)
        raise CannotMake(name.path if name else "")

    def _preparation(self, name: Name, variable: str, random: Random) -> Iterator[tuple[Any, str]]:
        """Statements that bring a new object into some state, each with the values that it uses."""
        catalog = self._model.catalog
        fields = [one for one in catalog.makers(name)[0].parameters if one.passing is Passing.FIELD]
        if fields and catalog.are_assignable(name, fields):
            for field in fields:
                value = self._any(field.shape, random)
                if value is not None and not field.name.startswith("_"):
                    yield value, f"{variable}.{field.name} = {value!r}"
        methods = [one for one in catalog.methods(name) if one.changes and not one.template]
        for method in random.choices(methods, k=random.randint(0, 3)) if methods else ():
            if len(self._making) == 1 and (arguments := self._draw(method, random)) is not None:
                yield arguments, f"_ = {self._call_text(method, arguments, variable)}"


def _is_split(node: ast.AST) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "split" and bool(node.args)
