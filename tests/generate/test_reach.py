"""The kinds of code that libraries have, each of which needs its own way in."""

import pytest

from collaudo.generate.destination import destination, save
from collaudo.generate.generator import Options, generate

KINDS = {
    "lines that each match a pattern": r"""
import re
OPENING = re.compile(r"begin (\w+) v\d$")
SETTING = re.compile(r"set (\w+) to (\d+)$")
CLOSING = re.compile(r"end of (\w+)!$")
def blocks(text):
    done, block = [], None
    for line in text.splitlines():
        if block is None:
            if OPENING.match(line):
                block = []
        elif found := SETTING.match(line):
            block.append(found[2])
        elif block and CLOSING.match(line):
            done.append(block)
    return done
""",
    "text that is Python": """
import ast
def keys(source: str):
    'Raises SyntaxError or IndentationError for anything else.'
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.DictComp):
            return ast.unparse(node.key)
    return None
""",
    "decorator": """
import functools
def retried(times):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args):
            for _ in range(times):
                try:
                    return function(*args)
                except ValueError:
                    continue
            return "gave up"
        return wrapper
    return decorate
""",
    "descriptor": """
class Positive:
    def __get__(self, holder, owner):
        return self if holder is None else vars(holder).get("value", 1)
    def __set__(self, holder, value):
        if value <= 0:
            raise ValueError("not positive")
        holder.value = value
""",
    "context manager": """
class Quiet:
    def __enter__(self):
        return 1
    def __exit__(self, kind, error, trace):
        if kind is None:
            return False
        return True
    async def __aenter__(self):
        return 2
    async def __aexit__(self, *details):
        return False
""",
    "abstract class": """
import abc
class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self) -> float: ...
    def size(self):
        return "large" if self.area() > 50 else "small"
""",
    "future": """
import asyncio
class Gate:
    def __init__(self):
        self._waiting = []
    def wait(self):
        self._waiting.append(asyncio.get_event_loop().create_future())
        return self._waiting[-1]
    def open(self):
        if not self._waiting:
            return 0
        self._waiting.pop().set_result(True)
        return 1
""",
    "class as argument": """
import dataclasses
def field_names(cls):
    if not dataclasses.is_dataclass(cls):
        return None
    return [field.name for field in dataclasses.fields(cls)]
""",
    "pattern made at run time": """
import re
def is_order(text: str):
    if re.fullmatch("-".join([chr(88) * 2, "[0-9]{" + str(len("four")) + "}"]), text):
        return True
    return False
""",
    "syntax tree": """
import ast
class Renamer(ast.NodeTransformer):
    def visit_ImportFrom(self, node):
        if node.level:
            node.module = "b"
        return node
""",
    "variable": """
import os
def greeting():
    if os.environ.get("GREETING_STYLE") == "loud":
        return "HELLO"
    return "hello"
""",
    "keywords that are handed on": """
class Field:
    def __init__(self, *, required=False):
        self._required = required
class Text(Field):
    def __init__(self, **options):
        super().__init__(**options)
    def check(self):
        if self._required:
            return "needed"
        return "free"
""",
    "operand of another type": """
class Metres:
    def __add__(self, other):
        if not isinstance(other, Metres):
            return NotImplemented
        return 2
""",
    "property of the module's own making": """
class _lazy:
    def __init__(self, function):
        self.function = function
    def __get__(self, holder, owner):
        return self.function(holder)
class Box:
    side = 3
    @_lazy
    def volume(self):
        return self.side**3
def lazy(function):
    return _lazy(function)
""",
    "marker": """
MISSING = object()
def shown(value):
    if value is MISSING:
        return "nothing"
    return "something"
""",
    "class of errors": """
def attempt(function, errors):
    try:
        return function()
    except errors:
        return "failed"
""",
    "annotation as argument": """
import typing
def is_optional(annotation):
    if typing.get_origin(annotation) is typing.Union and type(None) in typing.get_args(annotation):
        return True
    return False
""",
    "comparison with itself": """
class Point:
    def __eq__(self, other):
        if self is other:
            return True
        return False
""",
    "helper that nothing public reaches": """
def _half(n):
    return n // 2 if n > 0 else 0
STEPS = [_half]
def count():
    return len(STEPS)
""",
}


def missed(generation):
    """The lines with code that no test ran, but for an abstract method's `...`."""
    source = generation.suite.module.read_text().splitlines()
    lines = generation.measurement.lines
    return [source[at - 1] for at, line in lines.items() if line.gaps and not source[at - 1].endswith("...")]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_covered(module, kind):
    generation = generate(module(KINDS[kind]), Options(executions=1800))
    assert missed(generation) == [] and not generation.own_errors and not generation.possible_bugs


