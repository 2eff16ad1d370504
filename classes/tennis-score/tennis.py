"""An umpire for a short match of tennis."""

CALLS = ["love", "fifteen", "thirty", "forty"]


class MatchOver(Exception):
    """A point was played after the end."""


class Umpire:
    """Keeps the score for two players.

    The first to win `games` games wins the match.
    """

    def __init__(
        self, first: str = "Ada", second: str = "Bob", games: int = 2
    ) -> None:
        if first == second:
            raise ValueError("the players need different names")
        if games < 1:
            raise ValueError("a match has at least one game")
        self.names = [first, second]
        self.games_to_win = games
        self.points = [0, 0]
        self.games = [0, 0]

    def point(self, player: int) -> str:
        """Give a point to player 0 or 1 and return the call.

        A game takes four points and a lead of two.
        """
        if player not in (0, 1):
            raise ValueError("the player is 0 or 1")
        if self.winner() is not None:
            raise MatchOver("the match is over")
        self.points[player] += 1
        lead = self.points[player] - self.points[1 - player]
        if self.points[player] >= 4 and lead >= 2:
            self.games[player] += 1
            self.points = [0, 0]
            return "game " + self.names[player]
        return self.call()

    def call(self) -> str:
        """The score of the current game, as the umpire says it."""
        first, second = self.points
        if first == second:
            return "deuce" if first >= 3 else CALLS[first] + " all"
        if first > 3 or second > 3:
            leader = 0 if first > second else 1
            return "advantage " + self.names[leader]
        return CALLS[first] + " " + CALLS[second]

    def server(self) -> str:
        """Who serves. The players take turns, one game each."""
        return self.names[sum(self.games) % 2]

    def winner(self) -> str | None:
        """Who won the match, or None while it goes on."""
        for player in (0, 1):
            if self.games[player] == self.games_to_win:
                return self.names[player]
        return None
