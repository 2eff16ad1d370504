"""A dragon that lives in your pocket."""


class TooTired(Exception):
    """The dragon does not have the energy."""


class Dragon:
    """Hunger and energy both stay between 0 and 10."""

    def __init__(self, name: str) -> None:
        if not name.strip():
            raise ValueError("a dragon needs a name")
        self.name = name.strip()
        self.hunger = 5
        self.energy = 5
        self.days = 0
        self.fiery = False

    def feed(self, food: str) -> int:
        """Feed it an apple, a steak or a chilli, and return its hunger.

        A full dragon eats nothing.
        """
        if self.hunger == 0:
            return 0
        if food == "apple":
            self.hunger -= 1
        elif food == "steak":
            self.hunger = max(0, self.hunger - 4)
        elif food == "chilli":
            self.fiery = True
        else:
            raise ValueError(f"dragons do not eat {food}")
        return self.hunger

    def play(self, hours: int) -> None:
        """Each hour costs 2 energy and adds 1 hunger."""
        if hours < 1:
            raise ValueError("play for at least an hour")
        if hours * 2 > self.energy:
            raise TooTired(f"{self.name} yawns")
        self.energy -= hours * 2
        self.hunger = min(10, self.hunger + hours)

    def sleep(self) -> int:
        """Sleep until tomorrow and return the energy.

        A hungry dragon sleeps badly.
        """
        rest = 2 if self.hunger >= 8 else 5
        self.energy = min(10, self.energy + rest)
        self.hunger = min(10, self.hunger + 2)
        self.days += 1
        return self.energy

    def breathe(self) -> str:
        """One chilli gives one breath: smoke at first, and fire from the age of
        three days.
        """
        if not self.fiery:
            return "air"
        self.fiery = False
        return "fire" if self.days >= 3 else "smoke"

    def mood(self) -> str:
        """How it feels. Hunger comes before everything else."""
        if self.hunger >= 8:
            return "grumpy"
        if self.energy <= 2:
            return "sleepy"
        if self.hunger <= 2 and self.energy >= 8:
            return "delighted"
        return "calm"
