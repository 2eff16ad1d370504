import pytest
from numerals import BadNumeral, Tally, from_roman, to_roman


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (1, "I"),
        (4, "IV"),
        (5, "V"),
        (8, "VIII"),
        (1994, "MCMXCIV"),
        (2763, "MMDCCLXIII"),
        (3999, "MMMCMXCIX"),
    ],
)
def test_both_directions_agree(number, text):
    assert to_roman(number) == text
    assert from_roman(f" {text.lower()} ") == number


@pytest.mark.parametrize("number", [0, 4000])
def test_numbers_out_of_range_cannot_be_written(number):
    with pytest.raises(ValueError):
        to_roman(number)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no zero"),
        ("XA", "not a Roman digit"),
        ("VX", "subtracted"),
        ("IC", "subtracted"),
        ("MMMM", "too large"),
        ("IIII", "write IV"),
        ("VV", "write X"),
    ],
)
def test_a_bad_numeral_is_explained(text, reason):
    with pytest.raises(BadNumeral, match=reason):
        from_roman(text)


def test_a_tally_fills_up_at_3999():
    tally = Tally()
    assert tally.read() == "nulla"
    assert [tally.add("I"), tally.add("MMMCMXCVIII")] == ["I", "MMMCMXCIX"]
    with pytest.raises(OverflowError):
        tally.add("I")


@pytest.mark.parametrize(
    ("heirs", "share", "rest"), [(1, "X", "nulla"), (3, "III", "I"), (10, "I", "nulla"), (11, "nulla", "X")]
)
def test_sharing_keeps_the_remainder(heirs, share, rest):
    tally = Tally()
    tally.add("X")
    assert (tally.share(heirs), tally.read()) == (share, rest)


def test_there_must_be_an_heir():
    with pytest.raises(ValueError):
        Tally().share(0)
