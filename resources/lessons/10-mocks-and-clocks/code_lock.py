import time


class LoginCode:
    """Is sent once, by `send`, and works for less than 300 seconds."""

    def __init__(self, code: str, send) -> None:
        self._code = code
        self._made = time.time()
        send(f"Your code is {code}")

    def accepts(self, typed: str) -> bool:
        return typed == self._code and time.time() - self._made < 300
