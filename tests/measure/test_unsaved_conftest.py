"""Tests in an editor, on a module whose project has a conftest.py."""

import pytest

from collaudo.measure.engine import measure
from collaudo.measure.results import Outcome, UnsavedTests
from collaudo.measure.strong import judge_mutants

FIXTURE = "import pytest\nfrom shop.cart import total\n\n@pytest.fixture\ndef due():\n    return total(2)\n"
TESTS = "def test_due(due):\n    assert due == 12\n"


@pytest.fixture
def module(tmp_path):
    for folder in "src/shop", "tests":
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "src/shop/__init__.py").touch()
    (tmp_path / "src/shop/cart.py").write_text("def total(net, fee=10):\n    return net + fee\n")
    return tmp_path / "src/shop/cart.py"


@pytest.mark.parametrize("place", ["conftest.py", "tests/conftest.py", "src/shop/conftest.py"])
def test_its_fixtures_serve_and_catch_bugs(module, tmp_path, place):
    (tmp_path / place).write_text(FIXTURE)
    tests = UnsavedTests(TESTS, beside_module=True)
    result = measure(module, tests)
    assert [test.outcome for test in result.tests] == [Outcome.PASSED]
    assert str(result.metrics["instruction"]) == str(judge_mutants(module, tests).figure) == "100%"


def test_only_when_asked_for(module, tmp_path):
    (tmp_path / "conftest.py").write_text("raise ValueError('broken')\n")
    assert measure(module, UnsavedTests("def test_a(): pass")).none_failed
    assert "broken" in measure(module, UnsavedTests(TESTS, beside_module=True)).problem.message
