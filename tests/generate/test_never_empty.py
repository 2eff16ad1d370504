"""Whatever goes wrong with one input, the tests that were found are written."""

import types
from decimal import Decimal

import pytest

from collaudo.base.error_log import read_log
from collaudo.generate.generator import Options, generate
from collaudo.search.cases import with_items
from collaudo.search.catalog import Catalog
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.mutation import Mutator


def test_an_error_of_our_own_costs_one_input_and_is_logged(module):
    # The search's own process is the module's too, so the module can break a part of it.
    source = """
import sys
if mutation := sys.modules.get("collaudo.search.inputs.mutation"):
    mutation.Mutator.mutate = lambda *_: 1 / 0

def sign(n: int):
    return "minus" if n < 0 else "plus"
"""
    generation = generate(module(source), Options(executions=300))
    assert str(generation.measurement.metrics["branch"]) == "100%"
    assert generation.own_errors == 1 and "ZeroDivisionError" in read_log()


def test_steering_leaves_a_decimal_that_equals_a_float_alone():
    source = "def f(a: float, b): pass"
    subject = types.ModuleType("steered")
    exec(source, vars(subject))
    drawer = Drawer(Catalog(subject, source), 0)
    case = (with_items(drawer.case(drawer.catalog.operations["f"])[-1], (2.0, Decimal(2))),)
    assert {Mutator(drawer).substitute(case, 0.5, 7.5)[0].items[1] for _ in range(50)} == {Decimal(2)}


def test_a_module_with_only_private_functions_is_tested_through_them(module):
    path = module("def _twice(n: int):\n    return 2 * n\nTABLE = {'twice': _twice}\n")
    assert "_twice(" in generate(path, Options(executions=20)).source


def test_a_module_that_imports_pandas_gets_tests_of_its_frames_and_arrays(module):
    pytest.importorskip("pandas")
    source = """
import numpy as np
import pandas as pd
def table(n: int):
    return pd.DataFrame({"n": [n, n + 1]})
def halves(n: int):
    return np.array([n, 1]) / 2
"""
    source = generate(module(source), Options(executions=20, guided=False)).source
    assert 'result.to_dict("list") == {"n": [' in source and "result.tolist() == pytest.approx([" in source


def test_a_wait_for_a_thread_that_does_not_exist_is_skipped_with_that_reason(module):
    source = "import queue\ndef take():\n    return queue.Queue().get()\n"
    generation = generate(module(source), Options(executions=200))
    assert ["another thread" in one.reason for one in generation.skipped] == [True]


def test_a_guessed_descriptor_does_not_close_the_searchs_own_pipe(module):
    source = """
import os
def shut(number: int):
    if number > 2:
        os.close(number)
def twice(n: int):
    return 2 * n
"""
    generation = generate(module(source), Options(executions=300, guided=False))
    assert "twice" in {test.target for test in generation.suite.tests}


def test_a_verbose_pattern_is_matched(module):
    source = '''
import re
def hour(text):
    found = re.fullmatch(r"""(1[0-2]|[1-9])  # the hour
                             \\s(AM|PM)""", text, re.VERBOSE)
    return found[1] if found else None
'''
    generation = generate(module(source), Options(executions=200, guided=False))
    assert str(generation.measurement.metrics["branch"]) == "100%"


AWKWARD = {
    "class named at run time": """
def check(n: int):
    raise type("Error.wrap(KeyError)", (KeyError,), {})(n)
""",
    "properties in place of special attributes": """
class Proxy:
    __module__ = __annotations__ = _fields = property(lambda self: 1)
    def size(self):
        return 1
""",
    "can be imported only once": """
import builtins
assert not hasattr(builtins, "registered")
builtins.registered = True
def one():
    return 1
""",
}


@pytest.mark.parametrize("kind", AWKWARD)
def test_an_awkward_module_gets_tests(module, kind):
    generation = generate(module(AWKWARD[kind]), Options(executions=50))
    assert generation.tests and not generation.own_errors


def test_nothing_is_asserted_about_the_standard_streams(module):
    source = (
        "import sys\nclass Shell:\n    def __init__(self):\n        self.out, self.size = sys.stdout, 1\n"
    )
    written = generate(module(source), Options(executions=20)).source
    assert ".size == 1" in written and ".out" not in written


def test_a_package_that_names_its_own_submodule_gets_tests(module):
    module("SIZE = 3\n", "kit/parts.py")
    source = "from .parts import SIZE\nLIMIT = parts.SIZE\ndef limit():\n    return LIMIT\n"
    assert "limit() == 3" in generate(module(source, "kit/__init__.py"), Options(executions=20)).source


def test_a_module_is_not_taken_for_a_missing_library_of_the_same_name(module):
    module("", "formats/__init__.py")
    source = "try:\n    import nosuch\nexcept ImportError:\n    nosuch = None\n"
    source += "def is_there():\n    return nosuch is not None\n"
    assert (
        "is_there() is False" in generate(module(source, "formats/nosuch.py"), Options(executions=20)).source
    )


def test_calls_that_hang_unseen_end_a_search_that_has_no_clock(module):
    source = (
        "import itertools\ndef spin(n: int):\n    return sum(map(eval('lambda x: x'), itertools.count(n)))\n"
    )
    generation = generate(module(source), Options(executions=900))
    assert generation.executions < 20 and "did not end" in generation.skipped[0].reason


def test_a_function_that_changes_python_itself_is_left_out(module):
    source = """
import ast
def install():
    for cls in ast.Name, ast.Constant:
        cls.__init__ = None
def twice(n: int):
    return 2 * n
"""
    generation = generate(module(source), Options(executions=50, guided=False))
    assert {test.target for test in generation.suite.tests} == {"twice"}
    assert [one.name for one in generation.skipped] == ["install"]


def test_a_call_that_always_works_for_long_is_skipped_with_that_reason(module):
    source = """
import time
busy = eval("lambda end: all(iter(lambda: time.thread_time() < end, False))")
def slow():
    return busy(time.thread_time() + 0.12)
"""
    generation = generate(module(source), Options(executions=4, guided=False))
    assert [one.reason for one in generation.skipped] == ["it takes too long to be part of a test"]
