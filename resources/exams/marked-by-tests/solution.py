class Playlist:
    def __init__(self):
        self._songs = []

    def add(self, title, seconds):
        if seconds <= 0:
            raise ValueError("a song takes some time")
        self._songs.append((title, seconds))

    def titles(self):
        return [title for title, _ in self._songs]

    def length(self):
        minutes, seconds = divmod(sum(seconds for _, seconds in self._songs), 60)
        return f"{minutes}:{seconds:02}"
