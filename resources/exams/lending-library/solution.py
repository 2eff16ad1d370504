class Library:
    def __init__(self) -> None:
        self._on_shelf: dict[str, int] = {}
        self._loans: set[tuple[str, str]] = set()

    def add(self, title: str) -> None:
        self._on_shelf[title] = self.available(title) + 1

    def available(self, title: str) -> int:
        return self._on_shelf.get(title, 0)

    def lend(self, title: str, reader: str) -> None:
        if self.available(title) == 0 or (title, reader) in self._loans:
            raise ValueError
        self._on_shelf[title] -= 1
        self._loans.add((title, reader))

    def take_back(self, title: str, reader: str) -> None:
        if (title, reader) not in self._loans:
            raise ValueError
        self._loans.remove((title, reader))
        self.add(title)


def loans_in(path: str) -> list[list[str]]:
    with open(path) as file:
        return [line.split(";") for line in file if line.strip()]


def read_loans(path: str) -> dict[str, int]:
    totals: dict[str, int] = {}
    for reader, _, days in loans_in(path):
        totals[reader] = totals.get(reader, 0) + int(days)
    return totals


def write_reminders(path: str, output: str, limit: int) -> None:
    with open(output, "w") as file:
        for reader, title, days in loans_in(path):
            if int(days) > limit:
                file.write(f"{reader}: {title}\n")


def count_books(box: list) -> int:
    return sum(count_books(item) if isinstance(item, list) else 1 for item in box)


def depth_of(title: str, box: list) -> int | None:
    if title in box:
        return 1
    depths = [depth_of(title, item) for item in box if isinstance(item, list)]
    found = [depth for depth in depths if depth is not None]
    return min(found) + 1 if found else None
