class Playlist:
    def __init__(self) -> None:
        self.songs: list[str] = []

    def add(self, song: str) -> None:
        self.songs.append(song)

    def play(self) -> str:
        """Takes the first song off the list."""
        return self.songs.pop(0)

    def remove(self, song: str) -> None:
        self.songs.remove(song)

    def last(self) -> str:
        return self.songs[-1]
