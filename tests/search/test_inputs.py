import random
import re
import types

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.generate.spelling import Names, spelled_arguments
from collaudo.search.building import Builder
from collaudo.search.cases import Call, is_well_typed
from collaudo.search.catalog import Catalog
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.mutation import Mutator
from collaudo.search.shrinking import shrink, with_plain_values
from collaudo.search.study.patterns import matching_texts
from collaudo.values import freeze

SOURCE = """
from datetime import date
from decimal import Decimal
def f(a: list[int], b: dict[str, tuple[float, bytes | None]], c: set[str], d: Decimal | date):
    pass
def g(a: list[int], b: int):
    pass
"""
MODULE = types.ModuleType("drawn")
exec(SOURCE, vars(MODULE))
CATALOG = Catalog(MODULE, SOURCE)


def built(case):
    return Builder(MODULE).arguments(case[-1])[0]


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.integers(0, 8))
def test_an_input_stays_well_typed_and_is_spelled_as_it_is_built(seed, changes):
    drawer = Drawer(CATALOG, seed)
    case = drawer.case(CATALOG.operations["f"])
    for _ in range(changes):
        case = Mutator(drawer).mutate(case)
    a, b, c, d = built(case)
    assert {type(one) for one in a} <= {int} and {type(one) for one in [*b, *c]} <= {str}
    assert all(type(x) is float and isinstance(y, bytes | None) for x, y in b.values())
    scope = dict(vars(MODULE))
    spelled = [eval(source, scope) for source in spelled_arguments(case, [], Names("drawn"))[1]]
    assert freeze(spelled[:2]) == freeze([a, b]) and spelled[2:] == [c, d]


def test_shrinking_lowers_values_that_matter_by_being_equal():
    def interesting(case):
        values, wanted = built(case)
        return values.count(wanted) > 1

    drawer = Drawer(CATALOG, 1)
    cases = (drawer.case(CATALOG.operations["g"]) for _ in range(5000))
    large = next(case for case in cases if interesting(case) and built(case)[1] > 3)
    assert built(shrink(large, interesting)) == [[0, 0], 0]


@pytest.mark.parametrize("pattern", [r"[A-Z]{2}-\d{3}", r"(cat|dog)s? \1", r"[^a-y\s]+@\w+\.(?:it|dk)"])
def test_texts_are_made_that_match_a_pattern(pattern):
    texts = matching_texts(pattern, random.Random(0))
    assert texts and all(re.fullmatch(pattern, text) for text in texts)


def test_an_object_that_only_fills_a_place_gives_way_to_a_number():
    source = "class Box: ...\ndef pair(a: Box | int, b: Box | int, c: Box): ..."
    module = types.ModuleType("boxes")
    exec(source, vars(module))
    catalog = Catalog(module, source)
    drawer = Drawer(catalog, 1)
    cases = (drawer.case(catalog.operations["pair"]) for _ in range(5000))
    boxes = next(case for case in cases if all(type(item) is Call for item in case[-1].items))
    plain = with_plain_values(boxes, lambda case: type(case[-1].items[0]) is Call)
    assert plain[-1].items == (boxes[-1].items[0], 1, boxes[-1].items[2]) and is_well_typed(plain)
