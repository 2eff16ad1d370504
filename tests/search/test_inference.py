"""The first guess at each parameter, before anything has run."""

import sys
import types

import pytest

from collaudo.search.catalog import Catalog


@pytest.fixture
def shape(monkeypatch):
    def first_parameter(source, name="f"):
        module = types.ModuleType("studied")
        monkeypatch.setitem(sys.modules, "studied", module)
        exec(source, vars(module))
        return repr(Catalog(module, source).operations[name].parameters[0].shape)

    return first_parameter


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return x % 2", "int"),
        ("return x > 0.3", "float"),
        ("return x.strip().upper()", "str"),
        ("return sum(x) / len(x)", "list[int]"),
        ("return [word.lower() for word in x] + x.pop()", "list[str]"),
        ("return [a * b for a, b in x]", "list[tuple[int, int]]"),
        ("return [v.append(k + 1) for k, v in x.items()]", "dict[int, list[int]]"),
        ("return [x[i][j] - 1 for i in range(len(x)) for j in range(len(x[0]))]", "list[list[int]]"),
        ("return x['name'].title(), x['age'] + 1", "record[name, age]"),
        ("return '{name} {{is}} {age:d}'.format(**x)", "record[name, age]"),
        ("return '%(name)s: %(mark).1f' % x", "record[name, mark]"),
        ("return partial(x, 1)", "choice"),
        ("return x.width * x.depth", "standin[depth, width]"),
        ("return x.isoformat(), x.weekday()", "date"),
        ("return max(x, key=lambda line: line.split())", "list[str]"),
        ("x.sort(key=lambda row: row['age'])", "list[record[age]]"),
        ("return list(map(lambda one: one.size, x))", "list[standin[size]]"),
        ("return sorted(x, key=attrgetter('size'))", "list[standin[size]]"),
        ("return list(zip(*x))", "list[list[int]]"),
        ("return ' '.join(x)", "list[str]"),
        ("return helper(x)\ndef helper(y): return y.split()", "str"),
        ("return x.balance\nclass Bank:\n def __init__(self): self.balance = 0", "Bank"),
        ("return isinstance(x, bytes) and x.decode()", "bytes"),
        ("'''\n >>> f({1.5})\n '''", "set[float]"),
        ("'''x (dict): anything'''", "dict[int, int]"),
    ],
)
def test_what_the_code_does_with_an_argument_gives_its_shape(shape, body, expected):
    assert shape(f"def f(x):\n {body}").split(" | ")[0] == expected


def test_a_default_gives_the_shape(shape):
    assert shape("def f(x=2.5): return x") == "float"


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        ("Optional[int]", "int | none"),
        ("'list[tuple[str, float]]'", "list[tuple[str, float]]"),
        ("Mapping[str, Sequence[bool]]", "dict[str, list[bool]]"),
        ("tuple[int, ...]", "sequence[int]"),
        ("Annotated[bytes, 'raw']", "bytes"),
        ("TypeVar('T', bound=str)", "str"),
        ("'Decimal'", "decimal"),
    ],
)
def test_an_annotation_gives_the_shape(shape, annotation, expected):
    assert shape(f"from typing import *\ndef f(x: {annotation}): return x") == expected


def test_the_code_fills_in_what_an_annotation_leaves_open(shape):
    assert shape("def f(x: list): return x[0].upper()") == "list[str]"


def test_a_method_called_through_its_class_is_not_given_the_object(shape):
    source = """
class Child:
    def __init__(self, x): Base.start(self, x)
class Base:
    def start(self, words): self.first = words.split()[0]
"""
    assert shape(source, "Child") == "str"


def test_a_helper_that_takes_anything_does_not_blur_its_callers(shape):
    callers = "".join(f"def g{n}(rows{n}): return show(rows{n}[0][1] + 1), show(rows{n})\n" for n in range(8))
    assert shape(f"def show(x): print(x)\n{callers}def f(x): return show(x), x % 2") == "int"
