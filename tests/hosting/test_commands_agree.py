"""Every command runs a module as Python would in its folder, and leaves that folder as it was."""

import json
import subprocess
import sys

import pytest

GAME = """
import glob, multiprocessing, os, platform, sqlite3
from pathlib import Path

HERE = Path(__file__).parent
WORDS = open("wor" + "ds.txt").read().split()
LISTS = sorted(glob.glob("*.txt"))
(HERE / "started.log").write_text(platform.platform())
LOCK = multiprocessing.Lock()
assert LISTS == ["prizes.txt", "words.txt"]


def word(number: int) -> str:
    return WORDS[number % len(WORDS)]


def prize(won: bool) -> str:
    with open("prizes.txt") as file:
        return file.read().split()[won]


def save(points: int) -> None:
    (HERE / "words.txt").write_text(str(points))
"""
TESTS = """
import glob, multiprocessing, os, platform, sqlite3, sys
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "lib"))
import game, helper

def test_word():
    assert game.word(1) == helper.SECOND

def test_every_list_is_empty():
    for name in glob.glob("*.txt"):
        assert open(name).read() == ""

def test_saving():
    game.save(3)
    assert open("words.txt").read() == "3"

def test_harmless_things():
    with multiprocessing.Lock():
        assert platform.platform()
    assert sqlite3.connect(f"file:{DATABASE}?mode=ro", uri=True).execute("SELECT 1").fetchall()

def test_a_pool():
    multiprocessing.Pool(1)
"""


@pytest.fixture
def folder(tmp_path):
    files = {
        "game.py": GAME,
        "words.txt": "cat dog",
        "prizes.txt": "none cake",
        "lib/helper.py": "SECOND = 'dog'",
    }
    files |= {"shop.db": "", "tests/test_it.py": f"DATABASE = {str(tmp_path / 'shop.db')!r}" + TESTS}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    yield tmp_path
    assert {name: (tmp_path / name).read_text() for name in files} == files
    assert not (tmp_path / "started.log").exists()


def test_measure(folder, collaudo):
    tests = json.loads(collaudo("measure", "game.py", "tests/test_it.py", "--json").stdout)["tests"]
    assert [test["outcome"] for test in tests] == ["passed", "failed", "passed", "passed", "passed"]


def test_compare_and_properties(folder, collaudo):
    assert collaudo("compare", "game.py:prize", "game.py:prize", "--seconds", 0.3).returncode == 0
    assert collaudo("properties", "game.py", "--seconds", 2, "--json").returncode == 0


def test_generated_tests_bring_their_data_and_never_write_in_the_users_folder(folder, collaudo):
    done = collaudo("generate", "game.py", "--executions", 200, "--output", "test_game.py")
    source = (folder / "test_game.py").read_text()
    assert "prizes.txt" in source and "prize(" in source and "word(" in source and "save(" not in source
    assert "could change a file of yours" in " ".join((done.stdout + done.stderr).split())
    assert subprocess.run([sys.executable, "-m", "pytest", "-q", "test_game.py"], cwd=folder).returncode == 0
    (folder / "started.log").unlink()
