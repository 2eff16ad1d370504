"""Guess a secret word, one letter at a time."""


class GameOver(Exception):
    """The game has already been won or lost."""


class WordGuess:
    """One game. Letter case never matters."""

    def __init__(self, secret: str, lives: int = 3) -> None:
        if len(secret) < 3 or not secret.isalpha():
            raise ValueError("the secret is a word of three letters or more")
        if not 1 <= lives <= 9:
            raise ValueError("lives go from 1 to 9")
        self.secret = secret.lower()
        self.lives = lives
        self.tried: set[str] = set()

    def guess(self, letter: str) -> int:
        """Try a letter and return how often it occurs.

        A miss costs a life, and a missed vowel two.
        """
        self._check_playing()
        if len(letter) != 1 or not letter.isalpha():
            raise ValueError("guess one letter")
        letter = letter.lower()
        if letter in self.tried:
            raise ValueError(f"{letter} was already tried")
        self.tried.add(letter)
        hits = self.secret.count(letter)
        if hits == 0:
            cost = 2 if letter in "aeiou" else 1
            self.lives = max(0, self.lives - cost)
        return hits

    def solve(self, word: str) -> bool:
        """Stake everything on the whole word."""
        self._check_playing()
        if word.lower() == self.secret:
            self.tried.update(self.secret)
            return True
        self.lives = 0
        return False

    def board(self) -> str:
        """The word, with an underscore for each letter that is still hidden."""
        shown = ""
        for letter in self.secret:
            shown += letter if letter in self.tried else "_"
        return shown

    def score(self) -> int:
        """Nothing until the game is won; then 10 for each life left, doubled
        for a word of 8 letters or more.
        """
        if "_" in self.board():
            return 0
        points = self.lives * 10
        if len(self.secret) >= 8:
            points *= 2
        return points

    def _check_playing(self) -> None:
        if self.lives == 0 or "_" not in self.board():
            raise GameOver(f"the word was {self.secret}")
