"""Trees and tunes. Replace each `raise NotImplementedError` with your own
code.
"""

from dataclasses import dataclass


class Playlist:
    """Songs that are played in turn, round and round."""

    def __init__(self, titles: list[str]) -> None:
        """The first song is the next to play. The list that is given must
        never be changed.
        """
        raise NotImplementedError

    def play(self) -> str:
        """The next song. After the last comes the first again. Raises
        IndexError if there are none.
        """
        raise NotImplementedError

    def remove(self, title: str) -> None:
        """Takes the song out, and the others go on in their turn. Raises
        ValueError if it is not there. No title is there twice.
        """
        raise NotImplementedError


def total_time(path: str) -> str:
    """The length of all the songs together, such as "61:05"."""
    raise NotImplementedError


def write_by_length(path: str, output: str) -> None:
    """Writes the titles to the file `output`, one on each line, the longest
    song first. Songs of the same length keep their order.
    """
    raise NotImplementedError


@dataclass
class Genre:
    """This class is finished. `songs` counts those that are in the genre
    itself, and not in one of its `parts`.
    """

    name: str
    songs: int
    parts: list["Genre"]


def count_songs(genre: Genre) -> int:
    """The songs of the genre and of all its parts, at any depth."""
    raise NotImplementedError


def path_to(name: str, genre: Genre) -> list[str]:
    """The names from this genre down to the one that is wanted, or an empty
    list if it is not there. No name is there twice.
    """
    raise NotImplementedError


def rhythms(beats: int) -> list[list[int]]:
    """Every way to fill so many beats with notes of 1 and of 2 beats, in any
    order. `rhythms(2)` is `[[1, 1], [2]]`, and `rhythms(0)` is `[[]]`.
    """
    raise NotImplementedError
