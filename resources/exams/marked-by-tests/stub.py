"""A playlist: songs in the order in which they are played."""


class Playlist:
    def __init__(self):
        """A new playlist is empty."""
        raise NotImplementedError

    def add(self, title, seconds):
        """Puts a song last. Raises ValueError if its length is not positive."""
        raise NotImplementedError

    def titles(self):
        """A list of the titles, in order."""
        raise NotImplementedError

    def length(self):
        """The time that all the songs take, as minutes and seconds: "3:05"."""
        raise NotImplementedError
