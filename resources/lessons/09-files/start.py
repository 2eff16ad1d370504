from pathlib import Path

from diary import Diary


def test_a_new_diary_is_empty():
    assert Diary(Path("nowhere.txt")).entries() == []
