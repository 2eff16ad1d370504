"""An edit inside a function is put into the loaded project, and the result is that of a new session."""

import os
import random

import pytest

from collaudo.measure.project.session import ProjectSession
from collaudo.measure.project.suite_process import SuiteProcess

needs_fork = pytest.mark.skipif(
    not hasattr(os, "fork") or "COLLAUDO_NO_FORK" in os.environ, reason="each run needs a new process"
)

# Each file is a list of places, and each place a list of what may stand there.
PLACES = {
    "shop.py": [
        ["import warnings\ndef sign(n: int) -> int:\n"],
        [
            "    return 1 if n > 0 else 0\n",
            "    if n > 0:\n\n        return 1\n    return 0\n",
            "    return n\n",
        ],
        ['def twice(n):\n    """\n    >>> twice(2)\n    4\n    """\n'],
        ["    return n * 2\n", "    m = n + sign(0)\n    return m + n\n", "    return n\n"],
        ["def old():\n    warnings.warn('old')\nSEEN = []\ndef note():\n"],
        ["    return 0\n", "    SEEN.append(1)\n    return 0\n"],
    ],
    "test_shop.py": [
        [
            "import inspect, pytest\nfrom shop import *\n"
            "@pytest.mark.parametrize('n', [0, 5])\ndef test_a(n):\n"
        ],
        ["    assert sign(n) < 2\n", "    sign(n - 1)\n", "    m = -n\n\n    assert [sign(m)] == [1]\n"],
        ["@pytest.fixture\ndef line():\n    return (lambda: inspect.currentframe().f_lineno)()\n"],
        ["class TestShop:\n    __secret = 3\n    def test_method(self):\n"],
        [
            "        n = self.__secret\n        assert twice(n) == 6\n",
            "        with pytest.raises(TypeError):\n            twice(None)\n",
            "        assert super()\n",
            "        assert (note(), 'always true')\n",
            "        break\n",
        ],
        ["    @pytest.mark.xfail\n    def test_expected(self):\n"],
        ["        assert sign(-1)\n", "        note()\n        assert sign(1)\n"],
        ["def test_warns(): old()\ndef test_fails(line):\n    assert line == 0\n"],
        ["", "def test_new():\n    assert sign(1) == 1 + len(SEEN)\n"],
        ["def test_last():\n    assert sign(1) + sign(-3) == 1 + len(SEEN)\n"],
    ],
    "test_leaks.py": [
        ["import builtins, decimal, math\nBYTES = bytearray(1)\ndef test_patches():\n"],
        [
            "    builtins.input = lambda: '7'\n",
            "    math.floor = math.ceil\n",
            "    decimal.getcontext().prec = 1\n",
            "    BYTES[0] = 1\n",
        ],
        ["def test_relies():\n"],
        ["    assert BYTES[0] or input()\n", "    assert math.floor(0.5) or decimal.Decimal(25) + 0 != 25\n"],
    ],
    "pytest.ini": [["[pytest]\naddopts = --doctest-modules\n"], ["", "filterwarnings = error\n"]],
}


@pytest.fixture
def choose(write, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    choices = {name: [0] * len(places) for name, places in PLACES.items()}

    def choose(name, place, choice):
        choices[name][place] = choice
        write(name, "".join(texts[n] for texts, n in zip(PLACES[name], choices[name], strict=True)))
        return choices

    for name in PLACES:
        choose(name, 0, 0)
    return choose


@pytest.mark.parametrize("seed", range(int(os.environ.get("REUSE_SEEDS", 1))))
def test_reuse_equals_a_cold_run(choose, tmp_path, seed):
    edits = [
        (name, place, choice)
        for name, places in PLACES.items()
        for place, texts in enumerate(places)
        for choice in range(len(texts))
        if len(texts) > 1
    ]
    with ProjectSession("shop.py", folder=tmp_path) as session:
        session.measure()
        for edit in random.Random(seed).sample(edits, len(edits)):
            choices = choose(*edit)
            with ProjectSession("shop.py", folder=tmp_path, is_single_run=True) as cold:
                reused, expected = session.measure(), cold.measure()
            assert list(map(repr, reused.tests)) == list(map(repr, expected.tests)), (edit, choices)
            assert reused == expected, (edit, choices)


@needs_fork
@pytest.mark.parametrize("edit", [("shop.py", 1, 1), ("test_shop.py", 1, 2), ("test_shop.py", 4, 1)])
def test_an_edit_inside_a_function_imports_nothing(choose, tmp_path, monkeypatch, edit):
    with ProjectSession("shop.py", folder=tmp_path) as session:
        before = session.measure()
        monkeypatch.delattr(SuiteProcess, "load")
        choose(*edit)
        assert session.measure() != before


@needs_fork
def test_plugins_are_loaded_once_for_all_saves(choose, write, tmp_path, tmp_path_factory, monkeypatch):
    plugins = tmp_path_factory.mktemp("plugins")
    (plugins / "noisy.py").write_text("import os\nprint('loaded in', os.getpid())\n")
    monkeypatch.setenv("PYTHONPATH", str(plugins))
    write("pytest.ini", "[pytest]\naddopts = -p noisy\n")
    with ProjectSession("shop.py", folder=tmp_path) as session:
        before = session.measure()
        choose("test_shop.py", 8, 1)
        after = session.measure()
    assert len(after.tests) == len(before.tests) + 1
    assert "loaded in" in after.output and after.output == before.output


@needs_fork
def test_a_program_that_a_plugin_starts_is_no_reason_to_import(
    choose, write, tmp_path, tmp_path_factory, monkeypatch
):
    plugins = tmp_path_factory.mktemp("plugins")
    (plugins / "busy.py").write_text("import subprocess, sys\nsubprocess.run([sys.executable, '-V'])\n")
    monkeypatch.setenv("PYTHONPATH", str(plugins))
    write("pytest.ini", "[pytest]\naddopts = -p busy\n")
    with ProjectSession("shop.py", folder=tmp_path) as session:
        before = session.measure()
        monkeypatch.delattr(SuiteProcess, "load")
        choose("shop.py", 1, 1)
        assert session.measure() != before


def test_a_property_does_not_make_every_test_run_again(choose, write, tmp_path, monkeypatch):
    write(
        "test_law.py",
        "from hypothesis import given, strategies as st\n@given(st.booleans())\ndef test_law(b): pass\n",
    )
    asked, run = [], SuiteProcess.run
    with ProjectSession("shop.py", folder=tmp_path) as session:
        names = [test.name for test in session.measure().tests]
        monkeypatch.setattr(
            SuiteProcess, "run", lambda self, *more: asked.extend(more[0]) or run(self, *more)
        )
        choose("test_shop.py", 1, 1)
        session.measure()
    assert asked and names.index("test_law.py::test_law") not in asked
