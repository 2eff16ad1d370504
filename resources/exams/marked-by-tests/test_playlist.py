import pytest
from playlist import Playlist


@pytest.fixture
def evening():
    songs = Playlist()
    songs.add("Dusk", 185)
    songs.add("Aurora", 240)
    return songs


def test_a_new_playlist_is_empty():
    assert Playlist().titles() == []


def test_songs_keep_their_order(evening):
    assert evening.titles() == ["Dusk", "Aurora"]


def test_each_playlist_has_its_own_songs(evening):
    assert Playlist().titles() != evening.titles()


def test_the_length_adds_up_the_songs(evening):
    assert evening.length() == "7:05"


@pytest.mark.parametrize(("seconds", "shown"), [(1, "0:01"), (60, "1:00"), (3725, "62:05")])
def test_the_length_is_minutes_and_seconds(seconds, shown):
    songs = Playlist()
    songs.add("One", seconds)
    assert songs.length() == shown


def test_a_song_must_take_some_time(evening):
    with pytest.raises(ValueError):
        evening.add("Silence", 0)
    assert evening.titles() == ["Dusk", "Aurora"]
