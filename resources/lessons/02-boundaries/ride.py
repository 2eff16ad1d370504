class Ride:
    """A roller coaster for people from 120 cm to 195 cm, both
    included.
    """

    def admits(self, height: int) -> bool:
        if height < 120:
            return False
        if height > 195:
            return False
        return True
