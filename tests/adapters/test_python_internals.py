import copy
import functools
import random
import typing
import unittest
import warnings

import pytest


@pytest.fixture
def adapter(require):
    require(
        "random:_inst", "functools:_lru_cache_wrapper", "re._parser:parse", "importlib._bootstrap_external"
    )
    from collaudo.adapters import python_internals

    return python_internals


def test_the_objects_behind_random_and_cache(adapter):
    assert random.random.__self__ is adapter.SHARED_RANDOM, "random._inst is no longer the shared generator"
    assert type(functools.cache(len)) is adapter.CACHED_FUNCTION_TYPE, "functools._lru_cache_wrapper changed"


def test_the_parts_of_a_regular_expression(adapter):
    parts = [
        (str(operation), argument) for operation, argument in adapter.parse_regex(r"a.[bd](x)\1y{2,3}(ab|cd)")
    ]
    names = ["LITERAL", "ANY", "IN", "SUBPATTERN", "GROUPREF", "MAX_REPEAT", "SUBPATTERN"]
    assert [name for name, _ in parts] == names, "re._parser names its operations differently"
    assert (parts[0][1], parts[3][1][0], parts[5][1][:2]) == (97, 1, (2, 3)), "re._parser's arguments changed"


def test_a_protocol_is_told_from_a_class_that_implements_it(adapter):
    class Shape(typing.Protocol):
        pass

    class Square(Shape):
        pass

    assert adapter.is_protocol(Shape), "Protocol._is_protocol has moved"
    assert not adapter.is_protocol(Square)


def test_what_the_library_writes_into_classes_and_modules(adapter):
    class Case(unittest.TestCase):
        pass

    Case.doClassCleanups()
    copy.copy(Case())
    module = {"warnings": warnings}
    with warnings.catch_warnings(action="ignore"):
        exec("warnings.warn('')", module)
    assert not adapter.BOOKKEEPING_ATTRIBUTES - {*vars(Case), *module}, "these attributes have moved"


def test_runpy_and_importlib_call_the_replacement_for_exec(run_script, tmp_path):
    (tmp_path / "script.py").touch()
    output = run_script("""
        import runpy
        from collaudo.adapters.python_internals import replace_exec_in_loaders

        def replacement(code, *namespaces):
            if code.co_filename.endswith("script.py"):
                print(namespaces[0]["__name__"])
            exec(code, *namespaces)

        replace_exec_in_loaders(replacement)
        runpy.run_path("script.py", run_name="by_runpy")
        import script
    """)
    assert output.split() == ["by_runpy", "script"], "runpy or _bootstrap_external no longer calls exec"
