from collaudo.adapters.coverage_internals import counted_lines

SOURCE = """\
total = (1 +
         2)
debug = (3 +  # pragma: no cover
         4)
"""


def test_the_private_names_are_there(require):
    require("coverage.config:DEFAULT_EXCLUDE", "coverage.parser:PythonParser.parse_source")
    from coverage.parser import PythonParser

    require("statements", "excluded", "multiline_map", of=PythonParser(text=SOURCE))


def test_lines_are_counted_excluded_and_joined():
    assert counted_lines(SOURCE) == ({1}, {3, 4}, {1: 1, 2: 1, 3: 3, 4: 3}), "PythonParser's results changed"
    assert counted_lines("") == (set(), set(), {})