def test_a_method_chosen_by_name_is_reached_through_its_caller(module):
    source = """
class Robot:
    def obey(self, order: str):
        return getattr(self, "_do_%s_now" % order.replace("-", "_"), lambda: "what?")()
    def _do_turn_left_now(self):
        return "turned"
"""
    assert "turned" in generate(module(source), Options(("Robot.obey",), executions=300)).source


def test_a_refused_name_gives_way_to_one_that_the_code_has_at_hand(module):
    source = """
def price(fruit: str):
    prices = {name[::-1]: len(name) for name in ("ecniuq", "raldem")}
    if prices[fruit]:
        return "known"
"""
    assert '== "known"' in generate(module(source), Options(executions=1200)).source


def test_a_class_is_given_for_the_type_of_a_type_variable(module):
    source = """
import enum
from typing import TypeVar
Choice = TypeVar("Choice", bound=enum.Enum)
def names(choices: type[Choice]):
    return [one.name for one in choices]
"""
    assert '["RED", "GREEN"]' in generate(module(source), Options(executions=50)).source


def test_a_warning_that_the_code_turns_into_an_error_is_expected(module, plain_pytest, tmp_path):
    source = """
import warnings
def retired():
    warnings.filterwarnings("error", category=FutureWarning, append=True)
    warnings.warn("gone", FutureWarning)
def dated():
    warnings.warn("going", FutureWarning)
    return 1
"""
    generation = generate(path := module(source), Options(executions=50))
    assert "pytest.raises(FutureWarning" in generation.source and "dated() == 1" in generation.source
    save(generation.suite, destination(path))
    plain_pytest(destination(path), cwd=tmp_path)


def test_the_search_starts_from_the_calls_in_the_rest_of_the_package(module):
    module("", "house/__init__.py")
    module("from house.door import Door\nDoor('open sesame').opens('open sesame')\n", "house/guest.py")
    assert missed(generate(module(CHECKSUM, "house/door.py"), Options(executions=100))) == []


@pytest.mark.parametrize(("parameter", "given"), [("", ""), ("words=None", "words")])
def test_a_program_is_given_the_command_lines_that_it_declares(
    module, plain_pytest, tmp_path, parameter, given
):
    source = f"""
import argparse
def main({parameter}):
    parser = argparse.ArgumentParser()
    parser.add_argument("-q", "--quiet", action="store_true")
    commands = parser.add_subparsers(dest="command", required=True)
    repeat = commands.add_parser("repeat")
    repeat.add_argument("word")
    repeat.add_argument("--times", type=int, required=True)
    repeat.add_argument("--case", choices=["upper", "lower"])
    commands.add_parser("count").add_argument("source", type=open)
    options = parser.parse_args({given})
    if options.command == "count":
        with options.source as file:
            return len(file.read())
    if options.case == "upper" and options.times == 3 and not options.quiet:
        return options.word.upper() * 3
    return options.word
"""
    generation = generate(path := module(source), Options(executions=1500))
    assert missed(generation) == [] and not generation.own_errors and not generation.possible_bugs
    save(generation.suite, destination(path))
    plain_pytest(destination(path), cwd=tmp_path)


def test_parsed_options_are_a_namespace_with_the_attributes_that_are_read(module):
    source = """
import argparse
def run(options: argparse.Namespace):
    return options.width * 2 if options.verbose else options.height + 1
"""
    assert missed(generate(module(source), Options(executions=100))) == []


def test_a_list_gets_the_length_that_an_error_asks_for(module):
    fields = ", ".join(f"field{number}" for number in range(37))
    source = f"def last(row: list[int]):\n    {fields} = row\n    return field36\n"
    assert missed(generate(module(source), Options(executions=800))) == []


def test_a_class_may_gain_members_while_it_is_studied(module):
    source = """
class _Lazy:
    def __init__(self, function):
        self.function = function
    def __get__(self, instance, owner):
        owner.known = self.function(owner)
        return owner.known
class Alphabet:
    @_Lazy
    def letters(cls):
        return "abc"
    def size(self):
        return len(self.letters)
"""
    generation = generate(module(source), Options(executions=50))
    assert not generation.own_errors and ".size() == 3" in generation.source


def test_a_private_helper_is_not_called_where_its_caller_will_do(module):
    source = "def _half(n):\n    return n // 2\ndef middle(n: int):\n    return _half(n) if n == n else 0\n"
    assert "_half" not in generate(module(source), Options(executions=1500)).source


def test_objects_come_from_elsewhere_in_the_package(module, plain_pytest, tmp_path):
    module("", "store/__init__.py")
    table = """
import abc
class Storage(abc.ABC):
    @abc.abstractmethod
    def read(self): ...
class Table:
    def __init__(self, storage: Storage, token):
        if token is not storage:
            raise TypeError("use Database.table")
        self._storage = storage
    def has(self, key: str):
        return "yes" if key in self._storage.read() else "no"
"""
    database = """
from store.table import Storage, Table
class Memory(Storage):
    def read(self): return {"apple": 1}
class Database:
    def table(self) -> Table:
        return Table(memory := Memory(), memory)
"""
    module(database, "store/database.py")
    path = module(table, "store/table.py")
    generation = generate(path, Options(executions=1000))
    assert missed(generation) == [] and "from store.database import" in generation.source
    save(generation.suite, destination(path))
    plain_pytest(cwd=tmp_path)


