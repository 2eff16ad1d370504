"""What holds for every kind of task: the table, mixed sets, and the forms that an answer can take."""

import json
import zipfile

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.exam.reading.dsl import read_dsl
from collaudo.exam.taking import take_exam

DOUBLE = "test double\n? 2 ==> 4\ntest half\n? 4 ==> 2"
RIGHT = "def double(x):\n    return 2 * x\ndef half(x):\n    return x // 2\n"


def outline(lines):
    return read_dsl(f'exam "S" is\ntask "1"\n{lines}\nend\nendexam', "test.dsl")


def notebook(*cells):
    """A cell that begins with `>` is text."""
    listed = [
        {"cell_type": "markdown" if cell[0] == ">" else "code", "metadata": {}, "source": cell, "outputs": []}
        for cell in cells
    ]
    return json.dumps({"nbformat": 4, "nbformat_minor": 2, "metadata": {}, "cells": listed}).encode()


@pytest.mark.parametrize(
    "lines",
    [
        'test f\nprogram "a.py"\nsuite "b.py"\nquery q1\nmanual "Style"',
        'afprøv f\nprogram "a.py"\ntestsamling "b.py"\nforespørgsel q1\nmanuel "Style"',
    ],
)
def test_each_kind_has_its_words(lines):
    assert [(each.kind, each.name) for each in outline(lines).questions] == [
        ("function", "f"),
        ("program", "a.py"),
        ("suite", "b.py"),
        ("query", "q1"),
        ("manual", "Style"),
    ]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("query q1\n? 1 ==> 2", "no meaning under 'query'"),
        ("program a.py", "quotes"),
        ("query 1 2", "a name"),
    ],
)
def test_a_mistake_in_a_question_is_named(lines, told):
    with pytest.raises(CollaudoError, match=told):
        outline(lines)


def test_kinds_keep_their_order_in_a_mixed_set(take):
    result, report = take('test double\n? 2 ==> 4\nmanual "Style"\npoints 2\ntest half\n? 4 ==> 2', RIGHT)
    assert [(each.name, each.by_hand) for each in result.functions] == [
        ("double", False),
        ("Style", True),
        ("half", False),
    ]
    assert (result.score, result.max_score, result.is_flawless) == (2, 4, True)
    assert "'Style': Marked by hand." in report


def test_an_answer_may_be_a_folder_or_a_zip(make_set, write, tmp_path):
    files = {"a.py": "def double(x): return 2 * x", "b.py": "def half(x): return x // 2"}
    with zipfile.ZipFile(tmp_path / "mine.zip", "w") as archive:
        for name, source in files.items():
            archive.writestr(f"week 1/{name}", source)
    for answer in write(tmp_path / "mine", files), tmp_path / "mine.zip":
        assert take_exam(make_set(DOUBLE), answer).result.score == 2


def test_a_notebook_passes_over_magics_and_a_broken_cell_costs_only_itself(make_set, write, tmp_path):
    cells = notebook(
        "> Week 1",
        "%matplotlib inline\n!pip install it's\nfiles = !ls\nlen?",
        "%%bash\nls -l",
        "%%time\ndef double(x):\n    return (2 * x\n% 100)",
        "\ndef half(x)\n    return x // 2",
    )
    result, report = take_exam(make_set(DOUBLE), write(tmp_path, {"my.ipynb": cells}) / "my.ipynb")
    assert [each.score for each in result.functions] == [1, 0] and not result.error
    assert "Cell 5 has a syntax error in line 2" in report


def test_an_error_in_a_notebook_names_its_cell(make_set, write, tmp_path):
    cells = notebook(RIGHT, "> text", "x = 1\ny = missing", "def half(x):\n    return x / 0")
    _, report = take_exam(make_set(DOUBLE), write(tmp_path / "mine", {"my.ipynb": cells}))
    assert "my.ipynb, cell 4, line 2\n" in report
    assert "my.ipynb, cell 3, line 2: NameError" in report


@pytest.mark.parametrize(
    "files",
    [
        {"1.in": "2", "1.out": "4"},
        {"test_calc.py": "from calc import double\ndef test_it(): assert double(2) == 4"},
    ],
)
def test_a_notebook_answers_a_program_and_a_test_file(write, tmp_path, files):
    cells = notebook("!ls", "def oops(:", "missing", RIGHT, "print(double(int(input())))")
    result, _ = take_exam(write(tmp_path / "set", files), write(tmp_path, {"my.ipynb": cells}) / "my.ipynb")
    assert result.is_flawless
