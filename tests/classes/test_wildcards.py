import pytest
from wildcards import BadPattern, IgnoreList, Pattern


@pytest.mark.parametrize(
    ("pattern", "fits", "does_not"),
    [
        ("", "", "a"),
        ("cat", "cat", "ca"),
        ("cat", "cat", "cats"),
        ("*.py", ".py", "src/a.py"),
        ("**.py", "src/a.py", "a.pyc"),
        ("a*b*c", "a-b-b-c", "a-c"),
        ("a?c", "abc", "a/c"),
        ("[b-d]", "b", "a"),
        ("[b-d]", "d", "e"),
        ("[a-a]", "a", "b"),
        ("[xyz0-9]", "5", "w"),
        ("[a+z]", "+", "b"),
        ("[a-]", "-", "b"),
        ("[!b-d]", "a", "c"),
        ("\\*!", "*!", "a!"),
    ],
)
def test_what_a_pattern_matches(pattern, fits, does_not):
    assert Pattern(pattern).matches(fits)
    assert not Pattern(pattern).matches(does_not)


def test_letter_case_matters_unless_told_otherwise():
    assert not Pattern("Read*").matches("README")
    assert Pattern("Read*", ignore_case=True).matches("README")


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [("[ab", "missing"), ("[]", "empty"), ("[!]", "empty"), ("[z-a]", "backwards"), ("a\\", "backslash")],
)
def test_a_bad_pattern_is_explained(pattern, reason):
    with pytest.raises(BadPattern, match=reason):
        Pattern(pattern)


@pytest.mark.parametrize("line", ["  ", "# *.log"])
def test_blank_lines_and_comments_are_no_rules(line):
    assert not IgnoreList().add(line)


@pytest.mark.parametrize(
    ("path", "ignored"),
    [("a/b/run.log", True), ("a/keep.log", False), ("build/x", True), ("src/build/x", False)],
)
def test_the_last_rule_that_fits_decides(path, ignored):
    rules = IgnoreList()
    for line in "*.log", "!keep.log", "build/*":
        assert rules.add(line)
    assert rules.ignores(path) == ignored
