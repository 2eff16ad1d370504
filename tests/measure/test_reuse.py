"""After any edit, a session that reuses its results gives exactly what a new one gives."""

import os
import random

import pytest

from collaudo.measure.project.session import ProjectSession
from collaudo.measure.project.suite_process import SuiteProcess

# Each file is a list of places, and each place a list of what may stand there.
PLACES = {
    "shop/prices.py": [
        ["import functools\nBASE = 2\n", "import functools\nBASE = 3\n"],
        ["def half(n: int) -> int:\n"],
        ["    return n // 2\n", "    if n > 9:\n        return 0\n    return n // 2\n", "    return n\n"],
        ["def price(n: int) -> int:\n"],
        ["    return n * BASE\n", "    return half(n) * 4\n", "    x = n\n\n    return x + n\n"],
        ["@functools.cache\ndef cached(n):\n"],
        ["    return n + 1\n", "    return price(n) + 1\n"],
    ],
    "shop/cart.py": [
        ["from shop.prices import price\nLOG = []\ndef total(items):\n"],
        [
            "    return sum(price(n) for n in items)\n",
            "    LOG.append(1)\n    return sum(map(price, items))\n",
            "    return 2 * sum(items) if items else 0\n",
        ],
        ["def logged():\n"],
        ["    return len(LOG) < 1\n", "    return not LOG\n"],
    ],
    "test_shop.py": [
        ["import random, sys\nfrom shop.cart import *\nfrom shop.prices import *\n"],
        ["def test_half(): assert half(4) == 2\n", "def test_half(): assert half(0)\n", ""],
        ["def test_price(): assert price(4) == 8\n", "def test_price(): price(0)\n"],
        ["def test_total(): assert total([2, 4]) == 12\n"],
        ["", "def test_new(): assert half(20) == 10\n"],
        ["def test_log(): assert logged()\n"],
        ["def test_data():\n    n = int(open('n.txt').read())\n    assert half(n) == 3\n"],
        ["def test_fill(): cached(2)\ndef test_cached(): assert cached(2) == 3\n"],
    ],
    "n.txt": [["6", "8"]],
}


def save(write, choices, name):
    write(name, "".join(place[choice] for place, choice in zip(PLACES[name], choices[name], strict=True)))


@pytest.fixture
def choices(write, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    choices = {name: [0] * len(places) for name, places in PLACES.items()}
    for name in PLACES:
        save(write, choices, name)
    return choices


@pytest.mark.parametrize("seed", range(int(os.environ.get("REUSE_SEEDS", 1))))
def test_reuse_equals_a_cold_run(write, choices, tmp_path, tmp_path_factory, monkeypatch, seed):
    chance = random.Random(seed)
    open_places = [
        (name, n) for name, places in PLACES.items() for n, one in enumerate(places) if len(one) > 1
    ]
    monkeypatch.setenv("COLLAUDO_NO_FORK", "1" * (seed % 2))
    with ProjectSession("shop", folder=tmp_path) as session:
        session.judge_mutants()
        for _ in range(10):
            session.get_ready(for_mutants=True)
            name, n = chance.choice(open_places)
            choices[name][n] = (choices[name][n] + chance.randrange(1, len(PLACES[name][n]))) % len(
                PLACES[name][n]
            )
            save(write, choices, name)
            with monkeypatch.context() as elsewhere:
                elsewhere.setenv("COLLAUDO_HOME", str(tmp_path_factory.mktemp("home")))
                with ProjectSession("shop", folder=tmp_path) as cold:
                    expected = cold.measure(), cold.judge_mutants()
            assert (session.measure(), session.judge_mutants()) == expected, (name, choices)


def test_only_the_tests_that_an_edit_touches_run_again(write, choices, tmp_path, monkeypatch):
    asked, run = [], SuiteProcess.run
    with ProjectSession("shop", folder=tmp_path) as session:
        session.measure()
        monkeypatch.setattr(
            SuiteProcess, "run", lambda self, *more: asked.append(more[0]) or run(self, *more)
        )
        choices["shop/cart.py"][3] = 1
        save(write, choices, "shop/cart.py")
        names = [test.name for test in session.measure().tests]
    assert [[names[position] for position in positions] for positions in asked] == [
        ["test_shop.py::test_log"]
    ]


def test_without_fork_a_child_that_is_loaded_ahead_serves_the_next_save(
    write, choices, tmp_path, monkeypatch
):
    monkeypatch.setenv("COLLAUDO_NO_FORK", "1")
    with ProjectSession("shop", folder=tmp_path) as session:
        session.judge_mutants()
        session.get_ready(for_mutants=True)
        choices["shop/cart.py"][3] = 1
        save(write, choices, "shop/cart.py")
        with monkeypatch.context() as without_import:
            without_import.delattr(SuiteProcess, "_load")
            measurement = session.measure()
        found = measurement, session.judge_mutants()
    monkeypatch.setenv("COLLAUDO_HOME", str(tmp_path / ".home"))
    with ProjectSession("shop", folder=tmp_path) as cold:
        assert found == (cold.measure(), cold.judge_mutants())


def test_what_pytest_runs_to_set_a_package_up_stays_with_its_first_test(write, tmp_path):
    write("shop/__init__.py", "def __getattr__(name):\n    raise AttributeError(name)\n")
    write("shop/test_a.py", "def test_a(): pass\n")
    with ProjectSession("shop", folder=tmp_path) as session:
        for body in "pass", "assert 1":
            write("shop/test_b.py", f"def test_b():\n    {body}\n")
            measurement = session.measure()
    assert measurement.files[tmp_path / "shop" / "__init__.py"].test_files == (
        tmp_path / "shop" / "test_a.py",
    )
