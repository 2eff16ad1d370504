import unittest

import pytest

from collaudo.adapters.pytest_internals import fixture_definitions, kept_value


def test_the_private_names_are_there(require):
    require(
        "_pytest.assertion:pytest_runtest_protocol",
        "_pytest.assertion.rewrite:AssertionRewritingHook.exec_module",
        "_pytest.assertion.rewrite:rewrite_asserts",
        "_pytest.config:get_config",
        "_pytest.config.findpaths:locate_config",
        "_pytest.python:get_direct_param_fixture_func",
        "pytest:Config._do_configure",
        "pytest:Config.get_terminal_writer",
        "pytest:Module._getobj",
        "pytest:Function._initrequest",
        "pytest:Function._repr_failure_py",
    )


def test_the_private_attributes_are_there(require, request):
    require("_collection_cache", "_setupstate", of=request.session)
    require("stack", "setup", "teardown_exact", of=request.session._setupstate)
    require("_fixtureinfo", "_request", "_obj", "funcargs", of=request.node)
    require("argnames", "initialnames", "name2fixturedefs", of=request.node._fixtureinfo)


def test_the_value_of_a_fixture_is_kept_while_it_is_set_up(request, tmp_path_factory):
    (definition,) = fixture_definitions(request.node)["tmp_path_factory"]
    assert kept_value(definition) == (tmp_path_factory,)


class TestWhatPytestKeepsForUnittest(unittest.TestCase):
    @pytest.fixture(autouse=True)
    def keep_the_item(self, request):
        self.item = request.node

    @pytest.mark.skipif(pytest.version_tuple < (8, 2), reason="it has no _instance yet")
    def test_the_instance(self):
        assert vars(self.item).get("_instance") is self, "Function._instance has moved"

    def test_the_class_fixture(self):
        is_there = any(name.startswith("_unittest_setUpClass") for name in self.item.fixturenames)
        assert is_there, "the fixture _unittest_setUpClass… has another name"


TESTS = """
import unittest, pytest

@pytest.fixture(scope="module")
def shared():
    print("set up")
    yield
    print("torn down")

@pytest.mark.parametrize("n", [1])
def test_parameter(n): assert [n] == [2]

def test_fixture(shared): pass

class TestCase(unittest.TestCase):
    def test_error(self): raise KeyError
"""


def test_a_session_is_driven_by_hand(run_script, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    (tmp_path / "test_it.py").write_text(TESTS)
    (tmp_path / "pytest.ini").write_text("[pytest]\nxfail_strict = true\n")
    output = run_script("""
        from pathlib import Path
        import pytest
        from collaudo.adapters.pytest_internals import *

        assert find_settings(Path("test_it.py").absolute()) == Path.cwd(), "locate_config's result changed"
        session = start_session(["--capture=no", "test_it.py"])
        parameter, fixture, case = tests = session.perform_collect()
        assert list(map(needs_only_parameters, tests)) == [True, False, False], "FixtureDef.func"
        assert list(map(shares_fixtures, tests)) == [False, True, False], "name2fixturedefs"

        hook = explain_comparisons(parameter)
        with pytest.raises(AssertionError, match="At index 0 diff"):
            parameter.obj(1)

        set_up(fixture)
        tear_down(session, case)
        print("between")
        set_up(case)
        case.runtest()
        assert list(map(type, take_unittest_errors(case))) == [KeyError], "_excinfo has moved"
        tear_down(session, None)
        assert not needs_tear_down(session)
    """)
    assert output.splitlines() == ["set up", "between", "torn down"]
