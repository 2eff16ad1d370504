"""The score sheet of one player's game of ten-pin bowling."""


class GameFinished(Exception):
    """A ball was rolled after the last frame."""


class Bowling:
    """A game of ten frames, or fewer for those in a hurry.

    A frame has two rolls, or one if it is a strike. A strike or a spare in the
    last frame makes it three rolls long.
    """

    def __init__(self, length: int = 10) -> None:
        if not 1 <= length <= 10:
            raise ValueError("a game has 1 to 10 frames")
        self.length = length
        self.frames: list[list[int]] = [[]]

    def roll(self, pins: int) -> None:
        """Record a roll that knocked down `pins` pins."""
        if self.finished():
            raise GameFinished("the game is over")
        if pins < 0 or pins > self.standing():
            raise ValueError(f"{self.standing()} pins are standing")
        frame = self.frames[-1]
        frame.append(pins)
        if len(self.frames) < self.length and (pins == 10 or len(frame) == 2):
            self.frames.append([])

    def standing(self) -> int:
        """How many pins the next roll faces.

        They are set up again when all have fallen.
        """
        pins = 10
        for roll in self.frames[-1]:
            pins -= roll
            if pins == 0:
                pins = 10
        return pins

    def finished(self) -> bool:
        """Whether the last frame is complete."""
        if len(self.frames) < self.length:
            return False
        last = self.frames[-1]
        return len(last) == (3 if sum(last[:2]) >= 10 else 2)

    def score(self) -> int:
        """The score so far.

        A strike earns the next two rolls again, and a spare the next one.
        """
        rolls = [pins for frame in self.frames for pins in frame]
        total = 0
        position = 0
        for frame in self.frames[:-1]:
            position += len(frame)
            total += sum(frame)
            if frame[0] == 10:
                total += sum(rolls[position : position + 2])
            elif sum(frame) == 10:
                total += sum(rolls[position : position + 1])
        return total + sum(self.frames[-1])

    def sheet(self) -> str:
        """The frames as a scorer writes them: X for a strike, / for a spare and
        - for a miss.
        """
        return " ".join(_marks(frame) for frame in self.frames if frame)


def _marks(frame: list[int]) -> str:
    marks = ""
    first: int | None = None
    for pins in frame:
        if first is None and pins == 10:
            marks += "X"
        elif first is not None and first + pins == 10:
            marks += "/"
            first = None
        else:
            marks += str(pins) if pins > 0 else "-"
            first = pins
    return marks
