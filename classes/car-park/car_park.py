"""A car park with a barrier.

Times are minutes since opening, and fees are in cents.
"""


class CarParkFull(Exception):
    """Every space is taken."""


def fee(minutes: int, electric: bool = False) -> int:
    """The fee for one stay.

    Up to 15 minutes are free. A longer stay costs 200 for each hour begun, but
    at most 1500 for each day begun. Electric cars pay half.
    """
    if minutes < 0:
        raise ValueError("a stay cannot be negative")
    if minutes <= 15:
        return 0
    days, rest = divmod(minutes, 1440)
    hours = (rest + 59) // 60
    cents = days * 1500 + min(hours * 200, 1500)
    return cents // 2 if electric else cents


class CarPark:
    """Knows which cars are inside, and since when."""

    def __init__(self, spaces: int) -> None:
        if spaces < 1:
            raise ValueError("a car park needs a space")
        self.spaces = spaces
        self.arrivals: dict[str, int] = {}
        self.takings = 0

    def enter(self, plate: str, time: int) -> int:
        """Let a car in and return the number of free spaces.

        Letter case does not matter in a plate.
        """
        plate = plate.upper()
        if plate in self.arrivals:
            raise ValueError(f"{plate} is already inside")
        if len(self.arrivals) == self.spaces:
            raise CarParkFull("come back later")
        self.arrivals[plate] = time
        return self.spaces - len(self.arrivals)

    def leave(self, plate: str, time: int) -> int:
        """Let a car out and return its fee.

        Plates that start with E belong to electric cars.
        """
        plate = plate.upper()
        if plate not in self.arrivals:
            raise KeyError(plate)
        cents = fee(time - self.arrivals[plate], plate.startswith("E"))
        del self.arrivals[plate]
        self.takings += cents
        return cents

    def overstayers(self, time: int) -> list[str]:
        """The cars that have been inside for more than a day, in alphabetical
        order.
        """
        plates = []
        for plate, arrival in self.arrivals.items():
            if time - arrival > 1440:
                plates.append(plate)
        return sorted(plates)
