"""A lending library. Replace each `raise NotImplementedError` with your own
code.
"""


class Library:
    """Books, and who has borrowed them. A new library has none."""

    def __init__(self) -> None:
        raise NotImplementedError

    def add(self, title: str) -> None:
        """The library gets one more copy of this book."""
        raise NotImplementedError

    def available(self, title: str) -> int:
        """How many copies are on the shelf. It is 0 for an unknown book."""
        raise NotImplementedError

    def lend(self, title: str, reader: str) -> None:
        """The reader takes a copy home. Raises ValueError if none is on the
        shelf, or if the reader has one already.
        """
        raise NotImplementedError

    def take_back(self, title: str, reader: str) -> None:
        """The reader returns a copy. Raises ValueError if they have none."""
        raise NotImplementedError


def read_loans(path: str) -> dict[str, int]:
    """For each reader in the file, the days of all their loans together."""
    raise NotImplementedError


def write_reminders(path: str, output: str, limit: int) -> None:
    """Writes a line such as `Ada: Emma` to the file `output` for each loan of
    more than `limit` days, in the order of the loans.
    """
    raise NotImplementedError


def count_books(box: list) -> int:
    """How many books the box holds, at any depth.
    `count_books(["Emma", ["Dune", []]])` is 2.
    """
    raise NotImplementedError


def depth_of(title: str, box: list) -> int | None:
    """The fewest boxes that must be opened to reach the book, this one
    included, or None if it is not there.
    """
    raise NotImplementedError
