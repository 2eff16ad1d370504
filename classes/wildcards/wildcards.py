"""File name patterns, and a list of them that says which files to ignore.

*       any run of characters without a slash
**      any run of characters
?       one character that is not a slash
[a-cx]  one of those characters; [!a-cx] one that is none of them
\\*      the character after the backslash, as it is
"""

from dataclasses import dataclass


class BadPattern(ValueError):
    """The pattern breaks off, or has a range that runs backwards."""


@dataclass(frozen=True)
class _Step:
    """Accepts a character inside one of `ranges` or, if `negated`, one that is
    inside none.
    """

    ranges: tuple[tuple[str, str], ...]
    negated: bool = False
    repeats: bool = False

    def accepts(self, character: str) -> bool:
        return (
            any(low <= character <= high for low, high in self.ranges)
            != self.negated
        )


class Pattern:
    """A pattern, checked once and then matched against whole names."""

    def __init__(self, text: str, ignore_case: bool = False) -> None:
        self.ignore_case = ignore_case
        self._steps = _parse(text.lower() if ignore_case else text)

    def matches(self, name: str) -> bool:
        """Whether all of `name` fits.

        Every possible place in the pattern is followed at once.
        """
        places = self._skip_stars({0})
        for character in name.lower() if self.ignore_case else name:
            following = set()
            for place in places:
                if place < len(self._steps) and self._steps[place].accepts(
                    character
                ):
                    following.add(
                        place if self._steps[place].repeats else place + 1
                    )
            if not following:
                return False
            places = self._skip_stars(following)
        return len(self._steps) in places

    def _skip_stars(self, places: set[int]) -> set[int]:
        for place, step in enumerate(self._steps):
            if step.repeats and place in places:
                places.add(place + 1)
        return places


class IgnoreList:
    """Rules are read in order, and the last one that fits a file decides."""

    def __init__(self) -> None:
        self._rules: list[tuple[Pattern, bool, bool]] = []

    def add(self, line: str) -> bool:
        """Add a rule, unless the line is blank or a # comment.

        A rule that starts with ! brings files back.
        """
        line = line.strip()
        if not line or line.startswith("#"):
            return False
        ignore = not line.startswith("!")
        self._rules.append(
            (Pattern(line if ignore else line[1:]), ignore, "/" in line)
        )
        return True

    def ignores(self, path: str) -> bool:
        """A rule with a slash is matched against the whole path, and any other
        against its last part.
        """
        for pattern, ignore, whole in reversed(self._rules):
            if pattern.matches(path if whole else path.split("/")[-1]):
                return ignore
        return False


def _parse(text: str) -> list[_Step]:
    steps = []
    while text:
        first, text = text[0], text[1:]
        if first == "*" and text.startswith("*"):
            steps.append(_Step((), negated=True, repeats=True))
            text = text[1:]
        elif first in "*?":
            steps.append(
                _Step((("/", "/"),), negated=True, repeats=first == "*")
            )
        elif first == "[":
            inside, bracket, text = text.partition("]")
            if not bracket:
                raise BadPattern("] is missing")
            steps.append(_parse_set(inside))
        else:
            if first == "\\":
                if not text:
                    raise BadPattern("nothing follows the backslash")
                first, text = text[0], text[1:]
            steps.append(_Step(((first, first),)))
    return steps


def _parse_set(text: str) -> _Step:
    negated = text.startswith("!")
    position = 1 if negated else 0
    if position == len(text):
        raise BadPattern("the brackets are empty")
    ranges = []
    while position < len(text):
        low = high = text[position]
        if position + 2 < len(text) and text[position + 1] == "-":
            position += 2
            high = text[position]
            if low > high:
                raise BadPattern(f"{low}-{high} runs backwards")
        ranges.append((low, high))
        position += 1
    return _Step(tuple(ranges), negated)
