"""A calculator for whole numbers, with variables.

statement = [name "="] sum
sum       = product {("+" | "-") product}
product   = unary {("*" | "/" | "%") unary}
unary     = "-" unary | power
power     = atom ["^" unary]
atom      = number | name | "(" sum ")" | "|" sum "|"
"""

from string import ascii_letters, digits

LIMIT = 10**12


class CalculatorError(Exception):
    """The text is not a statement, or it has no value."""


def tokenize(text: str) -> list[str]:
    """Split text into numbers, names and signs.

    A name is a letter followed by letters and digits.
    """
    tokens = []
    start = 0
    while start < len(text):
        character = text[start]
        end = start + 1
        if character in digits or character in ascii_letters:
            allowed = digits if character in digits else digits + ascii_letters
            while end < len(text) and text[end] in allowed:
                end += 1
        elif character not in "+-*/%^()|= ":
            raise CalculatorError(f"unexpected {character!r} in column {end}")
        if character != " ":
            tokens.append(text[start:end])
        start = end
    return tokens


class Calculator:
    """Remembers its variables.

    `ans` is the last result, and cannot be assigned.
    """

    def __init__(self) -> None:
        self.variables = {"ans": 0}
        self._tokens: list[str] = []

    def evaluate(self, text: str) -> int:
        """The value of a statement such as "2 * (3 + 4)" or "x = 2 ^ 5".
        Division rounds down.
        """
        self._tokens = tokenize(text)
        target = "ans"
        if len(self._tokens) >= 2 and self._tokens[1] == "=":
            target = self._tokens[0]
            if target == "ans" or target[0] not in ascii_letters:
                raise CalculatorError(f"cannot assign to {target}")
            del self._tokens[:2]
        value = self._sum()
        if self._tokens:
            raise CalculatorError(f"unexpected {self._tokens[0]}")
        self.variables[target] = self.variables["ans"] = value
        return value

    def _take(self, *signs: str) -> str | None:
        """Consume the next token if it is one of `signs`."""
        if self._tokens and self._tokens[0] in signs:
            return self._tokens.pop(0)
        return None

    def _sum(self) -> int:
        value = self._product()
        while sign := self._take("+", "-"):
            right = self._product()
            value = _checked(value + right if sign == "+" else value - right)
        return value

    def _product(self) -> int:
        value = self._unary()
        while sign := self._take("*", "/", "%"):
            right = self._unary()
            if sign == "*":
                value = _checked(value * right)
            elif right == 0:
                raise CalculatorError("division by zero")
            else:
                value = value // right if sign == "/" else value % right
        return value

    def _unary(self) -> int:
        return -self._unary() if self._take("-") else self._power()

    def _power(self) -> int:
        base = self._atom()
        if not self._take("^"):
            return base
        exponent = self._unary()
        if not 0 <= exponent <= 40:
            raise CalculatorError("an exponent goes from 0 to 40")
        return _checked(base**exponent)

    def _atom(self) -> int:
        if not self._tokens:
            raise CalculatorError("unexpected end")
        token = self._tokens.pop(0)
        if token in ("(", "|"):
            value = self._sum()
            closing = ")" if token == "(" else "|"
            if not self._take(closing):
                raise CalculatorError(f"missing {closing}")
            return value if token == "(" else abs(value)
        if token[0] in digits:
            return _checked(int(token))
        if token in self.variables:
            return self.variables[token]
        if token[0] in ascii_letters:
            raise CalculatorError(f"{token} has no value")
        raise CalculatorError(f"unexpected {token}")


def _checked(value: int) -> int:
    if abs(value) >= LIMIT:
        raise CalculatorError("the display has only 12 digits")
    return value
