import pytest

from playlist import Playlist


@pytest.fixture
def playlist():
    made = Playlist()
    for song in "a", "b", "c":
        made.add(song)
    return made


def test_play(playlist):
    assert playlist.play() == "a"


def test_remove(playlist):
    playlist.remove("b")
    assert playlist.songs == ["a", "c"]


def test_last(playlist):
    assert playlist.last() == "c"
