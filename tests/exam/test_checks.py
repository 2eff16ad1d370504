"""The standard predicates alone, without a set or a process."""

import pytest
from msgspec import msgpack

from collaudo.exam import predicates
from collaudo.exam.messages import CaseEnding, CaseOutcome
from collaudo.values import Leeway, freeze

Kind = predicates.CheckKind


def holds(test, outcome, value=None, **fields):
    return predicates.holds(predicates.Check(test, (), freeze(value), **fields), outcome)


def returned(result=None, **fields):
    return CaseOutcome(value=freeze(result), **fields)


@pytest.mark.parametrize(
    ("test", "whole", "right", "wrong"),
    [
        (Kind.EQUALS, [2], [[2], [2.0], iter([2])], [[3], (2,), None]),
        (Kind.PERMUTATION, [1, 2, 2], [[2, 1, 2], iter([2, 2, 1])], [[1, 2], [1, 1, 2], (1, 2, 2), 5]),
        (Kind.PERMUTATION, "aab", ["aba"], ["abb", "", list("aab")]),
        (Kind.PERMUTATION, {1, 2}, [{2, 1}], [{1}, [1, 2]]),
        (Kind.SUBLIST, [1, 2, 3], [[], [1], [3], [2, 3], [1, 2, 3]], [[1, 3], [2, 1], [3, 4], [True], (1,)]),
        (Kind.SUBLIST, "abc", ["", "bc"], ["ac", "abcd"]),
        (Kind.RAISES, None, [], [None]),
        (Kind.CUSTOM, None, [], [None]),
    ],
)
def test_results(test, whole, right, wrong):
    assert all(holds(test, returned(result), whole) for result in right)
    assert not any(holds(test, returned(result), whole) for result in wrong)


def test_an_expectation_is_unpacked_and_compared_at_any_depth():
    nest = []
    for _ in range(2000):
        nest = [nest]
    deep, deeper = (freeze(each, max_depth=3000) for each in (nest, [nest]))
    sent = msgpack.encode(predicates.Check(Kind.EQUALS, (), deep).packed())
    check = msgpack.decode(sent, type=predicates.Check).unpacked()
    assert predicates.holds(check, CaseOutcome(value=deep)) and not predicates.holds(
        check, CaseOutcome(value=deeper)
    )
    shallow = predicates.Check(Kind.EQUALS, (), freeze([1]))
    assert shallow.packed() == shallow.unpacked() == shallow


def test_a_tolerance_is_kept_only_where_it_is_given():
    near, far = returned(1.000009), returned(1.000011)
    assert holds(Kind.EQUALS, near, 1, leeway=Leeway(predicates.EPSILON)) and not holds(Kind.EQUALS, near, 1)
    assert not holds(Kind.EQUALS, far, 1, leeway=Leeway(predicates.EPSILON))


@pytest.mark.parametrize("ending", sorted(set(CaseEnding) - {CaseEnding.RETURNED}))
def test_a_call_that_did_not_return_has_no_result(ending):
    assert not holds(Kind.EQUALS, returned(ending=ending))


@pytest.mark.parametrize(
    ("test", "raised", "by_its_base"),
    [
        (Kind.RAISES, "KeyError", True),
        (Kind.RAISES_LIKE, "KeyError", False),
        (Kind.RAISES, "RecursionError", False),
        (Kind.RAISES, "MemoryError", False),
        (Kind.RAISES, "NotImplementedError", False),
    ],
)
def test_exceptions(test, raised, by_its_base):
    outcome = CaseOutcome(CaseEnding.RAISED, exception=(raised, "Exception"))
    assert holds(test, outcome, names=(raised,)) and not holds(test, outcome, names=("Other",))
    assert holds(test, outcome, names=("Exception",)) == by_its_base


def test_a_subclass_of_an_accident_is_meant():
    outcome = CaseOutcome(CaseEnding.RAISED, exception=("Full", "MemoryError"))
    assert holds(Kind.RAISES, outcome, names=("MemoryError",))


@pytest.mark.parametrize(
    ("wanted", "right", "wrong"),
    [("a X", ["a X", "a X\n"], ["a X\n\n", "a", ""]), ("ab\n", ["ab\n"], ["ab\n\n"]), ("", [""], ["\n"])],
)
def test_output(wanted, right, wrong):
    passing = [t for t in right + wrong if holds(Kind.PRINTS, returned(printed=t), content=wanted.encode())]
    assert passing == right


def test_files():
    def writes(content, *files, file=0):
        return holds(Kind.WRITES, returned(files=files), content=content, file=file)

    assert writes(b"a\n", b"\xef\xbb\xbfa\r\n") and writes(b"a\r\n", b"a\n") and writes(b"", b"")
    assert writes(b"a", None, b"a", file=1)
    assert not (writes(b"a\n", b"a") or writes(b"", None) or writes(b""))


def test_what_a_set_writes_becomes_what_it_wants():
    standard, wanted = predicates.STANDARD, predicates.Wanted
    assert standard["blandt"]([1, 2]) == (wanted(Kind.EQUALS, 1), wanted(Kind.EQUALS, 2))
    assert standard["circa"](1) == wanted(Kind.CLOSE, 1)
    assert standard["writes"]("f", "matchende", "g") == wanted(Kind.MATCHES, "g", "f")
    assert standard["writes"]("f", "containing", "g") == wanted(Kind.WRITES, "g", "f")
    with pytest.raises(ValueError, match="^nothing is among an empty list$"):
        standard["among"]([])
