from stub import Genre


class Playlist:
    def __init__(self, titles: list[str]) -> None:
        self._waiting = list(titles)

    def play(self) -> str:
        title = self._waiting.pop(0)
        self._waiting.append(title)
        return title

    def remove(self, title: str) -> None:
        self._waiting.remove(title)


def songs_in(path: str) -> list[tuple[str, int]]:
    songs = []
    with open(path) as file:
        for line in file:
            if not line.startswith("#"):
                length, title = line.strip().split(maxsplit=1)
                minutes, seconds = length.split(":")
                songs.append((title, 60 * int(minutes) + int(seconds)))
    return songs


def total_time(path: str) -> str:
    minutes, seconds = divmod(sum(length for _, length in songs_in(path)), 60)
    return f"{minutes}:{seconds:02}"


def write_by_length(path: str, output: str) -> None:
    with open(output, "w") as file:
        for title, _ in sorted(songs_in(path), key=lambda song: -song[1]):
            file.write(f"{title}\n")


def count_songs(genre: Genre) -> int:
    return genre.songs + sum(count_songs(part) for part in genre.parts)


def path_to(name: str, genre: Genre) -> list[str]:
    if genre.name == name:
        return [name]
    for part in genre.parts:
        if rest := path_to(name, part):
            return [genre.name, *rest]
    return []


def rhythms(beats: int) -> list[list[int]]:
    if beats == 0:
        return [[]]
    return [[note, *rest] for note in (1, 2) if note <= beats for rest in rhythms(beats - note)]
