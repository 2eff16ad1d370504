class Game:
    def points(self, goals: int, level: int, is_home: bool) -> int:
        points = goals * level
        if is_home and goals >= 2:
            points += 10
        return min(points, 50)
