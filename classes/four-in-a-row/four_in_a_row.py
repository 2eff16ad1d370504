"""Two players, X and O, drop discs into columns. X starts."""

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class IllegalMove(Exception):
    """The column is full, or the game is over."""


class Board:
    """The first to have `goal` discs in a straight line wins.

    Columns count from 0, and rows from the bottom.
    """

    def __init__(self, width: int = 7, height: int = 6, goal: int = 4) -> None:
        if not (2 <= width <= 12 and 2 <= height <= 12):
            raise ValueError("a side is 2 to 12 cells long")
        if goal < 2 or goal > max(width, height):
            raise ValueError("the goal does not fit on the board")
        self.height = height
        self.goal = goal
        self.columns: list[list[str]] = [[] for _ in range(width)]
        self.moves: list[int] = []
        self.winner: str | None = None

    def turn(self) -> str:
        """Whose turn it is."""
        return "X" if len(self.moves) % 2 == 0 else "O"

    def drop(self, column: int) -> int:
        """Play a disc and return the row in which it lands."""
        if not 0 <= column < len(self.columns):
            raise IndexError(f"there is no column {column}")
        if self.winner is not None:
            raise IllegalMove(f"{self.winner} has won")
        row = len(self.columns[column])
        if row == self.height:
            raise IllegalMove("the column is full")
        disc = self.turn()
        if self._wins(column, disc):
            self.winner = disc
        self.columns[column].append(disc)
        self.moves.append(column)
        return row

    def undo(self) -> int:
        """Take back the last move, even a win, and return its column."""
        if not self.moves:
            raise IllegalMove("nothing to take back")
        column = self.moves.pop()
        self.columns[column].pop()
        self.winner = None
        return column

    def cell(self, column: int, row: int) -> str:
        """The disc in a cell, or a dot if it is empty or off the board."""
        if 0 <= column < len(self.columns) and 0 <= row < len(
            self.columns[column]
        ):
            return self.columns[column][row]
        return "."

    def result(self) -> str:
        """How the game stands."""
        if self.winner is not None:
            return f"{self.winner} wins"
        return "playing" if self._open_columns() else "draw"

    def hint(self) -> int | None:
        """A column that wins at once, or else one that stops the other player
        from doing so.
        """
        if self.winner is None:
            for disc in "XO" if self.turn() == "X" else "OX":
                for column in self._open_columns():
                    if self._wins(column, disc):
                        return column
        return None

    def _open_columns(self) -> list[int]:
        return [
            index
            for index, discs in enumerate(self.columns)
            if len(discs) < self.height
        ]

    def _wins(self, column: int, disc: str) -> bool:
        """Whether dropping `disc` into `column` would complete a line."""
        row = len(self.columns[column])
        for across, up in DIRECTIONS:
            length = 1
            for sign in 1, -1:
                distance = sign
                while (
                    self.cell(column + across * distance, row + up * distance)
                    == disc
                ):
                    length += 1
                    distance += sign
            if length >= self.goal:
                return True
        return False