def test_what_the_module_calls_in_its_package_is_read_too(module):
    module("", "shop/__init__.py")
    module("def is_staff(user):\n    return user['role'] in {'clerk-7'}\n", "shop/roles.py")
    source = "from shop import roles\ndef price(buyer):\n    return 5 if roles.is_staff(buyer) else 9\n"
    assert '{"role": "clerk-7"}' in generate(module(source, "shop/prices.py"), Options(executions=200)).source


def test_an_input_is_mended_by_what_its_errors_say(module):
    source = """
def deepest(settings):
    for key in "first second third".split():
        settings = settings[key.upper()]
    return settings
"""
    assert '"THIRD"' in generate(module(source), Options(executions=1800)).source


CHECKSUM = """
import zlib
class Door:
    def __init__(self, word): self.sum = zlib.crc32(word.encode())
    def opens(self, word):
        if {zlib.crc32(word.encode()), self.sum} == {1136308350}:
            return True
        return False
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "tests/test_mine.py",
            "import pytest, door\n@pytest.mark.parametrize('word', ['open sesame'])\n"
            "def test_it(word):\n    front = door.Door(word)\n    assert front.opens(word)\n",
        ),
        ("README.md", "Use door so:\n```python\nDoor('open sesame').opens('open sesame')\n```\n"),
    ],
    ids=["tests", "manual"],
)
def test_the_search_starts_from_the_projects_own_examples(module, name, text):
    module(text, name)
    path = module(CHECKSUM, "door.py")
    generation = generate(path, Options(executions=100))
    assert missed(generation) == []
    save(generation.suite, destination(path))
    assert generate(path, Options(executions=100)).source == generation.source


def test_arrays_and_frames_are_arguments(module):
    pytest.importorskip("pandas")
    source = """
import numpy as np
import pandas as pd
def is_flat(values: np.ndarray):
    return "flat" if values.ndim == 1 else "deep"
def total(sales: pd.DataFrame):
    return (sales["price"] * sales["count"]).sum() if len(sales) else None
"""
    generation = generate(module(source), Options(executions=100, guided=False))
    assert missed(generation) == [] and 'columns=["price", "count"]' in generation.source


def test_a_test_puts_back_what_it_replaces_in_another_module(module):
    source = "import json\ndef silence():\n    json.dumps = repr\n"
    assert (
        'monkeypatch.setattr("json.dumps", dumps)' in generate(module(source), Options(executions=20)).source
    )


def test_an_example_with_a_key_taken_out_is_no_possible_bug(module):
    module("import films\ndef test_it():\n    assert films.seen({'watched': [1]})\n", "tests/test_mine.py")
    path = module("def seen(user):\n    return len(user['watched']) > 1\n", "films.py")
    assert generate(path, Options(executions=600)).possible_bugs == []


def test_a_stand_in_that_lacks_an_attribute_is_no_possible_bug(module):
    source = """
import operator
def authors(books: list):
    return [operator.attrgetter("author")(book) for book in books if book.pages]
"""
    generation = generate(module(source), Options(executions=300))
    assert "SimpleNamespace" in generation.source and generation.possible_bugs == []


def test_a_class_of_the_package_is_used_where_it_fits_though_it_is_not_imported(module):
    module("", "market/__init__.py")
    module("class Item:\n    def get_category(self):\n        return 'toys'\n", "market/item.py")
    path = module(
        "def categories(items):\n    return [one.get_category() for one in items]\n", "market/stall.py"
    )
    source = generate(path, Options(executions=300)).source
    assert "Item()" in source and "SimpleNamespace" not in source


def test_code_that_lists_a_folder_is_given_one(module, plain_pytest, tmp_path):
    source = """
import os
from pathlib import Path
def count_sheets(folder):
    count = 0
    for name in os.listdir(folder):
        if os.path.isdir(path := os.path.join(folder, name)):
            count += count_sheets(path)
        elif name.endswith(".csv"):
            count += 1
    return count
def first_page(site: Path):
    for page in site.glob("*.html"):
        return page.name
    return None
"""
    path = module(source)
    generation = generate(path, Options(executions=400))
    assert missed(generation) == [] and not generation.own_errors
    assert 'count_sheets("data")' in generation.source and 'first_page(Path("data"))' in generation.source
    save(generation.suite, destination(path))
    plain_pytest(destination(path), cwd=tmp_path)
