import functools
import sys
from types import CellType

import pytest

from collaudo.adapters import python_state
from collaudo.adapters.python_state import cache_dict, change_mark, class_dict, list_header, list_items


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="dictionaries have no versions there")
def test_a_version_changes_only_with_its_dictionary():
    class Shop:
        size = 1

    version = change_mark(class_dict(Shop))
    before = bytes(version)
    assert python_state.HAS_DICT_VERSIONS and Shop().size == 1 and bytes(version) == before
    Shop.size = 2
    assert bytes(version) != before


@pytest.mark.parametrize("size", [None, 8])
def test_a_caches_dictionary_has_its_arguments(size):
    cached = functools.lru_cache(size)(lambda word: {word: 1})
    cached("one")
    assert list(cache_dict(cached)) == ["one"]


def test_each_import_of_a_new_module_goes_through_the_wrapper(run_script):
    printed = run_script("""
        from collaudo.adapters.python_state import wrap_module_loading
        wrap_module_loading(lambda load, spec: print(spec.name) or load(spec))
        import colorsys, colorsys
    """)
    assert printed == "colorsys\n"


def test_the_memory_of_cells_and_lists_is_where_it_is_looked_for():
    first, second = object(), object()
    cell, items = CellType(first), [first, second]
    assert change_mark(cell).value == id(first)
    assert list(list_items(list_header(items))) == [id(first), id(second)]
