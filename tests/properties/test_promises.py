import pytest

from collaudo.properties.laws.promises import Promise, Wording


@pytest.mark.parametrize(
    ("name", "docstring", "ordered", "same_elements"),
    [
        ("sortuj", "", True, True),
        ("mergeSort", "", True, True),
        ("quicksort", "Sorts by partitioning.", True, True),
        ("sort_and_unique", "", True, False),
        ("sort_desc", "", False, True),
        ("sort_words", "Sorts them by length.", False, False),
        ("sort_key", "", False, False),
        ("topological_sort", "", False, False),
        ("sorted_squares", "", False, False),
        ("divisors", "Returns a sorted list of the divisors.", True, False),
        ("divisors", "Does not return a sorted list.", False, False),
    ],
)
def test_what_a_name_promises_about_order(name, docstring, ordered, same_elements):
    wording = Wording(name, docstring)
    assert (bool(wording.orders(descending=False)), bool(wording.keeps_elements)) == (ordered, same_elements)


@pytest.mark.parametrize(
    ("name", "docstring", "promise"),
    [
        ("normalise_name", "", Promise.LIKELY),
        ("tidy", "This is idempotent.", Promise.FIRM),
        ("tidy", "This is not idempotent.", Promise.NONE),
        ("tidy", "Idempotent only if the text is ASCII.", Promise.NONE),
        ("strip_prefix", "", Promise.NONE),
        ("is_normalized", "", Promise.NONE),
    ],
)
def test_what_promises_idempotence(name, docstring, promise):
    assert Wording(name, docstring).is_idempotent is promise


def test_a_docstring_can_qualify_a_name():
    assert Wording("average", "The mean of the marks, without using sum().").means("average")
    assert not Wording("average", "The mean of the marks, leaving out the lowest.").means("average")


def test_a_range_is_of_the_argument_or_of_the_result():
    wording = Wording(
        "f", "Takes a number from 1 to 3,999. Returns a score between 0 and 100.\n\n>>> f([2, 5])"
    )
    assert list(wording.ranges()) == [(1, 3999, False), (0, 100, True)]
