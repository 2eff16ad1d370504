"""The laws of a class hold after any sequence of calls."""


class Stack:
    """A stack that never holds more than its capacity."""

    def __init__(self, capacity: int) -> None:
        if capacity < 1:
            raise ValueError("the capacity must be at least 1")
        self.capacity = capacity
        self._items: list[int] = []

    def __len__(self) -> int:
        return len(self._items)

    def push(self, item: int) -> None:
        if len(self._items) == self.capacity:
            raise OverflowError("the stack is full")
        self._items.append(item)

    def pop(self) -> int:
        if not self._items:
            raise IndexError("the stack is empty")
        return self._items.pop()
