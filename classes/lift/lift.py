"""The controller of a lift, which moves one step at a time."""

from enum import Enum

MAX_LOAD = 400


class Direction(Enum):
    DOWN = -1
    IDLE = 0
    UP = 1


class DoorsClosed(Exception):
    """Nobody can get in or out now."""


class Lift:
    """Serves floors 0 to `top`. It starts at floor 0, empty, with its doors
    open.
    """

    def __init__(self, top: int) -> None:
        if top < 1:
            raise ValueError("a lift needs two floors")
        self.top = top
        self.floor = 0
        self.direction = Direction.IDLE
        self.doors_open = True
        self.load = 0
        self.alarm = False
        self.requests: set[int] = set()

    def call(self, floor: int) -> bool:
        """Ask for a floor, and return whether that is a new request.

        None is taken during an alarm.
        """
        if floor < 0 or floor > self.top:
            raise ValueError(f"there is no floor {floor}")
        if self.alarm or floor in self.requests:
            return False
        self.requests.add(floor)
        return True

    def board(self, kilos: int) -> int:
        """Let weight in, or out if it is negative, and return the load."""
        if not self.doors_open:
            raise DoorsClosed("wait for the doors")
        if self.load + kilos < 0:
            raise ValueError("more got out than was in")
        self.load += kilos
        return self.load

    def fire_alarm(self) -> None:
        """Forget every request and head for floor 0, where the alarm ends."""
        self.alarm = True
        self.requests = {0}

    def step(self) -> str:
        """Do one thing, and say what it was."""
        if self.load > MAX_LOAD:
            return "overloaded"
        if self.floor in self.requests:
            self.requests.remove(self.floor)
            self.doors_open = True
            self.alarm = False
            return f"open at {self.floor}"
        if not self.requests:
            self.direction = Direction.IDLE
            return "idle"
        if self.doors_open:
            self.doors_open = False
            return "closing"
        self.direction = self._choose_direction()
        self.floor += self.direction.value
        return "up" if self.direction is Direction.UP else "down"

    def run(self) -> list[int]:
        """Step until there is nothing more to do, and return the floors at
        which the doors opened.
        """
        stops = []
        while (event := self.step()) not in ("idle", "overloaded"):
            if event.startswith("open"):
                stops.append(self.floor)
        return stops

    def _choose_direction(self) -> Direction:
        """Carry on while a request lies ahead.

        Otherwise go to the nearest, and down if it is a tie.
        """
        if any(
            (floor - self.floor) * self.direction.value > 0
            for floor in self.requests
        ):
            return self.direction
        nearest = min(
            sorted(self.requests), key=lambda floor: abs(floor - self.floor)
        )
        return Direction.UP if nearest > self.floor else Direction.DOWN
