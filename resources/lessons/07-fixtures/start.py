import pytest

from playlist import Playlist


def test_one_song():
    playlist = Playlist()
    playlist.add("Volare")
    assert playlist.last() == "Volare"
    assert playlist.play() == "Volare"
