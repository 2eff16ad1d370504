import json

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.generate.destination import destination, save
from collaudo.generate.generator import Options, generate
from collaudo.search.targets import chosen

SHOP = """
class Till:
    def __init__(self): self.total = 0
    def add(self, price: int): self.total += self._net(price)
    def clear(self): self.total = 0
    def _net(self, price): return price - 1
def double(n: int): return 2 * n
"""


def test_it_writes_into_the_projects_tests_folder_and_never_over_a_file(
    collaudo, module, tmp_path, plain_pytest
):
    module("", "src/shop/__init__.py")
    module("RATE = 3\n", "src/shop/rates.py")
    module("from .rates import RATE\n" + SHOP + "def tax(n: int): return n * RATE\n", "src/shop/till.py")
    (tmp_path / "tests").mkdir()
    result = collaudo("generate", "src/shop/till.py", "--only", "tax", "--executions", 100, "--json")
    report, output = json.loads(result.stdout), tmp_path / "tests" / "test_till.py"
    assert result.returncode == 0 and tmp_path / report["output"] == output
    assert report["tests"] == output.read_text().count("def test_tax") == output.read_text().count("def test")
    assert report["metrics"]["method"] == {"covered": 1, "total": 6} and report["skipped"] == []
    plain_pytest(cwd=tmp_path)
    assert not list(tmp_path.rglob("__pycache__"))

    output.write_text("mine")
    refused = collaudo("generate", "src/shop/till.py")
    assert refused.returncode == 2 and "--force" in refused.stderr and output.read_text() == "mine"


def test_not_even_force_replaces_the_module(collaudo, module):
    path = module(SHOP)
    assert collaudo("generate", path, "--output", path, "--force").returncode == 2
    assert path.read_text() == SHOP


@pytest.mark.parametrize("name", ["esercizio 1-à.py", "textwrap.py"])
def test_a_module_that_cannot_be_imported_by_its_name_is_loaded_by_its_path(module, name, plain_pytest):
    path = module("", name)
    path.write_bytes(b"\xef\xbb\xbf" + SHOP.replace("\n", "\r\n").encode())
    generation = generate(path, Options(executions=100, guided=False))
    save(generation.suite, destination(path))
    assert generation.tests >= 4
    plain_pytest(cwd=path.parent)


def test_without_a_tests_folder_the_file_goes_beside_the_module(module):
    path = module(SHOP, "week1/till.py")
    assert destination(path) == path.with_name("test_till.py")


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ((), ("Till", "Till.add", "Till.clear", "double")),
        (("Till",), ("Till", "Till.add", "Till.clear")),
        (("clear", "double"), ("Till.clear", "double")),
        (("Till._net",), ("Till._net",)),
    ],
)
def test_only_chooses_the_targets(module, only, expected):
    assert chosen(module(SHOP), only) == expected


@pytest.mark.parametrize(
    ("source", "only", "message"),
    [
        (SHOP, ["duble"], "named duble. It has: double"),
        ("x = 1\n", [], "no functions"),
        ("def f(:\n", [], "line 1"),
    ],
)
def test_bad_requests_name_their_cause(module, source, only, message):
    with pytest.raises(CollaudoError, match=message):
        chosen(module(source), only)


def test_a_test_file_in_a_package_is_named_in_lower_case(module):
    module("", "shop/__init__.py")
    assert destination(module(SHOP, "shop/Till.py")).name == "test_till.py"
    assert destination(module(SHOP, "Till.py")).name == "test_Till.py"


def test_a_class_named_path_is_not_hidden_by_the_one_that_finds_the_module(module, tmp_path, plain_pytest):
    path = module(
        "class Path:\n    def __init__(self, steps: int):\n        self.steps = steps\n", "src/walk.py"
    )
    save(generate(path, Options(executions=20)).suite, tmp_path / "tests" / "test_walk.py")
    plain_pytest(cwd=tmp_path)
