class Ranking:
    def ordered(self, scores: list[int]) -> list[int]:
        """The same scores, the highest first."""
        result: list[int] = []
        for score in scores:
            place = 0
            while place < len(result) and result[place] > score:
                place += 1
            result.insert(place, score)
        return result
